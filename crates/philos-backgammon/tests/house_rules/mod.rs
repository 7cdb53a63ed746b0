//! Nackgammon, raccoons and automatic doubles; and whose roll it is.

use philos_backgammon::{Backgammon, Cube, Phase, Position, Rules};
use philos_core::{ChanceSource, Game, Player, Turn};
use philos_testkit::{Play, start};

use super::{OPENING, edited, opened, view, won};

const RACCOONS: &str = "length=0 rounds=2 beavers=on raccoons=on";

fn loaded(id: impl ToString) -> Backgammon {
    Backgammon::from_position(Rules::default(), &id.to_string()).unwrap()
}

#[test]
fn nackgammon_begins_every_game_with_four_checkers_back() {
    let game = start::<Backgammon>("start=nackgammon");
    assert_eq!(view(&game).sides().map(|side| side.to_string()), ["6x4 8x3 13x4 23x2 24x2"; 2]);
    // As GNU Backgammon 1.07 writes it.
    assert_eq!(game.board().to_string(), "4Dl4ADbgOXgANg");
    assert_eq!(*game.then("dice 3 1, 23/20 24/23, double, drop").board(), Position::NACKGAMMON);
    assert_eq!(loaded(game.position().unwrap()), game);
    assert!(
        edited(&game, |view| view.position = Position::START).unwrap_err().starts_with("phase")
    );
}

#[test]
fn a_raccoon_doubles_a_beaver_and_the_cube_stays_with_the_first_taker() {
    let beavered = opened(RACCOONS).then("double, beaver");
    assert_eq!(beavered.listed(), "drop, raccoon, take");
    let game = beavered.then("raccoon");
    assert_eq!((game.turn(), game.listed()), (Turn::Player(Player(1)), "drop, take".into()));
    assert!(view(&game).to_string().ends_with("player 0 raccoons to 8"));

    let taken = view(&game.then("take"));
    assert_eq!((taken.player, taken.phase), (Player(0), Phase::Rolling));
    assert_eq!(taken.cube, Cube { value: 8, owner: Some(Player(1)) });
    assert_eq!(game.then("drop").scores().to_string(), "4 0");
    assert_eq!(game.then("concede 0 2, accept").scores().to_string(), "0 8");
}

#[test]
fn a_raccoon_answers_only_a_beaver_and_keeps_to_the_cubes_limit() {
    let no_raccoon = "a raccoon answers only a beaver, and only with raccoons=on";
    assert_eq!(opened("length=0 beavers=on").then("double, beaver").refusal("raccoon"), no_raccoon);
    assert_eq!(opened(RACCOONS).then("double").refusal("raccoon"), no_raccoon);
    assert_eq!(opened(RACCOONS).then("double, beaver, raccoon").refusal("raccoon"), no_raccoon);
    let limited = opened(&format!("{RACCOONS} cube-limit=4")).then("double, beaver");
    assert_eq!(limited.refusal("raccoon"), "the cube may not go above 4");
    assert!(
        edited(&limited, |view| view.phase = Phase::Raccooned).unwrap_err().starts_with("phase")
    );
}

#[test]
fn a_raccoon_has_its_ids() {
    let game = start::<Backgammon>("length=0 beavers=on raccoons=on jacoby=on");
    let game = game.then("dice 3 1, 8/5 6/5, double, beaver, raccoon");
    let (gnu, xgid) = (game.position().unwrap().to_string(), game.xgid().unwrap().to_string());
    // As GNU Backgammon 1.07 writes it.
    assert!(
        gnu.ends_with(":QhEAAAAAAAAA") && xgid.ends_with(":0:0:1:R:0:0:3:0:10"),
        "{gnu} {xgid}"
    );
    assert_eq!([loaded(gnu), loaded(xgid)], [game.clone(), game.clone()]);
    assert!(game.then("concede 0 1").position().is_none());
}

#[test]
fn an_equal_opening_roll_doubles_the_cube_so_many_times_in_each_game() {
    let game = start::<Backgammon>("length=0 rounds=2 auto-doubles=2");
    let cube = |game: &Backgammon, events| view(&game.then(events)).cube;
    let values = ["dice 3 3", "dice 3 3, dice 1 1", "dice 3 3, dice 1 1, dice 6 6"];
    assert_eq!(
        values.map(|dice| cube(&game, dice)),
        [2, 4, 4].map(|value| Cube { value, owner: None })
    );
    assert_eq!(cube(&game, "dice 3 1, 8/5 6/5, roll, dice 3 3"), Cube::START);

    let second = game.then("dice 2 2, dice 2 2").then(OPENING).then("double, drop");
    assert_eq!((second.scores().to_string(), view(&second).cube), ("4 0".into(), Cube::START));
    assert_eq!(cube(&second, "dice 5 5").value, 2);
    assert_eq!(view(&loaded(game.then("dice 3 3").position().unwrap())).cube.value, 2);
}

#[test]
fn automatic_doubles_keep_to_the_cubes_limit_and_do_not_lift_the_jacoby_rule() {
    let game = start::<Backgammon>("length=0 auto-doubles=3 cube-limit=2 jacoby=on");
    let game = game.then("dice 1 1, dice 1 1");
    assert_eq!((view(&game).cube.value, won(&game, "13x15").as_str()), (2, "2 0"));
    assert!(edited(&game, |view| view.rules.auto_doubles = 0).unwrap_err().starts_with("phase"));
}

#[test]
fn house_rules_that_cannot_be_played_are_refused_with_the_reason() {
    for (rules, option, reason) in [
        ("raccoons=on", "raccoons", "it is for money play, which is `length=0`"),
        ("auto-doubles=1", "auto-doubles", "it is for money play, which is `length=0`"),
        (
            "length=0 raccoons=on",
            "raccoons",
            "a raccoon answers a beaver, so it needs `beavers=on`",
        ),
        (
            "length=0 cube=off auto-doubles=1",
            "auto-doubles",
            "it turns the cube, so it needs `cube=on`",
        ),
        (
            "length=0 cube=off beavers=on raccoons=on",
            "raccoons",
            "it turns the cube, so it needs `cube=on`",
        ),
    ] {
        assert_eq!(
            rules.parse::<Rules>().unwrap_err().to_string(),
            format!("option `{option}`: {reason}")
        );
    }
}

#[test]
fn dice_complete_the_move_roll_and_are_otherwise_a_roll_of_their_own() {
    let (asked, unasked) = (ChanceSource::Move(Player(0)), ChanceSource::Roll(Player(0)));
    for (game, source) in [
        (start(""), ChanceSource::Deal),
        (start::<Backgammon>("").then("dice 2 2"), ChanceSource::Deal),
        (opened("").then("double, drop"), ChanceSource::Deal),
        (opened("").then("roll"), asked),
        (opened("cube=off"), unasked),
        (opened("length=1"), unasked),
        (opened("").then("double, take"), unasked),
        (opened("").then("double, take, dice 2 1, 24/21, roll"), ChanceSource::Move(Player(1))),
        (start::<Backgammon>("length=3").then("concede 0 2, accept").then(OPENING), unasked),
        (opened(RACCOONS).then("double, beaver, take"), unasked),
        (opened(RACCOONS).then("double, beaver, raccoon, take"), unasked),
    ] {
        assert_eq!((game.turn(), game.chance_source()), (super::CHANCE, source), "{}", view(&game));
    }
}
