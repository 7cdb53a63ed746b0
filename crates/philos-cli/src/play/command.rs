//! What a typed line asks for.

use philos::text::{self, Words};

#[derive(Clone, Copy)]
pub(super) enum Command<'a> {
    /// An empty line.
    Enter,
    Help,
    /// The moves that contain these words.
    Moves(&'a str),
    Hint,
    Board,
    History,
    Undo,
    /// To this file, unless it is empty.
    Save(&'a str),
    /// To this file, even if it holds another saved game.
    Overwrite(&'a str),
    Quit,
    /// Who speaks, and what they say.
    As(&'a str, &'a str),
    /// A move or a declaration, as far as can be told here.
    Play(&'a str),
}

impl<'a> Command<'a> {
    pub(super) fn read(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_ascii_lowercase().as_str(), text::trim(rest)) {
            ("", _) => Self::Enter,
            ("help" | "?", _) => Self::Help,
            ("moves", words) => Self::Moves(words),
            ("hint", "") => Self::Hint,
            ("board", "") => Self::Board,
            ("history", "") => Self::History,
            ("undo", "") => Self::Undo,
            ("save", file) => Self::Save(file),
            ("save!", file) => Self::Overwrite(file),
            ("quit" | "exit" | "q", "") => Self::Quit,
            // `As` is a card too, and `As 2s 3s` a meld.
            ("as", rest) if names_a_seat(rest) => {
                let mut words = Words::new(rest);
                words.accept("player");
                Self::As(words.word(), words.rest())
            }
            _ => Self::Play(line),
        }
    }
}

fn names_a_seat(text: &str) -> bool {
    let word = Words::new(text).peek();
    word.parse::<u8>().is_ok()
        || ["player", "white", "black", "világos", "sötét"]
            .iter()
            .any(|name| text::is_name(word, name))
}
