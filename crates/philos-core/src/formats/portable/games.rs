//! Going through a file game by game: what the two readers share, whatever the dialect.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::mem;

use super::{
    Dialect, Fault, IllegalOf, MOST_GAME_BYTES, MainLine, Outcome, ReadError, Tags, Tree,
    lexer::{Input, Lexer, Token},
    movetext::Movetext,
    outcome::{self, Marker},
    plain::Run,
    sink::{Lines, Sink},
    tags::name_bit,
    words,
};
use crate::{
    List, ParseError,
    import::{Import, Warnings},
    record::{MOST_TAGS, tag::TagList},
    text::{self, Excerpt},
};

pub(super) type Read<D, T> = Result<T, ReadError<IllegalOf<D>>>;
pub(super) type Imported<D, T> = Import<T, ReadError<IllegalOf<D>>>;

pub(super) struct Games<'a> {
    pub(super) lexer: Lexer<'a>,
    /// Whether it takes what a [`Reader`](super::Reader) must refuse, as that can neither warn nor
    /// surprise its callers.
    lenient: bool,
    pub(super) tags: Tags,
    /// The comments before the last tag.
    foreword: Vec<String>,
    /// The comments after it, and before anything else.
    opening: Vec<String>,
    /// How many games have been begun.
    pub(super) count: u64,
    /// The offset and the line at which the latest began.
    began: (u64, u64),
    /// If the rest of that game is still to be passed over: how many variations are open.
    pub(super) unread: Option<usize>,
}

#[cfg(feature = "std")]
pub(super) fn stream<'a>(mut input: impl std::io::Read + Send + 'a) -> Input<'a> {
    Box::new(move |buffer| {
        loop {
            match input.read(buffer) {
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                read => return read.map_err(|error| std::string::ToString::to_string(&error)),
            }
        }
    })
}

pub(super) fn memory(mut bytes: &[u8]) -> Input<'_> {
    Box::new(move |buffer| {
        let front;
        (front, bytes) = bytes.split_at(buffer.len().min(bytes.len()));
        buffer[..front.len()].copy_from_slice(front);
        Ok(front.len())
    })
}

impl<'a> Games<'a> {
    pub(super) fn new<D: Dialect>(input: Input<'a>, lenient: bool) -> Self {
        Self {
            lexer: Lexer::new(input, D::IS_PDN),
            lenient,
            tags: Tags::default(),
            foreword: Vec::new(),
            opening: Vec::new(),
            count: 0,
            began: (0, 1),
            unread: None,
        }
    }

    /// Reads the next game's tags, and tells whether there is one.
    pub(super) fn next_game<D: Dialect>(&mut self) -> Read<D, bool> {
        self.lexer.unpin();
        self.pass_over_rest::<D>()?;
        self.lexer.warnings = Warnings::default();
        self.read_tags::<D>()
    }

    fn error<I>(&self, line: u64, fault: Fault<I>) -> ReadError<I> {
        ReadError { game: self.count, line, fault }
    }

    pub(super) fn first_line(&self) -> u64 {
        self.began.1
    }

    fn fits(&self) -> bool {
        self.lexer.offset() - self.began.0 <= MOST_GAME_BYTES as u64
    }

    fn pass_over_rest<D: Dialect>(&mut self) -> Read<D, ()> {
        let Some(mut depth) = self.unread.take() else { return Ok(()) };
        loop {
            match self.lexer.next() {
                Ok(Token::Open) => depth += 1,
                Ok(Token::Close) => depth = depth.saturating_sub(1),
                Ok(Token::Word(whole)) if depth == 0 => {
                    if let Some(marker) = words::marker::<D>(&mut self.lexer, whole) {
                        self.read_afterword::<D>(marker, |_| ());
                        return Ok(());
                    }
                }
                Ok(Token::Tag { .. } | Token::End) => {
                    self.lexer.back();
                    return Ok(());
                }
                // These end the file, which must not pass in silence.
                Err(fault @ (Fault::Io(_) | Fault::TooLarge)) => {
                    return Err(self.error(self.lexer.line, fault));
                }
                Ok(_) | Err(_) => {}
            }
        }
    }

