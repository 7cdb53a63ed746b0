use core::{fmt, str::FromStr};

use crate::{SyntaxError, base::numbered::numbered, text};

numbered! {
    /// A card's rank, ace high. It is written as one of `23456789TJQKA`, and read from `10` and
    /// its name too.
    Rank[13] { Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace }
}

numbered! {
    /// A card's suit. It is written as one of `cdhs`, and read from its symbol and its name too.
    Suit[4] { Clubs Diamonds Hearts Spades }
}

impl Rank {
    /// The rank's digit or capital letter.
    pub const fn to_char(self) -> char {
        b"23456789TJQKA"[self.index()] as char
    }

    /// The rank's name, such as `queen`.
    pub const fn name(self) -> &'static str {
        [
            "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king", "ace",
        ][self.index()]
    }

    /// 2 to 10 for the number cards, then 11 for the jack up to 14 for the ace.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 2
    }

    fn from_short(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [b'1', b'0'] => Some(Self::Ten),
            [c] => {
                Self::ALL.into_iter().find(|rank| rank.to_char() as u8 == c.to_ascii_uppercase())
            }
            _ => None,
        }
    }
}

impl Suit {
    /// The suit's small letter.
    pub const fn to_char(self) -> char {
        b"cdhs"[self.index()] as char
    }

    /// One of `♣♦♥♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self.index()]
    }

    /// The suit's name, such as `hearts`.
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self.index()]
    }

    /// Whether it is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    /// Splits a suit's letter or symbol off the end of `text`.
    fn split_off(text: &str) -> Option<(&str, Self)> {
        // A phone's keyboard follows the symbol with a mark that asks for its picture.
        let mut chars = text.strip_suffix(['\u{fe0e}', '\u{fe0f}']).unwrap_or(text).chars();
        let suit = match chars.next_back()? {
            'c' | 'C' | '♣' | '♧' => Self::Clubs,
            'd' | 'D' | '♦' | '♢' => Self::Diamonds,
            'h' | 'H' | '♥' | '♡' | '❤' => Self::Hearts,
            's' | 'S' | '♠' | '♤' => Self::Spades,
            _ => return None,
        };
        Some((chars.as_str(), suit))
    }
}

/// One of the 52 cards, or a joker. It is written `Th` or `Jk`, and read in any letter case, from
/// `10♥` and `joker` too. Cards are ordered by rank and then suit, with the joker last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// A joker. All jokers are alike.
    pub const JOKER: Self = Self(52);

    /// The card of that rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 * 4 + suit as u8)
    }

    /// The card's place in the order of cards: four times its rank's index plus its suit's, or 52.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card at that place in the order of cards.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index <= 52 { Some(Self(index as u8)) } else { None }
    }

    /// The card at `index`. Everything past the aces is a joker.
    #[inline]
    pub(super) const fn at(index: u32) -> Self {
        if index < 52 { Self(index as u8) } else { Self::JOKER }
    }

    /// The card's rank. A joker has none.
    #[inline]
    pub const fn rank(self) -> Option<Rank> {
        Rank::from_index(self.index() / 4)
    }

    /// The card's suit. A joker has none.
    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        if self.is_joker() { None } else { Some(Suit::at(self.0 as u32)) }
    }

    /// Whether it is a joker.
    #[inline]
    pub const fn is_joker(self) -> bool {
        self.0 == Self::JOKER.0
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rank().zip(self.suit()) {
            Some((rank, suit)) => write!(f, "{rank}{suit}"),
            None => f.write_str("Jk"),
        }
    }
}

impl FromStr for Rank {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let word = text::trim(input);
        Self::from_short(word)
            .or_else(|| Self::ALL.into_iter().find(|rank| word.eq_ignore_ascii_case(rank.name())))
            .ok_or_else(|| SyntaxError::new("a rank: 2 to 10, J, Q, K or A", input))
    }
}

impl FromStr for Suit {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let word = text::trim(input);
        if let Some(("", suit)) = Self::split_off(word) {
            return Ok(suit);
        }
        let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
        Self::ALL
            .into_iter()
            .find(|suit| singular.eq_ignore_ascii_case(suit.name().trim_end_matches('s')))
            .ok_or_else(|| SyntaxError::new("a suit: c, d, h or s", input))
    }
}

impl FromStr for Card {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let word = text::trim(input);
        if ["jk", "joker", "🃏"].iter().any(|joker| word.eq_ignore_ascii_case(joker)) {
            return Ok(Self::JOKER);
        }
        Suit::split_off(word)
            .and_then(|(rank, suit)| Some(Self::new(Rank::from_short(rank)?, suit)))
            .ok_or_else(|| SyntaxError::new("a card, such as Kh or 10♥", input))
    }
}

crate::debug_as_text!(Card);
crate::serde_as_text!(Card);

/// Reads cards that stand apart (`As Kd`) or run together (`AsKd`), as [`text::read_list`] does.
pub(super) fn read_cards(
    input: &str,
    instead: &'static str,
    mut add: impl FnMut(Card) -> bool,
) -> Result<(), SyntaxError> {
    let mut words = text::Words::new(if text::trim(input) == "-" { "" } else { input });
    while !words.is_empty() {
        let at_word = words;
        let mut rest = words.word();
        while !rest.is_empty() {
            // The longest text of a card is `10♥` with its picture mark: eight bytes.
            let (card, after) = (2..=8)
                .rev()
                .filter_map(|len| rest.split_at_checked(len))
                .find_map(|(front, after)| Some((front.parse().ok()?, after)))
                .ok_or_else(|| at_word.expected("a card, such as Kh or 10♥"))?;
            if !add(card) {
                return Err(at_word.expected(instead));
            }
            rest = after;
        }
    }
    Ok(())
}
