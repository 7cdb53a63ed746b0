use core::fmt;

use philos_core::{
    List,
    board::{Bitboard, Rank},
};

use crate::{Color, Position, Role, Wing};

/// A position's text, in the dialect that some other program needs.
///
/// ```
/// let start = philos_chess::Position::chess960(0).unwrap();
/// assert!(start.fen().to_string().ends_with(" w HFhf - 0 1"));
/// assert!(start.fen().x_fen().epd().to_string().ends_with(" w KQkq -"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fen {
    position: Position,
    file_letters: bool,
    clocks: bool,
}

impl Position {
    /// What `Display` writes: FEN, and Shredder-FEN while there are Chess960 castling rights.
    pub fn fen(&self) -> Fen {
        Fen { position: *self, file_letters: self.has_chess960_castling(), clocks: true }
    }
}

impl Fen {
    /// Castling rights as in X-FEN: `KQkq` for the outermost rooks, else the rook's file.
    #[must_use]
    pub fn x_fen(self) -> Self {
        Self { file_letters: false, ..self }
    }

    /// Castling rights as in Shredder-FEN: always the rook's file.
    #[must_use]
    pub fn shredder(self) -> Self {
        Self { file_letters: true, ..self }
    }

    /// The first four fields only, as in EPD.
    #[must_use]
    pub fn epd(self) -> Self {
        Self { clocks: false, ..self }
    }

    fn castling_letter(&self, color: Color, wing: Wing) -> Option<char> {
        let rook = self.position.castling_rook(color, wing)?;
        let further_out = wing.beside(rook) & self.position.by_piece(Role::Rook.of(color));
        let letter = match wing {
            _ if self.file_letters || !further_out.is_empty() => rook.file().to_char(),
            Wing::Kingside => 'k',
            Wing::Queenside => 'q',
        };
        Some(color.pick(letter.to_ascii_uppercase(), letter))
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.position;
        // One call to the formatter is much cheaper than one for each letter.
        let mut line = List::<u8, 80>::new();
        let mut letters = [0; 64];
        for color in Color::ALL {
            for piece in Role::ALL.map(|role| role.of(color)) {
                for square in position.by_piece(piece) {
                    letters[square.index()] = piece.to_char() as u8;
                }
            }
        }
        for rank in Rank::ALL.into_iter().rev() {
            let mut written = 0;
            for square in position.occupied() & Bitboard::rank(rank) {
                let file = square.file().index() as u8;
                if file > written {
                    line.push(b'0' + file - written);
                }
                line.push(letters[square.index()]);
                written = file + 1;
            }
            if written < 8 {
                line.push(b'8' - written);
            }
            line.push(if rank == Rank::First { b' ' } else { b'/' });
        }
        line.extend([position.turn().pick(b'w', b'b'), b' ']);
        for color in Color::ALL {
            line.extend(
                Wing::ALL.iter().filter_map(|&wing| Some(self.castling_letter(color, wing)? as u8)),
            );
        }
        if position.castling_rooks().is_empty() {
            line.push(b'-');
        }
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        match position.en_passant() {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        if self.clocks {
            write!(f, " {} {}", position.halfmove_clock(), position.move_number())?;
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen().fmt(f)
    }
}

philos_core::debug_as_text!(Position);
