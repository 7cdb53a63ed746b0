use core::{fmt, str::FromStr};

use philos_core::{
    List, SyntaxError,
    cards::{CardBag, Held},
    text::Words,
};

/// What the player to move does. `Move<Held>` is a move as one viewer sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move<C = CardBag> {
    /// `fold`.
    Fold,
    /// `check`.
    Check,
    /// `call`, which may be all-in for less.
    Call,
    /// `bet 10`: the first bet of a betting round.
    Bet(u64),
    /// `raise 30`: to this total for the betting round. It is read from `raise to 30` too.
    Raise(u64),
    /// `stand`: keep all cards. It is read from `stand pat` too.
    Stand,
    /// `discard 2c 7d` or `discard 2c open`. Others see `discard ?? ??`.
    Discard {
        /// The cards that are put down.
        cards: C,
        /// Whether the one new card is dealt face up.
        open: bool,
    },
    /// `swap 2c 7d for Ks Ah`, with `exchange=open`.
    Swap {
        /// The cards that are left face up.
        give: CardBag,
        /// The face-up cards that are taken.
        take: CardBag,
    },
    /// `bring-in`: the forced first bet of seven-card stud and razz.
    BringIn,
    /// `show Kd Ah`: turn all one's face-down cards up at the showdown, with `muck=on`.
    Show(CardBag),
    /// `muck`: give up at the showdown without showing, with `muck=on`.
    Muck,
}

/// At most standing, and the 225 swaps of up to three cards.
const MAX_MOVES: usize = 226;

philos_core::__move_list! {
    /// The listed moves, stored inline.
    List<Move, MAX_MOVES>
}

impl Move {
    /// Putting `cards` down, for as many that are dealt face down.
    pub const fn discard(cards: CardBag) -> Self {
        Self::Discard { cards, open: false }
    }
}

impl<C> Move<C> {
    pub(crate) fn map_discards<D>(self, change: impl FnOnce(C) -> D) -> Move<D> {
        match self {
            Self::Fold => Move::Fold,
            Self::Check => Move::Check,
            Self::Call => Move::Call,
            Self::Bet(amount) => Move::Bet(amount),
            Self::Raise(amount) => Move::Raise(amount),
            Self::Stand => Move::Stand,
            Self::BringIn => Move::BringIn,
            Self::Show(cards) => Move::Show(cards),
            Self::Muck => Move::Muck,
            Self::Discard { cards, open } => Move::Discard { cards: change(cards), open },
            Self::Swap { give, take } => Move::Swap { give, take },
        }
    }
}

impl<C: fmt::Display> fmt::Display for Move<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => f.write_str("fold"),
            Self::Check => f.write_str("check"),
            Self::Call => f.write_str("call"),
            Self::Bet(amount) => write!(f, "bet {amount}"),
            Self::Raise(amount) => write!(f, "raise {amount}"),
            Self::Stand => f.write_str("stand"),
            Self::BringIn => f.write_str("bring-in"),
            Self::Show(cards) => write!(f, "show {cards}"),
            Self::Muck => f.write_str("muck"),
            Self::Discard { cards, open } => {
                write!(f, "discard {cards}{}", if *open { " open" } else { "" })
            }
            Self::Swap { give, take } => write!(f, "swap {give} for {take}"),
        }
    }
}

/// Reads one or more cards, up to the end or to the word `until`. With `secrets`, some may be `??`.
fn read_cards(words: &mut Words<'_>, until: &str, secrets: bool) -> Result<Held, SyntaxError> {
    let mut held = Held::default();
    while held.is_empty() || !(words.is_empty() || words.peek().eq_ignore_ascii_case(until)) {
        let at_word = *words;
        if secrets && held.hidden < u8::MAX && words.accept("??") {
            held.hidden += 1;
            continue;
        }
        let cards: CardBag = words.parse()?;
        if cards.is_empty() {
            return Err(at_word.expected("a card, such as Kh or 10♥"));
        }
        held.known = (held.known.checked_add(cards))
            .ok_or_else(|| at_word.expected("each card only once"))?;
    }
    Ok(held)
}

fn read_move(text: &str, secrets: bool) -> Result<Move<Held>, SyntaxError> {
    const AMOUNT: &str = "a whole number of chips";
    let mut words = Words::new(text);
    let mv = if words.accept("fold") {
        Move::Fold
    } else if words.accept("check") {
        Move::Check
    } else if words.accept("call") {
        Move::Call
    } else if words.accept("bet") {
        Move::Bet(words.number(AMOUNT)?)
    } else if words.accept("raise") {
        words.accept("to");
        Move::Raise(words.number(AMOUNT)?)
    } else if words.accept("stand") {
        words.accept("pat");
        Move::Stand
    } else if words.accept("discard") {
        let cards = read_cards(&mut words, "open", secrets)?;
        Move::Discard { cards, open: words.accept("open") }
    } else if words.accept("bring") {
        words.require("in", "`in`")?;
        Move::BringIn
    } else if words.accept("bring-in") || words.accept("bringin") {
        Move::BringIn
    } else if words.accept("muck") {
        Move::Muck
    } else if words.accept("show") {
        Move::Show(read_cards(&mut words, "", false)?.known)
    } else {
        let any = "`check`, `call`, `fold`, `bet`, `raise`, `bring-in`, `stand`, `discard`, `swap`, `show` or `muck`";
        words.require("swap", any)?;
        let give = read_cards(&mut words, "for", false)?.known;
        words.require("for", "`for` and the cards to take")?;
        Move::Swap { give, take: read_cards(&mut words, "", false)?.known }
    };
    words.finish(mv)
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        read_move(text, false).map(|mv| mv.map_discards(|held| held.known))
    }
}

impl FromStr for Move<Held> {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        read_move(text, true)
    }
}

/// What a move will do.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The chips that it takes from the player's stack.
    pub cost: u64,
    /// Whether those are the player's last.
    pub all_in: bool,
    /// How many cards the player is dealt for it.
    pub draws: u8,
}

philos_core::serde_as_text!(Move, Move<Held>);
philos_core::__forfeits_only!();
