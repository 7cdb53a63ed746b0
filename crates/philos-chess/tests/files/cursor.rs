//! Editing a tree.

use philos_chess::pgn::{Cursor, Reader, Tree};
use philos_core::{Rng, portable::EditError};

fn tree(text: &str) -> Tree {
    Reader::from_bytes(text.as_bytes()).next().unwrap().unwrap()
}

/// The text of a tree after `change` at the node that those `moves` lead to.
fn edited(text: &str, moves: &str, change: impl FnOnce(&mut Cursor<'_>)) -> String {
    let mut tree = tree(text);
    let mut cursor = tree.cursor().unwrap();
    for mv in moves.split_whitespace() {
        cursor.play(mv).unwrap();
    }
    change(&mut cursor);
    tree.to_text().unwrap().replace('\n', " ").trim_end_matches([' ', '*']).into()
}

const STUDY: &str = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) (1... e6) 2. Nf3";

#[test]
fn a_move_is_followed_if_it_is_there_and_else_added_last() {
    assert_eq!(edited(STUDY, "e2e4 c5 c3", |_| ()), STUDY);
    assert_eq!(edited("1. e4 e5", "e4 e5 Nf3", |_| ()), "1. e4 e5 2. Nf3");
    assert_eq!(edited("1. e4 (1. d4)", "c4 e5", |_| ()), "1. e4 (1. d4) (1. c4 e5)");
    edited(STUDY, "e4 c5 c3", |cursor| {
        assert!(matches!(cursor.play("Ke3"), Err(EditError::Move(_))));
        assert_eq!(
            cursor.position().to_string(),
            "rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2"
        );
        assert_eq!((cursor.path(), cursor.is_main_line()), (vec![0, 1, 1], false));
    });
}

#[test]
fn variations_of_one_move_are_siblings_however_they_are_nested() {
    edited("1. e4 (1. d4 (1. c4)) (1. b3)", "", |cursor| {
        let children: Vec<_> = cursor.children().map(|ply| ply.mv.unwrap().to_string()).collect();
        assert_eq!(children, ["e2e4", "d2d4", "c2c4", "b2b3"]);
    });
}

#[test]
fn a_variation_is_promoted_by_one_or_to_the_main_line() {
    assert_eq!(
        edited(STUDY, "e4 e6", |at| at.promote()),
        "1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3"
    );
    assert_eq!(
        edited(STUDY, "e4 c5 c3 d5", |at| at.promote()),
        "1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) (1... e6) 2. Nf3"
    );
    assert_eq!(
        edited(STUDY, "e4 c5 c3", |at| at.promote_to_main()),
        "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3) 2... d5"
    );
}

#[test]
fn a_variation_takes_the_place_of_a_move_that_is_removed() {
    let removed = |moves| edited(STUDY, moves, |cursor| drop(cursor.remove()));
    assert_eq!(removed("e4 c5"), "1. e4 e5 (1... e6) 2. Nf3");
    assert_eq!(removed("e4 e5"), "1. e4 c5 (1... e6) 2. Nf3 (2. c3 d5)");
    assert_eq!((removed("e4"), removed("")), (String::new(), STUDY.into()));
}

#[test]
fn merging_adds_only_what_is_missing() {
    let mut study = tree("1. e4! { Best } e5 *");
    let other = tree("1. e4! { Best } { by test } c5 (1... e5 2. f4) ({ Or } 1... e6) *");
    for _ in 0..2 {
        study.merge(&other).unwrap();
        let text = "1. e4 $1 { Best } { by test } 1... e5 (1... c5) (1... e6 { Or }) 2. f4 *\n\n";
        assert_eq!(study.to_text().unwrap(), text);
    }
    assert_eq!(study.merge(&tree("[FEN \"4k3/8/8/8/8/8/8/4K3 w\"] *")), Err(EditError::OtherStart));
}

#[test]
fn after_any_edits_a_path_leads_to_its_position_and_the_tree_reads_back() {
    let (mut tree, mut rng) = (Tree::default(), Rng::new(1));
    let mut cursor = tree.cursor().unwrap();
    for _ in 0..2000 {
        let before = *cursor.position();
        match rng.below(20) {
            0 => drop(cursor.remove()),
            1..=8 => drop(cursor.back()),
            edit @ 9..=11 => {
                [Cursor::promote, Cursor::promote_to_main, |at: &mut Cursor<'_>| at.reorder(1)]
                    [edit as usize - 9](&mut cursor);
                assert_eq!(*cursor.position(), before);
            }
            _ => cursor.play_move(before.moves()[rng.below(3) as usize]).unwrap(),
        }
        let (path, position) = (cursor.path(), *cursor.position());
        assert!(cursor.go_to(&path) && *cursor.position() == position);
    }
    assert_eq!(self::tree(&tree.to_text().unwrap()), tree);
}
