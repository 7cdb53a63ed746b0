//! The `Game` trait, and what games are written with. It builds on `parts`, and never allocates
//! to play.

pub mod declarations;
pub mod draft;
pub(crate) mod event;
pub mod explore;
pub(crate) mod game;
mod move_list;
pub mod options;
pub(crate) mod refusal;
pub mod rounds;
pub(crate) mod saved;
pub(crate) mod sheet;
#[cfg(feature = "alloc")]
pub mod text_ui;
