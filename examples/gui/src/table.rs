//! The page of a game in play: its scene, and a panel with the log.

use std::time::Duration;

use philos::{
    bots::{Kind, Level},
    host::{Presentable, Presenter},
    scene::{Click, Id, Layout, Paint, Scene, Shape, message},
};

use crate::{entry::Opened, page};

pub(crate) struct Table {
    session: Box<dyn AsMut<dyn Presentable>>,
    presenter: Presenter,
}

impl Table {
    pub(crate) fn new(Opened { mut session, .. }: Opened) -> Self {
        Self { presenter: Presenter::new((*session).as_mut()), session }
    }

    /// Lets the dealer and the bots do a little, and says whether they have more to do.
    pub(crate) fn work(&mut self, now: Duration) -> bool {
        self.presenter.work((*self.session).as_mut(), now, 100)
    }

    /// `hovered` is the target under the pointer, whose label is shown.
    pub(crate) fn scene(&mut self, now: Duration, layout: Layout, hovered: Option<Id>) -> Scene {
        let mut scene = self.presenter.frame((*self.session).as_mut(), now, layout);
        let label = hovered.and_then(|id| scene.target(id)).map(|target| target.label.clone());
        let (game, page) = (scene.bounds, page::blank(layout).bounds);
        let panel = layout.pick(page.split_left(game.width).1, page.split_top(game.height).1);
        scene.bounds = page;
        scene.put(Shape::rect(0.0).fill(Paint::Panel).stroke(Paint::PanelEdge, 2.0), panel);

        let (rows, lines) = layout.pick((2, 11), (1, 2));
        let (buttons, rest) = panel.inset(10.0).split_top(rows as f32 * layout.pick(60.0, 80.0));
        let texts = [
            message!("gui-undo"),
            message!("gui-hint"),
            message!("gui-play-again"),
            message!("gui-games"),
        ];
        for (row, texts) in texts.chunks(texts.len() / rows).enumerate() {
            page::buttons(&mut scene, texts, buttons.cell(0, 1, row, rows), None);
        }
        let (log, note) = rest.inset(6.0).split_top(rest.height - layout.pick(110.0, 70.0));
        let latest = &self.presenter.log()[self.presenter.log().len().saturating_sub(lines)..];
        for (line, happening) in latest.iter().enumerate() {
            let paint = if line + 1 == latest.len() { Paint::Text } else { Paint::Muted };
            page::words(
                &mut scene,
                happening.message.clone(),
                layout.pick(18.0, 24.0),
                paint,
                log.cell(0, 1, line, lines),
            );
        }
        let paint = |key| if key == Some("hint") { Paint::Accent } else { Paint::Alert };
        let notice = self.presenter.notice().map(|notice| (notice.clone(), paint(notice.key())));
        if let Some((text, paint)) = notice.or(label.map(|label| (label, Paint::Accent))) {
            page::words(&mut scene, text, layout.pick(20.0, 24.0), paint, note);
        }
        scene
    }

    pub(crate) fn click(&mut self, click: Click) {
        let session = (*self.session).as_mut();
        match click.id.as_str() {
            "gui-undo" => self.presenter.undo(session),
            "gui-hint" => self.presenter.hint(session, Kind::Level(Level::Strong)),
            _ => self.presenter.click(session, click),
        }
    }
}
