//! The game on a screen: its clicks, its sentences and its pictures.

use philos_carbomorphozis::{Army, Carbomorphozis, Square};
use philos_core::{Game, Player, Rng, Viewer, table::Cursor};
use philos_scene::{Id, Layout, Mark, Thing, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

fn rig(rules: &str, events: &str) -> Rig<Carbomorphozis> {
    let mut rig = Rig::new(start(rules));
    rig.play(events);
    rig
}

/// White is to move. Each side has its coal, its graphite and its diamonds on these squares.
fn set_up(white: [&str; 3], black: [&str; 3]) -> Rig<Carbomorphozis> {
    let squares =
        |text: &str| text.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect();
    let mut view = start::<Carbomorphozis>("").view(Viewer::Public);
    view.armies = [white, black].map(|side| {
        let [coal, graphite, diamond] = side.map(squares);
        Army { coal, graphite, diamond }
    });
    Rig::new(Carbomorphozis::imagine(&view, &mut Rng::new(0)).unwrap())
}

/// White has graphite on g2, which can slide to b7 and capture on a7 or b8.
fn opened() -> Rig<Carbomorphozis> {
    let mut rig = rig("", "g1-g2, a8-a7");
    rig.told(Viewer::Public, "en");
    rig
}

fn figure(rig: &mut Rig<Carbomorphozis>, id: &str) -> Option<String> {
    match &rig.scene(Player(0)).item(id)?.thing {
        Thing::Figure(name, _) => Some(name.to_string()),
        other => panic!("{other:?} is no piece"),
    }
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    assert_catalogues_are_whole::<Carbomorphozis>("src/screen");
}

#[test]
fn the_laws_of_the_screen_hold() {
    for rules in ["setup=full", "setup=shifted turns=random", "setup=tactical", "setup=free"] {
        philos_laws::laws::<Carbomorphozis>(rules).games(2).close_events(0).with_screen().run();
    }
}

#[test]
fn a_move_that_cannot_go_on_is_two_clicks_and_tells_of_its_change() {
    let mut rig = rig("", "");
    assert_eq!(rig.targets(0), "a1 b1 c1 d1 e1 f1 g1 h1");
    rig.snapshot("start", Player(1), Layout::Tall);
    assert_eq!(rig.click(0, "a1, b1, b1, g1, g2"), "g1-g2");
    assert_eq!(figure(&mut rig, "g2").unwrap(), "white-graphite");
    assert_eq!(
        rig.told(Player(1), "hu"),
        ["Világos szénnel lép a g1 mezőről a g2 mezőre.", "A szén grafittá változik a g2 mezőn."]
    );
}

#[test]
fn a_piece_that_may_still_capture_waits_on_its_new_square() {
    let mut rig = opened();
    assert_eq!(rig.click(0, "g2, b7"), "");
    assert_eq!(rig.targets(0), "a7 b7 b8 done");
    assert_eq!(figure(&mut rig, "g2"), None);
    assert!(rig.scene(Player(0)).item("b7").unwrap().marks.contains(Mark::Selected));
    rig.snapshot("capture", Player(0), Layout::Wide);
    assert_eq!(rig.click(0, "b8"), "g2-b7xb8");
    assert_eq!(
        rig.told(Player(0), "en"),
        ["White moves the graphite from g2 to b7.", "White captures the coal on b8."]
    );
    let told = happenings(&rig.table, Viewer::Public, Cursor::START).unwrap();
    let motions = told.flat_map(|one| one.motions).skip(2);
    let ways: Vec<Vec<Id>> =
        motions.map(|it| it.from.into_iter().chain(it.via).chain(it.to).collect()).collect();
    assert_eq!(ways, [&["g2", "b7", "b8"][..], &["b8", "taken0.0"]]);
}

#[test]
fn the_button_or_the_piece_itself_ends_a_turn_without_its_capture() {
    for last in ["done", "b7"] {
        assert_eq!(opened().click(0, &format!("g2, b7, {last}")), "g2-b7");
    }
}

#[test]
fn a_wrong_click_says_how_the_form_moves_or_captures() {
    let mut rig = opened();
    assert_eq!(rig.refusal(0, "taken0"), "Click a square of the board.");
    rig.click(0, "g2");
    assert_eq!(rig.refusal(0, "g4"), "The graphite on g2 cannot reach g4: it moves diagonally.");
    rig.click(0, "b7");
    assert_eq!(
        rig.refusal(0, "c8"),
        "On b7 your piece is graphite, which captures only straight, so it cannot take c8."
    );
}

#[test]
fn a_gap_or_a_placement_is_one_click() {
    let mut tactical = rig("setup=tactical turns=random", "turns 0132");
    assert_eq!(tactical.refusal(0, "c8"), "First choose the gap in your home rank.");
    assert_eq!(tactical.click(0, "c1"), "gap c");
    assert_eq!(
        tactical.told(Player(1), "en"),
        [
            "The quarters of the board are turned: 0132.",
            "White sets up seven pieces, and leaves c1 empty."
        ]
    );
    let mut free = rig("setup=free", "");
    assert_eq!(free.click(0, "d4"), "place d4");
    assert_eq!(free.refusal(1, "d4"), "Square d4 is occupied.");
}

#[test]
fn a_piece_changes_twice_in_one_turn() {
    let mut rig = set_up(["b1 f1 h2", "a5 g2", "e4"], ["c3 d8 g8", "e6 h6", "g5"]);
    rig.play("f1-f2, g8-g7").told(Player(1), "en");
    rig.click(0, "a5");
    rig.snapshot("forms", Player(0), Layout::Tall);
    rig.click(0, "b4");
    assert_eq!(figure(&mut rig, "b4").unwrap(), "white-diamond");
    assert_eq!(rig.click(0, "c3"), "a5-b4xc3");
    assert_eq!(figure(&mut rig, "c3").unwrap(), "white-graphite");
    let told = [
        "White moves the graphite from a5 to b4.",
        "On b4 the graphite turns into diamond.",
        "White captures the coal on c3.",
        "On c3 the diamond turns into graphite.",
    ];
    assert_eq!(rig.told(Player(1), "en"), told);
}

#[test]
fn capturing_the_last_piece_ends_the_game() {
    let mut rig = set_up(["b1", "g2", "e4"], ["", "", "d5"]);
    assert_eq!(rig.click(0, "e4, d5"), "e4xd5");
    assert_eq!(rig.told(Viewer::Public, "en").last().unwrap(), "Black has no pieces left.");
    rig.snapshot("end", Viewer::Public, Layout::Wide);
}
