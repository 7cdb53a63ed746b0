//! Each viewer's screen.

use alloc::{boxed::Box, vec::Vec};
use core::any::Any;

use philos_core::{
    EventOf, Player, Table, Viewer,
    table::{Cursor, StaleCursor},
};
use philos_scene::{Click, Clicked, Context, Happening, Layout, Message, Scene, Screen, ViewModel};

use super::{Done, Session, Waiting};
use crate::{Hostable, SessionError};

/// The view model of each viewer who has looked or clicked. Not every game has a screen, so their type
/// is not named here.
#[derive(Default)]
pub(super) struct ViewModels(Option<Box<dyn Any + Send + Sync>>);

/// A view model, and the layout that it showed last.
type Station<G> = (ViewModel<G>, Layout);

impl ViewModels {
    fn of<G: Screen>(&mut self, table: &Table<G>, viewer: Viewer) -> &mut Station<G> {
        let all = self.0.get_or_insert_with(|| Box::new(Vec::<Station<G>>::new()));
        let all: &mut Vec<Station<G>> = all.downcast_mut().expect("a session has one game");
        let at = all.iter().position(|station| station.0.viewer() == viewer).unwrap_or_else(|| {
            all.reserve_exact(1);
            all.push((ViewModel::new(table, viewer), Layout::Wide));
            all.len() - 1
        });
        all[at].0.follow(table);
        &mut all[at]
    }
}

impl<G: Hostable + Screen> Session<G> {
    /// What a scene shows besides the game: the names, the clocks, and who is waited for.
    pub fn context(&self, layout: Layout) -> Context {
        let (players, mut context) = (Player::all(self.game().players()), Context::default());
        let clock = self.clock().filter(|clock| clock.control().is_timed());
        context.layout = layout;
        context.names = players.clone().map(|seat| self.name(seat).map(Into::into)).collect();
        context.clocks = players.filter_map(|player| clock?.remaining(player)).collect();
        match self.waiting() {
            Waiting::Roll(player) if self.dealer.seed().is_some() => context.roller = Some(player),
            Waiting::Reply(player) => context.replier = Some(player),
            Waiting::NextRound => context.paused = true,
            _ => {}
        }
        context
    }

    /// What each player is called, for a catalogue.
    pub fn names(&self) -> Vec<Message> {
        philos_scene::names(self.game(), &self.context(Layout::Wide).names)
    }

    /// What the screen of `viewer` shows, with the move that they are entering. It is cheap enough
    /// for every frame.
    pub fn scene(&mut self, viewer: impl Into<Viewer>, layout: Layout) -> Scene {
        self.scene_in(viewer, &self.context(layout))
    }

    /// The [`scene`](Self::scene) in a [`context`](Self::context) that has been changed, as for a
    /// still picture or to turn the board.
    pub fn scene_in(&mut self, viewer: impl Into<Viewer>, context: &Context) -> Scene {
        let viewer = match viewer.into() {
            Viewer::Player(seat) if self.check_seat(seat).is_err() => Viewer::Public,
            viewer => viewer,
        };
        let (model, layout) = self.models.of(&self.table, viewer);
        if !context.still {
            *layout = context.layout;
        }
        model.scene(context)
    }

    /// Takes a click of `seat` on its [`scene`](Self::scene), and does what comes of it: the click
    /// that completes an event plays it. No other seat sees the clicks before that one.
    ///
    /// # Errors
    /// Why nothing comes of it.
    pub fn click(&mut self, seat: Player, click: impl Into<Click>) -> Done<G, Clicked<EventOf<G>>> {
        let (viewer, mut context) = (self.check_seat(seat)?.into(), self.context(Layout::Wide));
        let (model, layout) = self.models.of(&self.table, viewer);
        context.layout = *layout;
        let clicked = model.click(&context, click).map_err(SessionError::Click)?;
        match clicked {
            Clicked::Event(event) => self.submit(seat, event)?,
            Clicked::Roll => self.roll(seat).map(|_| self.settle())?,
            Clicked::NextRound => self.next_round(),
            Clicked::SkipReply => self.skip_reply(seat),
            _ => {}
        }
        Ok(clicked)
    }

    /// What `seat` would be seen to do with the move `mv`, for a hint.
    pub(crate) fn preview(&mut self, seat: Player, mv: G::Move) -> Vec<Happening> {
        self.models.of(&self.table, seat.into()).0.preview(mv)
    }

    /// Whether a `click` of `seat` would be taken, and would need more to follow it.
    pub(crate) fn only_selects(&mut self, seat: Player, click: Click) -> bool {
        let context = self.context(Layout::Wide);
        let (model, _) = self.models.of(&self.table, seat.into());
        matches!(model.clone().click(&context, click), Ok(Clicked::More))
    }

    /// What `viewer` has seen happen since `cursor`. Each event gives at least one happening, and
    /// [`condense`](philos_scene::condense) makes a log of them.
    ///
    /// # Errors
    /// If an event before the cursor has been taken back. Start again from [`Cursor::START`].
    pub fn happenings<V: Into<Viewer>>(
        &self,
        viewer: V,
        cursor: Cursor,
    ) -> Result<impl Iterator<Item = Happening> + use<'_, G, V>, StaleCursor> {
        philos_scene::happenings(&self.table, viewer, cursor)
    }
}
