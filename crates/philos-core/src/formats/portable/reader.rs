use alloc::{boxed::Box, string::String, vec::Vec};
use core::{fmt, marker::PhantomData, mem, ops::Range};

use super::{
    Dialect, Fault, IllegalOf, MOST_GAME_BYTES, MoveOf, Outcome, ReadError, Tags, Tree,
    lexer::{Input, Lexer, Token},
    movetext::{Lines, Movetext, Sink},
    words,
};
use crate::{record::MOST_TAGS, text};

type Read<D, T> = Result<T, ReadError<IllegalOf<D>>>;

/// Reads the games of a file one by one, and goes on after a bad one.
///
/// As an iterator it gives each game's whole [`Tree`]. [`next_game`](Self::next_game) stops after
/// the tags, so that a game can be passed over or only checked.
pub struct Reader<'a, D> {
    lexer: Lexer<'a>,
    tags: Tags,
    foreword: Vec<String>,
    /// How many games have been begun.
    games: u64,
    /// The offset and the line at which the latest began.
    began: (u64, u64),
    /// If the rest of that game is still to be passed over: how many variations are open.
    unread: Option<usize>,
    dialect: PhantomData<D>,
}

/// A game whose tags have been read. Dropping it passes over its moves, unchecked.
#[derive(Debug)]
pub struct Tagged<'r, 'a, D>(&'r mut Reader<'a, D>);

/// Where a game's main line leads.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct MainLine<D: Dialect> {
    /// How many moves it has, of both sides.
    pub plies: u32,
    /// The position after them.
    pub position: D::Position,
    /// The result after the moves; the `Result` tag's if that is missing or `*`.
    pub result: Outcome,
}

impl<'a, D: Dialect> Reader<'a, D> {
    /// Reads from `input`, which need not be buffered. One game is in memory at a time.
    #[cfg(feature = "std")]
    pub fn new(mut input: impl std::io::Read + Send + 'a) -> Self {
        Self::over(Box::new(move |buffer| {
            loop {
                match input.read(buffer) {
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    read => return read.map_err(|error| std::string::ToString::to_string(&error)),
                }
            }
        }))
    }

    /// Reads from memory.
    pub fn from_bytes(mut bytes: &'a [u8]) -> Self {
        Self::over(Box::new(move |buffer| {
            let front;
            (front, bytes) = bytes.split_at(buffer.len().min(bytes.len()));
            buffer[..front.len()].copy_from_slice(front);
            Ok(front.len())
        }))
    }

    fn over(input: Input<'a>) -> Self {
        let (lexer, tags) = (Lexer::new(input), Tags::default());
        Self {
            lexer,
            tags,
            foreword: Vec::new(),
            games: 0,
            began: (0, 1),
            unread: None,
            dialect: PhantomData,
        }
    }

    /// Reads the next game's tags. `None` at the end of the file.
    pub fn next_game(&mut self) -> Option<Read<D, Tagged<'_, 'a, D>>> {
        match self.pass_over_rest().and_then(|()| self.read_tags()) {
            Ok(true) => Some(Ok(Tagged(self))),
            Ok(false) => None,
            Err(error) => Some(Err(error)),
        }
    }

    fn error(&self, line: u64, fault: Fault<IllegalOf<D>>) -> ReadError<IllegalOf<D>> {
        ReadError { game: self.games, line, fault }
    }

