//! The `uci` example, spoken to as a chess program would.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use philos_chess::Position;

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start() -> Self {
        let mut child = Command::new(env!("CARGO"))
            .args(["run", "--quiet", "--profile", "test", "--example", "uci"])
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    /// All that it says, up to the line that begins with `last`.
    fn ask(&mut self, commands: impl AsRef<[u8]>, last: &str) -> String {
        self.0.stdin.as_mut().unwrap().write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
        let mut said = Vec::new();
        while !said.last().is_some_and(|line: &String| line.starts_with(last)) {
            said.push(self.1.next().expect("the engine has ended").unwrap());
        }
        said.join("\n")
    }

    /// The last score that it gives, and its move.
    fn search(&mut self, position: &str, limits: &str) -> (String, String) {
        let said = self.ask(format!("position {position}\ngo {limits}"), "bestmove");
        assert!(!said.contains("error"), "{said}");
        let score = said.rsplit_once("score ").and_then(|(_, rest)| rest.split(" nodes").next());
        (score.unwrap_or_default().into(), said.rsplit(' ').next().unwrap().into())
    }

    /// Closes its input, and returns what it says before it ends.
    fn end(mut self) -> Vec<String> {
        drop(self.0.stdin.take());
        let said = self.1.map(Result::unwrap).collect();
        assert!(self.0.wait().unwrap().success());
        said
    }
}

#[test]
fn it_finds_mates_and_draws() {
    let mut engine = Engine::start();
    assert!(engine.ask("uci", "uciok").contains("option name UCI_Chess960"));
    for (position, score, best) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "mate 2", "a1a6"),
        ("kbK5/pp6/RP6/8/8/8/8/8 b - - 0 1 moves b7a6", "mate 1", "b6b7"),
        ("7k/R7/6K1/8/8/8/8/8 b - - 0 1", "mate -1", "h8g8"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "mate 1", "a1a8"),
        ("7k/R7/6K1/8/8/8/8/8 b - - 99 80", "cp 0", "h8g8"),
        // A queen down, it repeats the position.
        ("q5k1/8/8/8/8/8/7P/6K1 b - - 0 1 moves g8h8 g1f2 h8g8 f2g1 g8h8", "cp 0", "g1f2"),
        ("R6k/8/6K1/8/8/8/8/8 b - - 0 1", "", "0000"),
    ] {
        let found = engine.search(&format!("fen {position}"), "depth 4");
        assert_eq!(found, (score.into(), best.into()), "{position}");
    }
    engine.end();
}

#[test]
fn it_looks_past_its_depth_for_a_recapture() {
    let mut engine = Engine::start();
    assert_eq!(engine.search("fen 6k1/8/8/3p4/8/8/8/3Q2K1 w", "depth 1").1, "d1d5");
    assert_ne!(engine.search("fen 6k1/8/4p3/3p4/8/8/8/3Q2K1 w", "depth 1").1, "d1d5");
    engine.end();
}

#[test]
fn castling_is_written_as_the_option_says() {
    // Only castling mates: a rook must check on the f-file while the king guards g2.
    let (mut engine, position) = (Engine::start(), "fen 8/8/8/8/4p1p1/4pkp1/8/2N1K2R w K - 0 1");
    for (chess960, castling) in [(false, "e1g1"), (true, "e1h1")] {
        engine.ask(format!("setoption name UCI_Chess960 value {chess960}\nisready"), "readyok");
        assert_eq!(engine.search(position, "depth 2"), ("mate 1".into(), castling.into()));
        engine
            .search(&format!("startpos moves g1f3 a7a6 e2e3 a6a5 f1e2 a5a4 {castling}"), "depth 1");
    }
    engine.end();
}

#[test]
fn every_limit_ends_the_search_with_a_legal_move() {
    let mut engine = Engine::start();
    for limits in [
        "depth 0",
        "nodes 0",
        "nodes 5000",
        "movetime 10",
        "wtime 200 btime 99999999 winc 5 binc 99999999",
        "wtime 50 btime 50 winc 99999999 binc 99999999 movestogo 1",
        "wtime -5 btime 1 movestogo 0",
    ] {
        let (_, best) = engine.search("startpos", limits);
        assert!(Position::START.is_legal(best.parse().unwrap()), "{limits}");
    }
    engine.ask("go depth 4", "info depth 1");
    assert!(engine.end().iter().any(|line| line.starts_with("info depth 4")));
}

#[test]
fn only_the_searchmoves_are_considered() {
    let (mut engine, position) = (Engine::start(), "fen 7k/8/6K1/8/8/8/8/R7 w");
    assert_eq!(
        engine.search(position, "searchmoves a1b1 depth 5"),
        ("mate 2".into(), "a1b1".into())
    );
    assert_eq!(engine.search(position, "depth 3 searchmoves a1a2 a1a8").1, "a1a8");
    assert_eq!(engine.search("startpos", "searchmoves g1h3 e2e5 movetime 5").1, "g1h3");
    engine.end();
}

#[test]
fn go_mate_ends_by_itself_with_the_shortest_mate_or_without_one() {
    let (mut engine, position) = (Engine::start(), "fen kbK5/pp6/1P6/8/8/8/8/R7 w");
    assert_eq!(engine.search(position, "mate 5"), ("mate 2".into(), "a1a6".into()));
    assert_eq!(engine.search("fen 7k/8/8/5K2/8/8/8/R7 w", "mate 4").0, "mate 2");
    assert!(engine.search("startpos", "mate 2").0.starts_with("cp"));
    engine.end();
}

#[test]
fn a_ponder_search_answers_only_after_the_hit() {
    let mut engine = Engine::start();
    engine.ask("position startpos\ngo ponder wtime 1 btime 1", "info depth 3");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    engine.ask("ponderhit", "bestmove");
    engine.end();
}

#[test]
fn an_infinite_search_hears_commands_and_answers_only_at_stop() {
    let mut engine = Engine::start();
    for position in ["startpos", "fen 7k/8/6K1/8/8/8/8/R7 w"] {
        engine.ask(format!("position {position}\ngo infinite"), "info depth 1");
        assert!(!engine.ask("isready", "readyok").contains("bestmove"));
        engine.ask("stop", "bestmove");
    }
    engine.ask("position startpos\ngo depth 99\nquit", "bestmove");
    engine.end();
}

#[test]
fn bad_input_is_explained_and_changes_nothing() {
    let mut engine = Engine::start();
    engine.ask("position fen 7k/8/6K1/8/8/8/8/R7 w\n\nstop\nisready", "readyok");
    for (line, cause) in [
        (&b"position"[..], "expected `startpos` or `fen`"),
        (b"position fen 8/8/8/8/8/8/8/4K3", "black has no king"),
        (b"position startpos e2e4", "found `e2e4`"),
        (b"position startpos moves e2e4 e2e4", "e2e4: "),
        (b"position startpos moves \xff", "expected a move"),
        (b"go depth deep", "expected a number, but found `deep`"),
        (b"setoption name Hash value 16", "found `Hash`"),
        (b"hello", "expected a UCI command"),
        (&b"x".repeat(3 << 20), "at most 1048576 bytes"),
    ] {
        let said = engine.ask([line, b"\nisready"].concat(), "readyok");
        assert!(said.contains(cause) && said.lines().count() == 2, "{said}");
    }
    assert!(engine.ask("go depth 2", "bestmove").ends_with("bestmove a1a8"));
    engine.end();
}
