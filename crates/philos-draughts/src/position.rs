use core::hint::select_unpredictable;

use crate::{
    bitboard::{self, rows},
    error::Illegal,
    moves::Move,
    piece::{Color, Piece, Role},
    rules::Variant,
    square::{Square, Squares},
};

/// The variant, the pieces and the side to move. It has no history, and knows no draws.
///
/// Its text is PDN FEN, which does not name the variant. Its serde form has both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) own: u64,
    pub(crate) enemy: u64,
    /// The kings of both sides.
    pub(crate) kings: u64,
    variant: Variant,
    turn: Color,
}

impl Position {
    /// The position in which a game of `variant` begins, with White to move.
    pub const fn start(variant: Variant) -> Self {
        let (size, middle) = (variant.size(), variant.size() / 2);
        let (own, enemy) = (rows(size, middle + 1, size), rows(size, 0, middle - 1));
        Self { own, enemy, ..Self::empty(variant, Color::White) }
    }

    /// A bare board, on which [`set`](Self::set) places pieces.
    pub const fn empty(variant: Variant, turn: Color) -> Self {
        Self { own: 0, enemy: 0, kings: 0, variant, turn }
    }

    /// Places `piece` on `square`, or empties the square. A man that is placed on its far row is
    /// not crowned.
    ///
    /// # Errors
    /// If the square is one of the other board.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Result<(), Illegal> {
        let mask = self.mask_of(square)?;
        for set in [&mut self.own, &mut self.enemy, &mut self.kings] {
            *set &= !mask;
        }
        if let Some(Piece { color, role }) = piece {
            *(if color == self.turn { &mut self.own } else { &mut self.enemy }) |= mask;
            self.kings |= if role == Role::King { mask } else { 0 };
        }
        Ok(())
    }

    /// The game that is played.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side that moves next.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// Where the men and kings of one side stand.
    #[inline]
    pub fn by_color(&self, color: Color) -> Squares {
        Squares::on(self.variant, if color == self.turn { self.own } else { self.enemy })
    }

    /// Where the men of both sides stand, or their kings.
    #[inline]
    pub fn by_role(&self, role: Role) -> Squares {
        let men = (self.own | self.enemy) ^ self.kings;
        Squares::on(self.variant, if role == Role::Man { men } else { self.kings })
    }

    /// Where the men of one side stand, or its kings.
    #[inline]
    pub fn by_piece(&self, Piece { color, role }: Piece) -> Squares {
        self.by_role(role) & self.by_color(color)
    }

    /// The piece on `square`, if there is one.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.by_color(color).contains(square))?;
        Some(Piece { color, role: self.role_on(square) })
    }

    /// The pieces with their squares, in the order of [`Square::all`].
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        let position = *self;
        Square::all(self.variant)
            .filter_map(move |at| position.piece_at(at).map(|piece| (at, piece)))
    }

    /// The position after `mv`, which is not checked. An illegal move leaves it meaningless.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let (from, to) = (mv.from().mask(), mv.to().mask());
        let is_king = self.kings & from | to & self.far_row() | mv.swept & self.crowning_row() != 0;
        Self {
            own: self.enemy & !mv.swept,
            enemy: self.own ^ from ^ to,
            kings: self.kings & !(mv.swept | from) | select_unpredictable(is_king, to, 0),
            variant: self.variant,
            turn: !self.turn,
        }
    }

    /// Plays `mv` in place, without checking it. An illegal move leaves the position meaningless.
    #[inline]
    #[doc(alias("make_move", "play_unchecked"))]
    pub fn advance(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    /// These pieces, with the other side to move.
    pub(crate) fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, turn: !self.turn, ..*self }
    }

    pub(crate) fn mask_of(&self, square: Square) -> Result<u64, Illegal> {
        let is_here = square.board_size() == self.variant.size();
        if is_here { Ok(square.mask()) } else { Err(Illegal::OffBoard(square)) }
    }

    /// The square of the lowest bit of `set`, which is not empty.
    #[inline(always)]
    pub(crate) const fn square(&self, set: u64) -> Square {
        Square::on(self.variant, set.trailing_zeros())
    }

    #[inline]
    pub(crate) const fn role_on(&self, square: Square) -> Role {
        if self.kings & square.mask() == 0 { Role::Man } else { Role::King }
    }

    #[inline(always)]
    pub(crate) const fn vacant(&self) -> u64 {
        bitboard::board(self.variant) & !(self.own | self.enemy)
    }

    /// Where a man of the side to move is crowned.
    #[inline(always)]
    pub(crate) const fn far_row(&self) -> u64 {
        match (self.turn, self.variant.size()) {
            (Color::White, _) => const { rows(10, 0, 1) },
            (Color::Black, 8) => const { rows(8, 7, 8) },
            (Color::Black, _) => const { rows(10, 9, 10) },
        }
    }

    /// Where a man of the side to move is crowned in the middle of a capture.
    #[inline(always)]
    pub(crate) const fn crowning_row(&self) -> u64 {
        if self.variant.crowns_in_passing() { self.far_row() } else { 0 }
    }
}

/// The start of the international game.
impl Default for Position {
    fn default() -> Self {
        Self::start(Variant::International)
    }
}
