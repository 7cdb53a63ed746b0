//! The signs that annotators write for numeric annotation glyphs.

use crate::text;

/// The glyph that a sign stands for: the standard's numbers, and above 139 those of ChessBase.
pub(super) fn nag(word: &str) -> Option<u8> {
    if word.starts_with(|c: char| c.is_ascii_digit() || c.is_ascii_lowercase()) {
        return None;
    }
    let mut plain = [0; 16];
    let mut length = 0;
    for c in word.chars().filter(|&c| !text::is_ignorable(c)) {
        let c = if text::is_dash(c) { '-' } else { c };
        length += c.encode_utf8(plain.get_mut(length..length + c.len_utf8())?).len();
    }
    Some(match str::from_utf8(&plain[..length]).ok()? {
        "!" => 1,
        "?" => 2,
        "!!" | "‼" => 3,
        "??" | "⁇" => 4,
        "!?" | "⁉" => 5,
        "?!" | "⁈" => 6,
        "□" | "◻" | "☐" => 7,
        "=" => 10,
        "∞" | "~" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" => 18,
        "-+" => 19,
        "+--" | "++-" => 20,
        "--+" | "-++" => 21,
        "⨀" | "⊙" | "☉" => 22,
        "○" | "◯" => 26,
        "⟳" | "↻" => 32,
        "↑" => 36,
        "→" | "->" => 40,
        "⯹" | "=/∞" | "=∞" | "∞=" | "=/~" | "©" => 44,
        "⇆" | "⇄" | "<=>" => 132,
        "⨁" | "⊕" => 138,
        "∆" | "Δ" | "△" => 140,
        "∇" | "▽" => 141,
        "⌓" | "≥" | ">=" => 142,
        "≤" | "<=" => 143,
        "RR" => 145,
        "N" | "TN" => 146,
        "⇔" | "⟺" | "↔" => 239,
        "⇗" | "↗" => 240,
        "⊞" => 241,
        "⟫" | "≫" | "》" => 242,
        "⟪" | "≪" | "《" => 243,
        "✕" | "×" => 244,
        "⊥" => 245,
        "⧉" | "⯺" => 246,
        "⯻" => 247,
        "⯼" => 248,
        "⚯" => 249,
        "⚮" => 250,
        "⯽" => 252,
        "∟" | "⌊" => 254,
        "⌋" | "⨼" => 255,
        other => return other.strip_prefix('$')?.parse().ok(),
    })
}

/// Whether `c` is a sign that is no part of any move, so that it may be written right after one.
pub(super) const fn is_sign(c: char) -> bool {
    match c {
        '!' | '?' | '~' | '±' | '©' | 'Δ' | '‼' | '⁇' | '⁈' | '⁉' | '《' | '》' => {
            true
        }
        // A minus sign stands for a dash, and these pictures for chessmen.
        '\u{2212}' | '♔'..='♟' => false,
        // Arrows, mathematical and technical signs, shapes and other symbols.
        _ => matches!(c, '\u{2190}'..='\u{2bff}'),
    }
}
