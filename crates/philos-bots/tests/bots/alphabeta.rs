//! The levels in the games without luck.

use std::task::Poll;

use philos::{
    Event, EventOf, Game, Player, Rng, Viewer, carbomorphozis::Carbomorphozis, checkers::Checkers,
    chess::Chess, draughts::Draughts, explore::random_event, morris::Morris, table::Actor,
};
use philos_bots::{
    Bot, Kind, Level, Ranked, Studied, Value,
    engine::{ChessSearch, Limits, Progress},
};
use philos_testkit::{Play, start};

use crate::at;

fn bot<G: Studied>(level: Level, seed: u64) -> Box<dyn Bot<G> + Send + Sync> {
    Kind::Level(level).build(seed)
}

/// What a new bot does for `seat`, as text; `-` for nothing.
fn says<G: Studied>(level: Level, game: &G, seat: u8) -> String {
    let choice = bot::<G>(level, 1).choose(&game.view(Viewer::All), Player(seat)).unwrap();
    choice.inspect(|&event| game.check(event).unwrap()).map_or("-".into(), |e| e.to_string())
}

fn ranking<G: Studied>(level: Level, game: &G) -> Vec<Ranked<G::Move>> {
    bot::<G>(level, 1).rank(&game.view(Viewer::All), game.turn().player().unwrap()).unwrap()
}

/// The game at its end, with these levels in the two seats, which `are_told` what happens or not.
fn play_out<G: Studied>(mut game: G, levels: [Level; 2], seed: u64, are_told: bool) -> G {
    let mut bots = [0, 1].map(|seat| bot::<G>(levels[seat], 2 * seed + seat as u64));
    for seat in Player::all(2).filter(|_| are_told) {
        bots[seat.index()].begin(&game.view(seat.into()), seat);
    }
    for _ in 0..5000 {
        let mut ask = |seat: Player| bots[seat.index()].choose(&game.view(seat.into()), seat);
        let event: Option<EventOf<G>> = match game.turn().player() {
            Some(mover) => ask(mover.left(2)).unwrap().or_else(|| ask(mover).unwrap()),
            None => random_event(&game, &mut Rng::new(seed)),
        };
        let Some(event) = event else {
            assert!(game.ending().is_some(), "no move in {game:?}");
            return game;
        };
        for bot in bots.iter_mut().filter(|_| are_told) {
            bot.observe(Actor::of(&game, event), &game.see(event, Viewer::All));
        }
        game = game.apply(event).unwrap();
    }
    panic!("it does not end: {game:?}");
}

fn is_won_by<G: Game>(game: &G, seat: Player) -> bool {
    game.places().is_some_and(|places| places[seat] < places[seat.left(2)])
}

/// Whether the mover mates in up to so many `moves`, by trying everything.
fn mates(position: &philos::chess::Position, moves: u32) -> bool {
    position.moves().iter().any(|&mv| is_mated(&position.after(mv), moves - 1))
}

fn is_mated(position: &philos::chess::Position, moves: u32) -> bool {
    match &position.moves()[..] {
        [] => position.is_check(),
        replies => moves > 0 && replies.iter().all(|&mv| mates(&position.after(mv), moves)),
    }
}

#[test]
fn every_level_mates_in_one() {
    let game: Chess = at("8/6R1/3p3k/3P4/P5Q1/5R1p/2P3P1/6K1 w - - 0 41");
    for &level in Level::ALL {
        assert!(game.then(&says(level, &game, 0)).board().is_checkmate(), "{level}");
    }
}

#[test]
fn strong_plays_the_shortest_mate_in_up_to_three_in_random_games() {
    let (mut rng, mut found) = (Rng::new(1), [0; 3]);
    while found.iter().any(|&count| count < 4) {
        let mut game = start::<Chess>("");
        for _ in 0..100 {
            let Some(event) = random_event(&game, &mut rng) else { break };
            game.advance(event);
        }
        let Some(moves) = (1..=3).find(|&moves| mates(game.board(), moves)) else { continue };
        let Some(seat) = game.turn().player() else { continue };
        let after = game.then(&says(Level::Strong, &game, seat.0));
        assert!(is_mated(after.board(), moves - 1), "{}", game.board());
        found[moves as usize - 1] += 1;
    }
}

#[test]
fn strong_finds_mates_that_need_a_sacrifice_zugzwang_or_a_lesser_promotion() {
    for (fen, moves) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 2),
        ("8/5P1k/5K2/8/8/8/8/8 w - - 0 1", 2),
        ("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1", 3),
    ] {
        let game: Chess = at(fen);
        let after = game.then(&says(Level::Strong, &game, 0));
        assert!(is_mated(after.board(), moves - 1), "{fen}");
        assert_eq!(ranking(Level::Strong, &game)[0].value, Value::Mate(moves as i32));
    }
}

