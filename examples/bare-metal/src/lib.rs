//! What both programs need of the board: a way to end, and to measure the stack.
#![no_std]

use core::panic::PanicInfo;

use semihosting::{eprintln, println, process};

/// Prints how deep the stack has been, and stops the emulator.
pub fn finish() -> ! {
    println!("stack: {} bytes", stack::deepest());
    process::exit(0)
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    if let Some(place) = info.location() {
        eprintln!("panic at {}:{}", place.file(), place.line());
    }
    process::exit(1)
}

#[allow(unsafe_code, reason = "only the linker knows where the stack is")]
mod stack {
    unsafe extern "C" {
        static _stack_start: u32;
        static _stack_end: u32;
    }

    /// The start-up code paints the stack, so the lowest word without paint is the deepest used.
    pub(crate) fn deepest() -> usize {
        let (mut word, top) = (&raw const _stack_end, &raw const _stack_start);
        // SAFETY: the words from `_stack_end` up to `_stack_start` are RAM, aligned and initialised.
        while word < top && unsafe { word.read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE {
            word = word.wrapping_add(1);
        }
        top.addr() - word.addr()
    }
}
