//! A point in a game, and the step to the next.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{Dialect, MoveOf, Ply, Tags, WriteError};
use crate::text::{self, Excerpt};

/// A position, and how many moves lie before it.
#[derive(Clone, Copy, Debug)]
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

    /// The place that the text of a set-up gives, in a game with these `tags`.
    pub(super) fn set_up(&self, tags: &Tags, fen: &str) -> Result<Self, String> {
        // Naming only the side to move passes the turn.
        let now = self.position.to_string();
        let passed = (text::trim(fen).strip_suffix("::").zip(now.split_once(':')))
            .map(|(side, (_, men))| format!("{side}:{men}"));
        let kind = tags.get("GameType").map(|kind| ("GameType", kind));
        let tags = kind.into_iter().chain([("FEN", passed.as_deref().unwrap_or(fen))]).collect();
        match D::start(&tags) {
            _ if text::trim(fen).is_empty() => Err("the position is missing".into()),
            Ok(position) => Ok(Self { position, ..*self }),
            Err(super::Fault::Setup(reason)) => Err(reason),
            Err(other) => Err(other.to_string()),
        }
    }

    /// The place after `ply`, in a game with these `tags`, if it is legal.
    pub(super) fn after(&self, ply: &Ply<MoveOf<D>>, tags: &Tags) -> Result<Self, WriteError> {
        let position = match (ply.mv, ply.set_up.as_deref().filter(|_| D::IS_PDN)) {
            (Some(mv), _) => D::is_legal(&self.position, mv).then(|| D::after(&self.position, mv)),
            (None, Some(fen)) => return self.set_up(tags, fen).map_err(WriteError::Start),
            (None, None) => D::pass(&self.position),
        };
        position.map(|position| Self { position, plies: self.plies + 1 }).ok_or_else(|| {
            let text = ply.mv.map_or(Excerpt::new("--"), Excerpt::new);
            WriteError::Move { number: self.number(), text }
        })
    }
}
