use alloc::format;
use core::time::Duration;

use philos_core::Player;

use super::Canvas;
use crate::{
    id, path,
    picture::{
        geometry::Rect,
        label::{Align, Label},
        paint::Paint,
        shape::Shape,
        thing::Thing,
    },
    words::message::Message,
};

/// A clock with less time than this is shown as an alert.
const SHORT: Duration = Duration::from_secs(20);

/// A player's name plate: their emblem, name and clock, and whether it is their turn or they have
/// won. It is the place `seat0`, and so on. It reads well from 170 by 60, and 210 by 76 when tall.
#[derive(Clone, PartialEq, Debug)]
pub struct NamePlate {
    pub(super) player: Player,
    score: Option<Message>,
    note: Option<Message>,
    is_out: bool,
}

impl NamePlate {
    /// The plate of `player`.
    pub const fn new(player: Player) -> Self {
        Self { player, score: None, note: None, is_out: false }
    }

    /// This plate with a `score`, or the player's chips.
    #[must_use]
    pub fn score(self, score: impl core::fmt::Display) -> Self {
        Self { score: Some(Message::plain(score)), ..self }
    }

    /// This plate with a few words under the name, such as the size of the hand.
    #[must_use]
    pub fn note(self, note: impl Into<Option<Message>>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// This plate, greyed if the player `is_out` of the round or the game.
    #[must_use]
    pub fn out(self, is_out: bool) -> Self {
        Self { is_out, ..self }
    }
}

impl Canvas<'_> {
    /// Draws a name plate.
    pub fn name_plate(&mut self, plate: NamePlate, rect: Rect) {
        let NamePlate { player, score, note, is_out } = plate;
        let (Some(name), Some(&player_color)) =
            (self.scene.names.get(player.index()).cloned(), self.player_colors.get(player.index()))
        else {
            return;
        };
        let has_won = self
            .places
            .is_some_and(|places| places[player] == 1 && places.iter().any(|&place| place != 1));
        let is_on_turn = self.on_turn == Some(player);
        let (edge, width) = match (has_won, is_on_turn) {
            (true, _) => (Paint::Success, 4.0),
            (_, true) => (Paint::Accent, 4.0),
            _ => (Paint::PanelEdge, 1.5),
        };
        self.put(Shape::rect(12.0).fill(Paint::Panel).stroke(edge, width), rect);
        self.place(id!("seat{player}"), rect);

        let side = (0.5 * rect.height).min(0.16 * rect.width);
        let inner = rect.resized(rect.width - 20.0, rect.height.min(90.0) - 10.0);
        let (badge, text) = inner.split_left(side + 8.0);
        self.put(Thing::Emblem(player_color), badge.resized(side, side).moved(-3.0, 0.0));
        if has_won || is_on_turn {
            // The border's colour alone would not tell.
            let crown = path![M -50 40 L -50 -40 L -24 0 L 0 -50 L 24 0 L 50 -40 L 50 40 Z];
            let sign = if has_won { crown } else { path![M -40 -50 L 50 0 L -40 50 Z] };
            let at = if has_won { rect.at(0.0, 0.0) } else { rect.at(0.0, 0.5) };
            let size = if has_won { 28.0 } else { 20.0 };
            self.put(
                Shape::path(sign).fill(edge).stroke(Paint::Panel, 2.0),
                Rect::around(at, size, size),
            );
        }

        let (size, ink) = (self.font_size(), if is_out { Paint::Muted } else { Paint::Text });
        let clock = self.context.clocks.get(player.index()).map(|&left| {
            let paint = if left < SHORT { Paint::Alert } else { ink };
            Label::new(reading(left), 0.9 * size).paint(paint)
        });
        let name = Label::new(name, size).paint(ink).bold();
        let score = score.map(|score| Label::new(score, size).paint(ink).bold());
        let note = note.map(|note| Label::new(note, 0.82 * size).paint(Paint::Muted));
        if note.is_none() && (score.is_none() || clock.is_none()) && text.width > 9.0 * size {
            self.line(text, Some(name), score.or(clock));
        } else if note.is_none() && score.is_none() && clock.is_none() {
            self.line(text, Some(name), None);
        } else {
            let (above, below) = text.split_top(0.53 * text.height);
            // A narrow plate has more room for the score beside the note than beside the name.
            let (first, second) = if clock.is_some() || text.width > 9.0 * size {
                (score, clock)
            } else {
                (None, score)
            };
            self.line(above, Some(name), first);
            self.line(below, note, second);
        }
    }

    /// The figure at the right takes the room that it needs.
    fn line(&mut self, rect: Rect, left: Option<Label>, right: Option<Label>) {
        let needs =
            |label: &Label| 0.72 * label.size * format!("{}", label.text).len() as f32 + 4.0;
        let most = if left.is_some() { 0.55 * rect.width } else { rect.width };
        let (start, end) =
            rect.split_left(rect.width - right.as_ref().map_or(0.0, needs).min(most));
        for (label, align, room) in [(left, Align::Start, start), (right, Align::End, end)] {
            if let Some(label) = label {
                self.put(label.align(align), room);
            }
        }
    }
}

fn reading(left: Duration) -> Message {
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}").into(),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}").into(),
    }
}
