//! Working out the cards that are dealt as `??`, from later discards and shows.

use philos_core::{
    List, Player,
    cards::{Card, CardSet},
};

use super::action::{Action, Entry};
use crate::MOST_PLAYERS;

/// More than any hand deals: six players draw 20 cards each.
const MAX_CARDS: usize = 128;

/// What a player's `sm` actions say, from the weakest to the one that prevails.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Said {
    #[default]
    Nothing,
    /// Only `??` is shown.
    Withheld,
    Shown,
    Mucked,
}

/// The cards of a hand, by their number in the order of the actions.
#[derive(Default)]
pub(super) struct Dealt {
    pub(super) cards: List<Option<Card>, MAX_CARDS>,
    /// The numbers of the discarded ones, in the order of the actions.
    pub(super) discards: List<u8, MAX_CARDS>,
    pub(super) said: [Said; MOST_PLAYERS],
    /// The numbers of the cards that each player holds.
    hands: [List<u8, 7>; MOST_PLAYERS],
}

impl Dealt {
    /// Follows the cards through the `entries`, up to the index of the first that cannot be.
    pub(super) fn follow(&mut self, entries: &[Entry<'_>], hand_size: usize) -> Option<usize> {
        entries.iter().position(|entry| self.note(&entry.action, hand_size).is_none())
    }

    pub(super) fn known(&self) -> CardSet {
        self.cards.iter().flatten().copied().collect()
    }

    fn note(&mut self, action: &Action, hand_size: usize) -> Option<()> {
        match action {
            Action::Hole(to, cards) => {
                let hand = &mut self.hands[to.index()];
                (hand.len() + cards.len() <= hand_size).then_some(())?;
                for &card in cards {
                    hand.push(self.cards.len() as u8);
                    self.cards.try_push(card).ok()?;
                }
            }
            Action::Board(cards) => {
                cards.iter().try_for_each(|&card| self.cards.try_push(card).ok())?;
            }
            Action::Discard(by, cards) => {
                let known = cards.iter().filter(|card| card.is_some());
                for &card in known.chain(cards.iter().filter(|card| card.is_none())) {
                    let index = self.find(*by, card)?;
                    self.discards.try_push(self.hands[by.index()].remove(index)?).ok()?;
                }
            }
            Action::Show(by, cards) => {
                let shown: CardSet = cards.iter().flatten().copied().collect();
                (shown.len() == cards.iter().flatten().count()).then_some(())?;
                cards
                    .iter()
                    .flatten()
                    .try_for_each(|&card| self.find(*by, Some(card)).map(drop))?;
                let said = if shown.is_empty() && !cards.is_empty() {
                    Said::Withheld
                } else {
                    Said::Shown
                };
                self.said[by.index()] = self.said[by.index()].max(said);
            }
            Action::Muck(by) => self.said[by.index()] = Said::Mucked,
            _ => {}
        }
        Some(())
    }

    /// Where `card` is in a `player`'s hand. If it is not, the oldest unknown one becomes it.
    fn find(&mut self, player: Player, card: Option<Card>) -> Option<usize> {
        let hand = self.hands[player.index()];
        let place = |card| hand.iter().position(|&number| self.cards[usize::from(number)] == card);
        let index = place(card).or_else(|| place(None))?;
        self.cards[usize::from(hand[index])] = card;
        Some(index)
    }
}
