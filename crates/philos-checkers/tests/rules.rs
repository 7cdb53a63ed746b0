//! Checkers, rule by rule.

use philos_checkers::{Checkers, Color, Ending, Move, Position, Role, Square, View};
use philos_core::{Game, Player, Rng, Viewer, board};
use philos_testkit::{Play, sorted, start};

fn with(rules: &str, fen: &str) -> Checkers {
    Checkers::from_position(rules.parse().unwrap(), fen).unwrap()
}

fn at(fen: &str) -> Checkers {
    with("", fen)
}

fn fen(game: &Checkers) -> String {
    game.board().to_string()
}

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

#[test]
fn black_is_player_0_and_starts_on_1_to_12() {
    let game = start::<Checkers>("");
    assert_eq!((&game, game.turn().player()), (&at("B:W21-32:B1-12"), Some(Player(0))));
}

#[test]
fn a_man_steps_diagonally_forward() {
    assert_eq!(at("B:W30:B14").listed(), "14-17, 14-18");
    assert_eq!(at("W:W14:B1").listed(), "14-10, 14-9");
    assert_eq!(at("B:W30:B14").refusal("14-9"), "the man on 14 moves and captures only forward");
    assert_eq!(at("B:W30:B14").refusal("14-15"), "no step or jump leads from 14 to 15");
    assert_eq!(at("B:W30:B14,18").refusal("14-18"), "square 18 is occupied");
    assert_eq!(at("B:W30:B14").refusal("30-26"), "the piece on 30 is not yours");
    assert_eq!(at("B:W30:B14").refusal("1-5"), "there is no piece on 1");
    assert_eq!(at("B:W30:B14").refusal("14-18-23"), "a step is a whole move: it ends on 18");
}

#[test]
fn a_man_captures_forward_to_an_empty_square() {
    assert_eq!(fen(&at("B:W10,18:B14").then("14x23")), "W:W10:B23");
    assert_eq!(at("B:W10:B14").refusal("14x7"), "the man on 14 moves and captures only forward");
    assert_eq!(at("B:W18,23:B14").refusal("14x23"), "square 23 is occupied");
    assert_eq!(at("B:W30:B14,18").refusal("14x23"), "there is no enemy piece on 18 to jump");
}

#[test]
fn capturing_is_compulsory_and_goes_on_while_it_can() {
    let game = at("B:W14,23:B4,9");
    assert_eq!(game.listed(), "9x18x27");
    assert_eq!(game.refusal("4-8"), "you must capture: your piece on 9 can jump 14");
    assert_eq!(game.refusal("9x18"), "you must go on capturing: from 18 you can jump 23");
}

#[test]
fn the_shorter_sequence_may_be_chosen() {
    assert_eq!(at("B:W14,16,23:B9,12").listed(), "12x19x26, 9x18x27");
    assert_eq!(at("B:W14,16,22:B9,12").listed(), "12x19, 9x18x25");
}

#[test]
fn without_forced_capture_a_step_is_allowed_but_a_sequence_is_finished() {
    let game = with("forced-capture=off", "B:W14,23:B4,9");
    assert_eq!(game.listed(), "4-8, 9-13, 9x18x27");
    assert_eq!(game.board().perft(1), 3);
    assert_eq!(game.refusal("9x18"), "you must go on capturing: from 18 you can jump 23");
    assert_eq!(with("forced-capture=off", "B:W14:B9").listed(), "9-13, 9x18");
}

#[test]
fn a_king_may_return_to_its_start_but_jumps_no_piece_twice() {
    let game = at("B:W6,7,14,15,32:BK2");
    assert_eq!(game.listed(), "2x11x18x9x2, 2x9x18x11x2");
    assert_eq!(fen(&game.then("2x9x18x11x2")), "W:W32:BK2");
    assert_eq!(game.refusal("2x9x2x9"), "the piece on 6 cannot be jumped twice");
    assert!("2x9x2".parse::<Move>().is_err());
}

#[test]
fn crowning_ends_the_move() {
    let game = at("B:W26,27:B22");
    assert_eq!(fen(&game.then("22x31")), "W:W27:BK31");
    assert_eq!(game.refusal("22x31x24"), "the man is crowned on 31, which ends the move");
    assert_eq!(fen(&at("W:W5:B20").then("5-1")), "B:WK1:B20");
    assert_eq!(at("B:W26,27:BK22").listed(), "22x31x24");
}

#[test]
fn a_king_steps_one_square_in_four_directions_and_a_man_can_take_it() {
    assert_eq!(at("B:W32:BK14").listed(), "14-10, 14-17, 14-18, 14-9");
    assert_eq!(fen(&at("B:WK18,32:B14").then("14x23, 32-28, 23-26, 28-24")), "B:W24:B26");
}

#[test]
fn a_man_set_up_on_its_far_row_stays_a_man() {
    assert_eq!(at("B:W20:B4,30").then("4-8, 20-16").listed(), "8-11, 8-12");
}

