//! The trait that a game implements, and what runs it.

mod compose;
mod console;
mod game;
mod jumping;
mod report;

pub use self::{
    compose::names,
    console::{Clicked, Console},
    game::{Change, Screen},
    jumping::Jumping,
    report::happenings,
};
