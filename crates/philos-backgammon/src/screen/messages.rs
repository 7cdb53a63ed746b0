//! The messages of the game's own values.

use philos_scene::{Arg, Message, message, shared};

use crate::{Finish, Illegal, Win};

/// A kind of win, as the object of a sentence.
pub(super) fn win(win: Win) -> Message {
    message!("backgammon-win", kind = win.points())
}

pub(super) fn finish(finish: Finish) -> Message {
    match finish {
        Finish::BorneOff => message!("backgammon-finish-borne-off"),
        Finish::Dropped => message!("backgammon-finish-dropped"),
        Finish::Conceded => message!("backgammon-finish-conceded"),
    }
}

pub(super) fn refusal(illegal: Illegal) -> Message {
    use Illegal::*;

    match illegal {
        Common(refusal) => shared::refusal(refusal),
        NoChecker(at) => message!("backgammon-refused-no-checker", point = at.number()),
        BarFirst => message!("backgammon-refused-bar-first"),
        Blocked(at) => message!("backgammon-refused-blocked", point = at.number()),
        NotAllHome(at) => message!("backgammon-refused-not-all-home", point = at.number()),
        OversizeDie { die, from, highest } => {
            let (from, highest) = (from.number(), highest.number());
            message!("backgammon-refused-oversize-die", die, from, highest)
        }
        WrongDistance { from, to, roll } => {
            let (from, to, high, low) = (Arg::text(from), Arg::text(to), roll.high(), roll.low());
            message!("backgammon-refused-distance", from, to, high, low)
        }
        TooManySteps(roll) => {
            message!("backgammon-refused-steps", steps = if roll.is_double() { 4 } else { 2 })
        }
        DiceLeft { playable } => message!("backgammon-refused-dice-left", playable),
        LargerDie(die) => message!("backgammon-refused-larger-die", die),
        Ambiguous { from, to } => {
            message!("backgammon-refused-ambiguous", from = Arg::text(from), to = Arg::text(to))
        }
        ListedAs(play) => message!("backgammon-refused-listed-as", play = Arg::text(play)),
        RollOrDouble => message!("backgammon-refused-roll-or-double"),
        PlayDue(roll) => {
            message!("backgammon-refused-play-due", high = roll.high(), low = roll.low())
        }
        TakeOrDrop => message!("backgammon-refused-take-or-drop"),
        AcceptOrReject => message!("backgammon-refused-accept-or-reject"),
        NoCube => message!("backgammon-refused-no-cube"),
        Crawford => message!("backgammon-refused-crawford"),
        CubeOwned(player) => message!("backgammon-refused-cube-owned", player),
        CubeLimit(limit) => message!("backgammon-refused-cube-limit", limit),
        DeadCube => message!("backgammon-refused-dead-cube"),
        NoBeaver => message!("backgammon-refused-no-beaver"),
        NoRaccoon => message!("backgammon-refused-no-raccoon"),
        ConcessionStands(player) => message!("backgammon-refused-concession-stands", player),
        NotHigher(offer) => message!("backgammon-refused-not-higher", win = win(offer)),
        DiceOrder(roll) => {
            message!("backgammon-refused-dice-order", high = roll.high(), low = roll.low())
        }
    }
}
