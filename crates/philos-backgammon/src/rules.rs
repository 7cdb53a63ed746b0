use philos_core::{RulesError, choices, options, rounds::Limits};

use crate::Position;

options! {
    /// The options of backgammon.
    pub struct Rules {
        /// The points that win the match; 0 for money play.
        length: u8 = 7, in 0..=99, label "Match length";
        /// How many games are played for money.
        rounds: u16 = 1, in 1..=65535, label "Games", needs "length=0";
        /// Whether the doubling cube is used.
        cube: bool = true, label "Doubling cube";
        /// The cube's highest value, a power of two. A position that is loaded raises it as needed.
        cube_limit: u16 = 64, in 1..=4096, step Multiply(2), label "Highest cube", needs "cube=on";
        /// Whether a player may double although the cube's value would already win them the match.
        dead_cube: DeadCube = DeadCube::Forbidden,
            label "Doubling a dead cube", needs "cube=on length!=0";
        /// Whether one game is played without the cube when a player first needs just one point.
        crawford: bool = true, label "Crawford rule", needs "cube=on length!=0";
        /// Money play: whether gammons and backgammons count only once the cube is turned.
        jacoby: bool = false, label "Jacoby rule", needs "length=0";
        /// Money play: whether the taker may at once double again and keep the cube.
        beavers: bool = false, label "Beavers", needs "cube=on length=0";
        /// Where the checkers stand at the start of each game.
        start: Start = Start::Standard, label "Starting position";
        /// Money play: whether a player who is beavered may at once double again.
        raccoons: bool = false, label "Raccoons", needs "cube=on length=0 beavers=on";
        /// Money play: how many times in one game an equal opening roll doubles the cube.
        auto_doubles: u8 = 0, in 0..=12, label "Automatic doubles", needs "cube=on length=0";
    }
    builder: RulesBuilder;
    check: |rules| {
        RulesError::unless(rules.cube_limit.is_power_of_two(), "cube-limit", "it must be a power of two")?;
        let for_money = [
            ("rounds", rules.rounds != 1),
            ("jacoby", rules.jacoby),
            ("beavers", rules.beavers),
            ("raccoons", rules.raccoons),
            ("auto-doubles", rules.auto_doubles > 0),
        ];
        for (option, set) in for_money {
            RulesError::unless(rules.is_money() || !set, option, "it is for money play, which is `length=0`")?;
        }
        RulesError::unless(rules.beavers || !rules.raccoons, "raccoons", "a raccoon answers a beaver, so it needs `beavers=on`")?;
        for (option, set) in [("raccoons", rules.raccoons), ("auto-doubles", rules.auto_doubles > 0)] {
            RulesError::unless(rules.cube || !set, option, "it turns the cube, so it needs `cube=on`")?;
        }
        Ok(())
    };
}

impl Rules {
    pub(crate) fn is_money(&self) -> bool {
        self.length == 0
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: if self.is_money() { self.rounds } else { 0 }, target: self.length.into() }
    }

    /// Whether a player with this `total` needs just one more point.
    pub(crate) fn is_match_point(&self, total: i64) -> bool {
        !self.is_money() && total == i64::from(self.length) - 1
    }
}

choices! {
    /// The option `dead-cube`.
    pub enum DeadCube {
        /// A double that can gain nothing is illegal.
        Forbidden = "forbidden",
        /// It is legal, as it is in many recorded matches.
        Allowed = "allowed",
    }
}

choices! {
    /// The option `start`.
    pub enum Start {
        /// Two checkers on the 24 point, five on the 13, three on the 8 and five on the 6.
        Standard = "standard",
        /// One checker each from the 13 and the 6 point stands on the 23 point instead.
        Nackgammon = "nackgammon",
    }
}

impl Start {
    /// The checkers at the start of a game.
    pub const fn position(self) -> Position {
        match self {
            Self::Standard => Position::START,
            Self::Nackgammon => Position::NACKGAMMON,
        }
    }
}
