//! Listing and counting moves.
//!
//! Mostly every move is one step, or every move is one jump. Then four words, one for each way,
//! hold the pieces that can go, and the moves are read from a table. Only the other positions are
//! searched piece by piece.

mod cpu;
mod list;
mod sequences;

use core::hint::select_unpredictable;

use self::list::{BATCH, Row, append, append_batch};
pub use self::list::{Moves, MovesIter};
use self::{cpu::count, list::list};
use crate::{Color, Move, Position, Square, moves::Jumps, square::Way};

impl Position {
    /// The legal moves. The side to move has lost if there are none.
    #[inline]
    pub fn moves(&self) -> Moves {
        list(self)
    }

    /// How many legal moves there are; faster than listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        count(self)
    }
}

/// For the two ways down, and the two ways up.
type Table = [Row; 2];

const fn table(jumping: bool) -> Table {
    let (mut table, mut index) = ([[Move::step(Square::at(0), Square::at(0)); 65]; 2], 0);
    while index < 128 {
        let (way, from) = (Way::ALL[index / 32], Square::at(index as u32));
        table[index / 64][index % 64] = if jumping {
            Jumps::from(from).then(way).finish()
        } else {
            Move::step(from, from.moved(way, 1))
        };
        index += 1;
    }
    table
}

static STEPS: Table = table(false);
static JUMPS: Table = table(true);

#[inline(always)]
fn by_way(set: impl Fn(Way) -> u32) -> [u32; 4] {
    [set(Way::DownRight), set(Way::DownLeft), set(Way::UpLeft), set(Way::UpRight)]
}

#[inline(always)]
fn any(sets: [u32; 4]) -> u32 {
    sets[0] | sets[1] | sets[2] | sets[3]
}

/// The sets as indices into a [`Table`].
#[inline(always)]
fn paired(sets: [u32; 4]) -> [u64; 2] {
    [u64::from(sets[0]) | u64::from(sets[1]) << 32, u64::from(sets[2]) | u64::from(sets[3]) << 32]
}

/// The moves as indices into a table, unless one has several jumps or steps and jumps are mixed.
/// Whether there is a capture is as good as random, so nothing branches on that.
#[inline(always)]
fn simple(position: &Position) -> Option<([u64; 2], &'static Table)> {
    let jumpers = by_way(|way| position.jumpers(way));
    let landed = |among: u32| {
        any(by_way(|way| (jumpers[way as usize] & among).rotate_left(2 * way.rotation())))
    };
    let ahead = any(by_way(|way| position.openings(way) & position.forward(way)));
    let anywhere = any(by_way(|way| position.openings(way)));
    let goes_on = landed(u32::MAX) & ahead | landed(position.kings) & anywhere;
    let mixed = if position.forced_capture() { 0 } else { any(jumpers) };
    if goes_on | mixed != 0 {
        return None;
    }
    let (jumps, steps) = (paired(jumpers), paired(by_way(|way| position.steppers(way))));
    let captures = any(jumpers) != 0;
    let pick = |row: usize| select_unpredictable(captures, jumps[row], steps[row]);
    Some(([pick(0), pick(1)], select_unpredictable(captures, &JUMPS, &STEPS)))
}

/// Runs `work` in a copy of its own for each side without kings, where half the ways fold away.
#[inline(always)]
fn specialised<T>(position: &Position, mut work: impl FnMut(&Position) -> T) -> T {
    match position.turn() {
        _ if position.us & position.kings != 0 => work(position),
        Color::Black => work(&position.without_kings(Color::Black)),
        Color::White => work(&position.without_kings(Color::White)),
    }
}

/// The commonest case, a side without kings, is kept so short that it needs no stack.
#[inline(always)]
fn fill(position: &Position, moves: &mut Moves) {
    if position.us & position.kings != 0 {
        return cpu::fill_with_kings(position, moves);
    }
    let men = |turn: Color| {
        let (sets, table) = simple(&position.without_kings(turn))?;
        Some((sets[turn as usize], &table[turn as usize]))
    };
    match if position.turn() == Color::Black { men(Color::Black) } else { men(Color::White) } {
        // A forced capture is mostly the only move.
        Some((set, row)) if set.count_ones() == 1 => moves.push(row[set.trailing_zeros() as usize]),
        Some((set, row)) if set.count_ones() as usize <= BATCH => append_batch(moves, set, row),
        Some((set, row)) => cpu::append_many(moves, set, row),
        None => cpu::fill_by_search(position, moves),
    }
}

#[inline(always)]
fn append_both(moves: &mut Moves, sets: [u64; 2], table: &Table) {
    append(moves, sets[0], &table[0]);
    append(moves, sets[1], &table[1]);
}

#[inline(always)]
fn fill_with_kings(position: &Position, moves: &mut Moves) {
    match simple(position) {
        Some((sets, table)) => append_both(moves, sets, table),
        None => cpu::fill_by_search(position, moves),
    }
}

#[inline(always)]
fn fill_by_search(position: &Position, moves: &mut Moves) {
    specialised(
        position,
        #[inline(always)]
        |position| sequences::each(position, &mut |mv| moves.push(mv)),
    );
    append_both(moves, optional_steps(position), &STEPS);
}

#[inline(always)]
fn tally(position: &Position) -> usize {
    specialised(
        position,
        #[inline(always)]
        |position| {
            let mut count = 0;
            let [down, up] = match simple(position) {
                Some((sets, _)) => sets,
                None => {
                    sequences::each(position, &mut |_| count += 1);
                    optional_steps(position)
                }
            };
            count + (down.count_ones() + up.count_ones()) as usize
        },
    )
}

/// The steps that are legal beside a capture.
#[inline(always)]
fn optional_steps(position: &Position) -> [u64; 2] {
    if position.forced_capture() { [0; 2] } else { paired(by_way(|way| position.steppers(way))) }
}

#[cfg(test)]
mod tests {
    use super::{list::MAX_SEQUENCES_IN_A_SET, *};

    /// A man's sequences are never more than a king's, and an enemy on a landing square only takes
    /// jumps away. The four sets are mirror images or alike, but all are tried.
    #[test]
    fn no_position_overflows_the_list() {
        let subsets = |of: u32| {
            core::iter::successors(Some(of), move |&set| (set != 0).then(|| (set - 1) & of))
        };
        let mut most = 0;
        for number in [1, 2, 5, 6] {
            let (mut landings, mut jumped) = (Square::new(number).unwrap().mask(), 0);
            for way in Way::ALL.into_iter().cycle().take(24) {
                let from = landings & way.room(2);
                jumped |= from.rotate_left(way.rotation());
                landings |= from.rotate_left(2 * way.rotation());
            }
            assert_eq!((landings.count_ones(), jumped.count_ones()), (8, 9));
            for (us, them) in subsets(landings).flat_map(|us| subsets(jumped).map(move |t| (us, t)))
            {
                let (mut position, mut count) = (Position::START, 0);
                (position.us, position.them, position.kings) = (us, them, us);
                sequences::each(&position, &mut |_| count += 1);
                most = most.max(count);
            }
        }
        assert_eq!(most, MAX_SEQUENCES_IN_A_SET);
    }
}
