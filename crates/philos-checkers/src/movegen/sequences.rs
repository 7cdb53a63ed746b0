//! Sequences of jumps.

use philos_core::List;

use super::{any, by_way, paired};
use crate::{
    Move, Position, Square,
    moves::{Jumps, MAX_JUMPS},
    square::Way,
};

/// Every finished sequence: by the way of its first jump, then by its start.
#[inline(always)]
pub(super) fn each(position: &Position, found: &mut impl FnMut(Move)) {
    let [down, up] = paired(by_way(|way| position.jumpers(way)));
    let mut firsts = u128::from(down) | u128::from(up) << 64;
    // The other ways on from the landings so far: at most two from each.
    let mut forks: List<Jumps, { 2 * MAX_JUMPS }> = List::new();
    while firsts != 0 {
        let first = firsts.trailing_zeros();
        firsts &= firsts - 1;
        let from = Square::at(first);
        let vacant = position.vacant() | from.mask();
        let if_king = if position.kings & from.mask() == 0 { 0 } else { u32::MAX };
        // A man on the far row has no way forward, so its move ends there.
        let open = by_way(|way| {
            (position.forward(way) | if_king)
                & way.room(2)
                & way.before(position.them, 1)
                & way.before(vacant, 2)
        });
        let mut jumps = Jumps::from(from).then(Way::at(first / 32));
        loop {
            let mut ways = any(by_way(|way| {
                let left = open[way as usize] & !way.before(jumps.captured, 1);
                (left >> jumps.at.bit() & 1) << way as u32
            }));
            if ways == 0 {
                found(jumps.finish());
                let Some(fork) = forks.pop() else { break };
                jumps = fork;
                continue;
            }
            let lowest = |ways: u32| Way::at(ways.trailing_zeros());
            while ways & (ways - 1) != 0 {
                forks.push(jumps.then(lowest(ways)));
                ways &= ways - 1;
            }
            jumps = jumps.then(lowest(ways));
        }
    }
}
