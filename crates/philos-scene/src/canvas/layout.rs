//! Ways to divide the stage.

use philos_core::Player;

use super::Canvas;
use crate::picture::geometry::{Point, Rect};

/// The stage of a game for two on a square board. Each pair begins with the bottom player's.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct DuelLayout {
    /// The players.
    pub players: [Player; 2],
    /// The board, with its frame. It is 680 square.
    pub board: Rect,
    /// The name plates.
    pub plates: [Rect; 2],
    /// Room by each plate for the pieces that are off the board.
    pub trays: [Rect; 2],
}

impl Canvas<'_> {
    /// Divides the stage for two players and a square [board](Self::board).
    pub fn duel_layout(&mut self) -> DuelLayout {
        let wide = (
            Rect::new(90.0, 16.0, 680.0, 680.0),
            [616.0, 16.0].map(|y| Rect::new(810.0, y, 380.0, 80.0)),
            [366.0, 108.0].map(|y| Rect::new(810.0, y, 380.0, 238.0)),
        );
        let tall = (
            Rect::new(20.0, 205.0, 680.0, 680.0),
            [990.0, 16.0].map(|y| Rect::new(20.0, y, 680.0, 84.0)),
            [895.0, 110.0].map(|y| Rect::new(20.0, y, 680.0, 85.0)),
        );
        let (board, plates, trays) = self.layout().pick(wide, tall);
        self.board(board);
        DuelLayout { players: [self.bottom(), self.bottom().left(2)], board, plates, trays }
    }
}

/// Where `count` things of this `width` and `height` lie in a row in the middle of `room`. They have
/// a `gap` between them, or overlap as far as they must.
pub fn fan(
    room: Rect,
    count: usize,
    (width, height): (f32, f32),
    gap: f32,
) -> impl ExactSizeIterator<Item = Rect> + Clone {
    let gaps = count.saturating_sub(1) as f32;
    let step = (width + gap).min((room.width - width) / gaps.max(1.0));
    (0..count).map(move |index| {
        let along = Point::new((index as f32 - gaps / 2.0) * step, 0.0);
        Rect::around(room.center() + along, width, height)
    })
}
