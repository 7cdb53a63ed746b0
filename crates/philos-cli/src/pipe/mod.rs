//! `philos pipe`: one JSON request a line, one reply a line.

mod host;
mod request;

use std::io::{self, BufRead, Read, Write};

use serde_json::json;

use self::{host::Host, request::Request};
use crate::Outcome;

const MOST_REQUEST_BYTES: usize = 1 << 26;

pub(crate) const HELP: &str = r#"A request has any of these fields:
  game, rules, position, seed   Start a game. With no seed, the caller plays chance.
  load                          Start from a record's text.
  play                          A list of events as typed; all are played or none.
  as                            The seat that sends `play` and sees the reply, or "public".
  since                         A cursor, at first 0: `played` begins there, and the reply has `cursor`.
  undo, bot, save               For the host: take back a move, let a bot move, add the record.

For example:
  {"game": "maumau", "rules": "players=2", "seed": 7}
  {"as": 0, "play": ["draw"]}"#;

pub(crate) fn run(input: &mut impl BufRead, out: &mut impl Write) -> Outcome {
    let (mut host, mut line) = (Host::default(), Vec::new());
    while read_line(input, &mut line)? {
        let too_long = line.len() > MOST_REQUEST_BYTES;
        let request = if too_long {
            Err(format!("a request may have at most {MOST_REQUEST_BYTES} bytes").into())
        } else {
            Request::read(&line)
        };
        let reply = request.and_then(|request| Ok(serde_json::to_string(&host.answer(request)?)?));
        writeln!(
            out,
            "{}",
            reply.unwrap_or_else(|error| json!({ "error": error.to_string() }).to_string())
        )?;
        out.flush()?;
        if too_long {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

/// Reads up to a line's end, or one byte past the limit. False at the end of the input.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let read = input.take(MOST_REQUEST_BYTES as u64 + 1).read_until(b'\n', line)?;
    line.pop_if(|last| *last == b'\n');
    Ok(read > 0)
}