#[test]
fn a_player_without_pieces_or_moves_loses() {
    let taken = at("B:W18:B14").then("14x23");
    assert_eq!(
        (taken.ending(), &taken.scores()[..]),
        (Some(Ending::NoPieces(Color::White)), &[1, 0][..])
    );
    assert_eq!(at("B:W32:B28").ending().and_then(Ending::winner), Some(Color::White));
    assert_eq!(at("W:WK1:B").ending(), Some(Ending::NoPieces(Color::Black)));
    assert_eq!(taken.refusal("23-26"), "the game is over");
}

const THERE_AND_BACK: &str = "1-5, 32-28, 5-1, 28-32";

#[test]
fn the_third_repetition_is_a_draw() {
    let twice = at("B:WK32:BK1").then(THERE_AND_BACK);
    assert_eq!(twice.then("1-5, 32-28, 5-1").ending(), None);
    let thrice = twice.then(THERE_AND_BACK);
    assert_eq!((thrice.ending(), &thrice.scores()[..]), (Some(Ending::Repetition), &[0, 0][..]));
}

/// Moves kings at random for so many plies, with no capture and no ending on the way.
fn wander(from: &Checkers, plies: usize, rng: &mut Rng) -> Checkers {
    let attempt = |rng: &mut Rng| {
        (0..plies).try_fold(from.clone(), |game, _| {
            let mut moves = game.moves();
            moves.retain(|&mv| {
                game.effect(mv).unwrap().piece.role == Role::King
                    && !game.board().after(mv).can_capture()
            });
            game.play(*rng.choose(&moves)?).ok().filter(|game| game.ending().is_none())
        })
    };
    (0..1000).find_map(|_| attempt(rng)).expect("the kings can wander so long")
}

#[test]
fn forty_moves_each_with_only_kings_are_a_draw_and_a_man_starts_the_count_anew() {
    let game = wander(&at("B:WK31,K32,29:BK1,K2"), 79, &mut Rng::new(1));
    for mv in game.moves() {
        let is_king = game.effect(mv).unwrap().piece.role == Role::King;
        assert_eq!(game.play(mv).unwrap().ending(), is_king.then_some(Ending::FortyMoves));
    }
    assert!(game.then("29-25").view(Viewer::All).history.is_empty());
}

#[test]
fn leaving_no_move_wins_even_with_the_fortieth_move() {
    fn shut_in(game: &Checkers, plies: usize) -> Option<Checkers> {
        if plies == 0 {
            return (game.board().count_moves() == 0).then(|| game.clone());
        }
        let is_open =
            |mv: &Move| !mv.is_capture() && game.effect(*mv).unwrap().piece.role == Role::King;
        let mut steps = game.moves().into_iter().filter(is_open);
        steps.find_map(|mv| shut_in(&game.play(mv).unwrap(), plies - 1))
    }
    let (from, mut rng) = (with("forced-capture=off", "B:W9,10,14,K6,K30:BK5"), Rng::new(1));
    let end = (0..1000).find_map(|_| shut_in(&wander(&from, 76, &mut rng), 4)).unwrap();
    assert_eq!(end.view(Viewer::All).history.len(), 80);
    assert_eq!(end.ending(), Some(Ending::Blocked(Color::Black)));
}

#[test]
fn without_auto_draws_the_game_goes_on() {
    let game =
        (0..30).fold(with("auto-draws=off", "B:WK32:BK1"), |game, _| game.then(THERE_AND_BACK));
    assert_eq!(game.ending(), None);
}

#[test]
fn a_player_may_resign_lose_on_time_or_agree_to_a_draw() {
    let game = start::<Checkers>("");
    assert_eq!(game.then("resign 0").scores()[..], [0, 1]);
    assert_eq!(game.then("flag 1").scores()[..], [1, 0]);
    assert_eq!(game.then("offer 0, 11-15, accept 1").ending(), Some(Ending::Agreement));
    assert_eq!(
        game.then("offer 1, 11-15").refusal("accept 0"),
        "your opponent has not offered a draw"
    );
    assert_eq!(game.then("offer 1").refusal("offer 0"), "player 1 has already offered a draw");
    assert_eq!(game.refusal("resign 2"), "there is no player 2");
}

#[test]
fn a_move_is_read_as_people_type_it() {
    let game = at("B:W14,23:B9");
    for text in ["9x27", "9-27", "9-18-27", " 9 X 18 × 27!", "9:27", "9 27", "09–27"] {
        assert_eq!(game.parse(text).unwrap().to_string(), "9x18x27", "{text}");
    }
    let two_ways = at("B:W6,7,14,15:B2");
    assert_eq!(
        two_ways.refusal("2x18"),
        "that could be 2x11x18 or 2x9x18; give the squares between"
    );
    let round_trip = at("B:W6,7,14,15,32:BK2").parse("2x9x11x2");
    assert_eq!(round_trip.unwrap().to_string(), "2x9x18x11x2");
    assert_eq!(game.refusal("9x33"), "expected a square, 1 to 32, but found `33`");
    assert_eq!(game.refusal("9"), "expected a square, 1 to 32, but found nothing");
}

