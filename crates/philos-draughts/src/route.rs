//! The squares of a move, and how they are read from text.

use philos_core::{List, SyntaxError, text};

use crate::{rules::Variant, square::Square};

/// A captured piece stays on the board until the move ends, and needs a free square on either side.
/// A test shows that no more pieces than this can stand so.
pub(crate) const MAX_JUMPS: usize = 20;

/// The square on which a move starts, and each on which it lands.
pub type Route = List<Square, { MAX_JUMPS + 1 }>;

pub(crate) fn is_capture_sign(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×' | ':')
}

/// The length of the square with which `text` begins. An even run of digits is several squares.
fn square_length(text: &str) -> usize {
    let is_end = |c: char| c.is_whitespace() || is_capture_sign(c) || text::is_dash(c);
    let word = &text[..text.find(is_end).unwrap_or(text.len())];
    if word.is_ascii() && word.len().is_multiple_of(2) { word.len().min(2) } else { word.len() }
}

/// Reads two squares or more of the variant's board, joined by a dash, a sign of capture, spaces
/// or nothing. A mark of the move's strength after them, such as `!` or `(?)`, is passed over.
pub(crate) fn read(variant: Variant, input: &str) -> Result<Route, SyntaxError> {
    let whole = input.trim_end_matches(|c: char| c.is_whitespace() || "!?*()\u{feff}".contains(c));
    let (mut rest, mut route) = (text::trim(whole), Route::new());
    if !rest.chars().take(2).any(|c| c.is_ascii_digit()) {
        let expected = match variant.size() {
            8 => "a move, such as c3-d4 or d4xf6",
            _ => "a move, such as 32-28 or 28x19",
        };
        return Err(SyntaxError::new(expected, input));
    }
    loop {
        let offset = whole.len() - rest.len();
        let (word, after) = rest.split_at(square_length(rest));
        let square = Square::read(variant, word).map_err(|error| error.after(offset))?;
        (route.try_push(square))
            .map_err(|_| SyntaxError::new("no more than 20 jumps", rest).after(offset))?;
        if after.is_empty() && route.len() > 1 {
            return Ok(route);
        }
        let after = after.trim_start();
        rest = after.strip_prefix(|c| is_capture_sign(c) || text::is_dash(c)).unwrap_or(after);
        rest = rest.trim_start();
    }
}

#[cfg(test)]
mod tests {
    use super::MAX_JUMPS;

    /// Goes down the 10×10 board, with the most pieces so far for each filling of the last two rows.
    #[test]
    fn no_more_pieces_can_be_open_to_capture_at_once() {
        let columns = |row: usize, y: usize| -> u32 {
            (0..5).map(|nth| (row as u32 >> nth & 1) << (2 * nth + 1 - y % 2)).sum()
        };
        let mut most = [[None; 32]; 32];
        most[0] = core::array::from_fn(|row| Some(row.count_ones()));
        for y in 1..9 {
            let mut next = [[None; 32]; 32];
            for case in 0..32 * 32 * 32 {
                let (above, row, below) = (case / 1024, case / 32 % 32, case % 32);
                let (up, down) = (!columns(above, y - 1), !columns(below, y + 1));
                let open = (up << 1 & down >> 1 | up >> 1 & down << 1) & 0b01_1111_1110;
                if columns(row, y) & !open == 0 {
                    let pieces = most[above][row].map(|pieces| pieces + below.count_ones());
                    next[row][below] = next[row][below].max(pieces);
                }
            }
            most = next;
        }
        assert_eq!(
            most.iter().filter_map(|by_last_row| by_last_row[0]).max(),
            Some(MAX_JUMPS as u32)
        );
    }
}
