//! A session with its game's types left out.

use alloc::{string::ToString, vec::Vec};
use core::time::Duration;

use philos_bots::Kind;
use philos_core::{Event, Player, Viewer, table::Cursor};
use philos_scene::{Click, Context, Happening, Layout, Message, Motion, Scene, Screen, message};

use crate::{Hostable, Session, SessionError, Waiting};

/// A [`Session`] of any game that has a screen, for a [`Presenter`](super::Presenter). It cannot be
/// implemented elsewhere.
pub trait Presentable: Erased + Send + Sync {}

impl<G: Hostable + Screen> Presentable for Session<G> {}

impl<G: Hostable + Screen> AsMut<dyn Presentable> for Session<G> {
    fn as_mut(&mut self) -> &mut (dyn Presentable + 'static) {
        self
    }
}

/// Public in a private module, so that no other crate can name it.
#[doc(hidden)]
pub trait Erased {
    fn cursor(&self) -> Cursor;
    fn waiting(&self) -> Waiting;
    fn humans(&self) -> Vec<Player>;
    fn has_secrets(&self, seat: Player) -> bool;
    fn context(&self, layout: Layout) -> Context;
    fn scene(&mut self, viewer: Viewer, context: &Context) -> Scene;
    fn happenings(&self, viewer: Viewer, cursor: Cursor) -> Option<Vec<Happening>>;
    fn hint(&mut self, seat: Player, kind: Kind) -> (Message, Vec<Motion>);
    fn clock_runs(&self) -> bool;
    fn only_selects(&mut self, seat: Player, click: Click) -> bool;
    fn tick(&mut self, now: Duration);
    fn next_round(&mut self);
    fn step(&mut self, work: u32) -> Result<(), Message>;
    fn click(&mut self, seat: Player, click: Click) -> Result<(), Message>;
    fn take_back(&mut self, seats: &[Player]) -> Result<Player, Message>;
}

fn told<G: Screen, T>(done: Result<T, SessionError<G::Illegal>>) -> Result<T, Message> {
    done.map_err(|error| error.message(G::refusal_message))
}

impl<G: Hostable + Screen> Erased for Session<G> {
    fn cursor(&self) -> Cursor {
        self.cursor()
    }

    fn waiting(&self) -> Waiting {
        self.waiting()
    }

    fn humans(&self) -> Vec<Player> {
        Player::all(self.game().players()).filter(|&seat| !self.is_bot(seat)).collect()
    }

    fn has_secrets(&self, seat: Player) -> bool {
        self.view(seat) != self.view(Viewer::Public)
    }

    fn context(&self, layout: Layout) -> Context {
        self.context(layout)
    }

    fn scene(&mut self, viewer: Viewer, context: &Context) -> Scene {
        self.scene_in(viewer, context)
    }

    fn happenings(&self, viewer: Viewer, cursor: Cursor) -> Option<Vec<Happening>> {
        self.happenings(viewer, cursor).ok().map(Iterator::collect)
    }

    fn hint(&mut self, seat: Player, kind: Kind) -> (Message, Vec<Motion>) {
        let (said, motions) = match told::<G, _>(Session::hint(self, seat, kind)) {
            Ok(Some(Event::Move(mv))) => {
                let seen = self.preview(seat, mv);
                let written = || self.game().notate(mv).to_string().into();
                let said = seen.first().map_or_else(written, |first| first.message.clone());
                (said, seen.into_iter().flat_map(|happening| happening.motions).collect())
            }
            Ok(Some(Event::Declaration(said))) => (self.game().declaration_label(said), Vec::new()),
            Ok(_) => return (message!("no-hint"), Vec::new()),
            Err(why) => return (why, Vec::new()),
        };
        (message!("hint", move = said), motions)
    }

    fn clock_runs(&self) -> bool {
        self.on_the_clock().is_some()
    }

    fn only_selects(&mut self, seat: Player, click: Click) -> bool {
        self.only_selects(seat, click)
    }

    fn tick(&mut self, now: Duration) {
        self.tick(now);
    }

    fn next_round(&mut self) {
        self.next_round();
    }

    fn step(&mut self, work: u32) -> Result<(), Message> {
        told::<G, _>(self.step(work)).map(drop)
    }

    fn click(&mut self, seat: Player, click: Click) -> Result<(), Message> {
        told::<G, _>(self.click(seat, click)).map(drop)
    }

    fn take_back(&mut self, seats: &[Player]) -> Result<Player, Message> {
        told::<G, _>(self.take_back(seats)).map(|(by, _)| by)
    }
}
