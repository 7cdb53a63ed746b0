//! The game on a screen: its clicks, its sentences and its pictures.

use philos_core::{Game, Player, Viewer, table::Cursor};
use philos_morris::{Morris, Rules};
use philos_scene::{Id, Layout, Mark, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

const MOVING: &str = "a1,a4,d7,g1,e4/b2,b4,b6,c3,f4 w 0 0";
const FLYING: &str = "a1,a4,g1/b2,b4,b6,c3,f4 w 0 0 6";

fn rig(position: &str) -> Rig<Morris> {
    Rig::new(Morris::from_position(Rules::default(), position).unwrap())
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    assert_catalogues_are_whole::<Morris>("src/screen");
}

#[test]
fn the_laws_of_the_screen_hold() {
    for rules in ["", "seesaw=off flying=off quiet-limit=15", "flying=on endgame-limit=3"] {
        let laws = philos_laws::laws::<Morris>(rules).positions([MOVING, FLYING]);
        laws.games(4).close_events(0).with_screen().run();
    }
}

#[test]
fn a_man_is_placed_with_one_click_or_dragged_from_the_hand() {
    let mut rig = Rig::new(start::<Morris>(""));
    assert_eq!(rig.click(0, "d2"), "d2");
    assert_eq!(rig.click(1, "hand1.8, d6"), "d6");
    assert_eq!(rig.refusal(0, "d6"), "There is already a man on d6.");
    assert_eq!(rig.refusal(0, "taken0"), "Click a point of the board.");
    assert_eq!(rig.told(Player(0), "hu")[0], "Világos korongot tesz a d2 pontra.");
}

#[test]
fn another_man_changes_the_selection_and_the_same_one_drops_it() {
    let mut rig = rig(MOVING);
    let men = rig.targets(0);
    rig.click(0, "a1, g1");
    assert_eq!(rig.targets(0), "a1 a4 d1 d7 e4 g1 g4");
    assert_eq!(rig.refusal(0, "c3"), "There is already a man on c3.");
    rig.click(0, "g1");
    assert_eq!(rig.targets(0), men);
    assert_eq!(rig.click(0, "g1, g4"), "g1-g4");
}

#[test]
fn a_mill_is_shown_closed_before_its_victim_is_chosen() {
    let mut rig = rig(MOVING);
    assert_eq!(rig.click(0, "d7, a7"), "");
    let scene = rig.scene(Player(0));
    assert!(scene.item("d7").is_none() && scene.item("a7").unwrap().marks.contains(Mark::Selected));
    assert_eq!(rig.targets(0), "c3 f4");
    assert_eq!(
        rig.refusal(0, "b4"),
        "The man on b4 is in a mill. Take one that is not, such as c3."
    );
    rig.snapshot("mill", Player(0), Layout::Wide);
    assert_eq!(rig.click(0, "f4"), "d7-a7xf4");
    assert_eq!(
        rig.told(Viewer::Public, "en"),
        ["White moves from d7 to a7.", "White closes a mill and takes the man on f4."]
    );
}

#[test]
fn men_come_from_the_hand_and_go_to_those_taken() {
    let mut rig = rig("a1,a4/b2,b4 w 7 7");
    rig.click(0, "a7, b4");
    let told = happenings(&rig.table, Viewer::Public, Cursor::START).unwrap();
    let ways: Vec<_> = told.flat_map(|one| one.motions).map(|man| [man.from, man.to]).collect();
    let expected = [["hand0.6", "a7"], ["b4", "taken0.0"]];
    assert_eq!(ways, expected.map(|way| way.map(|id| Some(Id::from(id)))));
    rig.snapshot("placing", Player(1), Layout::Tall);
}

#[test]
fn three_men_fly() {
    let mut rig = rig(FLYING);
    rig.click(0, "g1");
    rig.snapshot("flying", Player(0), Layout::Tall);
    assert_eq!(rig.click(0, "e5"), "g1-e5");
    assert_eq!(rig.told(Player(0), "en"), ["White flies from g1 to e5."]);
}

#[test]
fn a_side_is_told_when_it_may_fly_and_when_it_has_lost() {
    let mut rig = rig("a1,a4,d7,g1/b2,b4,c3,f4 w 0 0");
    rig.play("d7-a7xb2");
    assert_eq!(rig.told(Player(1), "en")[2], "Black has three men left, and may fly.");
    rig.play("b4-e5, a7-d7, e5-e3, d7-a7xc3");
    assert_eq!(rig.told(Player(1), "en").last().unwrap(), "Black has fewer than three men.");
    rig.snapshot("end", Viewer::Public, Layout::Wide);
}
