//! The levels of dominoes, Mau-Mau, rummy and gin.

use std::task::Poll;

use philos::{
    Event, EventOf, Game, Player, Rng, Viewer,
    dominoes::{self, Dominoes, TileSet},
    explore::random_event,
    maumau::MauMau,
    rummy::{Gin, Rummy},
    table::Actor,
};
use philos_bots::{Bot, Kind, Level, Studied, Value};
use philos_testkit::{Play, start};

type Boxed<G> = Box<dyn Bot<G> + Send + Sync>;

/// A game, and a bot in each seat that is told what the seat sees.
struct Followed<G: Game> {
    game: G,
    bots: Vec<Boxed<G>>,
}

impl<G: Studied> Followed<G> {
    /// The `levels` go round the seats.
    fn new(game: G, levels: &[Level], seed: u64) -> Self {
        let seated = |(seat, &level): (Player, &Level)| {
            let mut bot = Kind::from(level).build::<G>(8 * seed + u64::from(seat.0));
            bot.begin(&game.view(seat.into()), seat);
            bot
        };
        let bots = Player::all(game.players()).zip(levels.iter().cycle()).map(seated).collect();
        Self { game, bots }
    }

    fn apply(&mut self, event: EventOf<G>) {
        for (seat, bot) in Player::all(self.game.players()).zip(&mut self.bots) {
            bot.observe(Actor::of(&self.game, event), &self.game.see(event, seat.into()));
        }
        self.game = self.game.apply(event).unwrap();
    }

    fn ask(&mut self, seat: Player) -> Option<EventOf<G>> {
        self.bots[seat.index()].choose(&self.game.view(seat.into()), seat).unwrap()
    }

    /// Plays on to the end, and shows `watch` each event with the state before it.
    fn finish(mut self, seed: u64, mut watch: impl FnMut(&G, EventOf<G>)) -> G {
        let (players, mut rng) = (self.game.players(), Rng::new(seed));
        for _ in 0..20_000 {
            let event = match self.game.turn().player() {
                Some(mover) => mover.left(players).onwards(players).find_map(|seat| self.ask(seat)),
                None if self.game.ending().is_some() => return self.game,
                None => random_event(&self.game, &mut rng),
            };
            watch(&self.game, event.unwrap());
            self.apply(event.unwrap());
        }
        panic!("it does not end: {:?}", self.game);
    }
}

/// Has the weak levels play `game` out, while `strong` follows it in every seat. At every so many
/// choices, it must choose legally and alike in slices, and rank every move.
fn check_strong<G: Studied>(game: G, every: u64) {
    let mut strong = Followed::new(game.clone(), &[Level::Strong], 1);
    let (mut choices, mut pauses) = (0_u64, 0);
    Followed::new(game, &[Level::Casual, Level::Beginner], 1).finish(1, |game, event| {
        if let Some(seat) = game.turn().player().filter(|_| game.moves().len() > 1) {
            choices += 1;
            if choices % every == 3 {
                let (bot, view) = (&mut strong.bots[seat.index()], game.view(seat.into()));
                bot.reseed(choices.into());
                let whole = bot.choose(&view, seat).unwrap();
                game.check(whole.unwrap()).unwrap();
                bot.reseed(choices.into());
                let sliced = loop {
                    match bot.think(&view, seat, 1).unwrap() {
                        Poll::Ready(event) => break event,
                        Poll::Pending => pauses += 1,
                    }
                };
                assert_eq!(sliced, whole);
                let ranking = bot.rank(&view, seat).unwrap();
                assert_eq!(ranking.len(), game.moves().len());
                assert!(game.moves().iter().all(|mv| ranking.iter().any(|it| it.mv == *mv)));
                assert!(ranking.is_sorted_by(|a, b| a.value.number() >= b.value.number()));
                assert!(ranking.iter().all(|it| matches!(it.value, Value::Chances(0.0..=1.0))));
            }
        }
        strong.apply(event);
    });
    assert!(pauses > 0, "no search under {}", strong.game.rules());
}

#[test]
fn dominoes_is_played_under_all_options() {
    for rules in [
        "rounds=2",
        "scoring=fives spinner=on draw=until target=60",
        "players=4 teams=on set=9 hand=13 rounds=1",
        "players=3 scoring=penalty rounds=2",
        "scoring=penalty play-on=off hand=14 rounds=1",
    ] {
        check_strong(start::<Dominoes>(rules), 17);
    }
}

#[test]
fn maumau_is_played_under_all_options() {
    for rules in [
        "players=2 rounds=2",
        "players=6 decks=2 jack=wish call=second-last stack-sevens=on answer=either rounds=1",
        "players=3 hand=8 drawn-card=later jack-on-jack=off reverse=9 call=off rounds=2",
        "pack=52 jack=wish draw-two=none skip=none wild=8 scoring=cards rounds=1",
    ] {
        check_strong(start::<MauMau>(rules), 29);
    }
}

#[test]
fn rummy_and_gin_are_played_under_all_options() {
    for rules in [
        "rounds=2",
        "players=6 melds=many go-out=discard turn-limit=0 rounds=1",
        "players=3 scoring=penalty turn-limit=9 rounds=1",
    ] {
        check_strong(start::<Rummy>(rules), 47);
    }
    for rules in ["rounds=2", "knock=upcard turn-limit=6 rounds=1", "knock=0 rounds=1"] {
        check_strong(start::<Gin>(rules), 31);
    }
}

