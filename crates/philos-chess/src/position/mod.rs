//! The position, and what can be asked of it.

mod builder;
mod chess960;
pub(crate) mod counters;
mod effect;
mod key;
mod legality;
mod material;
mod play;
pub(crate) mod polyglot;

use core::hash::{Hash, Hasher};

use philos_core::board::{Bitboard, Rank, Square};

use self::counters::Counters;
pub use self::{
    builder::{Builder, SetupError},
    effect::Effect,
};
use crate::{Color, Piece, Role, attacks, moves::square};

pub(crate) const HOME_RANKS: Bitboard =
    Bitboard::from_bits(Bitboard::rank(Rank::First).bits() | Bitboard::rank(Rank::Eighth).bits());

/// A chess or Chess960 position in 64 bytes: all that a FEN says, and no history.
///
/// It is written and read as FEN. It names an en passant square only where that capture is legal.
///
/// ```
/// use philos_chess::Position;
///
/// let position = Position::START.play("e2e4".parse()?)?;
/// assert_eq!(position.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
///
/// let replies: usize = position.moves().iter().map(|&mv| position.after(mv).count_moves()).sum();
/// assert_eq!(replies, 600);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    // A man on none of these four is a king, and a queen is on the last two.
    pub(crate) pawns: Bitboard,
    pub(crate) knights: Bitboard,
    pub(crate) slanted: Bitboard,
    pub(crate) straight: Bitboard,
    /// The men of the side to move.
    pub(crate) us: Bitboard,
    pub(crate) them: Bitboard,
    /// On the home ranks, kings and rooks that began with a right to castle and have not moved;
    /// a right needs both. Elsewhere, the en passant square.
    pub(crate) marks: Bitboard,
    pub(crate) counters: Counters,
}

const _: () = assert!(size_of::<Position>() == 64);

