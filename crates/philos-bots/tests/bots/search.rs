use std::{cell::Cell, task::Poll};

use philos::{Game, Player, Table, Viewer, chess::Chess, maumau::MauMau};
use philos_bots::{Bot, Evaluation, Kind, Playouts, Prospects, Random, Search, Value};
use philos_testkit::{Play, start};

use crate::{at, expert, says};

fn dealt() -> MauMau {
    let table = |seed: u64| Table::<MauMau>::new(Default::default(), seed).unwrap();
    (0..).map(|seed| table(seed).game().clone()).find(|game| game.moves().len() > 3).unwrap()
}

#[test]
fn mates_in_one_and_two_are_found() {
    let back_rank: Chess = at("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    assert_eq!(expert(&back_rank, 0), "a1a8");
    assert_eq!(
        says(&mut Search::with_evaluation(1, Playouts).iterations(200), &back_rank, 0),
        "a1a8"
    );
    let ladder = expert(&at::<Chess>("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"), 0);
    assert!(["a2a7", "b1b7"].contains(&ladder.as_str()), "{ladder}");
}

#[test]
fn a_mate_in_one_is_not_passed_over_for_a_great_lead() {
    let game: Chess = at("8/6R1/3p3k/3P4/P5Q1/5R1p/2P3P1/6K1 w - - 0 41");
    for budget in [1, 1000] {
        let with_advice = says(&mut Search::new(1).iterations(budget), &game, 0);
        let without = says(&mut Search::with_evaluation(1, Playouts).iterations(budget), &game, 0);
        assert!([with_advice, without].iter().all(|mv| game.then(mv).board().is_checkmate()));
    }
}

#[test]
fn wins_in_two_and_three_are_found_whatever_the_evaluation_thinks() {
    let indifferent = |_: &Chess, _: Player| 1.0;
    for (fen, budget, key) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 1, "a1a6"),
        ("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1", 5000, "f6a6"),
    ] {
        let mut bot = Search::with_evaluation(1, indifferent).iterations(budget);
        assert_eq!(says(&mut bot, &at(fen), 0), key);
    }
}

#[test]
fn every_move_is_ranked_by_its_chances() {
    let game: Chess = at("6k1/5ppp/8/8/8/7r/8/R3K3 w - - 0 1");
    let (mut bot, view) = (Search::<Chess>::new(1).iterations(5), game.view(Viewer::All));
    let ranked = bot.rank(&view, Player(0)).unwrap();
    assert_eq!(ranked.len(), game.moves().len());
    assert_eq!((ranked[0].mv.to_string(), ranked[0].value), ("a1a8".into(), Value::Chances(1.0)));
    assert!(ranked[1..].iter().all(|entry| matches!(entry.value, Value::Chances(0.0..0.5))));
    assert_eq!(bot.rank(&view, Player(1)), Ok(Vec::new()));

    let ranked =
        Search::<MauMau>::new(1).iterations(50).rank(&dealt().view(Player(0).into()), Player(0));
    let values: Vec<_> = ranked.unwrap().iter().map(|entry| entry.value.number()).collect();
    assert_eq!(values.len(), dealt().moves().len());
    assert!(values.is_sorted_by(|a, b| a >= b) && values[values.len() - 1] > 0.0, "{values:?}");
}

#[test]
fn a_draw_beats_a_loss() {
    // Only the rook's check draws: if it is taken, Black is stalemated.
    let game: Chess = at("7k/5Q2/8/8/8/6K1/r7/8 b - - 0 1");
    assert!(["a2a3", "a2g2"].contains(&expert(&game, 1).as_str()));
    // Taking the queen leaves no material; anything else loses.
    let game: Chess = at("8/8/8/8/8/5k2/6Q1/K7 b - - 0 1");
    assert_eq!(says(&mut Search::with_evaluation(1, Playouts).iterations(300), &game, 1), "f3g2");
}

#[test]
fn slices_give_the_choice_of_one_go() {
    let (view, seat) = (dealt().view(Player(0).into()), Player(0));
    let choices = |slice| {
        (0..8)
            .map(|seed| {
                let mut bot = Search::<MauMau>::new(seed).iterations(20);
                if slice == 0 {
                    return bot.choose(&view, seat).unwrap();
                }
                bot.start(&view, seat).unwrap();
                assert!(bot.step(slice).is_pending());
                while bot.step(slice).is_pending() {}
                let Poll::Ready(choice) = bot.step(0) else { panic!("it was ready") };
                choice
            })
            .collect::<Vec<_>>()
    };
    assert!(choices(0).iter().any(|&choice| choice != choices(0)[0]), "the seed should matter");
    assert_eq!([choices(1), choices(7)], [choices(0), choices(0)]);
}

#[test]
fn the_budget_is_the_number_of_evaluations() {
    let calls = Cell::new(0);
    let counting = |_: &Chess, player: Player| {
        calls.set(calls.get() + u32::from(player == Player(0)));
        0.5
    };
    let offered = start::<Chess>("").apply("offer 0".parse().unwrap()).unwrap();
    says(&mut Search::with_evaluation(1, counting).iterations(77), &offered, 0);
    assert_eq!(calls.get(), 77);
}

#[test]
fn a_lent_evaluation_decides() {
    let likes_h4 = |game: &Chess, player: Player| {
        f32::from(game.board().piece_at("h4".parse().unwrap()).is_some() == (player == Player(0)))
    };
    assert_eq!(says(&mut Search::with_evaluation(1, likes_h4), &start(""), 0), "h2h4");
}

#[test]
fn a_senseless_evaluation_still_gives_a_legal_move() {
    struct Senseless(f32);

    impl<G: Game> Evaluation<G> for Senseless {
        fn evaluate(&self, game: &G) -> Prospects {
            Prospects::from_fn(game.players(), |_| self.0)
        }

        fn weigh(&self, _: &G, _: &[G::Move], weights: &mut [f32]) {
            weights.fill(self.0);
        }
    }

    for value in [f32::NAN, f32::INFINITY, -1.0, 0.0] {
        for budget in [0, 1, 30] {
            let mut bot = Search::with_evaluation(1, Senseless(value)).iterations(budget);
            assert_ne!(says(&mut bot, &dealt(), 0), "-");
        }
    }
}

#[test]
fn a_wrong_view_or_seat_is_refused() {
    let mut view = dealt().view(Viewer::Player(Player(0)));
    for kind in [Kind::Random, Kind::default()] {
        let error = kind.build::<MauMau>(1).choose(&view, Player(4)).unwrap_err();
        assert_eq!(error.to_string(), "there is no player 4");
    }
    view.stock.hidden += 1;
    assert!(Random::<MauMau>::new(1).choose(&view, Player(0)).is_err());
    assert!(Search::<MauMau>::new(1).choose(&view, Player(0)).is_err());
}

#[test]
fn random_plays_every_move_and_only_in_its_turn() {
    let (game, mut bot) = (start::<Chess>(""), Random::new(1));
    let played: std::collections::BTreeSet<_> =
        (0..400).map(|_| says(&mut bot, &game, 0)).collect();
    assert_eq!((played.len(), says(&mut bot, &game, 1).as_str()), (20, "-"));
}

#[test]
fn a_wrong_name_says_what_is_expected() {
    let error = |name: &str| name.parse::<Kind>().unwrap_err();
    assert!(error("genius").expected().ends_with("`expert`, `random`, `search` or `search:N`"));
    for name in ["search:0", "search:1000001", "search:", "search:-1"] {
        assert_eq!(error(name).expected(), "1 to 1000000 iterations");
    }
}