#[test]
fn strong_mates_a_bare_king_with_a_queen_a_rook_or_two_bishops() {
    for men in ["3QK3", "R3K3", "2B1KB2"] {
        let game: Chess = at(&format!("8/8/8/4k3/8/8/8/{men} w - - 0 1"));
        let end = play_out(game, [Level::Strong, Level::Casual], 1, true);
        assert!(end.board().is_checkmate(), "{}", end.board());
    }
}

#[test]
fn strong_wins_two_kings_against_one_and_three_against_two() {
    for position in ["B:WK32:BK1,K2", "B:WK5,K32:BK14,K15,K18"] {
        let end = play_out(at::<Checkers>(position), [Level::Strong; 2], 1, true);
        assert!(is_won_by(&end, Player(0)), "{end:?}");
    }
}

#[test]
fn strong_beats_casual_at_morris_under_every_option() {
    for (seed, rules) in (0..).zip(["", "seesaw=off", "flying=off", "seesaw=off flying=off"]) {
        let (mut levels, seat) = ([Level::Casual; 2], Player(seed as u8 % 2));
        levels[seat.index()] = Level::Strong;
        assert!(is_won_by(&play_out(start::<Morris>(rules), levels, seed, true), seat), "{rules}");
    }
}

#[test]
fn casual_beats_beginner_under_every_option() {
    fn wins<G: Studied>(options: &[&str]) {
        let won = |&(seed, rules): &(u64, &&str)| {
            let (mut levels, seat) = ([Level::Beginner; 2], Player(seed as u8 % 2));
            levels[seat.index()] = Level::Casual;
            is_won_by(&play_out(start::<G>(rules), levels, seed, seed % 3 > 0), seat)
        };
        let wins = (0..8).zip(options.iter().cycle()).filter(won).count();
        assert!(wins >= 6, "{}: {wins} of 8", G::NAME);
    }
    wins::<Chess>(&["", "chess960=300", "chess960=7 auto-draws=off"]);
    wins::<Checkers>(&["", "forced-capture=off", "auto-draws=off"]);
    wins::<Draughts>(&["", "variant=russian", "variant=brazilian auto-draws=off"]);
    wins::<Morris>(&["", "seesaw=off flying=off", "quiet-limit=0 endgame-limit=0"]);
    wins::<Carbomorphozis>(&["", "setup=free turns=random", "setup=tactical quiet-limit=0"]);
}

#[test]
fn a_game_that_no_rule_ends_is_drawn_by_agreement_or_a_claim() {
    fn ends<G: Studied>(rules: &str, position: &str) {
        for are_told in [false, true] {
            let game = G::from_position(rules.parse().unwrap(), position).unwrap();
            let end = play_out(game, [Level::Casual; 2], 1, are_told);
            assert!(Player::all(2).all(|seat| !is_won_by(&end, seat)), "{end:?}");
        }
    }
    ends::<Chess>("auto-draws=off", "4k3/8/8/8/8/8/8/4KB2 w - - 0 1");
    ends::<Checkers>("auto-draws=off", "B:WK32:BK1");
    ends::<Draughts>("auto-draws=off", "W:WK1,K2:BK46");
}

#[test]
fn a_draw_is_accepted_or_claimed_only_by_the_side_that_stands_worse() {
    let game = |rest| at::<Chess>(&format!("4k3/pppp4/8/8/8/8/PPPP4/3QK3 {rest}"));
    for level in [Level::Beginner, Level::Casual] {
        assert_eq!(says(level, &game("w - - 0 1").then("offer 0"), 1), "accept 1");
        assert_eq!(says(level, &game("b - - 0 1").then("offer 0"), 1), "accept 1");
        assert_eq!(says(level, &game("b - - 0 1").then("offer 1"), 0), "-");
        assert_eq!(says(level, &start::<Chess>("").then("offer 0"), 1), "-");
        assert_eq!(says(level, &game("b - - 100 80"), 1), "claim 1");
        assert!(!says(level, &game("w - - 100 80"), 0).starts_with("claim"));
    }
}

#[test]
fn an_offer_that_is_declined_is_not_repeated() {
    let game: Chess = at("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 60 80");
    let (mut bot, view) = (bot::<Chess>(Level::Casual, 1), game.view(Viewer::All));
    bot.begin(&view, Player(0));
    assert_eq!(bot.choose(&view, Player(0)).unwrap().unwrap().to_string(), "offer 0");
    for (seat, said) in [(0, "offer 0"), (1, "decline 1")] {
        bot.observe(Actor::Player(Player(seat)), &said.parse().unwrap());
    }
    assert!(matches!(bot.choose(&view, Player(0)), Ok(Some(Event::Move(_)))));
}

