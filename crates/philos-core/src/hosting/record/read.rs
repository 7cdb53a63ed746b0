use alloc::borrow::Cow;
use core::str::FromStr;

use super::{
    Cause, Line, MOST_EVENT_BYTES, MOST_EVENTS, Note, Record, RecordError, VERSION,
    lines::{Lines, Source},
    tag,
};
use crate::text::{self, Excerpt};

/// Reads a text that holds one record.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        only_record(text.as_bytes())
    }
}

impl Record {
    /// The records of a file, in order. After a damaged one it goes on with the next, except that
    /// it ends at a line past the limit, or if the file does not begin as a record.
    pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Self, RecordError>> {
        Records::new(bytes)
    }

    /// The records of a reader, in order, with one in memory at a time. Damage is handled as in
    /// [`read_all`](Self::read_all).
    #[cfg(feature = "std")]
    pub fn read_from(
        reader: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        Records::new(super::lines::Io(reader))
    }

    /// Reads a record that was being appended to when its host stopped, and tells how many bytes
    /// of it are sound: the length to cut the file to, before appending again.
    ///
    /// An unfinished last line is dropped, since a torn `bet 100` would read as `bet 10`.
    /// A `Journal` does all this for a file; this is for other storage.
    ///
    /// # Errors
    /// If the header is not complete, or the record is damaged otherwise.
    pub fn recover(bytes: &[u8]) -> Result<(Self, usize), RecordError> {
        let last_end = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        let sound = &bytes[..last_end.map_or(0, |end| end + 1)];
        // Some other file, without a line end, must not pass for a record that was barely begun.
        if sound.trim_ascii().is_empty()
            && !alloc::format!("philos {VERSION}").as_bytes().starts_with(bytes.trim_ascii())
        {
            only_record(bytes)?;
        }
        let header_ends = has_blank_line(sound);
        let cut_off =
            || RecordError::new(text::lines(sound).count() as u64 + 1, Cause::HeaderCutOff);
        match only_record(sound) {
            Ok(record) if record.events.is_empty() && !header_ends => Err(cut_off()),
            Err(error) if matches!(error.cause(), Cause::Empty | Cause::NoGame) && !header_ends => {
                Err(cut_off())
            }
            read => read.map(|record| (record, sound.len())),
        }
    }
}

/// Whether a blank line follows some text: the one that ends a header as it is written.
fn has_blank_line(bytes: &[u8]) -> bool {
    let is_blank = |line: &&[u8]| line.trim_ascii().is_empty();
    text::lines(bytes).skip_while(is_blank).any(|line| is_blank(&line))
}

fn only_record(bytes: &[u8]) -> Result<Record, RecordError> {
    let mut records = Records::new(bytes);
    let record = records.next().unwrap_or_else(|| Err(RecordError::new(0, Cause::Empty)))?;
    match records.next_start {
        Some(Line { number, .. }) => Err(RecordError::new(number, Cause::SecondRecord)),
        None => Ok(record),
    }
}

struct Records<S> {
    lines: Lines<S>,
    /// The version that begins the next record, if its line has been read.
    next_start: Option<Line>,
    any_begun: bool,
    finished: bool,
}

impl<S: Source> Iterator for Records<S> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_record().transpose()
    }
}

impl<S: Source> Records<S> {
    fn new(source: S) -> Self {
        Self { lines: Lines::new(source), next_start: None, any_begun: false, finished: false }
    }

    fn read_record(&mut self) -> Result<Option<Record>, RecordError> {
        // What is left of a damaged record is passed over.
        let any_begun = core::mem::replace(&mut self.any_begun, true);
        let passed = self.until_next_start(|line, _| {
            if any_begun { Ok(()) } else { Err(Cause::NotARecord(Excerpt::new(line))) }
        });
        passed.inspect_err(|_| self.finished = true)?;
        let Some(start) = self.next_start.take() else {
            return if any_begun { Ok(None) } else { Err(RecordError::new(0, Cause::Empty)) };
        };
        if start.text.parse() != Ok(VERSION) {
            return Err(RecordError::new(start.number, Cause::Version(Excerpt::new(start.text))));
        }

        let (mut record, mut count) = (Record::blank(), Count::default());
        self.until_next_start(|line, number| record.add_line(line, number, &mut count))?;
        if record.game().is_empty() {
            Err(RecordError::new(start.number, Cause::NoGame))
        } else {
            Ok(Some(record))
        }
    }

