use philos_core::{Game, Rng};
use philos_poker::{
    Poker,
    phh::{self, Fault},
};

use crate::{HAND, heads_up, import, read, scores, stacks, three_handed, warnings};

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
fn what_cannot_be_played_is_refused_by_name_and_the_next_hand_is_read() {
    for (good, bad, error) in [
        ("'NT'", "'NR'", "line 2: the variant `NR` is not supported"),
        ("'NT'", "'PO'", "line 9: `p3 cbr 6 # opens`: p1 is not dealt their cards"),
        ("'NT'", "'FT'\nsmall_bet = 2\nbig_bet = 1", "line 1: option `big-bet`"),
        ("100.0", "100.505", "line 6: fractions of a chip finer than hundredths"),
        ("cbr 44", "cbr 4.444", "line 10: fractions of a chip"),
        ("100.0", "-1", "line 6: the field `starting_stacks` must be a list with a number"),
        ("100.0", "1e300", "line 6: the field `starting_stacks` must be a list with a number"),
        ("'p1 cc', 'p2 cc'", "'p1 pb', 'p2 cc'", "line 9: `p1 pb`: no bring-in is due"),
        ("'d db Kd'", "'d db Kd', 'p2 cc'", "line 12: `p2 cc`: the betting is over"),
        ("min_bet = 2", "", "line 1: the field `min_bet` must be a number of chips"),
        ("[0, 0, 0]", "[0, 0]", "line 3: the field `antes` must be as long as `starting_stacks`"),
        ("cbr 6", "cbr 3", "line 9: `p3 cbr 3 # opens`: "),
        ("'p1 cc', 'p2 cc'", "'p2 cc'", "line 9: `p2 cc`: it is p1's turn"),
        ("'p1 f'", "'p4 f'", "line 10: `p4 f`: there is no such player"),
        ("5s", "9s", "line 12: `d db 9s`: "),
        (
            "'p2 sm 9s9h', 'p3 sm'",
            "'p3 sm ????'",
            "line 7: the showdown is won by a mucked or unknown hand",
        ),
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
fn the_ante_flag_says_whether_a_short_ante_can_win_the_whole_ones() {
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
        [Ok(vec![94, 102, 6]), Ok(vec![94, 96, 12])]
    );
    assert_eq!(
        [hand(false, "[0, 5, 0]", 100), hand(true, "[0, 5, 0]", 100)],
        [Ok(vec![107, 93, 100]), Ok(vec![102, 98, 100])]
    );
}

#[test]
fn no_damage_makes_the_reader_panic_or_give_a_record_that_does_not_replay() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let mut bytes = HAND.as_bytes().to_vec();
        bytes[rng.below(HAND.len() as u64) as usize] =
            *rng.choose(b"01239?,' \nKJks.-[\xff").unwrap();
        for record in phh::Reader::from_bytes(&bytes).filter_map(|hand| hand.into_sound_part()) {
            record.replay::<Poker>().unwrap();
        }
    }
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
fn a_hand_that_goes_wrong_gives_its_sound_beginning() {
    for wrong in ["'p2 cbr 1'", "'p2 xx'", "'p2 sm AcAdAh'", "7"] {
        let hand = import(HAND.replace("'p2 cbr 44'", wrong));
        assert_eq!(hand.game.unwrap_err().line, 9);
        let partial = hand.partial.unwrap();
        assert_eq!((partial.events().count(), partial.events().last()), (13, Some("check")));
        assert_eq!((scores(&partial), partial.tag("event")), (vec![0; 3], Some("Café")));
    }
}

#[test]
fn a_hand_that_stops_before_its_end_is_not_paid_out() {
    let actions = [
        "'p3 cbr 50'",
        "'p1 f'",
        "'p2 cc'",
        "'p2 sm AsAh'",
        "'p3 sm KsKh'",
        "'d db 2c7d9h'",
        "'d db 3s'",
    ];
    for count in 0..=actions.len() {
        let hand =
            import(three_handed(&actions[..count].join(", "), "finishing_stacks = [99, 101, 50]"));
        assert_eq!(
            warnings(&hand),
            ["line 6: the hand stops before its end, so it is not paid out"]
        );
        let game: Poker = hand.game.unwrap().replay().unwrap();
        assert_eq!((game.ending(), &game.scores()[..]), (None, &[0; 3][..]));
    }
    let within_a_deal = import(three_handed("", "").replace("'d dh p3 ????', ", ""));
    assert!(
        within_a_deal.game.is_ok()
            && warnings(&within_a_deal)[0].contains("2 of its cards are left out")
    );
}

