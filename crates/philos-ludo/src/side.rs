use crate::{Board, TOKENS, Tokens};

/// One player's tokens. A set of squares has one bit for each progress.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Side {
    /// The squares of the track and the garden path that hold a token.
    pub(crate) held: u64,
    /// The squares that hold two tokens.
    pub(crate) pairs: u64,
    pub(crate) yard: u8,
    pub(crate) house: u8,
}

impl Side {
    pub(crate) const START: Self = Self { held: 0, pairs: 0, yard: TOKENS, house: 0 };

    #[inline]
    pub(crate) fn lift(&mut self, from: u8) {
        let square = 1 << from;
        self.held &= !square | self.pairs;
        self.pairs &= !square;
    }

    #[inline]
    pub(crate) fn put(&mut self, board: Board, to: u8) {
        let finishes = to == board.house();
        let square = u64::from(!finishes) << to;
        self.pairs |= self.held & square;
        self.held |= square;
        self.house += u8::from(finishes);
    }

    /// How many tokens stand on `square`, a set of at most one.
    #[inline]
    pub(crate) fn count(&self, square: u64) -> u8 {
        u8::from(self.held & square != 0) + u8::from(self.pairs & square != 0)
    }

    /// Sends whatever stands on `square` back to the yard, and tells whether anything did.
    #[inline]
    pub(crate) fn lose(&mut self, square: u64) -> bool {
        if self.held & square == 0 {
            return false;
        }
        self.yard += self.count(square);
        self.held &= !square;
        self.pairs &= !square;
        true
    }

    /// Takes the tokens off the track and the garden path.
    pub(crate) fn withdraw(&mut self) {
        *self = Self { yard: TOKENS - self.house, house: self.house, ..Self::START };
    }

    /// The progress of each square that holds a token, from the least.
    #[inline]
    pub(crate) fn squares(&self) -> impl Iterator<Item = u8> + use<> {
        let mut rest = self.held;
        core::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    pub(crate) fn tokens(&self) -> Tokens {
        let each = |at: u8| core::iter::repeat_n(at, self.count(1 << at).into());
        Tokens { yard: self.yard, out: self.squares().flat_map(each).collect(), house: self.house }
    }
}
