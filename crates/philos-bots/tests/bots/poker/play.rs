//! Whole games.

use std::task::Poll;

use philos::{Game, Player, Turn, Viewer, poker::Poker, table::Actor};
use philos_bots::{Kind, Level, Value};

use super::{HOLDEM, Sitting};

#[test]
fn it_plays_and_ranks_under_all_options_with_or_without_the_history() {
    let kinds = [Level::Strong.into(), Kind::Random, Level::Beginner.into(), Level::Casual.into()];
    for (seed, options) in (0..).zip([
        "players=6 deck=36 jokers=2 wild=7 skip-straights=on",
        "players=3 deck=20 opening=fixed free-fold=off",
        "players=3 exchange=open betting=fixed-limit cap=0 muck=on",
        "players=2 exchange=none ante=0",
        "players=4 variant=stud betting=pot-limit muck=on stacks=3,50,9,200",
        "players=10 variant=holdem stacks=9 straddles=4 leaving=drop-out",
        "players=3 variant=holdem jokers=2 stacks=1000000000000 betting=multiples",
        "players=4 variant=short-deck ante=1 button-blind=2 rulings=pokerkit",
        "players=3 variant=omaha levels=1:1/2,40/80/10",
        "players=4 variant=omaha-hi-lo muck=on stacks=12",
        "players=8 variant=seven-stud stacks=6 muck=on",
        "players=2 variant=seven-stud-hi-lo betting=no-limit",
        "players=3 variant=razz reshuffle=always stacks=14",
        "players=3 variant=single-draw leaving=drop-out",
        "players=6 variant=triple-draw stacks=5",
        "players=2 variant=badugi muck=on stacks=10",
    ]) {
        let mut sitting = Sitting::new(&format!("{options} rounds=2"), &kinds, seed);
        let mut stranger = Kind::Level(Level::Casual).build::<Poker>(seed);
        for moves in 0.. {
            let Some(seat) = sitting.mover() else { break };
            if moves % 3 == 0 {
                let ranking = stranger.rank(&sitting.game.view(seat.into()), seat).unwrap();
                assert_eq!(ranking.len(), sitting.game.moves().len(), "{options}");
                let is_chips = |value| matches!(value, Value::Chips(chips) if chips.is_finite());
                assert!(ranking.iter().all(|ranked| is_chips(ranked.value)), "{options}");
                assert!(ranking.is_sorted_by_key(|ranked| -ranked.value.number()), "{options}");
            }
            let is_leaving = moves == 2 && options.contains("drop-out");
            let event = if is_leaving { "resign 1".parse().unwrap() } else { sitting.choice() };
            sitting.play(event);
        }
    }
}

#[test]
fn a_game_without_a_limit_of_rounds_ends() {
    for level in [Level::Beginner, Level::Casual] {
        let mut sitting = Sitting::new("players=2 stacks=12 rounds=0", &[level.into()], 5);
        sitting.play_out();
        assert_eq!(sitting.game.scores()[0].abs(), 12);
    }
}

#[test]
fn slices_do_not_change_the_choice() {
    for options in ["variant=holdem players=4 rounds=2", "variant=draw players=2 rounds=2"] {
        let mut sitting = Sitting::new(options, &[Level::Strong.into()], 2);
        let mut slices = 0;
        while let Some(seat) = sitting.mover() {
            let (bot, view) = (&mut sitting.bots[seat.index()], sitting.game.view(seat.into()));
            bot.reseed(9.into());
            let whole = bot.choose(&view, seat).unwrap();
            bot.reseed(9.into());
            let sliced = loop {
                slices += 1;
                if let Poll::Ready(choice) = bot.think(&view, seat, 1).unwrap() {
                    break choice;
                }
            };
            assert_eq!(sliced, whole);
            sitting.play(whole.unwrap());
        }
        assert!(slices > 200, "{slices}");
    }
}

#[test]
fn the_other_players_cards_change_nothing() {
    let ranking = |cards: &str| {
        Sitting::after(HOLDEM, &format!("{cards}, raise 6, call, Kd 9s 4c, check, bet 6")).ranking()
    };
    assert_eq!(ranking("9h Kc 8h Ks"), ranking("9h 2c 8h 7d"));
    assert_ne!(ranking("9h Kc 8h Ks"), ranking("9d Kc 8h Ks"));
}

#[test]
fn the_events_of_another_game_leave_it_playing_legally() {
    let games = ["holdem players=2", "razz players=8", "triple-draw players=3"];
    for (own, other) in games.into_iter().flat_map(|own| games.map(|other| (own, other))) {
        let mut sitting = Sitting::new(&format!("variant={own}"), &[Level::Strong.into()], 1);
        let mut noise = Sitting::new(&format!("variant={other} rounds=3"), &[Kind::Random], 2);
        while noise.game.turn() != Turn::Over {
            let event = noise.next();
            let seen = noise.game.see(event, Player(0).into());
            sitting
                .bots
                .iter_mut()
                .for_each(|bot| bot.observe(Actor::of(&noise.game, event), &seen));
            noise.play(event);
        }
        let event = sitting.choice();
        assert!(sitting.game.check(event).is_ok(), "{own} after {other}");
    }
}

#[test]
fn casual_beats_beginner_and_beginner_beats_random() {
    let pairs =
        [[Level::Casual.into(), Level::Beginner.into()], [Level::Beginner.into(), Kind::Random]];
    for kinds in pairs {
        let options = "variant=holdem players=2 betting=fixed-limit stacks=5000 rounds=250";
        let mut sitting = Sitting::new(options, &kinds, 1);
        sitting.play_out();
        let view = sitting.game.view(Viewer::Public);
        assert!(view.seats[0].stack > 5000, "{kinds:?}: {view}");
    }
}
