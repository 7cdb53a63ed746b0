//! Backgammon on a screen: clicks, happenings and pictures.

use philos_backgammon::{Backgammon, Point, Position, Side};
use philos_core::{Game, Player, Viewer, table::Cursor};
use philos_scene::{Layout, Mark, Thing, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

fn rig(rules: &str, events: &str) -> Rig<Backgammon> {
    let mut rig = Rig::new(start(rules));
    rig.play(events);
    rig
}

/// White is about to roll, in a match without the cube.
fn set_up(white: &str, black: &str, events: &str) -> Rig<Backgammon> {
    let position = Position::new(white.parse().unwrap(), black.parse().unwrap()).unwrap();
    let game = Backgammon::from_position("cube=off".parse().unwrap(), &position.to_string());
    let mut rig = Rig::new(game.unwrap());
    rig.play(events);
    rig
}

fn is_dimmed(rig: &mut Rig<Backgammon>, id: &str) -> bool {
    rig.scene(Player(0)).item(id).unwrap().marks.contains(Mark::Dimmed)
}

#[test]
fn every_message_has_a_sentence() {
    assert_catalogues_are_whole::<Backgammon>("src/screen");
}

#[test]
fn the_laws_of_the_screen_hold() {
    for rules in [
        "length=3",
        "length=2 start=nackgammon cube=off",
        "length=3 crawford=off dead-cube=allowed cube-limit=2",
        "length=0 rounds=3 jacoby=on beavers=on raccoons=on auto-doubles=2",
    ] {
        philos_laws::laws::<Backgammon>(rules).games(4).close_events(0).with_screen().run();
    }
}

#[test]
fn a_play_is_entered_step_by_step_and_then_confirmed() {
    let mut rig = rig("", "dice 3 1");
    assert_eq!(rig.targets(0), "13 24 6 8");
    assert_eq!(rig.click(0, "8, 5"), "");
    assert!(rig.scene(Player(0)).item("white.5.0").is_some());
    assert!(rig.scene(Player(1)).item("white.5.0").is_none());
    assert!(is_dimmed(&mut rig, "dice.0") && !is_dimmed(&mut rig, "dice.1"));
    assert_eq!(rig.refusal(0, "done"), "You still have dice to play.");
    rig.click(0, "6, 5");
    assert_eq!(rig.targets(0), "dice done");
    assert_eq!(rig.click(0, "done"), "8/5 6/5");
}

#[test]
fn black_clicks_in_its_own_numbering_and_one_checker_takes_both_dice() {
    assert_eq!(rig("", "dice 5 6").click(1, "24, 13, dice"), "24/18 18/13");
}

#[test]
fn a_checker_is_put_back_or_exchanged_and_a_step_taken_back() {
    let mut rig = rig("", "dice 6 5");
    let before = rig.scene(Player(0));
    rig.click(0, "13, 24, 24");
    assert_eq!(rig.scene(Player(0)), before);
    rig.click(0, "24, 18, back, back");
    assert_eq!(rig.scene(Player(0)), before);
    assert_eq!(rig.refusal(0, "7"), "You have no checker on the 7 point.");
}

#[test]
fn a_double_dims_its_four_dice_one_by_one() {
    let mut rig = set_up("13x5", "1x5", "dice 2 2");
    rig.click(0, "13, 7");
    let dimmed = ["dice.0", "dice.1", "dice.2", "dice.3"].map(|id| is_dimmed(&mut rig, id));
    assert_eq!(dimmed, [true, true, true, false]);
}

#[test]
fn a_checker_on_the_bar_enters_first_or_its_player_passes() {
    let mut rig = set_up("barx1 6x5", "6x2 5x2", "dice 6 2");
    assert_eq!(rig.targets(0), "bar");
    assert_eq!(
        rig.refusal(0, "white.6.4"),
        "A checker on the bar must enter before any other moves."
    );
    rig.click(0, "bar");
    assert_eq!(rig.refusal(0, "black.6.1"), "Your opponent holds the 19 point.");
    assert_eq!(rig.click(0, "17, done"), "bar/23 23/17");
    assert_eq!(set_up("barx1", "6x2 5x2", "dice 6 5").click(0, "done"), "pass");
}

#[test]
fn bearing_off_the_last_checker_ends_the_game() {
    let mut rig = set_up("2x1 1x1", "13x15", "dice 6 5");
    assert_eq!(rig.click(0, "2, off, 1, off, done"), "2/off 1/off");
    let told = [
        "White rolls 6, 5.",
        "White plays 2/off 1/off.",
        "White bears off the last checker, and wins a gammon.",
        "White scores 2 points.",
    ];
    assert_eq!(rig.told(Viewer::Public, "en"), told);
    assert!(rig.scene(Player(1)).item("white.off.14").is_some());
    rig.snapshot("end", Player(0), Layout::Wide);
}

#[test]
fn the_cube_is_offered_beavered_and_taken() {
    let mut rig = rig("length=0 beavers=on", "dice 3 1, 8/5 6/5");
    assert_eq!(rig.targets(1), "cube double roll");
    assert_eq!(rig.refusal(1, "13"), "You have not rolled yet: roll or double.");
    assert_eq!(rig.click(1, "cube"), "double");
    assert_eq!(rig.targets(0), "beaver drop take");
    rig.snapshot("doubled", Player(0), Layout::Tall);
    assert_eq!(rig.click(0, "beaver"), "beaver");
    assert_eq!(rig.click(1, "take"), "take");
    assert_eq!(rig.scene(Viewer::Public).item("cube").unwrap().thing, Thing::Cube(4));
    let told = rig.told(Viewer::Public, "en");
    assert_eq!(told[5..], ["White beavers to 4.", "Black takes, and the cube is at 4."]);
}

#[test]
fn an_automatic_double_is_told_as_often_as_it_is_made() {
    let mut rig = rig("length=0 auto-doubles=1", "dice 4 4");
    let told = [
        "White rolls 4.",
        "Black rolls 4.",
        "The dice are equal, so the cube goes to 2 and both roll again.",
    ];
    assert_eq!(rig.told(Viewer::Public, "en"), told);
    rig.play("dice 2 2");
    assert_eq!(rig.told(Viewer::Public, "en")[2], "The dice are equal, so both roll again.");
    assert_eq!(rig.scene(Viewer::Public).item("cube").unwrap().thing, Thing::Cube(2));
}

#[test]
fn a_raccoon_is_dropped_at_the_stake_of_the_beaver() {
    let mut rig = rig("length=0 beavers=on raccoons=on", "dice 3 1, 8/5 6/5, double, beaver");
    assert_eq!(rig.targets(1), "drop raccoon take");
    rig.told(Viewer::Public, "en");
    rig.click(1, "raccoon");
    assert_eq!(rig.scene(Player(0)).item("cube").unwrap().thing, Thing::Cube(8));
    rig.click(0, "drop");
    let told = rig.told(Viewer::Public, "en");
    assert_eq!([&told[0], &told[3]], ["Black raccoons to 8.", "Black scores 4 points."]);
}

#[test]
fn no_checker_can_be_picked_up_while_a_concession_stands() {
    let mut rig = rig("", "dice 3 1, concede 1 1");
    assert_eq!(rig.targets(0), "accept reject");
    let scene = rig.scene(Player(0));
    assert!(!scene.item("white.8.2").unwrap().marks.contains(Mark::Clickable));
    assert_eq!(rig.refusal(0, "8"), "Your opponent offers to concede: accept or reject.");
}

#[test]
fn a_concession_is_offered_from_the_menu_and_leads_to_the_crawford_game() {
    let mut rig = rig("length=3", "dice 3 1");
    assert_eq!(rig.click(0, "menu, !concede 0 2"), "concede 0 2");
    assert_eq!(rig.targets(1), "accept reject");
    rig.click(1, "accept");
    let told = [
        "Világos feladna egy gammont.",
        "Sötét elfogadja az ajánlatot.",
        "Sötét feladással gammont nyer.",
        "Sötét 2 pontot szerez.",
        "A Crawford-játszma következik, amelyben senki sem duplázhat.",
    ];
    assert_eq!(rig.told(Player(0), "hu")[3..], told);
    rig.play("dice 3 1");
    assert_eq!(rig.refusal(0, "cube"), "Nobody may double in the Crawford game.");
}

#[test]
fn a_hit_on_the_way_has_its_route_and_sends_the_blot_to_the_bar() {
    let rig = set_up("24x2", "7x1 6x5", "dice 6 5, 24/18*/13");
    let told: Vec<_> = happenings(&rig.table, Player(1), Cursor::START).unwrap().collect();
    let route = |index: usize| {
        let motion = &told[index].motions[0];
        let places = motion.from.iter().chain(&motion.via).chain(&motion.to);
        places.map(|id| id.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(route(1), ["white.24.1", "white.18", "white.13.0"]);
    assert_eq!(route(2), ["black.7.0", "black.bar.0"]);
}

#[test]
fn the_board_can_be_read_from_the_items() {
    let mut rig = rig("", "");
    rig.play_until(3, |game| game.board().mover().count(Point::BAR) > 0 && game.roll().is_some());
    let scene = rig.scene(Viewer::Public);
    let read = ["white.", "black."].map(|side| {
        let ids = scene.items.iter().filter_map(|item| item.id?.parent()?.after(side));
        Side::new(ids.map(|point| (point, 1))).unwrap()
    });
    assert_eq!(read, rig.table.view(Viewer::Public).sides());
}

#[test]
fn the_pictures_are_as_they_were() {
    let mut rig = rig("", "dice 3 1, 8/5 6/5, roll, dice 6 4, 24/18 13/9, roll, dice 6 2");
    rig.click(0, "13");
    rig.snapshot("held", Player(0), Layout::Wide);
    let mut crowded = set_up("6x15", "barx5 3x2", "dice 4 4");
    crowded.snapshot("crowded", Player(1), Layout::Tall);
}
