//! Reading and writing the usual events quickly, just as a record has them.

use philos_core::{
    Event, Player,
    cards::{Card, Rank, Suit},
};

use crate::{Chance, Declaration, Move};

/// For each byte: the index of the rank that it stands for, or 16 more than that of its suit.
static MEANINGS: [u8; 256] = {
    let (mut meanings, mut index) = ([u8::MAX; 256], 0);
    while index < Rank::ALL.len() {
        meanings[Rank::ALL[index].to_char() as usize] = index as u8;
        meanings[Suit::ALL[index % 4].to_char() as usize] = 16 + index as u8 % 4;
        index += 1;
    }
    meanings
};

/// The card whose canonical text is these two bytes.
#[inline]
pub(crate) fn card(rank: u8, suit: u8) -> Option<Card> {
    let [rank, suit] = [rank, suit].map(|byte| usize::from(MEANINGS[usize::from(byte)]));
    Some(Card::new(Rank::from_index(rank)?, Suit::from_index(suit.wrapping_sub(16))?))
}

/// The event that `FromStr` would read, or `None` to leave the text to that.
#[inline]
pub(crate) fn event(text: &str) -> Option<Event<Move, Chance, Declaration>> {
    let amount = |word: &str| text.strip_prefix(word)?.parse().ok();
    let chance = match *text.as_bytes() {
        [b'd', b'e', b'a', b'l', b' ', to @ b'0'..=b'9', b' ', rank, suit] => {
            Chance::Down(Player(to - b'0'), card(rank, suit)?)
        }
        [b's', b'h', b'o', b'w', b' ', to @ b'0'..=b'9', b' ', rank, suit] => {
            Chance::Up(Player(to - b'0'), card(rank, suit)?)
        }
        [b'b', b'o', b'a', b'r', b'd', b' ', rank, suit] => Chance::Board(card(rank, suit)?),
        _ => {
            return Some(Event::Move(match text {
                "fold" => Move::Fold,
                "check" => Move::Check,
                "call" => Move::Call,
                "stand" => Move::Stand,
                "muck" => Move::Muck,
                "bring-in" => Move::BringIn,
                _ => (amount("bet ").map(Move::Bet))
                    .or_else(|| amount("raise ").map(Move::Raise))
                    .or_else(|| discard(text.strip_prefix("discard")?.as_bytes()))?,
            }));
        }
    };
    Some(Event::Chance(chance))
}

/// Appends what `Display` would write.
#[cfg(feature = "phh")]
#[inline]
pub(crate) fn write(event: Event<Move, Chance, Declaration>, text: &mut alloc::string::String) {
    let (word, to, card) = match event {
        Event::Chance(Chance::Down(to, card)) => ("deal ", Some(to), card),
        Event::Chance(Chance::Up(to, card)) => ("show ", Some(to), card),
        Event::Chance(Chance::Board(card)) => ("board ", None, card),
        Event::Move(Move::Fold) => return text.push_str("fold"),
        Event::Move(Move::Check) => return text.push_str("check"),
        Event::Move(Move::Call) => return text.push_str("call"),
        // Writing to a `String` cannot fail.
        other => return core::fmt::write(text, format_args!("{other}")).unwrap_or_default(),
    };
    text.push_str(word);
    if let Some(Player(number)) = to {
        text.push(char::from(b'0' + number % 10));
        text.push(' ');
    }
    text.push(card.rank().map_or('J', Rank::to_char));
    text.push(card.suit().map_or('k', Suit::to_char));
}

fn discard(text: &[u8]) -> Option<Move> {
    let (words @ [_, ..], []) = text.as_chunks() else { return None };
    let mut cards = philos_core::cards::CardSet::EMPTY;
    for &[space, rank, suit] in words {
        (space == b' ' && cards.insert(card(rank, suit)?)).then_some(())?;
    }
    Some(Move::discard(cards.into()))
}
