//! `ante_trimming_status`. These rules count equal antes towards each player's total, as the flag
//! does when it is true, and put unequal ones in the main pot, as it does when it is false. The
//! other two cases are accepted where they pay the same.

use alloc::{vec, vec::Vec};

use crate::{RoundResult, Rules};

/// The ante of each player. The list starts at the small blind, who heads-up is the last player.
pub(super) fn by_seat(rules: &Rules) -> impl Iterator<Item = u64> + '_ {
    let reversed = rules.players == 2 && rules.blinds.big > 0;
    (0..usize::from(rules.players))
        .map(move |seat| rules.ante.get(seat ^ usize::from(reversed)).min(rules.stacks.get(seat)))
}

pub(super) fn pays_alike(rules: &Rules, trimmed: bool, result: &RoundResult) -> bool {
    if trimmed != rules.has_dead_antes() {
        return true;
    }
    let antes: Vec<_> = by_seat(rules).collect();
    let mut sorted = antes.clone();
    sorted.sort_unstable();
    // What each player has in the pots; and what of that counts towards their total.
    let (mut paid, mut totals) = (Vec::new(), Vec::new());
    for ((&ante, &payout), &points) in antes.iter().zip(&*result.payouts).zip(&*result.points) {
        let put_in = payout.saturating_add_signed(-points);
        let bets = put_in.saturating_sub(ante);
        paid.push(if trimmed { bets + ante.min(sorted[sorted.len() - 2]) } else { bets + ante });
        totals.push(if trimmed { paid[paid.len() - 1] } else { bets });
    }

    let contested = result.shown.iter().any(Option::is_some);
    let is_in = |&seat: &usize| {
        if contested { result.shown[seat].is_some() } else { result.payouts[seat] > 0 }
    };
    let still_in = || (0..totals.len()).filter(is_in);
    let mut levels: Vec<_> = still_in().map(|seat| totals[seat]).collect();
    levels.sort_unstable();
    levels.dedup();

    let (mut won, mut taken) = (vec![0; totals.len()], 0);
    let dead = paid.iter().sum::<u64>() - totals.iter().sum::<u64>();
    for &level in &levels {
        let cut = if Some(&level) == levels.last() { u64::MAX } else { level };
        let so_far = dead + totals.iter().map(|&total| total.min(cut)).sum::<u64>();
        let pot = so_far - core::mem::replace(&mut taken, so_far);
        let strength = |&seat: &usize| {
            (totals[seat] >= level).then(|| result.shown[seat].map(|shown| shown.value))
        };
        let best = still_in().map(|seat| strength(&seat)).max();
        let winners: Vec<_> = still_in().filter(|seat| Some(strength(seat)) == best).collect();
        for (place, &seat) in (0..).zip(&winners) {
            won[seat] += pot / winners.len() as u64 + u64::from(place < pot % winners.len() as u64);
        }
    }
    levels.is_empty()
        || won
            .iter()
            .zip(&paid)
            .map(|(&won, &paid)| won as i64 - paid as i64)
            .eq(result.points.iter().copied())
}
