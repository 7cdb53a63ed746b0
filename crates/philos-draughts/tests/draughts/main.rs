//! The tests of draughts, in one program.

mod draws;
mod entry;
mod plain;
mod rules;
mod saved;
mod scene;
mod text;
mod vectors;

use philos_core::Game;
use philos_draughts::{Draughts, Variant};

const VARIANTS: [Variant; 3] = [Variant::International, Variant::Brazilian, Variant::Russian];

#[track_caller]
fn set_up(rules: &str, fen: &str) -> Draughts {
    Draughts::from_position(rules.parse().unwrap(), fen).unwrap()
}

#[track_caller]
fn international(fen: &str) -> Draughts {
    set_up("", fen)
}

#[track_caller]
fn brazilian(fen: &str) -> Draughts {
    set_up("variant=brazilian", fen)
}

#[track_caller]
fn russian(fen: &str) -> Draughts {
    set_up("variant=russian", fen)
}
