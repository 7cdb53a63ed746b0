//! Entering a move: a piece, where it goes, and what a pawn becomes.

use alloc::vec::Vec;

use philos_scene::{Id, Message, message};

use super::words;
use crate::{Castling, Illegal, Move, Position, Promotion, Role, Square, Wing};

/// A move of chess that is partly entered.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Entry {
    /// The square of the piece that is picked.
    pub(super) from: Option<Square>,
    /// Where that pawn goes, while the player chooses what it becomes.
    pub(super) promotes_on: Option<Square>,
}

impl Entry {
    pub(super) fn click(&mut self, position: &Position, id: Id) -> Result<Option<Move>, Message> {
        if let (Some(from), Some(to)) = (self.from, self.promotes_on) {
            let chosen = id.after("").and_then(Promotion::to);
            let chosen = chosen.ok_or_else(|| words::refusal(Illegal::PromotionMissing(to)))?;
            return Ok(Some(Move::new(from, to).promoting(chosen)));
        }
        let square: Square = id.after("").ok_or_else(|| message!("refused-no-target"))?;
        let moves = position.moves();
        let reached =
            self.from.map(|from| destinations(position, &moves, from)).unwrap_or_default();
        match reached.into_iter().find(|&(to, _)| to == square) {
            Some((_, mv)) if mv.promotion().is_some() => self.promotes_on = Some(square),
            Some((_, mv)) => return Ok(Some(mv)),
            None if self.from == Some(square) => self.from = None,
            None if moves.iter().any(|mv| mv.from() == square) => self.from = Some(square),
            None => return Err(refusal(position, self.from, square)),
        }
        Ok(None)
    }
}

/// Each square on which a click moves the piece on `from`, with its move, or one of its promotions.
///
/// A king castles by a click on its rook, or on the square where it ends. In Chess960 that square
/// may be the king's own, or one that it can step to, and it then keeps that meaning.
pub(super) fn destinations(
    position: &Position,
    moves: &[Move],
    from: Square,
) -> Vec<(Square, Move)> {
    let own = moves.iter().copied().filter(|mv| mv.from() == from);
    let castles = own.clone().filter_map(|mv| Some((position.castling_of(mv)?, mv)));
    let aliases =
        castles.flat_map(|(castling, mv)| [(castling.rook_from, mv), (castling.king_to, mv)]);
    let mut found: Vec<(Square, Move)> = Vec::new();
    for (to, mv) in own.map(|mv| (mv.to(), mv)).chain(aliases) {
        if to != from && found.iter().all(|&(other, _)| other != to) {
            found.push((to, mv));
        }
    }
    found
}

/// Why nothing comes of a click on `square`, when the piece on `from` is picked.
fn refusal(position: &Position, from: Option<Square>, square: Square) -> Message {
    let own = position.piece_at(square).filter(|piece| piece.color == position.turn());
    let meant = match (from.and_then(|from| castling_by(position, from, square)), own) {
        (Some(castling), _) => castling,
        (None, Some(piece)) => match position.reach(piece.role, square).first() {
            Some(_) if piece.role == Role::King => return message!("chess-refused-king-trapped"),
            Some(to) => Move::new(square, to),
            None => return message!("chess-refused-stuck", piece = piece.role.name(), square),
        },
        (None, None) => Move::new(from.unwrap_or(square), square),
    };
    position.check(meant).err().map_or_else(|| message!("refused-no-target"), words::refusal)
}

/// The castling, legal or not, that clicks on `from` and on `square` ask for.
fn castling_by(position: &Position, from: Square, square: Square) -> Option<Move> {
    let king = Some(position.king(position.turn())).filter(|&king| king == from)?;
    let is_step = position.reach(Role::King, king).contains(square);
    let mut rooks =
        Wing::ALL.into_iter().filter_map(|wing| position.castling_rook(position.turn(), wing));
    let rook = rooks
        .find(|&rook| rook == square || !is_step && Castling::new(king, rook).king_to == square)?;
    Some(position.castling_move(king, rook))
}
