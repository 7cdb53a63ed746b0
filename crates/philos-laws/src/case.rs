//! What proptest draws for one game.

use philos_core::{Game, Options, options::OptionInfo};
use proptest::prelude::*;

/// A number this far above its option's least may be a limit that takes too long to reach.
const MODEST: u64 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// For each option: `None` for its default, else which of its values.
    picks: Vec<Option<u64>>,
    pub(crate) seed: u64,
}

impl Case {
    pub(crate) fn any<G: Game>() -> impl Strategy<Value = Self> {
        let picks = prop::collection::vec(
            prop::option::of(any::<u64>().no_shrink()),
            G::Rules::list().len(),
        );
        (picks, any::<u64>().no_shrink()).prop_map(|(picks, seed)| Self { picks, seed })
    }

    /// The `pinned` options and as many of the picked ones as go together with them; and whether
    /// all of their numbers are modest.
    pub(crate) fn rules<O: Options>(&self, pinned: &str) -> (O, bool) {
        let mut text = pinned.to_owned();
        let mut rules: O =
            text.parse().unwrap_or_else(|error| panic!("the laws were given `{pinned}`: {error}"));
        let mut modest = true;
        // An option may be allowed only once a later one is set, so each gets two tries. One that
        // is set already is refused as given twice.
        for (option, pick) in (0..2).flat_map(|_| O::list().iter().zip(&self.picks)) {
            let Some((value, small)) = pick.and_then(|pick| value_of(option, pick)) else {
                continue;
            };
            let longer = format!("{text} {}={value}", option.name());
            if let Ok(read) = longer.parse() {
                (text, rules, modest) = (longer, read, modest && small);
            }
        }
        (rules, modest)
    }
}

fn value_of(option: &OptionInfo, pick: u64) -> Option<(String, bool)> {
    let values = option.values();
    let texts = [values.words, values.examples].concat();
    let (kind, which) = (pick % 16, pick / 16);
    match values.range {
        Some((least, most)) if texts.is_empty() || which % 2 == 0 => {
            let above = match kind {
                0 => most - least,
                1 => which / 2 % (most - least).saturating_add(1),
                _ => which / 2 % ((most - least).min(MODEST) + 1),
            };
            Some(((least + above).to_string(), above <= MODEST))
        }
        _ => Some((
            texts.get((which / 2).checked_rem(texts.len() as u64)? as usize)?.to_string(),
            true,
        )),
    }
}
