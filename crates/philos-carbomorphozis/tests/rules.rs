//! Carbomorphozis, rule by rule, and against whole games from a second implementation.

use philos_carbomorphozis::{
    Army, Carbomorphozis, Ending, Form, Layout, Move, Phase, Rules, Square, Turns, View,
};
use philos_core::{Game, Player, Rng, Turn, Viewer, explore};
use philos_testkit::{Play, replay_games, rows, sorted, start};

/// Each side is `coal | graphite | diamonds`. Player 0 is to move.
fn view(rules: &str, sides: [&str; 2]) -> View {
    let mut view = start::<Carbomorphozis>(rules).view(Viewer::All);
    view.armies = sides.map(|side| {
        let mut sets = side.split('|').map(|set| set.parse().unwrap());
        let mut next = || sets.next().unwrap_or_default();
        Army { coal: next(), graphite: next(), diamond: next() }
    });
    view
}

fn imagined(view: &View) -> Carbomorphozis {
    Carbomorphozis::imagine(view, &mut Rng::new(0)).unwrap()
}

fn at(own: &str, enemy: &str) -> Carbomorphozis {
    imagined(&view("", [own, enemy]))
}

/// A game with these sides on a board without marks. Player 0 is to move.
fn plain(own: &str, enemy: &str) -> Carbomorphozis {
    imagined(&view(&format!("board={}", ["........"; 8].join("/")), [own, enemy]))
}

fn form(game: &Carbomorphozis, square: Square) -> Form {
    game.piece_at(square).unwrap().form
}

fn coal(game: &Carbomorphozis) -> [String; 2] {
    game.armies().map(|army| army.coal.to_string())
}

#[test]
fn whole_games_agree_with_the_second_implementation() {
    assert_eq!(replay_games::<Carbomorphozis>(&rows!("games")), 21);
}

#[test]
fn the_listed_moves_are_those_of_all_conceivable_that_pass_the_check() {
    let mut all: Vec<Move> = Vec::new();
    for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
        let victims = philos_core::board::Direction::ALL.into_iter().filter_map(|way| to.step(way));
        let texts = victims.map(|victim| format!("{from}-{to}x{victim}"));
        let texts = texts.chain([format!("{from}-{to}"), format!("{from}x{to}")]);
        all.extend(texts.filter_map(|text| text.parse::<Move>().ok()));
    }
    let (mut game, mut rng) = (start::<Carbomorphozis>(""), Rng::new(3));
    while let Some(event) = explore::random_event(&game, &mut rng) {
        let legal = all.iter().filter(|&&mv| game.check(philos_core::Event::Move(mv)).is_ok());
        assert_eq!(sorted(legal), sorted(game.moves()));
        game.advance(event);
    }
}

#[test]
fn coal_steps_orthogonally_and_captures_diagonally() {
    let game = plain("a1", "a2 b2");
    assert_eq!(game.listed(), "a1-b1, a1-b1xa2, a1xb2");
    assert_eq!(
        game.refusal("a1-c1"),
        "coal cannot move from a1 to c1: it moves one square orthogonally"
    );
    assert_eq!(
        game.refusal("a1xa2"),
        "on a1 your piece is coal, which captures only diagonally, so it cannot take a2"
    );
}

#[test]
fn graphite_slides_diagonally_and_captures_orthogonally() {
    let game = plain("|a1", "a2 d4");
    assert_eq!(game.listed(), "a1-b2, a1-b2xa2, a1-c3, a1xa2");
    assert!(game.refusal("a1-c3xd4").contains("captures only orthogonally"));
    assert!(game.refusal("a1-b1").ends_with("it moves diagonally"));
}

#[test]
fn a_diamond_slides_and_captures_in_all_directions_but_only_next_to_itself() {
    assert_eq!(plain("||d4", "h7").moves().iter().filter(|mv| !mv.is_capture()).count(), 27);
    assert_eq!(plain("||a1", "a2 b1 b2").listed(), "a1xa2, a1xb1, a1xb2");
    assert_eq!(
        plain("||a1", "a3").refusal("a1xa3"),
        "only an adjacent piece is captured, and a3 is not next to a1"
    );
}

#[test]
fn a_move_ends_on_an_empty_square_and_passes_over_no_piece() {
    let game = plain("c3|a1", "h8");
    assert_eq!(game.refusal("a1-d4"), "the graphite on a1 is blocked by the piece on c3");
    assert_eq!(game.refusal("a1-c3"), "c3 is occupied");
    assert_eq!(game.refusal("a1-b2xb3"), "there is no enemy piece on b3 to capture");
    assert_eq!(game.refusal("a1-a1"), "a move goes to another square: you cannot pass");
    assert_eq!(game.refusal("h8-h7"), "the piece on h8 is not yours");
    assert_eq!(game.refusal("d1-d2"), "there is no piece on d1");
}

