//! Reading and writing hand histories.

use std::fs;

use philos_core::{Game, Record, Rng, Table, Viewer, explore, table::Sender, text};
use philos_poker::{
    Poker,
    phh::{self, Fault, ReadError},
};
use philos_testkit::{corpus, read_rows};

const HAND: &str = "variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 50, 100.0]
actions = [
  'd dh p1 ????', 'd dh p2 ????', 'd dh p3 ????',
  'p3 cbr 6 # opens', 'p1 cc', 'p2 cc', '',
  'd db 2c3d4h', 'p1 cc', 'p2 cbr 44', 'p3 cc', 'p1 f',
  'p2 sm 9s9h', 'p3 sm',
  'd db 5s', 'd db Kd',
]
event = 'Café'
players = ['A', 'B', 'C']
finishing_stacks = [94, 106, 50]
";

fn read(text: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    let [record] = phh::read_all(text.as_ref()).collect::<Vec<_>>().try_into().unwrap();
    record
}

fn stacks(game: &Poker) -> Vec<u64> {
    game.view(Viewer::All).seats.iter().map(|seat| seat.stack).collect()
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn corpus_of_real_files_is_read() {
    let (folder, mut others) = (corpus("phh").unwrap(), 0);
    for row in read_rows(&format!("{folder}/expected.tsv")) {
        match read(fs::read(format!("{folder}/{}", row["file"])).unwrap()) {
            Err(ReadError { fault: Fault::Variant(name), .. })
                if ["F7S", "N2L1D"].contains(&name.as_str()) =>
            {
                others += 1
            }
            Err(error) => panic!("{row:?}: {error}"),
            Ok(record) => {
                assert_eq!(
                    text::join(stacks(&record.replay().unwrap()), " ").to_string(),
                    row["final_stacks"],
                    "{row:?}"
                );
                let back = read(&phh::write(&record).unwrap()[0]).unwrap();
                assert!(
                    back.events().eq(record.events())
                        && back.tags().count() == record.tags().count(),
                    "{row:?}"
                );
            }
        }
    }
    assert_eq!(others, 20);
}

#[test]
fn an_unknown_card_is_the_one_shown_later_or_one_that_wins_nothing() {
    let record = read(HAND).unwrap();
    assert_eq!(stacks(&record.replay().unwrap()), [94, 106, 50]);
    assert_eq!(
        record.events().filter(|event| event.starts_with("deal 1")).collect::<Vec<_>>(),
        ["deal 1 9s", "deal 1 9h"]
    );
    assert_eq!(record.tag(phh::UNKNOWN_TAG).unwrap().split(' ').count(), 4);
    assert_eq!(
        (record.tag("event"), record.tag("players")),
        (Some("Café"), Some("['A', 'B', 'C']"))
    );
    let written = phh::write(&record).unwrap().remove(0);
    assert!(
        written.contains("'d dh p3 ????'")
            && written.contains("\nplayers = [\"A\", \"B\", \"C\"]\n"),
        "{written}"
    );
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let latin_1: Vec<u8> = HAND.chars().map(|c| c as u8).collect();
    for bytes in [
        format!("\u{feff}{}", HAND.replace('\n', "\r\n")).into_bytes(),
        HAND.replace('\n', "\r").into_bytes(),
        latin_1,
    ] {
        assert_eq!(read(&bytes), read(HAND));
    }
}

#[test]
fn what_cannot_be_played_is_refused_by_name_and_the_next_hand_is_read() {
    for (good, bad, error) in [
        ("'NT'", "'PO'", "line 2: the variant `PO` is not supported"),
        ("'NT'", "'FT'\nsmall_bet = 2\nbig_bet = 5", "line 4: a `big_bet` that is not twice"),
        ("[1, 2, 0]", "[1, 2, 4]", "line 4: straddles are not supported"),
        ("100.0", "100.5", "line 6: fractions of a chip are not supported: `100.5`"),
        ("cbr 44", "cbr 4.4", "line 10: fractions of a chip"),
        ("min_bet = 2", "", "line 1: the field `min_bet` must be a number of chips"),
        ("[0, 0, 0]", "[0, 0]", "line 3: the field `antes` must be as long as `starting_stacks`"),
        ("cbr 6", "cbr 3", "line 9: `p3 cbr 3 # opens`: "),
        ("'p1 cc', 'p2 cc'", "'p2 cc'", "line 9: `p2 cc`: it is p1's turn"),
        ("'p1 f'", "'p4 f'", "line 10: `p4 f`: there is no such player"),
        ("5s", "9s", "line 12: `d db 9s`: "),
        ("p3 ????", "p3 AsAh", "line 7: the showdown is won by a mucked or unknown hand: p3's"),
        ("'p2 sm 9s9h', ", "", "line 7: the showdown is won by a mucked or unknown hand"),
        (
            "106, 50",
            "105, 51",
            "line 16: `finishing_stacks` is at odds with these rules' payout, which leaves 94, 106, 50",
        ),
    ] {
        let file = format!("[9]\n{}\n[10]\n{HAND}", HAND.replacen(good, bad, 1));
        let [first, second] =
            phh::read_all(file.as_bytes()).collect::<Vec<_>>().try_into().unwrap();
        let told = first.unwrap_err().to_string();
        assert!(told.starts_with(error) && second == read(HAND), "{told}");
    }
    assert!(
        read(HAND.replace("min_bet = 2", "min_bet: 2"))
            .unwrap_err()
            .to_string()
            .starts_with("line 4: bad TOML: ")
    );
    assert!(matches!(
        read(format!("a = {}", "[".repeat(1_000_000))).unwrap_err().fault,
        Fault::Toml(_)
    ));
    assert_eq!(read(vec![b' '; phh::MOST_BYTES + 1]).unwrap_err().fault, Fault::TooLarge);
}

#[test]
fn the_ante_flag_is_refused_only_where_it_would_pay_otherwise() {
    let hand = |flag, antes, stack| {
        let actions = "['d dh p1 AsAh', 'd dh p2 7c2d', 'd dh p3 8c3d', 'p3 f', 'p1 cc', 'p2 cc', 'p1 cc', 'p2 f']";
        let all_in = "['d dh p1 7c2d', 'd dh p2 8c3d', 'd dh p3 AsAh', 'p1 f', 'd db KsKh9d', 'd db 4c', 'd db Jd']";
        read(format!(
            "variant = 'NT'\nante_trimming_status = {flag}\nantes = {antes}\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n\
             starting_stacks = [100, 100, {stack}]\nactions = {}",
            if stack < 5 { all_in.into() } else { actions.replace("'p1 cc', 'p2 f'", "'d db KsKh9d', 'p1 cbr 2', 'p2 f'") }
        ))
        .map(|record| stacks(&record.replay().unwrap()))
        .map_err(|error| error.fault)
    };
    assert_eq!(
        [hand(true, "[5, 5, 5]", 100), hand(false, "[5, 5, 5]", 100)],
        [Ok(vec![112, 93, 95]), Ok(vec![112, 93, 95])]
    );
    assert_eq!(
        [hand(true, "[5, 5, 5]", 2), hand(false, "[5, 5, 5]", 2)],
        [Ok(vec![94, 102, 6]), Err(Fault::AnteTrimming)]
    );
    assert_eq!(
        [hand(false, "[0, 5, 0]", 100), hand(true, "[0, 5, 0]", 100)],
        [Ok(vec![107, 93, 100]), Err(Fault::AnteTrimming)]
    );
}

#[test]
fn every_round_of_a_random_game_comes_back_with_its_points() {
    let all_rules = [
        "players=2 ante=0,3",
        "players=6 stacks=9,40,3,100,17,60 ante=1",
        "betting=fixed-limit stacks=20",
        "players=3 ante=0,5,0 stacks=30",
    ];
    for (seed, rules) in (0..200).zip(all_rules.iter().cycle()) {
        let mut table =
            Table::<Poker>::new(format!("variant=holdem {rules}").parse().unwrap(), seed).unwrap();
        let mut rng = Rng::new(seed);
        while let Some(event) = explore::random_event(table.game(), &mut rng) {
            table.submit(Sender::Host, event).unwrap();
        }
        let (mut record, mut points) = (table.record(), Vec::new());
        record.set_tag("A'\"]=\\", "1\n[2]\nvariant = 'PO'").unwrap();
        let moved = |scores: &[i64]| {
            let mut moved: Vec<_> = scores.iter().copied().filter(|&points| points != 0).collect();
            moved.sort_unstable();
            moved
        };
        record
            .replay_with(|game: &Poker, event| {
                let next = game.apply(event).unwrap();
                points.extend(
                    (next.round() > game.round())
                        .then(|| moved(&next.view(Viewer::All).last_round.unwrap().points)),
                );
            })
            .unwrap();
        let hands = phh::write(&record).unwrap();
        assert_eq!(hands.len(), points.len());
        for (hand, points) in hands.iter().zip(points) {
            let back = read(hand).unwrap_or_else(|error| panic!("{error}\n{hand}"));
            assert_eq!(moved(&back.replay::<Poker>().unwrap().scores()), points, "{hand}");
            assert!(back.tags().eq(record.tags()), "{hand}");
        }
    }
    let draw = Table::<Poker>::new(Default::default(), 1).unwrap().record();
    assert_eq!(phh::write(&draw), Err(phh::WriteError::Option("variant")));
}

#[test]
fn no_damage_makes_the_reader_panic_or_give_a_record_that_does_not_replay() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let mut bytes = HAND.as_bytes().to_vec();
        bytes[rng.below(HAND.len() as u64) as usize] =
            *rng.choose(b"01239?,' \nKJks.-[\xff").unwrap();
        for record in phh::read_all(&bytes).flatten() {
            record.replay::<Poker>().unwrap();
        }
    }
}

