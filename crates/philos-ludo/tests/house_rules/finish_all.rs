use super::*;

/// Player 0 has just finished, and each of the others needs a one.
fn one_home(rules: &str) -> Ludo {
    board(&format!("finish=all {rules}"), &["43 H H H"; 4].join("|")).then("die 1, 43+1")
}

#[test]
fn the_others_play_on_for_second_and_third_place() {
    let game = one_home("").then("die 3, pass, die 3, pass, die 1, 43+1");
    assert_eq!((game.ending(), to_roll(&game)), (None, 1));
    assert!(diagram(&game).ends_with("house 4  out -   (finished in place 2)"));
    let game = game.then("die 1, 43+1");
    assert_eq!(game.ending(), Some(Ending::House(Player(0))));
    assert_eq!(result(&game), "1 0 0 0 / 1 3 4 2");
}

#[test]
fn a_player_who_finishes_gives_up_the_other_die_and_any_further_roll() {
    let game = board("finish=all bonus=on dice=split", "43 H H H||").then("dice 6 1");
    assert!(!effect(&game, "43+1").again);
    assert_eq!(to_roll(&game.then("43+1")), 1);
}

#[test]
fn a_player_who_has_finished_keeps_the_place_whoever_leaves() {
    assert_eq!(one_home("").refusal("resign 0"), "player 0 has already finished");
    assert_eq!(one_home("").declarations(None).count(), 3);
    assert_eq!(result(&one_home("").then("resign 2")), "1 0 0 0 / 1 2 4 2");
    let game = one_home("leaving=drop-out").then("resign 1");
    assert_eq!(result(&game.then("flag 3")), "1 0 0 0 / 1 4 2 3");
    assert_eq!(result(&game.then("die 3, pass, die 1, 43+1")), "1 0 0 0 / 1 4 3 2");
}

#[test]
fn the_order_of_finishing_is_repaired_after_an_edit() {
    let mut view = view("finish=all", "5|H H H H|H H H H|");
    view.finished = "2 0 7".parse().unwrap();
    assert_eq!(imagined(&view).unwrap().view(Viewer::All).finished.to_string(), "2 1");
}
