//! Perft, with the last ply counted and with every move made.

mod pgn;
#[path = "../../../src/chess_positions.rs"]
mod positions;
mod rivals;

use std::hint::black_box;

use philos_examples::perft;

use self::rivals::{bray, cozy, giga, shah, shak};
use crate::race::{self, Entrant, Settings, Work};

fn entrant<P: 'static>(
    name: &'static str,
    position: Option<P>,
    depth: u8,
    walk: impl Fn(&mut P, u32) -> u64 + 'static,
) -> Entrant<'static> {
    let mut position = position.unwrap_or_else(|| panic!("{name} rejects the position"));
    // Some libraries fill their tables on first use, which is kept off the clock.
    black_box(walk(&mut position, 3));
    (name, Box::new(move || walk(black_box(&mut position), depth.into())))
}

pub fn run(settings: &Settings) {
    let counted = positions::POSITIONS.map(|(name, fen, depth)| Work {
        name: format!("{name}, depth {depth}"),
        tolerance: 0.0,
        entrants: vec![
            entrant("Philos", fen.parse().ok(), depth, |p, d| perft::counting(p, d as u8)),
            entrant("gigachess", giga::parse(fen), depth, |p, d| p.perft(d)),
            entrant("shahmat", shah::parse(fen), depth, shah::bulk),
            entrant("cozy-chess", cozy::parse(fen), depth, |p, d| cozy::bulk(p, d)),
            entrant("chess", fen.parse().ok(), depth, |p, d| bray::bulk(p, d)),
            entrant("shakmaty", shak::parse(fen), depth, |p, d| shakmaty::perft(p, d)),
        ],
    });
    race::table("last ply counted, Mnodes/s", settings, counted);

    let made = positions::POSITIONS.map(|(name, fen, depth)| (name, fen, depth - 1)).map(
        |(name, fen, depth)| Work {
            name: format!("{name}, depth {depth}"),
            tolerance: 0.0,
            entrants: vec![
                entrant("Philos", fen.parse().ok(), depth, |p, d| perft::playing(p, d as u8)),
                entrant("gigachess", giga::parse(fen), depth, giga::full),
                entrant("shahmat", shah::parse(fen), depth, shah::full),
                entrant("cozy-chess", cozy::parse(fen), depth, |p, d| cozy::full(p, d)),
                entrant("chess", fen.parse().ok(), depth, |p, d| bray::full(p, d)),
                entrant("shakmaty", shak::parse(fen), depth, |p, d| shak::full(p, d)),
            ],
        },
    );
    race::table("every move made, Mnodes/s", settings, made);
    pgn::run(settings);
}
