use alloc::{borrow::Cow, string::ToString};
use core::fmt;

use philos_core::{
    Record,
    import::{Import, Warnings},
    text,
};
use toml::de::DeTable;

use super::{
    error::{Fault, ReadError},
    fields::Fields,
    replay,
    split::{Piece, Splitter},
};

/// Reads a `.phh` or `.phhs` file hand by hand, as records with their warnings.
///
/// It holds one hand at a time, so a file may have any length. After a hand that is wrong it goes on
/// with the next. Text that is not UTF-8 is taken for Latin-1.
pub struct Reader<R>(Splitter<R>);

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// A reader of the hands in `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self(Splitter::new(input, |input, buffer| {
            loop {
                match input.read(buffer) {
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    read => return read.map_err(|error| Fault::Io(error.to_string())),
                }
            }
        }))
    }
}

impl<'a> Reader<&'a [u8]> {
    /// A reader of the hands in `bytes`.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(Splitter::new(bytes, |rest, buffer| {
            let (next, after) = rest.split_at(rest.len().min(buffer.len()));
            buffer[..next.len()].copy_from_slice(next);
            *rest = after;
            Ok(next.len())
        }))
    }
}

impl<R> Iterator for Reader<R> {
    type Item = Import<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let Piece { text, line, is_headed, is_last } = self.0.next()?;
        let mut warnings = Warnings::default();
        let source = match text {
            Ok(bytes) => tidy(bytes, line, is_last, &mut warnings),
            Err(fault) => return Some(Err(ReadError { line, fault }).into()),
        };
        let read = DeTable::parse(&source)
            .map_err(|error| {
                (error.span().map_or(0, |span| span.start), Fault::Toml(error.message().into()))
            })
            .and_then(|root| {
                let headed = root.get_ref().iter().next().filter(|_| is_headed);
                let (offset, table) = headed
                    .and_then(|(key, value)| Some((key.span().start, value.get_ref().as_table()?)))
                    .unwrap_or((0, root.get_ref()));
                replay::record(&Fields { source: &source, table, offset })
            });
        Some(match read {
            Ok(record) => Import::whole(record, warnings),
            Err((offset, fault)) => {
                let line =
                    line + source.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u64;
                Import::failed(ReadError { line, fault }, None, warnings)
            }
        })
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// A hand's text with plain line feeds, and without byte order marks or the padding of a file's end.
fn tidy<'a>(bytes: &'a [u8], line: u64, is_last: bool, warnings: &mut Warnings) -> Cow<'a, str> {
    let is_padding = |byte: &u8| matches!(byte, 0 | 0x1a);
    let end = bytes.iter().rposition(|byte| !is_padding(byte) && !byte.is_ascii_whitespace());
    let end = end.map_or(0, |last| last + 1);
    let padding = bytes[end..].iter().position(is_padding).filter(|_| is_last);
    if let Some(at) = padding {
        let line = line + text::lines(&bytes[..=end + at]).count() as u64 - 1;
        warnings.add(line, "the Ctrl-Z or NUL bytes at the end of the file are passed over");
    }
    let bytes = &bytes[..padding.map_or(bytes.len(), |at| end + at)];
    let source = text::decode(bytes);
    if matches!(source, Cow::Owned(_)) {
        warnings.add(line, "the hand is not in UTF-8, and is read as Latin-1");
    }
    if bytes.iter().fold(false, |any, byte| any | matches!(byte, b'\r' | 0xef)) {
        source.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        source
    }
}