#[test]
fn the_search_goes_on_after_a_player_drops_out() {
    fn check<G: Studied>() {
        let mut table =
            Followed::new(start::<G>("players=3 leaving=drop-out rounds=1"), &[Level::Strong], 1);
        let mut rng = Rng::new(1);
        let mut advance = |table: &mut Followed<G>, moves| {
            for _ in 0..moves {
                table.apply(random_event(&table.game, &mut rng).unwrap());
                while table.game.turn().player().is_none() {
                    table.apply(random_event(&table.game, &mut rng).unwrap());
                }
            }
        };
        advance(&mut table, 3);
        let leaver = table.game.turn().player().unwrap();
        table.apply(table.game.parse(&format!("resign {}", leaver.0)).unwrap());
        advance(&mut table, 2);
        let seat = table.game.turn().player().unwrap();
        let ranking = table.bots[seat.index()].rank(&table.game.view(seat.into()), seat).unwrap();
        // One of the two opponents is beaten already.
        assert!(ranking[0].value.number() >= 0.5, "{}: {ranking:?}", G::NAME);
        let event = table.ask(seat).unwrap();
        table.game.check(event).unwrap();
    }
    check::<Dominoes>();
    check::<MauMau>();
    check::<Rummy>();
}

#[test]
fn the_history_of_another_game_does_no_harm() {
    fn check<G: Studied>(told: &str, asked: &str) {
        let mut misled = Followed::new(start::<G>(asked), &[Level::Strong], 1);
        Followed::new(start::<G>(told), &[Level::Beginner], 2).finish(2, |game, event| {
            misled.bots[0].observe(Actor::of(game, event), &game.see(event, Viewer::Public));
        });
        let mut rng = Rng::new(3);
        while misled.game.turn().player() != Some(Player(0)) || misled.game.moves().len() < 2 {
            misled.apply(random_event(&misled.game, &mut rng).unwrap());
        }
        let event = misled.ask(Player(0)).unwrap();
        misled.game.check(event).unwrap();
    }
    check::<Dominoes>("players=4 set=9 spinner=on rounds=2", "");
    check::<MauMau>("players=5 pack=52 decks=2 rounds=2", "players=2");
    check::<Rummy>("players=4 rounds=2", "");
    check::<Gin>("rounds=2", "");
}

#[test]
fn a_pass_shows_which_numbers_a_player_lacks() {
    let mut view = start::<Dominoes>("scoring=penalty play-on=off rounds=1").view(Viewer::All);
    (view.line, view.phase) = ("6-5".parse().unwrap(), dominoes::Phase::Play);
    let tiles = |text: &str| text.parse::<TileSet>().unwrap();
    (view.hands[0], view.hands[1]) = (tiles("6-6 5-4").into(), tiles("1-0").into());
    view.boneyard = (view.boneyard.known - tiles("6-5 6-6 5-4 1-0")).into();
    view.player = Player(1);
    let game = Dominoes::imagine(&view, &mut Rng::new(0)).unwrap();

    let mut told = Followed::new(game.clone(), &[Level::Strong], 1);
    told.apply(game.parse("pass").unwrap());
    let untold = Followed::new(game.then("pass"), &[Level::Strong], 1);
    let [told, untold] = [told, untold].map(|Followed { game, mut bots }| {
        bots[0].rank(&game.view(Player(0).into()), Player(0)).unwrap()[0]
    });
    // The double leaves the ends as they were, so player 1 must pass again. Player 0 then
    // goes out and wins, unless the last tile is 0-0, which is one of the 15 that are possible.
    assert_eq!(told.mv.to_string(), "left 6-6");
    assert!((told.value.number() - (1.0 - 0.5 / 15.0)).abs() < 0.02, "{told:?}");
    assert!(untold.value.number() < 0.8, "{untold:?}");
}

#[test]
fn a_player_who_can_go_out_and_win_does() {
    let mut endings = 0;
    for seed in 0..4 {
        Followed::new(start::<Rummy>("rounds=1"), &[Level::Casual], seed).finish(
            seed,
            |game, mv| {
                let Some(seat) = game.turn().player() else { return };
                if game.apply(mv).unwrap().ending().is_some() {
                    let end =
                        Followed::new(game.clone(), &[Level::Expert], 1).finish(1, |next, _| {
                            assert_eq!(next.turn().player(), Some(seat));
                        });
                    assert_eq!(end.places().unwrap()[seat], 1);
                    endings += 1;
                }
            },
        );
    }
    assert_eq!(endings, 4);
}

#[test]
fn a_beginner_forgets_the_call_and_is_caught() {
    let mut catches = [0, 0];
    for seed in 0..30 {
        let game = start::<MauMau>("players=2 call=second-last rounds=2");
        Followed::new(game, &[Level::Beginner, Level::Casual], seed).finish(seed, |game, event| {
            let uncalled = game.view(Viewer::Public).uncalled;
            if let Some(offender) = uncalled.filter(|_| game.turn().player().is_some()) {
                assert!(matches!(event, Event::Declaration(_)), "{event}");
                catches[offender.index()] += 1;
            }
        });
    }
    assert!(catches[0] >= 8 && catches[0] > catches[1], "{catches:?}");
}

#[test]
fn casual_beats_beginner() {
    fn check<G: Studied>(rules: &str) {
        let is_won = |&seed: &u64| {
            let (mut levels, seat) = ([Level::Beginner; 2], Player(seed as u8 % 2));
            levels[seat.index()] = Level::Casual;
            let end = Followed::new(start::<G>(rules), &levels, seed).finish(seed / 2, |_, _| ());
            end.places().unwrap()[seat.left(2)] == 2
        };
        let wins = (0..100).filter(is_won).count();
        assert!(wins >= 60, "{}: {wins} of 100", G::NAME);
    }
    check::<Dominoes>("");
    check::<MauMau>("players=2");
    check::<Rummy>("rounds=3");
    check::<Gin>("rounds=3");
}
