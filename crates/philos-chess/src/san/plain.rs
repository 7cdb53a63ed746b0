//! SAN as programs write it, which is nearly every move of a file.
//!
//! Which piece moves next is beyond any branch predictor. So the text of a move is held in one
//! integer, and its bytes only select entries of tables.

use core::hint::select_unpredictable;

use philos_core::board::{Bitboard, Square};

use super::prefix;
use crate::{Move, Position, Role, Wing, attacks, castling, moves::square, position::HOME_RANKS};

impl Position {
    /// The move that `text` stands for, if it is legal and has one of the forms `e4`, `exd5`, `Nf3`,
    /// `Nxf3`, `Nbd2`, `N1xd2` and `O-O`. Whatever this leaves, [`parse_move`](Self::parse_move)
    /// reads the long way or explains.
    #[inline(never)]
    pub(crate) fn read_plain_san(&self, text: &[u8]) -> Option<Move> {
        let word = text.iter().take(8).rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        self.play_plain_san(word, text.len().min(8) as u32).map(|(mv, _)| mv)
    }

    /// A move as [`read_plain_san`](Self::read_plain_san) takes it, and the position after it. Its
    /// text is the lowest `len` bytes of `word`, the first one lowest.
    #[inline(always)]
    pub(crate) fn play_plain_san(&self, word: u64, len: u32) -> Option<(Move, Self)> {
        let bits = 8 * len;
        let has_check = word.wrapping_shr(bits.wrapping_sub(8)) as u8 == b'+';
        let prefix_bits = bits.wrapping_sub(16 + 8 * u32::from(has_check));
        let Some(prefix) = prefix::find(word, prefix_bits) else {
            let text = word.to_le_bytes();
            let mv =
                self.plain_castling(text.get(..len as usize - usize::from(has_check && len > 0))?)?;
            return Some((mv, after_rare(self, mv)));
        };
        let file_and_rank = (word.wrapping_shr(prefix_bits) as u32).wrapping_sub(A1);
        if file_and_rank & 0xf8f8 != 0 {
            return None;
        }
        let to = square(file_and_rank & 7 | file_and_rank >> 5 & 56);

        let kind = prefix.kinds[self.turn().index()];
        let [pawns, knights, slanted, straight] = kind.inversions.map(Bitboard::from_bits);
        let king = self.us - self.all_but_kings();
        let (rooks, bishops) = (self.straight - self.slanted, self.slanted - self.straight);
        let by_role =
            [self.pawns, self.knights, bishops, rooks, self.straight & self.slanted, king];
        let mut movers =
            kind.origins[to.index()] & prefix.from & self.us & by_role[kind.role.index()];
        let is_blocked = |from| attacks::between(to, from).intersects(self.occupied());
        if movers.has_several() {
            movers = movers.iter().filter(|&from| !is_blocked(from)).collect();
            if movers.has_several() {
                return None;
            }
        }
        let from = movers.first()?;
        if is_blocked(from)
            || self.us.contains(to)
            || !kind.may_land[usize::from(self.them.contains(to))]
        {
            return None;
        }

        let (target, mv) = (Bitboard::of(to), Move::new(from, to));
        let touched = movers | target;
        let carry = |plane: Bitboard, inversion| (plane - touched) | (target - inversion);
        let next = Self {
            pawns: carry(self.pawns, pawns),
            knights: carry(self.knights, knights),
            slanted: carry(self.slanted, slanted),
            straight: carry(self.straight, straight),
            us: self.them - target,
            them: self.us ^ touched,
            marks: (self.marks & HOME_RANKS) - touched,
            counters: self.counters.next(touched.intersects(self.pawns | self.them)),
        };
        let king =
            select_unpredictable(kind.role == Role::King, to, square(king.bits().trailing_zeros()));
        // The parent's sets of pieces serve here, and are at hand sooner than the child's.
        if self.attacks_on(king, next.us, next.occupied()) {
            return None;
        }
        // A double step that ends beside an enemy pawn may allow a capture en passant.
        let enemy_pawns = (self.pawns & self.them).bits();
        let double_step = Bitboard::from_bits(movers.bits() << 16 | movers.bits() >> 16);
        let beside_enemy = Bitboard::from_bits(enemy_pawns << 1 | enemy_pawns >> 1);
        if (double_step & beside_enemy).intersects(target - pawns) {
            return Some((mv, after_rare(self, mv)));
        }
        Some((mv, next))
    }

    /// The castling that `text` stands for, if it is legal and the game is not Chess960.
    #[inline(never)]
    fn plain_castling(&self, text: &[u8]) -> Option<Move> {
        let wing = match text {
            b"O-O" => Wing::Kingside,
            b"O-O-O" => Wing::Queenside,
            _ => return None,
        };
        let (king, rook) = (self.king_among(self.us), self.castling_rook(self.turn(), wing)?);
        let [empty, safe] = castling::paths(king, rook);
        let is_attacked = |square| self.attacks_on(square, self.them, self.occupied());
        let is_open = !empty.intersects(self.occupied()) && !safe.iter().any(is_attacked);
        (is_open && !self.counters.chess960()).then(|| self.castling_move(king, rook))
    }

    /// Whether one of `enemies`, some men of the side that is not to move, attacks `square`. It
    /// uses none of the large tables, which a reader of many games would find outside the cache.
    #[inline(always)]
    fn attacks_on(&self, square: Square, enemies: Bitboard, occupied: Bitboard) -> bool {
        let near = attacks::pawn(self.turn(), square) & self.pawns
            | attacks::knight(square) & self.knights
            | (attacks::king(square) - self.all_but_kings());
        let has_free_way = |sniper| !attacks::between(square, sniper).intersects(occupied);
        near.intersects(enemies) || (self.snipers(square) & enemies).iter().any(has_free_way)
    }
}

const A1: u32 = u16::from_le_bytes(*b"a1") as u32;

#[cold]
#[inline(never)]
fn after_rare(position: &Position, mv: Move) -> Position {
    position.after(mv)
}

#[cfg(test)]
mod tests {
    use philos_core::Rng;

    use super::*;

    #[test]
    fn a_plain_move_leads_where_the_move_does() {
        let (mut rng, mut plain, mut all) = (Rng::new(1), 0, 0);
        for index in 0..60 {
            let mut position =
                if index % 2 == 0 { Position::START } else { Position::chess960(index).unwrap() };
            for _ in 0..150 {
                let moves = position.moves();
                for &mv in &moves {
                    // What follows the move in the word must not matter.
                    let (san, mut bytes) = (position.san(mv), *b"Nxe4+Nxe");
                    bytes[..san.as_str().len()].copy_from_slice(san.as_str().as_bytes());
                    let played = position
                        .play_plain_san(u64::from_le_bytes(bytes), san.as_str().len() as u32);
                    assert!(
                        played.is_none_or(|found| found == (mv, position.after(mv))),
                        "{position} {mv}"
                    );
                    (plain, all) = (plain + u32::from(played.is_some()), all + 1);
                }
                let Some(&mv) = rng.choose(&moves) else { break };
                position.advance(mv);
            }
        }
        assert!(plain > all / 100 * 97, "only {plain} of {all} moves were read as plain");
    }
}
