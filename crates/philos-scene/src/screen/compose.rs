//! Putting a whole scene together: the game's table, and the bar and the menu around it.

use alloc::{string::String, vec::Vec};

use philos_core::{ChanceSource, Player, Turn, Viewer};

use super::game::Screen;
use crate::{
    canvas::{Button, Canvas, Context},
    message,
    picture::{
        happening::{Action, Happening},
        id::Id,
        marks::Mark,
        scene::Scene,
    },
    words::{message::Message, shared},
};

/// The ids of the targets that every game has.
pub(super) const ROLL: &str = "roll";
pub(super) const NEXT_ROUND: &str = "next-round";
pub(super) const SKIP_REPLY: &str = "skip-reply";
pub(super) const BACK: &str = "back";
pub(super) const MENU: &str = "menu";
pub(super) const RESULT: &str = "result";
pub(super) const CLOSE: &str = "close";

/// What covers the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum Overlay {
    Menu,
    Result,
}

/// What each player of `game` is called: by the name that they were `given`, or else by their side.
pub fn names<G: Screen>(game: &G, given: &[Option<String>]) -> Vec<Message> {
    let name = |player: Player| match given.get(player.index()) {
        Some(Some(name)) => Message::plain(crate::printable(name)),
        _ => game.side(player),
    };
    Player::all(game.players()).map(name).collect()
}

/// The id of a declaration's button is its text, with a mark that no other id begins with.
pub(super) fn declaration_id(declaration: impl core::fmt::Display) -> Id {
    crate::id!("!{declaration}")
}

/// All that one scene follows from.
pub(super) struct Sight<'a, G: Screen> {
    pub(super) game: &'a G,
    pub(super) view: &'a G::View,
    pub(super) viewer: Viewer,
    pub(super) latest: &'a [Happening],
    pub(super) input: &'a G::Input,
    pub(super) overlay: Option<Overlay>,
    pub(super) context: &'a Context,
}

impl<G: Screen> Sight<'_, G> {
    /// The viewer's seat, if they can click.
    pub(super) fn seat(&self) -> Option<Player> {
        match self.viewer {
            Viewer::Player(seat) if !self.context.still => Some(seat),
            _ => None,
        }
    }

    pub(super) fn can_move(&self) -> bool {
        let is_free = !self.context.paused && self.overlay.is_none();
        is_free && self.seat().is_some_and(|seat| self.game.turn() == Turn::Player(seat))
    }

    pub(super) fn scene(&self) -> Scene {
        let Self { game, context, viewer, latest, .. } = *self;
        let (width, height) = context.layout.size();
        let places = game.places();
        let shows_result =
            context.paused || places.is_some() || self.overlay == Some(Overlay::Result);
        let mut canvas = Canvas {
            scene: Scene::new(width, height),
            context,
            viewer,
            player_colors: Player::all(game.players())
                .map(|player| game.player_color(player))
                .collect(),
            on_turn: self.on_turn().filter(|_| !shows_result),
            places,
            latest,
            can_move: self.can_move(),
            shows_result,
            prompt: None,
            buttons: Vec::new(),
        };
        canvas.scene.items.reserve(160);
        canvas.scene.names = names(game, &context.names);
        game.draw(self.view, self.input, &mut canvas);

        if !canvas.can_move {
            let can_roll = canvas.can_roll() && self.overlay.is_none();
            canvas.scene.targets.retain(|target| can_roll && target.id == ROLL);
            canvas.buttons.clear();
            canvas.prompt = None;
        }
        if let Some(seat) = self.seat() {
            self.add_buttons(seat, &mut canvas);
        }
        let prompt = canvas.prompt.take().unwrap_or_else(|| self.status());
        canvas.bar(self.news(), prompt);

        let mut scene = canvas.scene;
        for item in &mut scene.items {
            let is_target = |id| scene.targets.iter().any(|target| target.id == id);
            item.mark(Mark::Clickable, item.id.is_some_and(is_target));
        }
        scene
    }

    fn on_turn(&self) -> Option<Player> {
        match self.game.turn() {
            Turn::Chance { .. } => self.game.chance_source().player(),
            turn => turn.player(),
        }
    }

    fn add_buttons(&self, seat: Player, canvas: &mut Canvas<'_>) {
        let (game, context) = (self.game, self.context);
        let button = |said| Button::new(declaration_id(said), game.declaration_label(said));
        let open = || game.declarations(Some(seat));
        let has_result = game.round() > 0 && !canvas.shows_result;
        if self.overlay == Some(Overlay::Menu) {
            let result = has_result.then(|| Button::new(RESULT, message!("button-result")));
            canvas.menu(result.into_iter().chain(open().map(button)).collect());
        }
        if self.overlay.is_some() {
            return canvas.button(Button::new(CLOSE, message!("button-close")).main(true));
        }
        if canvas.can_move && *self.input != G::Input::default() {
            canvas.buttons.insert(0, Button::new(BACK, message!("button-back")));
        }
        canvas.buttons.extend(open().filter(|&said| G::is_reply(said)).map(button));
        if context.paused {
            canvas.button(Button::new(NEXT_ROUND, message!("button-next-round")).main(true));
        } else if context.replier == Some(seat) {
            canvas.button(Button::new(SKIP_REPLY, message!("button-skip-reply")));
        } else if canvas.can_roll() && canvas.scene.target(ROLL).is_none() {
            canvas.button(Button::new(ROLL, message!("button-roll")).main(true));
        }
        if has_result || open().next().is_some() {
            canvas.button(Button::new(MENU, message!("button-menu")));
        }
    }

    /// What the game waits for.
    fn status(&self) -> Message {
        let is_own = |player| self.seat() == Some(player);
        match (self.game.places(), self.game.turn(), self.game.chance_source()) {
            (Some(places), ..) => shared::winners(&places),
            _ if self.context.paused || self.overlay == Some(Overlay::Result) => {
                message!("round-over")
            }
            _ if self.context.replier.is_some_and(is_own) => message!("your-reply"),
            (_, Turn::Player(player), _) if is_own(player) => message!("your-move"),
            (_, Turn::Player(player), _) | (_, _, ChanceSource::Move(player)) => {
                message!("to-move", player)
            }
            (_, _, ChanceSource::Roll(player)) if is_own(player) => message!("your-roll"),
            (_, _, ChanceSource::Roll(player)) => message!("to-roll", player),
            _ => message!("dealing"),
        }
    }

    /// The one happening that the bar has room for.
    fn news(&self) -> Option<Message> {
        if let Some(ending) = self.game.ending() {
            return Some(G::ending_message(&ending));
        }
        let latest = || self.latest.iter().rev();
        let result = latest().find(|happening| matches!(happening.action, Action::RoundEnded(_)));
        let told = result.or_else(|| latest().find(|happening| happening.action != Action::Dealt));
        told.map(|happening| happening.message.clone())
    }
}
