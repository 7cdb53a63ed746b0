use core::{fmt, str::FromStr};

use philos_core::{Player, Secret, SyntaxError, Viewer, cards::Card, text::Words};

/// Where a card is dealt to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Place {
    /// To a player, face down.
    Down,
    /// To a player, face up.
    Up,
    /// To the middle of the table, face up.
    Board,
}

/// One card leaves the stock. `Chance<Secret<Card>>` is such a deal as one viewer sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Chance<C = Card> {
    /// `deal 1 Kh`: to this player, face down.
    Down(Player, C),
    /// `show 1 Kh`: to this player, face up.
    Up(Player, Card),
    /// `board Kh`: to the middle of the table.
    Board(Card),
}

impl Chance {
    #[inline]
    pub(crate) const fn new(place: Place, player: Player, card: Card) -> Self {
        match place {
            Place::Down => Self::Down(player, card),
            Place::Up => Self::Up(player, card),
            Place::Board => Self::Board(card),
        }
    }

    /// The card.
    #[inline]
    pub const fn card(self) -> Card {
        let (Self::Down(_, card) | Self::Up(_, card) | Self::Board(card)) = self;
        card
    }

    pub(crate) fn seen_by(self, viewer: Viewer) -> Chance<Secret<Card>> {
        match self {
            Self::Down(player, card) => Chance::Down(player, Secret::of(card, player, viewer)),
            Self::Up(player, card) => Chance::Up(player, card),
            Self::Board(card) => Chance::Board(card),
        }
    }
}

impl<C: fmt::Display> fmt::Display for Chance<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Down(player, card) => write!(f, "deal {player} {card}"),
            Self::Up(player, card) => write!(f, "show {player} {card}"),
            Self::Board(card) => write!(f, "board {card}"),
        }
    }
}

impl<C: FromStr<Err = SyntaxError>> FromStr for Chance<C> {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let chance = if words.accept("board") {
            Self::Board(words.parse()?)
        } else if words.accept("show") {
            Self::Up(words.parse()?, words.parse()?)
        } else {
            words.require("deal", "`deal`, `show` or `board`")?;
            Self::Down(words.parse()?, words.parse()?)
        };
        words.finish(chance)
    }
}

philos_core::serde_as_text!(Chance, Chance<Secret<Card>>);
