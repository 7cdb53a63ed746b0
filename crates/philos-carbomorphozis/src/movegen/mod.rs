//! Listing the turns: piece by piece from a1, first its plain moves and then its captures, each by
//! the square on which it stops.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
mod bits;

use philos_core::{
    __private::cpu::Token,
    List,
    board::{Bitboard, Direction, Square},
};

use crate::{
    Form, MAX_PIECES, Move,
    board::{Board, form_in, neighbours},
    moves::{CAPTURE, PLAIN},
};

/// A piece reaches at most 27 squares, and each enemy can be captured from at most eight. The rest
/// is room for one wide store past the last move.
const MAX_MOVES: usize = MAX_PIECES * (27 + MAX_PIECES * 8) + 32;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

/// The four directions in which a square's index rises, and then the four in which it falls.
const RAY_ORDER: [Direction; 8] = {
    use Direction::*;
    [East, NorthWest, North, NorthEast, West, SouthEast, South, SouthWest]
};

/// For each square and form, where it moves on an empty board, in [`RAY_ORDER`].
static RAYS: [[[u64; 8]; 4]; 64] = {
    let (mut rays, mut case) = ([[[0; 8]; 4]; 64], 0);
    while case < 64 * 8 {
        let (from, way) = (Bitboard::of(Square::ALL[case / 8]), RAY_ORDER[case % 8]);
        let (rays, far) = (&mut rays[case / 8], from.slide(way, Bitboard::EMPTY).bits());
        if matches!(way.delta(), (0, _) | (_, 0)) {
            rays[Form::Coal as usize][case % 8] = from.shift(way).bits();
        } else {
            rays[Form::Graphite as usize][case % 8] = far;
        }
        rays[Form::Diamond as usize][case % 8] = far;
        case += 1;
    }
    rays
};

/// The empty squares to which a piece can move.
#[inline(always)]
pub(crate) fn reach(from: usize, form: usize, occupied: u64) -> u64 {
    let (rays, mut reach) = (&RAYS[from % 64][form % 4], 0);
    for way in 0..4 {
        let (rising, falling) = (rays[way], rays[way + 4]);
        reach |= rising & (rising & occupied).wrapping_sub(1);
        reach |= falling & u64::MAX << (falling & occupied | 1).ilog2();
    }
    reach & !occupied
}

/// What one piece can do.
#[derive(Clone, Copy)]
struct Scope {
    from: usize,
    reach: u64,
    /// The piece's start and the squares in `reach`, where it has an enemy to capture orthogonally; and
    /// where it has one diagonally.
    strikes: [u64; 2],
}

#[inline(always)]
fn scopes(board: &Board) -> impl Iterator<Item = Scope> {
    let [beside, slanting] = neighbours(board.them);
    Bitboard::from_bits(board.us).iter().map(
        #[inline(always)]
        move |square| {
            let from = square.index();
            let form = form_in(&board.forms, from);
            let reach = reach(from, form, board.occupied());
            let stops =
                |bit: usize| reach & board.arriving[form][bit] | board.forms[bit] & 1 << from;
            Scope { from, reach, strikes: [stops(1) & beside, stops(0) & slanting] }
        },
    )
}

/// The squares that have an enemy next to them in this direction.
#[inline(always)]
fn facing_enemy(board: &Board, way: Direction) -> u64 {
    Bitboard::from_bits(board.them).shift(way.opposite()).bits()
}

#[inline(never)]
fn push_captures(board: &Board, from: usize, strikes: [u64; 2], moves: &mut Moves) {
    let victims: [u64; 8] =
        core::array::from_fn(|way| strikes[way % 2] & facing_enemy(board, Direction::ALL[way]));
    for stop in Bitboard::from_bits(strikes[0] | strikes[1]).iter().map(Square::index) {
        let mut ways = (0..8).fold(0, |ways, way| ways | (victims[way] >> stop & 1) << way);
        while ways != 0 {
            moves.push(Move::pack(CAPTURE + ways.trailing_zeros() as usize, from, stop));
            ways &= ways - 1;
        }
    }
}

fn fill_portably(board: &Board, moves: &mut Moves) {
    for Scope { from, reach, strikes } in scopes(board) {
        moves.extend(
            Bitboard::from_bits(reach).iter().map(|to| Move::pack(PLAIN, from, to.index())),
        );
        if strikes != [0; 2] {
            push_captures(board, from, strikes, moves);
        }
    }
}

/// Fills the empty list `moves` for a game in play.
#[inline]
pub(crate) fn fill(board: &Board, moves: &mut Moves) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(cpu) = Token::detect() {
        return avx512::fill(cpu, board, moves);
    }
    match Token::detect() {
        Some(cpu) => bits::fill(cpu, board, moves),
        None => fill_portably(board, moves),
    }
}

#[cfg(test)]
mod tests {
    use philos_core::Rng;

    use super::*;
    use crate::{Army, Layout, Turns};

    fn agrees_with_the_portable_path<T: Token>(fill: fn(T, &Board, &mut Moves)) {
        let Some(cpu) = philos_testkit::token_or_skip() else { return };
        let mut rng = Rng::new(1);
        for _ in 0..20_000 {
            let (mut squares, mut armies) = (Square::ALL, [Army::default(); 2]);
            rng.shuffle(&mut squares);
            for (index, &square) in squares[..2 * MAX_PIECES].iter().enumerate() {
                let Army { coal, graphite, diamond } = &mut armies[index % 2];
                let form = rng.below(4) as usize;
                [coal, graphite, diamond].get_mut(form).map(|set| set.insert(square));
            }
            let marks = Layout::DEFAULT.turned(Turns(rng.below(256) as u8));
            let board = Board::new(&marks, &armies[0], &armies[1]);
            let (mut chosen, mut portable) = (Moves::new(), Moves::new());
            fill(cpu, &board, &mut chosen);
            fill_portably(&board, &mut portable);
            assert_eq!(chosen, portable, "{armies:?}");
            assert_eq!(board.can_act(), !chosen.is_empty());
        }
    }

    #[test]
    fn avx2_gives_the_same_moves_in_the_same_order() {
        agrees_with_the_portable_path(bits::fill);
    }

    #[test]
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    fn avx512_gives_the_same_moves_in_the_same_order() {
        agrees_with_the_portable_path(avx512::fill);
    }
}
