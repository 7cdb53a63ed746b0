//! Bytes into text. `chardetng` chooses the encoding, and `encoding_rs` does the rest.

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, str::FromStr};
use std::{
    io::{self, Chain, Cursor, Read},
    sync::OnceLock,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use philos_core::SyntaxError;

/// This many bytes are looked at to choose, from the first that is not ASCII.
const SAMPLE_BYTES: u64 = 1 << 16;

/// An encoding of text, read from a label such as `utf-8`, `windows-1250` or `utf-16le`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = SyntaxError;

    fn from_str(label: &str) -> Result<Self, SyntaxError> {
        (encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self))
            .ok_or_else(|| SyntaxError::new("an encoding, such as utf-8 or windows-1250", label))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// An encoding that was chosen for want of a mark, and the first line that needed it.
pub(super) type Guess = Arc<OnceLock<(Encoding, u64)>>;

/// Reads a file of any encoding as UTF-8.
///
/// A byte order mark decides, and else an encoding that is given. Without either, the encoding is
/// chosen at the first byte that is not ASCII, however far into the file that is.
pub struct Decoder<R> {
    stage: Option<Stage<R>>,
    /// The line that the next byte is on, while all are ASCII.
    line: u64,
    pub(super) guess: Guess,
}

enum Stage<R> {
    Ascii(R),
    Chosen(DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>),
}

impl<R: Read> Decoder<R> {
    /// Reads from `input`, which need not be buffered.
    pub fn new(input: R, encoding: Option<Encoding>) -> Self {
        let stage = match encoding {
            Some(Encoding(given)) => Self::chosen(Vec::new(), input, given),
            None => Stage::Ascii(input),
        };
        Self { stage: Some(stage), line: 1, guess: Guess::default() }
    }

    /// UTF-8 goes through as it is, since the readers know what to do with a stray byte.
    fn chosen(sample: Vec<u8>, rest: R, encoding: &'static encoding_rs::Encoding) -> Stage<R> {
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(Some(encoding).filter(|&other| other != encoding_rs::UTF_8));
        builder.bom_override(true).utf8_passthru(true).strip_bom(true);
        Stage::Chosen(builder.build(Cursor::new(sample).chain(rest)))
    }

    /// Chooses by `ascii`, the bytes just before, and the `sample` that begins after it.
    fn choose(&mut self, ascii: &[u8], mut sample: Vec<u8>, mut rest: R) -> io::Result<Stage<R>> {
        let is_all =
            (rest.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)? as u64) < SAMPLE_BYTES;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(ascii, false);
        detector.feed(&sample, is_all);
        let encoding = detector.guess(None, Utf8Detection::Allow);
        if encoding != encoding_rs::UTF_8 && encoding_rs::Encoding::for_bom(&sample).is_none() {
            self.guess.get_or_init(|| (Encoding(encoding), self.line));
        }
        Ok(Self::chosen(sample, rest, encoding))
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.stage {
            Some(Stage::Ascii(input)) => input.read(buffer)?,
            Some(Stage::Chosen(decoded)) => return decoded.read(buffer),
            None => return Err(io::Error::other("the input has failed")),
        };
        let (ascii, other) =
            buffer[..count].split_at(encoding_rs::Encoding::ascii_valid_up_to(&buffer[..count]));
        self.line += count_lines(ascii);
        let passed = ascii.len();
        if !other.is_empty()
            && let Some(Stage::Ascii(rest)) = self.stage.take()
        {
            self.stage = Some(self.choose(ascii, other.into(), rest)?);
        }
        if passed == 0 && count > 0 { self.read(buffer) } else { Ok(passed) }
    }
}

/// Sums of bytes are what the compiler does with vectors.
fn count_lines(bytes: &[u8]) -> u64 {
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0u8, |sum, &byte| sum + u8::from(byte == b'\n'));
    bytes.chunks(224).map(|chunk| u64::from(in_chunk(chunk))).sum()
}

impl<R> fmt::Debug for Decoder<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("guess", &self.guess.get()).finish_non_exhaustive()
    }
}