    fn pass_over_rest(&mut self) -> Read<D, ()> {
        let Some(mut depth) = self.unread.take() else { return Ok(()) };
        loop {
            match self.lexer.next() {
                Ok(Token::Open) => depth += 1,
                Ok(Token::Close) => depth = depth.saturating_sub(1),
                Ok(Token::Word(whole)) if depth == 0 => {
                    if self.is_result(whole) {
                        self.read_afterword(|_| ());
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

    /// Whether a word begins with a result. It is split as it would be if the game were read.
    fn is_result(&mut self, whole: Range<usize>) -> bool {
        let word = whole.start + words::number_length(self.lexer.bytes(whole.clone()))..whole.end;
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"+#=-".contains(byte);
        match self.lexer.bytes(word.clone()) {
            [] => false,
            [b'A'..=b'z', rest @ ..] if rest.iter().all(is_plain) => false,
            _ => words::result::<D>(&words::take::<D>(&mut self.lexer, whole, word)).is_some(),
        }
    }

    /// Whether there is a game. A bad tag is reported once all the tags have been gone through.
    fn read_tags(&mut self) -> Read<D, bool> {
        self.tags.clear();
        self.foreword.clear();
        (self.games, self.began) = (self.games + 1, (self.lexer.offset(), 0));
        let (mut failed, mut any_tag) = (None, false);
        loop {
            let token = self.lexer.next();
            let fits = self.lexer.offset() - self.began.0 <= MOST_GAME_BYTES as u64;
            match token {
                Ok(Token::Tag { name, value }) => {
                    let (name, value) = (
                        text::decode(self.lexer.bytes(name)),
                        text::decode(self.lexer.bytes(value)),
                    );
                    // A blank line may stand among the tags, but then none is given again.
                    if self.lexer.after_gap && self.tags.get(&name).is_some() {
                        self.lexer.back();
                        break;
                    } else if !fits || self.tags.iter().len() == MOST_TAGS {
                        return Err(self.too_many_tags());
                    } else if value.contains('\\') {
                        self.tags.push(&name, &words::unescaped(&value));
                    } else {
                        self.tags.push(&name, &value);
                    }
                    if !mem::replace(&mut any_tag, true) {
                        self.began.1 = self.lexer.line;
                    }
                }
                Ok(Token::Comment(comment)) if fits && !any_tag => {
                    self.foreword.push(words::comment(self.lexer.bytes(comment)))
                }
                Ok(Token::End) if !any_tag && failed.is_none() => {
                    self.games -= 1;
                    return Ok(false);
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
        failed.map_or(Ok(true), Err)
    }

    fn too_many_tags(&mut self) -> ReadError<IllegalOf<D>> {
        let error = self.error(self.lexer.line, Fault::TooLarge);
        while let Ok(Token::Tag { .. }) = self.lexer.next::<IllegalOf<D>>() {}
        self.lexer.back();
        self.unread = Some(0);
        error
    }

    #[inline(always)]
    fn read_moves(
        &mut self,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Read<D, (Movetext<D>, Option<Outcome>)> {
        let mut moves =
            Movetext::new(D::start(&self.tags).map_err(|fault| self.error(self.began.1, fault))?);
        // A game that the next one's tags cut short has no moves.
        if self.unread.take().is_none() {
            return Ok((moves, None));
        }
        match moves.read(&mut self.lexer, self.began.0, sink) {
            Ok(result) => Ok((moves, result)),
            Err(fault) => {
                self.unread = Some(moves.depth());
                Err(self.error(self.lexer.line, fault))
            }
        }
    }

    /// Takes the comments after the result. What is wrong after them is the next game's to report.
    fn read_afterword(&mut self, mut keep: impl FnMut(&[u8])) {
        while self.lexer.offset() - self.began.0 <= MOST_GAME_BYTES as u64 {
            match self.lexer.next_if_sound() {
                Some(Token::Comment(comment)) => keep(self.lexer.bytes(comment)),
                _ => return self.lexer.back(),
            }
        }
    }
}

impl<D: Dialect> Tagged<'_, '_, D> {
    /// The game's place in the file, from 1.
    pub fn number(&self) -> u64 {
        self.0.games
    }

    /// Its tags.
    pub fn tags(&self) -> &Tags {
        &self.0.tags
    }

    /// Checks every move, in the variations too, and keeps only where the main line leads.
    ///
    /// # Errors
    /// The first thing that is wrong with the game.
    pub fn replay(self) -> Read<D, MainLine<D>> {
        let (moves, result) = self.0.read_moves(&mut ())?;
        if result.is_some() {
            self.0.read_afterword(|_| ());
        }
        let result = result.unwrap_or_default().or_tag::<D>(&self.0.tags);
        Ok(MainLine { plies: moves.here.plies, position: moves.here.position, result })
    }

    /// Reads the whole game.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn read(self) -> Read<D, Tree<D>> {
        let (reader, mut lines) = (self.0, Lines::new());
        if reader.tags.iter().len() == 0 {
            lines.current.before = mem::take(&mut reader.foreword);
        }
        let (_, result) = reader.read_moves(&mut lines)?;
        let mut main = lines.current;
        if result.is_some() {
            reader.read_afterword(|comment| main.after.push(words::comment(comment)));
        }
        let result = result.unwrap_or_else(|| Outcome::Unknown.or_tag::<D>(&reader.tags));
        Ok(Tree {
            foreword: mem::take(&mut reader.foreword),
            tags: reader.tags.clone(),
            main,
            result,
        })
    }
}

impl<D: Dialect> Iterator for Reader<'_, D> {
    type Item = Read<D, Tree<D>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_game()?.and_then(Tagged::read))
    }
}

impl<D> fmt::Debug for Reader<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("games", &self.games)
            .field("line", &self.lexer.line)
            .finish_non_exhaustive()
    }
}
