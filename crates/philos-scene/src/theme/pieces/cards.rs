//! The faces and the back of playing cards.

use alloc::vec::Vec;

use philos_core::cards::{Card, Rank, Suit};

use super::{courts, emblems::STAR, suits};
use crate::{
    path,
    picture::{
        geometry::{Point, Rect},
        paint::{Paint, PlayerColor},
        shape::Segment,
    },
    theme::{
        color::Color,
        palette::{BLACK, GOLD},
        pen::Pen,
    },
};

/// Below this scale a card has a simpler face, with one larger index.
pub(super) const SMALL: f32 = 0.7;

pub(super) fn face(pen: &mut Pen, card: Card, room: Rect, is_small: bool) {
    blank(pen, room);
    let corner = room.at(0.0, 0.0);
    let Some((rank, suit)) = card.rank().zip(card.suit()) else {
        return joker(pen, corner, is_small);
    };
    let (sign, ink) = (suits::sign(suit), suits::ink(pen, suit));
    if is_small {
        let at = corner + Point::new(19.0, 25.0);
        pen.within(at, 1.3, 0.0, |pen| pen.line(numeral(rank), ink, 4.4));
        pen.sign(sign, corner + Point::new(18.5, 63.0), 27.0, ink);
        pen.sign(sign, Point::new(-corner.x - 21.0, at.y), 27.0, ink);
        return match rank {
            Rank::Jack | Rank::Queen | Rank::King => {
                pen.within(Point::new(14.0, 84.0), 1.5, 0.0, |pen| courts::head(pen, rank, suit));
            }
            _ => pen.sign(sign, Point::new(14.0, 33.0), 54.0, ink),
        };
    }
    match rank {
        Rank::Ace => ace(pen, sign, ink),
        Rank::Jack | Rank::Queen | Rank::King => courts::court(pen, rank, suit),
        _ => pips(pen, rank.number(), suit),
    }
    pen.both_ways(|pen| {
        pen.within(corner + Point::new(14.0, 17.0), 0.88, 0.0, |pen| {
            pen.line(numeral(rank), ink, 4.4);
        });
        pen.sign(sign, corner + Point::new(14.0, 39.5), 16.5, ink);
    });
}

pub(super) fn back(pen: &mut Pen, room: Rect) {
    blank(pen, room);
    let (paper, field) = (pen.color(Paint::Paper), room.inset(7.0));
    let color = pen.color(Paint::Solid(PlayerColor::Red)).towards(Color::hex(0x3a0c22), 0.42);
    pen.rect(field, 4.0, color, None);
    pen.line(&lattice(field.inset(4.0)), color.towards(paper, 0.38), 1.3);
    pen.rect(field.inset(4.0), 0.0, None, Some((color.towards(paper, 0.7), 1.3)));
    pen.path(path![M 0 -35 L 24 0 L 0 35 L -24 0 Z], color, Some((GOLD, 2.0)));
    pen.path(path![M 0 -20 Q 3 -4 14 0 Q 3 4 0 20 Q -3 4 -14 0 Q -3 -4 0 -20 Z], GOLD, None);
}

fn blank(pen: &mut Pen, room: Rect) {
    let paper = pen.color(Paint::Paper);
    let edge = Some((paper.towards(BLACK, 0.5), 1.4));
    pen.body(|pen| pen.rect(room.inset(0.7), 8.0, paper, edge));
}

/// Diagonals both ways across `field`.
fn lattice(field: Rect) -> Vec<Segment> {
    const COLUMNS: i8 = 5;
    const ROWS: i8 = 7;
    let diagonal = |sum: i8| {
        let at = |x: i8| {
            field.at(f32::from(x) / f32::from(COLUMNS), f32::from(sum - x) / f32::from(ROWS))
        };
        let (from, to) = (at((sum - ROWS).max(0)), at(sum.min(COLUMNS)));
        let line = [Segment::Move(from), Segment::Line(to)];
        [line, line.map(|segment| segment.map(|at| Point::new(-at.x, at.y)))]
    };
    (1..COLUMNS + ROWS).flat_map(diagonal).flatten().collect()
}

