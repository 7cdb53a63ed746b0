//! An environment whose game is chosen at run time.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::any::Any;

use philos_core::{Invalid, Player, Record, Seed, Viewer};
use philos_env::{ActionError, Encode, Env, Settings, Spec, Status};

use super::with_start;
use crate::{AnyTable, AnyView, Builtin, StartError, any::methods, catalogue::EncodedVisitor};

/// An [`Env`] for the game of some name.
///
/// ```
/// use philos::{Player, env::{AnyEnv, Settings}};
///
/// let mut env = AnyEnv::new("chess", "", 7, Settings::default())?;
/// assert_eq!(env.action_text(877)?, "e4");
/// env.step(877)?;
/// assert_eq!((env.player(), env.legal().len()), (Some(Player(1)), 20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AnyEnv(Box<dyn Erased>);

struct Start(Seed, Settings);

impl Start {
    /// Not generic, so that every game's environment is compiled once, here.
    fn of(self, game: &str, rules: &str) -> Result<AnyEnv, StartError> {
        with_start(game, rules, self)
    }
}

impl EncodedVisitor for Start {
    type Output = AnyEnv;

    fn visit<G: Builtin + Encode>(self, start: G) -> AnyEnv {
        Env::new(start, self.0, self.1).into()
    }
}

impl AnyEnv {
    /// A new game or [preset](crate::presets), with its options as text. For any other start, convert
    /// an [`Env`].
    ///
    /// # Errors
    /// If the name or the options are wrong.
    pub fn new(
        game: &str,
        rules: &str,
        seed: impl Into<Seed>,
        settings: Settings,
    ) -> Result<Self, StartError> {
        Start(seed.into(), settings).of(game, rules)
    }

    /// The environment with its own types, if its game is `G`.
    pub fn of<G: Encode>(&self) -> Option<&Env<G>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl<G: Builtin + Encode> From<Env<G>> for AnyEnv {
    fn from(env: Env<G>) -> Self {
        Self(Box::new(env))
    }
}

impl Clone for AnyEnv {
    fn clone(&self) -> Self {
        self.copy()
    }
}

methods! {
    Erased for Env<G: Encode + Sized> as AnyEnv;

    /// Begins a new game, whose chance follows from `seed`. See [`Env::reset`].
    pub fn reset(&mut, seed: impl Into<Seed> as Seed) -> () = |env| Env::reset(env, seed);
    /// Takes `action` for the seat to act, and plays the chance that follows. See [`Env::step`].
    pub fn step(&mut, action: u32 as u32) -> Result<Status, ActionError> = |env| Env::step(env, action);
    /// The seat to act, until the game is finished. See [`Env::player`].
    pub fn player(&,) -> Option<Player> = |env| Env::player(env);
    /// Whether the game goes on, has ended or was cut short. See [`Env::status`].
    pub fn status(&,) -> Status = |env| Env::status(env);
    /// The observation of `seat`, whether or not it is to act; `None` if there is no such seat. See
    /// [`Env::observe`].
    pub fn observe(&, seat: Player as Player) -> Option<Vec<u8>> = |env| Env::observe(env, seat);
    /// For each action, whether the seat to act may take it. See [`Env::mask`].
    pub fn mask(&,) -> Vec<bool> = |env| Env::mask(env);
    /// The actions that the seat to act may take, in no particular order. See [`Env::legal`].
    pub fn legal(&,) -> &[u32] = |env| Env::legal(env);
    /// Each seat's reward for the latest step. See [`Env::rewards`].
    pub fn rewards(&,) -> &[f32] = |env| Env::rewards(env);
    /// The actions since the game began. See [`Env::history`].
    pub fn history(&,) -> &[u32] = |env| Env::history(env);
    /// The text of `action`: the move that it completes, as people write it, or else the part of a
    /// move that it is. See [`Env::action_text`].
    pub fn action_text(&, action: u32 as u32) -> Result<String, ActionError> = |env| Env::action_text(env, action);
    /// The actions that make a move, which is given as people type it. See [`Env::actions_of`].
    pub fn actions_of(&, text: &str as &str) -> Result<Vec<u32>, Invalid> = |env| Env::actions_of(env, text);
    /// The layout of the observation and of the actions. See [`Env::spec`].
    pub fn spec(&,) -> &Spec = |env| Env::spec(env);
    /// The seed of this game. See [`Env::seed`].
    pub fn seed(&,) -> Seed = |env| Env::seed(env);
    /// The step limit and the reward. See [`Env::settings`].
    pub fn settings(&,) -> Settings = |env| Env::settings(env);
    /// The options, as text.
    pub fn rules(&,) -> String = |env| Env::table(env).game().rules().to_string();
    /// What `viewer` knows. It does not show a move that is partly entered.
    pub fn view(&, viewer: impl Into<Viewer> as Viewer) -> AnyView = |env| G::any_view(Env::table(env).view(viewer));
    /// The game so far, without the seed. It holds every hidden card.
    pub fn record(&,) -> Record = |env| Env::table(env).record();
    /// A copy of the table, with the whole history.
    pub fn table(&,) -> AnyTable = |env| Env::table(env).clone().into();
    fn copy(&,) -> AnyEnv = |env| env.clone().into();
}
