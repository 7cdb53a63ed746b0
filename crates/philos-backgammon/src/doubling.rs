//! When the cube may be turned, and where it goes.

use crate::{Cube, DeadCube, Illegal, Phase, View};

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

    /// Whether the double that waits for its answer may be raccooned.
    pub(crate) fn check_raccoon(&self) -> Result<(), Illegal> {
        if self.rules.raccoons && self.phase == Phase::Beavered {
            self.check_limit(4)
        } else {
            Err(Illegal::NoRaccoon)
        }
    }

    /// After an equal opening roll: doubles the cube where it stands, if the options allow.
    pub(crate) fn double_automatically(&mut self) {
        if self.cube.value.ilog2() < self.rules.auto_doubles.into() && self.check_limit(2).is_ok() {
            self.cube.value *= 2;
        }
    }

    #[inline]
    pub(crate) fn check_limit(&self, factor: u16) -> Result<(), Illegal> {
        let limit = self.rules.cube_limit;
        if self.cube.value <= limit / factor { Ok(()) } else { Err(Illegal::CubeLimit(limit)) }
    }

    /// Takes a double, a beaver or a raccoon. Each time the cube goes to the player who is not on roll.
    pub(crate) fn turn_cube(&mut self) {
        self.cube = Cube { value: 2 * self.cube.value, owner: Some(self.player.left(2)) };
    }
}
