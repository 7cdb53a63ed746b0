use philos_core::board::{Bitboard, File, Rank, Square};

use super::{HOME_RANKS, Position, counters::Counters, play::en_passant_victim};
use crate::{Color, Piece, Role, Wing, attacks};

/// A position being set up. Anything goes until [`build`](Self::build) checks it.
///
/// ```
/// use philos_chess::{Builder, Color::*, Role::*, Square};
///
/// let mut setup = Builder::new()
///     .with(Square::E1, King.of(White))
///     .with(Square::H1, Rook.of(White))
///     .with(Square::E8, King.of(Black));
/// setup.castling_rooks.insert(Square::H1);
/// assert_eq!(setup.build()?.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// # Ok::<(), philos_chess::SetupError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Builder {
    /// What stands on each square, by [`Square::index`].
    pub board: [Option<Piece>; 64],
    /// The side to move.
    pub turn: Color,
    /// The rooks, of both sides, that have the right to castle.
    pub castling_rooks: Bitboard,
    /// Whether castling follows Chess960.
    pub chess960: bool,
    /// The square that a pawn has just passed over. It is dropped if no capture there is legal.
    pub en_passant: Option<Square>,
    /// The half-moves since the last capture or pawn move.
    pub halfmove_clock: u16,
    /// The number of the move, 1 to 2³¹.
    pub move_number: u32,
}

/// Why men and rights make no position.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has no king.
    #[error("{0} has no king")]
    MissingKing(Color),
    /// This side has several kings.
    #[error("{0} has more than one king")]
    ExtraKing(Color),
    /// A pawn stands on rank 1 or 8.
    #[error("a pawn cannot stand on {0}")]
    PawnOnBackRank(Square),
    /// This side has more than 8 pawns, or more than 16 men.
    #[error("{0} has more than 8 pawns or more than 16 men")]
    TooMuchMaterial(Color),
    /// This side is in check, although the other is to move.
    #[error("{0} is in check, but the other side is to move")]
    OpponentInCheck(Color),
    /// These men give check: three of them, or two along one line.
    #[error("no move can have given check from all of {0}")]
    ImpossibleCheck(Bitboard),
    /// A castling right names a square without a rook that could have it.
    #[error("the right to castle with {0} needs a rook there and its king, both where they began")]
    Castling(Square),
    /// No pawn can just have passed over this square.
    #[error("no pawn can just have passed over the en passant square {0}")]
    EnPassant(Square),
    /// The number of the move is out of range.
    #[error("the move number {0} is not from 1 to 2147483648")]
    MoveNumber(u32),
}

impl Builder {
    /// An empty board, with White to make move 1.
    pub const fn new() -> Self {
        Self {
            board: [None; 64],
            turn: Color::White,
            castling_rooks: Bitboard::EMPTY,
            chess960: false,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
    }

    /// This builder with `piece` on `square`.
    #[must_use]
    pub const fn with(mut self, square: Square, piece: Piece) -> Self {
        self.board[square.index()] = Some(piece);
        self
    }

    /// The position, if play can go on from it. It need not be one that a game can reach.
    ///
    /// # Errors
    /// The first thing that is wrong.
    pub fn build(&self) -> Result<Position, SetupError> {
        let ply = (self.move_number.checked_sub(1).and_then(|moves| moves.checked_mul(2)))
            .ok_or(SetupError::MoveNumber(self.move_number))?;
        let none = Bitboard::EMPTY;
        let mut position = Position {
            pawns: none,
            knights: none,
            slanted: none,
            straight: none,
            us: none,
            them: none,
            marks: none,
            counters: Counters::new(ply + self.turn as u32, self.halfmove_clock, self.chess960),
        };
        for (square, piece) in Square::ALL.into_iter().zip(self.board) {
            let Some(Piece { color, role }) = piece else { continue };
            position.add_role(square, role);
            if color == self.turn { &mut position.us } else { &mut position.them }.insert(square);
        }
        check_material(&position)?;
        check_kings(&position)?;
        for rook in self.castling_rooks {
            let king = castling_king(&position, rook).ok_or(SetupError::Castling(rook))?;
            position.marks |= Bitboard::of(king) | rook.into();
        }
        if let Some(target) = self.en_passant {
            check_en_passant(&position, target)?;
            if !position.en_passant_capturers(target).is_empty() {
                position.marks.insert(target);
            }
        }
        Ok(position)
    }
}

fn check_material(position: &Position) -> Result<(), SetupError> {
    for color in Color::ALL {
        let men = position.by_color(color);
        match position.by_piece(Role::King.of(color)).len() {
            0 => return Err(SetupError::MissingKing(color)),
            1 if men.len() <= 16 && (men & position.pawns).len() <= 8 => {}
            1 => return Err(SetupError::TooMuchMaterial(color)),
            _ => return Err(SetupError::ExtraKing(color)),
        }
    }
    (position.pawns & HOME_RANKS)
        .first()
        .map_or(Ok(()), |pawn| Err(SetupError::PawnOnBackRank(pawn)))
}

fn check_kings(position: &Position) -> Result<(), SetupError> {
    let turn = position.turn();
    if !position.attackers(position.king(!turn), turn).is_empty() {
        return Err(SetupError::OpponentInCheck(!turn));
    }
    let checkers = position.checkers();
    let in_line = |(a, b)| attacks::line(a, b).contains(position.king(turn));
    if checkers.len() > 2 || checkers.first().zip(checkers.last()).is_some_and(in_line) {
        return Err(SetupError::ImpossibleCheck(checkers));
    }
    Ok(())
}

/// The king that can be given the right to castle with `rook`.
fn castling_king(position: &Position, rook: Square) -> Option<Square> {
    let Piece { color, role } = position.piece_at(rook)?;
    let king = position.king(color);
    let standard = king.file() == File::E && matches!(rook.file(), File::A | File::H);
    let possible = role == Role::Rook
        && [king.rank(), rook.rank()] == [color.home_rank(); 2]
        && position.castling_rook(color, Wing::of(rook, king)).is_none()
        && (standard || position.counters.chess960());
    possible.then_some(king)
}

fn check_en_passant(position: &Position, target: Square) -> Result<(), SetupError> {
    let turn = position.turn();
    let is_empty = |square| !position.occupied().contains(square);
    let passed = target.rank() == turn.pick(Rank::Sixth, Rank::Third)
        && (position.pawns & position.them).contains(en_passant_victim(target))
        && is_empty(target)
        && target.offset(0, turn.forward()).is_some_and(is_empty);
    if passed { Ok(()) } else { Err(SetupError::EnPassant(target)) }
}

impl Default for Builder {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Position> for Builder {
    fn from(position: Position) -> Self {
        Self {
            board: Square::ALL.map(|square| position.piece_at(square)),
            turn: position.turn(),
            castling_rooks: position.castling_rooks(),
            chess960: position.has_chess960_castling(),
            en_passant: position.en_passant(),
            halfmove_clock: position.halfmove_clock(),
            move_number: position.move_number(),
        }
    }
}
