//! A session in a frame loop.

use std::time::Duration;

use philos::{
    Builtin, Player, Session, Viewer,
    chess::Chess,
    host::{Presentable, Presenter, Waiting},
    maumau::MauMau,
    scene::{Layout, Mark, Point, Scene, Thing},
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

    fn centre(&mut self, id: &str) -> Point {
        self.after(1).locate(id).unwrap().center()
    }

    /// Drags from the middle of one place to that of another, and lets go there.
    fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.centre(from), self.centre(to));
        self.1.drag(&mut self.0, from, to);
        self.after(1);
        self.1.release(&mut self.0, Some(to));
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
    window.1.hint(&mut window.0, philos::bots::Level::Beginner);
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
    window.click("next-round");
    assert!((0..60).all(|_| faces(&window.after(1)) == 0));
    assert!(window.after(1).target("handover").is_some());
}

#[test]
fn a_dragged_piece_follows_the_pointer_and_moves_where_it_is_let_go() {
    let mut window = Window::<Chess>::new("", "human,human");
    let (from, to) = (window.centre("g1"), window.centre("f3"));
    window.1.drag(&mut window.0, from, to);
    let scene = window.after(1);
    let top = scene.items.last().unwrap();
    assert_eq!((top.id, top.rect.center()), (Some("g1".into()), to));
    assert!(scene.target("f3").is_some());

    window.1.release(&mut window.0, Some(to));
    assert_eq!(window.0.save().events().collect::<Vec<_>>(), ["g1f3"]);
}

#[test]
fn a_piece_that_is_dragged_home_stays_selected_and_one_dragged_astray_is_refused() {
    let mut window = Window::<Chess>::new("", "human,human");
    window.drag("g1", "g1");
    assert!(window.after(1).item("g1").unwrap().marks.contains(Mark::Selected));
    window.drag("g1", "g4");
    assert!(window.notice().is_some());
    assert_eq!(window.0.cursor().events(), 0);
}

#[test]
fn a_card_that_one_click_would_play_is_played_only_when_it_is_let_go_elsewhere() {
    let mut window = Window::<MauMau>::new("players=2 wild=none call=off", "human,random");
    let is_card = |target: &&philos::scene::Target| target.id.as_str().starts_with("hand0.");
    let card = loop {
        match window.after(100).targets.iter().find(is_card) {
            Some(target) => break target.id,
            None => window.click("stock"),
        }
    };
    let before = window.0.cursor();
    window.drag(card.as_str(), card.as_str());
    assert_eq!(window.0.cursor(), before);
    window.drag(card.as_str(), "pile");
    assert_ne!(window.0.cursor(), before);
}

#[test]
fn a_hint_is_drawn_as_an_arrow_until_the_next_click() {
    let arrows = |scene: Scene| {
        scene.items.iter().filter(|item| matches!(item.thing, Thing::Arrow(_))).count()
    };
    let mut window = Window::<Chess>::new("", "human,human");
    window.1.hint(&mut window.0, philos::bots::Level::Beginner);
    assert_eq!(arrows(window.after(1)), 1);
    window.click("e2");
    assert_eq!(arrows(window.after(1)), 0);
}

#[test]
fn a_front_end_that_sleeps_as_long_as_it_is_told_misses_nothing() {
    let time_to_move = |speed| {
        let Window(mut game, mut presenter, mut now) =
            Window::<MauMau>::new("", "random,random,random,human");
        presenter.set_speed(speed);
        while let Some(wait) = presenter.until_due(&game, now) {
            assert!(presenter.is_busy(&game, now));
            now += wait;
            presenter.work(&mut game, now, 1000);
            presenter.frame(&mut game, now, Layout::Wide);
        }
        assert!(matches!(game.waiting(), Waiting::Move(Player(3)) | Waiting::Reply(Player(3))));
        now
    };
    assert!(time_to_move(1.0) > 2 * time_to_move(4.0));
}

#[test]
fn a_running_clock_wants_frames_though_nothing_else_does() {
    let Window(mut game, presenter, now) = Window::<Chess>::new("", "human,human");
    assert_eq!(presenter.until_due(&game, now), None);
    game.set_clock("60".parse::<philos::clock::TimeControl>().unwrap()).unwrap();
    game.tick(now);
    assert!(presenter.until_due(&game, now).is_some() && !presenter.is_busy(&game, now));
}

#[test]
fn a_pointer_that_slides_off_a_button_or_a_victim_plays_nothing() {
    let mut window = Window::<Chess>::new("", "human,human");
    for clicks in ["e2,e4", "d7,d5", "e4"] {
        window.click(clicks);
        window.after(20);
    }
    window.drag("d5", "h4");
    window.click("menu");
    window.drag("!resign 0", "a1");
    assert_eq!(window.0.cursor().events(), 2);
    window.drag("!resign 0", "!resign 0");
    assert_eq!(window.0.waiting(), Waiting::Over);
}

#[test]
fn no_clock_runs_while_the_screen_is_handed_over_or_the_table_rests() {
    for seats in ["human,human", "random,random"] {
        let mut window = Window::<MauMau>::new("players=2", seats);
        window.0.set_clock("8".parse::<philos::clock::TimeControl>().unwrap()).unwrap();
        window.after(200);
        assert_ne!(window.0.waiting(), Waiting::Over, "{seats}");
    }
    let mut window = Window::<MauMau>::new("players=2", "human,random");
    window.0.set_clock("8".parse::<philos::clock::TimeControl>().unwrap()).unwrap();
    window.after(200);
    assert_eq!(window.0.waiting(), Waiting::Over);
}

#[test]
fn people_who_come_back_between_rounds_begin_the_next_one_themselves() {
    let mut window = Window::<MauMau>::new("players=2", "random,random");
    assert_eq!(window.0.run(), Ok(Waiting::NextRound));
    window.0.set_seats(&["human".parse().unwrap(); 2]).unwrap();
    window.1 = Presenter::new(&window.0);
    assert!(window.after(100).target("next-round").is_some());
    assert_eq!(window.0.waiting(), Waiting::NextRound);
}

#[test]
fn where_nothing_is_hidden_the_next_person_may_reply_at_once() {
    let mut window = Window::<Chess>::new("", "human,human");
    window.click("e2,e4");
    assert!(window.after(1).target("e7").is_some());
}
