//! A game for two that is won, lost or drawn, as far as it is decided off the board.

use core::{fmt, str::FromStr};

use super::{Decline, Draw, Forfeit};
use crate::{Invalid, Player, Refusal, Scores, SyntaxError, Turn, text::Words};

/// What may be said besides moving, in a game for two that can be drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Declaration {
    /// `resign 0` or `flag 0`.
    Forfeit(Forfeit),
    /// `offer 0` or `accept 1`.
    Draw(Draw),
    /// `decline 1`.
    Decline(Decline),
}

impl Declaration {
    /// Who declares it; `None` for the host.
    pub const fn declarer(self) -> Option<Player> {
        match self {
            Self::Forfeit(forfeit) => forfeit.declarer(),
            Self::Draw(draw) => Some(draw.player()),
            Self::Decline(decline) => Some(decline.0),
        }
    }

    /// Whether it answers the other player's offer.
    pub const fn is_reply(self) -> bool {
        matches!(self, Self::Draw(Draw::Accept(_)) | Self::Decline(_))
    }
}

impl From<Forfeit> for Declaration {
    fn from(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

impl From<Draw> for Declaration {
    fn from(draw: Draw) -> Self {
        Self::Draw(draw)
    }
}

impl From<Decline> for Declaration {
    fn from(decline: Decline) -> Self {
        Self::Decline(decline)
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(forfeit) => forfeit.fmt(f),
            Self::Draw(draw) => draw.fmt(f),
            Self::Decline(decline) => decline.fmt(f),
        }
    }
}

impl FromStr for Declaration {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match (text.parse(), text.parse(), text.parse()) {
            (Ok(forfeit), ..) => Ok(Self::Forfeit(forfeit)),
            (_, Ok(draw), _) => Ok(Self::Draw(draw)),
            (.., Ok(decline)) => Ok(Self::Decline(decline)),
            (Err(first), Err(second), Err(third)) => {
                let known = "`resign`, `flag`, `offer`, `accept` or `decline`";
                let unknown = Words::new(text).expected(known);
                Err(unknown.or_further(first).or_further(second).or_further(third))
            }
        }
    }
}

crate::serde_as_text!(Declaration);

/// What a [`Duel`] needs to know of a game's endings.
pub trait DuelEnding: Copy + Eq + fmt::Display {
    /// A draw was offered and accepted.
    const AGREEMENT: Self;

    /// A player resigned or ran out of time.
    fn forfeit(forfeit: Forfeit) -> Self;

    /// The player who lost; `None` for a draw.
    fn loser(self) -> Option<Player>;
}

/// The standing offer and the ending of a game for two. The game reports its moves, and this does
/// all that concerns a [`Declaration`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Duel<E> {
    offer: Option<Player>,
    ending: Option<E>,
}

impl<E: DuelEnding> Duel<E> {
    /// Before any declaration. `due` is the ending that the board itself shows, if any.
    pub const fn new(due: Option<E>) -> Self {
        Self { offer: None, ending: due }
    }

    /// From the fields `offer` and `ending` of a view whose board shows the ending `due`.
    ///
    /// # Errors
    /// Names the field that does not fit.
    pub fn restore(
        offer: Option<Player>,
        ending: Option<E>,
        due: Option<E>,
    ) -> Result<Self, Invalid> {
        if let Some(Err(refusal)) = offer.map(|player| player.among(2)) {
            return Err(Invalid::new(format_args!("offer: {refusal}")));
        }
        Invalid::unless(offer.is_none() || ending.is_none(), "offer: none stands after the end")?;
        if let Some(due) = due {
            Invalid::unless(ending == Some(due), format_args!("ending: it must be this: {due}"))?;
        } else if let Some(ending) = ending.filter(|&ending| ending != E::AGREEMENT) {
            let mut forfeits = Player::all(2).flat_map(|p| [Forfeit::Resign(p), Forfeit::Flag(p)]);
            let declared = forfeits.any(|forfeit| E::forfeit(forfeit) == ending);
            Invalid::unless(declared, "ending: it does not fit the position")?;
        }
        Ok(Self { offer, ending })
    }

    /// The player whose offer of a draw stands.
    #[inline]
    pub const fn offer(&self) -> Option<Player> {
        self.offer
    }

    /// Why the game ended, once it has.
    #[inline]
    pub const fn ending(&self) -> Option<E> {
        self.ending
    }

    /// `next`, unless the game is over.
    #[inline]
    pub const fn turn(&self, next: Turn) -> Turn {
        if self.ending.is_some() { Turn::Over } else { next }
    }

    /// 1 for the winner, once there is one, and else 0.
    pub fn scores(&self) -> Scores {
        Scores::won_by(self.ending.and_then(E::loser).map(|loser| loser.left(2)), 2)
    }

    /// The declarations that are open to a player; or with `None`, to the host.
    pub fn open_to(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<E> {
        let goes_on = self.ending.is_none();
        (Forfeit::open_to(by, 2).map(Declaration::Forfeit))
            .chain(Draw::open_to(by, self.offer).map(Declaration::Draw))
            .chain(Decline::open_to(by, self.offer).map(Declaration::Decline))
            .filter(move |_| goes_on)
    }

    /// Whether `declaration` is legal.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check(&self, declaration: Declaration) -> Result<(), Refusal> {
        match declaration {
            _ if self.ending.is_some() => Err(Refusal::GameOver),
            Declaration::Forfeit(forfeit) => forfeit.check(2),
            Declaration::Draw(draw) => draw.check(self.offer),
            Declaration::Decline(decline) => decline.check(self.offer),
        }
    }

    /// Applies a legal `declaration`.
    pub fn declare(&mut self, declaration: Declaration) {
        match declaration {
            Declaration::Forfeit(forfeit) => *self = Self::new(Some(E::forfeit(forfeit))),
            Declaration::Draw(Draw::Offer(player)) => self.offer = Some(player),
            Declaration::Draw(Draw::Accept(_)) => *self = Self::new(Some(E::AGREEMENT)),
            Declaration::Decline(_) => self.offer = None,
        }
    }

    /// Notes that `mover` has made a move, after which the board shows the ending `due`.
    #[inline]
    pub fn moved(&mut self, mover: Player, due: Option<E>) {
        self.offer = Draw::after_move(self.offer, mover).filter(|_| due.is_none());
        self.ending = due;
    }
}
