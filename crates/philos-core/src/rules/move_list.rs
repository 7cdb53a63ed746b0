//! Each game's `Moves`: a type of its own, so that its storage and its capacity may change.

/// Defines `Moves` and `MovesIter` for the `Move` in scope, kept in a `$store` that is like a
/// [`List`](crate::List).
#[doc(hidden)]
#[macro_export]
macro_rules! __move_list {
    ($(#[$meta:meta])* $store:ty) => {
        $(#[$meta])*
        ///
        /// It dereferences to a slice, so it can be indexed, searched and sorted.
        #[derive(Clone, Default)]
        pub struct Moves(pub(crate) $store);

        #[allow(dead_code, reason = "each game fills its list in its own way")]
        impl Moves {
            #[inline]
            pub(crate) fn new() -> Self {
                Self::default()
            }

            #[inline(always)]
            pub(crate) fn build(fill: impl FnOnce(&mut Self)) -> Self {
                $crate::__private::build_in_place(fill)
            }

            #[inline]
            pub(crate) fn push(&mut self, mv: Move) {
                self.0.push(mv);
            }

            #[inline]
            pub(crate) fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
                moves.into_iter().for_each(|mv| self.push(mv));
            }

            /// Drops all but the first `len` moves.
            #[inline]
            pub fn truncate(&mut self, len: usize) {
                self.0.truncate(len);
            }

            /// Keeps the moves that `keep` accepts, in their order.
            pub fn retain(&mut self, mut keep: impl FnMut(&Move) -> bool) {
                let mut kept = 0;
                for index in 0..self.len() {
                    let mv = self[index];
                    self[kept] = mv;
                    kept += usize::from(keep(&mv));
                }
                self.truncate(kept);
            }
        }

        impl ::core::ops::Deref for Moves {
            type Target = [Move];

            #[inline]
            fn deref(&self) -> &[Move] {
                &self.0
            }
        }

        impl ::core::ops::DerefMut for Moves {
            #[inline]
            fn deref_mut(&mut self) -> &mut [Move] {
                &mut self.0
            }
        }

        impl PartialEq for Moves {
            fn eq(&self, other: &Self) -> bool {
                self[..] == other[..]
            }
        }

        impl Eq for Moves {}

        impl ::core::hash::Hash for Moves {
            fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
                self[..].hash(state);
            }
        }

        impl ::core::fmt::Debug for Moves {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self[..], f)
            }
        }

        impl<'a> IntoIterator for &'a Moves {
            type Item = &'a Move;
            type IntoIter = ::core::slice::Iter<'a, Move>;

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
                MovesIter { next: 0, moves: self }
            }
        }

        /// The iterator that owns some [`Moves`].
        #[derive(Clone, Debug)]
        pub struct MovesIter {
            moves: Moves,
            next: usize,
        }

        impl Iterator for MovesIter {
            type Item = Move;

            #[inline]
            fn next(&mut self) -> Option<Move> {
                let mv = *self.moves.get(self.next)?;
                self.next += 1;
                Some(mv)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let left = self.moves.len() - self.next;
                (left, Some(left))
            }
        }

        impl DoubleEndedIterator for MovesIter {
            #[inline]
            fn next_back(&mut self) -> Option<Move> {
                let last = *self.moves[self.next..].last()?;
                self.moves.truncate(self.moves.len() - 1);
                Some(last)
            }
        }

        impl ExactSizeIterator for MovesIter {}
        impl ::core::iter::FusedIterator for MovesIter {}
    };
}
