//! The tests of this crate, in one program.

mod arranging;
mod gin;
mod last_table;
mod leaving;
mod melds;
mod plain;
mod rules;
mod scene;
mod set_up;
mod typed;
