//! The names of hands, and the cards that make them.

use alloc::{string::String, vec::Vec};

use philos_core::{
    List, Player,
    cards::{Card, CardBag, Rank},
};
use philos_scene::{Message, message};

use crate::{
    Category, Exchange, HandValue, LowValue, Lowball, Phase, RoundResult, Rules, Shown, Strength,
    Variant, View, hand::scoring::High,
};

pub(super) fn plural(rank: Rank) -> Message {
    message!("poker-ranks", rank = rank.name())
}

/// `A-10-4`.
fn joined(ranks: &[Rank]) -> String {
    let sign = |&rank: &Rank| if rank == Rank::Ten { "10".into() } else { rank.to_char().into() };
    ranks.iter().map(sign).collect::<Vec<String>>().join("-")
}

/// The name of a hand with these deciding `ranks`, and how many of them it names.
fn name(category: Category, ranks: &[Rank]) -> (Message, usize) {
    use Category::*;

    let &[top, ref rest @ ..] = ranks else { return (message!("poker-hand-none"), 0) };
    let name = match (category, rest.first().copied().map(plural)) {
        (TwoPair, Some(second)) => {
            return (message!("poker-hand-two-pair", first = plural(top), second), 2);
        }
        (FullHouse, Some(second)) => {
            return (message!("poker-hand-full-house", first = plural(top), second), 2);
        }
        (HighCard, _) => message!("poker-hand-high-card", top),
        (Pair | TwoPair, _) => message!("poker-hand-pair", ranks = plural(top)),
        (ThreeOfAKind | FullHouse, _) => message!("poker-hand-three", ranks = plural(top)),
        (SkipStraight, _) => message!("poker-hand-skip-straight", top),
        (Straight, _) => message!("poker-hand-straight", top),
        (Flush, _) => message!("poker-hand-flush", top),
        (FourOfAKind, _) => message!("poker-hand-four", ranks = plural(top)),
        (StraightFlush, _) if top == Rank::Ace => message!("poker-hand-royal-flush"),
        (StraightFlush, _) => message!("poker-hand-straight-flush", top),
        (FiveOfAKind, _) => message!("poker-hand-five", ranks = plural(top)),
    };
    (name, 1)
}

/// A hand's category and its deciding ranks.
type Worth = (Category, List<Rank, 5>);

/// The name of a hand, with its kickers if only they tell it from one of its `rivals`.
fn told_apart((category, ranks): Worth, mut rivals: impl Iterator<Item = Worth>) -> Message {
    let (hand, named) = name(category, &ranks);
    let is_close = |(kind, other): Worth| {
        kind == category && other != ranks && other.starts_with(&ranks[..named])
    };
    if rivals.any(is_close) {
        message!("poker-hand-kickers", hand, kickers = joined(&ranks[named..]))
    } else {
        hand
    }
}

pub(super) fn high(value: HandValue, rivals: &[Option<Shown>]) -> Message {
    let alike = rivals.iter().flatten().map(|rival| rival.value);
    let alike = alike.filter(|&rival| rival != value && rival.category() == value.category());
    let worth = |value: HandValue| (value.category(), value.ranks());
    told_apart(worth(value), alike.map(worth))
}

pub(super) fn low(value: LowValue, rivals: &[Option<Shown>]) -> Message {
    let ranks = value.ranks();
    match (value.lowball(), value.category(), ranks.len()) {
        (Lowball::Badugi, _, 4) => message!("poker-hand-badugi", ranks = joined(&ranks)),
        (Lowball::Badugi, _, count) => message!("poker-hand-part", count, ranks = joined(&ranks)),
        (_, Category::HighCard, _) => message!("poker-hand-low", ranks = joined(&ranks)),
        (_, category, _) => {
            let lows = rivals.iter().flatten().filter_map(|rival| rival.low);
            told_apart((category, ranks), lows.map(|low| (low.category(), low.ranks())))
        }
    }
}

fn both(high: Option<Message>, low: Option<Message>) -> Option<Message> {
    match (high, low) {
        (Some(high), Some(low)) => Some(message!("poker-hand-high-low", high, low)),
        (high, low) => high.or(low),
    }
}

/// The name of the hand that `player` showed, if they did.
pub(super) fn shown(result: &RoundResult, player: Player) -> Option<Message> {
    let (hand, rivals) = (result.shown[player]?, &result.shown[..]);
    both(
        (!result.is_lowball).then(|| high(hand.value, rivals)),
        hand.low.map(|own| low(own, rivals)),
    )
}

/// The name of the hand of `player`, if the viewer knows it and it has enough cards to be one.
pub(super) fn so_far(view: &View, player: Player) -> Option<Message> {
    let (hand, rules) = (&view.hands[player], &view.rules);
    let own = hand.down.known.checked_add(hand.up).filter(|own| !own.is_empty())?;
    let is_waiting = matches!(view.phase, Phase::Deal(_));
    (hand.down.hidden == 0 && !is_waiting).then(|| of(rules, own, view.board))?
}

/// The name of a player's `own` cards, with these in the `middle`.
pub(super) fn of(rules: &Rules, own: CardBag, middle: CardBag) -> Option<Message> {
    let board = if rules.exchange == Exchange::Open { CardBag::EMPTY } else { middle };
    let needed = if rules.variant == Variant::Badugi { 4 } else { 5 };
    let strength = (own.len() + board.len() >= needed).then(|| rules.strength(own, board))?;
    both(strength.high.map(|own| high(own.value(), &[])), strength.low.map(|own| low(own, &[])))
}

/// The cards, among a player's `own` and the `board`, that make the hand, with a bit for each in
/// that order: the high one, or else the low one.
pub(super) fn playing(rules: &Rules, own: &[Card], board: &[Card], is_high: bool) -> u16 {
    let part = |cards: &[Card], bits: u16| -> CardBag {
        let places = cards.iter().enumerate();
        places.filter(|(index, _)| bits >> index & 1 != 0).map(|(_, &card)| card).collect()
    };
    let strength = |bits: u16| rules.strength(part(own, bits), part(board, bits >> own.len()));
    let all = (1 << (own.len() + board.len())) - 1;
    let (best, is_omaha) = (strength(all), rules.description().high == Some(High::Omaha));
    let size = match best.low {
        Some(low) if low.lowball() == Lowball::Badugi => low.ranks().len() as u32,
        _ => 5,
    };
    let fits =
        |bits: &u16| bits.count_ones() == size && (!is_omaha || (bits & 15).count_ones() == 2);
    let is_best =
        |part: Strength| if is_high { part.high == best.high } else { part.low == best.low };
    // From the top, so that the board plays where it is as good.
    (0..=all).rev().filter(fits).find(|&bits| is_best(strength(bits))).unwrap_or(0)
}
