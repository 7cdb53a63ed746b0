//! The engine tier, rule by rule.

use std::collections::HashSet;

use philos_chess::{Builder, Color, Epd, Position, SetupError, Square, Wing};
use philos_core::Rng;

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn played(mut position: Position, moves: &str) -> Position {
    moves.split_whitespace().for_each(|text| position.advance(position.parse_move(text).unwrap()));
    position
}

#[test]
fn a_refusal_names_the_rule_in_a_players_words() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    for (fen, text, reason) in [
        (start, "e3e4", "there is no piece on e3"),
        (start, "e7e5", "the pawn on e7 is not yours"),
        (start, "g1e2", "your own pawn stands on e2"),
        (start, "g1g3", "a knight cannot move from g1 to g3"),
        (start, "e5", "a pawn cannot move from e2 to e5"),
        (start, "Qh5", "the queen on d1 is blocked by the piece on e2"),
        (
            start,
            "e2d3",
            "a pawn moves diagonally only to capture, and there is nothing it may capture on d3",
        ),
        (start, "Nd4", "you have no such knight that can move to d4"),
        (start, "exd", "you have no such pawn that can make that capture"),
        (start, "O-O", "you cannot castle while a piece stands on f1"),
        (start, "e4=Q", "only a pawn that reaches the last rank is promoted"),
        (start, "--", "a null move is not legal: you cannot pass"),
        (start, "1. e4 e5", "expected one move, but found `1. e4 e5`"),
        (start, "Sf3", "expected a move, such as Nf3, O-O or e2e4, but found `Sf3`"),
        ("4k3/8/8/4p3/4P3/8/8/4K3 w", "e5", "the pawn on e4 is blocked by the piece on e5"),
        ("4k3/8/8/8/1b6/2N5/8/4K3 w", "Ne4", "the knight on c3 is pinned to your king"),
        ("4k3/8/8/8/1b6/8/7P/4K3 w", "h3", "your king is in check from the bishop on b4"),
        ("4k3/8/8/8/8/8/8/r3K3 w", "Kf1", "your king would be attacked on f1 by the rook on a1"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "your king would be attacked on f1 by the rook on f8"),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", "you cannot castle out of check"),
        ("4k3/8/8/8/8/8/8/R3K2R w K", "e1c1", "you can no longer castle queenside"),
        (
            "4k3/8/8/8/8/8/8/rR1K4 w B",
            "O-O-O",
            "your king would be attacked on c1 by the rook on a1",
        ),
        (
            "k7/4P3/8/8/8/8/8/K7 w",
            "e8",
            "say what the pawn becomes on e8: a queen, rook, bishop or knight",
        ),
        ("k7/4P3/8/8/8/8/8/K7 w", "e8=K", "a pawn cannot become a king"),
        (
            "k7/8/8/8/8/8/8/KN3N2 w",
            "Nd2",
            "that could be the piece on b1 or the one on f1; say which",
        ),
    ] {
        assert_eq!(position(fen).parse_move(text).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_bad_fen_is_told_by_field_and_cause() {
    for (fen, reason) in [
        ("4k3/8/8/8/8/8/4K3 w", "board: expected 8 ranks separated by `/`, but found 7"),
        ("4k2/8/8/8/8/8/8/4K3", "board: rank 8 has 7 squares, not 8"),
        ("4k3/8/8/8/8/8/8/T3K3", "board: 'T' on rank 1 is none of PNBRQK, pnbrqk and 1 to 8"),
        ("4k3/8/8/8/8/8/8/4K3 x", "side to move: expected w or b, but found `x`"),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - 65536",
            "halfmove clock: expected a number from 0 to 65535, but found `65536`",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - 0 4000000000",
            "the move number 4000000000 is not from 1 to 2147483648",
        ),
        (&"8/".repeat(40_000), "the FEN is longer than 65536 bytes"),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), reason);
        assert!(serde_json::from_value::<Position>(fen.into()).is_err());
    }
}

#[test]
fn a_small_b_is_a_bishop_only_where_no_pawn_could_be_meant() {
    let pinned_pawn = position("1r2k3/8/8/8/8/2n5/1P1B4/1K6 w");
    assert!(pinned_pawn.parse_move("bxc3").is_err());
    assert_eq!(
        position("4k3/8/8/8/8/2n5/3B4/4K3 w").parse_move("bxc3").unwrap().to_string(),
        "d2c3"
    );
    assert!(position("4k3/8/8/8/8/2n5/1P6/4K3 w").parse_move("Bxc3").is_err());
    assert!(position("4k3/8/8/8/8/2n5/1P1B4/4K3 w").parse_move("BXC3").is_err());
}

#[test]
fn the_builder_refuses_a_right_that_no_rook_can_have() {
    for (fen, rook) in [
        ("4k3/8/8/8/8/8/8/4K3 w", Square::H1),
        ("4k3/8/8/8/8/8/8/4K1R1 w", Square::G1),
        ("4k3/8/8/8/8/8/4K3/7R w", Square::H1),
        ("4k3/8/8/8/7R/8/8/4K3 w", Square::H4),
    ] {
        let mut setup = Builder::from(position(fen));
        setup.castling_rooks.insert(rook);
        assert_eq!(setup.build(), Err(SetupError::Castling(rook)));
    }
}