#[test]
fn fen_is_read_as_people_write_it() {
    for text in [
        "B:W21,22,K5:B1,2,3",
        "B:B1-3:W22,K5,21.",
        " b : w 21-22, k5, : b 3,2,1 . ",
        "[FEN \"B:WK5,21,22:B1-3.\"]",
        "B:WK5-K5,21,22:B1,2,3:H0:F1",
    ] {
        assert_eq!(fen(&at(text)), "B:WK5,21,22:B1,2,3", "{text}");
    }
    for text in ["W:WK1-3:B", "W:B:WK1,K2,K3.", "W:WK1-3"] {
        assert_eq!(fen(&at(text)), "W:WK1,K2,K3:B", "{text}");
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "the side to move"),
        ("X:W1:B2", "found `X`"),
        ("B", "the pieces"),
        ("B:W1:R2", "found `R2`"),
        ("B:W33:B2", "found `33`"),
        ("B:W9-5:B2", "found `9-5`"),
        ("B:W1-5:B5", "square 5 is given twice"),
        ("B:W1:W2", "white's pieces are listed twice"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_multiple_jump_is_entered_click_by_click() {
    let mut draft = at("B:W6,7,14,15:B2,4").draft();
    let refusal =
        |draft: &mut philos_checkers::Draft, n| draft.push(square(n)).unwrap_err().to_string();
    assert_eq!(sorted(draft.choices()), "2");
    assert!(refusal(&mut draft, 4).starts_with("you must capture"));
    draft.push(square(2)).unwrap();
    assert_eq!(sorted(draft.choices()), "11 9");
    assert_eq!(refusal(&mut draft, 18), "no step or jump leads from 2 to 18");
    draft.push(square(9)).unwrap();
    assert_eq!((draft.finish(), draft.pop()), (None, Some(square(9))));
    [11, 18].into_iter().for_each(|number| draft.push(square(number)).unwrap());
    assert_eq!(draft.finish(), "2x11x18".parse().ok());
    assert_eq!(refusal(&mut start::<Checkers>("").draft(), 1), "the piece on 1 has nowhere to go");
    assert_eq!(refusal(&mut start::<Checkers>("").then("resign 0").draft(), 9), "the game is over");
}

#[test]
fn an_effect_gives_route_captures_and_crowning() {
    let effect = at("B:W19,27:B16").effect("16x23x32".parse().unwrap()).unwrap();
    assert_eq!(
        (effect.route.to_string(), effect.captures.to_string()),
        ("16 23 32".into(), "19 27".into())
    );
    assert!(effect.crowns && !at("B:W1:BK27").effect("27-32".parse().unwrap()).unwrap().crowns);
    assert_eq!([1, 29].map(|n| square(n).coordinates()), [board::Square::B8, board::Square::A1]);
}

fn imagined(view: &View) -> Result<Checkers, String> {
    Checkers::imagine(view, &mut Rng::new(0)).map_err(|error| error.to_string())
}

#[test]
fn an_inconsistent_view_is_refused_by_its_field() {
    let refused = |field: &str, edit: fn(&mut View)| {
        let mut view = at("B:WK32:BK1").then("1-5").view(Viewer::All);
        edit(&mut view);
        assert!(imagined(&view).unwrap_err().starts_with(field), "{field}");
    };
    refused("position", |view| view.rules.forced_capture = false);
    refused("history", |view| view.rules.auto_draws = false);
    refused("history", |view| view.position = Position::START);
    refused("offer", |view| view.offer = Some(Player(2)));
    refused("ending", |view| view.ending = Some(Ending::Repetition));
}

#[test]
fn a_saved_position_keeps_its_switch() {
    let json = serde_json::to_string(with("forced-capture=off", "B:W14:B9").board()).unwrap();
    assert_eq!(json, r#"{"fen":"B:W14:B9","forced_capture":false}"#);
    assert_eq!(serde_json::from_str::<Position>(&json).unwrap().count_moves(), 2);
}

#[test]
fn the_diagram_shows_pieces_and_numbers() {
    let drawn = at("W:WK5,32:B1").then("offer 0").view(Viewer::Public).to_string();
    let lines: Vec<_> = drawn.lines().collect();
    assert_eq!(lines[0], "   b   .   .   .       1     2     3     4");
    assert_eq!(lines[1], " W   .   .   .      5     6     7     8");
    assert_eq!(lines[8], "white to move; black offers a draw");
}

#[test]
fn pieces_and_captures_are_sets_of_squares() {
    let game = at("B:W19,K27:B16,K1");
    let board = game.board();
    let sets = [
        board.by_color(Color::Black),
        board.by_role(Role::Man),
        board.by_piece(philos_checkers::Piece { color: Color::White, role: Role::King }),
        game.moves()[0].captured(),
    ];
    assert_eq!(sets.map(|set| set.to_string()), ["1 16", "16 19", "27", "19 27"]);
}
