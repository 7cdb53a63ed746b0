//! The game tier, rule by rule.

use philos_chess::{Chess, Chess960, Color, Ending, Position};
use philos_core::{Game, Player, Rng, Viewer};
use philos_testkit::{Play, sorted, start};

const KNIGHTS_OUT_AND_BACK: &str = "Nf3, Nf6, Ng1, Ng8,";

fn from(fen: &str, rules: &str) -> Chess {
    Chess::from_position(rules.parse().unwrap(), fen).unwrap()
}

fn new() -> Chess {
    start("")
}

#[test]
fn checkmate_wins_and_white_is_player_0() {
    let game = new().then("e4, f6, d4, g5, Qh5#");
    assert_eq!(game.ending(), Some(Ending::Checkmate(Color::White)));
    assert_eq!(
        (game.scores().to_string(), game.places().unwrap().to_string()),
        ("1 0".into(), "1 2".into())
    );
    assert_eq!(game.refusal("a6"), "the game is over");
    assert_eq!(game.refusal("resign 0"), "the game is over");
}

#[test]
fn stalemate_is_a_draw_even_without_auto_draws() {
    let game = from("7k/8/6K1/8/8/8/8/5Q2 w", "auto-draws=off").then("Qf7");
    assert_eq!(
        (game.ending(), game.places().unwrap().to_string()),
        (Some(Ending::Stalemate), "1 1".into())
    );
}

#[test]
fn dead_material_draws_at_once() {
    for (men, dead) in [
        ("8", true),
        ("N7", true),
        ("b7", true),
        ("B1b1B3", true),
        ("Bb6", false),
        ("NN6", false),
        ("Nb6", false),
        ("P7", false),
    ] {
        let fen = format!("6k1/8/8/8/{men}/8/8/6K1 w");
        assert_eq!(from(&fen, "").ending(), dead.then_some(Ending::DeadMaterial), "{fen}");
        assert_eq!(from(&fen, "auto-draws=off").ending(), None);
    }
}

#[test]
fn whoever_resigns_loses_even_out_of_turn_and_against_a_bare_king() {
    assert_eq!(from("6k1/q7/8/8/8/8/8/7K w", "").then("resign 1").scores()[..], [1, 0]);
    assert_eq!(new().refusal("resign 2"), "there is no player 2");
}

#[test]
fn a_flag_loses_unless_the_other_side_cannot_mate() {
    let knight_against_pawn = from("6k1/p7/8/8/8/8/8/N5K1 w", "");
    assert_eq!(knight_against_pawn.then("flag 1").scores()[..], [1, 0]);
    let knight_against_queen = from("6k1/1q6/8/8/8/8/8/N5K1 w", "");
    assert_eq!(
        knight_against_queen.then("flag 1").ending(),
        Some(Ending::FlagWithoutMate(Color::Black))
    );
    assert_eq!(knight_against_queen.then("flag 0").scores()[..], [0, 1]);
}

#[test]
fn an_offer_stands_until_the_opponent_moves() {
    let offered = new().then("offer 0, e4");
    assert_eq!(offered.then("accept 1").ending(), Some(Ending::Agreement));
    assert_eq!(offered.refusal("accept 0"), "your opponent has not offered a draw");
    assert_eq!(offered.refusal("offer 1"), "player 0 has already offered a draw");
    assert_eq!(offered.then("e5").refusal("accept 1"), "your opponent has not offered a draw");
}

#[test]
fn the_third_repetition_can_be_claimed_by_the_player_to_move() {
    let game = new().then(&KNIGHTS_OUT_AND_BACK.repeat(2));
    assert_eq!(game.then("claim 0").ending(), Some(Ending::ThreefoldRepetition));
    assert_eq!(game.refusal("claim 1"), "only the player to move may claim a draw");
    assert!(new().then(KNIGHTS_OUT_AND_BACK).refusal("claim 0").starts_with("a claim needs"));
}

#[test]
fn a_claim_may_come_with_the_move_that_would_bring_it_about() {
    let game = new().then(KNIGHTS_OUT_AND_BACK).then("Nf3, Nf6, Ng1");
    assert_eq!(sorted(game.declarations(Some(Player(1)))), "claim 1 f6g8 offer 1 resign 1");
    let claimed = game.then("Claim 1 Ng8");
    assert_eq!(
        (claimed.ending(), claimed.board()),
        (Some(Ending::ThreefoldRepetition), game.board())
    );
    assert_eq!(game.refusal("claim 1 e8e6"), "a king cannot move from e8 to e6");
}

#[test]
fn a_lost_castling_right_makes_another_position() {
    let game = from("4k3/8/8/8/8/8/8/4K2R w K", "").then("Rh2, Ke7, Rh1, Ke8");
    assert_eq!(game.occurrences(), 1);
    assert_eq!(game.then("Rh2, Ke7, Rh1, Ke8").occurrences(), 2);
}

