use philos_core::{RulesError, choices, options};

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
    }
    builder: RulesBuilder;
    check: |rules| RulesError::unless(
        rules.dice != Dice::Sum || rules.overshoot != Overshoot::Stay,
        "dice",
        "`sum` does not go with overshoot=stay, as a token one step from the house could never finish",
    );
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