fn pips(pen: &mut Pen, count: u8, suit: Suit) {
    let (sides, middle): (&[f32], &[f32]) = match count {
        2 => (&[], &[-38.0, 38.0]),
        3 => (&[], &[-42.0, 0.0, 42.0]),
        4 => (&[-40.0, 40.0], &[]),
        5 => (&[-40.0, 40.0], &[0.0]),
        6 => (&[-42.0, 0.0, 42.0], &[]),
        7 => (&[-42.0, 0.0, 42.0], &[-21.0]),
        8 => (&[-42.0, 0.0, 42.0], &[-21.0, 21.0]),
        9 => (&[-46.0, -17.0, 17.0, 46.0], &[0.0]),
        _ => (&[-46.0, -15.5, 15.5, 46.0], &[-31.0, 31.0]),
    };
    let size = match count {
        ..=3 => 0.3,
        4..=8 => 0.22,
        _ => 0.18,
    };
    let sides = sides.iter().flat_map(|&y| [Point::new(-13.5, y), Point::new(13.5, y)]);
    let place = |at: Point| {
        // The pips of the lower half are upside down.
        let size = if at.y > 0.0 { -size } else { size };
        suits::sign(suit).iter().map(move |segment| segment.map(|point| at + point * size))
    };
    let centers = sides.chain(middle.iter().map(|&y| Point::new(0.0, y)));
    pen.path(&centers.flat_map(place).collect::<Vec<_>>(), suits::ink(pen, suit), None);
}

fn ace(pen: &mut Pen, sign: &[Segment], ink: Color) {
    let gold = GOLD.towards(BLACK, 0.15);
    pen.both_ways(|pen| {
        let scroll = path![
            M 0 -37 C 6 -48 20 -46 18 -38 C 17 -34 11 -35 12 -39
            M 0 -37 C -6 -48 -20 -46 -18 -38 C -17 -34 -11 -35 -12 -39
        ];
        pen.line(scroll, gold, 1.6);
        pen.path(path![M 0 -57 Q 6 -50 0 -43 Q -6 -50 0 -57 Z], gold, None);
    });
    pen.sign(sign, Point::default(), 58.0, ink);
    let paper = pen.color(Paint::Paper);
    pen.within(Point::new(0.0, -1.0), 0.3, 0.0, |pen| pen.line(sign, paper, 4.0));
}

fn joker(pen: &mut Pen, corner: Point, is_small: bool) {
    let ink = pen.color(Paint::Solid(PlayerColor::Purple)).towards(BLACK, 0.25);
    if is_small {
        pen.sign(STAR, corner + Point::new(20.0, 24.0), 33.0, ink);
        pen.within(Point::new(4.0, 22.0), 1.0, 0.0, courts::jester);
    } else {
        pen.both_ways(|pen| pen.sign(STAR, corner + Point::new(16.0, 18.0), 24.0, ink));
        pen.within(Point::new(0.0, 2.0), 1.08, 0.0, courts::jester);
    }
}

/// The strokes of an index, 16 wide and 24 high. They are narrower than any font's, and a ten is
/// little wider than the rest.
fn numeral(rank: Rank) -> &'static [Segment] {
    match rank {
        Rank::Two => path![M -7 -6 C -6 -15 8 -14 7 -5 C 6 1 -5 5 -7 12 L 7 12],
        Rank::Three => path![M -6 -12 L 6 -12 L -1 -3 C 11 -3 10 12 0 12 Q -5 12 -7 8],
        Rank::Four => path![M 4 12 L 4 -12 L -8 6 L 8 6],
        Rank::Five => path![M 6 -12 L -5 -12 L -6 -2 C 10 -8 11 12 0 12 Q -5 12 -7 8],
        Rank::Six => path![M 4 -12 Q -7 -10 -7 4 C -7 15 7 15 7 4 C 7 -5 -6 -5 -7 4],
        Rank::Seven => path![M -7 -12 L 7 -12 Q -1 -1 -2 12],
        Rank::Eight => path![
            M 0 -1 C -8 -2 -8 -12 0 -12 C 8 -12 8 -2 0 -1 C -10 0 -9 12 0 12 C 9 12 10 0 0 -1
        ],
        Rank::Nine => path![M -4 12 Q 7 10 7 -4 C 7 -15 -7 -15 -7 -4 C -7 5 6 5 7 -4],
        Rank::Ten => path![
            M -9.5 -10.5 L -7.5 -12 L -7.5 12 M 4.5 -12 C 11.5 -12 11.5 12 4.5 12
            C -2.5 12 -2.5 -12 4.5 -12
        ],
        Rank::Jack => path![M -1 -12 L 5 -12 L 5 5 C 5 14 -7 14 -7 6],
        Rank::Queen => path![
            M 0 -12 C 10.5 -12 10.5 11 0 11 C -10.5 11 -10.5 -12 0 -12 M 1 4 L 8 13
        ],
        Rank::King => path![M -6 -12 L -6 12 M 7 -12 L -6 3 M -1 -2 L 8 12],
        Rank::Ace => path![M -8 12 L 0 -12 L 8 12 M -5 5 L 5 5],
    }
}