    /// Whether there is a game. A bad tag is reported once all the tags have been gone through.
    fn read_tags<D: Dialect>(&mut self) -> Read<D, bool> {
        self.tags.clear();
        self.foreword.clear();
        self.opening.clear();
        (self.count, self.began) = (self.count + 1, (self.lexer.offset(), 0));
        let (mut failed, mut prose, mut names) = (None, None, 0u64);
        loop {
            if self.opening.is_empty() {
                self.read_plain_tags(&mut names);
            }
            let token = self.lexer.next();
            match token {
                Ok(Token::Tag { name, value }) => {
                    let (name, value) = (self.lexer.bytes(name), self.lexer.bytes(value));
                    let (bit, name) = (name_bit(name), text::decode(name));
                    let earlier = if names & bit == 0 { None } else { self.tags.get(&name) };
                    // Blank lines and comments may stand among the tags, but then none is given again.
                    if earlier.is_some() && (self.lexer.after_gap || !self.opening.is_empty()) {
                        self.lexer.back();
                        break;
                    } else if !self.fits() || self.tags.iter().len() == MOST_TAGS {
                        return Err(self.too_many_tags());
                    }
                    let value = words::tag_value(value, self.lexer.spans_lines());
                    let is_plain = earlier.is_none() && is_usual_tag(&name, &value);
                    let remark = if is_plain { None } else { tag_remark(&name, &value, earlier) };
                    if !(self.lenient && matches!(remark, Some((true, _)))) {
                        self.tags.push(&name, &value);
                    }
                    if let Some((_, remark)) = remark {
                        self.lexer.warn(remark);
                    }
                    self.foreword.append(&mut self.opening);
                    if names == 0 {
                        self.began.1 = self.lexer.line;
                    }
                    names |= bit;
                }
                Ok(Token::Comment(comment)) if self.fits() => {
                    self.opening.push(words::comment(self.lexer.bytes(comment)));
                }
                Ok(Token::End) if names == 0 && failed.is_none() && prose.is_none() => {
                    self.count -= 1;
                    return Ok(false);
                }
                Ok(Token::End) if names == 0 && failed.is_none() => {
                    failed = prose;
                    break;
                }
                Ok(Token::Word(word)) if names == 0 && self.is_prose::<D>(word.clone()) => {
                    let (line, text) = (self.lexer.line, self.pass_over_prose());
                    prose = prose.or(Some(self.error(line, Fault::NoGame(text))));
                }
                Ok(_) => {
                    self.lexer.back();
                    self.unread = Some(0);
                    break;
                }
                Err(fault @ Fault::Tag(_)) => {
                    failed = failed.or(Some(self.error(self.lexer.line, fault)));
                }
                Err(fault) => return Err(self.error(self.lexer.line, fault)),
            }
        }
        if names == 0 {
            self.began.1 = self.lexer.line;
        }
        failed.map_or(Ok(true), Err)
    }

    /// Takes the plain tags that come next, while their names are sure to be new: `names` has the
    /// bit of each name so far.
    fn read_plain_tags(&mut self, names: &mut u64) {
        let bytes = self.lexer.unread(self.began.0 + MOST_GAME_BYTES as u64);
        let (mut run, mut tags) = (Run::new(bytes), List::<_, 32>::new());
        let (mut seen, mut end) = (*names, 0);
        while self.tags.iter().len() + tags.len() < MOST_TAGS
            && let Some([name, value]) = run.tag()
            && is_usual_size(name.len(), value.len())
            && let bit = name_bit(&bytes[name.clone()])
            && seen & bit == 0
            && tags.try_push([name.start, name.end, value.start, value.end]).is_ok()
        {
            (seen, end) = (seen | bit, run.taken);
        }
        let Ok(text) = str::from_utf8(&bytes[..end]) else { return };
        for &[name, name_end, value, value_end] in &tags {
            self.tags.push(&text[name..name_end], &text[value..value_end]);
        }
        if *names == 0 && end > 0 {
            // The game begins on the line of its first tag's bracket.
            let first = tags[0][0];
            self.lexer.take(first);
            (self.began.1, end) = (self.lexer.line, end - first);
        }
        self.lexer.take(end);
        *names = seen;
    }

    fn too_many_tags<I>(&mut self) -> ReadError<I> {
        let error = self.error(self.lexer.line, Fault::TooLarge);
        while let Ok(Token::Tag { .. }) = self.lexer.next::<I>() {}
        self.lexer.back();
        self.unread = Some(0);
        error
    }

    /// Whether the latest word, which stands between games, cannot begin one.
    fn is_prose<D: Dialect>(&self, word: core::ops::Range<usize>) -> bool {
        let is_no_move = |word: &str| {
            let read = D::start(&Tags::default()).map(|start| D::read_move(&start, word));
            matches!(read, Ok(Err(ParseError::Syntax(_))))
        };
        let word = text::decode(self.lexer.bytes(word));
        self.lenient && !words::may_begin_moves(&word) && is_no_move(&word)
    }

    fn pass_over_prose(&mut self) -> Excerpt {
        let text = self.lexer.rest_of_line();
        self.lexer.warn(format_args!("`{text}` belongs to no game, and is passed over"));
        text
    }

    /// Checks every move, in the variations too, and keeps only where the main line leads.
    pub(super) fn replay<D: Dialect>(&mut self) -> Imported<D, MainLine<D>> {
        let (moves, result) = self.read_moves::<D>(&mut (), |_| ());
        let line = |result| {
            let (plies, position) = moves.as_ref()?.main_line();
            Some(MainLine { plies, position, result })
        };
        self.finish::<D, _>(result, line)
    }

