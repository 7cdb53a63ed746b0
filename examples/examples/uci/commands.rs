//! The arguments of `position` and `go`.

use std::{error::Error, time::Duration};

use philos_bots::engine::Limits;
use philos_chess::{Chess, Chess960, Color, Game, Position, Rules};
use philos_core::{SyntaxError, text::Words};

/// What a move costs on the clock beside its search, in milliseconds.
const OVERHEAD: u64 = 20;
/// How many more moves a game is taken to last, when the time must do for all of it.
const MOVES_AHEAD: u64 = 30;

/// Reads `startpos` or `fen FEN`, and then perhaps `moves` and some.
pub(crate) fn read_position(text: &str, chess960: bool) -> Result<Chess, Box<dyn Error>> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    let mut words = Words::new(start);
    let fen = if words.accept("startpos") {
        words.finish(Position::START.to_string())?
    } else {
        words.require("fen", "`startpos` or `fen`")?;
        words.rest().to_owned()
    };
    // It is for the other program to say when a game is drawn.
    let mut rules = Rules::default();
    rules.auto_draws = false;
    // A Chess960 position writes castling as the king's move to its rook, as UCI wants it.
    rules.chess960 = if chess960 { Chess960::On } else { Chess960::Off };
    let mut game = Chess::from_position(rules, &fen)?;
    for text in moves.split_whitespace() {
        let mv = text.parse()?;
        game = game.play(mv).map_err(|why| format!("{mv}: {why}"))?;
    }
    Ok(game)
}

/// What `go` asks for.
pub(crate) struct Go {
    pub(crate) limits: Limits,
    /// After this time no further depth is begun.
    pub(crate) enough_time: Duration,
    pub(crate) most_time: Duration,
    /// Whether the answer is held back until `stop`.
    pub(crate) infinite: bool,
    /// Whether the answer is held back, and the clock stands still, until `ponderhit` or `stop`.
    pub(crate) ponder: bool,
}

impl Go {
    /// Reads the words after `go`, for the side to move. Unknown ones are passed over.
    pub(crate) fn read(mut words: Words<'_>, game: &Chess) -> Result<Self, SyntaxError> {
        let [mut depth, mut nodes, mut mate, mut movetime] = [None; 4];
        let [mut clock, mut increment, mut moves_to_go] = [None; 3];
        let (mut limits, mut infinite, mut ponder) = (Limits::default(), false, false);
        while !words.is_empty() {
            let limit = match (words.word(), game.board().turn()) {
                ("depth", _) => &mut depth,
                ("nodes", _) => &mut nodes,
                ("mate", _) => &mut mate,
                ("movetime", _) => &mut movetime,
                ("wtime", Color::White) | ("btime", Color::Black) => &mut clock,
                ("winc", Color::White) | ("binc", Color::Black) => &mut increment,
                ("movestogo", _) => &mut moves_to_go,
                ("searchmoves", _) => {
                    while let Ok(mv) = words.peek().parse() {
                        limits.moves.push(mv);
                        words.word();
                    }
                    continue;
                }
                (other, _) => {
                    infinite |= other == "infinite";
                    ponder |= other == "ponder";
                    continue;
                }
            };
            // A clock that has run out may be sent as a negative time.
            *limit = Some(words.number::<i64>("a number")?.try_into().unwrap_or(0_u64));
        }
        let small = |number: u64| number.try_into().unwrap_or(u32::MAX);
        (limits.depth, limits.nodes, limits.mate) = (depth.map(small), nodes, mate.map(small));
        infinite |= [depth, nodes, mate, movetime, clock] == [None; 5];

        let times = match clock {
            // A forced move needs no thought.
            Some(_) if game.moves().len() == 1 => [0; 2],
            Some(clock) => shares(clock, increment.unwrap_or(0), moves_to_go),
            None => [u64::MAX; 2],
        };
        let [enough_time, most_time] = times.map(|time| match infinite {
            true => Duration::MAX,
            false => Duration::from_millis(time.min(movetime.unwrap_or(u64::MAX))),
        });
        Ok(Self { limits, enough_time, most_time, infinite, ponder })
    }
}

/// The milliseconds that are enough for this move, and the most that it may take. The `increment`
/// comes only after the move, so it is never more than a part of the `clock`.
fn shares(clock: u64, increment: u64, moves_to_go: Option<u64>) -> [u64; 2] {
    let left = clock.saturating_sub(OVERHEAD);
    let moves = moves_to_go.filter(|&moves| moves > 0).map_or(MOVES_AHEAD, |moves| moves.min(50));
    let share = (left / moves).saturating_add(increment / 4 * 3);
    let most = share.saturating_mul(3).min(left / 4 * if moves == 1 { 3 } else { 2 });
    [most.min(share / 3 * 2), most]
}
