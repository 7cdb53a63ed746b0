//! Matches and money play, rule by rule.

mod house_rules;

use philos_backgammon::{
    Backgammon, Chance, Cube, Die, Ending, Finish, Phase, Position, Rules, View, Win,
};
use philos_core::{Event, Game, Player, Rng, Turn, Viewer, explore};
use philos_testkit::{Play, start};

const CHANCE: Turn = Turn::Chance { outcomes: 36 };

/// Player 1 begins, and then it is player 0's turn.
const OPENING: &str = "dice 1 3, 8/5 6/5";

fn view(game: &Backgammon) -> View {
    game.view(Viewer::All)
}

fn edited(game: &Backgammon, edit: impl FnOnce(&mut View)) -> Result<Backgammon, String> {
    let mut view = view(game);
    edit(&mut view);
    Backgammon::imagine(&view, &mut Rng::new(0)).map_err(|error| error.to_string())
}

fn opened(rules: &str) -> Backgammon {
    start::<Backgammon>(rules).then(OPENING)
}

/// The scores once player 0 has borne off the last checker against `loser`.
fn won(game: &Backgammon, loser: &str) -> String {
    let position = Position::new("1x1".parse().unwrap(), loser.parse().unwrap()).unwrap();
    let game = edited(game, |view| {
        (view.position, view.player, view.phase) = (position, Player(0), Phase::Rolling)
    });
    game.unwrap().then("dice 2 1, 1/off").scores().to_string()
}

#[test]
fn the_higher_opening_die_begins_with_both_numbers() {
    for (dice, player) in [("dice 6 4", 0), ("dice 4 6", 1), ("DICE 4-6", 1), ("dice ⚅⚃", 0)] {
        let game = start::<Backgammon>("").then(dice);
        assert_eq!((game.turn(), game.roll()), (Turn::Player(Player(player)), "64".parse().ok()));
    }
}

#[test]
fn equal_opening_dice_are_rolled_again() {
    let game = start::<Backgammon>("");
    assert_eq!((game.then("dice 3 3"), explore::outcomes(&game).count()), (game.clone(), 36));
}

#[test]
fn every_later_roll_has_the_higher_die_first() {
    let game = opened("cube=off");
    assert_eq!(explore::outcomes(&game).count(), 21);
    assert_eq!(game.parse("dice 4 6").unwrap().to_string(), "dice 6 4");
    assert_eq!(
        game.check(Event::Chance(Chance(Die::Four, Die::Six))).unwrap_err().to_string(),
        "after the opening roll the higher die comes first: `dice 6 4`"
    );
}

#[test]
fn a_game_is_worth_one_two_or_three_times_the_cube() {
    let (plain, doubled) = (opened(""), opened("").then("double, take"));
    assert_eq!(
        ["6x14", "6x15", "6x14 25x1"].map(|loser| won(&plain, loser)),
        ["1 0", "2 0", "3 0"]
    );
    assert_eq!(
        ["6x14", "6x15", "6x14 19x1"].map(|loser| won(&doubled, loser)),
        ["2 0", "4 0", "6 0"]
    );
}

#[test]
fn a_player_doubles_only_before_rolling() {
    let game = opened("");
    assert_eq!(game.listed(), "double, roll");
    assert_eq!(game.refusal("24/13"), "you have not rolled yet: roll or double");
    assert_eq!(
        game.then("roll, dice 6 5").refusal("double"),
        "you have rolled 6 5, and must play it"
    );
}

#[test]
fn the_taker_owns_the_cube_and_alone_may_redouble() {
    let game = opened("").then("double");
    assert_eq!((game.turn(), game.listed()), (Turn::Player(Player(1)), "drop, take".into()));
    assert_eq!(game.refusal("pass"), "you are doubled: take or drop");
    let game = game.then("take");
    assert_eq!(
        (view(&game).cube, game.turn()),
        (Cube { value: 2, owner: Some(Player(1)) }, CHANCE)
    );

    let game = game.then("dice 6 5, 24/13");
    assert_eq!(view(&game.then("redouble, take")).cube, Cube { value: 4, owner: Some(Player(0)) });
    let game = game.then("roll, dice 6 5, 24/13");
    assert_eq!(game.turn(), CHANCE);
    assert_eq!(game.refusal("double"), "only player 1, who owns the cube, may double");
}

