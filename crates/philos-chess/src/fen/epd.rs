use philos_core::text;

use crate::Position;

/// A line of EPD: a position, and operations such as the best move.
///
/// ```
/// use philos_chess::Epd;
///
/// let epd = Epd::parse(r#"7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "mate; in one"; hmvc 12;"#)?;
/// assert_eq!(epd.position().halfmove_clock(), 12);
/// assert_eq!(epd.operand("bm"), Some("Ra8#"));
/// assert_eq!(epd.operand("id"), Some("mate; in one"));
/// # Ok::<(), philos_chess::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Epd<'a> {
    pub(super) position: Position,
    pub(super) operations: &'a str,
}

impl<'a> Epd<'a> {
    /// The position.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Each operation's opcode, and the text of its operands. A lone string loses its quotes.
    pub fn operations(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let mut quoted = false;
        let ends_operation = move |c| {
            quoted ^= c == '"';
            c == ';' && !quoted
        };
        self.operations.split(ends_operation).map(text::trim).filter(|op| !op.is_empty()).map(
            |op| {
                let (opcode, operands) = op.split_once(char::is_whitespace).unwrap_or((op, ""));
                let operands = text::trim(operands);
                let string = operands.strip_prefix('"').and_then(|string| string.strip_suffix('"'));
                (opcode, string.filter(|string| !string.contains('"')).unwrap_or(operands))
            },
        )
    }

    /// The operands of the first operation with that `opcode`.
    pub fn operand(&self, opcode: &str) -> Option<&'a str> {
        self.operations().find(|operation| operation.0 == opcode).map(|operation| operation.1)
    }
}
