//! What a lobby is told of a game before it begins.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::Options;
use philos_host::form::{self, Field};

use crate::{
    Builtin, StartError, Visitor,
    presets::{self, Preset},
    with_game,
};

/// A game with some options, checked, and all that a settings form needs to change them.
///
/// ```
/// use philos::Listing;
///
/// let listing = Listing::new("Mau-Mau", "rounds=3 PLAYERS=2")?;
/// assert_eq!((listing.players, listing.rules.as_str()), (2, "players=2 rounds=3"));
/// assert_eq!(listing.options[0].label, "Players");
///
/// let error = Listing::new("backgammon", "jacoby=on").unwrap_err();
/// assert_eq!(error.to_string(), "option `jacoby`: it is for money play, which is `length=0`");
/// # Ok::<(), philos::StartError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Listing {
    /// The game's name.
    pub game: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// The options that differ from the book's, as canonical text.
    pub rules: String,
    /// How many play with those.
    pub players: u8,
    /// Every option.
    pub options: Vec<Field>,
    /// The game's presets.
    pub presets: Vec<Preset>,
}

struct List<'a>(&'a str, &'a str);

impl Visitor for List<'_> {
    type Output = Result<Listing, StartError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let game = G::new(G::Rules::changed(self.0, self.1)?)?;
        Ok(Listing {
            game: G::NAME,
            title: G::TITLE,
            rules: game.rules().to_string(),
            players: game.players(),
            options: form::fields(game.rules()),
            presets: presets::all().filter(|preset| preset.game == G::NAME).collect(),
        })
    }
}

impl Listing {
    /// The listing of a game or a preset, with these options.
    ///
    /// # Errors
    /// If the name or the options are wrong.
    pub fn new(game: &str, rules: &str) -> Result<Self, StartError> {
        let (game, preset) = presets::resolve(game);
        with_game(game, List(preset, rules))?
    }
}
