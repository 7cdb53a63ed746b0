use alloc::{boxed::Box, vec::Vec};
use core::{fmt::Debug, hash::Hash};

use philos_core::{Game, Player, Rng, table::Actor};

use crate::{
    canvas::Canvas,
    picture::{happening::Happening, paint::PlayerColor, scene::Click},
    words::{message::Message, shared},
};

/// A game that draws itself, takes clicks, and tells what happened.
///
/// Only [`draw`](Self::draw) and [`on_click`](Self::on_click) must be written. Their `self` is
/// imagined from the viewer's view, so it holds no secret: ask it for the legal moves, and draw
/// from the view. Declarations, rolling, and taking a click back need no code in the game.
pub trait Screen: Game {
    /// A move that is partly entered. The default is before the first click.
    type Input: Clone + Default + Eq + Hash + Debug + Send + Sync + 'static;

    /// The Fluent source of the game's messages, for each language. A game whose messages are all
    /// plain text needs none.
    const CATALOGUES: &[(&str, &str)] = &[];

    /// Draws the table. If the viewer [can move](Canvas::can_move), it adds a target or a button
    /// for each click that leads on from `input` towards a legal move.
    fn draw(&self, view: &Self::View, input: &Self::Input, canvas: &mut Canvas<'_>);

    /// Takes a `click` of the player to move, and returns the move that it completes, if any.
    ///
    /// # Errors
    /// Why nothing comes of it, if the id is no target's. Any change to `input` is then dropped.
    fn on_click(
        &self,
        view: &Self::View,
        input: &mut Self::Input,
        click: Click,
    ) -> Result<Option<Self::Move>, Message>;

    /// Adds what an event did to `happenings`.
    ///
    /// Resigning, a fallen flag, the offers of a draw and the end of the game are told without
    /// it. An event of which it tells nothing is told by its text.
    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        let _ = (change, happenings);
    }

    /// The message of a rule that is broken.
    fn refusal_message(illegal: &Self::Illegal) -> Message {
        Message::plain(illegal)
    }

    /// The message of why the game ended.
    fn ending_message(ending: &Self::Ending) -> Message {
        Message::plain(ending)
    }

    /// The label of the button that makes a `declaration`.
    fn declaration_label(&self, declaration: Self::Declaration) -> Message {
        shared::declaration_label(declaration)
    }

    /// What `player` is called if they have no name, such as White.
    fn side(&self, player: Player) -> Message {
        shared::numbered(player)
    }

    /// The colour of `player`.
    fn player_color(&self, player: Player) -> PlayerColor {
        PlayerColor::of(player)
    }
}

/// One event, as one viewer saw it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Change<'a, G: Game> {
    /// Who made it.
    pub actor: Actor,
    /// What the viewer knew before it.
    pub before: &'a G::View,
    /// The event.
    pub seen: &'a G::Seen,
    /// What the viewer knows after it.
    pub after: &'a G::View,
}

impl<G: Game> Change<'_, G> {
    /// The player who made it, if one did.
    pub fn player(&self) -> Option<Player> {
        if let Actor::Player(player) = self.actor { Some(player) } else { None }
    }

    /// A state that is imagined from the view before it, to ask what a move does.
    pub fn game(&self) -> Option<Box<G>> {
        imagined(self.before).ok().map(Box::new)
    }
}

/// Equal views give equal states.
pub(super) fn imagined<G: Game>(view: &G::View) -> Result<G, philos_core::Invalid> {
    G::imagine(view, &mut Rng::new(0))
}
