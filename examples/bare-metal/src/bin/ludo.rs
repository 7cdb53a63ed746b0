//! A whole game of Ludo for four, in which each player makes the first move that is listed.
#![no_std]
#![no_main]

use philos::{ChanceStream, Event, Game, Turn, ludo::Ludo};
use semihosting::println;

#[cortex_m_rt::entry]
fn main() -> ! {
    let Ok(mut game) = Ludo::new(Default::default()) else { panic!("the default rules are valid") };
    // The dice that a `Table` would roll from this seed. A device would take one from its noise source.
    let mut dice = ChanceStream::new(7);
    let mut events = 0_u32;
    loop {
        let event = match game.turn() {
            Turn::Player(_) => Event::Move(game.moves()[0]),
            Turn::Chance { outcomes } => Event::Chance(game.chance(dice.pick(outcomes)).unwrap()),
            Turn::Over => break,
        };
        assert!(game.check(event).is_ok());
        game.advance(event);
        events += 1;
    }
    println!("{events} events; {}", game.ending().unwrap());
    philos_bare_metal::finish()
}
