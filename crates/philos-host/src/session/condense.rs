//! Many deals in one line.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use philos_core::{
    narration::{News, Place},
    text,
};

/// The `items` with each run of deals told in one line, and a repeated note once. `noun` is what is
/// dealt, such as `card`.
pub(super) fn condense(mut items: Vec<News>, noun: &str) -> Vec<News> {
    items.dedup_by(|item, before| matches!(item, News::Note(_)) && item == before);
    let both_deals = |a: &News, b: &News| matches!((a, b), (News::Deal(..), News::Deal(..)));
    let runs = items.chunk_by(both_deals);
    runs.map(|run| if let News::Deal(..) = run[0] { deal(run, noun) } else { run[0].clone() })
        .collect()
}

fn deal(run: &[News], noun: &str) -> News {
    let mut shares: Vec<(Place, Vec<Option<&str>>)> = Vec::new();
    for item in run {
        let News::Deal(place, card) = item else { continue };
        match shares.iter_mut().find(|share| share.0 == *place) {
            Some(share) => share.1.push(card.as_deref()),
            None => shares.push((*place, vec![card.as_deref()])),
        }
    }
    if let [(Place::Hand(player), cards)] = &shares[..] {
        return News::Outcome(*player, format!("gets {}", counted(cards, noun)));
    }
    shares.sort_by_key(|share| if let Place::Hand(player) = share.0 { player.0 } else { u8::MAX });
    // Neighbours who get the same, which can only be hidden cards, are named together.
    let groups = shares.chunk_by(|a, b| a.1 == b.1 && a.1.iter().all(Option::is_none));
    let parts = groups.map(|group| {
        let cards = counted(&group[0].1, noun);
        match (group[0].0, group[group.len() - 1].0) {
            (Place::Table(place), _) => format!("{cards} to {place}"),
            (Place::Hand(first), Place::Hand(last)) if first == last => {
                format!("{cards} to player {first}")
            }
            _ => {
                let numbers = group.iter().filter_map(|share| match share.0 {
                    Place::Hand(player) => Some(player),
                    _ => None,
                });
                format!("{cards} each to players {}", text::join(numbers, ", "))
            }
        }
    });
    News::Note(format!("dealt: {}", parts.collect::<Vec<_>>().join("; ")))
}

/// `Kh 7c`, `2 cards`, or `Kh and a card`.
fn counted(cards: &[Option<&str>], noun: &str) -> String {
    let known = text::join(cards.iter().flatten(), " ").to_string();
    let hidden = match cards.iter().filter(|card| card.is_none()).count() {
        0 => return known,
        1 => format!("a {noun}"),
        count => format!("{count} {noun}s"),
    };
    if known.is_empty() { hidden } else { format!("{known} and {hidden}") }
}
