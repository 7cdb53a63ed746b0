use super::*;

/// Player 0 blocks the round. The boneyard is empty, and its tiles are in player 3's hand.
fn blocked(hands: &str) -> Dominoes {
    let mut view = view("teams=on target=500", SIXES, hands);
    view.hands[3].known |= std::mem::take(&mut view.boneyard.known);
    imagined(&view).then("right 0-6")
}

#[test]
fn four_play_with_partners_opposite_and_seven_tiles_each() {
    let game = start::<Dominoes>("players=4 teams=on");
    assert!(Player::all(4).map(|player| game.team(player)).eq([0, 1, 0, 1]));
    assert_eq!(start::<Dominoes>("players=4").team(Player(2)), 2);
    assert_eq!(dealt_out(&game).1, "0123".repeat(1 + 7));
    assert_eq!(refusal("players=3 teams=on"), "option `teams`: two teams need players=4");
}

#[test]
fn the_team_of_whoever_runs_out_scores_the_other_teams_pips_and_shares_its_place() {
    let game = table("teams=on rounds=1", "6-3", "6-2 | 1-0 | 5-5 | 2-2").then("left 6-2");
    assert_eq!((scores(&game), places(&game)), ("5 0 5 0".into(), "1 3 1 3".into()));
}

#[test]
fn a_block_goes_to_the_lighter_team_whose_lighter_hand_starts() {
    let game = blocked("6-0 5-5 5-4 | 0-0 5-3 5-2 5-1 4-4 4-2 4-1 4-0 3-3 | 3-2 3-1 |");
    assert_eq!((scores(&game), to_move(&game)), ("62 0 62 0".into(), 2));
    let game = blocked("6-0 5-5 5-4 | 0-0 | 3-2 3-1 |");
    assert_eq!(
        seen(&game).last_round.unwrap().to_string(),
        "player 2's team had fewer pips; pips 19 0 9 62; points 62 0 62 0"
    );
}

#[test]
fn nobody_scores_if_the_teams_have_equal_pips() {
    let game = blocked("6-0 5-5 5-4 5-3 | 0-0 | 5-2 5-1 4-1 |");
    assert_eq!((scores(&game), to_move(&game)), ("0 0 0 0".into(), 1));
    assert!(seen(&game).to_string().contains("a tie between the teams; pips 27 0 18 45"));
}

#[test]
fn with_scoring_penalty_both_partners_lose_the_pips_of_both_hands() {
    let game = table("teams=on scoring=penalty", SIXES, "6-0 2-0 | 5-5 | 1-0 | 0-0");
    assert_eq!(scores(&game.then("right 0-6")), "-3 -10 -3 -10");
}

#[test]
fn with_scoring_fives_a_tile_scores_for_both_partners() {
    let game = table("teams=on scoring=fives", "", "5-5 1-1 | 1-0 | 2-0 | 3-0");
    assert_eq!(scores(&game.then("lead 5-5")), "10 0 10 0");
}

#[test]
fn leaving_always_ends_the_game_and_that_team_loses() {
    for rules in ["teams=on", "teams=on leaving=drop-out"] {
        let game = table(rules, "6-3", "6-2 | 1-0 | 5-5 | 2-2").then("left 6-2, flag 2");
        assert_eq!((scores(&game), places(&game)), ("5 0 5 0".into(), "3 1 3 1".into()));
    }
}

#[test]
fn the_diagram_names_the_teams_and_a_view_must_give_partners_one_total() {
    let mut view = view("teams=on", "6-3", "6-2 | 1-0 | 5-5 | 2-2");
    assert!(view.to_string().ends_with("\n  player 3  team 1     0  2-2"), "{view}");
    view.tally.totals[2] = 5;
    let error = Dominoes::imagine(&view, &mut Rng::new(0)).unwrap_err();
    assert_eq!(error.to_string(), "totals: partners have the same total");
}
