//! Both tiers against answers from python-chess and published counts.

use philos_chess::{Chess, Color, Declaration, Ending, FenError, Illegal, Position, SetupError};
use philos_core::{Event, Game, ParseError, Player, declarations::Forfeit};
use philos_testkit::{Play, rows, sorted};

fn perft_counts(wanted: impl Fn(u64) -> bool) {
    for row in rows!("perft") {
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
    for row in rows!("moves") {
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
    for row in rows!("fen-as-typed") {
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
    for row in rows!("san-as-typed") {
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

#[test]
fn the_same_endings_hold() {
    for row in rows!("endings") {
        let start =
            |rules: &str| Chess::from_position(rules.parse().unwrap(), &row["fen"]).unwrap();
        let game = start("auto-draws=off").then(&row["moves"].replace(' ', ","));
        let (position, mover) = (game.board(), game.board().turn().player());
        let claims =
            game.declarations(Some(mover)).filter(|said| matches!(said, Declaration::Claim(..)));
        let claimed: Vec<_> =
            claims.map(|claim| game.apply(Event::Declaration(claim)).unwrap().ending()).collect();
        let goes_on = game.ending().is_none();

        let expect =
            |column: &str, holds: bool| assert_eq!(row[column] == "1", holds, "{column}: {row:?}");
        expect("checkmate", matches!(game.ending(), Some(Ending::Checkmate(_))));
        expect("stalemate", game.ending() == Some(Ending::Stalemate));
        expect("insufficient_material", position.is_dead_material());
        expect("threefold", game.occurrences() >= 3);
        expect("fivefold", game.occurrences() >= 5);
        expect("fifty", goes_on && position.halfmove_clock() >= 100);
        expect("seventy_five", goes_on && position.halfmove_clock() >= 150);
        expect("threefold_claimable", claimed.contains(&Some(Ending::ThreefoldRepetition)));
        let any = |columns: &[&str]| columns.iter().any(|&column| row[column] == "1");
        assert_eq!(
            !claimed.is_empty(),
            any(&["threefold_claimable", "fifty_claimable"]),
            "{row:?}"
        );
        let as_it_stands = Event::Declaration(Declaration::Claim(mover, None));
        assert_eq!(game.check(as_it_stands).is_ok(), any(&["threefold", "fifty"]), "{row:?}");
        for (color, column, late) in
            [(Color::White, "white_can_mate", 1), (Color::Black, "black_can_mate", 0)]
        {
            expect(column, position.can_mate(color));
            if let Ok(flagged) = game.apply(Event::Declaration(Forfeit::Flag(Player(late)).into()))
            {
                expect(column, flagged.scores()[color.player()] == 1);
            }
        }

        let mut moves = row["moves"].split_whitespace();
        if let Ok(automatic) = moves.try_fold(start(""), |game, mv| game.play(mv.parse().unwrap()))
        {
            let ends = any(&[
                "checkmate",
                "stalemate",
                "insufficient_material",
                "fivefold",
                "seventy_five",
            ]);
            assert_eq!(automatic.ending().is_some(), ends, "{row:?}");
        }
    }
}

#[test]
fn faults_reported_in_other_engines_are_not_here() {
    for row in rows!("reported") {
        let Ok(mut game) = Chess::from_position(Default::default(), &row["position"]) else {
            assert_eq!(row["outcome"], "bad-position");
            continue;
        };
        let refused = row["play"]
            .split(' ')
            .find_map(|text| game.parse(text).map(|mv| game.advance(mv)).err());
        let outcome = match (refused, game.ending().map(Ending::winner)) {
            (Some(ParseError::Illegal(Illegal::Ambiguous(..))), _) => "ambiguous",
            (None, None) => "ongoing",
            (None, Some(None)) => "draw",
            (None, Some(Some(Color::White))) => "white-wins",
            _ => "another",
        };
        assert_eq!(outcome, row["outcome"], "{row:?}");
        assert_eq!(sorted(game.moves()), row["moves"].trim_matches('-'), "{row:?}");
    }
}
