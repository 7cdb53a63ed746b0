use core::ops::{Deref, DerefMut};

use philos_core::List;

use crate::Move;

/// Folding, checking or calling, and four amounts.
pub(crate) type Bets = List<Move, 6>;

/// At most standing, and the 225 swaps of up to three cards.
pub(crate) type Exchanges = List<Move, 226>;

philos_core::__move_list! {
    /// The moves of one turn, stored inline.
    Store
}

impl Moves {
    #[inline]
    pub(crate) fn bets(bets: Bets) -> Self {
        Self(Store::Bets(bets))
    }

    #[inline]
    pub(crate) fn exchanges(exchanges: Exchanges) -> Self {
        Self(Store::Exchanges(exchanges))
    }
}

/// Most turns are bets, and returning those in the long list would copy all of its length.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no allocator")]
pub(crate) enum Store {
    Bets(Bets),
    Exchanges(Exchanges),
}

macro_rules! either {
    ($store:expr, |$list:ident| $body:expr) => {
        match $store {
            Store::Bets($list) => $body,
            Store::Exchanges($list) => $body,
        }
    };
}

impl Store {
    fn push(&mut self, mv: Move) {
        either!(self, |list| list.push(mv));
    }

    fn truncate(&mut self, len: usize) {
        either!(self, |list| list.truncate(len));
    }
}

impl Default for Store {
    #[inline]
    fn default() -> Self {
        Self::Bets(Bets::new())
    }
}

impl Deref for Store {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        either!(self, |list| list)
    }
}

impl DerefMut for Store {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        either!(self, |list| list)
    }
}
