//! The legal move generator.
//!
//! It first surveys the threats to the king, and then every move that it writes is legal. All
//! processors run the same generator and get the same moves in the same order. They differ in how
//! they find the attacks of [`pieces`], how they count bits, and how they write the list.

mod children;
mod count;
mod list;
mod pawns;
mod pieces;
mod portable;
mod replies;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod simd;
mod strides;
mod threats;

use core::{convert::Infallible, ops::ControlFlow};

use philos_core::List;

use self::children::Children;

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
use self::portable as best;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
use self::simd as best;
use crate::{Move, Position};

/// Room for the moves of any position that can be set up: 27 for each of 15 queens, 8 for the
/// king and 2 for castling; and 64 slots more, so that one check finds room for any set of targets.
const CAPACITY: usize = 15 * 27 + 8 + 2 + 64;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, CAPACITY>
}

impl Position {
    /// The legal moves.
    ///
    /// Their order is the same on every processor and in every release: pawns, knights, moves
    /// along diagonals, moves along ranks and files, the king, castling.
    #[inline]
    pub fn moves(&self) -> Moves {
        Moves::build(|moves| best::list::<false>(self, moves))
    }

    /// The legal moves that capture, en passant too, in the order of [`moves`](Self::moves).
    #[inline]
    pub fn captures(&self) -> Moves {
        Moves::build(|moves| best::list::<true>(self, moves))
    }

    /// How many legal moves there are. Much faster than listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        best::count(self)
    }

    /// Calls `visit` with each legal move and the position after it, in the order of
    /// [`moves`](Self::moves). That is faster than listing the moves and making each, since the
    /// generator knows which piece moves.
    ///
    /// ```
    /// let mut checks = Vec::new();
    /// let position: philos_chess::Position = "7k/8/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// position.for_each_child(|mv, child| checks.extend(child.is_check().then(|| mv.to_string())));
    /// assert_eq!(checks, ["a1a8"]);
    /// # Ok::<(), philos_chess::FenError>(())
    /// ```
    #[inline]
    #[doc(alias("children", "successors"))]
    pub fn for_each_child(&self, mut visit: impl FnMut(Move, &Self)) {
        let ControlFlow::Continue(()) = self.try_for_each_child::<Infallible>(|mv, child| {
            visit(mv, child);
            ControlFlow::Continue(())
        });
    }

    /// Calls `visit` as [`for_each_child`](Self::for_each_child) does, until it returns `Break`, as
    /// at the cutoff of a search. That `Break` is returned, or else `Continue`.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let position: philos_chess::Position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?;
    /// let mate = position
    ///     .try_for_each_child(|mv, child| if child.is_checkmate() { Break(mv) } else { Continue(()) });
    /// assert_eq!(mate, Break("a1a8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut children = Children::new(self, visit);
        best::write(self, &mut children);
        children.flow
    }

    /// For each of `moves`, how many legal replies it leaves: what [`count_moves`](Self::count_moves)
    /// gives [`after`](Self::after) it. In most positions AVX2 counts four moves at once, and AVX-512
    /// eight.
    ///
    /// A search for mate tries first the moves that leave the fewest replies, and a proof-number
    /// search starts each new node with this number. The moves are not checked: an illegal one gives a
    /// meaningless number or a panic.
    ///
    /// ```
    /// let position: philos_chess::Position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?;
    /// let moves = position.moves();
    /// let (replies, most_forcing) = position.reply_counts(&moves).zip(&moves).min().unwrap();
    /// assert_eq!((replies, position.san(*most_forcing).as_str()), (0, "Ra8#"));
    /// # Ok::<(), philos_chess::FenError>(())
    /// ```
    #[inline]
    #[doc(alias("mobility", "bulk_count"))]
    pub fn reply_counts(&self, moves: &[Move]) -> impl ExactSizeIterator<Item = usize> {
        replies::counts(self, moves)
    }

    /// How many sequences of `depth` legal moves begin here. Draws do not end a sequence.
    ///
    /// ```
    /// assert_eq!(philos_chess::Position::START.perft(4), 197_281);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => self.reply_counts(&self.moves()).sum::<usize>() as u64,
            _ => self.moves().iter().map(|&mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }
}

/// Visits the positions of random games that begin at each of the stored ones.
#[cfg(test)]
fn along_random_games(mut visit: impl FnMut(&Position)) {
    let files =
        [include_str!("../../tests/data/perft.tsv"), include_str!("../../tests/data/moves.tsv")];
    let mut rng = philos_core::Rng::new(1);
    for row in files.iter().flat_map(|file| file.lines().skip(1)) {
        let mut position: Position = row.split('\t').next().unwrap().parse().unwrap();
        for _ in 0..100 {
            visit(&position);
            let moves = Moves::build(|moves| portable::list::<false>(&position, moves));
            let Some(&mv) = rng.choose(&moves) else { break };
            position.advance(mv);
        }
    }
}
