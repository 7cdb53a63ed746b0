//! Squares, moves, FEN and diagrams.

use philos_core::{
    Game, ParseError, Player, Viewer,
    text_ui::{Ink, TextUi},
};
use philos_draughts::{
    Color, Draughts, FenError, Illegal, Move, Position, Square, Squares, Variant,
};
use philos_testkit::{Play, start};

use crate::{VARIANTS, brazilian, international, russian};

#[test]
fn a_square_has_one_number_one_place_and_one_text() {
    for variant in VARIANTS {
        let all: Squares = Square::all(variant).collect();
        assert!(all.iter().map(Square::number).eq(1..=variant.size().pow(2) / 2));
        for square in all {
            let (file, rank) = square.coordinates();
            assert_eq!(Square::from_coordinates(variant, file, rank), Some(square));
            assert_eq!(Square::new(variant, square.number()), Some(square));
            assert_eq!(square.to_string().parse(), Ok(square));
        }
        assert_eq!(Variant::from_game_type(variant.game_type()), Some(variant));
    }
    assert_eq!(VARIANTS.map(Variant::game_type), [20, 26, 25]);
    assert_eq!(Square::new(Variant::Russian, 29), "a1".parse().ok());
    assert_eq!("46".parse::<Square>().unwrap().coordinates(), (0, 0));
    assert!(["0", "51", "a2", "i1", "+1", ""].iter().all(|text| text.parse::<Square>().is_err()));
}

#[test]
fn moves_are_read_as_files_write_them() {
    let game = international("B:W46:B1");
    for text in ["1-7", "01-07", " 1- 7 ", "0107", "1 7", "1–7!?", "1-7(!)", "1-7 *", "1x7"] {
        assert_eq!(game.board().parse_move(text), Ok("1-7".parse().unwrap()), "{text}");
    }
    let game = russian("W:Wc3:Bd4,f6");
    for text in ["c3:g7", "c3xe5xg7", "C3-G7", "c3g7", "c3e5g7", "22x8", "22:15:08", "c3×g7"] {
        assert_eq!(game.board().parse_move(text), Ok("c3xe5xg7".parse().unwrap()), "{text}");
    }
}

#[test]
fn a_text_that_is_no_move_is_refused_at_its_fault() {
    for (rules, text, offset, message) in [
        ("", "32-51", 3, "a square of the international board, 1 to 50, but found `51`"),
        ("", "32-", 3, "a square of the international board, 1 to 50, but found nothing"),
        ("", "328", 0, "a square of the international board, 1 to 50, but found `328`"),
        ("", "c3-d4", 0, "a square of the international board, 1 to 50, but found `c3`"),
        ("", "hello", 0, "a move, such as 32-28 or 28x19, but found `hello`"),
        (
            "variant=russian",
            " c3-c4",
            4,
            "a dark square of the 8×8 board, such as c3, but found `c4`",
        ),
    ] {
        let Err(ParseError::Syntax(error)) = start::<Draughts>(rules).parse(text) else {
            panic!("{text}")
        };
        assert_eq!((error.offset(), error.to_string()), (offset, format!("expected {message}")));
    }
    let error = ["1x12"; 11].join("x").parse::<Move>().unwrap_err();
    assert_eq!(error.expected(), "no more than 20 jumps");
    assert!("32x28".parse::<Move>().is_err() && "39x19".parse::<Move>().is_err());
}

#[test]
fn the_longest_route_keeps_all_its_squares() {
    let text = ["46x5"; 10].join("x") + "x46";
    assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
}

/// A king with two ways from 47 to 36, which take different pieces.
const TWO_WAYS: &str = "W:WK47:B14,19,29,31,42";

#[test]
fn an_ambiguous_short_form_is_refused_with_the_moves_that_it_fits() {
    let game = international(TWO_WAYS);
    assert!(matches!(game.parse("47x36"), Err(ParseError::Illegal(Illegal::Ambiguous(..)))));
    assert_eq!(
        game.refusal("47x36"),
        "that is ambiguous: it could be 47x38x24x13x36 or 47x38x20x9x36"
    );
    for text in ["47x24x36", "47x33x24x13x36"] {
        assert_eq!(game.board().parse_move(text).unwrap().to_string(), "47x38x24x13x36");
    }
}