#[test]
fn the_view_tells_it_of_repetitions() {
    fn value<G: Studied>(position: &str, round: [&str; 4]) {
        let again =
            |plies| round.iter().cycle().take(plies).fold(at::<G>(position), |g, mv| g.then(mv));
        let best = |plies| ranking(Level::Casual, &again(plies))[0];
        assert!(best(3).value.number() < -0.2, "{:?}", best(3));
        assert_eq!((best(7).mv.to_string().as_str(), best(7).value.number()), (round[3], 0.0));
    }
    value::<Chess>("q5k1/8/8/8/8/8/7P/6K1 b - - 0 1", ["g8h8", "g1f2", "h8g8", "f2g1"]);
    value::<Checkers>("B:WK32:BK1,K2", ["1-5", "32-28", "5-1", "28-32"]);
    value::<Draughts>("W:WK1,36,47,48,49:BK15", ["1-6", "15-4", "6-1", "4-15"]);
}

#[test]
fn a_draw_by_the_counter_is_seen_coming() {
    let value = |clock| {
        let game: Chess = at(&format!("8/8/8/4k3/8/8/8/R3K3 w - - {clock} 80"));
        ranking(Level::Casual, &game)[0].value.number()
    };
    assert!(value(0) > 4.0);
    assert_eq!(value(98), 0.0);
}

#[test]
fn slices_are_short_and_give_the_choice_of_one_go() {
    fn opening<G: Studied>(level: Level, seed: u64, plies: u32) -> G {
        let (mut game, mut slices) = (start::<G>(""), 0);
        for _ in 0..plies {
            let (view, seat) = (game.view(Viewer::All), game.turn().player().unwrap());
            let mut sliced = bot::<G>(level, seed);
            let choice = loop {
                slices += 1;
                if let Poll::Ready(choice) = sliced.think(&view, seat, 1).unwrap() {
                    break choice;
                }
            };
            assert_eq!(bot::<G>(level, seed).choose(&view, seat), Ok(choice));
            game = game.apply(choice.unwrap()).unwrap();
        }
        assert!(slices > 2 * plies, "{}: {slices}", G::NAME);
        game
    }
    fn differ<G: Studied>() {
        let games: Vec<_> = (0..4).map(|seed| opening::<G>(Level::Casual, seed, 6)).collect();
        assert!(games.iter().any(|game| *game != games[0]), "{}: the seed should matter", G::NAME);
    }
    differ::<Chess>();
    differ::<Checkers>();
    differ::<Draughts>();
    differ::<Morris>();
    differ::<Carbomorphozis>();
    opening::<Chess>(Level::Strong, 0, 1);
}

#[test]
fn a_forced_move_takes_no_work() {
    let view = at::<Chess>("7k/8/6K1/8/8/8/8/R7 b - - 0 1").view(Viewer::All);
    let choice = bot::<Chess>(Level::Expert, 1).think(&view, Player(1), 0);
    assert_eq!(choice, Ok(Poll::Ready("h8g8".parse().ok())));
}

#[test]
fn a_ranking_values_every_move_in_pawns_or_as_a_mate() {
    let game: Chess = at("r5k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1");
    let ranked = ranking(Level::Strong, &game);
    let value = |mv: &str| ranked.iter().find(|entry| entry.mv.to_string() == mv).unwrap().value;
    assert_eq!(ranked.len(), game.moves().len());
    assert!(ranked.is_sorted_by(|a, b| a.value.number() >= b.value.number()));
    assert_eq!(value("d1d5"), Value::Mate(-2));
    assert_eq!(value("d1a1"), Value::Mate(-1));
    assert!(matches!(ranked[0].value, Value::Material(-6.0..-2.0)), "{:?}", ranked[0]);
}

#[test]
fn chess_is_judged_alike_for_both_colours() {
    let (mut game, mut rng) = (start::<Chess>(""), Rng::new(3));
    let mut limits = Limits::default();
    limits.nodes = Some(0);
    let at_a_glance = |position| {
        ChessSearch::new(&Chess::starting_at(Default::default(), position).unwrap(), &limits)
            .value()
    };
    while let Some(event) = random_event(&game, &mut rng) {
        assert_eq!(at_a_glance(*game.board()), at_a_glance(game.board().mirrored()), "{game:?}");
        game.advance(event);
    }
}

#[test]
fn the_engine_reports_each_depth_with_a_legal_line_and_keeps_to_its_limits() {
    let (game, mut limits) = (start::<Chess>(""), Limits::default());
    limits.depth = Some(6);
    let (mut search, mut depths) = (ChessSearch::new(&game, &limits), Vec::new());
    loop {
        match search.step(10) {
            Progress::Deepened => depths.push(search.depth()),
            Progress::Done => break,
            _ => {}
        }
        search.principal_variation().iter().fold(game.clone(), |game, &mv| game.play(mv).unwrap());
    }
    assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
    assert!(search.principal_variation().len() >= 4);

    (limits.depth, limits.nodes) = (None, Some(5000));
    let mut search = ChessSearch::new(&game, &limits);
    while search.step(u32::MAX) != Progress::Done {}
    assert_eq!(search.nodes(), 5000);
}
