use core::{fmt, str::FromStr};

use philos_core::{
    List, Player, SyntaxError,
    cards::{Card, Suit},
    declarations::Forfeit,
    text::Words,
};

/// What the player to move does.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move {
    /// `play Jh wish s makao`. On input, the words `play` and `wish` may be left out.
    Play {
        /// The card that is laid.
        card: Card,
        /// The suit that a jack names, with `jack=wish`.
        wish: Option<Suit>,
        /// Whether the player calls "Makaó".
        call: bool,
    },
    /// `draw`: one card, or a seven's penalty.
    Draw,
    /// `pass`.
    Pass,
}

/// At most fifteen cards that match, four jacks with four wishes each, and drawing or passing.
const MAX_MOVES: usize = 32;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

impl Move {
    /// Laying `card` with neither a wish nor the call.
    pub const fn play(card: Card) -> Self {
        Self::Play { card, wish: None, call: false }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { card, wish, call } => {
                write!(f, "play {card}")?;
                wish.map_or(Ok(()), |suit| write!(f, " wish {suit}"))?;
                f.write_str(if *call { " makao" } else { "" })
            }
            Self::Draw => f.write_str("draw"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`play` and a card, `draw` or `pass`");
        if words.accept("draw") {
            return words.finish(Self::Draw);
        } else if words.accept("pass") {
            return words.finish(Self::Pass);
        }
        let card = if words.accept("play") {
            words.parse()?
        } else {
            words.parse().map_err(|_| unknown)?
        };
        let calls = |words: &mut Words<'_>| {
            ["makao", "makaó", "makaÓ", "mau", "maumau", "mau-mau"]
                .iter()
                .any(|call| words.accept(call))
        };
        let early_call = calls(&mut words);
        let named = words.accept("wish") || words.peek().parse::<Suit>().is_ok();
        let wish = if named { Some(words.parse()?) } else { None };
        let call = early_call || calls(&mut words);
        words.finish(Self::Play { card, wish, call })
    }
}

/// What may be said out of turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Declaration {
    /// `resign 1` or `flag 1`.
    Forfeit(Forfeit),
    /// `catch 1`: this player catches another who left out the call, with `call=second-last`.
    Catch(Player),
}

impl From<Forfeit> for Declaration {
    fn from(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(forfeit) => forfeit.fmt(f),
            Self::Catch(player) => write!(f, "catch {player}"),
        }
    }
}

impl FromStr for Declaration {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`catch`, `resign` or `flag`");
        if words.accept("catch") {
            let player = words.parse()?;
            return words.finish(Self::Catch(player));
        }
        text.parse().map(Self::Forfeit).map_err(|error| unknown.or_further(error))
    }
}

philos_core::serde_as_text!(Move, Declaration);
