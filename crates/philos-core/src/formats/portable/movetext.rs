//! The moves of one game, with their variations. No depth of those uses the call stack.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{mem, ops::Range};

use super::{
    BadMove, Dialect, Fault, IllegalOf, Line, MOST_DEPTH, MOST_GAME_BYTES, MoveOf, Outcome, Ply,
    lexer::{Lexer, Token},
    words,
};
use crate::text::{self, Excerpt};

/// What is done with the parts of a game as they are read. `()` drops them.
pub(super) trait Sink<M> {
    fn ply(&mut self, _: Option<M>) {}
    fn nag(&mut self, _: u8) {}
    fn comment(&mut self, _: &[u8]) {}
    fn open(&mut self) {}
    fn close(&mut self) {}
}

impl<M> Sink<M> for () {}

/// Builds the tree.
pub(super) struct Lines<M> {
    pub(super) current: Line<M>,
    outer: Vec<Line<M>>,
    /// Glyphs that stand before their move, as at the start of a variation.
    early_nags: Vec<u8>,
}

impl<M> Lines<M> {
    pub(super) fn new() -> Self {
        Self { current: Line::default(), outer: Vec::new(), early_nags: Vec::new() }
    }
}

impl<M> Sink<M> for Lines<M> {
    fn ply(&mut self, mv: Option<M>) {
        self.current.plies.push(Ply { nags: mem::take(&mut self.early_nags), ..Ply::new(mv) });
    }

    fn nag(&mut self, nag: u8) {
        self.current.plies.last_mut().map_or(&mut self.early_nags, |ply| &mut ply.nags).push(nag);
    }

    fn comment(&mut self, bytes: &[u8]) {
        match self.current.plies.last_mut() {
            Some(ply) => {
                ply.variations.last_mut().map_or(&mut ply.comments, |line| &mut line.after)
            }
            None => &mut self.current.before,
        }
        .push(words::comment(bytes));
    }

    fn open(&mut self) {
        self.outer.push(mem::take(&mut self.current));
    }

    fn close(&mut self) {
        let variation = mem::replace(&mut self.current, self.outer.pop().unwrap_or_default());
        self.early_nags.clear();
        if let Some(ply) = self.current.plies.last_mut() {
            ply.variations.push(variation);
        }
    }
}

/// A position, and how many plies lie before it.
#[derive(Clone, Copy)]
pub(super) struct Place<D: Dialect> {
    pub(super) position: D::Position,
    pub(super) plies: u32,
}

impl<D: Dialect> Place<D> {
    /// Whether player 0 is to move, and the number of the move.
    pub(super) fn turn(&self) -> (bool, u32) {
        let (first, number) = D::turn(&self.position);
        (first, number.unwrap_or((self.plies + u32::from(first)) / 2 + 1))
    }

    /// `12.` or `12...`.
    pub(super) fn number(&self) -> String {
        let (first, number) = self.turn();
        format!("{number}{}", if first { "." } else { "..." })
    }
}

pub(super) struct Movetext<D: Dialect> {
    pub(super) here: Place<D>,
    /// The position before the latest move of this line, if `has_moved`.
    before: D::Position,
    has_moved: bool,
    /// For each open variation: `here` and `before` outside it, and the line on which it began.
    outer: Vec<(Place<D>, D::Position, u64)>,
}

type Step<D, T = ()> = Result<T, Fault<IllegalOf<D>>>;

