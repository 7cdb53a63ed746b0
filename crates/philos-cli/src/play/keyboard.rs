//! Standard input: a person, or a script.

use std::io::{self, BufRead, IsTerminal, Read};

use philos::{record::MOST_LINE_BYTES, text};

pub(super) enum Typed {
    /// Without the blanks around it.
    Line(String),
    /// A line past the limit, which has been passed over.
    TooLong,
    End,
}

pub(super) struct Keyboard {
    is_script: bool,
    put_back: Option<String>,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        Self { is_script: !io::stdin().is_terminal(), put_back: None }
    }

    pub(super) fn is_script(&self) -> bool {
        self.is_script
    }

    pub(super) fn read(&mut self) -> io::Result<Typed> {
        if let Some(line) = self.put_back.take() {
            return Ok(Typed::Line(line));
        }
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        Ok(match bytes.last() {
            None => Typed::End,
            Some(&last) if last != b'\n' && bytes.len() > MOST_LINE_BYTES => {
                input.skip_until(b'\n')?;
                Typed::TooLong
            }
            Some(_) => Typed::Line(text::trim(&text::decode(&bytes)).into()),
        })
    }

    /// Makes `line` the next one to be read.
    pub(super) fn put_back(&mut self, line: &str) {
        self.put_back = Some(line.into());
    }
}
