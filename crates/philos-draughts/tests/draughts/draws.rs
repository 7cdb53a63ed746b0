//! The draws of the FMJD.

use philos_core::{Game, Rng, Viewer};
use philos_draughts::{Color, Draughts, Endgame, Ending, Role};
use philos_testkit::Play;

use crate::{brazilian, international, russian, set_up};

/// How the game ends, and after how many plies, if only kings step. They offer no capture, avoid
/// repetition, and keep off the long diagonal.
fn fate(start: &Draughts) -> (Option<Ending>, usize) {
    let (mut game, mut rng, mut plies) = (start.clone(), Rng::new(3), 0);
    while game.ending().is_none() && plies < 200 {
        let mut moves = game.moves();
        moves.retain(|&mv| {
            let ((file, rank), next) = (mv.to().coordinates(), game.play(mv).unwrap());
            game.board().by_role(Role::King).contains(mv.from())
                && file != rank
                && !next.board().can_capture()
                && next.ending() != Some(Ending::Repetition)
        });
        (game, plies) = (game.play(*rng.choose(&moves).unwrap()).unwrap(), plies + 1);
    }
    (game.ending(), plies)
}

fn drawn(endgame: Endgame, plies: usize) -> (Option<Ending>, usize) {
    (Some(Ending::Endgame(endgame)), plies)
}

/// The game as if `endgame` had already lasted so many `plies`.
fn aged(game: &Draughts, endgame: Endgame, plies: u8) -> Draughts {
    let mut view = game.view(Viewer::All);
    match endgame {
        Endgame::TwoAgainstOne => view.endgame_plies.two_against_one = plies,
        Endgame::ThreeAgainstOne => view.endgame_plies.three_against_one = plies,
        Endgame::SameMaterial => view.endgame_plies.same_material = plies,
        _ => view.endgame_plies.long_diagonal = plies,
    }
    Draughts::imagine(&view, &mut Rng::new(0)).unwrap()
}

fn countdown(game: &Draughts) -> Option<(Endgame, u8)> {
    game.view(Viewer::Public).countdown()
}

const THERE_AND_BACK: &str = "47-42, 1-7, 42-47, 7-1";

#[test]
fn the_third_repetition_is_a_draw() {
    let game = international("W:WK47,35:BK1,16").then(THERE_AND_BACK).then("47-42, 1-7, 42-47");
    assert_eq!(game.ending(), None);
    assert_eq!(game.then("7-1").ending(), Some(Ending::Repetition));
    assert_eq!(game.then("7-1").scores()[..], [0, 0]);
}

#[test]
fn a_repetition_needs_the_same_side_to_move() {
    let triangle = "47-42, 1-7, 42-38, 7-1, 38-47, 1-7, 47-42, 7-12, 42-47, 12-1";
    assert_eq!(international("W:WK47,35:BK1,16").then(triangle).ending(), None);
}

#[test]
fn king_moves_are_limited_to_25_each_or_15_on_the_small_board() {
    assert_eq!(fate(&international("W:WK47,35:BK1,16")), (Some(Ending::KingMoves), 50));
    assert_eq!(fate(&russian("W:WKc1,h2:BKf8,a7")), (Some(Ending::KingMoves), 30));
}

#[test]
fn a_move_of_a_man_or_a_capture_begins_the_count_of_king_moves_anew() {
    let count = |game: Draughts| game.view(Viewer::Public).history.len();
    let game = international("W:WK47,35:BK1,16").then(THERE_AND_BACK);
    assert_eq!(count(game.then("47-29")), 5);
    assert_eq!(count(game.then("47-29, 1x34")), 0);
    assert_eq!(count(game.then("35-30, 1-6")), 1);
}

#[test]
fn one_or_two_pieces_have_5_moves_against_a_king() {
    for game in
        [international("W:WK47:BK1"), international("B:WK47,35:BK1"), brazilian("W:WKc1,Ke1:BKb8")]
    {
        assert_eq!(fate(&game), drawn(Endgame::TwoAgainstOne, 10));
    }
    assert_eq!(countdown(&international("W:W47,35:BK1")), None);
}

