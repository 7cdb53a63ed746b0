//! Who sits where.

use std::{fmt, str::FromStr};

use philos::{Player, bots::Kind, text};

use crate::Outcome;

/// Who makes one player's moves.
#[derive(Clone, Copy)]
pub(super) enum Seat {
    Human,
    Bot(Kind),
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if text::is_name(text::trim(name), "human") {
            return Ok(Self::Human);
        }
        name.parse()
            .map(Self::Bot)
            .map_err(|error| format!("it is neither `human` nor a bot: {error}"))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Bot(kind) => kind.fmt(f),
        }
    }
}

/// A seat for each player. It is written as `--seats` takes it.
pub(super) struct Seats(Vec<Seat>);

impl Seats {
    /// The tag under which a saved game has them.
    pub(super) const TAG: &str = "Seats";

    /// From one name for all, one for each, or none for a human against bots.
    pub(super) fn new(named: &[Seat], players: u8) -> Result<Self, String> {
        let (count, players) = (named.len(), usize::from(players));
        let mut seats = vec![Seat::Bot(Kind::default()); players];
        match named {
            [] => seats[0] = Seat::Human,
            [all] => seats.fill(*all),
            _ if count == players => seats.copy_from_slice(named),
            _ => return Err(format!("names {count} seats, and the game has {players} players")),
        }
        Ok(Self(seats))
    }

    /// From the value of the [tag](Self::TAG).
    pub(super) fn read(tag: &str, players: u8) -> Outcome<Self> {
        let named: Result<Vec<_>, _> = tag.split(',').map(str::parse).collect();
        let named = named.map_err(|why| format!("has a wrong name: {why}"));
        (named.and_then(|named| Self::new(&named, players)))
            .map_err(|why| format!("its tag `{}` {why}; give --seats", Self::TAG).into())
    }

    pub(super) fn of(&self, player: Player) -> Seat {
        self.0[player.index()]
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::all(self.0.len() as u8)
    }

    pub(super) fn humans(&self) -> Vec<Player> {
        self.players().filter(|&player| matches!(self.of(player), Seat::Human)).collect()
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::join(&self.0, ",").fmt(f)
    }
}
