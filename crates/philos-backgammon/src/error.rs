use philos_core::{
    Player, Refusal, SyntaxError,
    dice::{Die, Roll},
    text,
};

use crate::{Play, Point, Win};

/// The rule that an event breaks. Points are in the mover's numbering.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// The player has no checker left there.
    #[error("you have no checker to move from {}", named(*.0))]
    NoChecker(Point),
    /// Another checker moves while one is on the bar.
    #[error("a checker on the bar must enter before any other moves")]
    BarFirst,
    /// The opponent has two checkers or more there.
    #[error("your opponent holds {}", named(*.0))]
    Blocked(Point),
    /// A checker is borne off while one is still here.
    #[error("you may bear off only with all your checkers home; one is on {}", named(*.0))]
    NotAllHome(Point),
    /// A higher die than needed bears off a checker that is not the last in line.
    #[error(
        "a {die} cannot bear off from the {from} point while you have a checker on the {highest} point"
    )]
    OversizeDie { die: Die, from: Point, highest: Point },
    /// The dice that are left do not make this distance.
    #[error("{from}/{to} does not fit what is left of the roll {roll}")]
    WrongDistance { from: Point, to: Point, roll: Roll },
    /// There are more steps than dice.
    #[error("the roll {0} gives only {steps} steps", steps = if .0.is_double() { "four" } else { "two" })]
    TooManySteps(Roll),
    /// More of the dice can be played.
    #[error("you must play as many dice as you can, which here is {playable}")]
    DiceLeft { playable: u8 },
    /// The lower die is played, although this one could be.
    #[error("when only one die can be played it must be the higher: play the {0}")]
    LargerDie(Die),
    /// Each route of this span hits another checker.
    #[error("{from}/{to} can hit on either of two points; name the one on its way")]
    Ambiguous { from: Point, to: Point },
    /// The steps are legal, but this play stands for their result. `parse` gives it for them.
    #[error("this play is listed as `{0}`")]
    ListedAs(Play),
    /// The player has not rolled yet.
    #[error("you have not rolled yet: roll or double")]
    RollOrDouble,
    /// The dice are rolled, and the move is no play.
    #[error("you have rolled {0}, and must play it")]
    PlayDue(Roll),
    /// A double waits for its answer.
    #[error("you are doubled: take or drop")]
    TakeOrDrop,
    /// A concession waits for its answer.
    #[error("your opponent offers to concede: accept or reject")]
    AcceptOrReject,
    /// The option `cube` is off.
    #[error("this game is played without the cube")]
    NoCube,
    /// It is the Crawford game.
    #[error("nobody may double in the Crawford game")]
    Crawford,
    /// The cube is this player's.
    #[error("only player {0}, who owns the cube, may double")]
    CubeOwned(Player),
    /// The cube would pass the option `cube-limit`.
    #[error("the cube may not go above {0}")]
    CubeLimit(u16),
    /// A double could gain nothing.
    #[error("you may not double: the cube's value would already win you the match")]
    DeadCube,
    /// The option `beavers` is off, or the double is itself a beaver or a raccoon.
    #[error("a beaver answers only a plain double, and only with beavers=on")]
    NoBeaver,
    /// This player's concession waits for its answer.
    #[error("player {0} has already offered to concede")]
    ConcessionStands(Player),
    /// An offer to concede this has just been rejected.
    #[error("a {0} was rejected; only a higher offer may follow before play goes on")]
    NotHigher(Win),
    /// Dice other than the opening roll are given with the lower first. `parse` puts them in order.
    #[error("after the opening roll the higher die comes first: `dice {0}`")]
    DiceOrder(Roll),
    /// The option `raccoons` is off, or the double is no beaver.
    #[error("a raccoon answers only a beaver, and only with raccoons=on")]
    NoRaccoon,
}

fn named(point: Point) -> impl core::fmt::Display {
    text::display(move |f| match point {
        Point::BAR => f.write_str("the bar"),
        Point::OFF => f.write_str("off the board"),
        _ => write!(f, "the {point} point"),
    })
}

/// Why checkers or an ID give no position.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The text is no position ID.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A side has more than 15 checkers.
    #[error("a side has more than 15 checkers")]
    TooManyCheckers,
    /// Both sides are on this point, in the numbering of the player on roll.
    #[error("both sides have checkers on the mover's {0} point")]
    SharedPoint(Point),
    /// Both sides have borne off every checker.
    #[error("neither side has a checker left")]
    NoCheckers,
    /// The game could never go on.
    #[error("both sides are on the bar against a closed board")]
    BothShutOut,
}
