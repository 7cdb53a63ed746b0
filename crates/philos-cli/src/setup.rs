use philos::{Game, Seed, Table};

use crate::Outcome;

/// A game's options and start, as several commands take them.
#[derive(clap::Args)]
pub(crate) struct Setup {
    /// The game's options; `philos games` lists them
    #[arg(value_name = "NAME=VALUE")]
    options: Vec<String>,

    /// Start from this position, such as a FEN
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
}

impl Setup {
    pub(crate) fn start<G: Game>(&self) -> Outcome<G> {
        let rules = self.options.join(" ").parse()?;
        Ok(match &self.position {
            Some(text) => {
                G::from_position(rules, text).map_err(|error| format!("bad position: {error}"))?
            }
            None => G::new(rules)?,
        })
    }

    pub(crate) fn table<G: Game>(&self, seed: Seed) -> Outcome<Table<G>> {
        Ok(Table::from_state(self.start()?, seed))
    }
}
