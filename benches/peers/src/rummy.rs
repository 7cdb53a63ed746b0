//! Draw-and-discard games: a shuffled deal, and then turns in which the player draws from the
//! stock or the pile at random and discards a random card. Both libraries check every action, and
//! make the same choices. Nobody melds, as the `rummy` crate does not list moves.

use std::hint::black_box;

use ::rummy::{
    cards::deck::DeckConfig,
    game::{
        action::{DiscardAction, DrawDeckAction, DrawDiscardPileAction, GameAction},
        r#trait::Game as _,
        variants::basic::{config::BasicConfig, game::BasicRummyGame},
    },
};
use philos_core::{Event, EventOf, Game, Rng, Turn};
use philos_rummy::{CardSet, Dealt, Move, Rules, Rummy};

use crate::race::{self, Settings, Work};

const TURNS_IN_ALL: usize = 2_000_000;

/// One turn.
#[derive(Clone, Copy)]
struct Choice {
    takes: bool,
    /// Which of the cards held before the draw is discarded.
    discard: u8,
}

/// The first turn of a game draws from the stock, as the `rummy` crate turns no card up.
fn choices(rules: Rules, turns: usize) -> Vec<Choice> {
    let mut rng = Rng::new(1);
    let choice = |turn| Choice {
        takes: turn % turns > 0 && rng.below(2) == 0,
        discard: rng.below(rules.hand_size() as u64) as u8,
    };
    (0..TURNS_IN_ALL).map(choice).collect()
}

/// A game, and what its players remember of it.
struct Seats {
    game: Rummy,
    hands: [CardSet; 6],
}

impl Seats {
    fn play(&mut self, event: EventOf<Rummy>) {
        self.game.check(event).expect("the event is legal");
        self.game.advance(event);
    }

    /// Plays chance until a player is to move.
    fn deal(&mut self, rng: &mut Rng) {
        while let Turn::Chance { outcomes } = self.game.turn() {
            let dealt = self.game.chance(rng.below(outcomes)).expect("the outcome exists");
            self.play(Event::Chance(dealt));
            if let Dealt::To(player, card) = dealt {
                self.hands[player.index()].insert(card);
            }
        }
    }
}

fn ours(rules: Rules, games: &[Choice], turns: usize) -> u64 {
    let (mut rng, mut played) = (Rng::new(2), 0);
    for choices in games.chunks(turns) {
        let game = Rummy::new(rules).expect("the options are valid");
        let (mut seats, mut top) = (Seats { game, hands: Default::default() }, CardSet::EMPTY);
        seats.deal(&mut rng);
        for &Choice { takes, discard } in choices {
            let player = seats.game.turn().player().expect("the round goes on").index();
            let card = seats.hands[player].nth(discard.into()).expect("the hand is full");
            if takes {
                seats.play(Event::Move(Move::Take));
                seats.hands[player] |= top;
            } else {
                seats.play(Event::Move(Move::Stock));
                seats.deal(&mut rng);
            }
            seats.play(Event::Move(Move::Discard(card)));
            top = card.into();
            seats.hands[player] -= top;
            played += 1;
        }
        black_box(&seats.game);
    }
    played
}

fn theirs(rules: Rules, games: &[Choice], turns: usize) -> u64 {
    let mut played = 0;
    for (seed, choices) in (1..).zip(games.chunks(turns)) {
        let config = BasicConfig {
            deal_amount: Some(rules.hand_size().into()),
            draw_deck_amount: None,
            draw_discard_pile_amount: None,
        };
        let deck = DeckConfig { shuffle_seed: Some(seed), ..DeckConfig::new() };
        let mut game = BasicRummyGame::new((0..rules.players.into()).collect(), config, deck)
            .expect("the options are valid");
        game.next_round().expect("the first round is dealt");
        for &Choice { takes, discard } in choices {
            let draw = if takes {
                GameAction::DrawDiscardPile(DrawDiscardPileAction { count: None })
            } else {
                GameAction::DrawDeck(DrawDeckAction {})
            };
            let discard = DiscardAction { card_index: discard.into(), declare_going_out: None };
            game.execute_action(draw).expect("the draw is legal");
            game.execute_action(GameAction::Discard(discard)).expect("the discard is legal");
            played += 1;
        }
        black_box(&game);
    }
    played
}

pub fn run(settings: &Settings) {
    let rows = [(2, 20), (4, 20), (2, 250)].map(|(players, turns)| {
        let rules: Rules = format!("players={players}").parse().expect("the options are valid");
        let games = choices(rules, turns);
        let same_games = games.clone();
        Work {
            name: format!("{players} players, {turns} turns a deal"),
            tolerance: 0.0,
            entrants: vec![
                ("Philos", Box::new(move || ours(rules, &games, turns))),
                ("rummy", Box::new(move || theirs(rules, &same_games, turns))),
            ],
        }
    });
    race::table("draw and discard, Mturns/s", settings, rows);
}
