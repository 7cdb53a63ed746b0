//! Dominoes, rule by rule.

mod house_rules;
mod setup;

use philos_core::{Game, Player, Turn, Viewer};
use philos_dominoes::{Dominoes, Ending, Rules, TileSet};
use philos_testkit::{Play, start};
use setup::{imagined, table, view};

/// All the sixes but 6-0, with a six at the left end and a blank at the right.
const SIXES: &str = "6-6 6-1 1-2 2-6 6-3 3-4 4-6 6-5 5-0";

/// A table with only these tiles in the boneyard. The last player holds the rest.
fn short_table(rules: &str, line: &str, hands: &str, boneyard: &str) -> Dominoes {
    let (mut view, boneyard): (_, TileSet) = (view(rules, line, hands), boneyard.parse().unwrap());
    view.hands.last_mut().unwrap().known |= view.boneyard.known - boneyard;
    view.boneyard = boneyard.into();
    imagined(&view)
}

/// The game once the lowest tiles are dealt, and who got each.
fn dealt_out(game: &Dominoes) -> (Dominoes, String) {
    let (mut game, mut order) = (game.clone(), String::new());
    while let Some(chance) = game.chance(0) {
        order += &game.view(Viewer::All).player.to_string();
        game = game.then(&chance.to_string());
    }
    (game, order)
}

fn to_move(game: &Dominoes) -> u8 {
    dealt_out(game).0.turn().player().unwrap().0
}

fn starter(lots: [&str; 3]) -> u8 {
    let [a, b, c] = lots;
    to_move(&start::<Dominoes>("players=3").then(&format!("lot 0 {a}, lot 1 {b}, lot 2 {c}")))
}

/// The totals, and who starts the second round.
fn outcome(game: &Dominoes) -> (String, u8) {
    assert_eq!(game.round(), 1);
    (game.scores().to_string(), to_move(game))
}

#[test]
fn the_highest_double_among_the_lots_starts() {
    assert_eq!([starter(["6-5", "0-0", "6-4"]), starter(["6-5", "1-1", "2-2"])], [1, 2]);
}

#[test]
fn with_no_double_the_most_pips_start_and_then_the_higher_half() {
    assert_eq!([starter(["6-0", "4-3", "2-1"]), starter(["4-3", "6-1", "5-2"])], [1, 1]);
}

#[test]
fn lots_are_drawn_in_order_and_go_back_when_all_have_drawn() {
    let game = start::<Dominoes>("").then("lot 0 6-6");
    assert_eq!(game.refusal("lot 1 6-6"), "6-6 is not in the boneyard");
    assert_eq!(game.refusal("deal 1 6-5"), "player 1 draws the next lot for the start");
    assert_eq!(game.then("lot 1 6-5").turn(), Turn::Chance { outcomes: 28 });
}

#[test]
fn seven_are_dealt_to_two_and_five_to_more_always_from_player_0() {
    let game = start::<Dominoes>("").then("lot 0 1-0, lot 1 6-6");
    assert_eq!(game.refusal("deal 1 6-5"), "the next tile is dealt to player 0");
    assert_eq!(dealt_out(&game).1, "01".repeat(7));
    assert_eq!(dealt_out(&start("players=3")).1, "012".repeat(1 + 5));
    assert_eq!(dealt_out(&start("players=4")).1, "0123".repeat(1 + 5));
}

#[test]
fn hand_sets_the_deal_up_to_28_tiles_in_all() {
    assert_eq!(dealt_out(&start("hand=14")).1, "01".repeat(1 + 14));
    let error = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    assert_eq!(
        error("hand=8 players=4"),
        "option `hand`: there are only 28 tiles for all the players"
    );
    assert_eq!(error("hand=0"), "option `hand` takes auto or 1 to 14, not `0`");
}

#[test]
fn the_starter_leads_any_tile_with_its_higher_half_to_the_left() {
    let game = table("", "", "6-6 5-2 | 5-1 2-0");
    assert_eq!(game.listed(), "lead 5-2, lead 6-6");
    assert_eq!(game.refusal("left 5-2"), "the line is empty: lead a tile, as in `lead 6-6`");
    assert_eq!(game.then("lead 5-2").listed(), "left 5-1, right 2-0");
}

