//! The levels of backgammon, Ludo and Mikado.

use std::task::Poll;

use philos::{
    Event, Game, Player, Table, Viewer,
    backgammon::Backgammon,
    ludo::{Ludo, Tokens},
    mikado::Mikado,
};
use philos_bots::{Kind, Level, Ranked, Studied, Value};
use philos_testkit::{Play, start};

const MONEY: &str = "length=0";

fn choice<G: Studied>(level: Level, game: &G) -> String {
    let seat = game.turn().player().unwrap();
    let event = Kind::from(level).build::<G>(1).choose(&game.view(seat.into()), seat);
    event.unwrap().unwrap().to_string()
}

fn ranking<G: Studied>(level: Level, game: &G) -> Vec<Ranked<G::Move>> {
    let seat = game.turn().player().unwrap();
    Kind::from(level).build::<G>(1).rank(&game.view(seat.into()), seat).unwrap()
}

/// Plays a game to its end with the `levels` going round the seats, and shows `watch` each state
/// in which a player is to move. The table checks every move.
fn play<G: Studied>(mut table: Table<G>, levels: &[Level], mut watch: impl FnMut(&G)) -> G {
    let mut bots: Vec<_> = levels.iter().map(|&level| Kind::from(level).build::<G>(1)).collect();
    for _ in 0..20_000 {
        let Some(seat) = table.turn().player() else { return table.game().clone() };
        watch(table.game());
        let event = bots[seat.index() % levels.len()].choose(&table.view(seat), seat);
        table.submit(seat, event.unwrap().unwrap()).unwrap();
    }
    panic!("the game does not end");
}

fn table<G: Game>(rules: &str, seed: u64) -> Table<G> {
    Table::new(rules.parse().unwrap(), seed).unwrap()
}

/// How many of `pairs` of games, with the seats swapped, the first level wins against the second.
fn wins<G: Studied>(rules: &str, [first, second]: [Level; 2], pairs: u64) -> usize {
    let is_won = |seed, levels: [Level; 2], seat| {
        play::<G>(table(rules, seed), &levels, |_| ()).places().unwrap()[Player(seat)] == 1
    };
    let pair = |seed| [is_won(seed, [first, second], 0), is_won(seed, [second, first], 1)];
    (0..pairs).flat_map(pair).filter(|&won| won).count()
}

/// In every so many states of a game, `strong` must choose alike in slices, and rank every move.
fn check_slices_and_ranks<G: Studied>(rules: &str, every: usize) {
    let (mut states, mut pauses) = (0_usize, 0);
    play::<G>(table(rules, 1), &[Level::Casual], |game| {
        states += 1;
        if !states.is_multiple_of(every) {
            return;
        }
        let seat = game.turn().player().unwrap();
        let (mut bot, view) = (Kind::from(Level::Strong).build::<G>(1), game.view(seat.into()));
        let sliced = loop {
            match bot.think(&view, seat, 1).unwrap() {
                Poll::Ready(event) => break event.unwrap(),
                Poll::Pending => pauses += 1,
            }
        };
        assert_eq!(sliced.to_string(), choice(Level::Strong, game));
        let ranked = ranking(Level::Strong, game);
        assert!(ranked.is_sorted_by(|a, b| a.value.number() >= b.value.number()));
        assert_eq!(ranked.len(), game.moves().len());
        assert!(game.moves().iter().all(|mv| ranked.iter().any(|it| it.mv == *mv)));
    });
    assert!(pauses > 10, "{pauses}");
}

#[test]
fn slices_change_no_choice_and_a_ranking_has_every_move() {
    check_slices_and_ranks::<Backgammon>(MONEY, 19);
    check_slices_and_ranks::<Ludo>("players=3 dice=split", 11);
    check_slices_and_ranks::<Mikado>("rounds=1", 13);
}

