//! The trait that a game implements, and what runs it.

mod compose;
mod game;
mod jumping;
mod report;
mod view_model;

pub use self::{
    compose::names,
    game::{Change, Screen},
    jumping::Jumping,
    report::happenings,
    view_model::{Clicked, ViewModel},
};
