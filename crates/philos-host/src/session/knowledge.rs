//! What each viewer is told.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Event, EventOf, Player, Viewer,
    table::{Cursor, Entry, StaleCursor},
    text::Words,
    text_ui::TextUi,
};

use super::Session;
use crate::Hostable;

impl<G: Hostable> Session<G> {
    /// What `viewer` knows.
    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View {
        self.table.view(viewer)
    }

    /// The legal moves, if `viewer` may know them: the player to move does, and the host.
    pub fn moves(&self, viewer: impl Into<Viewer>) -> Vec<G::Move> {
        let (viewer, mover) = (viewer.into(), self.game().turn().player());
        let may_know = !self.paused && mover.is_some_and(|mover| viewer.sees(mover));
        if may_know { self.game().moves().to_vec() } else { Vec::new() }
    }

    /// The declarations that are open to `viewer`. The host gets everyone's, and then its own.
    pub fn declarations(&self, viewer: impl Into<Viewer>) -> Vec<G::Declaration> {
        let viewer = viewer.into();
        let players = Player::all(self.game().players()).filter(|&player| viewer.sees(player));
        let declarers = players.map(Some).chain((viewer == Viewer::All).then_some(None));
        declarers.flat_map(|by| self.game().declarations(by)).collect()
    }

    /// The declarations of `seat` that answer what another player has just done.
    pub fn replies(&self, seat: Player) -> impl Iterator<Item = G::Declaration> + use<G> {
        self.game().declarations(Some(seat)).filter(|&declaration| G::is_reply(declaration))
    }

    /// The point after the latest event.
    pub fn cursor(&self) -> Cursor {
        self.table.cursor()
    }

    /// What `viewer` has seen since `cursor`.
    ///
    /// # Errors
    /// If an event before the cursor has been taken back. Start again from [`Cursor::START`].
    pub fn history(
        &self,
        viewer: impl Into<Viewer>,
        cursor: Cursor,
    ) -> Result<impl ExactSizeIterator<Item = Entry<G::Seen>>, StaleCursor> {
        self.table.history(viewer.into(), cursor)
    }
}

impl<G: Hostable + TextUi> Session<G> {
    /// A player's legal `event` as they would type it, with what is worth knowing of it, as far as
    /// `viewer` would see it.
    pub fn describe(&self, event: EventOf<G>, viewer: impl Into<Viewer>) -> String {
        if self.game().check(event).is_ok() {
            described(self.game(), event, viewer.into())
        } else {
            event.to_string()
        }
    }

    /// The [`moves`](Self::moves), each [described](Self::describe), in the order in which people
    /// look for them.
    pub fn described_moves(&self, viewer: impl Into<Viewer>) -> Vec<String> {
        let mut moves = self.moves(viewer);
        self.game().arrange(&mut moves);
        moves.iter().map(|&mv| described(self.game(), Event::Move(mv), Viewer::All)).collect()
    }
}

pub(super) fn described<G: TextUi>(game: &G, event: EventOf<G>, viewer: Viewer) -> String {
    let seen = game.see(event, viewer).to_string();
    match event {
        Event::Move(mv) if seen == mv.to_string() => match game.remark(mv) {
            Some(remark) => format!("{} ({remark})", game.notate(mv)),
            None => game.notate(mv).to_string(),
        },
        // The second word of a player's declaration is their number.
        Event::Declaration(said) if G::declarer(said).is_some() => {
            let mut words = Words::new(&seen);
            let (keyword, _) = (words.word(), words.word());
            format!("{keyword} {}", words.rest()).trim_end().into()
        }
        _ => seen,
    }
}
