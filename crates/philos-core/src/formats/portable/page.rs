//! Move text in lines of at most 79 columns.

use alloc::{format, string::String};

use crate::text;

const WIDTH: usize = 79;

#[derive(Default)]
pub(super) struct Page {
    pub(super) text: String,
    column: usize,
    /// Opening parentheses that go with the next word.
    opening: &'static str,
}

impl Page {
    pub(super) fn end_line(&mut self) {
        if core::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    pub(super) fn word(&mut self, word: &str) {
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

    /// Begins a variation with the next word.
    pub(super) fn open(&mut self) {
        self.opening = "(";
    }

    pub(super) fn close(&mut self) {
        if !self.opening.is_empty() {
            self.word("");
        }
        self.text.push(')');
        self.column += 1;
    }

    /// Only PGN `has_line_comments`, which can hold a closing brace.
    pub(super) fn comments(&mut self, comments: &[String], has_line_comments: bool) {
        for comment in comments {
            let comment = text::trim(comment).replace("\r\n", "\n").replace('\r', "\n");
            let comment =
                comment.replace(|c: char| c.is_ascii_control() && !matches!(c, '\n' | '\t'), " ");
            let comment = text::trim(&comment);
            if !comment.contains('}') {
                // Its further lines are indented, so that none begins as a tag or an escape does.
                self.word(&format!("{{ {} }}", comment.replace('\n', "\n ")));
            } else if has_line_comments && !comment.contains('\n') {
                self.word(&format!("; {comment}"));
                self.end_line();
            } else {
                self.comments(&[comment.replace('{', "(").replace('}', ")")], has_line_comments);
            }
        }
    }
}
