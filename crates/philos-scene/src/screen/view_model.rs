use alloc::vec::Vec;
use core::fmt;

use philos_core::{Event, EventOf, Invalid, Table, Turn, Viewer, table::Cursor};

use super::{
    compose::{self, Overlay, Sight},
    game::{Screen, imagined},
    report::{latest, preview},
};
use crate::{
    canvas::Context,
    message,
    picture::{
        happening::{Action, Happening},
        scene::{Click, Scene, Target},
    },
    words::message::Message,
};

/// This many clicks can be taken back one by one.
const MAX_REMEMBERED: usize = 64;

/// What came of a click. `E` is the game's event. The host does what it asks for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Clicked<E> {
    /// The scene has changed, and more clicks are needed.
    More,
    /// The click completes this legal event.
    Event(E),
    /// The player rolls their dice.
    Roll,
    /// The player wants the next round.
    NextRound,
    /// The player does not make the reply that play waits for.
    SkipReply,
}

impl<E> Clicked<E> {
    /// This with `convert` applied to its event.
    pub fn map<T>(self, convert: impl FnOnce(E) -> T) -> Clicked<T> {
        match self {
            Self::More => Clicked::More,
            Self::Event(event) => Clicked::Event(convert(event)),
            Self::Roll => Clicked::Roll,
            Self::NextRound => Clicked::NextRound,
            Self::SkipReply => Clicked::SkipReply,
        }
    }
}

/// One viewer's place at a game: what they know, what they have just seen, and the move that they
/// are entering. It holds no secret, so it may live on a client.
#[derive(Clone)]
#[doc(alias = "InputState")]
pub struct ViewModel<G: Screen> {
    viewer: Viewer,
    view: G::View,
    /// A state that has the view.
    game: G,
    latest: Vec<Happening>,
    /// How far it has followed a table.
    cursor: Option<Cursor>,
    input: G::Input,
    /// The inputs before it.
    earlier: Vec<G::Input>,
    overlay: Option<Overlay>,
}

impl<G: Screen> ViewModel<G> {
    /// The view model of `viewer` at `table`.
    ///
    /// # Panics
    /// If the game cannot imagine its own view, which breaks its laws.
    pub fn new(table: &Table<G>, viewer: impl Into<Viewer>) -> Self {
        let viewer = viewer.into();
        let model = Self::from_view(table.view(viewer), viewer, latest(table, viewer));
        Self { cursor: Some(table.cursor()), ..model.expect("a game can imagine its own view") }
    }

    /// The view model of a client that has no table: it is sent its `view`, and the `latest` happenings.
    ///
    /// # Errors
    /// If no state has this view.
    pub fn from_view(
        view: G::View,
        viewer: Viewer,
        latest: Vec<Happening>,
    ) -> Result<Self, Invalid> {
        let (game, input) = (imagined(&view)?, G::Input::default());
        Ok(Self {
            viewer,
            view,
            game,
            latest,
            cursor: None,
            input,
            earlier: Vec::new(),
            overlay: None,
        })
    }

    /// Catches up with `table`. A move that is partly entered is dropped if the viewer's legal moves
    /// have changed.
    ///
    /// # Panics
    /// If the game cannot imagine its own view, which breaks its laws.
    pub fn follow(&mut self, table: &Table<G>) {
        if self.cursor == Some(table.cursor()) && self.view == table.view(self.viewer) {
            return;
        }
        let old = core::mem::replace(self, Self::new(table, self.viewer));
        let since = old.cursor.and_then(|cursor| table.events_since(cursor).ok()).unwrap_or(&[]);
        let only_talk =
            !since.is_empty() && since.iter().all(|event| matches!(event, Event::Declaration(_)));
        if only_talk
            && old.game.turn() == self.game.turn()
            && *old.game.moves() == *self.game.moves()
        {
            (self.input, self.earlier) = (old.input, old.earlier);
        }
        // The others may play on while the viewer reads.
        self.overlay = old
            .overlay
            .filter(|_| self.game.turn() != Turn::Over && self.game.round() == old.game.round());
    }

    /// Who looks.
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The move that is partly entered.
    pub fn input(&self) -> &G::Input {
        &self.input
    }

    /// What the viewer's screen shows. It is cheap enough for every frame.
    pub fn scene(&self, context: &Context) -> Scene {
        self.sight(context).scene()
    }