#[test]
fn games_end_under_all_options() {
    let levels = [Level::Strong, Level::Beginner, Level::Casual];
    for rules in [
        "players=2 dice=sum",
        "players=3 board=52 stars=on finish=all own-square=block overshoot=stay tries=3",
        "teams=on dice=split own-square=share bonus=on must-enter=on",
        "own-square=behind safe-start=on six-again=on three-sixes=forfeit overshoot=enter",
    ] {
        play::<Ludo>(table(rules, 1), &levels, |_| ());
    }
    play::<Ludo>(table("players=2 dice=sum", 2), &[Level::Strong], |_| ());
    play::<Mikado>(table("players=3 tool=any skill=0,50,100 target=60", 1), &levels, |_| ());
    for rules in [
        "length=0 rounds=3 jacoby=on beavers=on raccoons=on auto-doubles=2 cube-limit=8",
        "length=5 crawford=off dead-cube=allowed start=nackgammon",
        "length=2 cube=off",
    ] {
        play::<Backgammon>(table(rules, 1), &levels[1..], |_| ());
    }
}

#[test]
fn games_go_on_after_a_player_drops_out() {
    fn without_player_1<G: Studied>(rules: &str) {
        let mut table = table::<G>(rules, 1);
        table.submit(Player(1), table.game().parse("resign 1").unwrap()).unwrap();
        assert_eq!(play(table, &[Level::Strong], |_| ()).places().unwrap()[Player(1)], 3);
    }
    without_player_1::<Ludo>("players=3 leaving=drop-out");
    without_player_1::<Mikado>("players=3 leaving=drop-out rounds=1");
}

#[test]
fn the_higher_level_wins_more_often() {
    let (casual, strong) = ([Level::Casual, Level::Beginner], [Level::Strong, Level::Beginner]);
    for (won, least) in [
        (wins::<Backgammon>("length=1", casual, 40), 50),
        (wins::<Ludo>("players=2", strong, 60), 70),
        (wins::<Mikado>("rounds=1", strong, 15), 19),
    ] {
        assert!(won >= least, "{won}, and not {least}");
    }
}

fn backgammon(rules: &str, position: &str) -> Backgammon {
    Backgammon::from_position(rules.parse().unwrap(), position).unwrap()
}

/// The player on roll has the capitals. `rest` is an XGID from the cube's owner on.
fn xgid(rules: &str, board: &str, rest: &str) -> Backgammon {
    backgammon(rules, &format!("XGID={board}:{rest}:10"))
}

const START: &str = "-b----E-C---eE---c-e----B-";
/// The last roll: checkers on the 2 and the 5 point, which 19 rolls of 36 bear off.
const LAST_ROLL: &str = "--A--A------------------a-";

#[test]
fn the_opening_rolls_that_make_a_point_are_played_by_the_book() {
    for (dice, play) in [("31", "8/5 6/5"), ("42", "8/4 6/4"), ("61", "13/7 8/7")] {
        assert_eq!(
            choice(Level::Strong, &xgid(MONEY, START, &format!("0:0:1:{dice}:0:0:0:0"))),
            play
        );
    }
}

#[test]
fn no_level_redoubles_a_game_that_it_mostly_loses() {
    let game = backgammon(MONEY, "2nqAAwp/BwAADA:AgEAAAAAAAAE");
    for &level in Level::ALL {
        assert_eq!(choice(level, &game), "roll", "{level}");
    }
}

#[test]
fn the_last_roll_is_doubled_by_the_least_favourite_and_valued_exactly() {
    let ranked = ranking(Level::Strong, &xgid(MONEY, LAST_ROLL, "0:0:1:00:0:0:0:0"));
    let text: Vec<_> = ranked.iter().map(|it| format!("{} {}", it.mv, it.value)).collect();
    assert_eq!(text, ["double +0.111", "roll +0.056"]);
}

#[test]
fn a_wrong_double_is_beavered_and_a_wrong_beaver_raccooned() {
    let rules = "length=0 beavers=on raccoons=on";
    let doubled = |board| xgid(rules, board, "0:0:1:D:0:0:2:0");
    assert_eq!(choice(Level::Strong, &doubled("------B-----------------a-")), "beaver");
    assert_eq!(choice(Level::Strong, &doubled(LAST_ROLL)), "take");
    assert_eq!(choice(Level::Strong, &doubled(LAST_ROLL).then("beaver")), "raccoon");
    assert_eq!(choice(Level::Strong, &doubled("-B----------------------a-")), "drop");
}

#[test]
fn a_sure_gammon_is_played_for_unless_the_jacoby_rule_forbids_it() {
    let board = "-D--------o---------------";
    assert_eq!(choice(Level::Strong, &xgid(MONEY, board, "0:0:1:00:0:0:0:0")), "roll");
    let best = |jacoby| {
        ranking(Level::Strong, &xgid(MONEY, board, &format!("0:0:1:00:0:0:{jacoby}:0")))[0]
            .value
            .to_string()
    };
    assert_eq!([best(0), best(1)], ["+2.000", "+1.000"]);
}

