//! The generator, compiled once more for x86-64 processors that count and scan bits in one
//! instruction.
#![allow(unsafe_code, reason = "instructions that are chosen at run time")]

use core::mem::MaybeUninit;

#[cfg(target_arch = "x86_64")]
use philos_core::__private::cpu::{Avx2, Token};

use super::{Moves, Row};
use crate::Position;

macro_rules! on_the_best_path {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),+) $(-> $output:ty)? $body:block)+) => {$(
        $(#[$attribute])*
        pub(crate) fn $name($($argument: $type),+) $(-> $output)? {
            #[inline(never)]
            fn portable($($argument: $type),+) $(-> $output)? $body

            // One call through a pointer: with two calls, the caller would copy the list.
            let path: unsafe fn($($type),+) $(-> $output)? = portable;
            #[cfg(target_arch = "x86_64")]
            let path = {
                #[target_feature(enable = "bmi1,bmi2,popcnt")]
                #[inline(never)]
                fn tuned($($argument: $type),+) $(-> $output)? $body

                if Avx2::detect().is_some() { tuned } else { path }
            };
            // SAFETY: `tuned` is chosen only if there is a token, which proves its features.
            unsafe { path($($argument),+) }
        }
    )+};
}

on_the_best_path! {
    /// Writes the list to `place`.
    #[inline]
    fn build(position: &Position, place: &mut MaybeUninit<Moves>) {
        super::fill(position, place.write(Moves::new()));
    }

    #[inline(never)]
    fn fill_with_kings(position: &Position, moves: &mut Moves) {
        super::fill_with_kings(position, moves);
    }

    #[inline(never)]
    fn fill_by_search(position: &Position, moves: &mut Moves) {
        super::fill_by_search(position, moves);
    }

    #[inline(never)]
    fn append_many(moves: &mut Moves, set: u64, row: &Row) {
        super::append(moves, set, row);
    }

    #[inline]
    fn count(position: &Position) -> usize {
        super::tally(position)
    }
}
