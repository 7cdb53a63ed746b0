//! How things go from one scene to the next.

use std::time::Duration;

use philos_core::{Player, cards::Card};
use philos_scene::{Action, Animation, Happening, Motion, PlayerColor, Rect, Scene, Thing, id};

const WHITE: Thing = Thing::Man(PlayerColor::White);
const BLACK: Thing = Thing::Man(PlayerColor::Black);

/// A row of places `p0`, `p1` and so on, 100 apart, with `w` and `b` for the men.
fn row(men: &str) -> Scene {
    let mut scene = Scene::new(1000.0, 100.0);
    for (index, man) in men.chars().enumerate() {
        let thing = match man {
            'w' => WHITE,
            'b' => BLACK,
            _ => Thing::Spot,
        };
        scene.put(thing, Rect::new(100.0 * index as f32, 0.0, 100.0, 100.0)).id(id!("p{index}"));
    }
    scene
}

fn moved(motion: Motion) -> Happening {
    Happening::new(Player(0), Action::Moved, "".into()).moving(motion)
}

/// Where each `thing` is, at this `share` of the animation.
fn places(animation: &Animation, after: &Scene, share: f32, thing: &Thing) -> Vec<f32> {
    let mut frame = after.clone();
    animation.apply(&mut frame, animation.duration().mul_f32(share));
    frame.items.iter().filter(|item| item.thing == *thing).map(|item| item.rect.x.round()).collect()
}

#[test]
fn a_piece_flies_from_its_place_to_its_new_one() {
    let after = row("..w");
    let animation = Animation::new(&row("w.."), &after, &[moved(Motion::new(WHITE, "p0", "p2"))]);
    let at = |share| places(&animation, &after, share, &WHITE);
    assert_eq!([at(0.0), at(0.5), at(1.0)], [[0.0], [100.0], [200.0]]);
}

#[test]
fn a_piece_touches_each_place_of_its_route() {
    let (after, motion) = (row(".w..."), Motion::new(WHITE, "p0", "p1").via(["p4".into()]));
    let animation = Animation::new(&row("w...."), &after, &[moved(motion)]);
    assert_eq!(places(&animation, &after, 0.5, &WHITE), [400.0]);
}

#[test]
fn a_captured_piece_stays_until_its_own_happening() {
    let told = [moved(Motion::new(WHITE, "p0", "p1")), moved(Motion::new(BLACK, "p1", "p3"))];
    let after = row(".w.b");
    let animation = Animation::new(&row("wb.."), &after, &told);
    let at = |share| places(&animation, &after, share, &BLACK);
    assert_eq!([at(0.25), at(0.75), at(1.0)], [[100.0], [200.0], [300.0]]);
}

#[test]
fn a_step_that_was_shown_while_it_was_entered_is_not_shown_again() {
    let told = [moved(Motion::new(WHITE, "p0", "p1"))];
    assert_eq!(Animation::new(&row(".w"), &row(".w"), &told).duration(), Duration::ZERO);
}

#[test]
fn a_motion_between_places_that_the_scenes_lack_is_left_out() {
    let told = [moved(Motion::new("As".parse::<Card>().unwrap(), "stock", "p1"))];
    assert_eq!(Animation::new(&row(".."), &row(".."), &told).duration(), Duration::ZERO);
}
