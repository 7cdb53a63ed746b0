//! The signs of the four suits.

use philos_core::cards::Suit;

use crate::{
    path,
    picture::{
        paint::{Paint, PlayerColor},
        shape::Segment,
    },
    theme::{color::Color, pen::Pen},
};

/// The sign of `suit`, from -50 to 50.
pub(super) fn sign(suit: Suit) -> &'static [Segment] {
    match suit {
        Suit::Clubs => path![
            M -11 -8 C -48 -62 48 -62 11 -8 C 62 -36 62 56 5 18 Q 6 40 18 50 L -18 50 Q -6 40 -5 18
            C -62 56 -62 -36 -11 -8 Z
        ],
        Suit::Diamonds => {
            path![M 0 -52 Q 17 -23 41 0 Q 17 23 0 52 Q -17 23 -41 0 Q -17 -23 0 -52 Z]
        }
        Suit::Hearts => path![
            M 0 -25 C 10 -58 50 -50 47 -17 C 45 6 14 24 0 49 C -14 24 -45 6 -47 -17
            C -50 -50 -10 -58 0 -25 Z
        ],
        Suit::Spades => path![
            M 0 -51 C 14 -28 44 -14 44 10 C 44 34 14 38 4 20 Q 6 40 18 50 L -18 50 Q -6 40 -4 20
            C -14 38 -44 34 -44 10 C -44 -14 -14 -28 0 -51 Z
        ],
    }
}

pub(super) fn ink(pen: &Pen, suit: Suit) -> Color {
    pen.color(if suit.is_red() { Paint::Solid(PlayerColor::Red) } else { Paint::Ink })
}

/// The sign with a rim of paper, so that it reads on any ground.
pub(super) fn alone(pen: &mut Pen, suit: Suit) {
    let (paper, ink) = (pen.color(Paint::Paper), ink(pen, suit));
    pen.within(Default::default(), 0.88, 0.0, |pen| {
        pen.body(|pen| pen.line(sign(suit), paper, 10.0));
        pen.path(sign(suit), ink, None);
    });
}
