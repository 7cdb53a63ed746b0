//! Poker equities.

use philos::poker::equity::{self, Matchup, Sampling};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{failure::Outcome, setup::GivenSeed, value};

/// The cards that are known, and how the deals are counted.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object of options")]
pub(crate) struct EquityOptions {
    /// The cards that are on the board already, as in `2c4c5h`.
    board: Option<String>,
    /// Cards that nobody can get.
    dead: Option<String>,
    /// `holdem`, `short-deck` or `omaha`. By default it is told from the number of cards in a hand.
    variant: Option<String>,
    /// Estimate from so many random deals. By default every deal is counted.
    samples: Option<std::num::NonZeroU32>,
    /// The seed of those deals. The default is 0.
    seed: Option<GivenSeed>,
}

/// How one hand or range fares. All are fractions of 1.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct Equity {
    /// The range's mean share of the pot.
    equity: f64,
    /// How often it wins alone.
    win: f64,
    /// How often it shares the pot.
    tie: f64,
    /// The standard error of a sampled `equity`, and 0 for an exact one.
    standard_error: f64,
}

/// Each poker hand's or range's share of the pot, such as of `["AhKh", "QQ+,AKs"]`. It blocks while it counts.
#[wasm_bindgen(unchecked_return_type = "Equity[]")]
pub fn equity(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] ranges: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "EquityOptions")] options: &JsValue,
) -> Outcome {
    let (ranges, options) =
        (value::read::<Vec<String>>("ranges", ranges)?, value::options::<EquityOptions>(options)?);
    let variant = value::parse_some("options.variant", options.variant.as_deref())?;
    let [board, dead] = [options.board, options.dead].map(Option::unwrap_or_default);
    let matchup = Matchup::parse(&ranges, &board, &dead, variant)?;
    let equities = match options.samples {
        Some(deals) => Sampling::new(
            &matchup,
            deals.get().into(),
            options.seed.map_or(0.into(), |seed| seed.0),
        )
        .equities(),
        None => matchup.exact(),
    }?;
    let each = |&equity::Equity { equity, win, tie, standard_error, .. }: &_| Equity {
        equity,
        win,
        tie,
        standard_error,
    };
    Ok(value::write(&equities.iter().map(each).collect::<Vec<_>>()))
}
