//! The declarations that many games share: giving up, and agreeing to a draw.

mod duel;
mod forfeits_only;
#[cfg(feature = "alloc")]
mod signed;

use core::{fmt, str::FromStr};

pub use self::duel::{Declaration, Duel, DuelEnding};
#[cfg(feature = "alloc")]
pub use self::signed::signed;
use crate::{Player, Refusal, SyntaxError, text::Words};

/// A player leaves the game, which ends with them in last place.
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

    /// Those that are open to a player, or with `None` to the host, while the game goes on.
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

/// A step towards a draw by agreement between two players.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Draw {
    /// `offer 0`. The offer lapses when the opponent makes a move.
    Offer(Player),
    /// `accept 1`, which ends the game.
    Accept(Player),
}

impl Draw {
    /// Who declares it.
    #[inline]
    pub const fn player(self) -> Player {
        let (Self::Offer(player) | Self::Accept(player)) = self;
        player
    }

    /// Whether it is legal, given the player whose offer is `standing`, if any.
    ///
    /// # Errors
    /// If there is no such player, no offer to accept, or already an offer.
    pub fn check(self, standing: Option<Player>) -> Result<(), Refusal> {
        match (self, self.player().among(2)?, standing) {
            (Self::Offer(_), _, Some(by)) => Err(Refusal::OfferStands(by)),
            (Self::Accept(_), player, _) if standing.is_none_or(|by| by == player) => {
                Err(Refusal::NoOffer)
            }
            _ => Ok(()),
        }
    }

    /// Those that are open to a player while the game goes on. The host has none.
    pub fn open_to(
        by: Option<Player>,
        standing: Option<Player>,
    ) -> impl Iterator<Item = Self> + Clone + use<> {
        let both = by.into_iter().flat_map(|player| [Self::Offer(player), Self::Accept(player)]);
        both.filter(move |draw| draw.check(standing).is_ok())
    }

    /// What becomes of the `standing` offer when `mover` makes a move.
    #[inline]
    pub fn after_move(standing: Option<Player>, mover: Player) -> Option<Player> {
        standing.filter(|&by| by == mover)
    }
}

macro_rules! keyword_and_player {
    ($name:ident, $expected:literal, $($variant:ident $keyword:literal),+) => {
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant(player) => write!(f, "{} {player}", $keyword),)+
                }
            }
        }

        impl FromStr for $name {
            type Err = SyntaxError;

            fn from_str(text: &str) -> Result<Self, SyntaxError> {
                let mut words = Words::new(text);
                $(if words.accept($keyword) {
                    let player = words.parse()?;
                    return words.finish(Self::$variant(player));
                })+
                Err(words.expected($expected))
            }
        }

        crate::serde_as_text!($name);
    };
}

keyword_and_player!(Forfeit, "`resign` or `flag`", Resign "resign", Flag "flag");
keyword_and_player!(Draw, "`offer` or `accept`", Offer "offer", Accept "accept");
