//! Moving, capturing, crowning and winning.

use philos_core::{Game, Player};
use philos_draughts::{Color, Draughts, Ending, Position, Rules, Variant};
use philos_testkit::{Play, start};

use crate::{brazilian, international, russian};

fn fen(game: Draughts) -> String {
    game.board().to_string()
}

#[test]
fn white_is_player_0_and_moves_first() {
    let game = start::<Draughts>("");
    assert_eq!(game, international("W:W31-50:B1-20"));
    assert_eq!(game.turn().player(), Some(Player(0)));
    assert_eq!(start::<Draughts>("variant=russian"), russian("W:W21-32:B1-12"));
    assert_eq!(game.refusal("19-23"), "the piece on 19 is your opponent's");
    assert_eq!(game.refusal("28-23"), "there is no piece on 28");
}

#[test]
fn a_man_steps_one_square_forward() {
    let game = international("W:W28,22:B1");
    assert_eq!(game.listed(), "22-17, 22-18, 28-23");
    assert_eq!(game.refusal("28-32"), "the man on 28 goes backward only to capture");
    assert_eq!(game.refusal("28-22"), "square 22 is occupied");
    assert_eq!(
        game.refusal("28-19"),
        "a man cannot go from 28 to 19: it steps one square, or jumps a neighbour"
    );
    assert_eq!(game.refusal("28-18"), "no diagonal and no capture leads from 28 to 18");
    assert_eq!(game.refusal("28-23-19"), "a move that captures nothing ends on 23");
}

#[test]
fn a_man_captures_forward_and_backward() {
    assert_eq!(international("W:W28:B22,33").listed(), "28x17, 28x39");
    assert_eq!(fen(international("W:W44:B40,K1").then("44x35")), "B:W35:BK1");
}

#[test]
fn a_man_that_captures_on_to_its_own_back_row_is_not_crowned() {
    assert_eq!(fen(international("W:W39:B44,1").then("39x50")), "B:W50:B1");
    assert_eq!(fen(russian("W:Wc3:Bd2,h8").then("c3xe1")), "B:We1:Bh8");
}

#[test]
fn a_king_moves_any_distance_over_free_squares() {
    let game = international("W:WK46,19:B1");
    assert_eq!(game.listed(), "19-13, 19-14, 46-23, 46-28, 46-32, 46-37, 46-41");
    assert_eq!(game.refusal("46-14"), "your own piece on 19 is in the way");
    assert_eq!(international("W:WK46:B1").then("46-5").board().count_moves(), 2);
}

#[test]
fn a_king_captures_at_a_distance_and_lands_on_any_free_square() {
    assert_eq!(international("W:WK46:B23,5").listed(), "46x10, 46x14, 46x19");
}

#[test]
fn a_king_cannot_jump_two_pieces_at_once() {
    assert_eq!(
        international("W:WK46:B23,28").refusal("46x19"),
        "one jump cannot take both 28 and 23"
    );
}

#[test]
fn capturing_is_compulsory_and_goes_on_while_it_can() {
    let game = russian("W:Wc3,h2:Bd4,f6");
    assert_eq!(game.listed(), "c3xe5xg7");
    assert_eq!(game.refusal("h2-g3"), "you must capture: your piece on c3 can jump d4");
    assert_eq!(game.refusal("c3xe5"), "you must go on capturing: from e5 you can jump f6");
    assert_eq!(game.refusal("c3xe5xd6"), "there is nothing to capture between e5 and d6");
}

#[test]
fn a_king_must_land_where_it_can_go_on() {
    let game = russian("W:WKa1:Bc3,f4");
    assert_eq!(game.listed(), "a1xe5xg3, a1xe5xh2");
    assert_eq!(
        game.refusal("a1xg7"),
        "the king must land where it can go on capturing: from e5 it can jump f4"
    );
}

#[test]
fn captured_pieces_stay_until_the_move_ends() {
    // The man on e3 is taken first, and then leaves no room behind f4.
    let game = brazilian("W:WKg1:Be3,d6,f6,f4");
    assert_eq!(game.listed(), "g1xc5xe7xg5, g1xc5xe7xh4");
    assert_eq!(game.refusal("g1xc5xe7xg5xe3"), "square e3 is occupied");
    assert_eq!(
        game.refusal("g1xc5xe7xb4"),
        "the piece on d6 stays until the move ends, and cannot be jumped twice"
    );
}

