//! Lists and makes every chess move of the first four plies, and checks their number.
#![no_std]
#![no_main]

use philos::chess::Position;
use semihosting::println;

fn lines(position: &Position, plies: u8) -> u32 {
    if plies == 0 {
        return 1;
    }
    position.moves().iter().map(|&mv| lines(&position.after(mv), plies - 1)).sum()
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let count = lines(&Position::START, 4);
    println!("{count} lines of 4 plies");
    assert!(count == 197_281);
    philos_bare_metal::finish()
}
