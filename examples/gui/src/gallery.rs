//! The first page: a picture of each game.

use std::time::Duration;

use philos::{
    bots::Level,
    host::Presenter,
    scene::{Label, Layout, Message, Paint, Rect, Scene, Shape, id, message},
};

use crate::{Entry, Outcome, entry::Setup, page};

/// A scene of the game, some way into a game between beginners.
pub(crate) fn sample(entry: Entry) -> Outcome<Scene> {
    let seats = vec![philos::bots::Kind::Level(Level::Beginner).into(); philos::MOST_PLAYERS];
    let mut session = entry.open(&Setup { seats, seed: Some(7), ..Setup::default() })?.session;
    let session = (*session).as_mut();
    let (mut presenter, mut now) = (Presenter::new(session), Duration::ZERO);
    loop {
        now += Duration::from_secs(10);
        while presenter.work(session, now, u32::MAX) {}
        presenter.frame(session, now, Layout::Wide);
        if presenter.log().len() >= 14 || now.as_secs() >= 2000 {
            return Ok(presenter.frame(session, now + Duration::from_secs(10), Layout::Wide));
        }
    }
}

/// The page, and the room for each game's picture.
pub(crate) fn scene(titles: &[Message], layout: Layout) -> (Scene, Vec<Rect>) {
    let mut scene = page::blank(layout);
    let (head, grid) = scene.bounds.inset(16.0).split_top(72.0);
    let (title, switches) = head.split_left(head.width - 360.0);
    page::words(&mut scene, message!("gui-choose"), 34.0, Paint::Text, title.inset(8.0));
    page::buttons(&mut scene, &[message!("gui-theme"), message!("gui-language")], switches, None);

    let columns = layout.pick(5, 3).min(titles.len()).max(1);
    let tile = |(index, title): (usize, &Message)| {
        let tile = grid
            .cell(index % columns, columns, index / columns, titles.len().div_ceil(columns))
            .inset(8.0);
        let (picture, caption) = tile.inset(8.0).split_top(tile.height - 52.0);
        scene.put(Shape::rect(12.0).fill(Paint::Panel).stroke(Paint::PanelEdge, 1.5), tile);
        scene.put(Label::new(title.clone(), 24.0).bold(), caption.moved(0.0, 4.0));
        scene.add_target(id!("game.{index}"), tile, title.clone());
        picture
    };
    let pictures = titles.iter().enumerate().map(tile).collect();
    (scene, pictures)
}
