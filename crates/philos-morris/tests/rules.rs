//! Morris, rule by rule.

use philos_core::{Game, Player, Rng, Viewer};
use philos_morris::{Color, Ending, Morris, Point, Points, Position, View};
use philos_testkit::{Play, sorted, start};

fn with(rules: &str, text: &str) -> Morris {
    Morris::from_position(rules.parse().unwrap(), text).unwrap()
}

fn at(text: &str) -> Morris {
    with("", text)
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

const FOUR_EACH: &str = "a1,a4,d7,g1/b2,b4,c3,f6 w 0 0";

#[test]
fn white_starts_and_men_are_placed_on_empty_points() {
    let game = start::<Morris>("");
    assert_eq!((game.turn().player(), game.moves().len()), (Some(Player(0)), 24));
    assert_eq!(game.then("d2").board().to_string(), "d2/- b 8 9");
    assert_eq!(game.then("d2").refusal("d2"), "d2 is occupied");
    assert_eq!(game.then("d2, a1").refusal("d2-d3"), "you must place a man: you have 8 in hand");
}

#[test]
fn placed_men_move_along_a_line_to_a_neighbour() {
    let game = at(FOUR_EACH);
    assert_eq!(sorted(point("d2").neighbours()), "b2 d1 d3 f2");
    assert_eq!(sorted(point("b2").neighbours()), "b4 d2");
    assert_eq!(game.then("g1-g4").board().to_string(), "a1,a4,d7,g4/b2,b4,c3,f6 b 0 0 1");
    assert_eq!(game.refusal("g1-f2"), "f2 is not next to g1 along a line, and you may not fly");
    assert_eq!(game.refusal("d2"), "all your men are placed; move one, as in d2-d3");
    assert_eq!(game.refusal("b2-d2"), "the man on b2 is not yours");
    assert_eq!(game.refusal("d1-d2"), "there is no man on d1");
}

#[test]
fn three_men_fly_once_none_is_in_hand() {
    let three = "a1,d6,g4/b2,b4,c3,f6 w 0 0";
    assert_eq!(at(three).moves().len(), 3 * 17);
    assert!(at(three).effect("a1-e5".parse().unwrap()).unwrap().flies);
    assert!(!at(three).effect("a1-d1".parse().unwrap()).unwrap().flies);
    assert_eq!(at("a1,d6,g4/b2,b4,c3,f6 w 1 1").moves().len(), 17);
}

#[test]
fn without_flying_three_men_slide() {
    let game = with("flying=off", "a1,a7,g1/b2,b4,c3,f6 w 0 0");
    assert_eq!(game.listed(), "a1-a4, a1-d1, a7-a4, a7-d7, g1-d1, g1-g4");
    assert_eq!(game.board().perft(1), 6);
}

#[test]
fn a_mill_and_only_a_mill_removes_an_enemy_man() {
    let game = at(FOUR_EACH);
    assert_eq!(game.then("d7-a7xc3").board().to_string(), "a1,a4,a7,g1/b2,b4,f6 b 0 0");
    assert_eq!(game.refusal("d7-a7"), "a7 closes a mill; say which man you remove, such as b2");
    assert_eq!(game.refusal("d7-a7xg1"), "there is no enemy man on g1 to remove");
    assert_eq!(game.refusal("a4-a7xc3"), "a7 closes no mill, so no man is removed");
}

#[test]
fn a_man_in_a_mill_is_safe_unless_all_are_in_mills() {
    let refusal = at("a1,a4/b2,b4,b6,g4 w 5 5").refusal("a7xb2");
    assert_eq!(refusal, "b2 is in a mill; take a man that is not, such as g4");
    assert_eq!(
        at("a1,a4/b2,b4,b6 w 5 5").then("a7xb2").board().to_string(),
        "a1,a4,a7/b4,b6 b 4 5"
    );
}

#[test]
fn a_mill_removes_nothing_if_no_enemy_is_on_the_board() {
    let game = at("a1,a4/- w 5 5");
    assert_eq!((game.moves().len(), game.board().count_moves()), (22, 22));
    assert_eq!(game.then("a7").board().men(Color::Black), 5);
}

#[test]
fn stepping_out_of_a_mill_and_back_makes_a_new_one() {
    let game = at("a1,a4,a7,g1/b2,b4,c3,f6 w 0 0").then("a7-d7, f6-f4, d7-a7xf4");
    assert_eq!(game.board().men(Color::Black), 3);
}

#[test]
fn two_mills_at_once_remove_one_man() {
    let game = at("a4,a7,d1,g1/b2,b4,c3,f6 w 3 3");
    assert_eq!(game.then("a1xb2").board().men(Color::Black), 6);
    assert_eq!(game.effect("a1xb2".parse().unwrap()).unwrap().mill.to_string(), "a1 a4 a7 d1 g1");
    assert_eq!(game.refusal("a1xb2xb4"), "expected nothing more, but found `xb4`");
}

#[test]
fn without_seesaw_a_man_may_not_go_from_mill_to_mill() {
    let text = "a1,b2,d1,f2,g1/a7,b4,c3,f6 w 0 0";
    assert_eq!(at(text).then("d1-d2xc3").board().men(Color::Black), 3);
    let game = with("seesaw=off", text);
    assert_eq!(
        game.refusal("d1-d2xc3"),
        "the man on d1 stands in a mill, so it may not close another on d2 at once"
    );
    assert_eq!(game.listed(), "a1-a4, b2-d2, f2-d2, f2-f4, g1-g4");
}

#[test]
fn fewer_than_three_men_lose_counting_those_in_hand() {
    let game = at("a1,a4,d7,g1/b2,b4,c3 w 0 0").then("d7-a7xc3");
    assert_eq!(
        (game.ending(), &game.scores()[..]),
        (Some(Ending::TooFewMen(Color::Black)), &[1, 0][..])
    );
    assert_eq!(at("a1,a4/b2,b4 w 2 2").then("a7xb2").ending(), None);
    assert_eq!(
        at("a1,a4/b2,b4 w 1 1").then("a7xb2").ending(),
        Some(Ending::TooFewMen(Color::Black))
    );
}

#[test]
fn a_player_without_a_move_loses_even_at_the_draw_limit() {
    let game = at("a4,d1,d5,g4/a1,a7,d7,g7 w 0 0 99");
    assert_eq!(game.then("d5-d6").ending(), Some(Ending::Blocked(Color::Black)));
    assert_eq!(game.then("d5-e5").ending(), Some(Ending::QuietLimit));
}

#[test]
fn thirteen_moves_each_draw_the_endgame() {
    for men in ["a1,d6,g4/b2,b4,c3,f6", "a1,d6,g4,g7/b2,b4,f6"] {
        let game = at(&format!("{men} w 0 0 24")).then("a1-d1");
        assert_eq!(game.ending(), None);
        assert_eq!(game.then("b2-d2").ending(), Some(Ending::EndgameLimit));
    }
}

#[test]
fn fifty_moves_each_draw_before_the_endgame_and_a_removal_starts_anew() {
    let game = at(&format!("{FOUR_EACH} 98"));
    assert_eq!(game.then("g1-g4").ending(), None);
    assert_eq!(game.then("g1-g4, b2-d2").ending(), Some(Ending::QuietLimit));
    assert_eq!(game.then("d7-a7xc3, b2-d2").ending(), None);
}

#[test]
fn placing_does_not_count_towards_a_limit() {
    let game = with("endgame-limit=1", "a1/b2 w 2 2").then("g4, f6, d6, c3, a1-d1");
    assert_eq!(game.ending(), None);
    assert_eq!(game.then("b2-d2").ending(), Some(Ending::EndgameLimit));
}

#[test]
fn each_limit_is_an_option_and_0_is_none() {
    assert_eq!(
        with("quiet-limit=1", FOUR_EACH).then("g1-g4, b2-d2").ending(),
        Some(Ending::QuietLimit)
    );
    assert_eq!(with("quiet-limit=0", &format!("{FOUR_EACH} 65535")).then("g1-g4").ending(), None);
    assert_eq!(with("endgame-limit=0", "a1,d6,g4/b2,b4,f6 w 0 0 900").ending(), None);
}

#[test]
fn a_player_may_resign_or_agree_to_a_draw() {
    let game = start::<Morris>("");
    assert_eq!(game.then("resign 1").scores()[..], [1, 0]);
    assert_eq!(game.then("offer 0, d2, accept 1").ending(), Some(Ending::Agreement));
    assert_eq!(
        game.then("offer 0, d2, a1").refusal("accept 1"),
        "your opponent has not offered a draw"
    );
}

#[test]
fn text_is_read_leniently_and_its_faults_are_named() {
    for text in ["D7-A7XC3", " d7 – a7 × c3 ", "d7a7xc3"] {
        assert_eq!(at(FOUR_EACH).parse(text).unwrap().to_string(), "d7-a7xc3");
    }
    assert_eq!(
        at(FOUR_EACH).refusal("d7-d4"),
        "expected a point of the board, such as a1 or d2, but found `d4`"
    );
    assert_eq!(at("G1, d7,a4,a1 / f6,c3,b4,b2  W 0 0 0"), at(FOUR_EACH));
    for (text, cause) in [
        ("a1 w 9 9", "a position"),
        ("a1/a1 w 8 8", "a1 is given twice"),
        ("a1/- w 9 9", "white has more than nine men"),
        ("-/a2 w 9 8", "found `a2`"),
        ("-/- x 9 9", "the side to move"),
        ("-/- w 9", "Black's hand"),
        ("-/- w 9 9 0 0", "nothing more"),
        ("-/- w 9 2", "black has fewer than three men"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_mill_and_its_removal_are_entered_click_by_click() {
    let mut draft = at("a1,a4,d7,g1/b2,b4,b6,d1,f6 w 0 0").draft();
    let mut click = |text| draft.push(point(text)).map_err(|illegal| illegal.to_string());
    assert_eq!(click("a1").unwrap_err(), "the man on a1 has nowhere to go");
    assert_eq!((click("d7"), click("a7")), (Ok(()), Ok(())));
    assert_eq!(click("b4").unwrap_err(), "b4 is in a mill; take a man that is not, such as d1");
    assert_eq!((draft.finish(), sorted(draft.choices())), (None, "d1 f6".into()));
    draft.push(point("f6")).unwrap();
    assert_eq!(draft.push(point("d1")).unwrap_err().to_string(), "a move removes only one man");
    assert_eq!(draft.finish(), "d7-a7xf6".parse().ok());
}

#[test]
fn an_inconsistent_view_is_refused_by_its_field() {
    let error = |edit: fn(&mut View)| {
        let mut view = at(FOUR_EACH).view(Viewer::All);
        edit(&mut view);
        Morris::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string()
    };
    assert!(error(|view| view.rules.flying = false).starts_with("position"));
    assert!(error(|view| view.ending = Some(Ending::QuietLimit)).starts_with("ending"));
    assert!(error(|view| view.position = "a1/b2 w 0 2".parse().unwrap()).starts_with("ending"));
}

#[test]
fn a_saved_position_keeps_its_switches_and_is_checked() {
    let position = *with("seesaw=off", FOUR_EACH).board();
    let json = serde_json::to_string(&position).unwrap();
    assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), position);
    assert!(serde_json::from_str::<Position>(&json.replace("b2", "a1")).is_err());
}

#[test]
fn the_diagram_shows_men_on_the_lines() {
    let drawn = start::<Morris>("").then("d2, g4").view(Viewer::Public).to_string();
    let lines: Vec<_> = drawn.lines().collect();
    assert_eq!([lines[3], lines[5]], ["4  .--.--.     .--.--B", "2  |  .-----W-----.  |"]);
    assert_eq!(lines[8..], ["in hand: white 8, black 8", "white to move"]);
}

#[test]
fn a_side_is_a_set_of_points() {
    let game = at("a1,a4,a7,d2/b2,b4,g7 w 0 0");
    let (white, mills) = (game.board().by_color(Color::White), game.board().mills(Color::White));
    assert_eq!([white, white - mills].map(|set| set.to_string()), ["a1 a4 a7 d2", "d2"]);
    assert_eq!((white.iter().collect::<Points>(), (!white).len()), (white, 20));
    assert!(white.iter().rev().all(|point| game.board().piece_at(point) == Some(Color::White)));
}

#[test]
fn a_list_of_moves_can_be_filtered_and_taken_from_both_ends() {
    let mut moves = at("-/- w 9 9").moves();
    moves.retain(|mv| mv.to_string().starts_with('d'));
    moves.sort_by_key(ToString::to_string);
    moves.truncate(3);
    let mut rest = moves.into_iter().map(|mv| mv.to_string());
    assert_eq!((rest.next_back().unwrap(), rest.len()), ("d3".into(), 2));
    assert_eq!(rest.collect::<Vec<_>>(), ["d1", "d2"]);
}
