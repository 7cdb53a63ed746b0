use philos::{AnyTable, StartError, table::Dealer};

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
    /// Whether nothing is given.
    pub(crate) fn is_empty(&self) -> bool {
        self.options.is_empty() && self.position.is_none()
    }

    /// A table for the `game` or the preset of that name.
    pub(crate) fn table(
        &self,
        game: &str,
        dealer: impl Into<Dealer>,
    ) -> Result<AnyTable, StartError> {
        let rules = self.options.join(" ");
        match &self.position {
            Some(position) => AnyTable::from_position(game, &rules, position, dealer),
            None => AnyTable::new(game, &rules, dealer),
        }
    }
}
