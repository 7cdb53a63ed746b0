use core::{
    fmt,
    iter::FusedIterator,
    ops::{Deref, DerefMut},
};

use philos_core::List;

use crate::{Move, Play};

/// No roll has more plays: it is the number of ways to share four steps among 15 checkers. The
/// widest position known has 2,226.
pub const MOST_PLAYS: usize = 3060;

/// The plays of one roll, stored inline.
pub type Plays = List<Play, MOST_PLAYS>;

#[cfg(feature = "alloc")]
type Store = smallvec::SmallVec<[Move; 64]>;
#[cfg(not(feature = "alloc"))]
type Store = List<Move, MOST_PLAYS>;

/// The moves of a game. It dereferences to a slice, and allocates only for more than 64.
#[derive(Clone, PartialEq, Eq, Hash, Default)]
pub struct Moves(Store);

impl Moves {
    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }
}

impl Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for Moves {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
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

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MovesIter;

    #[inline]
    fn into_iter(self) -> MovesIter {
        MovesIter(self.0.into_iter())
    }
}

/// The iterator that owns some [`Moves`].
#[derive(Clone, Debug)]
pub struct MovesIter(<Store as IntoIterator>::IntoIter);

impl Iterator for MovesIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for MovesIter {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for MovesIter {}
impl FusedIterator for MovesIter {}
