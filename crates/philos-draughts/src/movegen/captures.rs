//! The depth-first search for every route of a capture.

use crate::{
    bitboard::Direction,
    moves::{Chain, Move},
    position::Position,
};

/// Gives `found` each way to go on from `chain` until nothing more can be jumped, and tells whether
/// there is any. It knows no majority rule, and finds a move once for each of its routes.
#[inline]
pub(crate) fn continuations(
    position: &Position,
    chain: Chain,
    found: &mut impl FnMut(Move),
) -> bool {
    let mut search = Search {
        enemy: position.enemy,
        vacant: position.vacant() | chain.from.mask(),
        crowning_row: position.crowning_row(),
        found,
    };
    if position.kings & chain.from.mask() | chain.swept & search.crowning_row == 0 {
        search.man(chain)
    } else {
        search.king(chain)
    }
}

struct Search<'a, F> {
    /// With those that are captured, which still block.
    enemy: u64,
    /// With the square that the piece has left.
    vacant: u64,
    crowning_row: u64,
    found: &'a mut F,
}

impl<F: FnMut(Move)> Search<'_, F> {
    /// The directions in which a man can jump next, a bit for each.
    #[inline(always)]
    fn open_to_man(&self, chain: Chain) -> u32 {
        let (at, prey) = (chain.at.mask(), self.enemy & !chain.swept);
        Direction::ALL.into_iter().fold(0, |open, direction| {
            let starts = direction.shift(prey, -1) & direction.shift(self.vacant, -2);
            open | u32::from(starts & at != 0) << direction as u32
        })
    }

    /// Follows every jump of a man, and tells whether it has one.
    #[inline(always)]
    fn man(&mut self, chain: Chain) -> bool {
        let open = self.open_to_man(chain);
        if open != 0 {
            self.man_jumps(chain, open);
        }
        open != 0
    }

    /// Follows the jumps in the `open` directions. Only a fork makes it call itself.
    fn man_jumps(&mut self, mut chain: Chain, mut open: u32) {
        loop {
            let others = open & (open - 1);
            if others != 0 {
                self.man_jumps(chain, others);
            }
            chain = chain.jump(Direction::nth(open.trailing_zeros()), 2);
            if chain.at.mask() & self.crowning_row != 0 {
                if self.king(chain) {
                    return;
                }
                break;
            }
            open = self.open_to_man(chain);
            if open == 0 {
                break;
            }
        }
        (self.found)(chain.finish());
    }

    /// Follows every jump of a king, and tells whether it has one.
    fn king(&mut self, chain: Chain) -> bool {
        Direction::ALL
            .into_iter()
            .fold(false, |any, direction| any | self.king_along(chain, direction))
    }

    /// Follows the jumps of a king in one direction, and tells whether it has one.
    #[inline(always)]
    fn king_along(&mut self, chain: Chain, direction: Direction) -> bool {
        let (mut met, mut distance) = (direction.shift(chain.at.mask(), 1), 1);
        while met & self.vacant != 0 {
            (met, distance) = (direction.shift(met, 1), distance + 1);
        }
        let can_jump = direction.shift(met & self.enemy & !chain.swept, 1) & self.vacant != 0;
        if can_jump {
            self.king_lands(chain.jump(direction, distance + 1), direction);
        }
        can_jump
    }

    /// Tries each landing square, from the `nearest`. A king may stop only if none lets it go on.
    fn king_lands(&mut self, nearest: Chain, direction: Direction) {
        let vacant = self.vacant;
        let landings = core::iter::successors(Some(nearest), move |chain| {
            (direction.shift(chain.at.mask(), 1) & vacant != 0).then(|| chain.further(direction))
        });
        // Going straight on is the same from every landing square.
        let mut goes_on = self.king_along(nearest, direction);
        for chain in landings.clone() {
            goes_on |= self.king_along(chain, direction.turned(1));
            goes_on |= self.king_along(chain, direction.turned(3));
        }
        if !goes_on {
            landings.for_each(|chain| (self.found)(chain.finish()));
        }
    }
}
