//! The paths that use vector instructions, and the choice among them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod fill;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(not(target_arch = "x86_64"))]
use philos_core::__private::cpu::Simd128 as Usual;
use philos_core::__private::cpu::Token;
#[cfg(target_arch = "x86_64")]
use philos_core::__private::cpu::{Avx2 as Usual, Avx512};

use self::fill::{Fill, Simd};
use super::{
    Moves, count,
    list::{self, Writer},
    pieces::OneByOne,
    portable,
    threats::Threats,
};
use crate::{Color, Position};

#[inline]
pub(super) fn list<const CAPTURES: bool>(position: &Position, moves: &mut Moves) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = Avx512::detect() {
        return list_with::<CAPTURES>(cpu, position, moves);
    }
    match Usual::detect() {
        Some(cpu) => list_with::<CAPTURES>(cpu, position, moves),
        None => portable::list::<CAPTURES>(position, moves),
    }
}

/// Sends the moves to `out`, which is compiled into the path. AVX-512 would add nothing here.
#[inline]
pub(super) fn write(position: &Position, out: &mut impl Writer) {
    match Usual::detect() {
        Some(cpu) => cpu.run(
            #[inline(always)]
            move || list::write::<false>(position, &survey(cpu, position), out),
        ),
        None => portable::write(position, out),
    }
}

#[inline]
pub(super) fn count(position: &Position) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = Avx512::detect() {
        return count_with(cpu, position);
    }
    match Usual::detect() {
        Some(cpu) => count_with(cpu, position),
        None => portable::count(position),
    }
}

/// Whether looking up each piece in the large tables is faster than a fill, as in most endings.
#[inline(always)]
fn has_few_sliders(position: &Position) -> bool {
    cfg!(feature = "fast-tables") && (position.straight | position.slanted).len() <= 4
}

#[inline(always)]
fn list_with<const CAPTURES: bool>(cpu: impl Simd, position: &Position, moves: &mut Moves) {
    cpu.run(
        #[inline(always)]
        move || list::write::<CAPTURES>(position, &survey(cpu, position), &mut cpu.writer(moves)),
    );
}

#[inline(always)]
fn survey(cpu: impl Simd, position: &Position) -> Threats {
    if has_few_sliders(position) {
        Threats::survey(position, position.turn(), &OneByOne(position))
    } else {
        Threats::survey(position, position.turn(), &Fill::new(cpu, position))
    }
}

#[inline(always)]
fn count_with(cpu: impl Simd, position: &Position) -> usize {
    cpu.run(
        #[inline(always)]
        move || match (position.turn(), has_few_sliders(position)) {
            (Color::White, true) => count_usual::<true, true>(cpu, position),
            (Color::White, false) => count_usual::<true, false>(cpu, position),
            (Color::Black, true) => count_usual::<false, true>(cpu, position),
            (Color::Black, false) => count_usual::<false, false>(cpu, position),
        },
    )
}

/// Each case is a function of its own, so that it has the registers to itself.
#[inline(never)]
fn count_usual<const WHITE: bool, const FEW: bool>(cpu: impl Simd, position: &Position) -> usize {
    cpu.run(
        #[inline(always)]
        move || {
            let turn = if WHITE { Color::White } else { Color::Black };
            let count = if FEW {
                count::usual::<usize>(position, turn, &OneByOne(position))
            } else {
                count::usual::<usize>(position, turn, &Fill::new(cpu, position))
            };
            count.unwrap_or_else(|| count_any(cpu, position))
        },
    )
}

#[cold]
#[inline(never)]
fn count_any(cpu: impl Simd, position: &Position) -> usize {
    cpu.run(
        #[inline(always)]
        move || count::any::<usize>(position, &OneByOne(position)),
    )
}

#[cfg(test)]
mod tests {
    use super::{super::along_random_games, *};

    /// Compares a path with the portable one, along random games from the stored positions.
    fn agrees_with_the_portable_path<S: Simd>() {
        let Some(cpu) = philos_testkit::token_or_skip::<S>() else { return };
        along_random_games(|position| {
            let moves = Moves::build(|moves| portable::list::<false>(position, moves));
            let captures = Moves::build(|moves| portable::list::<true>(position, moves));
            let found = (
                Moves::build(|moves| list_with::<false>(cpu, position, moves)),
                Moves::build(|moves| list_with::<true>(cpu, position, moves)),
                [count_with(cpu, position), count_any(cpu, position), portable::count(position)],
            );
            assert_eq!(found, (moves.clone(), captures, [moves.len(); 3]), "{position}");
        });
    }

    #[test]
    fn avx2_or_neon_gives_the_same_moves_in_the_same_order() {
        agrees_with_the_portable_path::<Usual>();
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn avx512_gives_the_same_moves_in_the_same_order() {
        agrees_with_the_portable_path::<Avx512>();
    }
}
