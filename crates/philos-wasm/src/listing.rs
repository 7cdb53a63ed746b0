//! What a lobby is told of the games.

use std::collections::BTreeMap;

use philos::{
    AnySession, presets,
    scene::{Catalogue, shared},
    table::Dealer,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{failure::Outcome, setup::Rules, value, words};

/// Which rules are listed, and in which language.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object of options")]
pub(crate) struct ListingOptions {
    /// The house rules.
    rules: Option<Rules>,
    /// The language of the wording. The default is `en`.
    lang: Option<String>,
}

/// A game with some options, checked, and all that a settings form needs to change them.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct Listing {
    #[serde(flatten)]
    listing: philos::Listing,
    /// The listing's texts, in the language that was asked for.
    wording: Wording,
}

/// What a lobby says of a game.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
struct Wording {
    /// What people call the game.
    title: String,
    /// How to play it, in paragraphs.
    about: Vec<String>,
    /// What each player is called if they have no name, such as White.
    sides: Vec<String>,
    /// The title of each preset, by its name.
    presets: BTreeMap<&'static str, String>,
    /// The wording of each option, by its name.
    options: BTreeMap<&'static str, OptionWording>,
}

/// What a form says of one option.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
struct OptionWording {
    /// What it is called.
    label: String,
    /// What it means.
    help: String,
    /// What each of its words is called.
    words: BTreeMap<&'static str, String>,
}

impl Wording {
    fn new(listing: &philos::Listing, catalogue: &Catalogue) -> Outcome<Self> {
        let (game, say) = (listing.game, |message| catalogue.text(&message, &[]));
        let (mut presets, mut options) = (BTreeMap::new(), BTreeMap::new());
        presets.extend(
            listing.presets.iter().map(|preset| (preset.name, say(shared::title(preset.name)))),
        );
        for field in &listing.options {
            let mut words = BTreeMap::new();
            words.extend(
                field
                    .words
                    .iter()
                    .map(|&word| (word, say(shared::option_value(game, field.name, word)))),
            );
            let (label, help) =
                (say(shared::option(game, field.name)), say(shared::option_help(game, field.name)));
            options.insert(field.name, OptionWording { label, help, words });
        }
        let sides = AnySession::new(game, &listing.rules, Dealer::Manual)?.sides();
        Ok(Self {
            title: say(shared::title(game)),
            about: say(shared::about(game)).split("\n\n").map(String::from).collect(),
            sides: sides.into_iter().map(say).collect(),
            presets,
            options,
        })
    }
}

/// The names of the games.
#[wasm_bindgen(unchecked_return_type = "Game[]")]
pub fn games() -> JsValue {
    value::write(&philos::GAMES)
}

/// The presets: names for a game together with its options, which are taken wherever a game is named.
#[wasm_bindgen(unchecked_return_type = "Preset[]")]
pub fn presets() -> JsValue {
    value::write(&presets::all().collect::<Vec<_>>())
}

/// Checks the rules of a game or a preset, and tells all that a settings form needs.
#[wasm_bindgen(unchecked_return_type = "Listing")]
pub fn listing(
    #[wasm_bindgen(unchecked_param_type = "GameName")] game: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ListingOptions")] options: &JsValue,
) -> Outcome {
    let options: ListingOptions = value::options(options)?;
    let listing =
        philos::Listing::new(&value::text("game", game)?, &options.rules.unwrap_or_default().0)?;
    let wording = Wording::new(&listing, &*words::catalogue(options.lang.as_deref())?)?;
    Ok(value::write(&Listing { listing, wording }))
}
