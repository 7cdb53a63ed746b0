//! The moves of one game, with their variations. No depth of those uses the call stack.

use alloc::{boxed::Box, string::ToString, vec::Vec};
use core::{mem, ops::Range};

use super::{
    BadMove, Dialect, Fault, IllegalOf, MOST_DEPTH, MOST_GAME_BYTES, MoveOf, Tags, glyph,
    lexer::{Lexer, Token},
    outcome::Marker,
    place::Place,
    plain::Run,
    sink::Sink,
    words,
};
use crate::{
    ParseError,
    base::cpu::{Avx2, Token as _},
    text::{self, Excerpt},
};

/// How far one line has got.
#[derive(Clone, Copy)]
struct Progress<D: Dialect> {
    here: Place<D>,
    /// The place before its latest move, if it `has_moved`.
    before: Place<D>,
    has_moved: bool,
}

impl<D: Dialect> Progress<D> {
    #[inline(always)]
    fn follow(&mut self, run: &mut Run<'_>, sink: &mut impl Sink<MoveOf<D>>) {
        if let Some(before) = run.moves(&mut self.here, sink) {
            (self.before, self.has_moved) = (before, true);
        }
    }
}

pub(super) struct Movetext<D: Dialect> {
    line: Progress<D>,
    /// For each open variation: the line outside it, and the line of the file on which it began.
    outer: Vec<(Progress<D>, u64)>,
    /// The position of a set-up that stands before everything else, in place of a `FEN` tag.
    start: Option<D::Position>,
    lenient: bool,
}

type Step<D, T = ()> = Result<T, Fault<IllegalOf<D>>>;

impl<D: Dialect> Movetext<D> {
    pub(super) fn new(position: D::Position, lenient: bool) -> Self {
        let here = Place { position, plies: 0 };
        let line = Progress { here, before: here, has_moved: false };
        Self { line, outer: Vec::new(), start: None, lenient }
    }

    pub(super) fn depth(&self) -> usize {
        self.outer.len()
    }

    /// How many moves the main line has so far, and the position after them.
    pub(super) fn main_line(&self) -> (u32, D::Position) {
        let here = &self.outer.first().map_or(&self.line, |outer| &outer.0).here;
        (here.plies, here.position)
    }

    pub(super) fn set_up_start(&self) -> Option<D::Position> {
        self.start
    }

    /// Reads up to the result, if there is one, or else up to the next game. `began` is the
    /// game's offset in the text.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        lexer: &mut Lexer<'_>,
        tags: &Tags,
        began: u64,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Step<D, Option<Marker>> {
        while lexer.offset() - began <= MOST_GAME_BYTES as u64 {
            if !D::IS_PDN {
                self.read_plain(lexer, began, sink);
            }
            match lexer.next()? {
                Token::Word(mut word) => {
                    let whole = word.clone();
                    word.start += words::number_length(lexer.bytes(word.clone()));
                    let position = &self.line.here.position;
                    if let Some(mv) = D::read_plain_move(position, lexer.bytes(word.clone())) {
                        self.step(D::after(position, mv));
                        sink.ply(Some(mv));
                    } else if !word.is_empty()
                        && let Some(marker) = self.word(lexer, tags, whole, word, sink)?
                    {
                        if self.outer.is_empty() {
                            return Ok(Some(marker));
                        }
                        lexer.warn(format_args!(
                            "the result `{marker}` in a variation is passed over"
                        ));
                    }
                }
                Token::Comment(comment) => sink.comment(lexer.bytes(comment)),
                Token::SetUp(command) => self.set_up(lexer, tags, command, sink)?,
                Token::Sign(sign) => match glyph::nag(&text::decode(lexer.bytes(sign))) {
                    Some(nag) => sink.nag(nag),
                    None => lexer.warn("a sign in brackets is not known, and is passed over"),
                },
                Token::Open => self.open(lexer, sink)?,
                Token::Close => {
                    (self.line, _) =
                        self.outer.pop().ok_or_else(|| Fault::Stray(Excerpt::new(")")))?;
                    sink.close();
                }
                Token::Tag { .. } | Token::End => {
                    lexer.back();
                    let Some(&(_, line)) = self.outer.last() else { return Ok(None) };
                    lexer.line = line;
                    return Err(Fault::OpenVariation);
                }
            }
        }
        Err(Fault::TooLarge)
    }

    /// Plays the plain moves that come next, with instructions for bit fields where there are any.
    #[inline(never)]
    fn read_plain(&mut self, lexer: &mut Lexer<'_>, began: u64, sink: &mut impl Sink<MoveOf<D>>) {
        let (mut run, line) =
            (Run::new(lexer.unread(began + MOST_GAME_BYTES as u64)), &mut self.line);
        match Avx2::detect() {
            Some(cpu) => cpu.run(
                #[inline(always)]
                || line.follow(&mut run, sink),
            ),
            None => line.follow(&mut run, sink),
        }
        lexer.take(run.taken);
    }

    #[inline(always)]
    fn step(&mut self, position: D::Position) {
        let next = Place { position, plies: self.line.here.plies + 1 };
        (self.line.before, self.line.has_moved) = (mem::replace(&mut self.line.here, next), true);
    }

    fn open(&mut self, lexer: &mut Lexer<'_>, sink: &mut impl Sink<MoveOf<D>>) -> Step<D> {
        if self.outer.len() == MOST_DEPTH {
            return Err(Fault::TooDeep);
        } else if !self.line.has_moved {
            if !self.lenient {
                return Err(Fault::Stray(Excerpt::new("(")));
            }
            lexer.warn("a variation stands before any move, and is kept only for one that follows");
        }
        self.outer.push((self.line, lexer.line));
        (self.line.here, self.line.has_moved) = (self.line.before, false);
        sink.open();
        Ok(())
    }

