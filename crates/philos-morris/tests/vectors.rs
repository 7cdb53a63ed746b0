//! Morris against independent programs, and the laws.

use philos_core::Game;
use philos_morris::{Morris, Move, Point, Position, Rules};
use philos_testkit::{Play, rows, sorted};

#[test]
fn every_position_has_the_listed_moves() {
    for row in rows!("moves") {
        let position: Position = row["position"].parse().unwrap();
        assert_eq!(position.to_string(), row["position"]);
        assert_eq!(sorted(position.moves()), row["moves"].trim_start_matches('-'), "{position}");
    }
}

#[test]
fn perft_gives_the_known_counts() {
    for row in rows!("perft") {
        let nodes =
            row["position"].parse::<Position>().unwrap().perft(row["depth"].parse().unwrap());
        assert_eq!(nodes.to_string(), row["nodes"], "{row:?}");
    }
}

#[test]
fn under_every_switch_the_listed_moves_are_those_of_all_conceivable_that_pass_the_check() {
    let or_none = || Point::ALL.map(Some).into_iter().chain([None]);
    let arrivals: Vec<_> = or_none()
        .flat_map(|from| Point::ALL.map(|to| from.map_or(Move::place(to), |f| Move::new(f, to))))
        .collect();
    let switches = ["", "seesaw=off", "flying=off", "seesaw=off flying=off"].into_iter().cycle();
    for (row, rules) in rows!("moves").iter().step_by(3).zip(switches) {
        let position: Position = row["position"].parse().unwrap();
        let position = position.with_rules(&rules.parse().unwrap());
        let all = (arrivals.iter())
            .flat_map(|&mv| or_none().map(move |man| man.map_or(mv, |man| mv.removing(man))));
        let legal = sorted(all.filter(|&mv| position.check(mv).is_ok()));
        assert_eq!(sorted(position.moves()), legal, "{position} {rules}");
        assert_eq!(position.count_moves(), position.moves().len());
    }
}

#[test]
fn faults_reported_of_other_engines_are_absent() {
    for row in rows!("reported") {
        let game = Morris::from_position(Rules::default(), &row["position"]).unwrap();
        let game = game.then(&row["play"]);
        let winner = game.ending().map(|ending| format!("{}-wins", ending.winner().unwrap()));
        assert_eq!(winner.as_deref().unwrap_or("ongoing"), row["outcome"]);
        assert_eq!(sorted(game.moves()), row["moves"].trim_start_matches('-'));
    }
}
