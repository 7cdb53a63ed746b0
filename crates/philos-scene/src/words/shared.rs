//! The messages that many games share.

use alloc::{format, string::ToString, vec::Vec};
use core::fmt::Display;

use philos_core::{
    Places, Player, Refusal,
    cards::Misdeal,
    declarations::{Declaration, Draw, Forfeit},
    rounds::{Ending, Limits},
    table::TableError,
};

use super::message::{Arg, Message};
use crate::{message, picture::paint::PlayerColor};

/// The Fluent source of these messages, for each language.
pub const CATALOGUES: &[(&str, &str)] =
    &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

/// What a `player` is called in a game whose sides go by their `color`, such as White. Where the colour
/// has no name, it is their number.
pub fn side(player: Player, color: PlayerColor) -> Message {
    match color {
        PlayerColor::White => message!("side-white"),
        PlayerColor::Black => message!("side-black"),
        PlayerColor::Red => message!("side-red"),
        PlayerColor::Green => message!("side-green"),
        PlayerColor::Yellow => message!("side-yellow"),
        PlayerColor::Blue => message!("side-blue"),
        _ => numbered(player),
    }
}

/// A refusal that all games share.
pub fn refusal(refusal: Refusal) -> Message {
    match refusal {
        Refusal::GameOver => message!("refused-game-over"),
        Refusal::ChanceDue => message!("refused-chance-due"),
        Refusal::MoveDue(player) => message!("refused-move-due", player),
        Refusal::NoSuchPlayer(player) => message!("refused-no-such-player", number = player.0),
        Refusal::OfferStands(player) => message!("refused-offer-stands", player),
        Refusal::NoOffer => message!("refused-no-offer"),
        Refusal::HasLeft(player) => message!("refused-has-left", player),
        other => Message::plain(other),
    }
}

/// Why a card cannot be dealt.
pub fn misdeal(misdeal: Misdeal) -> Message {
    match misdeal {
        Misdeal::DueTo(player) => message!("misdeal-due-to", player),
        Misdeal::UpcardDue => message!("misdeal-upcard-due"),
        Misdeal::NotInStock(card) => message!("misdeal-not-in-stock", card),
        other => Message::plain(other),
    }
}

/// Why a table refuses something. `illegal` tells a broken rule.
pub fn table_error<I: Display>(error: &TableError<I>, illegal: impl Fn(&I) -> Message) -> Message {
    match error {
        TableError::NotYourTurn => message!("refused-not-your-turn"),
        TableError::NotYours => message!("refused-not-yours"),
        TableError::Syntax(error) => {
            message!(
                "refused-syntax",
                found = Arg::text(error.found()),
                expected = error.expected()
            )
        }
        TableError::Illegal(rule) => illegal(rule),
        TableError::NoChanceDue => message!("refused-no-chance-due"),
        TableError::NoSeed => message!("refused-no-seed"),
        TableError::TooLong => message!("refused-too-long"),
        TableError::Full => message!("refused-full"),
        other => Message::plain(other),
    }
}

/// The message that a player resigned or ran out of time.
pub fn forfeit(forfeit: Forfeit) -> Message {
    match forfeit {
        Forfeit::Flag(player) => message!("flagged", player),
        _ => message!("resigned", player = forfeit.player()),
    }
}

/// Why a game of rounds ended.
pub fn ending(ending: Ending) -> Message {
    match ending {
        Ending::Target => message!("ending-target"),
        Ending::Rounds => message!("ending-rounds"),
        Ending::Forfeit(left) => forfeit(left),
        other => Message::plain(other),
    }
}

/// Which `round` it is, counted from 1, and then the target score if the `limits` have one.
pub fn progress(round: u64, limits: Limits) -> impl Iterator<Item = Message> {
    let round = match limits.rounds {
        0 => message!("round-number", round),
        rounds => message!("round-of", round, rounds),
    };
    let target = (limits.target > 0).then(|| message!("playing-to", target = limits.target));
    [round].into_iter().chain(target)
}

/// Who won a game that ended with these `places`.
pub fn winners(places: &Places) -> Message {
    let best = places.iter().copied().min();
    let first = places.entries().filter(|&(_, place)| Some(place) == best);
    match first.map(|(player, _)| player).collect::<Vec<_>>() {
        all if all.len() == places.len() && all.len() > 1 => message!("nobody-won"),
        some => message!("won", count = some.len(), players = Arg::list(some)),
    }
}

/// What a player is called who has neither a name nor a side.
pub fn numbered(player: Player) -> Message {
    message!("player", number = player.0)
}

/// The label of the button that makes a `declaration`. One that is the game's own gets its text.
pub fn declaration_label(declaration: impl Display) -> Message {
    let text = declaration.to_string();
    match text.parse() {
        Ok(Declaration::Forfeit(_)) => message!("declare-resign"),
        Ok(Declaration::Draw(Draw::Offer(_))) => message!("declare-offer"),
        Ok(Declaration::Draw(_)) => message!("declare-accept"),
        Ok(Declaration::Decline(_)) => message!("declare-decline"),
        _ => text.into(),
    }
}

/// The message that a declaration was made, if `text` is one that many games share.
pub(crate) fn declared(text: &str) -> Option<Message> {
    Some(match text.parse().ok()? {
        Declaration::Forfeit(left) => forfeit(left),
        Declaration::Draw(Draw::Offer(player)) => message!("offered-draw", player),
        Declaration::Draw(draw) => message!("accepted-draw", player = draw.player()),
        Declaration::Decline(decline) => message!("declined-draw", player = decline.0),
        _ => return None,
    })
}

/// What people call the game of that name.
pub fn title(game: &str) -> Message {
    Message::new(format!("{game}-title"))
}

/// How to play the game of that name, in a few paragraphs.
pub fn about(game: &str) -> Message {
    Message::new(format!("{game}-about"))
}

/// What a form calls an `option` of a game.
pub fn option(game: &str, option: &str) -> Message {
    Message::new(format!("{game}-option-{option}"))
}

/// What an `option` of a game means.
pub fn option_help(game: &str, option: &str) -> Message {
    Message::new(format!("{game}-option-{option}-help"))
}

/// What a form calls a `word` among the values of an `option`.
pub fn option_value(game: &str, option: &str, word: &str) -> Message {
    let is_name = word.len() > 1 && word.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
    match word {
        "on" => message!("value-on"),
        "off" => message!("value-off"),
        _ if is_name && word.starts_with(char::is_alphabetic) => {
            Message::new(format!("{game}-option-{option}-{word}"))
        }
        _ => word.into(),
    }
}