    /// What the viewer would be seen to do with the move `mv`, for a hint: the happening that tells
    /// the move, and any more in which their pieces move. An illegal move has none.
    pub fn preview(&self, mv: G::Move) -> Vec<Happening> {
        let (event, mover) = (Event::Move(mv), self.game.turn().player());
        let is_theirs = mover.is_some_and(|mover| self.viewer == mover.into());
        if !is_theirs || self.game.check(event).is_err() {
            return Vec::new();
        }
        // What else follows, such as a showdown, rests on cards that are only imagined.
        let moves = [Action::Moved, Action::Laid, Action::Discarded];
        let all = preview(&self.game, self.viewer, event).into_iter().enumerate();
        let own = all.filter(|(index, happening)| {
            happening.player == mover && (*index == 0 || moves.contains(&happening.action))
        });
        own.map(|(_, happening)| happening).collect()
    }

    /// Takes a click on the [`scene`](Self::scene).
    ///
    /// # Errors
    /// Why nothing comes of it. The view model is then as it was.
    pub fn click(
        &mut self,
        context: &Context,
        click: impl Into<Click>,
    ) -> Result<Clicked<EventOf<G>>, Message> {
        let (mut click, sight) = (click.into(), self.sight(context));
        let seat = sight.seat().ok_or_else(|| message!("refused-spectator"))?;
        let Some(target) = sight.scene().target(click.id).cloned() else {
            return Err(self.refusal(context, click));
        };
        click.amount = amount(&target, click.amount)?;

        let is_meant = |&said: &G::Declaration| compose::declaration_id(said) == click.id;
        if let Some(said) = self.game.declarations(Some(seat)).find(is_meant) {
            self.overlay = None;
            return Ok(Clicked::Event(Event::Declaration(said)));
        }
        let can_move = sight.can_move();
        match click.id.as_str() {
            compose::ROLL if !can_move => return Ok(Clicked::Roll),
            compose::NEXT_ROUND => return Ok(Clicked::NextRound),
            compose::SKIP_REPLY => return Ok(Clicked::SkipReply),
            compose::MENU => self.overlay = Some(Overlay::Menu),
            compose::RESULT => self.overlay = Some(Overlay::Result),
            compose::CLOSE => self.overlay = None,
            compose::BACK => self.input = self.earlier.pop().unwrap_or_default(),
            _ => return self.enter(click),
        }
        Ok(Clicked::More)
    }

    fn enter(&mut self, click: Click) -> Result<Clicked<EventOf<G>>, Message> {
        let mut input = self.input.clone();
        if let Some(mv) = self.game.on_click(&self.view, &mut input, click)? {
            self.game.check(Event::Move(mv)).map_err(|illegal| G::refusal_message(&illegal))?;
            (self.input, self.earlier) = Default::default();
            return Ok(Clicked::Event(Event::Move(mv)));
        }
        self.earlier.push(core::mem::replace(&mut self.input, input));
        // Coming back to an earlier input forgets the detour.
        if let Some(at) = self.earlier.iter().position(|earlier| *earlier == self.input) {
            self.earlier.truncate(at);
        } else if self.earlier.len() > MAX_REMEMBERED {
            self.earlier.remove(1);
        }
        Ok(Clicked::More)
    }

    /// Why a click on something that is no target does nothing.
    fn refusal(&self, context: &Context, click: Click) -> Message {
        let sight = self.sight(context);
        match self.game.turn() {
            Turn::Over => message!("refused-game-over"),
            _ if self.overlay.is_some() => message!("refused-menu-open"),
            _ if context.paused => message!("refused-paused"),
            _ if context.roller == sight.seat() => message!("refused-roll-first"),
            _ if !sight.can_move() => message!("refused-not-your-turn"),
            _ => (self.game.on_click(&self.view, &mut self.input.clone(), click).err())
                .unwrap_or_else(|| message!("refused-no-target")),
        }
    }

    fn sight<'a>(&'a self, context: &'a Context) -> Sight<'a, G> {
        let Self { viewer, view, game, latest, input, overlay, .. } = self;
        Sight { game, view, viewer: *viewer, latest, input, overlay: *overlay, context }
    }
}

fn amount(target: &Target, given: Option<u64>) -> Result<Option<u64>, Message> {
    match (target.amount, given) {
        (None, Some(_)) => Err(message!("refused-no-amount")),
        (Some(all), Some(amount)) if !all.contains(amount) => {
            Err(message!("refused-amount", least = all.least, most = all.most, step = all.step))
        }
        (all, given) => Ok(given.or(all.map(|all| all.default))),
    }
}

/// It prints no card.
impl<G: Screen> fmt::Debug for ViewModel<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ViewModel")
            .field("game", &G::NAME)
            .field("viewer", &self.viewer)
            .finish_non_exhaustive()
    }
}
