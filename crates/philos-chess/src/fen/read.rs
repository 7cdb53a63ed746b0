use core::str::FromStr;

use philos_core::{
    SyntaxError,
    board::{Bitboard, File, Rank, Square},
    text::{self, Excerpt},
};

use super::{Epd, FenError};
use crate::{Builder, Color, Piece, Position, Role, Wing};

pub(super) const MAX_BYTES: usize = 1 << 16;

/// Reads FEN, Shredder-FEN and EPD as people paste them.
///
/// Fields after the board may be missing. Quotes, a PGN tag around the text, and `_` or `%20` for
/// spaces are accepted. A castling right is dropped if king or rook is not there to have it, and
/// an en passant square if no capture is legal. File letters for castling mean Chess960; for
/// `KQkq` in Chess960 there is [`Position::from_chess960_fen`].
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        read(text, false).map(|epd| epd.position)
    }
}

impl Position {
    /// Reads a Chess960 position, in which `KQkq` stand for the outermost rooks, as in X-FEN.
    ///
    /// # Errors
    /// The field that is wrong, and why.
    pub fn from_chess960_fen(text: &str) -> Result<Self, FenError> {
        read(text, true).map(|epd| epd.position)
    }
}

impl<'a> Epd<'a> {
    /// Reads one line. The operations `hmvc` and `fmvn` set the position's clocks.
    ///
    /// # Errors
    /// The field that is wrong, and why.
    pub fn parse(line: &'a str) -> Result<Self, FenError> {
        read(line, false)
    }
}

fn read(text: &str, chess960: bool) -> Result<Epd<'_>, FenError> {
    if text.len() > MAX_BYTES {
        return Err(FenError::TooLong);
    }
    let mut fields = Fields(unwrapped(text));
    let mut setup = Builder { chess960, ..Builder::new() };
    read_board(fields.next().ok_or(FenError::Empty)?, &mut setup)?;
    if let Some(field) = fields.next() {
        setup.turn =
            field.parse().map_err(|_| FenError::Turn(SyntaxError::new("w or b", field)))?;
    }
    read_castling(fields.next().unwrap_or_default(), &mut setup)?;
    if let Some(field) = fields.next().filter(|field| !is_none(field)) {
        setup.en_passant = Some(field.parse().map_err(FenError::EnPassant)?);
    }

    let mut clocks = [None; 2];
    for clock in &mut clocks {
        if !fields.at_operations() {
            *clock = fields.next();
        }
    }
    let operations = if fields.at_operations() { fields.rest() } else { "" };
    if let (Some(extra), "") = (fields.next(), operations) {
        return Err(FenError::ExtraField(Excerpt::new(extra)));
    }
    let mut epd = Epd { position: Position::START, operations };
    let given =
        |clock: Option<_>, opcode| clock.or(epd.operand(opcode)).filter(|field| !is_none(field));
    if let Some(field) = given(clocks[0], "hmvc") {
        let error = || FenError::HalfmoveClock(SyntaxError::new("a number from 0 to 65535", field));
        setup.halfmove_clock = field.parse().map_err(|_| error())?;
    }
    if let Some(field) = given(clocks[1], "fmvn") {
        let error =
            || FenError::MoveNumber(SyntaxError::new("a number from 1 to 2147483648", field));
        setup.move_number = field.parse::<u32>().map_err(|_| error())?.max(1);
    }
    epd.position = setup.build()?;
    Ok(epd)
}

/// The FEN inside `[FEN "…"]` or quotes.
fn unwrapped(text: &str) -> &str {
    let text = text::trim(text);
    let tag = text.strip_prefix('[').and_then(|tag| tag.strip_suffix(']')?.split_at_checked(3));
    let text = tag
        .filter(|(name, _)| name.eq_ignore_ascii_case("fen"))
        .map_or(text, |tag| text::trim(tag.1));
    let quotes = ['"', '\'', '`', '“', '”', '‘', '’'];
    text.strip_prefix(quotes).and_then(|inside| inside.strip_suffix(quotes)).unwrap_or(text)
}

fn is_none(field: &str) -> bool {
    field.chars().all(text::is_dash)
}

/// What is left of the text.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn separates(c: char) -> bool {
        c.is_whitespace() || c == '_'
    }

    fn rest(&self) -> &'a str {
        let mut rest = self.0.trim_start_matches(Self::separates);
        while let Some(after) = rest.strip_prefix("%20") {
            rest = after.trim_start_matches(Self::separates);
        }
        rest
    }

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let ends = |&(at, c): &(usize, char)| {
            Self::separates(c) || c == '%' && rest[at..].starts_with("%20")
        };
        let field;
        (field, self.0) =
            rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        Some(field).filter(|field| !field.is_empty())
    }

    /// Whether EPD operations come next: an opcode with an operand or a semicolon. A word that
    /// stands alone is rather a mistyped clock.
    fn at_operations(&self) -> bool {
        let rest = self.rest();
        let best_move = ["bm ", "am "].iter().any(|opcode| rest.starts_with(opcode));
        rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == ';')
            && (rest.contains(';') || best_move)
    }
}

fn read_board(field: &str, setup: &mut Builder) -> Result<(), FenError> {
    let rows = field.strip_suffix('/').unwrap_or(field).split('/');
    let count = rows.clone().count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    for (row, rank) in rows.zip(Rank::ALL.into_iter().rev()) {
        let mut squares = 0;
        for found in row.chars() {
            if let '1'..='8' = found {
                squares += found as usize - '0' as usize;
                continue;
            }
            let piece = Piece::from_char(found).ok_or(FenError::Piece { rank, found })?;
            if let Some(file) = File::from_index(squares) {
                setup.board[Square::new(file, rank).index()] = Some(piece);
            }
            squares += 1;
        }
        if squares != 8 {
            return Err(FenError::RankLength { rank, squares });
        }
    }
    Ok(())
}

fn read_castling(field: &str, setup: &mut Builder) -> Result<(), FenError> {
    setup.chess960 |= field.chars().any(|letter| File::from_char(letter).is_some());
    for letter in field.chars().filter(|&letter| !text::is_dash(letter)) {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let at_home = |role: Role| -> Bitboard {
            let home = Bitboard::rank(color.home_rank()).iter();
            home.filter(|square| setup.board[square.index()] == Some(role.of(color))).collect()
        };
        let (mut kings, mut rooks) = (at_home(Role::King), at_home(Role::Rook));
        if !setup.chess960 {
            kings &= Bitboard::file(File::E);
            rooks &= Bitboard::file(File::A) | Bitboard::file(File::H);
        }
        let on =
            |wing: Wing| kings.first().map_or(Bitboard::EMPTY, |king| rooks & wing.beside(king));
        let rook = match (letter.to_ascii_lowercase(), File::from_char(letter)) {
            ('k', _) => on(Wing::Kingside).last(),
            ('q', _) => on(Wing::Queenside).first(),
            (_, Some(file)) => kings.first().and((rooks & Bitboard::file(file)).first()),
            _ => {
                return Err(FenError::Castling(SyntaxError::new("KQkq, file letters or -", field)));
            }
        };
        setup.castling_rooks |= rook.into_iter().collect();
    }
    Ok(())
}

philos_core::serde_as_text!(Position);
