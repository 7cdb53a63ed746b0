use core::{
    fmt,
    ops::{Deref, DerefMut},
};

use philos_core::{List, ListIter};

use crate::Move;

/// Folding, checking or calling, and four amounts.
pub(crate) type Bets = List<Move, 6>;

/// At most standing, and the 225 swaps of up to three cards.
pub(crate) type Exchanges = List<Move, 226>;

/// The moves of one turn, stored inline. It dereferences to a slice.
#[derive(Clone)]
pub struct Moves(Kind);

/// Most turns are bets, and returning those in the long list would copy all of its length.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no allocator")]
enum Kind {
    Bets(Bets),
    Exchanges(Exchanges),
}

impl Moves {
    #[inline]
    pub(crate) fn bets(bets: Bets) -> Self {
        Self(Kind::Bets(bets))
    }

    #[inline]
    pub(crate) fn exchanges(exchanges: Exchanges) -> Self {
        Self(Kind::Exchanges(exchanges))
    }
}

impl Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        match &self.0 {
            Kind::Bets(moves) => moves,
            Kind::Exchanges(moves) => moves,
        }
    }
}

impl DerefMut for Moves {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        match &mut self.0 {
            Kind::Bets(moves) => moves,
            Kind::Exchanges(moves) => moves,
        }
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = ListIter<Move, 226>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter().copied().collect::<Exchanges>().into_iter()
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl Eq for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}
