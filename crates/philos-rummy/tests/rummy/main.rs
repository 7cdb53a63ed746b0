//! The tests of this crate, in one program.

mod last_table;
mod leaving;
mod melds;
mod rules;
mod set_up;
mod typed;
