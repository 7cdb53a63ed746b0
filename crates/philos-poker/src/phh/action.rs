//! One string of `actions`.

use alloc::{string::ToString, vec::Vec};

use philos_core::{Player, Secret, cards::Card, text::Excerpt};

use super::{Fault, fields::chips};

/// `None` is `??`.
pub(super) type Cards = Vec<Option<Card>>;

pub(super) enum Action {
    Hole(Player, Cards),
    Board(Cards),
    Fold(Player),
    CheckOrCall(Player),
    BetOrRaise(Player, u64),
    /// With no cards, those that were dealt.
    Show(Player, Cards),
    Muck(Player),
    /// Only a comment.
    Nothing,
}

pub(super) fn refused(text: &str, reason: impl ToString) -> Fault {
    Fault::Action { text: Excerpt::new(text), reason: reason.to_string() }
}

impl Action {
    pub(super) fn read(text: &str, players: u8) -> Result<Self, Fault> {
        let words: Vec<_> =
            text.split_whitespace().take_while(|word| !word.starts_with('#')).take(5).collect();
        let player = |word: &str| {
            let seat =
                word.strip_prefix('p').and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
            seat.filter(|&seat| seat < players)
                .map(Player)
                .ok_or_else(|| refused(text, "there is no such player"))
        };
        let cards = |mut word: &str| {
            let mut cards = Cards::new();
            while !word.is_empty() && cards.len() <= 5 {
                let (card, rest) = word
                    .split_at_checked(if word.starts_with("10") { 3 } else { 2 })
                    .unwrap_or((word, ""));
                cards.push(card.parse::<Secret<Card>>().map_err(|error| refused(text, error))?.0);
                word = rest;
            }
            Ok(cards)
        };
        Ok(match words[..] {
            [] => Self::Nothing,
            ["d", "dh", to, hole] => Self::Hole(player(to)?, cards(hole)?),
            ["d", "db", board] => Self::Board(cards(board)?),
            [by, "f"] => Self::Fold(player(by)?),
            [by, "cc"] => Self::CheckOrCall(player(by)?),
            [by, "cbr", amount] => Self::BetOrRaise(
                player(by)?,
                chips(amount)?.ok_or_else(|| refused(text, "the amount is no number"))?,
            ),
            [by, "sm"] => Self::Muck(player(by)?),
            [by, "sm", "-"] => Self::Show(player(by)?, Cards::new()),
            [by, "sm", shown] => Self::Show(player(by)?, cards(shown)?),
            _ => {
                return Err(refused(
                    text,
                    "expected `d dh`, `d db`, or a player and `f`, `cc`, `cbr` or `sm`",
                ));
            }
        })
    }
}
