use philos_core::{
    RulesError, choices, declarations::Leaving, options, options::Each, rounds::Limits,
};

use crate::{MOST_PLAYERS, Stick, Sticks};

options! {
    /// The options of Mikado.
    pub struct Rules {
        /// How many play.
        players: u8 = 2, in 2..=6, label "Players";
        /// Which stick won in this round may serve as the tool for `flick`.
        tool: Tool = Tool::Mikado, label "Tool";
        /// How steady the players' hands are.
        skill: Each<u8, MOST_PLAYERS> = Each::all(50), in 0..=100, label "Skill";
        /// The game ends after so many rounds; 0 for never. By default it is 0 if `target` is given.
        rounds: u16 = 5, label "Rounds";
        /// The game ends once a total reaches this; 0 for never.
        target: u16 = 0, label "Target score";
        /// With `drop-out`, the others play on when a player resigns or runs out of time.
        leaving: Leaving = Leaving::Ends, label "When a player leaves";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let book = Rules::default().limits();
        Limits { rounds: rules.rounds, target: rules.target } = rules.limits().or_default(given, book);
    };
    check: |rules| {
        let fits = rules.skill.fits(rules.players);
        RulesError::unless(fits, "skill", "it takes one value, or one for each player")?;
        rules.limits().check()
    };
}

impl Rules {
    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }
}

choices! {
    /// The option `tool`.
    pub enum Tool {
        /// Only the Mikado.
        Mikado = "mikado",
        /// Any stick.
        Any = "any",
        /// None, so that nobody flicks.
        None = "none",
    }
}

impl Tool {
    /// Whether one of the sticks that a player has `won` may serve as the tool.
    #[inline]
    pub(crate) const fn held_in(self, won: Sticks) -> bool {
        match self {
            Self::Mikado => won.contains(Stick::MIKADO),
            Self::Any => !won.is_empty(),
            Self::None => false,
        }
    }
}
