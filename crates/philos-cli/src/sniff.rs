//! Telling a file's format from its content.

use philos::{
    ParseError,
    checkers::pdn::Pdn,
    chess::pgn::Pgn,
    portable::{Dialect, Fault, Reader, Tagged},
    text,
};

use crate::{Outcome, format::Format};

impl Format {
    /// The format of a file that begins with `head`.
    pub(crate) fn of(head: &[u8]) -> Outcome<Self> {
        if text::is_utf16(head) {
            return Err("the text is in UTF-16; save it as UTF-8".into());
        }
        let head = String::from_utf8_lossy(head);
        let lines = || head.split(['\n', '\r']).map(text::trim).filter(|line| !line.is_empty());
        let first = lines().next().ok_or("there is no game: the file is empty")?;
        if text::Words::new(first).accept("philos") {
            Ok(Self::Record)
        } else if lines().any(|line| {
            line.split_once('=')
                .is_some_and(|(key, _)| ["variant", "actions"].contains(&key.trim_end()))
        }) {
            Ok(Self::Phh)
        } else if lines().take_while(|line| !line.starts_with(['[', '{'])).any(is_match_length) {
            Ok(Self::Mat)
        } else if lines().any(|line| line.starts_with(['[', '{']) || line.starts_with("1.")) {
            Ok(if is_draughts(head.as_bytes()) { Self::Pdn } else { Self::Pgn })
        } else {
            let first = text::Excerpt::<30>::new(first);
            Err(format!(
                "this is no record, PGN, PDN, backgammon match or PHH: it begins with `{first}`"
            )
            .into())
        }
    }
}

fn is_match_length(line: &str) -> bool {
    let mut words = text::Words::new(line);
    words.number::<u32>("").is_ok()
        && (words.accept("point") || words.accept("points"))
        && words.accept("match")
}

/// PDN and PGN look alike. This goes by the first game whose tags or moves fit only one of them.
fn is_draughts(head: &[u8]) -> bool {
    let (mut chess, mut draughts) =
        (Reader::<Pgn>::from_bytes(head), Reader::<Pdn>::from_bytes(head));
    while let Some((as_chess, as_draughts)) = chess.next_game().zip(draughts.next_game()) {
        let (Ok(as_chess), Ok(as_draughts)) = (as_chess, as_draughts) else { continue };
        match (as_chess.tags().get("GameType"), as_chess.tags().get("FEN")) {
            (Some(kind), _) if kind.starts_with(|c: char| c.is_ascii_digit()) => return true,
            (_, Some(fen)) if fen.contains([':', '/']) => return !fen.contains('/'),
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
fn moves_read<D: Dialect>(game: Tagged<'_, '_, D>) -> u32 {
    match game.replay().map_err(|error| error.fault) {
        Ok(line) => line.plies,
        Err(Fault::Move(bad)) => bad.ply - u32::from(matches!(bad.cause, ParseError::Syntax(_))),
        Err(_) => 0,
    }
}
