//! Building the list where the caller wants it.
#![allow(unsafe_code, reason = "copying the list's empty slots costs more than finding the moves")]

use core::mem::MaybeUninit;

use super::Moves;
use crate::Carbomorphozis;

#[inline]
pub(crate) fn list(game: &Carbomorphozis) -> Moves {
    #[inline(never)]
    fn build(game: &Carbomorphozis, place: &mut MaybeUninit<Moves>) {
        game.fill(place.write(Moves::new()));
    }
    let mut place = MaybeUninit::uninit();
    build(game, &mut place);
    // SAFETY: `build` has written to `place`.
    unsafe { place.assume_init() }
}
