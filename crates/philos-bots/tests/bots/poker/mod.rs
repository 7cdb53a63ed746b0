//! Poker's four levels.

mod play;
mod positions;

use philos::{
    Event, EventOf, Game, Player, Rng, Turn,
    poker::{Card, Chance, Move, Poker},
    table::Actor,
};
use philos_bots::{Bot, Kind, Level, Ranked};

const HOLDEM: &str = "variant=holdem players=2 stacks=200 rounds=0";

/// A game, and bots that are told all that their seats see.
struct Sitting {
    game: Poker,
    bots: Vec<Box<dyn Bot<Poker> + Send + Sync>>,
    rng: Rng,
}

impl Sitting {
    /// The `kinds` take turns around the table.
    fn new(options: &str, kinds: &[Kind], seed: u64) -> Self {
        let game = Poker::new(options.parse().unwrap()).unwrap();
        let seated = Player::all(game.players()).zip(kinds.iter().cycle()).map(|(seat, kind)| {
            let mut bot = kind.build::<Poker>(seed + u64::from(seat.0));
            bot.begin(&game.view(seat.into()), seat);
            bot
        });
        Self { bots: seated.collect(), game, rng: Rng::new(seed) }
    }

    /// Strong bots, after the `script`.
    fn after(options: &str, script: &str) -> Self {
        let mut sitting = Self::new(options, &[Level::Strong.into()], 1);
        sitting.follow(script);
        sitting
    }

    /// Plays a list, with commas, of moves and of cards to deal.
    fn follow(&mut self, script: &str) {
        for part in script.split(", ") {
            if self.game.turn().player().is_some() {
                self.play(self.game.parse(part).unwrap());
                continue;
            }
            for card in part.split(' ').map(|card| card.parse::<Card>().unwrap()) {
                self.play(Event::Chance(match self.game.chance(0).unwrap() {
                    Chance::Down(to, _) => Chance::Down(to, card),
                    Chance::Up(to, _) => Chance::Up(to, card),
                    _ => Chance::Board(card),
                }));
            }
        }
    }

    fn play(&mut self, event: EventOf<Poker>) {
        self.game.check(event).unwrap();
        for (seat, bot) in Player::all(self.game.players()).zip(&mut self.bots) {
            bot.observe(Actor::of(&self.game, event), &self.game.see(event, seat.into()));
        }
        self.game.advance(event);
    }

    /// The next card, or the next choice.
    fn next(&mut self) -> EventOf<Poker> {
        let Turn::Chance { outcomes } = self.game.turn() else { return self.choice() };
        Event::Chance(self.game.chance(self.rng.below(outcomes)).unwrap())
    }

    /// Deals until somebody is to move, unless the game is over.
    fn mover(&mut self) -> Option<Player> {
        while let Turn::Chance { .. } = self.game.turn() {
            let event = self.next();
            self.play(event);
        }
        self.game.turn().player()
    }

    fn choice(&mut self) -> EventOf<Poker> {
        let seat = self.mover().unwrap();
        self.bots[seat.index()].choose(&self.game.view(seat.into()), seat).unwrap().unwrap()
    }

    fn ranking(&mut self) -> Vec<Ranked<Move>> {
        let seat = self.mover().unwrap();
        self.bots[seat.index()].rank(&self.game.view(seat.into()), seat).unwrap()
    }

    fn value(&mut self, mv: Move) -> f32 {
        self.ranking().iter().find(|ranked| ranked.mv == mv).unwrap().value.number()
    }

    fn play_out(&mut self) {
        while self.mover().is_some() {
            let event = self.choice();
            self.play(event);
        }
    }
}
