//! The text of a declaration that is a keyword and a player's number.

macro_rules! keyword_and_player {
    ($name:ident, $expected:literal, $($variant:ident $keyword:literal),+) => {
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    $(Self::$variant(player) => write!(f, "{} {player}", $keyword),)+
                }
            }
        }

        impl core::str::FromStr for $name {
            type Err = crate::SyntaxError;

            fn from_str(text: &str) -> Result<Self, crate::SyntaxError> {
                let mut words = crate::text::Words::new(text);
                $(if words.accept($keyword) {
                    let player = words.parse()?;
                    return words.finish(Self::$variant(player));
                })+
                Err(words.expected($expected))
            }
        }

        crate::serde_as_text!($name);
    };
}

pub(super) use keyword_and_player;
