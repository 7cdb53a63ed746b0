//! PGN as other programs write it: what is read, and what is said about it.

use philos_chess::pgn::{Importer, Outcome, Reader};
use philos_core::Player;

/// Each game's moves as they are written back, and then its warnings and its error.
fn told(text: &str) -> Vec<String> {
    let games = Importer::from_bytes(text.as_bytes()).map(|read| {
        let error = read.game.as_ref().err().map(ToString::to_string);
        let remarks: Vec<_> = read.warnings.iter().map(ToString::to_string).chain(error).collect();
        let written =
            read.into_sound_part().map(|tree| tree.to_text().unwrap()).unwrap_or_default();
        let moves = written.trim_end().rsplit("\n\n").next().unwrap().replace('\n', " ");
        [vec![moves], remarks].concat().join(" | ")
    });
    games.collect()
}

#[test]
fn what_the_standard_allows_is_read_without_a_warning() {
    for (text, moves) in [
        ("[ Event\r\n\t\"a\"\n] { x } [Site\u{a0}“b”] ; y\n[Round \"1\"] 1. e4 *", "1. e4 *"),
        ("1.\u{200b}e4\u{2009}\u{200e} e\u{ad}5\u{3000}1 - 0", "1. e4 e5 1-0"),
        (
            "1. e4+- e5=/∞ 2. Nf3!→ Nc6(?!) 3. Bb5N ⇆ *",
            "1. e4 $18 e5 $44 2. Nf3 $1 $40 Nc6 $6 3. Bb5 $146 $132 *",
        ),
        ("1. e4 -- 2. d4 Z0 *", "1. e4 -- 2. d4 -- *"),
        ("1. e4 { a { b } e5 { c } *", "1. e4 { a { b } 1... e5 { c } *"),
        ("[Result \"1-0\"] 1. e4 *", "1. e4 1-0"),
        ("1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 0-0", "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O *"),
    ] {
        assert_eq!(told(text), [moves]);
    }
}

#[test]
fn what_is_passed_over_or_guessed_at_is_told_with_its_line() {
    for (text, moves, warning) in [
        (
            "Games of 2026\n\n[A \"b\"] 1. e4 *",
            "1. e4 *",
            "line 1: `Games of 2026` belongs to no game",
        ),
        ("1. e4 1-0\nBlack resigns", "1. e4 1-0", "line 2: `Black resigns` belongs to no game"),
        ("1. e4 *\n0-1", "1. e4 0-1", "line 2: the result `*` is followed by `0-1`; `0-1` counts"),
        ("[Result \"1-0\"]\n1. e4 0-1", "1. e4 0-1", "line 2: the tag gives the result `1-0`"),
        (
            "1. f3 e5 2. g4 Qh4# 1-0",
            "1. f3 e5 2. g4 Qh4# 1-0",
            "line 1: the result is given as `1-0`, but `0-1` stands",
        ),
        (
            "1. e4\n0-0 { both late }",
            "1. e4 * { both late }",
            "line 2: the result `0-0` is neither",
        ),
        ("[Result \"+:-\"] 1. e4", "1. e4 *", "line 1: the result `+:-` cannot be read"),
        (
            "[A \"b\"]\n[a \"c\"] 1. e4 *",
            "1. e4 *",
            "line 2: the tag `a` stands twice, and `b` no longer",
        ),
        (
            "1. e4\n{ a {b} c } e5 *",
            "1. e4 ; a {b} c 1... e5 *",
            "line 2: the braces inside this comment",
        ),
        ("1. e4 <br>\ne5 *", "1. e4 e5 *", "line 1: `<br>` is passed over"),
        ("1. e4 ☺ e5 *", "1. e4 e5 *", "line 1: the sign `☺` is not known"),
        ("1. e4 (1. d4 1-0) *", "1. e4 (1. d4) *", "line 1: the result `1-0` in a variation"),
        ("(1. d4) 1. e4 *", "1. e4 (1. d4) *", "line 1: a variation stands before any move"),
        ("[FEN \"4k3/8/8/8/8/8/8/R4RK1 w KQ\"] *", "*", "line 1: the FEN gives a right to castle"),
    ] {
        let [game] = told(text).try_into().unwrap();
        assert!(
            game.starts_with(&format!("{moves} | {warning}")) && game.matches(" | ").count() == 1,
            "{game}"
        );
    }
}

#[test]
fn a_game_that_goes_wrong_gives_the_moves_before_and_the_next_is_read() {
    let error = "line 1: move 2. Ke3: a king cannot move from e1 to e3";
    assert_eq!(
        told("1. e4 e5 (1... c5 2. Ke3) 1-0 1. d4 *"),
        [format!("1. e4 e5 (1... c5) * | {error}"), "1. d4 *".into()]
    );
    assert_eq!(
        told("Dear Anna,"),
        [" | line 1: expected a game, but found only text such as `Dear Anna,`"]
    );
}

#[test]
fn looking_ahead_may_cross_the_readers_buffer() {
    let text =
        "[A\n“b”] 1. e4(!) { {x} } e5 <b> 2. Nf3\u{200b} 0-0 { y } [A \"c\"] 1. d4 1 - 0 1-0 End";
    for padding in 65_536 - text.len()..65_536 {
        assert_eq!(told(&(" ".repeat(padding) + text)), told(text), "{padding}");
    }
}

#[test]
fn a_tree_is_written_with_one_result() {
    let read = Reader::from_bytes(b"[result \"1-0\"] 1. e4 1-0").next().unwrap().unwrap();
    for (result, last) in [(Outcome::Win(Player(1)), "resign 0"), (Outcome::Unknown, "e2e4")] {
        let mut tree = read.clone();
        tree.result = result;
        assert_eq!(tree.to_text().unwrap(), format!("[Result \"{result}\"]\n\n1. e4 {result}\n\n"));
        let record = tree.to_record().unwrap();
        assert_eq!(
            (record.events().last(), record.tag("Result")),
            (Some(last), Some(&*result.to_string()))
        );
    }
}

#[test]
fn the_sound_part_of_a_game_has_no_result_even_if_its_tag_is_padded() {
    let text = "[Result \"1-0\0\0\"]\n\n1. e4 e5 2. Ke3 1-0\n";
    let sound = Importer::from_bytes(text.as_bytes()).next().unwrap().into_sound_part().unwrap();
    assert_eq!(sound.to_text().unwrap(), "[Result \"*\"]\n\n1. e4 e5 *\n\n");
}
