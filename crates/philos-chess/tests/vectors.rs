//! The engine tier against answers from python-chess and published counts.

mod common;

use common::{rows, sorted};
use philos_chess::{FenError, Illegal, Position, SetupError};
use philos_core::ParseError;

fn perft_counts(wanted: impl Fn(u64) -> bool) {
    for row in rows("perft") {
        let nodes = row["nodes"].parse().unwrap();
        if wanted(nodes) {
            let position: Position = row["fen"].parse().unwrap();
            assert_eq!(position.perft(row["depth"].parse().unwrap()), nodes, "{row:?}");
        }
    }
}

#[test]
fn perft_gives_the_published_counts() {
    perft_counts(|nodes| nodes <= 20_000_000);
}

#[test]
#[ignore = "slow without --release"]
fn perft_gives_the_deep_published_counts() {
    perft_counts(|nodes| nodes > 20_000_000);
}

#[test]
fn every_move_is_listed_written_and_read_back() {
    for row in rows("moves") {
        let position: Position = row["fen"].parse().unwrap();
        assert_eq!(sorted(position.moves()), row["uci"], "{position}");
        for (uci, san) in row["uci"].split_whitespace().zip(row["san"].split_whitespace()) {
            let mv = uci.parse().unwrap();
            assert_eq!(position.san(mv).as_str(), san, "{position}");
            assert_eq!(
                (position.parse_move(san), position.parse_move(uci)),
                (Ok(mv), Ok(mv)),
                "{position}"
            );
        }
    }
}

#[test]
fn fen_is_read_as_typed() {
    for row in rows("fen-as-typed") {
        let read = if row["note"].contains("needs the caller to say Chess960") {
            Position::from_chess960_fen(&row["input"])
        } else {
            row["input"].parse()
        };
        assert_eq!(read.is_err(), row["verdict"] == "reject", "{row:?}: {read:?}");
        assert_eq!(
            read.map_or_else(|error| fen_cause(error).into(), |ok| ok.to_string()),
            row["result"],
            "{row:?}"
        );
    }
}

fn fen_cause(error: FenError) -> &'static str {
    match error {
        FenError::Empty => "empty",
        FenError::RankCount(_) | FenError::RankLength { .. } | FenError::Piece { .. } => "board",
        FenError::Turn(_) => "turn",
        FenError::Castling(_) => "castling",
        FenError::EnPassant(_) | FenError::Setup(SetupError::EnPassant(_)) => "en-passant",
        FenError::HalfmoveClock(_) => "halfmove-clock",
        FenError::MoveNumber(_) => "move-number",
        FenError::ExtraField(_) => "extra-field",
        FenError::Setup(SetupError::MissingKing(_)) => "missing-king",
        FenError::Setup(SetupError::ExtraKing(_)) => "extra-king",
        FenError::Setup(SetupError::PawnOnBackRank(_)) => "pawn-on-back-rank",
        FenError::Setup(SetupError::TooMuchMaterial(_)) => "too-much-material",
        FenError::Setup(SetupError::OpponentInCheck(_)) => "opponent-in-check",
        FenError::Setup(SetupError::ImpossibleCheck(_)) => "impossible-check",
        _ => "another",
    }
}

#[test]
fn san_is_read_as_typed() {
    for row in rows("san-as-typed") {
        let position: Position = row["fen"].parse().unwrap();
        let read = position.parse_move(&row["input"]);
        assert_eq!(read.is_err(), row["verdict"] == "reject", "{row:?}: {read:?}");
        let result = match read {
            Ok(mv) => {
                assert_eq!(position.san(mv).as_str(), row["san"], "{row:?}");
                &mv.to_string()
            }
            Err(ParseError::Syntax(_)) => "syntax",
            Err(ParseError::Illegal(Illegal::NullMove)) => "null-move",
            Err(ParseError::Illegal(Illegal::Ambiguous(..))) => "ambiguous",
            Err(ParseError::Illegal(Illegal::PromotionMissing(_))) => "promotion-missing",
            Err(ParseError::Illegal(_)) => "illegal",
        };
        assert_eq!(result, row["result"], "{row:?}");
    }
}
