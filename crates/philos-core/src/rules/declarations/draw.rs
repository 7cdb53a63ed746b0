use super::keyword::keyword_and_player;
use crate::{Player, Refusal, SyntaxError, text::Words};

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

    /// The declarations about a draw that are open to a player while the game goes on. The host has
    /// none.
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

keyword_and_player!(Draw, "`offer` or `accept`", Offer "offer", Accept "accept");

/// `decline 1`: this player turns down the draw that is offered, so that the offer no longer stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Decline(pub Player);

impl Decline {
    /// Whether it is legal, given the player whose offer is `standing`, if any.
    ///
    /// # Errors
    /// If there is no such player, or no offer to them.
    pub fn check(self, standing: Option<Player>) -> Result<(), Refusal> {
        Draw::Accept(self.0).check(standing)
    }

    /// The one that is open to a player while the game goes on, if it is.
    pub fn open_to(by: Option<Player>, standing: Option<Player>) -> Option<Self> {
        by.map(Self).filter(|decline| decline.check(standing).is_ok())
    }
}

impl core::fmt::Display for Decline {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "decline {}", self.0)
    }
}

impl core::str::FromStr for Decline {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        if !words.accept("decline") {
            return Err(words.expected("`decline`"));
        }
        let player = words.parse()?;
        words.finish(Self(player))
    }
}

crate::serde_as_text!(Decline);