    /// Gives `take` each line that is not blank, until a record begins or the text ends.
    fn until_next_start(
        &mut self,
        mut take: impl FnMut(&str, u64) -> Result<(), Cause>,
    ) -> Result<(), RecordError> {
        while self.next_start.is_none() && !self.finished {
            let number = self.lines.number + 1;
            let line = self.lines.next();
            self.finished = !matches!(line, Ok(Some(_)));
            let line = line.map_err(|cause| RecordError::new(number, cause))?.unwrap_or_default();
            let line = cleaned(line);
            match first_word(text::trim(&line)) {
                ("", _) => {}
                (word, version) if word.eq_ignore_ascii_case("philos") => {
                    self.next_start = Some(Line { text: version.into(), number });
                }
                _ => take(text::trim(&line), number)
                    .map_err(|cause| RecordError::new(number, cause))?,
            }
        }
        Ok(())
    }
}

/// A line without the invisible characters of a web page, and the marks with which old programs end
/// a file. A tag keeps all that it has.
fn cleaned(line: Cow<'_, str>) -> Cow<'_, str> {
    const END_MARKS: [char; 2] = ['\u{1a}', '\0'];
    if line.is_ascii() && !line.trim_end().ends_with(END_MARKS) {
        return line;
    }
    let is_unseen = |c| text::is_blank(c) || text::is_ignorable(c);
    let line = line.trim_start_matches(is_unseen);
    if first_word(line).0.eq_ignore_ascii_case("tag") {
        return Cow::Owned(line.into());
    }
    let line = line.trim_end_matches(|c| END_MARKS.contains(&c) || is_unseen(c));
    line.replace(text::is_ignorable, "").into()
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(text::is_blank).map_or((line, ""), |(word, rest)| (word, text::trim(rest)))
}

/// How much of a record has been read.
#[derive(Default)]
struct Count {
    events: usize,
    note_bytes: usize,
}

impl Record {
    fn add_line(&mut self, line: &str, number: u64, count: &mut Count) -> Result<(), Cause> {
        let (word, rest) = first_word(line);
        let headers = [
            ("game", self.game.number > 0),
            ("rules", self.rules.number > 0),
            ("position", self.position.is_some()),
            ("seed", self.seed.is_some()),
        ];
        match headers.into_iter().find(|(keyword, _)| word.eq_ignore_ascii_case(keyword)) {
            Some((keyword, seen)) if seen || !self.events.is_empty() => {
                return Err(Cause::Misplaced(keyword));
            }
            Some(("game", _)) => self.game = Line { text: rest.to_lowercase(), number },
            Some(("rules", _)) => self.rules = Line { text: rest.into(), number },
            Some(("position", _)) => self.position = Some(Line { text: rest.into(), number }),
            Some(_) => self.seed = Some(rest.parse().map_err(Cause::Seed)?),
            None if word.eq_ignore_ascii_case("tag") => {
                self.add_tag(rest, number, count)?;
            }
            None if self.game().is_empty() => return Err(Cause::NoGame),
            None if count.events == MOST_EVENTS
                || self.events.len() + line.len() >= MOST_EVENT_BYTES =>
            {
                return Err(Cause::TooManyEvents);
            }
            None => {
                self.events.extend([line, "\n"]);
                if self.event_line(count.events) != number {
                    self.event_lines.push((count.events, number));
                }
                count.events += 1;
            }
        }
        Ok(())
    }

    fn add_tag(&mut self, text: &str, line: u64, count: &mut Count) -> Result<(), Cause> {
        let (name, value) = first_word(text);
        if name.eq_ignore_ascii_case(tag::CLOCK) {
            let note = Note { events: count.events, text: value.into(), line };
            count.note_bytes += note.len();
            if count.note_bytes > MOST_EVENT_BYTES {
                return Err(Cause::TooManyEvents);
            }
            self.notes.push(note);
        } else if name.eq_ignore_ascii_case(tag::LENGTH) {
            // Without its last word, this very line is where the file was cut.
            let length = value.strip_suffix(" bytes").and_then(|digits| digits.parse().ok());
            self.promised = Some(length.unwrap_or(usize::MAX));
        } else {
            self.tags.put(name, &tag::unescaped(value))?;
        }
        Ok(())
    }
}
