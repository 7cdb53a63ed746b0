use philos_core::{Game, text::join};
use philos_poker::Poker;
use philos_testkit::Play;

use crate::{holding, result, stacks};

const FALLING: &str = "Ac Ad 2c 3d 4h | Kc Kd 2d 3h 4s | Qc Qd 2h 3s 4c";
const EQUAL: &str = "Ac Kd 2c 3d 4h | Ad Kh 2d 3h 4s | Ah Ks 2h 3s 4c | 9c 8d 7h 6s 4d";

fn showdown(rules: &str, hands: &str, moves: &str) -> Poker {
    holding(&format!("exchange=none betting=no-limit rounds=1 {rules}"), hands).then(moves)
}

fn pots(game: &Poker) -> String {
    join(&result(game).pots, "; ").to_string()
}

#[test]
fn uncalled_chips_go_back_and_pots_are_cut_at_the_totals_of_those_still_in() {
    let game = showdown("stacks=10,30,100", FALLING, "check, check, bet 99, call, call");
    assert_eq!(pots(&game), "30 to player 0; 40 to player 1");
    assert_eq!(stacks(&game), [30, 40, 70]);
    assert_eq!(result(&game).payouts[..], [30, 40, 0]);
}

#[test]
fn a_short_ante_is_all_in_for_its_own_size() {
    let game = showdown("ante=5 stacks=2,50,50", FALLING, "check, check");
    assert_eq!(pots(&game), "6 to player 0; 6 to player 1");
}

#[test]
fn unequal_antes_all_go_to_the_main_pot_and_count_in_no_total() {
    let game = showdown("ante=2,9,0 stacks=2,50,50", FALLING, "bet 10, call");
    assert_eq!(pots(&game), "11 to player 0; 20 to player 1");
}

#[test]
fn odd_chips_go_one_each_to_the_winners_from_the_dealers_left() {
    let checks = "check, check, check, check";
    assert_eq!(result(&showdown("ante=2", EQUAL, checks)).payouts[..], [3, 3, 2, 0]);
    // In the second round player 0 deals, and gets the last of these hands.
    let second = holding("exchange=none", EQUAL).then(checks);
    let cards = "9c Ac Ad Ah 8d Kd Kh Ks 7h 2c 2d 2h 6s 3d 3h 3s 4d 4h 4s 4c";
    assert_eq!(result(&crate::deal(second, cards).then(checks)).payouts[..], [1, 0, 2, 1]);
}

#[test]
fn a_player_left_alone_takes_the_pot_without_showing() {
    let game = showdown("", FALLING, "check, bet 10, fold, fold");
    assert_eq!(
        (pots(&game), game.scores().to_string()),
        ("3 to player 1".into(), "-1 2 -1".into())
    );
    assert_eq!(result(&game).shown[..], [None; 3]);
}

#[test]
fn a_round_may_have_no_pot() {
    let game = showdown("ante=0", FALLING, "check, check, check");
    assert_eq!((pots(&game), stacks(&game)), (String::new(), vec![100; 3]));
}
