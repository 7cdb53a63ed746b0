use core::fmt;

use philos_core::{
    Player, RulesError, choices,
    declarations::Leaving,
    options,
    options::{Value, Values},
    rounds::Limits,
    text,
    tiles::TileSet,
};

options! {
    /// The options of dominoes.
    pub struct Rules {
        /// How many play.
        players: u8 = 2, in 2..=4, label "Players";
        /// `classic`: players draw, and the winner scores the others' pips. `penalty`: nobody
        /// draws, and everyone's pips count against them. `fives`: as `classic`, and a tile that
        /// makes the open ends add up to a multiple of five scores that sum.
        scoring: Scoring = Scoring::Classic, label "Scoring";
        /// How many tiles each is dealt. `auto` is seven for two players or teams, and else five.
        hand: HandSize = HandSize::Auto, label "Tiles dealt";
        /// Whether a player who cannot lay draws one tile, or `until` one fits.
        draw: Drawing = Drawing::One, label "Drawing", needs "scoring=classic|fives";
        /// Whether a round with `scoring=penalty` goes on after someone has run out.
        play_on: bool = true, label "Play on after the first is out", needs "scoring=penalty";
        /// The game ends once a total or a penalty reaches this; 0 for never. By default it is 0
        /// if `rounds` is given.
        target: u16 = 100, label "Target score";
        /// The game ends after so many rounds; 0 for never.
        rounds: u16 = 0, label "Rounds";
        /// The highest double of the set: 6 for 28 tiles, or 9 for 55.
        set: Set = Set::DoubleSix, label "Set";
        /// Whether four play as two teams, with partners opposite.
        teams: bool = false, label "Partners", needs "players=4";
        /// Whether the first double has two more arms, which open once both its sides are covered.
        spinner: bool = false, label "Spinner";
        /// Whether the game `ends` when a player resigns or runs out of time, or that player is to
        /// `drop-out` while the others play on.
        leaving: Leaving = Leaving::Ends, label "When a player leaves", needs "players=3|4 teams=off";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let limits = rules.limits().or_default(given, Rules::default().limits());
        (rules.rounds, rules.target) = (limits.rounds, limits.target);
    };
    check: |rules| {
        let dealt = usize::from(rules.hand_size()) * usize::from(rules.players);
        let too_few = match rules.set {
            Set::DoubleSix => "there are only 28 tiles for all the players",
            Set::DoubleNine => "there are only 55 tiles for all the players",
        };
        RulesError::unless(!rules.teams || rules.players == 4, "teams", "two teams need players=4")?;
        RulesError::unless(dealt <= rules.set.tiles().len(), "hand", too_few)?;
        RulesError::unless(rules.draws() || rules.draw == Drawing::One, "draw", "nobody draws with scoring=penalty")?;
        RulesError::unless(!rules.draws() || rules.play_on, "play-on", "`off` needs scoring=penalty")?;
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
            (HandSize::Auto, _) if self.teams => 7,
            (HandSize::Auto, _) => 5,
        }
    }

    #[inline]
    pub(crate) fn team(&self, player: Player) -> u8 {
        if self.teams { player.0 % 2 } else { player.0 }
    }

    /// Whether these are one player, or partners.
    #[inline]
    pub(crate) fn are_allied(&self, one: Player, other: Player) -> bool {
        self.team(one) == self.team(other)
    }

    /// What leaving comes to: it always ends a game of teams.
    pub(crate) fn leaving_in_force(&self) -> Leaving {
        if self.teams { Leaving::Ends } else { self.leaving }
    }

    /// Whether a player who cannot lay goes to the boneyard.
    #[inline]
    pub(crate) fn draws(&self) -> bool {
        self.scoring != Scoring::Penalty
    }

    /// Whether the first to lay their last tile ends the round.
    #[inline]
    pub(crate) fn ends_on_last_tile(&self) -> bool {
        self.draws() || !self.play_on
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }
}

/// The option `hand`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum HandSize {
    /// Seven tiles for two players or with `teams=on`, and otherwise five.
    Auto,
    /// This many tiles, 1 to 14.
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
        /// All Fives. A tile that makes the open ends add up to a multiple of five scores that sum
        /// at once. The round's winner scores the other hands, rounded to the nearest five.
        Fives = "fives",
    }
}

choices! {
    /// The option `set`.
    pub enum Set {
        /// The 28 tiles up to 6-6.
        DoubleSix = "6",
        /// The 55 tiles up to 9-9.
        DoubleNine = "9",
    }
}

impl Set {
    /// All the tiles of the set.
    #[inline]
    pub const fn tiles(self) -> TileSet {
        match self {
            Self::DoubleSix => TileSet::DOUBLE_SIX,
            Self::DoubleNine => TileSet::DOUBLE_NINE,
        }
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
