use super::*;

#[test]
fn four_play_with_partners_opposite() {
    let game = start::<Ludo>("teams=on");
    assert!(Player::all(4).map(|player| game.team(player)).eq([0, 1, 0, 1]));
    assert_eq!(start::<Ludo>("").team(Player(2)), 2);
    assert_eq!(refusal("teams=on players=3"), "option `teams`: two teams need players=4");
    assert!(refusal("teams=on finish=all").starts_with("option `finish`: `all` does not go"));
}

#[test]
fn a_partners_token_counts_as_ones_own_for_landing() {
    let game = |rules: &str| board(&format!("teams=on {rules}"), "3||25|").then("die 2");
    assert_eq!(game("").refusal("3+2"), "a token of your team's other colour stands on 5");
    assert_eq!(tokens(&game("own-square=behind").then("3+2")), "4||25|");
    assert_eq!(tokens(&game("own-square=share").then("3+2")), "5||25|");
    let full = board("teams=on own-square=share", "3 5||25|").then("die 2");
    assert_eq!(full.refusal("3+2"), "two of your tokens already share 5");
}

#[test]
fn a_pair_of_both_colours_is_captured_together() {
    let game = board("teams=on own-square=share", "3|35||15").then("die 2");
    assert_eq!(remark(&game, "3+2"), "captures player 1 and captures player 3");
    assert_eq!(effect(&game, "3+2").second_capture.map(|of| of.progress), Some(15));
    assert_eq!(tokens(&game.then("3+2")), "5|||");
}

#[test]
fn a_pair_of_both_colours_blocks_and_is_safe_on_the_start_of_either() {
    let game = board("teams=on own-square=block", "3|35||15").then("die 4");
    assert_eq!(game.refusal("3+4"), "the pair of tokens on 5 blocks the way");
    let game = board("teams=on own-square=share safe-start=on", "28|20||0").then("die 2");
    assert_eq!(game.refusal("28+2"), "player 3's token is safe on its start square");
}

#[test]
fn a_player_who_has_finished_moves_for_the_partner() {
    let game = board("teams=on", "H H H H|15|3|").then("die 2");
    assert_eq!((game.listed(), game.view(Viewer::All).moving_for()), ("3+2".into(), Player(2)));
    assert_eq!(remark(&game, "3+2"), "moves for player 2 and captures player 1");
    assert!(diagram(&game).ends_with("players 1 and 3\nplayer 0 moves for player 2"));
    assert_eq!(tokens(&game.then("3+2")), "H H H H||5|");
}

#[test]
fn the_rest_of_the_finishing_roll_is_played_for_the_partner() {
    let game = board("teams=on dice=split", "43 H H H|||").then("dice 6 1, 43+1, enter");
    assert_eq!((tokens(&game).as_str(), to_roll(&game)), ("H H H H||0|", 0));
}

#[test]
fn all_eight_tokens_must_come_home_and_partners_share_a_place() {
    assert_eq!(board("teams=on", "43 H H H||5 H H H|").then("die 1, 43+1").ending(), None);
    for tokens in ["43 H H H|H H H H|H H H H|", "H H H H||43 H H H|"] {
        let game = board("teams=on", tokens).then("die 1, 43+1");
        assert_eq!(game.ending(), Some(Ending::Team(0)));
        assert_eq!(result(&game), "1 0 1 0 / 1 3 1 3");
    }
}

#[test]
fn leaving_always_ends_the_game_and_that_team_loses() {
    for rules in ["teams=on", "teams=on leaving=drop-out"] {
        assert_eq!(result(&board(rules, "|||").then("resign 2")), "0 1 0 1 / 3 1 3 1");
    }
}
