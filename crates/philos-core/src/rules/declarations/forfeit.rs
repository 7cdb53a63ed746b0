use core::fmt;

use super::keyword::keyword_and_player;
use crate::{Player, Refusal};

/// A player leaves the game, and takes the worst free place.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Forfeit {
    /// `resign 1`, said by that player.
    Resign(Player),
    /// `flag 1`: that player's time has run out. The host reports it.
    Flag(Player),
}

impl Forfeit {
    /// Who leaves.
    #[inline]
    pub const fn player(self) -> Player {
        let (Self::Resign(player) | Self::Flag(player)) = self;
        player
    }

    /// Who declares it; `None` for the host.
    #[inline]
    pub const fn declarer(self) -> Option<Player> {
        if let Self::Resign(player) = self { Some(player) } else { None }
    }

    /// Whether it is legal in a game of so many `players` that goes on.
    ///
    /// # Errors
    /// If there is no such player.
    #[inline]
    pub fn check(self, players: u8) -> Result<(), Refusal> {
        self.player().among(players).map(drop)
    }

    /// The forfeits that are open to a player, or with `None` to the host, while the game goes on.
    pub fn open_to(by: Option<Player>, players: u8) -> impl Iterator<Item = Self> + Clone + use<> {
        let both =
            Player::all(players).flat_map(|player| [Self::Resign(player), Self::Flag(player)]);
        both.filter(move |forfeit| forfeit.declarer() == by)
    }

    /// What happened, as a game's ending says it: `player 1 resigned`.
    pub fn described(self) -> impl fmt::Display {
        crate::text::display(move |f| match self {
            Self::Resign(player) => write!(f, "player {player} resigned"),
            Self::Flag(player) => write!(f, "player {player} ran out of time"),
        })
    }
}

keyword_and_player!(Forfeit, "`resign` or `flag`", Resign "resign", Flag "flag");
