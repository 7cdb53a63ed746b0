//! Checkers on a screen.

use std::time::Duration;

use philos_checkers::Checkers;
use philos_core::{Player, Viewer, table::Cursor};
use philos_scene::{Animation, Layout, Mark, PlayerColor, Thing, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

/// Two routes lead from 2 to 18.
const FORK: &str = "B:W6,7,14,15:B2";
/// The king can go round either way.
const RING: &str = "B:W6,7,14,15,32:BK2";

fn at(fen: &str) -> Rig<Checkers> {
    Rig::at("", fen)
}

#[test]
fn the_law_of_screens_holds() {
    let laws = |rules| {
        philos_laws::laws::<Checkers>(rules)
            .close_events(0)
            .endless(|_| true)
            .most_events(150)
            .with_screen()
    };
    laws("").games(4).run();
    laws("forced-capture=off auto-draws=off").games(3).run();
    laws("").positions([FORK, RING, "B:W13-32:BK1-4"]).games(9).run();
}

#[test]
fn the_catalogues_are_whole() {
    assert_catalogues_are_whole::<Checkers>("src/screen");
}

#[test]
fn a_step_is_two_clicks_and_another_piece_may_be_picked_between() {
    let mut rig = Rig::<Checkers>::new(start(""));
    assert_eq!(rig.targets(0), "10 11 12 9");
    rig.click(0, "9");
    assert_eq!(rig.targets(0), "10 11 12 13 14 9");
    assert_eq!(rig.click(0, "11, 15"), "11-15");
}

#[test]
fn a_multiple_jump_takes_a_click_for_each_landing_and_each_can_be_taken_back() {
    let mut rig = at(FORK);
    rig.click(0, "2, 9");
    assert_eq!(rig.targets(0), "18");
    let scene = rig.scene(Player(0));
    let has = |id, mark| scene.item(id).unwrap().marks.contains(mark);
    assert!(has("9", Mark::Selected) && has("6", Mark::Dimmed) && !has("7", Mark::Dimmed));
    assert_eq!(rig.click(0, "back, 11, 18"), "2x11x18");
}

#[test]
fn the_last_square_alone_will_do_if_only_one_move_ends_there() {
    assert_eq!(at("B:W14,23,29:B9").click(0, "9, 27"), "9x18x27");
    let mut rig = at(FORK);
    rig.click(0, "2");
    assert_eq!(rig.targets(0), "11 2 9");
    let refusal = rig.refusal(0, "18");
    assert!(refusal.ends_with(": give the squares on the way."), "{refusal}");
    assert!(refusal.contains("2x9x18") && refusal.contains("2x11x18"), "{refusal}");
}

#[test]
fn a_king_may_come_back_to_its_square() {
    assert_eq!(at(RING).click(0, "2, 2"), "");
    assert_eq!(at(RING).click(0, "2, 9, 18, 11, 2"), "2x9x18x11x2");
    assert_eq!(at(RING).click(0, "2, 11, 2"), "2x11x18x9x2");
}

#[test]
fn a_wrong_click_says_why() {
    let mut rig = at("B:W14,23,29:B4,9");
    assert_eq!(rig.refusal(0, "unused"), "Play is on the dark squares only.");
    assert_eq!(rig.refusal(0, "14"), "The piece on 14 is your opponent’s.");
    rig.click(0, "9");
    for other in ["4", "13"] {
        assert_eq!(rig.refusal(0, other), "You must capture: your piece on 9 can jump 14.");
    }
    assert_eq!(rig.refusal(0, "5"), "The man on 9 moves and captures only forward.");
    rig.click(0, "18");
    assert_eq!(rig.refusal(0, "25"), "There is no enemy piece on 22 to jump.");
}

#[test]
fn without_forced_capture_a_piece_may_step_or_jump() {
    let mut rig = Rig::<Checkers>::at("forced-capture=off", "B:W14,29:B9");
    assert_eq!(rig.scene(Player(0)).prompt.key(), Some("your-move"));
    rig.click(0, "9");
    assert_eq!(rig.targets(0), "13 18 9");
    assert_eq!(at("B:W14,29:B9").scene(Player(0)).prompt.key(), Some("board-prompt-capture"));
}

#[test]
fn a_capture_tells_its_route_its_victims_and_a_crowning() {
    let mut rig = at("B:W18,K27:B14");
    assert_eq!(
        rig.play("14x23x32").told(Player(1), "en"),
        [
            "Black plays 14x23x32.",
            "Black captures 2 pieces: 18, 27.",
            "Black gets a king on 32.",
            "White has no pieces left.",
        ]
    );
    assert_eq!(rig.motions(), "14>23>32 18>taken0.10 27>taken0.11 32> >32");
    assert_eq!(
        at("B:W14,29:B9").play("9x18").told(Player(0), "hu")[1],
        "Sötét leüti a 14. mezőn álló bábut."
    );
}

#[test]
fn a_man_that_is_crowned_stays_in_sight_and_keeps_its_size() {
    let mut rig = at("B:W18,27,29:B14");
    let before = rig.scene(Viewer::Public);
    let after = rig.play("14x23x32").scene(Viewer::Public);
    let told: Vec<_> = happenings(&rig.table, Viewer::Public, Cursor::START).unwrap().collect();
    let (animation, piece) = (Animation::new(&before, &after, &told), before.item("14").unwrap());
    for millis in (0..animation.duration().as_millis() as u64).step_by(40) {
        let mut frame = after.clone();
        animation.apply(&mut frame, Duration::from_millis(millis));
        frame.crop();
        frame
            .items
            .retain(|item| matches!(item.thing, Thing::Man(PlayerColor::Black) | Thing::King(_)));
        let opacity: f32 = frame.items.iter().map(|item| item.opacity).sum();
        assert!((opacity - 1.0).abs() < 0.01, "after {millis} ms");
        assert!(frame.items.iter().all(|item| (item.rect.width - piece.rect.width).abs() < 0.01));
    }
}

#[test]
fn a_spectator_has_white_at_the_bottom_as_in_books() {
    let mut rig = at(FORK);
    let mut is_1_on_top = |viewer: Viewer| {
        let scene = rig.scene(viewer);
        let above = |one, other| scene.locate(one).unwrap().y < scene.locate(other).unwrap().y;
        assert_eq!(above("seat0", "seat1"), above("1", "32"));
        above("1", "32")
    };
    assert_eq!(
        [Viewer::Public, Player(0).into(), Player(1).into()].map(&mut is_1_on_top),
        [true, false, true]
    );
}

#[test]
fn the_pictures_look_as_they_did() {
    let mut rig = Rig::<Checkers>::new(start(""));
    rig.play("11-15, 22-18").diagram("diagram", |scene| {
        scene.highlight("18", PlayerColor::Red)?;
        scene.arrow("15", "22", PlayerColor::Green)
    });
    rig.play("15x22, 25x18").snapshot("opening", Player(0), Layout::Wide);
    let mut rig = at("B:W6,7,14,15,K20,29,32:BK2,4,12,21");
    rig.click(0, "2, 9");
    rig.snapshot("jumping", Player(0), Layout::Tall);
}
