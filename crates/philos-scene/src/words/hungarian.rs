//! The Hungarian grammar that depends on a sentence's arguments.

use alloc::{format, string::String};

/// The definite article before `text`: `az` where that is spoken with a vowel first, and else `a`.
pub(super) fn article(text: &str) -> &'static str {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut letters = text.chars().flat_map(char::to_lowercase);
    let has_vowel = match (letters.next(), letters.next()) {
        // Egy, ezer and egymillió, but tíz and száz; öt, ötven and ötszáz.
        (Some('1'), _) => digits % 3 == 1,
        (Some('5'), _) => true,
        (Some(first), _) if "aáeéiíoóöőuúüű".contains(first) => true,
        // A letter alone is spoken by its name, as in "az f3".
        (Some(first), next) => "flmnrsxy".contains(first) && !next.is_some_and(char::is_alphabetic),
        (None, _) => false,
    };
    if has_vowel { "az" } else { "a" }
}

/// The `name` of a square with its article, as it stands before "mező". A number is an ordinal there.
pub(super) fn square(name: &str) -> String {
    let dot = if name.bytes().all(|byte| byte.is_ascii_digit()) { "." } else { "" };
    format!("{} {name}{dot}", article(name))
}

#[test]
fn a_numbered_square_is_an_ordinal() {
    assert_eq!(["5", "32", "e4", "d4"].map(square), ["az 5.", "a 32.", "az e4", "a d4"]);
}

#[test]
fn the_article_follows_the_sound_and_not_the_letter() {
    for word in ["e4", "f3", "ász", "A♥", "1", "5", "50", "1000", "1-0"] {
        assert_eq!(article(word), "az", "{word}");
    }
    for word in ["d4", "futó", "10♥", "12", "100", "K♠", ""] {
        assert_eq!(article(word), "a", "{word}");
    }
}
