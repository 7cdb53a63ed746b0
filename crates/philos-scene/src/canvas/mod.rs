//! What a game draws on, and the furniture that games share.

pub(crate) mod bar;
mod chequerboard;
mod context;
mod felt;
mod layout;
mod name_plate;
mod panel;

use alloc::vec::Vec;

use philos_core::{Places, Player, Viewer};

pub use self::{
    bar::Button,
    chequerboard::Chequerboard,
    context::{Context, Layout},
    felt::{Felt, Spread},
    layout::{DuelLayout, fan},
    name_plate::NamePlate,
    panel::{Choice, ScoreSheet},
};
use crate::{
    picture::{
        geometry::Rect,
        happening::Happening,
        id::Id,
        paint::PlayerColor,
        scene::{Item, Place, Scene, Target},
        thing::Thing,
    },
    words::message::Message,
};

/// A scene that a game is drawing. The game fills the [`stage`](Self::stage), and the bar under it is
/// added afterwards: the latest news, the prompt, and the buttons.
#[derive(Debug)]
pub struct Canvas<'a> {
    pub(crate) scene: Scene,
    pub(crate) context: &'a Context,
    pub(crate) viewer: Viewer,
    pub(crate) player_colors: Vec<PlayerColor>,
    pub(crate) on_turn: Option<Player>,
    pub(crate) places: Option<Places>,
    pub(crate) latest: &'a [Happening],
    pub(crate) can_move: bool,
    pub(crate) shows_result: bool,
    pub(crate) prompt: Option<Message>,
    pub(crate) buttons: Vec<Button>,
}

impl<'a> Canvas<'a> {
    /// The shape of the screen.
    pub fn layout(&self) -> Layout {
        self.context.layout
    }

    /// The room for the game: 1,280 by 712 in the wide layout, and 720 by 1,090 in the tall one.
    pub fn stage(&self) -> Rect {
        self.scene.bounds.split_top(self.layout().pick(712.0, 1090.0)).0
    }

    /// The size of ordinary text. Text below three quarters of it is hard to read.
    pub fn font_size(&self) -> f32 {
        self.layout().pick(22.0, 28.0)
    }

    /// Who looks.
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The player who sits at the bottom.
    pub fn bottom(&self) -> Player {
        let own = if let Viewer::Player(seat) = self.viewer { Some(seat) } else { None };
        let is_seated = |side: &Player| side.index() < self.player_colors.len();
        self.context.side.or(own).filter(is_seated).unwrap_or(Player(0))
    }

    /// All players, clockwise from the [`bottom`](Self::bottom).
    pub fn seats(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.bottom().onwards(self.player_colors.len() as u8)
    }

    /// Whether the viewer is to move. If not, the game's own targets and buttons are left out.
    pub fn can_move(&self) -> bool {
        self.can_move
    }

    /// Whether the viewer's dice wait for their click. A target with the id `roll` then rolls them.
    pub fn can_roll(&self) -> bool {
        let Context { roller, paused, still, .. } = *self.context;
        !paused && !still && roller.map(Viewer::Player) == Some(self.viewer)
    }

    /// Whether the game is to show how the last round came out, and not the round in play: during
    /// the pause after it, at the end of the game, and when the viewer asks for it.
    pub fn shows_result(&self) -> bool {
        self.shows_result
    }

    /// What the viewer saw happen in the last turn in which a move was made, and since then.
    pub fn latest(&self) -> &'a [Happening] {
        self.latest
    }

    /// Puts `thing` on top of all that is there.
    pub fn put(&mut self, thing: impl Into<Thing>, rect: Rect) -> &mut Item {
        self.scene.put(thing, rect)
    }

    /// Names a place where nothing need be, so that things can move there and a click can miss there.
    pub fn place(&mut self, id: impl Into<Id>, rect: Rect) {
        self.scene.places.push(Place { id: id.into(), rect });
    }

    /// Says which part of the stage a diagram shows.
    pub fn board(&mut self, rect: Rect) {
        self.scene.board = Some(rect);
    }

    /// Makes an `area` clickable. The item with the same `id`, if any, is marked so.
    pub fn target(&mut self, id: impl Into<Id>, area: Rect, label: Message) -> &mut Target {
        self.scene.add_target(id.into(), area, label)
    }

    /// Tells the player to move what to click next.
    pub fn prompt(&mut self, prompt: Message) {
        self.prompt = Some(prompt);
    }
}
