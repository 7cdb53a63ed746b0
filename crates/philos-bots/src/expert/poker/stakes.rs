//! What the rules ask of the bets in one round.

use philos_poker::{Blinds, Opening, Rules, Structure};

use super::layout::Layout;

/// The forced and the least bets of one round.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    pub(super) layout: Layout,
    pub(super) betting: Structure,
    pub(super) has_fixed_opening: bool,
    pub(super) cap: u8,
    pub(super) blinds: Blinds,
    pub(super) level_ante: u64,
    pub(super) bring_in: u64,
    pub(super) bet: u64,
    big_bet: u64,
}

impl Stakes {
    /// The stakes after so many `finished` rounds.
    pub(super) fn of(rules: &Rules, finished: u32) -> Self {
        let (layout, level) = (Layout::of(rules), rules.levels.at(finished));
        let (blinds, bring_in, bet) = match level.map(|level| level.blinds) {
            None => (rules.blinds, rules.bring_in, rules.bet),
            Some(both) if layout.hand_size == 7 => (rules.blinds, both.small, both.big),
            Some(both) => (both, 0, both.big),
        };
        let is_limit = rules.betting == Structure::FixedLimit;
        Self {
            layout,
            betting: rules.betting,
            has_fixed_opening: rules.opening == Opening::Fixed,
            cap: if is_limit && rules.cap > 0 { rules.cap } else { u8::MAX },
            blinds,
            level_ante: level.map_or(0, |level| level.ante),
            bring_in,
            bet,
            big_bet: if rules.big_bet > 0 { rules.big_bet } else { bet << u8::from(is_limit) },
        }
    }

    pub(super) fn is_limit(&self) -> bool {
        self.betting == Structure::FixedLimit
    }

    /// The least bet on `street`.
    pub(super) fn bet_on(&self, street: u8) -> u64 {
        if self.layout.is_late(street) { self.big_bet } else { self.bet }
    }
}