#[test]
fn each_mark_changes_one_form_and_no_other() {
    use Form::*;
    for (mark, results) in [
        ('G', [Graphite, Graphite, Diamond]),
        ('D', [Coal, Diamond, Diamond]),
        ('c', [Coal, Coal, Diamond]),
        ('g', [Coal, Graphite, Graphite]),
    ] {
        let rules = format!("board={}/.{mark}....../........", ["........"; 6].join("/"));
        let arrivals = [("b1", "b1-b2"), ("|a1", "a1-b2"), ("||a1", "a1-b2")];
        let game = |own| imagined(&view(&rules, [own, "h8"]));
        assert_eq!(arrivals.map(|(own, mv)| form(&game(own).then(mv), Square::B2)), results);
        let mark = game("b1").marks().mark_at(Square::B2).unwrap();
        assert_eq!(Form::ALL.map(|form| mark.change(form)), results);
    }
}

#[test]
fn marks_that_are_passed_over_do_nothing() {
    assert_eq!(form(&at("|c1", "a8").then("c1-e3"), Square::E3), Form::Graphite);
}

#[test]
fn after_a_move_the_new_form_captures_and_may_change_again() {
    let game = at("g1", "g3 h3");
    assert_eq!(game.then("g1-g2xg3").armies()[0].graphite.to_string(), "g3");
    assert!(game.refusal("g1-g2xh3").starts_with("on g2 your piece is graphite"));
    let twice = at("e2", "f3 h8");
    let effect = twice.effect("e2-e3xf3".parse().unwrap()).unwrap();
    assert_eq!(
        effect.route[..],
        [(Square::E2, Form::Coal), (Square::E3, Form::Graphite), (Square::F3, Form::Coal)]
    );
    assert_eq!(effect.capture, Some((Square::F3, Form::Coal)));
    assert_eq!(coal(&twice.then("e2-e3xf3")), ["f3", "h8"]);
}

#[test]
fn a_piece_that_is_set_up_or_placed_on_a_mark_does_not_change() {
    assert_eq!(form(&start(""), Square::C1), Form::Coal);
    assert_eq!(
        form(&start::<Carbomorphozis>("setup=free").then("place g2"), Square::G2),
        Form::Coal
    );
    assert_eq!(at("c1", "b2 c2").then("c1xb2").armies()[0].coal.to_string(), "b2");
}

#[test]
fn capturing_every_enemy_piece_wins() {
    let game = plain("a1", "b2").then("a1xb2");
    assert_eq!(
        (game.ending(), &game.scores()[..]),
        (Some(Ending::NoPieces(Player(1))), &[1, 0][..])
    );
}

#[test]
fn a_player_who_cannot_act_loses_even_at_the_draw_limit() {
    let mut view = view("", ["a7 c8", "a8"]);
    view.quiet_plies = 99;
    assert_eq!(imagined(&view).then("c8-b8").ending(), Some(Ending::Blocked(Player(1))));
    assert_eq!(imagined(&view).then("c8-d8").ending(), Some(Ending::QuietLimit));
}

#[test]
fn fifty_turns_each_without_a_capture_are_a_draw_unless_the_limit_is_0() {
    let shuffle = |rules, times| {
        (0..times)
            .fold(start::<Carbomorphozis>(rules), |game, _| game.then("a1-a2, a8-a7, a2-a1, a7-a8"))
    };
    assert_eq!(shuffle("", 25).ending(), Some(Ending::QuietLimit));
    assert_eq!(shuffle("quiet-limit=0", 200).ending(), None);
    let game = imagined(&view("quiet-limit=1", ["a1", "b3 h8"])).then("a1-b1, h8-h7");
    assert_eq!(game.ending(), Some(Ending::QuietLimit));
    let game = imagined(&view("quiet-limit=1", ["a1", "b3 h8"])).then("a1-a2xb3, h8-h7");
    assert_eq!(game.ending(), None);
}

#[test]
fn the_full_and_shifted_setups_fill_the_home_ranks() {
    assert_eq!(coal(&start("")), ["a1 b1 c1 d1 e1 f1 g1 h1", "a8 b8 c8 d8 e8 f8 g8 h8"]);
    assert_eq!(coal(&start("setup=shifted")), ["a1 b1 c1 d1 e1 f1 g1", "b8 c8 d8 e8 f8 g8 h8"]);
}

#[test]
fn in_the_tactical_setup_each_chooses_a_gap_which_does_not_count_as_a_turn() {
    let game = start::<Carbomorphozis>("setup=tactical quiet-limit=1");
    assert_eq!(game.refusal("a1-a2"), "choose the gap in your home rank first, as in `gap c`");
    let game = game.then("gap c, gap h");
    assert_eq!(coal(&game), ["a1 b1 d1 e1 f1 g1 h1", "a8 b8 c8 d8 e8 f8 g8"]);
    assert_eq!(game.refusal("gap a"), "the pieces are set up; move or capture with one");
    assert_eq!(game.then("a1-a2").ending(), None);
}