#[test]
fn a_tile_is_added_like_number_to_like_at_either_end() {
    let game = table("", "6-3", "6-2 5-3 1-1 | 0-0");
    assert_eq!(game.listed(), "left 6-2, right 3-5");
    assert_eq!(game.refusal("left 5-3"), "5-3 does not fit the left end, which shows 6");
    assert_eq!(game.refusal("left 6-1"), "you do not hold 6-1");
    assert_eq!(game.refusal("lead 1-1"), "the line has begun: lay a tile `left` or `right`");
    assert_eq!(game.then("right 3-5").view(Viewer::Public).ends(), Some([6, 5]));
}

#[test]
fn both_ends_are_moves_when_they_show_the_same_number() {
    assert_eq!(table("", "3-3", "5-3 | 0-0").listed(), "left 3-5, right 3-5");
}

#[test]
fn a_player_who_can_play_must() {
    let game = table("", "6-3", "6-2 1-1 | 0-0");
    for mv in ["draw", "pass"] {
        assert_eq!(game.refusal(mv), "you must lay a tile if you can; you hold 6-2");
    }
}

#[test]
fn a_player_who_cannot_play_draws_one_tile_and_lays_it_or_passes() {
    let game = table("", "6-3", "1-1 | 0-0");
    assert_eq!(game.refusal("pass"), "none of your tiles fits, so you must draw");
    assert_eq!(game.then("draw, deal 0 6-1").listed(), "left 6-1");
    let game = game.then("draw, deal 0 2-1");
    assert_eq!(game.refusal("draw"), "you have already drawn, and must pass");
    assert_eq!((to_move(&game.then("pass")), game.then("pass").listed()), (1, "draw".into()));
}

#[test]
fn with_an_empty_boneyard_a_player_who_cannot_play_passes() {
    let game = short_table("", "6-3", "1-1 |", "");
    assert_eq!(game.listed(), "pass");
    assert_eq!(game.refusal("draw"), "the boneyard is empty, so you must pass");
}

#[test]
fn draw_until_goes_on_until_a_tile_fits_or_the_boneyard_is_empty() {
    let game = table("draw=until", "6-3", "1-1 | 0-0").then("draw, deal 0 2-1");
    assert_eq!([game.listed(), game.then("draw, deal 0 3-1").listed()], ["draw", "right 3-1"]);
    let game = short_table("draw=until", "6-3", "1-1 |", "2-1").then("draw, deal 0 2-1");
    assert_eq!(game.listed(), "pass");
}

#[test]
fn the_first_to_go_out_scores_the_other_hands_and_starts_the_next_round() {
    let game = table("", "6-3", "3-3 0-0 | 6-1 | 5-5 2-1").then("right 3-3, left 6-1");
    assert_eq!(outcome(&game), ("0 13 0".into(), 1));
}

#[test]
fn a_blocked_round_ends_at_once_and_the_lightest_hand_scores_the_others() {
    let game = short_table("", SIXES, "6-0 5-5 | 1-0 |", "").then("right 0-6");
    assert_eq!(outcome(&game), ("0 89 0".into(), 1));
    assert!(game.view(Viewer::Public).last_round.unwrap().blocked);
}

#[test]
fn a_round_is_blocked_only_once_the_boneyard_is_empty_even_straight_after_a_draw() {
    let game = short_table("", SIXES, "6-0 5-5 | 1-0 |", "1-1").then("right 0-6");
    assert_eq!((game.round(), game.listed()), (0, "draw".into()));
    assert_eq!(outcome(&game.then("draw, deal 1 1-1")), ("0 87 0".into(), 1));
}

#[test]
fn nobody_scores_if_several_hands_are_lightest() {
    let game = short_table("", SIXES, "6-0 2-0 | 1-1 |", "").then("right 0-6");
    assert_eq!(outcome(&game), ("0 0 0".into(), 0));
    assert_eq!(game.view(Viewer::Public).last_round.unwrap().winner, None);
}

#[test]
fn in_a_tie_the_first_of_those_tied_from_the_last_starter_starts() {
    for (last_starter, next) in [(0, 0), (1, 2), (2, 2), (3, 0)] {
        let mut view = view("scoring=penalty", SIXES, "6-0 2-0 | 5-5 | 1-1 | 4-4");
        view.starter = Player(last_starter);
        assert_eq!(outcome(&imagined(&view).then("right 0-6")), ("-2 -10 -2 -8".into(), next));
    }
}

