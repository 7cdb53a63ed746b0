//! Listing and counting moves, a whole set of destinations at a time.

use philos_core::List;

use crate::{
    Move, Position,
    mills::{self, Pairs, anticlockwise, clockwise, inward, outward},
    moves::NOWHERE,
};

impl Position {
    /// The legal moves. The side to move has lost if there are none.
    #[inline]
    pub fn moves(&self) -> Moves {
        let mut moves = Moves::new();
        fill(self, &mut moves);
        moves
    }

    /// How many legal moves there are; faster than listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        count(self)
    }
}

/// Sliding gives the most. The board has 32 pairs of neighbours. Nine men make at most nine lines
/// of two, each is closed from at most two sides, and each of those moves has nine men to choose from.
const MAX_MOVES: usize = 32 + 9 * 2 * 9;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

/// The move that arrives on each point's bit, for two ways of getting there.
type Arrivals = [Move; 64];

/// Clockwise and anticlockwise; then inward and outward.
static SLIDES: [Arrivals; 2] = {
    let (mut slides, mut to) = ([[Move::between(0, 0); 64]; 2], 0);
    while to < 24 {
        let (at, end) = (to as usize, 1 << to);
        slides[0][at] = Move::between(anticlockwise(end).trailing_zeros(), to);
        slides[0][at + 32] = Move::between(clockwise(end).trailing_zeros(), to);
        slides[1][at] = Move::between(to.saturating_sub(8), to);
        slides[1][at + 32] = Move::between(to + 8, to);
        to += 1;
    }
    slides
};

/// Where the men of a group of moves come from.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Bit(u32),
    Slide(&'static Arrivals),
}

#[inline(always)]
fn both(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn each_bit(mut set: u64, mut visit: impl FnMut(u32)) {
    while set != 0 {
        visit(set.trailing_zeros());
        set &= set - 1;
    }
}

/// Visits every group of moves: its origin, the ends that close no mill, and those that close one.
#[inline(always)]
pub(crate) fn each_group(position: &Position, mut visit: impl FnMut(Origin, u64, u64)) {
    let (us, vacant) = (position.us, position.vacant());
    if position.is_down_to_two() {
        return;
    }
    if position.is_placing() {
        let closing = mills::closing(us);
        return visit(Origin::Bit(NOWHERE), (vacant & !closing).into(), (vacant & closing).into());
    }
    let closers = if position.seesaw { us } else { us & !mills::in_mills(us) };
    if position.is_flying() {
        return each_bit(us.into(), |from| {
            let closing = mills::closing(us ^ 1 << from);
            let allowed = if closers >> from & 1 == 0 { 0 } else { vacant & closing };
            visit(Origin::Bit(from), (vacant & !closing).into(), allowed.into());
        });
    }
    // A man that slides cannot close the line along which it came.
    let Pairs { ahead, behind, beside, across } = Pairs::of(us);
    let vacant = both(vacant, vacant);
    let (round, closing) =
        (|men| both(clockwise(men), anticlockwise(men)), both(ahead | across, behind | across));
    visit(
        Origin::Slide(&SLIDES[0]),
        round(us) & vacant & !closing,
        round(closers) & vacant & closing,
    );
    let (radial, closing) = (|men| both(inward(men), outward(men)), both(beside, beside));
    visit(
        Origin::Slide(&SLIDES[1]),
        radial(us) & vacant & !closing,
        radial(closers) & vacant & closing,
    );
}

#[inline]
pub(crate) fn fill(position: &Position, moves: &mut Moves) {
    each_group(
        position,
        #[inline(always)]
        |origin, quiet, closing| {
            let arriving = |to: u32| match origin {
                Origin::Bit(from) => Move::between(from, to),
                Origin::Slide(arrivals) => arrivals[to as usize % 64],
            };
            each_bit(quiet, |to| moves.push(arriving(to)));
            each_bit(closing, |to| match mills::removable(position.them) {
                0 => moves.push(arriving(to)),
                men => each_bit(men.into(), |man| moves.push(arriving(to).removing_bit(man))),
            });
        },
    );
}

#[inline]
pub(crate) fn count(position: &Position) -> usize {
    let mut count = 0;
    each_group(
        position,
        #[inline(always)]
        |_, quiet, closing| {
            count += quiet.count_ones();
            if closing != 0 {
                count += closing.count_ones() * mills::removable(position.them).count_ones().max(1);
            }
        },
    );
    count as usize
}

#[inline]
pub(crate) fn has_move(position: &Position) -> bool {
    if position.seesaw && mills::neighbours(position.us) & position.vacant() != 0 {
        return !position.is_down_to_two();
    }
    count(position) > 0
}
