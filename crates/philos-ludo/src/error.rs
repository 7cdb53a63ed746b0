use philos_core::{Player, Refusal};

use crate::Chance;

/// The rule that an event breaks. A square is given as the progress of the token that would move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// Two dice are rolled in the opening, or with `dice=one`.
    #[error("this roll is of one die, as in `die 4`")]
    OneDieDue,
    /// One die is rolled where two are played with.
    #[error("this roll is of two dice, as in `dice 6 3`")]
    TwoDiceDue,
    /// No unplayed die shows the distance.
    #[error("you cannot move by {by}: you have the {dice} to play")]
    NotRolled { by: u8, dice: Chance },
    /// With `dice=sum`, the distance is not this total.
    #[error("a token moves by the total of both dice, which is {0}")]
    NotTheTotal(u8),
    /// No token of the player's has this progress.
    #[error("you have no token on {0}")]
    NoToken(u8),
    /// The move begins in the house.
    #[error("tokens in the house move no more")]
    InHouse,
    /// A token is entered without a six.
    #[error("only a six brings a token out of the yard")]
    NoSix,
    /// A token is entered although none is waiting.
    #[error("you have no token in the yard")]
    YardEmpty,
    /// With `overshoot=stay`, the roll is more than this distance to the house.
    #[error("the house needs an exact roll, and that token is {0} from it")]
    Overshoots(u8),
    /// A bounce would bring the token back to its own square.
    #[error("that token would end where it began")]
    EndsWhereItBegan,
    /// The move would end on a token of the player's.
    #[error("your own token stands on {0}")]
    OwnToken(u8),
    /// The move would end on a pair of the player's.
    #[error("two of your tokens already share {0}")]
    OwnPair(u8),
    /// With `own-square=behind`, the token has nowhere to stop.
    #[error("your own tokens stand on every square where that one could stop")]
    NoRoomBehind,
    /// With `own-square=block`, a pair stands on the route.
    #[error("the pair of tokens on {0} blocks the way")]
    Blocked(u8),
    /// With `safe-start=on`, the move would capture on the victim's start square.
    #[error("player {0}'s token is safe on its start square")]
    SafeStart(Player),
    /// The player passes, although a move is neither entering nor a bounce.
    #[error("you may not pass while you can move, as with {from}+{by}")]
    MustMove { from: u8, by: u8 },
    /// With `three-sixes=forfeit`, the third six in a row is played.
    #[error("the third six in a row is not played, so you must pass")]
    ThirdSix,
    /// With `must-enter=on`, a six that could enter a token is used otherwise, or passed.
    #[error("a six must bring a token out of the yard if it can: `enter`")]
    MustEnter,
    /// With `teams=on`, the move would end on a token of the other colour of the team.
    #[error("a token of your team's other colour stands on {0}")]
    PartnersToken(u8),
    /// With `finish=all`, a player who is home, and so has a place, resigns or is flagged.
    #[error("player {0} has already finished")]
    HasFinished(Player),
}