#[test]
fn with_scoring_penalty_nobody_draws() {
    let game = table("scoring=penalty", "6-3", "1-1 | 6-1");
    assert_eq!(game.listed(), "pass");
    assert_eq!(game.refusal("draw"), "nobody draws with scoring=penalty, so you must pass");
}

#[test]
fn with_scoring_penalty_play_goes_on_past_an_empty_hand_until_nobody_can_play() {
    let game = table("scoring=penalty", "6-3", "6-2 | 2-1 1-4 5-5 | 0-0");
    let game = game.then("left 6-2, left 2-1, pass");
    assert_eq!(to_move(&game), 1);
    assert_eq!(outcome(&game.then("left 1-4")), ("0 -10 0".into(), 0));
}

#[test]
fn play_on_off_ends_the_round_when_someone_runs_out_and_they_win_it() {
    let game =
        table("scoring=penalty play-on=off", "6-3", "0-0 | 6-2 | 2-1").then("pass, left 6-2");
    assert_eq!(outcome(&game), ("0 0 -3".into(), 1));
}

#[test]
fn draw_until_needs_classic_and_play_on_off_needs_penalty() {
    let error = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    assert_eq!(
        error("draw=until scoring=penalty"),
        "option `draw`: nobody draws with scoring=penalty"
    );
    assert_eq!(error("play-on=off"), "option `play-on`: `off` needs scoring=penalty");
}

#[test]
fn the_game_ends_at_its_target_or_after_its_rounds_and_the_lowest_penalty_wins() {
    let after = |rules| table(rules, "6-3", "6-2 | 5-5 | 1-0").then("left 6-2");
    let endings = ["target=11", "target=12", "rounds=1", "rounds=2"].map(|r| after(r).ending());
    assert_eq!(endings, [Some(Ending::Target), None, Some(Ending::Rounds), None]);
    assert_eq!(after("scoring=penalty target=10").places().unwrap()[..], [1, 3, 2]);
}

#[test]
fn the_target_is_100_unless_rounds_are_given() {
    let limits = |text: &str| text.parse().map(|rules: Rules| (rules.target, rules.rounds)).ok();
    assert_eq!(["", "rounds=3", "target=0"].map(limits), [Some((100, 0)), Some((0, 3)), None]);
}

#[test]
fn whoever_resigns_is_last_and_the_round_is_not_scored() {
    let game = table("", "6-3", "6-2 | 5-5").then("left 6-2, deal 0 1-1, resign 0");
    assert_eq!((&game.scores()[..], &game.places().unwrap()[..]), (&[10, 0][..], &[2, 1][..]));
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = table("", "6-4 4-3", "6-2 6-3 5-3 1-1 | 0-0");
    for (typed, canonical) in
        [("LEFT [2|6]", "left 6-2"), ("right 3 5", "right 3-5"), ("53", "right 3-5")]
    {
        assert_eq!(game.parse(typed).unwrap().to_string(), canonical);
    }
    assert_eq!(table("", "", "6-2 | 0-0").parse("2-6").unwrap().to_string(), "lead 6-2");
    assert_eq!(game.refusal("6-3"), "6-3 fits both ends: say `left` or `right`");
    assert_eq!(game.refusal("1-1"), "1-1 fits neither end");
    assert_eq!(game.refusal("left 6"), "expected a tile, such as 6-3, but found `6`");
    assert_eq!(game.then("resign 1").refusal("5-3"), "the game is over");
    let error = game.play("left 2-6".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "the touching half comes first: `left 6-2`");
}

#[test]
fn an_effect_tells_what_a_move_will_do() {
    let effect = |game: &Dominoes, mv: &str| game.effect(mv.parse().unwrap()).unwrap();
    let game = table("", "6-3", "6-2 | 1-1");
    let laid = effect(&game, "left 6-2");
    assert_eq!((laid.gives, laid.ends, laid.goes_out), ("6-2".parse().ok(), [2, 3], true));
    assert!(game.effect("draw".parse().unwrap()).is_err());

    let drawn = effect(&table("", "6-3", "1-1 | 6-2"), "draw");
    assert_eq!((drawn.gives, drawn.ends, drawn.draws, drawn.goes_out), (None, [6, 3], 1, false));
}
