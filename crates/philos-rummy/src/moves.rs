use core::{fmt, str::FromStr};

use philos_core::{List, SyntaxError, cards::Card, text::Words};

use crate::{Meld, NotAMeld, PACK_SIZE, meld::ALL_MELDS};

/// What the player to move does. A turn is a draw, any melds and lay-offs, and a discard.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
// One word, so that a move is listed with one store.
#[repr(align(4))]
pub enum Move {
    /// `stock`: draw a face-down card. It is read from `draw` too.
    Stock,
    /// `take`: draw the top discard.
    Take,
    /// `meld 7s 8s 9s`: put down a new meld. It is read from the cards alone too.
    Meld(Meld),
    /// `layoff 3h 0`: add a card to a meld on the table. It is read from `lay off 3h on 0` too.
    LayOff {
        /// The card from the hand.
        card: Card,
        /// The meld's number: its place among those put down in this round, from 0.
        meld: u8,
    },
    /// `discard Kd`, which ends the turn. It is read from the card alone too.
    Discard(Card),
}

const _: () = assert!(size_of::<Move>() == 4);

/// For any hand that can be set up: at most every meld, and a discard of every card. A meld on the
/// table takes three discards away, and allows at most two lay-offs.
const MAX_MOVES: usize = ALL_MELDS + PACK_SIZE;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

philos_core::__forfeits_only!();

/// If `text` is a `meld` move but for its cards, what is wrong with them.
pub(crate) fn failed_meld(text: &str) -> Option<NotAMeld> {
    let mut words = Words::new(text);
    let is_meld = words.accept("meld") || begins_with_card(words);
    is_meld.then(|| Meld::new(words.parse_rest().ok()?).err())?
}

fn begins_with_card(words: Words<'_>) -> bool {
    words.peek().parse::<Card>().is_ok()
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stock => f.write_str("stock"),
            Self::Take => f.write_str("take"),
            Self::Meld(meld) => write!(f, "meld {meld}"),
            Self::LayOff { card, meld } => write!(f, "layoff {card} {meld}"),
            Self::Discard(card) => write!(f, "discard {card}"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`stock`, `take`, `meld`, `layoff` or `discard`");
        let mv = if words.accept("stock") || words.accept("draw") {
            Self::Stock
        } else if words.accept("take") {
            Self::Take
        } else if words.accept("meld") {
            return words.parse_rest().map(Self::Meld);
        } else if words.accept("discard") {
            Self::Discard(words.parse()?)
        } else if words.accept("layoff")
            || words.accept("lay-off")
            || words.accept("lay") && words.accept("off")
        {
            let card = words.parse()?;
            words.accept("on");
            Self::LayOff { card, meld: words.number("a meld's number")? }
        } else if begins_with_card(words) {
            return (words.parse_rest().map(Self::Discard))
                .or_else(|_| words.parse_rest().map(Self::Meld));
        } else {
            return Err(unknown);
        };
        words.finish(mv)
    }
}

philos_core::serde_as_text!(Move);