    /// Reads the whole game.
    pub(super) fn read<D: Dialect>(&mut self) -> Imported<D, Tree<D>> {
        let (mut lines, mut after) = (Lines::new(self.opening.clone()), Vec::new());
        let (moves, result) =
            self.read_moves::<D>(&mut lines, |comment| after.push(words::comment(comment)));
        let (foreword, mut tags) = (self.foreword.clone(), self.tags.clone());
        let tree = |result| {
            if let Some(start) = moves.as_ref()?.set_up_start() {
                tags.set_position(start, false);
            }
            Some(Tree::read(foreword, tags, lines.finish(after), result))
        };
        self.finish::<D, _>(result, tree)
    }

    fn finish<D: Dialect, T>(
        &mut self,
        result: Read<D, Outcome>,
        game: impl FnOnce(Outcome) -> Option<T>,
    ) -> Imported<D, T> {
        let warnings = mem::take(&mut self.lexer.warnings);
        match result {
            Ok(result) => {
                Import::whole(game(result).expect("a game that was read has a start"), warnings)
            }
            Err(error) => Import::failed(error, game(Outcome::Unknown), warnings),
        }
    }

    /// The moves as far as they are sound, unless there is no start; and the result.
    #[inline(always)]
    fn read_moves<D: Dialect>(
        &mut self,
        sink: &mut impl Sink<super::MoveOf<D>>,
        keep: impl FnMut(&[u8]),
    ) -> (Option<Movetext<D>>, Read<D, Outcome>) {
        let start = match D::start(&self.tags) {
            Ok(start) => start,
            Err(fault) => return (None, Err(self.error(self.began.1, fault))),
        };
        if let Some(remark) = D::remark_on_start(&self.tags, &start).filter(|_| self.lenient) {
            self.lexer.warnings.add(self.began.1, remark);
        }
        let (mut moves, mut marker) = (Movetext::new(start, self.lenient), None);
        // A game that the next one's tags cut short has no moves.
        if self.unread.take().is_some() {
            match moves.read(&mut self.lexer, &self.tags, self.began.0, sink) {
                Ok(found) => marker = found,
                Err(fault) => {
                    self.unread = Some(moves.depth());
                    return (Some(moves), Err(self.error(self.lexer.line, fault)));
                }
            }
        }
        let line = self.lexer.line;
        let marker = marker.map(|marker| self.read_afterword::<D>(marker, keep));
        let end = moves.main_line().1;
        let result = outcome::settle::<D>(marker, &self.tags, &end, |remark| {
            self.lexer.warnings.add(line, remark);
        });
        (Some(moves), Ok(result))
    }

    /// Takes the comments after the result's `marker`, and returns the one that counts if another
    /// follows. What is wrong after them is the next game's to report.
    fn read_afterword<D: Dialect>(
        &mut self,
        mut marker: Marker,
        mut keep: impl FnMut(&[u8]),
    ) -> Marker {
        while self.fits() {
            if self.lexer.bracket_follows() {
                self.lexer.skip_spaces();
                break;
            }
            match self.lexer.next_if_sound() {
                Some(Token::Comment(comment)) => keep(self.lexer.bytes(comment)),
                Some(Token::Word(word)) if self.is_prose::<D>(word.clone()) => {
                    self.pass_over_prose();
                }
                // Games without tags or moves are nothing but stars.
                Some(Token::Word(word))
                    if self.tags.iter().len() > 0 || self.lexer.bytes(word.clone()) != b"*" =>
                {
                    self.lexer.back();
                    let again = self.lexer.attempt_next(|lexer, token| match token {
                        Token::Word(word) => words::marker::<D>(lexer, word),
                        _ => None,
                    });
                    let Some(again) = again else { break };
                    let counts = if marker.says_nothing() { again } else { marker };
                    let remark = format_args!("the result `{marker}` is followed by `{again}`");
                    self.lexer.warn(format_args!("{remark}; `{counts}` counts"));
                    marker = counts;
                }
                _ => {
                    self.lexer.back();
                    break;
                }
            }
        }
        marker
    }
}

/// What is wrong with a tag that can be read, and whether a record could not hold it.
#[inline]
#[cold]
fn tag_remark(name: &str, value: &str, earlier: Option<&str>) -> Option<(bool, String)> {
    let quoted = || Excerpt::<30>::new(name);
    if !is_usual_tag(name, value)
        && let Err(error) = TagList::default().set(name, value)
    {
        return Some((true, alloc::format!("the tag `{}` is passed over: {error}", quoted())));
    }
    let earlier: Excerpt = Excerpt::new(earlier.filter(|&earlier| earlier != value)?);
    Some((
        false,
        alloc::format!("the tag `{}` stands twice, and `{earlier}` no longer counts", quoted()),
    ))
}

/// Whether a record is sure to take this tag.
#[inline]
fn is_usual_tag(name: &str, value: &str) -> bool {
    is_usual_size(name.len(), value.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

#[inline]
fn is_usual_size(name: usize, value: usize) -> bool {
    name < 64 && value < 1 << 14
}
