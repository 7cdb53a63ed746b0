//! Who won what in a round, and the happenings that tell it.

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Action, Arg, Happening, Message, Motion, Thing, message};

use super::{hands, ids, middle::pot_name};
use crate::{RoundResult, Rules};

/// A pot, or one half of a pot that is split between high and low.
pub(super) struct Share<'a> {
    pub(super) pot: usize,
    pub(super) chips: u64,
    pub(super) winners: &'a [Player],
    pub(super) is_low: bool,
    is_half: bool,
}

pub(super) fn shares(result: &RoundResult) -> impl Iterator<Item = Share<'_>> {
    result.pots.iter().enumerate().flat_map(|(index, pot)| {
        let (low, is_half) = (pot.low_half(), !pot.low_winners.is_empty());
        let share = |chips, winners, is_low| Share { pot: index, chips, winners, is_low, is_half };
        let first = share(pot.amount - low, &pot.winners[..], result.is_lowball);
        [first].into_iter().chain(is_half.then(|| share(low, &pot.low_winners[..], true)))
    })
}

impl Share<'_> {
    pub(super) fn name(&self, result: &RoundResult) -> Message {
        let pot = pot_name(self.pot, result.pots.len());
        if self.is_half { message!("poker-pot-half", pot, low = self.is_low) } else { pot }
    }

    /// The hand that won it, if that was shown.
    pub(super) fn hand(&self, result: &RoundResult) -> Option<Message> {
        let shown = (*result.shown.get(self.winners.first()?.index())?)?;
        match self.is_low {
            true => Some(hands::low(shown.low?, &result.shown)),
            false => Some(hands::high(shown.value, &result.shown)),
        }
    }
}

/// Tells of the showdown, of each pot if there are several, and of what each winner takes.
pub(super) fn report(rules: &Rules, result: &RoundResult, told: &mut Vec<Happening>) {
    // With mucking, each hand has been shown by a move.
    for (player, shown) in result.shown.entries().filter(|_| !rules.muck) {
        if let (Some(shown), Some(hand)) = (shown, hands::shown(result, player)) {
            let message = message!("poker-shows", player, cards = Arg::list(shown.cards), hand);
            told.push(Happening::new(player, Action::Showed, message));
        }
    }
    let shares: Vec<_> = shares(result).collect();
    for share in shares.iter().filter(|_| shares.len() > 1) {
        let (pot, chips) = (share.name(result), share.chips);
        let players = Arg::list(share.winners.iter().copied());
        told.push(Happening::new(
            None,
            Action::Other,
            message!("poker-pot-goes", pot, chips, players),
        ));
    }

    let paid: Vec<_> = result.payouts.entries().filter(|&(_, chips)| chips > 0).collect();
    let (winner, message) = match paid[..] {
        [] => (None, message!("poker-nothing-bet")),
        [(player, _)] => match hands::shown(result, player) {
            Some(hand) => (Some(player), message!("poker-wins-with", player, hand)),
            None => (Some(player), message!("poker-wins-unshown", player)),
        },
        _ => (None, message!("poker-shared", players = Arg::list(paid.iter().map(|paid| paid.0)))),
    };
    told.push(Happening::new(winner, Action::RoundEnded(result.points.to_vec()), message));
    for (player, chips) in paid {
        let motion = Motion::new(Thing::Chips(chips), ids::POT, ids::plate(player));
        let message = message!("poker-takes", player, chips);
        told.push(Happening::new(player, Action::Scored(chips as i64), message).moving(motion));
    }
}