#[test]
fn whatever_is_passed_over_or_guessed_at_is_a_warning_with_its_line() {
    let text =
        HAND.replace("event =", "bring_in = 1\nEvent = 'x'\nevent =").replace("p3 ????", "p3 8c8d");
    assert_eq!(
        warnings(&import(text.replace(", 'p3 sm'", ""))),
        [
            "line 6: p3 neither shows nor mucks, and is taken to show",
            "line 8: a record has no place for an action's commentary, so it is left out",
            "line 13: NT has no `bring_in`, so it is passed over",
            "line 15: the field `event` is left out: an earlier one gives the same tag",
        ]
    );
}

#[test]
fn a_hand_that_only_the_standard_rulings_allow_is_read_by_them() {
    // p2's all-in is less than half a bet, so p3 only completes it.
    let text = "variant = 'FT'\nantes = [0, 0, 0]\nblinds_or_straddles = [2, 4, 0]\nsmall_bet = 4\nbig_bet = 8\n\
        starting_stacks = [50, 5, 50]\nactions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 ????', 'p3 cc', 'p1 cc', \
        'p2 cc', 'd db 2c3c4c', 'p1 cc', 'p2 cbr 1', 'p3 cbr 4']";
    let [standard, pokerkit] = [text.into(), text.replace("cbr 4", "cbr 5")].map(import);
    assert!(warnings(&standard)[0].ends_with("it is read by the standard rulings"));
    assert!(!standard.game.unwrap().rules().contains("rulings"));
    assert!(pokerkit.game.unwrap().rules().ends_with("rulings=pokerkit"));
}

#[test]
fn unknown_up_cards_and_discards_get_stand_ins_that_fit_the_actions() {
    for (opener, other) in [("p1", "p2"), ("p2", "p1")] {
        for code in ["F7S", "FR"] {
            let text = format!(
                "variant = '{code}'\nantes = [1, 1]\nbring_in = 1\nsmall_bet = 2\nbig_bet = 4\nstarting_stacks = [9, 9]\n\
                 actions = ['d dh p1 ??????', 'd dh p2 ????8h', '{opener} pb', '{other} f']"
            );
            assert_eq!(
                scores(&read(text).unwrap()),
                if opener == "p1" { [1, -1] } else { [-1, 1] }
            );
        }
    }
    let draw = "variant = 'N2L1D'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]\n\
        actions = ['d dh p1 ??????????', 'd dh p2 ??????????', 'p2 cc', 'p1 cc', 'p1 sd Ks??', 'p2 sd', \
        'd dh p1 ??2c', 'p1 cc', 'p2 cc', 'p1 sm 2c3d4h5s7c', 'p2 sm 2d3h4s5c8c']";
    let record = read(draw).unwrap();
    assert_eq!((scores(&record), record.tag(phh::UNKNOWN_TAG)), (vec![2, -2], Some("2h")));
    assert!(record.events().any(|event| event == "discard 2h Ks"));
}

#[test]
fn mucking_is_a_move_only_where_it_changes_who_is_paid() {
    let [loser, winner] = ["8c8d", "AcAd"]
        .map(|cards| read(HAND.replace("p3 ????", &format!("p3 {cards}"))).unwrap());
    assert_eq!((loser.events().last(), loser.tag(phh::MUCKED_TAG)), (Some("board Kd"), Some("2")));
    assert_eq!((winner.events().last(), winner.tag(phh::MUCKED_TAG)), (Some("muck"), None));
    for record in [loser, winner] {
        assert_eq!(scores(&record), [-6, 56, -50]);
        assert!(phh::write(&record).unwrap()[0].contains("'p3 sm',"));
    }
}
