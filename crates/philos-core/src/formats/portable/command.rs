//! Commands inside comments: `[%clk 0:05:00]`, `[%eval -0.25]`.

use alloc::format;
use core::{fmt, ops::Range, time::Duration};

use super::Ply;

/// An engine's opinion of a position, from player 0's side.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Eval {
    /// Ahead by so many hundredths of a pawn: `-0.25` is -25.
    Centipawns(i32),
    /// Mate in so many moves: `#-3` if player 1 gives it.
    Mate(i32),
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(n) => {
                write!(
                    f,
                    "{}{}.{:02}",
                    if n < 0 { "-" } else { "" },
                    n.unsigned_abs() / 100,
                    n.unsigned_abs() % 100
                )
            }
            Self::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// Where the first command with that `name` stands in `comment`, and its argument.
fn find<'a>(comment: &'a str, name: &str) -> Option<(Range<usize>, &'a str)> {
    let named = |&(at, _): &(usize, _)| {
        comment[at + 2..]
            .strip_prefix(name)
            .is_some_and(|rest| rest.starts_with(char::is_whitespace))
    };
    let (start, _) = comment.match_indices("[%").find(named)?;
    let end = start + comment[start..].find(']')?;
    Some((start..end + 1, comment.get(start + 2 + name.len()..end)?.trim()))
}

/// A decimal number times ten to the power of `places`, with further digits dropped.
fn scaled(number: &str, places: usize) -> Option<u64> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = whole.chars().chain(fraction.chars().chain(core::iter::repeat('0')).take(places));
    let sound = number.contains(|c: char| c.is_ascii_digit())
        && fraction.bytes().all(|byte| byte.is_ascii_digit());
    sound.then(|| {
        { digits }.try_fold(0u64, |sum, c| sum.checked_mul(10)?.checked_add(c.to_digit(10)?.into()))
    })?
}

impl<M> Ply<M> {
    /// The argument of the command with that `name`, such as `cal`, in the ply's comments.
    pub fn command(&self, name: &str) -> Option<&str> {
        self.comments.iter().find_map(|comment| Some(find(comment, name)?.1))
    }

    /// Sets a command where it stands, or adds it as a comment of its own.
    pub fn set_command(&mut self, name: &str, argument: impl fmt::Display) {
        let command = format!("[%{name} {argument}]");
        match self.comments.iter_mut().find_map(|comment| Some((find(comment, name)?.0, comment))) {
            Some((place, comment)) => comment.replace_range(place, &command),
            None => self.comments.push(command),
        }
    }

    /// The mover's time left, to the millisecond, from `[%clk]`.
    pub fn clock(&self) -> Option<Duration> {
        let mut parts = self.command("clk")?.rsplit(':');
        let mut millis = scaled(parts.next()?, 3)?;
        for (part, unit) in parts.by_ref().take(2).zip([60_000, 3_600_000]) {
            millis = millis.checked_add(u64::from(part.parse::<u32>().ok()?) * unit)?;
        }
        parts.next().is_none().then(|| Duration::from_millis(millis))
    }

    /// Sets `[%clk]`.
    pub fn set_clock(&mut self, left: Duration) {
        let (seconds, fraction) = (left.as_secs(), format!(".{:03}", left.subsec_millis()));
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        self.set_command(
            "clk",
            format_args!(
                "{}:{:02}:{:02}{fraction}",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            ),
        );
    }

    /// The evaluation after the move, from `[%eval]`. A depth after it is left out.
    pub fn eval(&self) -> Option<Eval> {
        let value = self.command("eval")?.split(',').next()?;
        if let Some(moves) = value.strip_prefix('#') {
            return moves.parse().ok().map(Eval::Mate);
        }
        let size =
            i32::try_from(scaled(value.strip_prefix(['+', '-']).unwrap_or(value), 2)?).ok()?;
        Some(Eval::Centipawns(if value.starts_with('-') { -size } else { size }))
    }

    /// Sets `[%eval]`.
    pub fn set_eval(&mut self, eval: Eval) {
        self.set_command("eval", eval);
    }
}