#[test]
fn a_right_is_lost_for_good_when_king_or_rook_moves_or_the_rook_is_taken() {
    let start = position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
    assert_eq!(played(start, "Ke2 Rh7 Ke1 Rh8").castling_rooks().to_string(), "a8");
    let taken = played(start, "Rxa8+");
    assert_eq!(taken.castling_rook(Color::Black, Wing::Queenside), None);
    assert_eq!(taken.castling_rook(Color::Black, Wing::Kingside), Some(Square::H8));
}

#[test]
fn a_null_move_passes_the_turn_unless_in_check() {
    let passed = position("4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2").null_move();
    assert_eq!(passed, Some(position("4k3/8/8/3pP3/8/8/8/4K2R b K - 1 2")));
    assert_eq!(position("4k3/8/8/8/8/8/8/r3K3 w").null_move(), None);
}

#[test]
fn the_halfmove_clock_stops_at_its_limit() {
    assert_eq!(
        played(position("4k3/8/8/8/8/8/8/4K3 w - - 65534 9"), "Ke2 Ke7").halfmove_clock(),
        65535
    );
}

#[test]
fn keys_are_those_that_the_polyglot_format_publishes() {
    for (moves, key) in [
        ("", 0x463b_9618_1691_fc9c),
        ("e4", 0x823c_9b50_fd11_4196),
        ("e4 d5", 0x0756_b944_61c5_0fb0),
        ("e4 d5 e5", 0x662f_afb9_65db_29d4),
        ("e4 d5 e5 f5", 0x22a4_8b5a_8e47_ff78),
        ("e4 d5 e5 f5 Ke2", 0x652a_607c_a3f2_42c1),
        ("e4 d5 e5 f5 Ke2 Kf7", 0x00fd_d303_c946_bdd9),
        ("a4 b5 h4 b4 c4", 0x3c81_23ea_7b06_7637),
        ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f_9b82_9b27_9560),
    ] {
        assert_eq!(played(Position::START, moves).key(), key, "{moves}");
    }
}

#[test]
fn en_passant_counts_in_the_key_only_where_it_is_legal() {
    let pinned = played(position("7k/3p4/8/K3P2r/8/8/8/8 b"), "d5");
    assert_eq!(pinned.key(), position("7k/8/8/K2pP2r/8/8/8/8 w").key());
    let free = played(position("7k/3p4/8/K3P3/8/8/8/8 b"), "d5");
    assert_ne!(free.key(), position("7k/8/8/K2pP3/8/8/8/8 w").key());
}

#[test]
fn there_are_960_starts_in_the_usual_numbering() {
    let starts: HashSet<_> = (0..).map_while(Position::chess960).collect();
    assert_eq!(starts.len(), 960);
    assert!(
        starts
            .iter()
            .all(|start| start.to_string().parse() == Ok(*start)
                && start.castling_rooks().len() == 4)
    );
    for (number, rank) in [(1, "bqnbnrkr"), (100, "qbbnrnkr"), (518, "rnbqkbnr"), (959, "rkrnnqbb")]
    {
        assert_eq!(&Position::chess960(number).unwrap().to_string()[..8], rank);
    }
}

#[test]
fn x_fen_names_the_file_of_an_inner_rook() {
    let inner = position("1k5r/8/8/8/8/8/8/1K2R2R w Eh - 0 1");
    assert_eq!(inner.fen().x_fen().to_string(), "1k5r/8/8/8/8/8/8/1K2R2R w Ek - 0 1");
    assert!(Position::START.fen().shredder().to_string().contains(" HAha "));
}

#[test]
fn epd_operations_are_kept_apart_and_set_the_clocks() {
    let epd =
        Epd::parse(r#"4k3/8/8/8/8/8/8/4K3 b - - bm Kd7 Ke7; c0 "a_b; c"; fmvn 31; noop;"#).unwrap();
    assert!(epd.operations().eq([
        ("bm", "Kd7 Ke7"),
        ("c0", "a_b; c"),
        ("fmvn", "31"),
        ("noop", "")
    ]));
    assert_eq!(epd.position().move_number(), 31);
}

#[test]
fn the_widest_positions_fit_the_list() {
    assert_eq!(position("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w").moves().len(), 218);

    // A set-up may have more queens than a game can. Move them about, keeping what adds moves.
    let (mut widest, mut rng) = (position("6bk/6pp/8/8/8/8/QQQQQQQQ/KQQQQQQQ w"), Rng::new(1));
    for _ in 0..50_000 {
        let mut setup = Builder::from(widest);
        let man = widest.by_color(Color::White).nth(rng.below(16)).unwrap();
        setup.board.swap(man.index(), rng.below(64) as usize);
        widest = setup
            .build()
            .ok()
            .filter(|new| new.moves().len() >= widest.count_moves())
            .unwrap_or(widest);
    }
    assert!(widest.moves().len() > 218, "{widest}");
}

/// Seeded games depend on this order.
#[test]
fn frozen_order_of_moves() {
    let all_kinds = position("1n2k3/P7/8/3pP3/8/2r1p3/1P1P3N/2B1K2R w K d6");
    assert_eq!(
        philos_core::text::join(&all_kinds.moves(), " ").to_string(),
        "b2b3 d2d3 e5e6 b2b4 d2d4 d2c3 b2c3 d2e3 a7a8q a7a8r a7a8b a7a8n a7b8q a7b8r a7b8b a7b8n e5d6 \
         h2f1 h2f3 h2g4 h1f1 h1g1 e1d1 e1f1 e1e2 e1g1"
    );
}
