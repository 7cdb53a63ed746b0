//! Checkers against independent programs and published counts, and the laws.

use philos_checkers::{Checkers, Illegal, Position};
use philos_core::{Game, ParseError};
use philos_testkit::{rows, sorted};

fn or_dash(moves: String) -> String {
    if moves.is_empty() { "-".into() } else { moves }
}

#[test]
fn every_position_has_the_listed_moves() {
    for row in rows!("moves") {
        let position: Position = row["fen"].parse().unwrap();
        assert_eq!(position.to_string(), row["fen"]);
        assert_eq!(or_dash(sorted(position.moves())), row["moves"], "{position}");
        assert_eq!(position.count_moves(), position.moves().len(), "{position}");
        for mv in position.moves() {
            assert_eq!(mv.to_string().parse(), Ok(mv));
            assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
            assert_eq!(position.can_capture(), mv.is_capture());
        }
    }
}

fn perft_with(nodes: impl std::ops::RangeBounds<u64>) {
    for row in rows!("perft").iter().filter(|row| nodes.contains(&row["nodes"].parse().unwrap())) {
        let position: Position = row["fen"].parse().unwrap();
        assert_eq!(
            position.perft(row["depth"].parse().unwrap()).to_string(),
            row["nodes"],
            "{row:?}"
        );
    }
}

#[test]
fn perft_gives_the_known_counts() {
    perft_with(..20_000_000);
}

#[test]
#[ignore = "ten billion nodes"]
fn deep_perft_gives_the_published_counts() {
    perft_with(20_000_000..);
}

#[test]
fn faults_reported_of_other_engines_are_absent() {
    for row in rows!("reported") {
        let mut game = Checkers::from_position(Default::default(), &row["position"]).unwrap();
        let mut outcome = "ongoing";
        for text in row["play"].split(' ').filter(|&text| text != "-") {
            match game.parse(text) {
                Ok(event) => game.advance(event),
                Err(ParseError::Illegal(Illegal::Ambiguous(..))) => outcome = "ambiguous",
                Err(ParseError::Illegal(_)) => outcome = "illegal",
                Err(error) => panic!("{error}"),
            }
        }
        assert_eq!((&sorted(game.moves()), outcome), (&row["moves"], &*row["outcome"]));
    }
}