#[test]
fn in_the_free_setup_each_places_six() {
    let mut game = start::<Carbomorphozis>("setup=free");
    assert_eq!(game.then("place d4").refusal("place d4"), "d4 is occupied");
    for file in 'a'..='f' {
        assert_eq!(game.refusal("a4-a3"), "place your pieces first, as in `place d4`");
        game = game.then(&format!("place {file}4, place {file}6"));
    }
    assert_eq!(coal(&game), ["a4 b4 c4 d4 e4 f4", "a6 b6 c6 d6 e6 f6"]);
    assert_eq!((game.view(Viewer::All).phase, game.turn()), (Phase::Play, Turn::Player(Player(0))));
}

#[test]
fn each_quarter_is_turned_clockwise_by_its_own_digit() {
    let corners = "G......./......../......../......../......../......../......../........";
    let board: Layout = corners.replacen("G.......", "G...D...", 1).parse().unwrap();
    assert!(
        board
            .turned("1200".parse().unwrap())
            .to_string()
            .starts_with("...G..../......../......../.......D")
    );
    let low: Layout =
        "......../......../......../......../c...g.../......../......../........".parse().unwrap();
    assert!(
        low.turned(Turns::new([0, 0, 3, 1]))
            .to_string()
            .ends_with(".......g/......../......../c.......")
    );
    assert_eq!(
        start::<Carbomorphozis>("turns=0132").marks(),
        Layout::DEFAULT.turned(Turns::new([0, 1, 3, 2]))
    );
}

#[test]
fn random_turns_open_with_256_different_arrangements() {
    let game = start::<Carbomorphozis>("turns=random");
    let boards: std::collections::HashSet<_> =
        explore::outcomes(&game).map(|(turns, _)| game.then(&turns.to_string()).marks()).collect();
    assert_eq!((game.turn(), boards.len()), (Turn::Chance { outcomes: 256 }, 256));
}

#[test]
fn a_bad_board_or_turn_is_refused() {
    for text in
        ["board=..G", "turns=0004", "turns=000", &format!("board={}", ["C......."; 8].join("/"))]
    {
        let name = text.split('=').next().unwrap();
        assert!(
            text.parse::<Rules>().unwrap_err().to_string().starts_with(&format!("option `{name}`"))
        );
    }
    let error = "......../...d..../".parse::<Layout>().unwrap_err();
    assert_eq!((error.found(), error.offset()), ("...d....", 9));
}

#[test]
fn a_move_and_its_capture_are_entered_click_by_click() {
    let mut draft = plain("a1", "a2 b2").draft();
    assert_eq!(draft.push(Square::A2).unwrap_err().to_string(), "the piece on a2 is not yours");
    draft.push(Square::A1).unwrap();
    assert_eq!((sorted(draft.choices()), draft.finish()), ("b1 b2".into(), None));
    draft.push(Square::B1).unwrap();
    assert_eq!((sorted(draft.choices()), draft.finish()), ("a2".into(), "a1-b1".parse().ok()));
    assert!(draft.push(Square::B2).unwrap_err().to_string().contains("only diagonally"));
    draft.push(Square::A2).unwrap();
    assert_eq!(draft.finish(), "A1 b1 X a2".parse().ok());
    assert_eq!(draft.push(Square::B3).unwrap_err().to_string(), "the turn is complete");

    let mut gap = start::<Carbomorphozis>("setup=tactical").then("gap a").draft();
    assert!(gap.push(Square::C1).is_err() && gap.push(Square::C8).is_ok());
    assert_eq!(gap.finish(), "gap c".parse().ok());
}

#[test]
fn an_inconsistent_view_is_refused_by_its_field() {
    let refused = |field: &str, view: View| {
        let error = Carbomorphozis::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string();
        assert!(error.starts_with(field), "{error}");
    };
    let edited = |edit: fn(&mut View)| {
        let mut view = view("", ["a1", "h8"]);
        edit(&mut view);
        view
    };
    refused("armies", view("", ["a1|a1", "h8"]));
    refused("armies", view("", ["a1 a2 a3 a4 a5 a6 a7 a8 b1", "h8"]));
    refused("armies", view("setup=free", ["a1 a2", "h8"]));
    refused("player", view("", ["a1", ""]));
    refused("ending", view("", ["", "a1"]));
    refused("turns", edited(|view| view.turns = None));
    refused("marks", edited(|view| view.marks = view.marks.turned(Turns::new([1; 4]))));
    refused("phase", edited(|view| view.phase = Phase::Gap));
}

#[test]
fn the_diagram_shows_marks_and_pieces_together() {
    let drawn = start::<Carbomorphozis>("").then("g1-g2").view(Viewer::Public).to_string();
    let lines: Vec<_> = drawn.lines().collect();
    assert_eq!(lines[0], "8  .1o .1o G1o .1o .1o G1o .1o .1o");
    assert_eq!(lines[6], "2  .   .   .   c   .   .   G0x .");
    assert_eq!(lines[10], "player 1 to move");
}
