//! One string of `actions`.

use alloc::string::ToString;

use philos_core::{List, Player, Secret, cards::Card, text::Excerpt};

use super::{amount::Amount, error::Fault};
use crate::canonical;

/// `None` is `??`.
pub(super) type Cards = List<Option<Card>, 7>;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Hole(Player, Cards),
    Board(Cards),
    Fold(Player),
    CheckOrCall(Player),
    BringIn(Player),
    BetOrRaise(Player, Amount),
    /// With no cards, standing pat.
    Discard(Player, Cards),
    /// With no cards, those that were dealt.
    Show(Player, Cards),
    Muck(Player),
    /// Only a comment.
    Nothing,
}

/// An action, with its text and the byte of the hand at which that is.
pub(super) struct Entry<'a> {
    pub(super) at: usize,
    pub(super) text: &'a str,
    pub(super) action: Action,
}

pub(super) fn refused(text: &str, reason: impl ToString) -> Fault {
    Fault::Action { text: Excerpt::new(text), reason: reason.to_string() }
}

impl Action {
    /// Reads the action of a `text`, and tells whether a commentary follows it.
    pub(super) fn read(text: &str, players: usize) -> Result<(Self, bool), Fault> {
        if let Some(action) = Self::read_usual(text, players) {
            return Ok((action, false));
        }
        let (mut words, mut has_commentary) = (List::<&str, 5>::new(), false);
        for word in text.split_ascii_whitespace() {
            has_commentary = word.starts_with('#');
            if has_commentary || words.try_push(word).is_err() {
                break;
            }
        }
        let player = |word: &str| {
            let seat =
                word.strip_prefix('p').and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
            seat.filter(|&seat| usize::from(seat) < players)
                .map(Player)
                .ok_or_else(|| refused(text, "there is no such player"))
        };
        let action = match words[..] {
            [] => Self::Nothing,
            ["d", "dh", to, hole] => Self::Hole(player(to)?, cards(text, hole)?),
            ["d", "db", board] => Self::Board(cards(text, board)?),
            [by, "f"] => Self::Fold(player(by)?),
            [by, "cc"] => Self::CheckOrCall(player(by)?),
            [by, "pb"] => Self::BringIn(player(by)?),
            [by, "cbr", written] => {
                match Amount::read(written).filter(|amount| amount.is_plain()) {
                    None => return Err(refused(text, "the amount is no number")),
                    Some(amount) if amount.is_finer => {
                        return Err(Fault::Fraction(Excerpt::new(written)));
                    }
                    Some(amount) => Self::BetOrRaise(player(by)?, amount),
                }
            }
            [by, "sd"] => Self::Discard(player(by)?, Cards::new()),
            [by, "sd", put_down] => Self::Discard(player(by)?, cards(text, put_down)?),
            [by, "sm"] => Self::Muck(player(by)?),
            [by, "sm", "-"] => Self::Show(player(by)?, Cards::new()),
            [by, "sm", shown] => Self::Show(player(by)?, cards(text, shown)?),
            _ => {
                let any =
                    "expected `d dh`, `d db`, or a player and `f`, `cc`, `cbr`, `pb`, `sd` or `sm`";
                return Err(refused(text, any));
            }
        };
        Ok((action, has_commentary))
    }

    /// The most common actions, where they are written without anything more.
    #[inline]
    fn read_usual(text: &str, players: usize) -> Option<Self> {
        let player = |digit: u8| {
            Some(Player(digit.wrapping_sub(b'1'))).filter(|one| one.index() < players.min(9))
        };
        match *text.as_bytes() {
            [b'p', by, b' ', b'f'] => player(by).map(Self::Fold),
            [b'p', by, b' ', b'c', b'c'] => player(by).map(Self::CheckOrCall),
            [b'd', b' ', b'd', b'h', b' ', b'p', to, b' ', _, ..] => {
                let (pairs, []) = text.as_bytes()[8..].as_chunks() else { return None };
                let mut cards = Cards::new();
                for pair @ &[rank, suit] in pairs {
                    let card =
                        if pair == b"??" { None } else { Some(canonical::card(rank, suit)?) };
                    cards.try_push(card).ok()?;
                }
                Some(Self::Hole(player(to)?, cards))
            }
            _ => None,
        }
    }

    /// Who acts, if this is an action of a betting round.
    pub(super) fn bettor(&self) -> Option<Player> {
        match *self {
            Self::Fold(by)
            | Self::CheckOrCall(by)
            | Self::BringIn(by)
            | Self::BetOrRaise(by, _) => Some(by),
            _ => None,
        }
    }
}

/// Reads one `word` of an action's `text`.
fn cards(text: &str, mut word: &str) -> Result<Cards, Fault> {
    let mut cards = Cards::new();
    while !word.is_empty() {
        let card;
        (card, word) = match *word.as_bytes() {
            [b'?', b'?', ..] => (None, &word[2..]),
            [rank, suit, ..] if canonical::card(rank, suit).is_some() => {
                (canonical::card(rank, suit), &word[2..])
            }
            _ => {
                let len = if word.starts_with("10") { 3 } else { 2 };
                let (card, rest) = word.split_at_checked(len).unwrap_or((word, ""));
                (card.parse::<Secret<Card>>().map_err(|error| refused(text, error))?.0, rest)
            }
        };
        cards.try_push(card).map_err(|_| refused(text, "these cards are too many"))?;
    }
    Ok(cards)
}