impl<D: Dialect> Movetext<D> {
    pub(super) fn new(position: D::Position) -> Self {
        Self {
            here: Place { position, plies: 0 },
            before: position,
            has_moved: false,
            outer: Vec::new(),
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.outer.len()
    }

    /// Reads up to the result, if there is one, or else up to the next game. `began` is the
    /// game's offset in the text.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        lexer: &mut Lexer<'_>,
        began: u64,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Step<D, Option<Outcome>> {
        while lexer.offset() - began <= MOST_GAME_BYTES as u64 {
            match lexer.next()? {
                Token::Word(mut word) => {
                    let whole = word.clone();
                    word.start += words::number_length(lexer.bytes(word.clone()));
                    if let Some(mv) =
                        D::read_plain_move(&self.here.position, lexer.bytes(word.clone()))
                    {
                        self.step(D::after(&self.here.position, mv));
                        sink.ply(Some(mv));
                    } else if !word.is_empty() {
                        // A variation may end with the result that it would have had.
                        if let Some(result) =
                            self.word(lexer, whole, word, sink)?.filter(|_| self.outer.is_empty())
                        {
                            return Ok(Some(result));
                        }
                    }
                }
                Token::Comment(comment) => sink.comment(lexer.bytes(comment)),
                Token::Open if !self.has_moved => return Err(Fault::Stray(Excerpt::new("("))),
                Token::Open if self.outer.len() == MOST_DEPTH => return Err(Fault::TooDeep),
                Token::Open => {
                    self.outer.push((self.here, self.before, lexer.line));
                    (self.here, self.has_moved) =
                        (Place { position: self.before, plies: self.here.plies - 1 }, false);
                    sink.open();
                }
                Token::Close => {
                    (self.here, self.before, _) =
                        self.outer.pop().ok_or_else(|| Fault::Stray(Excerpt::new(")")))?;
                    self.has_moved = true;
                    sink.close();
                }
                Token::Tag { .. } | Token::End => {
                    lexer.back();
                    let Some(&(.., line)) = self.outer.last() else { return Ok(None) };
                    lexer.line = line;
                    return Err(Fault::OpenVariation);
                }
            }
        }
        Err(Fault::TooLarge)
    }

    #[inline(always)]
    fn step(&mut self, next: D::Position) {
        self.before = mem::replace(&mut self.here.position, next);
        (self.here.plies, self.has_moved) = (self.here.plies + 1, true);
    }

    /// Any word but a plain move; `word` is `whole` without its move number. It may be a result.
    #[inline(never)]
    fn word(
        &mut self,
        lexer: &mut Lexer<'_>,
        whole: Range<usize>,
        word: Range<usize>,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Step<D, Option<Outcome>> {
        let mut typed = words::take::<D>(lexer, whole, word);
        if let Some(result) = words::result::<D>(&typed) {
            return Ok(Some(result));
        } else if let Some(nag) = words::nag(&typed) {
            sink.nag(nag);
            return Ok(None);
        } else if typed.starts_with('$') {
            return Err(Fault::Nag(Excerpt::new(typed)));
        } else if matches!(typed.as_str(), "}" | "]") {
            return Err(Fault::Stray(Excerpt::new(typed)));
        }
        let bare = text::trim(typed.trim_end_matches('…'));
        let is_number = bare
            .parse::<u32>()
            .is_ok_and(|number| bare.len() < typed.len() || number == self.here.turn().1);
        if is_number || matches!(bare, "" | "e.p." | "ep" | "+" | "#") {
            return Ok(None);
        }

        // Numbers may be padded to one width: `10- 6`.
        while D::NUMBERED_SQUARES && typed.ends_with(['-', 'x']) && typed.len() < 100 {
            let Token::Word(more) = lexer.next()? else {
                lexer.back();
                break;
            };
            let digits = lexer
                .bytes(more.clone())
                .iter()
                .take_while(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'x'))
                .count();
            typed.push_str(&text::decode(lexer.bytes(more.start..more.start + digits)));
            lexer.cut(more.start + digits);
            if digits == 0 {
                break;
            }
        }
        self.play(&typed, sink).map(|()| None)
    }

    fn play(&mut self, typed: &str, sink: &mut impl Sink<MoveOf<D>>) -> Step<D> {
        let position = self.here.position;
        let is_null = !self.outer.is_empty() && matches!(typed, "--" | "Z0" | "0000" | "@@@@");
        let (mv, next) =
            match (is_null.then(|| D::pass(&position)).flatten(), D::read_move(&position, typed)) {
                (Some(passed), _) => (None, passed),
                (None, Ok(mv)) => (Some(mv), D::after(&position, mv)),
                (None, Err(cause)) => {
                    let (ply, number) = (self.here.plies + 1, self.here.number());
                    let (text, position) = (Excerpt::new(typed), position.to_string());
                    return Err(Fault::Move(Box::new(BadMove {
                        ply,
                        number,
                        text,
                        cause,
                        position,
                    })));
                }
            };
        self.step(next);
        sink.ply(mv);
        Ok(())
    }
}
