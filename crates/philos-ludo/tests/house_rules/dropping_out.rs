use super::*;

const RULES: &str = "leaving=drop-out";

#[test]
fn the_leavers_tokens_leave_the_board_and_the_others_play_on() {
    let game = board(RULES, "3|5 41 H|7").then("resign 1");
    assert_eq!((tokens(&game).as_str(), to_roll(&game.then("die 1, 3+1"))), ("3|H|7", 2));
    assert_eq!(game.refusal("flag 1"), "player 1 has left the game");
    assert_eq!(game.declarations(Some(Player(1))).count(), 0);
    let picture = diagram(&game);
    assert!(picture.contains("out -   (has left)"));
    assert!(!picture.lines().take(11).any(|row| row.contains('1')), "{picture}");
}

#[test]
fn the_turn_passes_on_from_a_leaver_whose_roll_is_lost() {
    for before in ["", "die 6"] {
        assert_eq!(to_roll(&board(RULES, "3||").then(before).then("flag 0")), 1);
    }
}

#[test]
fn each_leaver_takes_the_worst_free_place_and_the_game_ends_when_one_player_remains() {
    let game = board(RULES, "43 H H H|||").then("resign 2");
    assert_eq!(result(&game.then("die 1, 43+1")), "1 0 0 0 / 1 2 4 2");
    assert_eq!(result(&game.then("flag 0, resign 3")), "0 1 0 0 / 3 1 4 2");
}

#[test]
fn the_opening_goes_on_without_a_leaver() {
    let game = start::<Ludo>(RULES);
    assert_eq!(to_roll(&game.then("die 6, resign 0, die 1, die 3, die 2")), 2);
    assert_eq!(to_roll(&game.then("die 2, die 5, die 1, resign 3")), 1);
    assert_eq!(to_roll(&game.then("die 2, die 5, die 1, die 5, resign 1")), 3);
}

#[test]
fn dropouts_are_checked_in_a_view_and_dropped_if_the_option_is_gone() {
    let mut view = board(RULES, "3|5|7").then("resign 1").view(Viewer::All);
    view.player = Player(1);
    assert_eq!(imagined(&view).unwrap_err(), "player: they have finished or left");
    view.rules.leaving = Leaving::Ends;
    assert_eq!(imagined(&view).unwrap().view(Viewer::All).dropouts.forfeits(), []);
}