#[test]
fn a_drop_loses_the_value_before_the_double_and_the_next_game_begins() {
    let game = opened("").then("double, take, dice 6 5, 24/13, double, drop");
    let View { last_round, phase, cube, position, .. } = view(&game);
    let last = last_round.unwrap();
    assert_eq!((last.winner, last.points, last.finish), (Player(1), 2, Finish::Dropped));
    assert_eq!(last.position.mover().to_string(), "5x2 6x4 8x2 13x5 24x2");
    assert_eq!((game.scores().to_string(), game.round()), ("0 2".into(), 1));
    assert_eq!((phase, cube, position), (Phase::Opening, Cube::START, Position::START));
}

#[test]
fn the_first_to_reach_the_length_wins_and_totals_are_not_cut_down() {
    let game = start::<Backgammon>("length=4").then("concede 0 3, accept, concede 1 1, accept");
    assert_eq!(game.ending(), None);
    let game = game.then("concede 0 2, accept");
    assert_eq!((game.ending(), game.scores().to_string()), (Some(Ending::Target), "1 5".into()));
    assert_eq!(game.places().unwrap().to_string(), "2 1");
    assert_eq!(game.refusal("24/13"), "the game is over");
}

#[test]
fn money_play_lasts_for_its_rounds() {
    let game = start::<Backgammon>("length=0 rounds=2").then("concede 0 3, accept");
    assert_eq!(game.ending(), None);
    assert_eq!(game.then("concede 1 1, accept").ending(), Some(Ending::Rounds));
}

#[test]
fn one_crawford_game_is_played_without_the_cube() {
    let crawford = start::<Backgammon>("length=4").then("concede 0 3, accept").then(OPENING);
    assert_eq!(crawford.turn(), CHANCE);
    assert_eq!(crawford.refusal("double"), "nobody may double in the Crawford game");
    assert_eq!(crawford.then("concede 1 1, accept").then(OPENING).listed(), "double, roll");
    assert!(!view(&crawford.then("concede 1 3, accept")).crawford);
}

#[test]
fn crawford_off_leaves_the_cube_in_play() {
    let game = start::<Backgammon>("length=4 crawford=off").then("concede 0 3, accept");
    assert_eq!(game.then(OPENING).listed(), "double, roll");
}

#[test]
fn a_dead_cube_may_be_turned_only_if_that_is_allowed() {
    let taken = |rules| opened(rules).then("double, take, dice 6 5, 24/13");
    assert_eq!(
        taken("length=2").refusal("double"),
        "you may not double: the cube's value would already win you the match"
    );
    assert_eq!(taken("length=3").listed(), "double, roll");
    assert_eq!(taken("length=2 dead-cube=allowed").listed(), "double, roll");
}

#[test]
fn cube_off_asks_nobody_to_double() {
    let game = opened("cube=off");
    assert_eq!(
        (game.turn(), game.refusal("double")),
        (CHANCE, "this game is played without the cube".into())
    );
}

#[test]
fn the_cube_stops_at_its_limit() {
    let game = opened("cube-limit=2").then("double, take, dice 6 5, 24/13");
    assert_eq!(game.refusal("double"), "the cube may not go above 2");
    let game = opened("length=0 beavers=on cube-limit=2").then("double");
    assert_eq!(game.refusal("beaver"), "the cube may not go above 2");
}

#[test]
fn with_jacoby_gammons_count_only_once_the_cube_is_turned() {
    let game = opened("length=0 jacoby=on");
    assert_eq!(won(&game, "25x15"), "1 0");
    assert_eq!(won(&game.then("double, take"), "6x15"), "4 0");
    assert_eq!(won(&opened("length=0"), "6x15"), "2 0");
}

#[test]
fn a_beaver_doubles_again_and_keeps_the_cube() {
    assert_eq!(opened("length=0").then("double").listed(), "drop, take");
    let game = opened("length=0 beavers=on").then("double, beaver");
    assert_eq!((game.turn(), game.listed()), (Turn::Player(Player(0)), "drop, take".into()));
    assert_eq!(view(&game.then("take")).cube, Cube { value: 4, owner: Some(Player(1)) });
    assert_eq!(game.then("drop").scores().to_string(), "0 2");
}

#[test]
fn a_concession_is_paid_as_offered_times_the_cube() {
    let game = opened("").then("double, take, concede 1 gammon");
    assert_eq!((game.turn(), game.listed()), (Turn::Player(Player(0)), "accept, reject".into()));
    assert_eq!(game.refusal("roll"), "your opponent offers to concede: accept or reject");
    assert_eq!(game.refusal("concede 0 3"), "player 1 has already offered to concede");
    assert_eq!(game.then("accept").scores().to_string(), "4 0");
    let unturned = opened("length=0 jacoby=on").then("double, concede 1 3, accept");
    assert_eq!(
        view(&unturned).last_round.map(|last| (last.win, last.points)),
        Some((Win::Backgammon, 3))
    );
}

