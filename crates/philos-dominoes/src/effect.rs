use philos_core::tiles::Tile;

use crate::{End, Move, Rules, round::Round};

/// What a move will do, for a screen to show beforehand. It holds nothing that the player to move
/// may not know.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The tile that leaves the hand.
    pub gives: Option<Tile>,
    /// The numbers that the left and the right end then show.
    pub ends: [u8; 2],
    /// How many tiles come from the boneyard: 1 for `draw`.
    pub draws: u8,
    /// Whether the player lays their last tile.
    pub goes_out: bool,
    /// The numbers that the spinner's `up` and `down` arms then show, if they are open.
    pub arms: Option<[u8; 2]>,
    /// What the tile scores at once, with `scoring=fives`.
    pub points: u8,
}

impl Round {
    /// The effect of `mv`, which is legal.
    pub(crate) fn effect(&self, rules: &Rules, mv: Move) -> Effect {
        let mut after = *self;
        let gives = after.make(rules, mv);
        Effect {
            gives,
            ends: End::ALL.map(|end| after.line.open(end)),
            draws: (mv == Move::Draw).into(),
            goes_out: after.hands[self.player.index()].is_empty(),
            arms: after.line.open_arms(),
            points: gives.map_or(0, |_| after.points_for_tile(rules)),
        }
    }
}
