//! Dealing that gives each seat much the same cards, however a game is played.

use philos_core::{Game, Rng, Seed, explore::outcomes};
use philos_dominoes::Dominoes;
use philos_maumau::MauMau;
use philos_rummy::{Gin, Rummy};

/// The table's place, which follows those of the seats.
const TABLE: usize = 6;

/// A game whose chance deals cards or tiles.
pub(crate) trait Pack: Game {
    /// The place that `chance` deals to, and the index of the card, which is below 64.
    fn dealt(chance: Self::Chance) -> (usize, usize);
}

impl Pack for Dominoes {
    fn dealt(chance: Self::Chance) -> (usize, usize) {
        match chance {
            philos_dominoes::Chance::Deal(to, tile) => (to.index(), tile.index()),
            philos_dominoes::Chance::Lot(_, tile) => (TABLE, tile.index()),
            _ => unreachable!("chance only deals"),
        }
    }
}

macro_rules! card_games {
    ($($game:ty),+) => {$(
        impl Pack for $game {
            fn dealt(chance: Self::Chance) -> (usize, usize) {
                match chance {
                    Self::Chance::To(to, card) => (to.index(), card.index()),
                    Self::Chance::Up(card) => (TABLE, card.index()),
                    _ => unreachable!("chance only deals"),
                }
            }
        }
    )+};
}
card_games!(MauMau, Rummy, Gin);

/// In each round, every place has its own random stream of the cards of two packs. It gets the next
/// of them that is in the stock, so all cards of the stock are equally likely.
pub(crate) struct Dealer {
    seed: Seed,
    round: Option<u32>,
    streams: Vec<Rng>,
}

impl Dealer {
    pub(crate) fn new(seed: Seed) -> Self {
        Self { seed, round: None, streams: Vec::new() }
    }

    /// The next card of a `game` in which chance is to act.
    pub(crate) fn deal<G: Pack>(&mut self, game: &G) -> G::Chance {
        if self.round.replace(game.round()) != self.round {
            let seed = self.seed.child(game.round().into());
            self.streams = (0..=TABLE as u64).map(|place| Rng::new(seed.child(place))).collect();
        }
        let (mut stock, mut place) = ([None; 128], TABLE);
        for (chance, copies) in outcomes(game) {
            let card;
            (place, card) = G::dealt(chance);
            stock[2 * card..][..copies as usize].fill(Some(chance));
        }
        loop {
            if let Some(chance) = stock[self.streams[place].below(128) as usize] {
                return chance;
            }
        }
    }
}
