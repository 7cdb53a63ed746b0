//! PGN and PDN, in which a game without the right tag may be of more than one kind.

use alloc::{boxed::Box, string::ToString};
use core::iter;

use philos_core::{
    ParseError, Record,
    import::Import,
    portable::{Dialect, Fault, GameType, Importer, Pending, ReadError},
};

use super::{
    FileError, PdnVariant, Replay,
    stream::{Games, Text},
};
use crate::{checkers::pdn::Pdn, chess::pgn::Pgn, draughts};

/// What is made of each game.
pub(super) trait Purpose: 'static {
    type Output;

    fn read<D: Dialect>(game: Pending<'_, '_, D>) -> Attempt<Self::Output>;
}

/// One way of reading a game, and how it came out.
pub(super) struct Attempt<T> {
    read: Import<T, FileError>,
    stop: Option<Stop>,
}

/// Where the reading of a game went wrong.
#[derive(Clone, Copy)]
struct Stop {
    /// How many plies were sound.
    plies: u32,
    /// Whether it was at a square or a set-up that this game's board does not have.
    is_foreign: bool,
    /// Whether it was at a move that begins with a letter.
    is_lettered: bool,
}

impl Stop {
    fn at<I>(error: &ReadError<I>) -> Self {
        match &error.fault {
            Fault::Move(bad) => Self {
                plies: bad.ply - 1,
                is_foreign: matches!(bad.cause, ParseError::Syntax(_)),
                is_lettered: bad.text.as_str().starts_with(char::is_alphabetic),
            },
            Fault::Setup(_) => Self { plies: 0, is_foreign: true, is_lettered: true },
            _ => Self { plies: u32::MAX, is_foreign: false, is_lettered: false },
        }
    }
}

impl<T> Attempt<T> {
    fn new<I: core::error::Error + Send + Sync + 'static>(read: Import<T, ReadError<I>>) -> Self {
        let stop = read.game.as_ref().err().map(Stop::at);
        Self { read: read.map_err(FileError::of_game), stop }
    }

    fn and_then<U>(self, convert: impl FnMut(T) -> Result<U, FileError>) -> Attempt<U> {
        Attempt { read: self.read.and_then(convert), stop: self.stop }
    }

    /// This attempt, or the `other` with that `warning` if it gets further.
    fn or_further(self, other: Option<Self>, line: u64, warning: &str) -> Self {
        let reach = |attempt: &Self| attempt.stop.map_or(u64::MAX, |stop| stop.plies.into());
        other.filter(|other| reach(other) > reach(&self)).map_or(self, |mut other| {
            other.read.warnings.add(line, warning);
            other
        })
    }
}

/// To check it, and keep only where it leads.
pub(super) enum Checking {}

impl Purpose for Checking {
    type Output = Replay;

    fn read<D: Dialect>(game: Pending<'_, '_, D>) -> Attempt<Replay> {
        Attempt::new(game.replay()).and_then(|line| {
            let position = Some(line.position.to_string());
            Ok(Replay { moves: line.plies.into(), position, scores: line.scores() })
        })
    }
}

/// To make a record of it.
pub(super) enum Converting {}

impl Purpose for Converting {
    type Output = Record;

    fn read<D: Dialect>(game: Pending<'_, '_, D>) -> Attempt<Record> {
        Attempt::new(game.read()).and_then(|tree| tree.to_record().map_err(FileError::of_game))
    }
}

fn each_game<'a, D: Dialect + Send, T: 'a>(
    text: Text<'a>,
    read: impl Fn(Pending<'_, '_, D>) -> Option<Attempt<T>> + Send + 'a,
) -> Games<'a, T> {
    let mut importer = Importer::<D>::new(text.input).starting_on_line(text.line);
    Box::new(iter::from_fn(move || match importer.next_game()? {
        Ok(game) => read(game).map(|attempt| attempt.read),
        Err(error) => Some(Err(FileError::of_game(error)).into()),
    }))
}

/// A set-up without the tag `Variant` is of Chess960 if its castling is legal only there.
pub(super) fn pgn<P: Purpose>(text: Text<'_>) -> Games<'_, P::Output> {
    each_game::<Pgn, _>(text, |mut game| {
        if game.tags().get("FEN").is_none() || game.tags().get("Variant").is_some() {
            return Some(P::read(game));
        }
        let (line, usual) = (game.line(), P::read(game.attempt::<Pgn>(None)?));
        let tag = Some(("Variant", "Chess960"));
        let shuffled = usual.stop.and_then(|_| game.attempt::<Pgn>(tag)).map(P::read);
        let warning =
            "no tag `Variant` says so, but its castling shows that the game is of Chess960";
        Some(usual.or_further(shuffled, line, warning))
    })
}

impl PdnVariant {
    const fn game_type(self) -> &'static str {
        match self {
            Self::English => "21",
            Self::International => "20",
            Self::Brazilian => "26",
            Self::Russian => "25",
        }
    }
}

/// A game without the tag `GameType` is of the `variant`, if that is given. Otherwise it is English if
/// it reads so, and else its squares tell.
pub(super) fn pdn<P: Purpose>(text: Text<'_>, variant: Option<PdnVariant>) -> Games<'_, P::Output> {
    each_game::<Pdn, _>(text, move |mut game| {
        let (line, has_set_up) = (game.line(), game.tags().get("FEN").is_some());
        let tagged =
            GameType::of(game.tags()).map(|kind| kind.number().is_none_or(|number| number == "21"));
        let mut read_as = |is_english, variant: Option<PdnVariant>| {
            let tag = variant.map(|variant| ("GameType", variant.game_type()));
            if is_english {
                game.attempt::<Pdn>(tag).map(P::read)
            } else {
                game.attempt::<draughts::pdn::Pdn>(tag).map(P::read)
            }
        };
        match (tagged, variant) {
            (Some(is_english), _) => return read_as(is_english, None),
            (None, Some(variant)) => return read_as(variant == PdnVariant::English, Some(variant)),
            (None, None) => {}
        }
        let mut best = read_as(true, None)?;
        let Some(stop) = best.stop else { return Some(best) };
        let is_large = stop.is_foreign || !has_set_up && stop.plies == 0;
        let others = [
            (is_large, PdnVariant::International, "international"),
            (stop.is_lettered, PdnVariant::Russian, "Russian"),
            (stop.is_lettered, PdnVariant::Brazilian, "Brazilian"),
        ];
        for (may_be, variant, name) in others {
            if may_be && best.stop.is_some() {
                let warning = alloc::format!(
                    "there is no tag `GameType`, and the game is taken for {name} draughts"
                );
                best = best.or_further(read_as(false, Some(variant)), line, &warning);
            }
        }
        Some(best)
    })
}