#[test]
fn en_passant_makes_another_position_only_if_it_is_legal() {
    let there_and_back = "d5, Ka4, Kg8, Ka5, Kh8";
    assert_eq!(from("7k/3p4/8/K3P3/8/8/8/8 b", "").then(there_and_back).occurrences(), 1);
    assert_eq!(from("7k/3p4/8/K3P2r/8/8/8/8 b", "").then(there_and_back).occurrences(), 2);
}

#[test]
fn two_men_that_change_places_make_another_position_unless_they_are_alike() {
    let swap = "c1c2, Kg8, b1c1, Kh8, c2b2, Kg8, b2b1, Kh8";
    assert_eq!(from("7k/8/8/8/8/8/8/KRR5 w", "").then(swap).occurrences(), 2);
    assert_eq!(from("7k/7p/7P/8/8/8/8/KQR5 w", "").then(swap).occurrences(), 1);
}

#[test]
fn fifty_moves_each_can_be_claimed() {
    let game = from("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "");
    assert!(game.refusal("claim 0").starts_with("a claim needs"));
    assert_eq!(game.then("claim 0 Ra2").ending(), Some(Ending::FiftyMoves));
    assert_eq!(game.then("Ra2, claim 1").ending(), Some(Ending::FiftyMoves));
    assert!(game.refusal("claim 0 Ra8#").starts_with("a claim needs"));
}

#[test]
fn the_fifth_repetition_draws_by_itself_unless_auto_draws_is_off() {
    assert_eq!(
        new().then(&KNIGHTS_OUT_AND_BACK.repeat(4)).ending(),
        Some(Ending::FivefoldRepetition)
    );
    let long = start::<Chess>("auto-draws=off").then(&KNIGHTS_OUT_AND_BACK.repeat(100));
    assert_eq!((long.ending(), long.view(Viewer::All).history.len()), (None, 150));
}

#[test]
fn seventy_five_moves_each_draw_by_themselves_unless_the_last_mates() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 149 120";
    assert_eq!(from(fen, "").then("Ra2").ending(), Some(Ending::SeventyFiveMoves));
    assert_eq!(from(fen, "").then("Ra8").ending(), Some(Ending::Checkmate(Color::White)));
    assert_eq!(from(fen, "auto-draws=off").then("Ra2").ending(), None);
}

#[test]
fn chess960_with_a_number_starts_from_that_array() {
    assert_eq!(Some(*start::<Chess>("chess960=0").board()), Position::chess960(0));
    assert_eq!(Some(*start::<Chess>("chess960=on").board()), Position::chess960(518));
    let error = "chess960=960".parse::<philos_chess::Rules>().unwrap_err();
    assert_eq!(error.to_string(), "option `chess960` takes off, on or 0 to 959, not `960`");
}

#[test]
fn chess960_on_reads_kq_as_the_outermost_rooks_and_file_letters_imply_it() {
    let fen = "4k3/8/8/8/8/8/8/RK4RR w KQ";
    assert_eq!(from(fen, "chess960=on").board().castling_rooks().to_string(), "a1 h1");
    assert!(from(fen, "").board().castling_rooks().is_empty());
    let implied = from("4k3/8/8/8/8/8/8/4K2R w H", "");
    assert_eq!(
        (implied.rules().chess960, implied.parse("O-O").unwrap().to_string()),
        (Chess960::On, "e1h1".into())
    );
}

#[test]
fn a_mistyped_event_is_told_by_the_kind_that_it_most_resembles() {
    assert_eq!(
        new().refusal(" knight f3"),
        "expected a move, such as Nf3, O-O or e2e4, but found `knight f3`"
    );
    assert_eq!(new().refusal("resign"), "expected a player's number, but found nothing");
}

#[test]
fn an_edited_view_sets_a_game_up_if_it_hangs_together() {
    let mut view = new().then("Nf3").view(Viewer::All);
    view.position = "7k/8/6K1/8/8/8/8/R7 w".parse().unwrap();
    let imagine =
        |view: &_| Chess::imagine(view, &mut Rng::new(0)).map_err(|error| error.to_string());
    assert_eq!(imagine(&view).unwrap_err(), "history: g1f3 cannot have led to the position");
    view.history.clear();
    assert_eq!(imagine(&view).unwrap(), from("7k/8/6K1/8/8/8/8/R7 w", ""));
    view.ending = Some(Ending::Stalemate);
    assert_eq!(imagine(&view).unwrap_err(), "ending: it does not fit the position");
}

#[test]
fn the_view_draws_the_board() {
    let drawn =
        from("7k/8/8/8/8/8/p7/K5R1 w", "").then("offer 0, Rh1").view(Viewer::Public).to_string();
    assert!(drawn.starts_with("8  . . . . . . . k\n"), "{drawn}");
    assert!(drawn.ends_with("1  K . . . . . . R\n   a b c d e f g h\nmove 1, black to move, in check; white offers a draw"));
}
