//! The figures of the court cards, and the joker's jester.

use philos_core::cards::{Rank, Suit};

use crate::{
    path,
    picture::paint::{Paint, PlayerColor},
    theme::{
        color::Color,
        palette::{BLACK, GOLD, WHITE},
        pen::{Pen, Stroke, mirrored},
    },
};

const INK: Color = Color::hex(0x2b2430);
const EDGE: Stroke = Some((INK, 1.0));
const SKIN: Color = Color::hex(0xfbdcbc);
const STEEL: Color = Color::hex(0xdde2e8);

/// A double-headed figure, in a frame that leaves room for the indices.
pub(super) fn court(pen: &mut Pen, rank: Rank, suit: Suit) {
    let (robe, trim) = livery(pen, suit);
    let frame = path![M -23 -64 L 44 -64 L 44 18 L 23 18 L 23 64 L -44 64 L -44 -18 L -23 -18 Z];
    pen.path(frame, pen.color(Paint::Paper).towards(GOLD, 0.18), Some((robe, 1.0)));
    pen.both_ways(|pen| {
        pen.path(&mirrored(path![M 0 -25 L 10 -25 C 24 -21 33 -17 33 -7 L 30 0]), robe, EDGE);
        pen.path(path![M -12 -24 L 12 -24 L 4 0 L -4 0 Z], trim, None);
        let stole = path![M -10 -25 L 0 -9 L 10 -25 L 17 -23 L 5 0 L -5 0 L -17 -23 Z];
        pen.path(stole, if rank == Rank::King { WHITE } else { GOLD }, EDGE);
        pen.dots([(-22.0, -13.0), (-16.0, -6.0), (-26.0, -5.0), (17.0, -6.0)], 3.0, GOLD);
        head(pen, rank, suit);
        attribute(pen, rank);
    });
    pen.circle((0.0, 0.0), 4.5, trim, EDGE);
}

/// The colours of a suit's robes and of their trimming.
fn livery(pen: &Pen, suit: Suit) -> (Color, Color) {
    let (robe, trim) = match suit {
        Suit::Clubs => (PlayerColor::Teal, PlayerColor::Black),
        Suit::Diamonds => (PlayerColor::Red, PlayerColor::Orange),
        Suit::Hearts => (PlayerColor::Red, PlayerColor::Blue),
        Suit::Spades => (PlayerColor::Blue, PlayerColor::Black),
    };
    (pen.color(Paint::Solid(robe)), pen.color(Paint::Solid(trim)))
}

/// The head of a figure, which reaches from 62 to 16 above the origin.
pub(super) fn head(pen: &mut Pen, rank: Rank, suit: Suit) {
    let (robe, _) = livery(pen, suit);
    let hair = match rank {
        Rank::King => Color::hex(0xd5d5da),
        _ if suit.is_red() => Color::hex(0xc27a2c),
        _ => Color::hex(0x5b3a29),
    };
    let locks = match rank {
        Rank::Queen => path![M 0 -51 C 18 -51 12 -36 18 -27 C 21 -20 12 -17 7 -23],
        _ => path![M 0 -50 L 11 -48 C 15 -42 12 -36 16 -30 Q 14 -25 7 -27],
    };
    pen.path(&mirrored(locks), hair, EDGE);
    let face = match rank {
        Rank::Queen => path![M 0 -47 Q 4 -42 9.5 -40 C 10 -30 5 -24 0 -24],
        _ => path![M 0 -47 L 10 -47 C 11 -32 8 -24 0 -24],
    };
    pen.path(&mirrored(face), SKIN, EDGE);
    match rank {
        Rank::King => {
            let beard = path![M 0 -32 Q 6 -31 10 -36 C 12 -26 6 -20 0 -15];
            pen.path(&mirrored(beard), hair, EDGE);
            let crown = path![M 0 -62 L 6 -53 L 15 -60 L 12 -45 L 0 -45];
            pen.path(&mirrored(crown), GOLD, EDGE);
            pen.dots([(-7.0, -49.0), (0.0, -50.0), (7.0, -49.0)], 3.2, robe);
        }
        Rank::Queen => {
            let tiara = path![M 0 -59 Q 2 -53 5 -53 Q 9 -52 12 -56 L 9 -47 Q 4 -49 0 -49];
            pen.path(&mirrored(tiara), GOLD, EDGE);
            pen.dots([(-12.0, -57.0), (0.0, -60.0), (12.0, -57.0)], 3.6, robe);
        }
        _ => {
            pen.path(path![M 3 -52 Q 8 -64 22 -61 Q 17 -52 3 -52 Z], WHITE, EDGE);
            pen.path(path![M -12 -45 C -24 -54 -4 -62 9 -55 Q 16 -51 12 -45 Z], robe, EDGE);
            pen.line(path![M -11 -46 L 11 -46], GOLD, 2.6);
        }
    }
    pen.dots([(-4.2, -38.0), (4.2, -38.0)], 2.3, INK);
    pen.line(path![M 0.3 -37 L -1 -33 L 0.6 -33], INK, 0.7);
    pen.line(path![M -2.4 -29 Q 0 -27.6 2.4 -29], Color::hex(0xb3302f), 1.3);
}

