use core::fmt;

use philos_core::{
    cards::{Card, Rank},
    options,
    options::{Value, Values},
    rounds::Limits,
    text,
};

use super::deadwood::SCORING;

options! {
    /// The options of gin rummy.
    pub struct Rules {
        /// The most deadwood with which a player may knock; 0 for gin only. `upcard` is Oklahoma
        /// gin: the value of the round's first upcard, where an ace means gin only.
        knock: Knock = Knock::AtMost(10), label "Knock limit";
        /// A round is void after so many turns; 0 for never.
        turn_limit: u16 = 300, label "Turn limit";
        /// The game ends after so many rounds, void ones included; 0 for never.
        rounds: u16 = 0, label "Rounds";
        /// The game ends once a total reaches this; 0 for never. By default it is 0 if `rounds` is
        /// given.
        target: u16 = 100, label "Target score";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let usual = Rules::default().limits();
        Limits { rounds: rules.rounds, target: rules.target } = rules.limits().or_default(given, usual);
    };
    check: |rules| rules.limits().check();
}

impl Rules {
    pub(super) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }

    /// Whether a round is void after so many `turns`.
    #[inline]
    pub(super) fn stalls_after(&self, turns: u32) -> bool {
        self.turn_limit > 0 && turns >= self.turn_limit.into()
    }
}

/// The option `knock`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Knock {
    /// With at most so much deadwood, from 0 to 10.
    AtMost(u8),
    /// Oklahoma gin: the first upcard sets the limit of each round.
    #[doc(alias = "Oklahoma")]
    Upcard,
}

impl Knock {
    /// The most deadwood of a knock, in a round that began with this `upcard`.
    pub fn limit(self, upcard: Card) -> u8 {
        match self {
            Self::AtMost(limit) => limit,
            Self::Upcard if upcard.rank() == Some(Rank::Ace) => 0,
            Self::Upcard => SCORING.count(upcard.into()) as u8,
        }
    }
}

impl Value for Knock {
    const VALUES: Values = Values::words(&["upcard"]).with_range(0, 10);

    fn read(word: &str) -> Option<Self> {
        if text::is_name(word, "upcard") {
            Some(Self::Upcard)
        } else {
            u8::read(word).map(Self::AtMost)
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(limit) => limit.write(f),
            Self::Upcard => f.write_str("upcard"),
        }
    }

    fn is_among(&self, values: &Values) -> bool {
        !matches!(self, Self::AtMost(limit) if !limit.is_among(values))
    }
}
