//! A tree as text.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{
    Dialect, Line, MOST_DEPTH, MOST_GAME_BYTES, MoveOf, Outcome, Tags, Tree, WriteError,
    page::Page, place::Place,
};
use crate::record::MOST_TAGS;

/// The tags that say how a game is read. Other programs know them in this letter case alone.
const STRUCTURAL: [&str; 5] = ["FEN", "SetUp", "Variant", "GameType", "Result"];

impl<D: Dialect> Tree<D> {
    /// The game's text, with a blank line at its end, so that games can be written one after another.
    ///
    /// A tree that was read comes out so that it reads back as the same game. The `Result` tag is
    /// given the tree's [`result`](Self::result). Text that the format cannot hold is altered: a
    /// control character becomes a space, anything unusual in a tag's name becomes `_`, and the
    /// braces in a comment become parentheses unless PGN can have it on one line.
    ///
    /// PDN follows the writing rules of version 3.0: the result stands in its tag alone, a game ends
    /// with `*`, no comment stands outside it, and a capture has its route only where that is needed.
    ///
    /// # Errors
    /// If a move is illegal, the tags give no position, or the game is past a limit.
    pub fn to_text(&self) -> Result<String, WriteError> {
        let (start, result) = (Place { position: self.start()?, plies: 0 }, self.settled_result());
        let tags = self.tags_with(result);
        if tags.iter().len() > MOST_TAGS {
            return Err(WriteError::TooLarge);
        }
        let (before_tags, after_tags) =
            if D::IS_PDN { (&[][..], &self.foreword[..]) } else { (&self.foreword[..], &[][..]) };
        let mut page = Page::default();
        page.comments(before_tags, true);
        page.end_line();
        for (name, value) in tags.iter() {
            let value =
                value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
            page.text += &format!("[{} \"{value}\"]\n", identifier::<D>(name));
        }
        if !page.text.is_empty() {
            page.text.push('\n');
        }
        page.comments(after_tags, false);
        self.write_line(&mut page, &self.main, start, 0)?;
        if D::IS_PDN {
            page.comments(&self.main.after, false);
            page.word("*");
        } else {
            page.word(&result.to_string());
            page.comments(&self.main.after, true);
        }
        page.end_line();
        page.text.push('\n');
        if page.text.len() + 4 <= MOST_GAME_BYTES {
            Ok(page.text)
        } else {
            Err(WriteError::TooLarge)
        }
    }

    /// The tags, with a `Result` that agrees with `result`.
    fn tags_with(&self, result: Outcome) -> Tags {
        let (mut tags, text) = (self.tags.clone(), D::result_tag(result, &self.tags).to_string());
        let is_needed = match tags.get("Result") {
            // One that gives no result may still say something, as `0-0` does.
            Some(_) => result != Outcome::Unknown || Outcome::of_tag::<D>(&tags) != result,
            // PDN has no other place for a result, and no game that is only a star.
            None => D::IS_PDN && (result != Outcome::Unknown || self.main.plies.is_empty()),
        };
        if is_needed {
            tags.set("Result", &text);
        }
        tags
    }

    fn write_line(
        &self,
        page: &mut Page,
        line: &Line<MoveOf<D>>,
        mut here: Place<D>,
        depth: usize,
    ) -> Result<(), WriteError> {
        page.comments(&line.before, !D::IS_PDN);
        let mut interrupted = true;
        for ply in &line.plies {
            if depth > MOST_DEPTH || page.text.len() > MOST_GAME_BYTES {
                return Err(WriteError::TooLarge);
            }
            let next = here.after(ply, &self.tags)?;
            let number =
                if interrupted || here.turn().0 { here.number() + " " } else { String::new() };
            page.word(&match ply.mv {
                Some(mv) => format!("{number}{}", D::write_move(&self.tags, &here.position, mv)),
                None if D::IS_PDN => format!("/FEN \"{}\"/", next.position),
                None => format!("{number}--"),
            });
            ply.nags.iter().for_each(|nag| page.word(&format!("${nag}")));
            page.comments(&ply.comments, !D::IS_PDN);
            for variation in &ply.variations {
                // PDN has no empty brackets.
                if !(D::IS_PDN && variation.plies.is_empty() && variation.before.is_empty()) {
                    page.open();
                    self.write_line(page, variation, here, depth + 1)?;
                    page.close();
                }
                page.comments(&variation.after, !D::IS_PDN);
            }
            interrupted =
                !(ply.comments.is_empty() && ply.variations.is_empty()) || next.plies == here.plies;
            here = next;
        }
        Ok(())
    }
}

/// A tag's name as the format's grammar has it.
fn identifier<D: Dialect>(name: &str) -> String {
    if let Some(&known) = STRUCTURAL.iter().find(|known| known.eq_ignore_ascii_case(name)) {
        return known.into();
    }
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || !D::IS_PDN && "+#=:-".contains(c);
    let mut name = name.replace(|c| !is_allowed(c), "_");
    match name.bytes().next() {
        Some(b'a'..=b'z') if D::IS_PDN => name[..1].make_ascii_uppercase(),
        Some(b'A'..=b'Z' | b'a'..=b'z') => {}
        Some(b'0'..=b'9') if !D::IS_PDN => {}
        _ => name.insert(0, 'X'),
    }
    name
}
