//! SAN as programs write it, which is nearly every move of a file.

use philos_core::board::{Bitboard, File, Rank, Square};

use crate::{Move, Position, Role, Wing, attacks, position::HOME_RANKS};

impl Position {
    /// The move that `text` stands for, if it is legal and of the commonest forms. Whatever this
    /// leaves, [`parse_move`](Self::parse_move) reads the long way or explains.
    #[inline(always)]
    pub(crate) fn read_plain_san(&self, text: &[u8]) -> Option<Move> {
        let text = if let [rest @ .., b'+' | b'#'] = text { rest } else { text };
        let [front @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = text else {
            let wing = match text {
                b"O-O" => Wing::Kingside,
                b"O-O-O" => Wing::Queenside,
                _ => return None,
            };
            return self.find_castling(wing).ok();
        };
        let to = Square::new(File::from_char((*file).into())?, Rank::from_char((*rank).into())?);
        let (turn, occupied) = (self.turn(), self.occupied());
        let on_file = |letter: u8| File::from_char(letter.into()).map(Bitboard::file);

        let (movers, is_king) = match *front {
            [] if !(occupied | HOME_RANKS).contains(to) => {
                let behind = |square: Square| square.offset(0, -turn.forward());
                let passed = behind(to)?;
                let double =
                    !occupied.contains(passed) && to.rank() == turn.pick(Rank::Fourth, Rank::Fifth);
                (self.pawns & if double { behind(passed)? } else { passed }.into(), false)
            }
            [file @ b'a'..=b'h', b'x'] if (self.them - HOME_RANKS).contains(to) => {
                (self.pawns & attacks::pawn(!turn, to) & on_file(file)?, false)
            }
            [letter @ (b'N' | b'B' | b'R' | b'Q' | b'K'), ref hint @ ..]
                if !self.us.contains(to) =>
            {
                let from = match *hint {
                    [] | [b'x'] => Bitboard::FULL,
                    [file @ b'a'..=b'h'] | [file @ b'a'..=b'h', b'x'] => on_file(file)?,
                    _ => return None,
                };
                let role = Role::from_char(letter.into())?;
                (
                    from & self.by_role(role) & attacks::of(role.of(turn), to, occupied),
                    role == Role::King,
                )
            }
            _ => return None,
        };
        let movers = movers & self.us;
        let from = movers.first().filter(|_| !movers.has_several())?;
        let king = if is_king { to } else { self.king_among(self.us) };
        let attackers = self.attackers_through(king, !turn, (occupied - movers) | to.into());
        attackers.is_subset(to.into()).then_some(Move::new(from, to))
    }
}
