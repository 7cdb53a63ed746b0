//! The path for any processor: plain integers, and no `unsafe`.

use philos_core::board::Bitboard;

use super::{
    Moves,
    count::{self, Tally},
    list::{self, Loops, Writer},
    pieces::OneByOne,
    threats::Threats,
};
use crate::{Color, Position};

#[inline(never)]
pub(super) fn list<const CAPTURES: bool>(position: &Position, moves: &mut Moves) {
    let pieces = OneByOne(position);
    list::write::<CAPTURES>(
        position,
        &Threats::survey(position, position.turn(), &pieces),
        &mut Loops(moves),
    );
}

#[inline(never)]
pub(super) fn write(position: &Position, out: &mut impl Writer) {
    let threats = Threats::survey(position, position.turn(), &OneByOne(position));
    list::write::<false>(position, &threats, out);
}

#[inline(never)]
pub(super) fn count(position: &Position) -> usize {
    if cfg!(any(target_feature = "popcnt", target_family = "wasm")) {
        count_by::<usize>(position)
    } else {
        count_by::<CarrySave>(position)
    }
}

#[inline(always)]
fn count_by<T: Tally>(position: &Position) -> usize {
    #[cold]
    #[inline(never)]
    fn any<T: Tally>(position: &Position) -> usize {
        count::any::<T>(position, &OneByOne(position))
    }
    let usual = match position.turn() {
        Color::White => count::usual::<T>(position, Color::White, &OneByOne(position)),
        Color::Black => count::usual::<T>(position, Color::Black, &OneByOne(position)),
    };
    usual.unwrap_or_else(|| any::<T>(position))
}

/// The tally for a processor that needs a dozen instructions to count bits. It is a carry-save
/// adder: each square has a counter of two bits, and bits are counted only at the end.
#[derive(Default)]
struct CarrySave {
    ones: Bitboard,
    twos: Bitboard,
    rest: usize,
}

impl Tally for CarrySave {
    #[inline(always)]
    fn add(&mut self, targets: Bitboard) {
        let carry = self.ones & targets;
        let fours = self.twos & carry;
        self.ones ^= targets;
        self.twos ^= carry;
        for _ in fours {
            self.rest += 4;
        }
    }

    #[inline(always)]
    fn add_number(&mut self, moves: usize) {
        self.rest += moves;
    }

    #[inline(always)]
    fn total(self) -> usize {
        self.ones.len() + 2 * self.twos.len() + self.rest
    }
}
