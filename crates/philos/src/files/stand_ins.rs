//! The cards that a file did not name.

use philos_core::{Player, Record, cards::CardSet};
use philos_poker::phh::UNKNOWN_TAG;

/// The cards of a `record` that stand in for those which its file left unknown, as `??` does in a hand
/// history. With a `player`, only those that were dealt to them.
pub fn stand_ins(record: &Record, player: Option<Player>) -> CardSet {
    let all: CardSet = record.tag(UNKNOWN_TAG).and_then(|tag| tag.parse().ok()).unwrap_or_default();
    let Some(player) = player else { return all };
    let deal = alloc::format!("deal {player} ");
    let dealt = record.events().filter_map(|event| event.strip_prefix(&deal)?.parse().ok());
    dealt.filter(|&card| all.contains(card)).collect()
}
