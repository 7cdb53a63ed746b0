//! What online cash games bring: cents, rake, unknown stacks, odd blinds and unshown cards.

use philos_core::Game;
use philos_poker::{Poker, phh};

use crate::{import, read, scores, three_handed, warnings};

const ALL_IN: &str = "'p3 cbr 100', 'p1 cc', 'p2 cc', 'd db 2c7d9h', 'd db Js', 'd db 3s'";

#[test]
fn each_case_has_its_scores_and_keeps_them_when_written() {
    let cases: [(&str, &[i64], &str); 9] = [
        ("cents", &[-25, -175, 200], "'p3 cbr 2.10'"),
        ("exponent", &[-1, 1, 0], "starting_stacks = [100, 100, 100]"),
        ("one-blind", &[-2, 2, 0], "blinds_or_straddles = [2, 0, 0]"),
        ("posted-blind", &[-1, -2, 0, 3], "blinds_or_straddles = [1, 2, 0, -2]"),
        ("rake", &[-1, -20, 21], "finishing_stacks = [99, 80, 119]"),
        ("short-big-blind", &[-3, -3, 6], "min_bet = 4"),
        ("straddle", &[-1, -2, -4, 7], "blinds_or_straddles = [1, 2, 4, 0]"),
        ("unknown-stacks", &[8, -2, -6], "starting_stacks = [inf, inf, inf]"),
        ("winner-mucks", &[2, -2, 0], "'p2 sm',"),
    ];
    for (name, expected, kept) in cases {
        let path = format!("{}/tests/data/cases/{name}.phh", env!("CARGO_MANIFEST_DIR"));
        let record = read(std::fs::read(path).unwrap()).unwrap();
        assert_eq!(scores(&record), expected, "{name}");
        assert_eq!(record.rules(), record.start::<Poker>().unwrap().rules().to_string());
        let written = phh::write(&record).unwrap().remove(0);
        assert!(written.contains(kept), "{written}");
        assert_eq!(read(&written), Ok(record));
    }
}

#[test]
fn any_number_of_toml_is_an_amount() {
    for (written, chips) in [
        ("1_00", 100),
        ("+0.5e2", 50),
        ("0x40", 64),
        ("0b1100", 12),
        ("12E-1", 120),
        ("7.250", 725),
    ] {
        let text = three_handed("", "").replace("[100,", &format!("[{written},"));
        assert_eq!(
            read(text).unwrap().start::<Poker>().unwrap().rules().stacks.get(0),
            chips,
            "{written}"
        );
    }
}

#[test]
fn only_winners_can_be_short_by_a_rake() {
    let ending = |stacks| {
        import(three_handed("'p3 cbr 6', 'p1 f', 'p2 f'", &format!("finishing_stacks = {stacks}")))
    };
    let raked = ending("[99, 48, 102.75]");
    assert!(warnings(&raked)[0].starts_with("line 7: the finishing stacks are 0.25 short"));
    assert_eq!(scores(&raked.game.unwrap()), [-100, -200, 300]);
    for stacks in ["[98, 48, 103]", "[99, 48, 104]", "[99, 48, 90]"] {
        assert!(matches!(ending(stacks).game.unwrap_err().fault, phh::Fault::FinishingStacks(_)));
    }
}

#[test]
fn half_chips_of_a_split_pot_have_the_hand_counted_in_hundredths() {
    let actions = "'p3 cbr 50', 'p1 f', 'p2 cc', 'p2 sm AsKs', 'p3 sm AhKh', 'd db 2c7d9c', 'd db Jd', 'd db 3c'";
    let hand = import(three_handed(actions, "finishing_stacks = [99, 50.5, 100.5]"));
    assert_eq!((hand.warnings.len(), scores(&hand.game.unwrap())), (0, vec![-100, 50, 50]));
}

#[test]
fn a_hand_that_is_not_shown_loses_to_one_that_is() {
    let hand = import(three_handed(&format!("{ALL_IN}, 'p1 sm ????', 'p2 sm', 'p3 sm 4c5d'"), ""));
    assert_eq!(warnings(&hand), ["line 6: p1's cards are not shown, so that hand wins nothing"]);
    assert_eq!(scores(&hand.game.unwrap()), [-100, -50, 150]);
    let unopposed = read(three_handed(&format!("{ALL_IN}, 'p2 sm', 'p3 sm'"), "")).unwrap();
    assert_eq!(scores(&unopposed), [150, -50, -100]);
}

#[test]
fn a_showdown_that_cannot_be_settled_is_reported_with_the_files_winnings_and_not_paid_out() {
    // Nobody shows; nobody shows for the side pot; the file pays a hand that is not shown; the one
    // card that is shown is ahead.
    for shows in [
        "'p1 sm ????', 'p2 sm ????'",
        "'p2 sm AsAh'",
        "'p1 sm 4c5d', 'p3 sm ????'",
        "'p1 sm 4c5d', 'p2 sm Jh'",
    ] {
        let winnings = if shows.contains("Jh") { "[0, 0, 0]" } else { "[0, 0, 247.50]" };
        let text = three_handed(&format!("{ALL_IN}, {shows}"), &format!("winnings = {winnings}"));
        let hand = import(&text);
        let [warning] = &warnings(&hand)[..] else { panic!("{hand:?}") };
        assert!(
            warning.starts_with("line 6: the showdown cannot be settled, since p"),
            "{warning}"
        );
        assert!(warning.ends_with(&format!("the file's winnings are {winnings}")), "{warning}");
        let record = hand.game.unwrap();
        assert_eq!(
            (record.replay::<Poker>().unwrap().ending(), scores(&record)),
            (None, vec![0; 3])
        );
        assert_eq!(scores(&import(&phh::write(&record).unwrap()[0]).game.unwrap()), [0; 3]);
        assert!(matches!(read(&text).unwrap_err().fault, phh::Fault::UnshownWinner(_)));
    }
}