#[test]
fn after_a_rejection_only_a_higher_offer_may_follow_until_play_goes_on() {
    let before = opened("").then("roll, dice 6 5");
    let game = before.then("concede 0 2, reject");
    assert_eq!((game.turn(), game.moves()), (before.turn(), before.moves()));
    assert_eq!(
        game.refusal("concede 0 2"),
        "a gammon was rejected; only a higher offer may follow before play goes on"
    );
    assert_eq!(game.then("concede 0 3, accept").scores().to_string(), "0 3");
    assert_eq!(game.then("24/13, concede 0 1, accept").scores().to_string(), "0 1");
}

#[test]
fn whoever_resigns_the_match_is_last_and_the_game_in_play_is_not_scored() {
    for forfeit in ["resign 0", "flag 0"] {
        let game = start::<Backgammon>("").then("concede 1 2, accept").then(OPENING).then(forfeit);
        assert_eq!(format!("{}, {}", game.scores(), game.places().unwrap()), "2 0, 2 1");
    }
}

#[test]
fn options_that_cannot_be_played_are_named() {
    for (rules, message) in [
        ("cube-limit=48", "option `cube-limit`: it must be a power of two"),
        ("length=100", "option `length` takes 0 to 99, not `100`"),
        ("rounds=2", "option `rounds`: it is for money play, which is `length=0`"),
        ("jacoby=on", "option `jacoby`: it is for money play, which is `length=0`"),
        ("beavers=on", "option `beavers`: it is for money play, which is `length=0`"),
    ] {
        assert_eq!(rules.parse::<Rules>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_draft_is_offered_only_while_a_play_is_due() {
    let mut draft = opened("").draft();
    assert_eq!((draft.choices().count(), draft.finish()), (0, None));
    assert!(draft.push("24/18".parse().unwrap()).is_err());
    assert_eq!(
        philos_core::text::join(opened("").then("roll, dice 6 6").draft().choices(), " ")
            .to_string(),
        "24/18 13/7 8/2"
    );
}

#[test]
fn the_widest_roll_fits_the_list() {
    let game = Backgammon::from_position(Rules::default(), "AAAA/3+klFJKKQ").unwrap();
    assert_eq!(game.then("roll, dice 1 1").moves().len(), 2226);
}

#[test]
fn the_diagram_is_numbered_for_the_player_on_roll() {
    let game = opened("").then("double, take, dice 6 5, 24/13");
    let expected = "\
match to 7   game 1   cube 2 with player 1
 12 11 10  9  8  7    6  5  4  3  2  1
  X  .  .  .  O  . |  O  O  .  .  .  X
  X           O    |  O  O
  X                |  O
  X                |  O
  6                |
                   |
  O                |  X
  O                |  X
  O           X    |  X
  O           X    |  X              O
  O  .  .  .  X  . |  X  .  .  .  .  O
 13 14 15 16 17 18   19 20 21 22 23 24
X player 0   score 0   pips 156   bar 0   off 0
O player 1   score 0   pips 163   bar 0   off 0
player 1 rolls or doubles";
    assert_eq!(view(&game).to_string(), expected);
}

#[test]
fn an_inconsistent_view_is_refused_with_the_fields_name() {
    let field = |edit: fn(&mut View)| {
        edited(&opened(""), edit).unwrap_err().split(':').next().unwrap().to_owned()
    };
    assert_eq!(field(|view| view.player = Player(2)), "player");
    assert_eq!(field(|view| view.cube.value = 3), "cube");
    assert_eq!(field(|view| view.cube.value = 128), "cube");
    assert_eq!(field(|view| view.cube.owner = Some(Player(1))), "phase");
    assert_eq!(field(|view| view.crawford = true), "crawford");
    assert_eq!(field(|view| view.phase = Phase::Opening), "phase");
    assert_eq!(field(|view| view.phase = Phase::Beavered), "phase");
    assert_eq!(field(|view| view.tally.totals[0] = -1), "totals");
    assert_eq!(field(|view| view.tally.totals[0] = 7), "ending");
    assert_eq!(field(|view| view.position = "AAAAvnMAAAAAAA".parse().unwrap()), "position");
}