    /// PDN's `/FEN "B:W18:B14"/`.
    #[cold]
    fn set_up(
        &mut self,
        lexer: &mut Lexer<'_>,
        tags: &Tags,
        command: Range<usize>,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Step<D> {
        let command = text::decode(lexer.bytes(command));
        let mut words = text::Words::new(&command);
        if !words.accept("FEN") {
            return Err(Fault::Setup("expected /FEN \"…\"/".into()));
        }
        let fen = words.rest().trim_matches(['"', '“', '”']);
        let next = self.line.here.set_up(tags, fen).map_err(Fault::Setup)?;
        if self.outer.is_empty() && !self.line.has_moved && self.start.is_none() {
            (self.start, self.line.here, self.line.before) = (Some(next.position), next, next);
        } else if self.lenient {
            (self.line.before, self.line.has_moved) =
                (mem::replace(&mut self.line.here, next), true);
            sink.set_up(&next.position);
            if self.outer.is_empty() {
                lexer.warn(
                    "the board is set up anew here; a record of the game begins at that position",
                );
            }
        } else {
            return Err(Fault::Setup("only an `Importer` reads a set-up after a move".into()));
        }
        Ok(())
    }

    /// Any word but a plain move; `word` is `whole` without its move number. It may be a result.
    #[inline(never)]
    fn word(
        &mut self,
        lexer: &mut Lexer<'_>,
        tags: &Tags,
        whole: Range<usize>,
        word: Range<usize>,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Step<D, Option<Marker>> {
        if let Some(marker) =
            Marker::usual(lexer.bytes(whole.clone())).filter(|_| lexer.bracket_follows())
        {
            return Ok(Some(marker));
        }
        if lexer.bytes(word.clone()) == b"*" && words::star_is_glyph::<D>(lexer, word.start) {
            sink.nag(FORCED);
            return Ok(None);
        }
        let has_number = whole.start < word.start;
        let typed = words::take::<D>(lexer, whole, word);
        let marker = Marker::read::<D>(&typed).filter(|marker| {
            D::IS_PDN || !marker.is_double_forfeit() || !has_number && self.is_forfeit(lexer, tags)
        });
        if marker.is_some() {
            return Ok(marker);
        } else if let Some(nag) = glyph::nag(&typed) {
            sink.nag(nag);
            return Ok(None);
        } else if typed.starts_with('$') {
            return Err(Fault::Nag(Excerpt::new(typed)));
        } else if matches!(typed.as_str(), "}" | "]") {
            return Err(Fault::Stray(Excerpt::new(typed)));
        } else if typed.starts_with(glyph::is_sign) {
            lexer.warn(format_args!(
                "the sign `{}` is not known, and is passed over",
                Excerpt::<30>::new(&typed)
            ));
            return Ok(None);
        }
        let bare = text::trim(typed.trim_end_matches('…'));
        let is_number = (bare.parse::<u32>())
            .is_ok_and(|number| bare.len() < typed.len() || number == self.line.here.turn().1);
        if is_number || matches!(bare, "" | "e.p." | "ep" | "+" | "#") {
            return Ok(None);
        }
        self.play(&typed, tags, sink).map(|()| None)
    }

    /// Whether the `0-0` that has just been read is a result, and not castling.
    fn is_forfeit(&self, lexer: &mut Lexer<'_>, tags: &Tags) -> bool {
        let is_tagged =
            tags.get("Result").and_then(Marker::read::<D>).is_some_and(Marker::is_double_forfeit);
        self.outer.is_empty()
            && (is_tagged || D::read_move(&self.line.here.position, "0-0").is_err())
            && lexer.game_ends()
    }

    fn play(&mut self, typed: &str, tags: &Tags, sink: &mut impl Sink<MoveOf<D>>) -> Step<D> {
        let position = self.line.here.position;
        let is_null = matches!(typed, "--" | "––" | "—" | "Z0" | "0000" | "@@@@" | "<>" | "null");
        let may_pass = is_null && (self.lenient || !self.outer.is_empty());
        if let Some(passed) = may_pass.then(|| D::pass(&position)).flatten() {
            self.step(passed);
            sink.ply(None);
            return Ok(());
        }
        let read = |text| D::read_move_with(tags, &position, text);
        // A sign of plain characters may stand right after its move, as in `Nf3+-`.
        let with_sign = || {
            let splits = (2..typed.len()).filter_map(|at| typed.split_at_checked(at));
            { splits }.find_map(|(mv, sign)| {
                glyph::nag(sign).and_then(|nag| Some((read(mv).ok()?, Some(nag))))
            })
        };
        let (mv, nag) = match read(typed) {
            Ok(mv) => (mv, None),
            Err(cause) => with_sign().ok_or_else(|| self.bad_move(typed, cause))?,
        };
        self.step(D::after(&position, mv));
        sink.ply(Some(mv));
        nag.into_iter().for_each(|nag| sink.nag(nag));
        Ok(())
    }

    fn bad_move(&self, typed: &str, cause: ParseError<IllegalOf<D>>) -> Fault<IllegalOf<D>> {
        let here = &self.line.here;
        let (ply, number) = (here.plies + 1, here.number());
        let (text, position) = (Excerpt::new(typed), here.position.to_string());
        Fault::Move(Box::new(BadMove { ply, number, text, cause, position }))
    }
}

/// The glyph of a forced move.
const FORCED: u8 = 7;
