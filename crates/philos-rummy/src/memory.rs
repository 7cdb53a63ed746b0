//! What a learner remembers of the pile, in rummy and in gin.

use philos_core::{
    Player,
    cards::{Card, CardSet},
};
use philos_env::Observation;

pub(crate) const CARDS: usize = 52;

/// What each of up to `N` players has done at the pile in this round.
#[derive(Clone, Debug)]
pub struct PileMemory<const N: usize> {
    discarded: [CardSet; N],
    /// The top cards that each could have taken, and did not.
    declined: [CardSet; N],
}

impl<const N: usize> Default for PileMemory<N> {
    fn default() -> Self {
        Self { discarded: [CardSet::EMPTY; N], declined: [CardSet::EMPTY; N] }
    }
}

impl<const N: usize> PileMemory<N> {
    #[inline]
    pub(crate) fn discard(&mut self, player: Player, card: Card) {
        self.discarded[player.index()].insert(card);
    }

    #[inline]
    pub(crate) fn decline(&mut self, player: Player, pile: &[Card]) {
        self.declined[player.index()] |= pile.last().copied().map_or(CardSet::EMPTY, CardSet::of);
    }

    /// Writes the `pile`, and what each player has done there. Of their `hands`, only the `shown`
    /// cards are told.
    #[inline]
    pub(crate) fn observe(
        &self,
        seat: Player,
        hands: &[CardSet],
        shown: CardSet,
        pile: &[Card],
        out: &mut impl Observation,
    ) {
        out.bits("hand", CARDS, hands[seat.index()].bits());
        out.one_hot("top", CARDS, pile.last().map(|top| top.index()));
        let depths = out.part("pile", [CARDS], CARDS as u8);
        (1..).zip(pile).for_each(|(height, card)| depths[card.index()] = height);

        let (dims, around) =
            ([hands.len(), CARDS], seat.onwards(hands.len() as u8).map(Player::index));
        out.rows("shown", dims, around.clone().map(|at| (hands[at] & shown).bits()));
        out.rows("discarded", dims, around.clone().map(|at| self.discarded[at].bits()));
        out.rows("declined", dims, around.map(|at| self.declined[at].bits()));
    }
}

/// How many turns a round may still last after so many `turns`, with this `limit` or 0 for none.
#[inline]
pub(crate) fn turns_left(turns: u32, limit: u16) -> usize {
    if limit == 0 { usize::MAX } else { u32::from(limit).saturating_sub(turns) as usize }
}
