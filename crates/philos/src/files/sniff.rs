//! Telling a file's format.

use alloc::{boxed::Box, string::String, vec::Vec};

use philos_core::{
    ParseError,
    portable::{Dialect, Fault, GameType, Importer, Pending},
    text::{self, Excerpt},
};

use super::{FileError, Format, Hints, read, stream::Text};
use crate::{backgammon::mat, checkers::pdn::Pdn, chess::pgn::Pgn};

/// This many games are read in each format that a file might have.
const GAMES_TRIED: usize = 16;

/// The format of a file that begins with `head`.
pub(super) fn format(head: &[u8], hints: &Hints) -> Result<Format, FileError> {
    if text::is_utf16(head) {
        return Err(FileError::Utf16);
    }
    let text = String::from_utf8_lossy(head);
    let is_unseen =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}');
    let lines = || {
        text.split(['\n', '\r'])
            .map(|line| line.trim_matches(is_unseen))
            .filter(|line| !line.is_empty())
    };
    let first = lines().next().unwrap_or_default();
    match hints.format {
        Some(format) => return Ok(format),
        None if text::Words::new(first).accept("philos") => return Ok(Format::Record),
        None if first.is_empty() && hints.by_name.is_none() => return Err(FileError::Empty),
        None => {}
    }

    let has_key = |line: &str| {
        line.split_once('=')
            .is_some_and(|(key, _)| ["variant", "actions"].contains(&key.trim_end()))
    };
    let has_moves = lines().any(|line| line.starts_with(['[', '{', '/']) || line.starts_with("1."));
    let portable = if has_moves && is_pdn(head) {
        [Format::Pdn, Format::Pgn]
    } else {
        [Format::Pgn, Format::Pdn]
    };
    let mut likely: Vec<_> = hints.by_name.into_iter().collect();
    likely.extend(lines().any(has_key).then_some(Format::Phh));
    likely.extend(mat::looks_like(&text).then_some(Format::Mat));
    likely.extend(portable.into_iter().filter(|_| has_moves));
    likely.dedup();

    // The likeliest is taken, unless it can play nothing and another can.
    let reach = |format: Format| {
        let games = read::replays(format, Text { input: Box::new(head), line: 1 }, hints.variant)
            .take(GAMES_TRIED);
        let mut whole = 0;
        for game in games {
            whole |= u8::from(game.game.is_ok());
            if game.into_sound_part().is_some_and(|replay| replay.moves > 0) {
                return 2;
            }
        }
        whole
    };
    let mut best: Option<(u8, Format)> = None;
    for &format in &likely {
        match if likely.len() == 1 { 2 } else { reach(format) } {
            2 => return Ok(format),
            reached if best.is_none_or(|best| reached > best.0) => best = Some((reached, format)),
            _ => {}
        }
    }
    best.map(|best| best.1).ok_or_else(|| FileError::UnknownFormat(Excerpt::new(first)))
}

/// PDN and PGN look alike. This goes by the first game whose tags or moves fit only one of them.
fn is_pdn(head: &[u8]) -> bool {
    let (mut chess, mut draughts) =
        (Importer::<Pgn>::from_bytes(head), Importer::<Pdn>::from_bytes(head));
    while let Some((as_chess, as_draughts)) = chess.next_game().zip(draughts.next_game()) {
        let (Ok(as_chess), Ok(as_draughts)) = (as_chess, as_draughts) else { continue };
        let number =
            GameType::of(as_chess.tags()).and_then(|kind| kind.number()?.parse::<u8>().ok());
        match (number, as_chess.tags().get("FEN")) {
            (_, Some(fen)) if fen.contains([':', '/']) => return !fen.contains('/'),
            // The numbers below 20 are kinds of chess.
            (Some(number), _) => return number >= 20,
            _ => {}
        }
        let (chess, draughts) = (moves_read(as_chess), moves_read(as_draughts));
        if chess != draughts {
            return draughts > chess;
        }
    }
    false
}

/// How many of a game's moves can be read as moves, even if the last is illegal.
fn moves_read<D: Dialect>(game: Pending<'_, '_, D>) -> u32 {
    match game.replay().game.map_err(|error| error.fault) {
        Ok(line) => line.plies,
        Err(Fault::Move(bad)) => bad.ply - u32::from(matches!(bad.cause, ParseError::Syntax(_))),
        Err(_) => 0,
    }
}
