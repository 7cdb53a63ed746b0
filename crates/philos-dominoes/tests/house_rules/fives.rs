use super::*;

#[test]
fn a_tile_that_makes_the_ends_a_multiple_of_five_scores_that_sum_at_once() {
    let game = table("scoring=fives", "6-3", "4-3 3-2 1-1 | 6-1 0-0");
    assert_eq!(scores(&game.then("right 3-2")), "0 0");
    assert_eq!(scores(&game.then("right 3-4")), "10 0");
    assert_eq!(scores(&game.then("right 3-4, left 6-1")), "10 5");
    assert_eq!(scores(&table("", "6-3", "4-3 1-1 | 0-0").then("right 3-4")), "0 0");
}

#[test]
fn a_draw_or_a_pass_scores_nothing() {
    let game = table("scoring=fives", "6-4", "1-1 | 0-0");
    assert_eq!(game.effect("draw".parse().unwrap()).unwrap().points, 0);
    assert_eq!(scores(&game.then("draw, deal 0 2-1, pass")), "0 0");
}

#[test]
fn a_lone_double_counts_once() {
    let game = table("scoring=fives", "", "5-5 6-4 | 0-0");
    assert_eq!([game.then("lead 5-5"), game.then("lead 6-4")].map(|g| scores(&g)), ["10 0"; 2]);
}

#[test]
fn a_double_at_an_end_counts_both_halves() {
    assert_eq!(scores(&table("scoring=fives", "6-3", "6-6 1-1 | 0-0").then("6-6")), "15 0");
    let game = table("scoring=fives", "4-4", "4-2 1-1 | 4-3 0-0").then("right 4-2");
    assert_eq!((scores(&game), scores(&game.then("left 4-3"))), ("10 0".into(), "10 5".into()));
}

#[test]
fn a_covered_spinner_counts_nothing_and_an_arm_counts_once_a_tile_lies_on_it() {
    let mut game = table("scoring=fives spinner=on", "4-4 4-2", "4-3 5-5 1-1 | 5-4 4-0 0-0");
    for (mv, count) in [("", 10), ("left 4-3", 5), ("up 4-5", 10), ("5-5", 15), ("4-0", 15)] {
        game = game.then(mv);
        assert_eq!(seen(&game).count(), Some(count), "{mv}");
    }
    assert_eq!(scores(&game), "20 25");
}

#[test]
fn reaching_the_target_ends_the_game_at_once_even_with_the_last_tile() {
    for hands in ["4-3 1-1 | 5-5", "4-3 | 5-5"] {
        let game = table("scoring=fives target=10", "6-3", hands).then("right 3-4");
        assert_eq!((game.ending(), game.round()), (Some(Ending::Target), 0));
        assert_eq!((scores(&game), places(&game)), ("10 0".into(), "1 2".into()));
        assert_eq!(imagined(&game.view(Viewer::All)), game);
    }
}

#[test]
fn the_winner_scores_the_others_pips_rounded_to_the_nearest_five() {
    for (others, points) in [("1-1 | 0-0", 0), ("1-1 | 1-0", 5), ("5-5 | 1-1", 10)] {
        let game = table("scoring=fives", "6-3", &format!("6-4 | {others}")).then("left 6-4");
        assert_eq!(game.scores()[..], [points, 0, 0]);
    }
    let game = table("scoring=fives", "6-3", "6-2 | 5-5 2-1").then("left 6-2");
    assert_eq!(scores(&game), "20 0");
    assert_eq!(seen(&game).last_round.unwrap().points[0], 15);
}

#[test]
fn players_draw_as_in_classic() {
    let game = table("scoring=fives draw=until", "6-3", "1-1 | 0-0");
    assert_eq!(game.then("draw, deal 0 2-1").listed(), "draw");
    assert_eq!(
        refusal("scoring=fives play-on=off"),
        "option `play-on`: `off` needs scoring=penalty"
    );
}

#[test]
fn points_that_were_scored_stay_when_someone_resigns() {
    let game = table("scoring=fives", "6-3", "4-3 1-1 | 0-0").then("right 3-4, resign 0");
    assert_eq!((scores(&game), places(&game)), ("10 0".into(), "2 1".into()));
}

#[test]
fn the_effect_and_the_remark_tell_the_points() {
    let game = table("scoring=fives", "6-3", "4-3 3-2 | 0-0");
    let told = |text: &str| {
        let mv = text.parse().unwrap();
        (game.effect(mv).unwrap().points, game.remark(mv))
    };
    assert_eq!(["right 3-4", "right 3-2"].map(told), [(10, Some("scores 10".into())), (0, None)]);
}
