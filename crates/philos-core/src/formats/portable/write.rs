use alloc::{
    format,
    string::{String, ToString},
};

use super::{
    Dialect, Line, MOST_DEPTH, MOST_GAME_BYTES, MoveOf, Tree, WriteError, movetext::Place,
};
use crate::{
    record::MOST_TAGS,
    text::{self, Excerpt},
};

const WIDTH: usize = 79;

impl<D: Dialect> Tree<D> {
    /// The position in which the game begins.
    ///
    /// # Errors
    /// If the tags give none.
    pub fn start(&self) -> Result<D::Position, WriteError> {
        D::start(&self.tags).map_err(|fault| WriteError::Start(fault.to_string()))
    }

    /// The game's text, with a blank line at its end, so that games can be written one after another.
    ///
    /// A tree that was read comes out so that it reads back the same. Text that would change the
    /// file's structure is altered: a line break in a tag becomes a space, anything unusual in a
    /// tag's name becomes `_`, and `}` in a comment of several lines becomes `)`.
    ///
    /// # Errors
    /// If a move is illegal, the tags give no position, or the game is past a limit.
    pub fn to_text(&self) -> Result<String, WriteError> {
        let mut page = Page::default();
        self.foreword.iter().for_each(|comment| page.comment(comment));
        page.end_line();
        for (name, value) in self.tags.iter() {
            let name = name
                .replace(|c: char| c.is_whitespace() || c.is_control() || "\"[]".contains(c), "_");
            let value =
                value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
            page.text += &format!("[{} \"{value}\"]\n", if name.is_empty() { "_" } else { &name });
        }
        if !page.text.is_empty() {
            page.text.push('\n');
        }
        page.line::<D>(&self.main, Place { position: self.start()?, plies: 0 }, 0)?;
        page.word(&self.result.to_string());
        self.main.after.iter().for_each(|comment| page.comment(comment));
        page.end_line();
        page.text.push('\n');
        let fits = page.text.len() + 4 <= MOST_GAME_BYTES && self.tags.iter().len() <= MOST_TAGS;
        if fits { Ok(page.text) } else { Err(WriteError::TooLarge) }
    }
}

#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    /// Opening parentheses that go with the next word.
    opening: &'static str,
}

impl Page {
    fn end_line(&mut self) {
        if core::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    fn word(&mut self, word: &str) {
        let opening = core::mem::take(&mut self.opening);
        let width = opening.len() + word.lines().next().map_or(0, |line| line.chars().count());
        if self.column + 1 + width > WIDTH {
            self.end_line();
        }
        let space = if self.column > 0 { " " } else { "" };
        self.text.extend([space, opening, word]);
        self.column = word
            .rsplit_once('\n')
            .map_or(self.column + space.len() + width, |(_, last)| last.chars().count());
    }

    fn comment(&mut self, comment: &str) {
        let comment = text::trim(comment).replace("\r\n", "\n").replace('\r', "\n");
        if comment.contains('}') && !comment.contains('\n') {
            self.word(&format!("; {comment}"));
            return self.end_line();
        }
        // Its further lines are indented, so that none begins as a tag or an escape does.
        self.word(&format!("{{ {} }}", comment.replace('}', ")").replace('\n', "\n ")));
    }

    fn line<D: Dialect>(
        &mut self,
        line: &Line<MoveOf<D>>,
        mut here: Place<D>,
        depth: usize,
    ) -> Result<(), WriteError> {
        if depth > MOST_DEPTH || self.text.len() > MOST_GAME_BYTES {
            return Err(WriteError::TooLarge);
        }
        line.before.iter().for_each(|comment| self.comment(comment));
        let mut interrupted = true;
        for ply in &line.plies {
            let (text, position) = step(&here, ply.mv, depth > 0)?;
            self.word(&if interrupted || here.turn().0 {
                format!("{} {text}", here.number())
            } else {
                text
            });
            ply.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
            ply.comments.iter().for_each(|comment| self.comment(comment));
            for variation in &ply.variations {
                self.opening = "(";
                self.line(variation, here, depth + 1)?;
                if !self.opening.is_empty() {
                    self.word("");
                }
                self.text.push(')');
                self.column += 1;
                variation.after.iter().for_each(|comment| self.comment(comment));
            }
            interrupted = !(ply.comments.is_empty() && ply.variations.is_empty());
            here = Place { position, plies: here.plies + 1 };
        }
        Ok(())
    }
}

/// A move's text and the position after it, if it is legal.
pub(super) fn step<D: Dialect>(
    here: &Place<D>,
    mv: Option<MoveOf<D>>,
    may_pass: bool,
) -> Result<(String, D::Position), WriteError> {
    match mv {
        Some(mv) => D::write_move(&here.position, mv)
            .map(|text| (text.to_string(), D::after(&here.position, mv))),
        None => D::pass(&here.position).filter(|_| may_pass).map(|passed| ("--".into(), passed)),
    }
    .ok_or_else(|| WriteError::Move {
        number: here.number(),
        text: mv.map_or(Excerpt::new("--"), Excerpt::new),
    })
}
