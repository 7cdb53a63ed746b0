//! Polyglot opening books: for each position, some moves and how often to play each.
//!
//! A [`Book`] looks into the bytes of a `.bin` file where they are, so it needs no allocator.
//!
//! ```
//! use philos_chess::{Position, polyglot::{Book, Entry}};
//!
//! let start = Position::START;
//! let bytes = [("e2e4", 30), ("d2d4", 20)]
//!     .map(|(mv, weight)| Entry::new(mv.parse().unwrap(), weight).to_bytes(&start));
//! let book = Book::new(bytes.as_flattened())?;
//!
//! assert_eq!(book.entries(&start).count(), 2);
//! assert_eq!(book.best(&start).map(|entry| entry.mv), "e2e4".parse().ok());
//! # Ok::<(), philos_chess::polyglot::BookError>(())
//! ```

use core::fmt;

use philos_core::{Rng, board::Square};

use crate::{Move, Position, Promotion, Wing};

/// An entry has a key of 8 bytes, a move of 2, a weight of 2 and 4 more, each with its high byte first.
const ENTRY_BYTES: usize = 16;

const PROMOTIONS: [Promotion; 4] =
    [Promotion::Knight, Promotion::Bishop, Promotion::Rook, Promotion::Queen];

/// A book, whose entries are sorted by the [`key`](Position::key) of their position.
#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [[u8; ENTRY_BYTES]]);

/// One move of a book.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The move, as its position lists it.
    pub mv: Move,
    /// How often it is to be played, against the position's other moves. 0 is never.
    pub weight: u16,
    /// Four bytes that the format leaves to each program.
    pub learn: u32,
}

/// Why some bytes are no book.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// There are so many bytes, which make no whole number of entries.
    #[error("a Polyglot book has {ENTRY_BYTES} bytes for each entry, and this has {0} in all")]
    Length(usize),
    /// The entry with this number, from 1, has a lower key than the one before it.
    #[error("a Polyglot book is sorted by its keys, and entry {0} is out of order")]
    Order(usize),
}

fn key_of(entry: &[u8; ENTRY_BYTES]) -> u64 {
    (u128::from_be_bytes(*entry) >> 64) as u64
}

impl<'a> Book<'a> {
    /// The book in these `bytes`. It goes through them once.
    ///
    /// # Errors
    /// If they are cut off, or are not sorted as a book is.
    pub fn new(bytes: &'a [u8]) -> Result<Self, BookError> {
        let (entries, []) = bytes.as_chunks() else { return Err(BookError::Length(bytes.len())) };
        match entries.windows(2).position(|pair| key_of(&pair[0]) > key_of(&pair[1])) {
            Some(before) => Err(BookError::Order(before + 2)),
            None => Ok(Self(entries)),
        }
    }

    /// How many entries it has, of all positions.
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has no entry.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The entries of `position`, in the book's order. One whose move is not legal there is of
    /// another position with the same key, and is left out.
    pub fn entries(&self, position: &Position) -> impl Iterator<Item = Entry> + Clone + use<'a> {
        let (position, key) = (*position, position.key());
        let from_first = &self.0[self.0.partition_point(|entry| key_of(entry) < key)..];
        (from_first.iter().take_while(move |entry| key_of(entry) == key))
            .filter_map(move |entry| Entry::read(entry, &position))
    }

    /// The first of the heaviest entries of `position`, unless none has any weight.
    pub fn best(&self, position: &Position) -> Option<Entry> {
        let playable = self.entries(position).filter(|entry| entry.weight > 0);
        playable.min_by_key(|entry| core::cmp::Reverse(entry.weight))
    }

    /// An entry of `position`, each as likely as its weight says.
    pub fn choose(&self, position: &Position, rng: &mut Rng) -> Option<Entry> {
        let mut entries = self.entries(position);
        let total: u64 = entries.clone().map(|entry| u64::from(entry.weight)).sum();
        let mut left = (total > 0).then(|| rng.below(total))?;
        entries
            .find(|entry| left.checked_sub(entry.weight.into()).map(|rest| left = rest).is_none())
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// Each way to castle in `position`, as it lists the move and as a book has it: the king goes to
/// its rook.
fn castlings(position: &Position) -> impl Iterator<Item = (Move, Move)> {
    let king = position.king(position.turn());
    let rooks =
        [Wing::Kingside, Wing::Queenside].map(|wing| position.castling_rook(position.turn(), wing));
    rooks
        .into_iter()
        .flatten()
        .map(move |rook| (position.castling_move(king, rook), Move::new(king, rook)))
}

impl Entry {
    /// The entry for `mv`, with this `weight`.
    pub const fn new(mv: Move, weight: u16) -> Self {
        Self { mv, weight, learn: 0 }
    }

    /// The entry's bytes, as a move of `position`. A book is these for all its entries, sorted.
    pub fn to_bytes(self, position: &Position) -> [u8; ENTRY_BYTES] {
        let mv = castlings(position).find(|pair| pair.0 == self.mv).map_or(self.mv, |pair| pair.1);
        let promotion =
            PROMOTIONS.iter().position(|&one| Some(one) == mv.promotion()).map_or(0, |at| at + 1);
        let code = (promotion << 12 | mv.from().index() << 6 | mv.to().index()) as u128;
        let rest = code << 48 | u128::from(self.weight) << 32 | u128::from(self.learn);
        (u128::from(position.key()) << 64 | rest).to_be_bytes()
    }

    fn read(bytes: &[u8; ENTRY_BYTES], position: &Position) -> Option<Self> {
        let whole = u128::from_be_bytes(*bytes);
        let code = usize::from((whole >> 48) as u16);
        let plain = Move::new(Square::from_index(code >> 6 & 63)?, Square::from_index(code & 63)?);
        let mv = match (code >> 12 & 7).checked_sub(1) {
            Some(promotion) => plain.promoting(*PROMOTIONS.get(promotion)?),
            None => castlings(position).find(|pair| pair.1 == plain).map_or(plain, |pair| pair.0),
        };
        position.is_legal(mv).then_some(Self {
            mv,
            weight: (whole >> 32) as u16,
            learn: whole as u32,
        })
    }
}
