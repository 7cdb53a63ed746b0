use core::{fmt, hint::select_unpredictable, iter::successors};

use philos_core::List;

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
        let mut line = List::<u8, 104>::new();
        write_board(position, &mut line);
        line.extend([position.turn().pick(b'w', b'b'), b' ']);
        for color in Color::ALL {
            line.extend(
                Wing::ALL.iter().filter_map(|&wing| Some(self.castling_letter(color, wing)? as u8)),
            );
        }
        if position.castling_rooks().is_empty() {
            line.push(b'-');
        }
        line.push(b' ');
        match position.en_passant() {
            Some(square) => {
                line.extend([square.file().to_char() as u8, square.rank().to_char() as u8])
            }
            None => line.push(b'-'),
        }
        if self.clocks {
            for number in [position.halfmove_clock().into(), position.move_number()] {
                line.push(b' ');
                let start = line.len();
                line.extend(
                    successors(Some(number), |&rest| (rest > 9).then_some(rest / 10))
                        .map(|rest| b'0' + (rest % 10) as u8),
                );
                line[start..].reverse();
            }
        }
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

/// Writes the first field and a space. It takes no branch on what stands where.
fn write_board(position: &Position, line: &mut List<u8, 104>) {
    let (mut letters, white) = ([0; 64], position.by_color(Color::White));
    for square in position.occupied() {
        let capital = b"PNBRQK"[position.role_on(square).index()];
        letters[square.index()] = capital | u8::from(!white.contains(square)) << 5;
    }
    for (index, rank) in letters.as_chunks::<8>().0.iter().enumerate().rev() {
        let mut empty = b'0';
        for &letter in rank {
            line.push_if(empty, (letter != 0) & (empty > b'0'));
            line.push_if(letter, letter != 0);
            empty = select_unpredictable(letter == 0, empty + 1, b'0');
        }
        line.push_if(empty, empty > b'0');
        line.push(if index == 0 { b' ' } else { b'/' });
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen().fmt(f)
    }
}

philos_core::debug_as_text!(Position);
