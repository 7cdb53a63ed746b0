//! The end of a round: hands are shown, and the pots are paid.

use core::fmt;

use philos_core::{PerPlayer, Player, cards::CardBag, text};

use crate::{DealingOrder, Hand, HandValue, MOST_PLAYERS, Pots, Rules, pot, round::Round};

/// A hand at the showdown.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Shown {
    /// The player's own cards.
    pub cards: CardBag,
    /// What they are worth, with the board.
    pub value: HandValue,
}

/// How a round came out. Everyone may see all of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct RoundResult {
    /// The cards that were part of every hand.
    pub board: CardBag,
    /// The hands of those who were still in, unless one was left alone.
    pub shown: PerPlayer<Option<Shown>, MOST_PLAYERS>,
    /// The pots and their winners, without chips that nobody called.
    pub pots: Pots,
    /// What each player took from the pots.
    pub payouts: PerPlayer<u64, MOST_PLAYERS>,
    /// What each player scored: that, less what they had put in.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
    /// The cards of `board` in the order in which they came; empty if that is not known.
    #[cfg_attr(feature = "serde", serde(default))]
    pub board_order: DealingOrder,
}

impl Round {
    /// The result, once the last bets are gathered.
    pub(crate) fn result(&self, rules: &Rules) -> RoundResult {
        let (board, board_order) =
            if rules.shares_board() { (self.board, self.board_order) } else { Default::default() };
        let contested = self.seats.iter().filter(|seat| seat.is_in()).count() > 1;
        let shown = PerPlayer::from_fn(rules.players, |player| {
            (contested && self.seats[player].is_in()).then(|| {
                let hand = &self.hands[player];
                let cards = hand.down.checked_add(hand.up).unwrap_or(hand.down);
                let value = rules.ranking().value(Hand::from_iter(cards.iter().chain(board)));
                Shown { cards, value }
            })
        });
        let strength = |player: Player| shown[player].map(|shown: Shown| shown.value);
        let (mut pots, mut payouts) =
            (pot::cut(&self.seats), PerPlayer::from_fn(rules.players, |_| 0));
        pots.iter_mut().for_each(|pot| pot.award(strength, self.dealer, &mut payouts));
        let points = PerPlayer::from_fn(rules.players, |player| {
            payouts[player] as i64 - self.seats[player].put_in() as i64
        });
        RoundResult { board, shown, pots, payouts, points, board_order }
    }
}

/// A line for the pots, and one for each hand that was shown.
impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pots[..] {
            [] => f.write_str("nothing was bet")?,
            pots => write!(f, "{}", text::join(pots, "; "))?,
        }
        if !self.board.is_empty() {
            write!(f, "   board {}", self.board)?;
        }
        for (player, shown) in self.shown.entries() {
            if let Some(Shown { cards, value }) = shown {
                write!(f, "\n  player {player} showed {cards}: {value}")?;
            }
        }
        Ok(())
    }
}