/// What a figure holds: a sword, a flower or a halberd.
fn attribute(pen: &mut Pen, rank: Rank) {
    match rank {
        Rank::King => {
            pen.path(path![M 32 -60 L 35 -54 L 35 -21 L 29 -21 L 29 -54 Z], STEEL, EDGE);
            let hilt = path![
                M 24 -22 L 40 -22 L 40 -18 L 34 -18 L 34 -5 L 30 -5 L 30 -18 L 24 -18 Z
            ];
            pen.path(hilt, GOLD, EDGE);
        }
        Rank::Queen => {
            let green = pen.color(Paint::Solid(PlayerColor::Green)).towards(BLACK, 0.25);
            let stem = path![M 32 -42 L 32 -10 M 32 -24 Q 40 -26 40 -34 Q 33 -32 32 -24 Z];
            pen.path(stem, green, Some((green, 1.6)));
            let tulip = path![
                M 25 -54 L 29 -50 L 32 -56 L 35 -50 L 39 -54 C 42 -36 22 -36 25 -54 Z
            ];
            pen.path(tulip, pen.color(Paint::Solid(PlayerColor::Red)), EDGE);
        }
        _ => {
            pen.line(path![M 32 -50 L 32 -3], Color::hex(0x7a5230), 2.4);
            let blade = path![
                M 32 -61 L 34 -50 L 39 -53 Q 43 -45 39 -37 L 34 -42 L 30 -42 L 25 -46 L 30 -49 Z
            ];
            pen.path(blade, STEEL, EDGE);
        }
    }
    pen.circle((32.0, -12.0), 3.8, SKIN, EDGE);
}

/// A head in a cap with bells, about 76 wide and 84 high.
pub(super) fn jester(pen: &mut Pen) {
    let [purple, red] = [PlayerColor::Purple, PlayerColor::Red]
        .map(|player_color| pen.color(Paint::Solid(player_color)));
    let ruff = path![M 0 12 L 13 12 L 29 25 L 15 26 L 16 38 L 6 30 L 0 41];
    pen.path(&mirrored(ruff), purple, EDGE);
    pen.path(path![M -9 -8 C -12 -24 -6 -38 8 -42 Q 4 -28 10 -8 Z], red, EDGE);
    let horns = path![M 0 -8 C 8 -30 30 -30 34 -8 Q 22 -18 15 -2];
    pen.path(&mirrored(horns), purple, EDGE);
    pen.path(&mirrored(path![M 0 -5 L 14 -3 C 16 14 8 23 0 23]), SKIN, EDGE);
    pen.path(path![M -16 0 L -15 -6 Q 0 -12 15 -6 L 16 0 Q 0 -6 -16 0 Z], GOLD, EDGE);
    let bells = [(-34.0, -5.0), (10.0, -42.0), (34.0, -5.0)];
    pen.dots(bells, 9.0, INK);
    pen.dots(bells, 7.0, GOLD);
    pen.line(path![M -9 5 Q -6 1 -3 5 M 3 5 Q 6 1 9 5], INK, 1.4);
    pen.path(path![M -8 12 Q 0 15 8 12 Q 0 24 -8 12 Z], WHITE, EDGE);
    pen.dots([(0.0, 9.0)], 4.5, red);
}