#[test]
fn three_pieces_have_16_moves_against_a_king_on_the_large_board() {
    for fen in ["W:WK47,K48,K49:BK1", "B:WK47,35,36:BK1"] {
        assert_eq!(fate(&international(fen)), drawn(Endgame::ThreeAgainstOne, 32));
    }
    assert_eq!(countdown(&international("W:WK47,K48,K49,35:BK1")), None);
}

#[test]
fn the_16_moves_run_on_through_a_crowning_and_a_capture() {
    let game = aged(&international("W:WK47,6,36:BK25"), Endgame::ThreeAgainstOne, 26);
    assert_eq!(countdown(&game.then("6-1")), Some((Endgame::ThreeAgainstOne, 5)));
    assert_eq!(countdown(&game.then("47-20, 25x3")), None, "men alone are not limited");
    let game = aged(&international("W:WK47,K48,36:BK25"), Endgame::ThreeAgainstOne, 26);
    assert_eq!(countdown(&game.then("47-20, 25x3")), Some((Endgame::ThreeAgainstOne, 4)));
}

#[test]
fn three_kings_have_15_moves_against_one_on_the_small_board() {
    let game = russian("W:WKc1,Ke1,Kg1,h4:BKb8");
    assert_eq!(countdown(&game), Some((Endgame::ThreeAgainstOne, 30)));
    let late = aged(&game, Endgame::ThreeAgainstOne, 29).then("h4-g5");
    assert_eq!(late.ending(), Some(Ending::Endgame(Endgame::ThreeAgainstOne)));
    assert_eq!(countdown(&russian("W:WKc1,Ke1,h4:BKb8")), Some((Endgame::SameMaterial, 60)));
}

#[test]
fn a_king_that_holds_the_long_diagonal_draws_in_5_moves() {
    let game = international("W:WK47,K48,K49:BK5")
        .then("47-36, 5-46, 48-25, 46-5, 49-16, 5-46, 36-4, 46-5, 25-3");
    assert_eq!(game.ending(), None);
    assert_eq!(game.then("5-46").ending(), Some(Ending::Endgame(Endgame::LongDiagonal)));
    assert_eq!(countdown(&russian("W:WKc1,a3,h2:BKh8")), Some((Endgame::LongDiagonal, 10)));
    assert_eq!(countdown(&russian("W:WKc1,a1,h2:BKh8")), Some((Endgame::SameMaterial, 60)));
}

#[test]
fn unchanged_material_is_drawn_in_30_or_60_moves_on_the_small_board() {
    for (fen, plies) in [("W:WKc1,h2,g7:BKb8,a7", 60), ("W:WKc1,h2,g1,g7:BKd8,a7,a5", 120)] {
        let game = aged(&brazilian(fen), Endgame::SameMaterial, plies - 1);
        assert_eq!(game.then("c1-d2").ending().map(Ending::winner), Some(None));
        assert_eq!(countdown(&game.then("g7-h8")), Some((Endgame::SameMaterial, plies)));
    }
    assert_eq!(countdown(&brazilian("W:WKc1,h2,g1,e1:BKd8,a7,a5,b8")), None);
    assert_eq!(countdown(&international("W:WK47,35:BK1,16")), None);
}

#[test]
fn a_win_comes_before_a_draw() {
    let game = aged(&international("W:WK47,K28:BK46"), Endgame::TwoAgainstOne, 9);
    assert_eq!(game.then("28-23").ending(), Some(Ending::Endgame(Endgame::TwoAgainstOne)));
    let game = aged(&international("W:WK47,K37:BK46"), Endgame::TwoAgainstOne, 9);
    assert_eq!(game.then("47-41").ending(), Some(Ending::Blocked(Color::Black)));
}

#[test]
fn with_auto_draws_off_only_the_players_agree_to_a_draw() {
    let game = set_up("auto-draws=off", "W:WK47:BK1").then(&[THERE_AND_BACK; 70].join(","));
    assert_eq!((game.ending(), countdown(&game)), (None, None));
    assert_eq!(game.then("offer 0, accept 1").ending(), Some(Ending::Agreement));
    assert_eq!(
        game.then("offer 1, 47-42").refusal("accept 0"),
        "your opponent has not offered a draw"
    );
}