#[test]
fn the_most_pieces_must_be_captured_and_a_king_counts_as_one() {
    let game = international("W:W39,36:B22,33,K31");
    assert_eq!(game.listed(), "36x27x18, 39x28x17");
    let game = brazilian("W:Wa3,g1:BKb4,f2,f4");
    assert_eq!(game.listed(), "g1xe3xg5");
    assert_eq!(game.refusal("a3xc5"), "you must capture the most pieces: g1xe3xg5 takes 2");
}

#[test]
fn any_capture_may_be_chosen_in_russian_draughts() {
    assert_eq!(russian("W:Wa3,g1:BKb4,f2,f4").listed(), "a3xc5, g1xe3xg5");
}

#[test]
fn a_man_is_crowned_only_where_its_move_ends() {
    assert_eq!(fen(international("W:W11:B7,8,45").then("11x13")), "B:W13:B45");
    assert_eq!(fen(brazilian("W:Wb6:Bc7,e7,h2").then("b6xf6")), "B:Wf6:Bh2");
    assert_eq!(fen(brazilian("W:Wb6:Bc7,g5").then("b6xd8")), "B:WKd8:Bg5");
    assert_eq!(fen(international("B:W6:B45").then("45-50")), "W:W6:BK50");
}

#[test]
fn a_russian_man_is_crowned_at_once_and_goes_on_as_a_king() {
    let game = russian("W:Wb6:Bc7,e7,h2");
    assert_eq!(game.listed(), "b6xd8xf6, b6xd8xg5, b6xd8xh4");
    assert_eq!(fen(game.then("b6xg5")), "B:WKg5:Bh2");
    let effect = game.effect("b6xd8xg5".parse().unwrap()).unwrap();
    assert_eq!(
        (effect.captures.to_string(), effect.crowned_on),
        ("c7 e7".into(), "d8".parse().ok())
    );
}

#[test]
fn a_man_that_is_set_up_on_its_far_row_stays_a_man() {
    assert_eq!(fen(russian("W:Wd8:Bc7,h2").then("d8xb6")), "B:Wb6:Bh2");
}

#[test]
fn routes_with_the_same_ends_and_captures_are_one_move() {
    let game = international("W:W38:B22,23,32,33,1");
    let [listed] = game.moves()[..] else { panic!("{}", game.listed()) };
    let routes = ["38x27x18x29x38", "38x29x18x27x38"];
    for route in routes {
        assert_eq!(fen(game.then(route)), "B:W38:B1");
    }
    let other = routes.into_iter().find(|&route| route != listed.to_string()).unwrap();
    let refusal = game.play(other.parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), format!("that move is entered as {listed}"));
}

#[test]
fn a_side_without_a_piece_or_a_move_loses() {
    let game = international("W:W28:B23").then("28x19");
    assert_eq!(
        (game.ending(), &game.scores()[..]),
        (Some(Ending::NoPieces(Color::Black)), &[1, 0][..])
    );
    assert_eq!(game.refusal("19-14"), "the game is over");
    let game = international("B:W36:B26,27").then("26-31");
    assert_eq!(game.ending(), Some(Ending::Blocked(Color::White)));
    assert_eq!(game.ending().unwrap().winner(), Some(Color::Black));
    assert_eq!(international("W:W28:B").ending(), Some(Ending::NoPieces(Color::Black)));
}

#[test]
fn a_game_and_its_position_are_of_one_variant() {
    let error =
        Draughts::starting_at(Rules::default(), Position::start(Variant::Russian)).unwrap_err();
    assert!(error.to_string().contains("`variant`"), "{error}");
    let refusal = start::<Draughts>("").play("c3-d4".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "this board has no square c3");
}

#[test]
fn the_list_holds_the_most_moves_that_are_known() {
    let game = international(
        "W:WK5,K15,K25,K35,K36,K46,K47:B9,10,13,16,18,20,21,22,27,30,31,32,38,40,43,44",
    );
    assert_eq!([game.moves().len(), game.board().count_moves()], [407; 2]);
    assert_eq!(russian("W:WK1,K2,K5,K21,K28,K29:B6,7,8,14,15,16,25,26,27").moves().len(), 68);
}
