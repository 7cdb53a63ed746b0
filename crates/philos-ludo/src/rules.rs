use philos_core::{Player, RulesError, choices, declarations::Leaving, options};

use crate::Board;

options! {
    /// The options of Ludo.
    pub struct Rules {
        /// How many play.
        players: u8 = 4, in 2..=4, label "Players";
        /// How many squares the ring has.
        board: Board = Board::Forty, label "Board";
        /// What becomes of a token whose roll is too high for the house.
        overshoot: Overshoot = Overshoot::Bounce, label "Too high a roll";
        /// Whether every roll that shows a six earns another, and not only one that enters a token.
        six_again: bool = false, label "Every six rolls again";
        /// One die; or two, whose `sum` moves one token, or which are `split` and played in turn.
        dice: Dice = Dice::One, label "Dice";
        /// What happens when a move would end on the player's own token.
        own_square: OwnSquare = OwnSquare::Forbidden, label "Landing on an own token";
        /// Whether a token on its own start square is safe from capture.
        safe_start: bool = false, label "Safe start squares";
        /// Whether the third six in a row is one to `play`, or makes the player `forfeit` the turn.
        three_sixes: ThreeSixes = ThreeSixes::Play, label "Third six in a row", needs "dice=one";
        /// Whether the start squares, and the eighth square after each, are safe for all colours.
        stars: bool = false, label "Safe star squares", needs "board=52";
        /// How often a player whose only possible move is to enter may roll for the six.
        tries: u8 = 1, in 1..=3, label "Tries for a six";
        /// Whether a six must enter a token if it can.
        must_enter: bool = false, label "A six must enter";
        /// Whether a capture, or reaching the house, earns another roll.
        bonus: bool = false, label "Bonus roll";
        /// Whether the game ends when the `first` player is home, or goes on until `all` are placed.
        finish: Finish = Finish::First, label "Play until", needs "players=3|4 teams=off";
        /// Whether four play as two teams, with partners opposite.
        teams: bool = false, label "Partners", needs "players=4 finish=first";
        /// Whether the game `ends` when a player resigns or runs out of time, or that player is to
        /// `drop-out` while the others play on.
        leaving: Leaving = Leaving::Ends, label "When a player leaves", needs "players=3|4 teams=off";
    }
    builder: RulesBuilder;
    check: |rules| {
        RulesError::unless(
            rules.dice != Dice::Sum || rules.overshoot != Overshoot::Stay,
            "dice",
            "`sum` does not go with overshoot=stay, as a token one step from the house could never finish",
        )?;
        RulesError::unless(
            rules.three_sixes == ThreeSixes::Play || rules.dice == Dice::One,
            "three-sixes",
            "`forfeit` counts the sixes of a single die, so it needs dice=one",
        )?;
        RulesError::unless(
            !rules.stars || rules.board == Board::FiftyTwo,
            "stars",
            "only board=52 has star squares",
        )?;
        RulesError::unless(!rules.teams || rules.players == 4, "teams", "two teams need players=4")?;
        RulesError::unless(
            !rules.teams || rules.finish == Finish::First,
            "finish",
            "`all` does not go with teams=on, as the first team home settles every place",
        )
    };
}

impl Rules {
    #[inline]
    pub(crate) fn team(&self, player: Player) -> u8 {
        self.partner(player).map_or(player, |partner| partner.min(player)).0
    }

    #[inline]
    pub(crate) fn partner(&self, player: Player) -> Option<Player> {
        self.teams.then_some(Player(player.0 ^ 2))
    }

    /// What leaving comes to: it always ends a game of teams.
    pub(crate) fn leaving_in_force(&self) -> Leaving {
        if self.teams { Leaving::Ends } else { self.leaving }
    }
}

choices! {
    /// The option `three-sixes`.
    pub enum ThreeSixes {
        /// The third six in a row is played like any other.
        Play = "play",
        /// The third six in a row cannot be played, and ends the turn.
        Forfeit = "forfeit",
    }
}

choices! {
    /// The option `finish`.
    pub enum Finish {
        /// The game ends when one player has four tokens in the house.
        First = "first",
        /// The others play on for second and third place.
        All = "all",
    }
}

choices! {
    /// The option `overshoot`.
    pub enum Overshoot {
        /// The token may go on to the house and back by the excess.
        Bounce = "bounce",
        /// The token cannot move.
        Stay = "stay",
        /// The token reaches the house.
        Enter = "enter",
    }
}

choices! {
    /// The option `dice`.
    pub enum Dice {
        /// One die.
        One = "one",
        /// Two dice move one token by their total, or enter one if either shows a six.
        Sum = "sum",
        /// Two dice are played one at a time, in either order.
        Split = "split",
    }
}

choices! {
    /// The option `own-square`.
    pub enum OwnSquare {
        /// The move cannot be made.
        Forbidden = "forbidden",
        /// The token stops on the last free square of its route.
        Behind = "behind",
        /// Two tokens may share a square, and are captured together.
        Share = "share",
        /// Two may share a square. No other token may end there or, on the track, pass them.
        Block = "block",
    }
}

impl OwnSquare {
    #[inline]
    pub(crate) const fn allows_pairs(self) -> bool {
        matches!(self, Self::Share | Self::Block)
    }
}
