use philos_core::List;

use crate::{Move, Play};

/// No roll has more plays: it is the number of ways to share four steps among 15 checkers. The
/// widest position known has 2,226.
#[doc(alias = "MAX_PLAYS")]
pub const MOST_PLAYS: usize = 3060;

/// The plays of one roll, stored inline.
pub type Plays = List<Play, MOST_PLAYS>;

#[cfg(feature = "alloc")]
type Store = smallvec::SmallVec<[Move; 64]>;
#[cfg(not(feature = "alloc"))]
type Store = List<Move, MOST_PLAYS>;

philos_core::__move_list! {
    /// The legal moves. With the feature `alloc`, more than 64 are kept on the heap.
    Store
}
