//! The games for two on a board.

use anstyle::{Ansi256Color, Style};
use philos::{
    Game, Player,
    carbomorphozis::{self, Carbomorphozis},
    checkers::{self, Checkers},
    chess::{self, Chess},
    morris::{self, Morris},
};

use super::{Guide, Manner};
use crate::play::paint;

/// A character on a square of a chequered board. Both shades are middling, so that white and black
/// men can be read on either, whatever the terminal's own colours are.
fn chequered(is_dark: bool, is_white: Option<bool>) -> Style {
    let square = Ansi256Color(if is_dark { 95 } else { 137 });
    match is_white {
        Some(is_white) => Ansi256Color(if is_white { 231 } else { 16 }).on(square).bold(),
        None => square.on(square),
    }
}

impl Manner for Chess {
    const GUIDE: Guide = Guide {
        about: "Checkmate the enemy king. Capitals are White's men, and small letters Black's: \
                K king, Q queen, R rook, B bishop, N knight, P pawn.",
        moves: &[
            ("e4, Nf3, Bxe5", "a move in algebraic notation"),
            ("e2e4, g1-f3", "or by its two squares"),
            ("O-O, O-O-O", "castle on the king's side, or on the queen's"),
            ("e8=Q", "promote a pawn"),
        ],
        sides: &["white", "black"],
        ..Guide::OPEN
    };

    fn draw(view: &chess::View, side: Player) -> String {
        let diagram = view.diagram(chess::Color::of(side).unwrap_or(chess::Color::White));
        // A square is a blank and a letter, after the two columns of the rank's number.
        paint::diagram(diagram, |row, line| {
            (row < 8).then(|| {
                paint::cells(line, |column, c| {
                    let man = c.is_ascii_alphabetic().then_some(c.is_ascii_uppercase());
                    (column >= 2).then(|| chequered((row + column / 2) % 2 == 0, man))
                })
            })
        })
    }

    fn arrange(&self, moves: &mut [chess::Move]) {
        moves.sort_by_cached_key(|&mv| {
            let text = self.notate(mv).to_string();
            (text.starts_with(char::is_uppercase), text)
        });
    }
}

impl Manner for Checkers {
    const GUIDE: Guide = Guide {
        about: "Take or block all enemy pieces. b and w are men, and B and W kings. The squares' \
                numbers are beside the board.",
        moves: &[
            ("11-15", "step from square 11 to square 15"),
            ("9x18, 9x18x27", "jump once, or on and on"),
        ],
        sides: &["black", "white"],
        ..Guide::OPEN
    };

    fn draw(view: &checkers::View, side: Player) -> String {
        let diagram = view.diagram(checkers::Color::of(side).unwrap_or(checkers::Color::White));
        paint::diagram(diagram, |row, line| {
            (row < 8).then(|| {
                paint::cells(line, |column, c| {
                    let man = c.is_ascii_alphabetic().then_some(c.eq_ignore_ascii_case(&'w'));
                    (column < 16).then(|| chequered((row + column / 2) % 2 == 1, man))
                })
            })
        })
    }
}

impl Manner for Morris {
    const GUIDE: Guide = Guide {
        about: "Three of your men on a line are a mill, and closing one removes an enemy man. Leave \
                your opponent two men, or no move. W is a white man, and B a black one.",
        moves: &[
            ("d2", "place a man from your hand"),
            ("d2-d3", "move one, once all are placed"),
            ("d2xa1, d2-d3xa1", "close a mill, and remove the man on a1"),
        ],
        sides: &["white", "black"],
        ..Guide::OPEN
    };

    fn draw(view: &morris::View, _: Player) -> String {
        paint::diagram(view, |row, line| {
            (row < 7).then(|| {
                paint::cells(line, |_, c| match c {
                    'W' => Some(paint::player(Player(0))),
                    'B' => Some(paint::player(Player(1))),
                    '-' | '|' => Some(paint::FAINT),
                    _ => None,
                })
            })
        })
    }

    fn arrange(&self, moves: &mut [morris::Move]) {
        moves.sort_by_cached_key(ToString::to_string);
    }
}

impl Manner for Carbomorphozis {
    const GUIDE: Guide = Guide {
        about: "Capture all enemy pieces. Coal (o) steps straight and captures a diagonal \
                neighbour; graphite (x) slides diagonally and captures a straight neighbour; a \
                diamond (*) does both in all directions. A square shows its mark, which changes a \
                piece that arrives, and then its piece with the owner's number.",
        moves: &[
            ("a1-a2", "move"),
            ("a1xb2", "capture a neighbour"),
            ("a1-a2xb3", "move, and then capture"),
            ("gap c, place d4", "set up, where the options ask for that"),
        ],
        ..Guide::OPEN
    };

    fn draw(view: &carbomorphozis::View, _: Player) -> String {
        // A square is a blank, a mark, an owner and a form, after the rank's two columns.
        paint::diagram(view, |row, line| {
            (row < 8).then(|| {
                paint::cells(line, |column, c| match column.checked_sub(2)? % 4 {
                    1 if c == '.' => Some(paint::FAINT),
                    place @ (2 | 3) => paint::digit(line.chars().nth(column + 2 - place)?),
                    _ => None,
                })
            })
        })
    }

    fn arrange(&self, moves: &mut [carbomorphozis::Move]) {
        moves.sort_by_cached_key(ToString::to_string);
    }
}
