//! Colour. Text is always painted, and the screen takes the paint off where it is not wanted.

use std::fmt::{Display, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};
use philos::{
    DiagramLine, Player,
    cards::{Card, Suit},
    text_ui::Ink,
};

const FAINT: Style = Style::new().dimmed();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const WARNING: Style = AnsiColor::Red.on_default();

/// A player's own colour.
pub(super) fn player(player: Player) -> Style {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    let colours = [Cyan, Yellow, Green, Magenta, Blue, Red];
    colours[player.index() % colours.len()].on_default().bold()
}

/// The colour of the player whose number is `c`.
fn digit(c: char) -> Option<Style> {
    c.to_digit(10).map(|number| player(Player(number as u8)))
}

pub(super) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

fn of_ink(ink: Ink) -> Style {
    match ink {
        Ink::Faint => FAINT,
        Ink::Strong => STRONG,
        Ink::Player(owner) => player(owner),
        Ink::Token(owner) => player(owner).invert(),
        // Both shades are middling, so that white and black men can be read on either, whatever
        // the terminal's own colours are.
        Ink::Square { dark, white } => {
            let square = Ansi256Color(if dark { 95 } else { 137 });
            white.map_or(square.on(square), |white| {
                Ansi256Color(if white { 231 } else { 16 }).on(square).bold()
            })
        }
        _ => Style::new(),
    }
}

/// `line` with each character in its ink.
fn cells(line: &str, inks: Vec<Ink>) -> String {
    let (mut painted, mut current) = (String::new(), Style::new());
    for (c, style) in line.chars().zip(inks.into_iter().map(of_ink)) {
        if style != current {
            // Writing to a `String` cannot fail.
            let _ = write!(painted, "{current:#}{style}");
            current = style;
        }
        painted.push(c);
    }
    format!("{painted}{current:#}")
}

/// A diagram in colour.
pub(super) fn diagram(lines: Vec<DiagramLine>) -> String {
    let paint = |line: DiagramLine| match line.inks {
        Some(inks) => cells(&line.text, inks),
        None => words(&line.text),
    };
    lines.into_iter().map(paint).collect::<Vec<_>>().join("\n")
}

/// `text` with its cards in the colours of their suits, and its players in their own.
pub(super) fn words(text: &str) -> String {
    let is_in_word = |c: char| c.is_alphanumeric() || "?♣♦♥♠".contains(c);
    let mut pieces = text.split_inclusive(|c| !is_in_word(c)).peekable();
    let mut painted = String::new();
    while let Some(piece) = pieces.next() {
        let (word, after) = piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len());
        let number = pieces.peek().and_then(|next| next.chars().next()).and_then(digit);
        match (word, number, card(word)) {
            ("player", Some(style), _) if after == " " => {
                let (number, after) = pieces.next().unwrap_or_default().split_at(1);
                painted += &(styled(style, format_args!("player {number}")) + after);
            }
            ("??", ..) => painted += &(styled(FAINT, word) + after),
            (.., Some(style)) => painted += &(styled(style, word) + after),
            _ => painted += piece,
        }
    }
    painted
}

/// The colours of a four-colour pack, for a card in its canonical text or with its suit's sign.
fn card(word: &str) -> Option<Style> {
    let card =
        word.parse::<Card>().ok().filter(|card| card.to_string() == word || !word.is_ascii())?;
    let colour = match card.suit() {
        Some(Suit::Clubs) => AnsiColor::Green,
        Some(Suit::Diamonds) => AnsiColor::BrightBlue,
        Some(Suit::Hearts) => AnsiColor::Red,
        Some(Suit::Spades) => return Some(STRONG),
        None => AnsiColor::Magenta,
    };
    Some(colour.on_default().bold())
}
