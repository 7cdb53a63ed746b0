//! A session in a frame loop.

use std::time::Duration;

use philos::{
    Builtin, Player, Session, Viewer,
    chess::Chess,
    host::{Presentable, Presenter, Waiting},
    maumau::MauMau,
    scene::{Layout, Scene, Thing},
    table::Dealer,
};

use crate::session;

/// A session, its presenter, and the time.
struct Window<G: Builtin>(Session<G>, Presenter, Duration);

impl<G: Builtin> Window<G>
where
    Session<G>: Presentable,
{
    fn new(rules: &str, seats: &str) -> Self {
        let mut game = session::<G>(rules, Dealer::OnRequest(7.into()), seats);
        game.set_pacing("round-pause=on await-replies=on".parse().unwrap()).unwrap();
        let presenter = Presenter::new(&game);
        Self(game, presenter, Duration::ZERO)
    }

    /// The last of so many frames, a tenth of a second apart.
    fn after(&mut self, frames: u32) -> Scene {
        let Self(game, presenter, now) = self;
        let frame = |_| {
            *now += Duration::from_millis(100);
            while presenter.work(game, *now, 1000) {}
            presenter.frame(game, *now, Layout::Wide)
        };
        (0..frames).map(frame).reduce(|_, last| last).unwrap()
    }

    fn click(&mut self, ids: &str) {
        ids.split(',').for_each(|id| self.1.click(&mut self.0, id.into()));
    }

    fn notice(&self) -> Option<&str> {
        self.1.notice()?.key()
    }
}

fn faces(scene: &Scene) -> usize {
    scene.items.iter().filter(|item| matches!(item.thing, Thing::Card(_))).count()
}

#[test]
fn a_bot_waits_until_the_move_before_has_been_shown() {
    let mut window = Window::<Chess>::new("", "human,beginner");
    window.after(1);
    window.click("e2,e4");
    let in_flight = window.after(2);
    assert!(
        window.0.cursor().events() == 1 && in_flight != window.0.scene(Player(0), Layout::Wide)
    );
    assert!(window.after(30) == window.0.scene(Player(0), Layout::Wide));
    assert_eq!((window.0.cursor().events(), window.1.log().len()), (2, 2));
}

#[test]
fn a_refusal_a_hint_and_an_undo_are_noticed() {
    let mut window = Window::<Chess>::new("", "human,beginner");
    window.click("e7");
    assert!(window.notice().is_some());
    window.click("e2,e4");
    assert_eq!(window.notice(), None);
    window.after(30);
    window.1.hint(&window.0, philos::bots::Level::Beginner);
    assert_eq!(window.notice(), Some("hint"));
    window.1.undo(&mut window.0);
    assert_eq!(
        (window.notice(), window.0.cursor().events(), window.1.log().len()),
        (Some("took-back"), 0, 0)
    );
}

#[test]
fn people_who_share_a_screen_see_no_hand_until_it_is_handed_to_them() {
    let mut window = Window::<MauMau>::new("players=2", "human");
    let waiting = window.after(60);
    assert_eq!((window.1.viewer(), faces(&waiting), waiting.targets.len()), (Viewer::Public, 1, 1));
    window.click("handover");
    assert!(window.1.viewer() == Viewer::Player(Player(0)) && faces(&window.after(1)) > 4);
    assert!(window.1.log().iter().all(|happening| happening.message.key() != Some("dealt-cards")));
}

#[test]
fn bots_alone_play_on_through_the_pauses() {
    let mut window = Window::<MauMau>::new("players=2 rounds=2", "beginner");
    window.after(3000);
    assert_eq!(window.0.waiting(), Waiting::Over);
}

#[test]
fn the_next_hand_is_dealt_face_down_on_a_shared_screen() {
    let mut window = Window::<philos::poker::Poker>::new("variant=holdem players=2", "human");
    window.after(60);
    window.click("handover,fold");
    window.after(30);
    assert_eq!(window.0.waiting(), Waiting::NextRound);
    window.click("go-on");
    assert!((0..60).all(|_| faces(&window.after(1)) == 0));
    assert!(window.after(1).target("handover").is_some());
}
