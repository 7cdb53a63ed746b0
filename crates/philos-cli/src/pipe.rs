//! `philos pipe`: one JSON request a line, one reply a line.

use std::io::{self, BufRead, Read, Write};

use philos::{
    Seed,
    pipe::{MAX_REQUEST_BYTES, Server},
};

use crate::{Outcome, output};

pub(crate) const HELP: &str = r#"A request has any of these fields:
  table                         The name of one of many games.
  game, rules, position, seed   Start a game. With no seed, the caller plays chance.
  load                          Start from a record's text.
  clock, now                    A time control for the new game; the time, in seconds.
  play                          A list of events as typed; all are played or none.
  click, amount                 A click on a target of the seat's scene, in place of `play`.
  as                            The seat that sends `play` and sees the reply, or "public".
  since                         A cursor, at first 0: `played` begins there, and the reply has `cursor`.
  news, scene, svg, hint        Ask for sentences, the scene, a picture, or so many of the best moves.
  lang, layout, theme           en or hu; wide or tall; light or dark.
  undo, give, bot               For the host: take back a move, give time, let a bot move.
  tags, save, close             For the host: set tags, add the record, drop the game.

For example:
  {"game": "maumau", "rules": "players=2", "seed": 7}
  {"as": 0, "play": ["draw"]}"#;

pub(crate) fn run(input: &mut impl BufRead, out: &mut impl Write) -> Outcome {
    let mut server = Server::new(Seed::from_os()?);
    while let Some(line) = read_line(input)? {
        writeln!(out, "{}", output::inert_json(&server.answer_line(&line)))?;
        out.flush()?;
        if line.len() > MAX_REQUEST_BYTES {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

/// Reads up to a line's end, or one byte past the limit.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let read = input.take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    line.pop_if(|last| *last == b'\n');
    Ok((read > 0).then_some(line))
}
