use core::fmt;

use philos_core::{
    RulesError, choices, options,
    options::{Value, Values},
    rounds::Limits,
    text,
};

use crate::TILES;

options! {
    /// The options of dominoes.
    pub struct Rules {
        /// How many play.
        players: u8 = 2, in 2..=4, label "Players";
        /// `classic`: players draw, and the winner scores the others' pips. `penalty`: nobody
        /// draws, and everyone's pips count against them.
        scoring: Scoring = Scoring::Classic, label "Scoring";
        /// How many tiles each is dealt. `auto` is seven for two players, and else five.
        hand: HandSize = HandSize::Auto, label "Tiles dealt";
        /// Whether a player who cannot lay draws one tile, or `until` one fits.
        draw: Drawing = Drawing::One, label "Drawing", needs "scoring=classic";
        /// Whether a round with `scoring=penalty` goes on after someone has run out.
        play_on: bool = true, label "Play on after the first is out", needs "scoring=penalty";
        /// The game ends once a total or a penalty reaches this; 0 for never. By default it is 0
        /// if `rounds` is given.
        target: u16 = 100, label "Target score";
        /// The game ends after so many rounds; 0 for never.
        rounds: u16 = 0, label "Rounds";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let limits = rules.limits().or_default(given, Rules::default().limits());
        (rules.rounds, rules.target) = (limits.rounds, limits.target);
    };
    check: |rules| {
        let dealt = usize::from(rules.hand_size()) * usize::from(rules.players);
        let classic = rules.scoring == Scoring::Classic;
        RulesError::unless(dealt <= TILES, "hand", "there are only 28 tiles for all the players")?;
        RulesError::unless(classic || rules.draw == Drawing::One, "draw", "nobody draws with scoring=penalty")?;
        RulesError::unless(!classic || rules.play_on, "play-on", "`off` needs scoring=penalty")?;
        rules.limits().check()
    };
}

impl Rules {
    /// How many tiles each player is dealt.
    #[inline]
    pub const fn hand_size(&self) -> u8 {
        match (self.hand, self.players) {
            (HandSize::Tiles(tiles), _) => tiles,
            (HandSize::Auto, 2) => 7,
            (HandSize::Auto, _) => 5,
        }
    }

    /// Whether the first to lay their last tile ends the round.
    #[inline]
    pub(crate) fn ends_on_last_tile(&self) -> bool {
        self.scoring == Scoring::Classic || !self.play_on
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }
}

/// The option `hand`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum HandSize {
    /// Seven tiles for two players, and five for more.
    Auto,
    /// So many tiles, 1 to 14.
    Tiles(u8),
}

impl Value for HandSize {
    const VALUES: Values = Values::words(&["auto"]).with_range(1, 14);

    fn read(word: &str) -> Option<Self> {
        if text::is_name(word, "auto") { Some(Self::Auto) } else { u8::read(word).map(Self::Tiles) }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Tiles(tiles) = self { tiles.write(f) } else { f.write_str("auto") }
    }

    fn is_among(&self, values: &Values) -> bool {
        if let Self::Tiles(tiles) = self { tiles.is_among(values) } else { true }
    }
}

choices! {
    /// The option `scoring`.
    pub enum Scoring {
        /// A player who cannot lay draws. The round's winner scores the pips in the other hands.
        Classic = "classic",
        /// Nobody draws. The pips left in a hand are its owner's penalty.
        Penalty = "penalty",
    }
}

choices! {
    /// The option `draw`.
    pub enum Drawing {
        /// One tile in a turn.
        One = "one",
        /// Tile after tile, until one fits or the boneyard is empty.
        Until = "until",
    }
}