#[test]
fn the_trailer_doubles_at_once_after_the_crawford_game() {
    for level in [Level::Casual, Level::Strong] {
        assert_eq!(choice(level, &xgid("", START, "0:0:1:00:3:6:0:7")), "double");
        assert_eq!(choice(level, &xgid("", START, "0:0:1:00:0:0:0:7")), "roll");
    }
}

#[test]
fn the_take_point_follows_the_score() {
    // The doubler wins 27 times in 36. A drop at two away leaves nearly a third of the match.
    let doubled = |scores| xgid("", "------A-----------------a-", &format!("0:0:1:D:{scores}:0:7"));
    assert_eq!(choice(Level::Strong, &doubled("5:5")), "drop");
    assert_eq!(choice(Level::Strong, &doubled("4:6")), "take");
}

#[test]
fn a_concession_is_accepted_if_it_is_all_that_can_be_won() {
    let gammon = xgid(MONEY, "-D--------o---------------", "0:0:1:21:0:0:0:0");
    let offer = |game: &Backgammon, points| game.then(&format!("concede 0 {points}"));
    for &level in Level::ALL {
        assert_eq!(choice(level, &offer(&gammon, 2)), "accept", "{level}");
        assert_eq!(choice(level, &offer(&start(""), 1)), "accept", "{level}");
    }
    assert_eq!(choice(Level::Casual, &offer(&gammon, 1)), "reject");
}

#[test]
fn lopsided_scores_in_the_longest_match_have_finite_values() {
    for scores in ["0:97", "97:0", "0:0"] {
        let ranked = ranking(Level::Casual, &xgid("", START, &format!("0:0:1:00:{scores}:0:99")));
        assert!(ranked.iter().all(|it| it.value.number().abs() < 20.0), "{scores}: {ranked:?}");
    }
}

/// A game of two in which player 0 has rolled this `die`, with these tokens out and the rest home.
fn ludo(rules: &str, out: [&[u8]; 2], die: &str) -> Ludo {
    let game = start::<Ludo>(&format!("players=2 {rules}")).then("die 6").then("die 1");
    let mut view = game.view(Viewer::All);
    for (tokens, out) in view.tokens.iter_mut().zip(out) {
        *tokens =
            Tokens { yard: 0, out: out.iter().copied().collect(), house: 4 - out.len() as u8 };
    }
    Ludo::imagine(&view, &mut philos::Rng::new(1)).unwrap().then(die)
}

#[test]
fn only_a_beginner_leaves_a_token_in_front_of_an_enemy() {
    // Player 1's token is on square 35 of the ring, three behind the token at 38.
    let game = ludo("overshoot=stay", [&[38, 41], &[15]], "die 2");
    assert_eq!(choice(Level::Beginner, &game), "41+2");
    assert_eq!(choice(Level::Casual, &game), "38+2");
    assert_eq!(choice(Level::Strong, &game), "38+2");
}

#[test]
fn a_token_one_step_from_the_house_bounces_when_two_dice_are_added() {
    let game = ludo("dice=sum", [&[43], &[43]], "dice 6 5");
    for &level in Level::ALL {
        assert_eq!(choice(level, &game), "43+11", "{level}");
    }
}

#[test]
fn the_winning_move_in_ludo_has_all_the_chances() {
    let ranked = ranking(Level::Strong, &ludo("", [&[41], &[10]], "die 3"));
    assert_eq!(ranked[0].value, Value::Chances(1.0));
}

#[test]
fn a_stick_is_tried_in_the_way_with_the_best_odds() {
    let mut attempts = 0;
    play::<Mikado>(table("rounds=1 tool=any", 1), &[Level::Casual], |game| {
        if let Event::Move(philos::mikado::Move::Attempt(tried)) =
            game.parse(&choice(Level::Strong, game)).unwrap()
        {
            let on_it = game.odds().into_iter().filter(|odds| odds.attempt.stick == tried.stick);
            assert_eq!(
                on_it.map(|odds| odds.steady).max(),
                Some(game.effect(tried.into()).unwrap().steady)
            );
            attempts += 1;
        }
    });
    assert!(attempts >= 40, "{attempts}");
}