#[test]
fn a_short_form_of_too_small_a_capture_names_the_majority_rule() {
    let game = brazilian("W:Wa1,g1:Bb2,b4,f2,f4,f6");
    assert_eq!(game.refusal("a1xa5"), "you must capture the most pieces: g1xe3xg5xe7 takes 3");
}

#[test]
fn pdn_gets_the_short_form_unless_that_is_ambiguous() {
    let notated =
        |game: Draughts| philos_testkit::sorted(game.moves().iter().map(|&mv| game.notate(mv)));
    assert_eq!(notated(international(TWO_WAYS)), "47x38x20x9x36 47x38x24x13x36");
    assert_eq!(notated(brazilian("W:Wc3:Bd4,f6")), "c3xg7");
    assert_eq!(notated(russian("W:Wc3:Bd4,f6")), "c3:g7");
    assert_eq!(notated(russian("W:Wa1:Bh8")), "a1-b2");
}

#[test]
fn a_fen_is_read_as_people_write_it() {
    for text in [
        "B:WK1,K2,31:B7",
        " b : b07 : w31, k1-2 . ",
        "B:WK1-K2,31,:B7:H0:F12",
        "\"B:WK1,K2,31:B7.\"",
        "[FEN \"B:WK1,K2,31:B7\"]",
    ] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "B:WK1,K2,31:B7", "{text}");
    }
    assert_eq!("W::".parse(), Ok(Position::empty(Variant::International, Color::White)));
    let small = Position::from_fen(Variant::Russian, "W:BB8,Kb6:W29,kH2").unwrap();
    assert_eq!(small.to_string(), "W:Wa1,Kh2:BKb6,b8");
}

#[test]
fn a_wrong_fen_is_refused_at_its_fault() {
    for (text, offset) in [
        ("", 0),
        ("X:W1", 0),
        ("W", 1),
        ("W:W1:R2", 5),
        ("W:W1,51", 5),
        ("W:W9-3", 3),
        ("W:WK", 4),
        ("W:Wa1", 3),
    ] {
        let Err(FenError::Syntax(error)) = text.parse::<Position>() else { panic!("{text}") };
        assert_eq!(error.offset(), offset, "{text}: {error}");
    }
    let message = |text: &str| text.parse::<Position>().unwrap_err().to_string();
    assert_eq!(message("W:W1-5:B5"), "there are two pieces on 5");
    assert_eq!(message("W:W1:W2"), "there are two lists of white's pieces");
}

#[test]
fn the_large_board_is_drawn_beside_its_numbers() {
    let view = international("W:WK46:BK1,20").then("offer 1").view(Viewer::Public);
    let diagram = view.to_string();
    let lines: Vec<_> = diagram.lines().collect();
    assert_eq!(lines[0], "   B   .   .   .   .       1     2     3     4     5");
    assert_eq!(lines[9], " W   .   .   .   .     46    47    48    49    50");
    assert_eq!(lines[10], "white to move; drawn in 5 moves; black offers a draw");
    let turned = Draughts::diagram(&view, Player(1));
    assert!(turned.starts_with("   .   .   .   .   W      50    49"), "{turned}");
    let inks = Draughts::inks(&view, 9, lines[9]).unwrap();
    assert_eq!((inks[1], inks[23]), (Ink::Square { dark: true, white: Some(true) }, Ink::Plain));
}

#[test]
fn the_small_board_is_drawn_with_its_ranks_and_files() {
    let view = russian("W:Wa1:Bb8").view(Viewer::Public);
    assert!(view.to_string().starts_with("   b   .   .   .  8\n"));
    assert!(view.to_string().ends_with(" w   .   .   .    1\n a b c d e f g h\nwhite to move"));
    assert!(
        view.diagram(Color::Black).to_string().contains(" .   .   .   b    8\n h g f e d c b a\n")
    );
}

#[test]
fn a_remark_tells_the_captures_and_the_crowning() {
    let game = russian("W:Wb6:Bc7,g5");
    assert_eq!(game.remark(game.moves()[0]).unwrap(), "takes c7, g5 and is crowned on d8");
    let game = start::<Draughts>("");
    let mut moves = game.moves();
    game.arrange(&mut moves);
    assert_eq!(format!("{:?}", &moves[..3]), "[31-26, 31-27, 32-27]");
    assert_eq!(game.remark(moves[0]), None);
}
