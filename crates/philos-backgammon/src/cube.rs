use philos_core::Player;

use crate::{DeadCube, Illegal, Phase, View};

/// The doubling cube.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Cube {
    /// What a single game is worth. A double counts only once it is taken.
    pub value: u16,
    /// Who alone may double; `None` while it is in the middle.
    pub owner: Option<Player>,
}

impl Cube {
    /// The cube at the start of a game.
    pub const START: Self = Self { value: 1, owner: None };
}

impl View {
    /// Whether the player on roll may double before rolling.
    #[inline]
    pub(crate) fn check_double(&self) -> Result<(), Illegal> {
        let Self { rules, cube, player, .. } = self;
        let needed = i64::from(rules.length) - self.tally.totals[*player];
        let dead = !rules.is_money() && i64::from(cube.value) >= needed;
        match cube.owner {
            _ if !rules.cube => Err(Illegal::NoCube),
            _ if self.crawford => Err(Illegal::Crawford),
            Some(owner) if owner != *player => Err(Illegal::CubeOwned(owner)),
            _ if dead && rules.dead_cube == DeadCube::Forbidden => Err(Illegal::DeadCube),
            _ => self.check_limit(2),
        }
    }

    /// Whether the double that waits for its answer may be beavered.
    pub(crate) fn check_beaver(&self) -> Result<(), Illegal> {
        if self.rules.beavers && self.phase == Phase::Doubled {
            self.check_limit(4)
        } else {
            Err(Illegal::NoBeaver)
        }
    }

    #[inline]
    pub(crate) fn check_limit(&self, factor: u16) -> Result<(), Illegal> {
        let limit = self.rules.cube_limit;
        if self.cube.value <= limit / factor { Ok(()) } else { Err(Illegal::CubeLimit(limit)) }
    }

    /// Takes a double or a beaver. Either way the cube goes to the player who is not on roll.
    pub(crate) fn turn_cube(&mut self) {
        self.cube = Cube { value: 2 * self.cube.value, owner: Some(self.player.left(2)) };
    }
}
