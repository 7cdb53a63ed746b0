//! SAN as programs write it, which is nearly every move of a file.
//!
//! Which piece moves next is beyond any branch predictor. So every kind's way to the square is
//! worked out, and the text only selects among them.

use core::hint::select_unpredictable;

use philos_core::board::{Bitboard, File, Rank};

use crate::{Move, Position, Role, Wing, attacks, moves::square, position::HOME_RANKS};

/// What a byte says as the first of a move: the index of a role, or 6 for none.
static ROLES: [u8; 256] = {
    let (mut roles, mut i) = ([6; 256], 0);
    while i < 8 {
        roles[b'a' as usize + i] = Role::Pawn as u8;
        roles[Role::ALL[1 + i % 5].to_char() as usize] = 1 + i as u8 % 5;
        i += 1;
    }
    roles
};

/// The file with that small letter; else no square.
#[inline(always)]
fn on_file(letter: u8) -> Bitboard {
    let index = letter.wrapping_sub(b'a');
    only_if(index < 8, Bitboard::from_bits(Bitboard::file(File::A).bits() << (index % 8)))
}

#[inline(always)]
fn only_if(yes: bool, squares: Bitboard) -> Bitboard {
    select_unpredictable(yes, squares, Bitboard::EMPTY)
}

impl Position {
    /// The move that `text` stands for, if it is legal and has one of the forms `e4`, `exd5`, `Nf3`,
    /// `Nxf3`, `Nbd2`, `Nbxd2` and `O-O`. Whatever this leaves, [`parse_move`](Self::parse_move)
    /// reads the long way or explains.
    #[inline(always)]
    pub(crate) fn read_plain_san(&self, text: &[u8]) -> Option<Move> {
        let text = &text[..text.len() - usize::from(*text.last()? == b'+')];
        let (&[first, second, ..], &[.., file, rank]) = (text, text) else { return None };
        let (file, rank, len) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'), text.len());
        if (file | rank) >= 8 || len > 5 {
            let wing = match text {
                b"O-O" => Wing::Kingside,
                b"O-O-O" => Wing::Queenside,
                _ => return None,
            };
            return self.find_castling(wing).ok();
        }
        let (to, turn, occupied) =
            (square(u32::from(rank * 8 + file)), self.turn(), self.occupied());
        let (target, takes) = (Bitboard::of(to), text[len.saturating_sub(3)] == b'x');

        let back =
            |squares: Bitboard| Bitboard::from_bits(squares.bits().rotate_right(turn.pick(8, 56)));
        let passed = back(target - occupied);
        let stepping = passed
            | back((passed - occupied) & Bitboard::rank(turn.pick(Rank::Third, Rank::Sixth)));
        let capturing = only_if(self.them.contains(to), attacks::pawn(!turn, to) & on_file(first));
        let pawns = only_if(len == 2, stepping) | only_if((len == 4) & takes, capturing);

        let hint_bytes = len.wrapping_sub(3 + usize::from(takes));
        let hinted = only_if(hint_bytes == 0, self.us) | only_if(hint_bytes == 1, on_file(second));
        let (slanted, straight) = attacks::computed(to, occupied);
        let by_role = [
            only_if(!HOME_RANKS.contains(to), self.pawns & pawns),
            hinted & self.knights & attacks::knight(to),
            hinted & (self.slanted - self.straight) & slanted,
            hinted & (self.straight - self.slanted) & straight,
            hinted & self.slanted & self.straight & (slanted | straight),
            hinted & (attacks::king(to) - self.all_but_kings()),
            Bitboard::EMPTY,
            Bitboard::EMPTY,
        ];
        let role = ROLES[usize::from(first)];
        let movers = only_if(!self.us.contains(to), by_role[usize::from(role) % 8] & self.us);
        let from = movers.first().filter(|_| !movers.has_several())?;

        let king = select_unpredictable(role == Role::King as u8, to, self.king_among(self.us));
        let (slanted, straight) = attacks::computed(king, (occupied - movers) | target);
        let attackers = slanted & self.slanted
            | straight & self.straight
            | attacks::knight(king) & self.knights
            | attacks::pawn(turn, king) & self.pawns
            | (attacks::king(king) - self.all_but_kings());
        (attackers & self.them).is_subset(target).then_some(Move::new(from, to))
    }
}