impl Position {
    /// The start of a standard game.
    pub const START: Self = {
        const fn on_home_ranks(files: u64) -> Bitboard {
            Bitboard::from_bits(files | files << 56)
        }
        Self {
            pawns: Bitboard::from_bits(0xff << 8 | 0xff << 48),
            knights: on_home_ranks(0b0100_0010),
            slanted: on_home_ranks(0b0010_1100),
            straight: on_home_ranks(0b1000_1001),
            us: Bitboard::from_bits(0xffff),
            them: Bitboard::from_bits(0xffff << 48),
            marks: on_home_ranks(0b1001_0001),
            counters: Counters::new(0, 0, false),
        }
    };

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.counters.turn()
    }

    /// The half-moves since the last capture or pawn move. It stops at 65,535.
    #[inline]
    pub const fn halfmove_clock(&self) -> u16 {
        self.counters.halfmove_clock()
    }

    /// The number of the move, from 1. It goes up after Black has moved.
    #[inline]
    pub const fn move_number(&self) -> u32 {
        self.counters.ply() / 2 + 1
    }

    /// The square on which a pawn can legally capture en passant.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        (self.marks - HOME_RANKS).first()
    }

    /// The squares with a man on them.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.us | self.them
    }

    /// The men of `color`.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        if color == self.turn() { self.us } else { self.them }
    }

    /// The men of `role`, of both sides.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn => self.pawns,
            Role::Knight => self.knights,
            Role::Bishop => self.slanted - self.straight,
            Role::Rook => self.straight - self.slanted,
            Role::Queen => self.slanted & self.straight,
            Role::King => self.occupied() - self.all_but_kings(),
        }
    }

    /// The squares on which `piece` stands.
    #[inline]
    pub fn by_piece(&self, piece: Piece) -> Bitboard {
        self.by_color(piece.color) & self.by_role(piece.role)
    }

    /// Where the king of `color` stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.king_among(self.by_color(color))
    }

    /// What stands on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.us.contains(square) { self.turn() } else { !self.turn() };
        self.occupied().contains(square).then(|| self.role_on(square).of(color))
    }

    /// Every man and its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position = *self;
        self.occupied().iter().filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// The men of `color` that attack `square`, pinned or not.
    #[inline]
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_through(square, color, self.occupied())
    }

    /// The men of `color` that would attack `square` if only the squares in `occupied` held men, as
    /// static exchange evaluation needs it.
    #[inline]
    pub fn attackers_through(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let reaching = attacks::pawn(!color, square) & self.pawns
            | attacks::knight(square) & self.knights
            | attacks::bishop(square, occupied) & self.slanted
            | attacks::rook(square, occupied) & self.straight
            | (attacks::king(square) - self.all_but_kings());
        reaching & self.by_color(color) & occupied
    }

    /// The men that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.king_among(self.us), !self.turn())
    }

    /// The men of `color` that alone stand between their king and an enemy who would attack it.
    pub fn pinned(&self, color: Color) -> Bitboard {
        let (king, enemies) = (self.king(color), self.by_color(!color));
        let aiming = self.snipers(king) & enemies;
        let shields = aiming.iter().map(|enemy| attacks::between(king, enemy) & self.occupied());
        shields.filter(|men| !men.has_several()).fold(Bitboard::EMPTY, |all, man| all | man)
            - enemies
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Whether the side to move is in check and has no move.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// Whether the side to move is not in check and has no move.
    #[inline]
    pub fn is_stalemate(&self) -> bool {
        self.count_moves() == 0 && !self.is_check()
    }

    /// Whether the two count as one position for a repetition: all but the clocks are equal.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        self.essence() == other.essence()
    }

    /// The board turned over and the colours exchanged: the same game with the other side to move.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self {
            pawns: self.pawns.flip_ranks(),
            knights: self.knights.flip_ranks(),
            slanted: self.slanted.flip_ranks(),
            straight: self.straight.flip_ranks(),
            us: self.us.flip_ranks(),
            them: self.them.flip_ranks(),
            marks: self.marks.flip_ranks(),
            counters: Counters::new(
                self.counters.ply() ^ 1,
                self.halfmove_clock(),
                self.counters.chess960(),
            ),
        }
    }

    /// What the first four fields of its FEN say. `marks` may hold more, which no longer matters.
    #[inline]
    fn essence(&self) -> ([Bitboard; 7], Color, bool) {
        let rights = self.castling_rooks() | (self.marks - HOME_RANKS);
        let sets =
            [self.us, self.them, self.pawns, self.knights, self.slanted, self.straight, rights];
        (sets, self.turn(), self.has_chess960_castling())
    }

    #[inline]
    pub(crate) fn all_but_kings(&self) -> Bitboard {
        self.pawns | self.knights | self.slanted | self.straight
    }

    /// The sliders of both sides that would attack `square` on an empty board.
    #[inline(always)]
    pub(crate) fn snipers(&self, square: Square) -> Bitboard {
        attacks::straight_rays(square) & self.straight
            | attacks::slanted_rays(square) & self.slanted
    }

    #[inline]
    pub(crate) fn king_among(&self, side: Bitboard) -> Square {
        square((side - self.all_but_kings()).bits().trailing_zeros())
    }

    /// The role of the man on `square`, which is occupied.
    #[inline]
    pub(crate) fn role_on(&self, square: Square) -> Role {
        use Role::*;
        let on = |plane: Bitboard| usize::from(plane.contains(square));
        let code = on(self.slanted)
            | on(self.straight) << 1
            | on(self.pawns) << 2
            | (on(self.knights) * 5);
        [King, Bishop, Rook, Queen, Pawn, Knight, King, King][code]
    }

    /// Puts a man of `role` on the empty `square`, without saying whose it is.
    #[inline]
    fn add_role(&mut self, square: Square, role: Role) {
        let bit_if = |yes: bool| Bitboard::from_bits(u64::from(yes) << square.index());
        self.pawns |= bit_if(role == Role::Pawn);
        self.knights |= bit_if(role == Role::Knight);
        self.slanted |= bit_if(matches!(role, Role::Bishop | Role::Queen));
        self.straight |= bit_if(matches!(role, Role::Rook | Role::Queen));
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        let clocks = |position: &Self| (position.halfmove_clock(), position.move_number());
        clocks(self) == clocks(other) && self.repeats(other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.essence(), self.halfmove_clock(), self.move_number()).hash(state);
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