fn heads_up(actions: &str, more: &str) -> Result<Record, ReadError> {
    let amounts = "antes = [0, 0]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [9, 9]";
    read(format!("variant = 'NT'\nmin_bet = 2\n{amounts}\nactions = [{actions}]\n{more}"))
}

#[test]
fn a_deal_that_is_late_or_partial_and_an_unknown_board_are_refused() {
    let (deal, all_in) = ("'d dh p1 KsKh', 'd dh p2 AsAh'", "'p2 cbr 9', 'p1 cc'");
    for (actions, reason) in [
        (format!("'p2 cbr 6', 'p1 f', {deal}"), "before the betting"),
        ("'d dh p2 AsAh'".into(), "is not dealt"),
        (format!("{deal}, {all_in}, 'd db ??????', 'd db ??', 'd db ??'"), "board card"),
    ] {
        let error = heads_up(&actions, "").unwrap_err().to_string();
        assert!(error.contains(reason), "{actions}: {error}");
    }
}

#[test]
fn fields_of_a_user_keep_their_types_and_names() {
    let more = "_note = '123'\n_count = 123\n_finishing_stacks = [1, 2]\n[_meta]\na = 1";
    let written = phh::write(&heads_up("", more).unwrap()).unwrap().remove(0);
    let kept = "_note = \"123\"\n_count = 123\n_finishing_stacks = [1, 2]\n_meta = { a = 1 }\n";
    assert!(written.ends_with(kept), "{written}");
    assert_eq!(phh::write(&read(&written).unwrap()).unwrap(), [written]);
}
