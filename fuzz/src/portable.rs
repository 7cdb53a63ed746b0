//! PGN and PDN.

use philos::{
    checkers::pdn::Pdn,
    chess::pgn::Pgn,
    portable::{Dialect, MoveOf, Reader, Tree, WriteError},
};

use crate::{checks::told, format::Format, input::Trickle};

/// A PGN file.
pub fn pgn(input: &[u8]) {
    file::<Pgn>(input);
}

/// A PDN file.
pub fn pdn(input: &[u8]) {
    file::<Pdn>(input);
}

fn file<D: Dialect>(input: &[u8]) {
    told(Format::of(input));
    let games: Vec<_> = Reader::<D>::from_bytes(input).collect();
    assert_eq!(games, Reader::<D>::new(Trickle(input)).collect::<Vec<_>>());

    // Checking a game without its tree comes to the same.
    let mut reader = Reader::<D>::from_bytes(input);
    for tree in &games {
        let line = reader.next_game().unwrap().and_then(|game| game.replay());
        assert_eq!(
            line.as_ref().map(|line| line.plies as usize),
            tree.as_ref().map(|tree| tree.main.plies.len())
        );
    }
    assert!(reader.next_game().is_none());

    // So does passing over it.
    if games.iter().all(Result::is_ok) {
        let mut reader = Reader::<D>::from_bytes(input);
        let tags = std::iter::from_fn(|| Some(reader.next_game()?.unwrap().tags().clone()));
        assert!(tags.eq(games.iter().flatten().map(|tree| tree.tags.clone())));
    }
    games.into_iter().filter_map(told).for_each(|tree| is_written(&tree));
}

fn is_written<D: Dialect>(tree: &Tree<D>) {
    for ply in &tree.main.plies {
        let mut again = ply.clone();
        ply.clock().into_iter().for_each(|clock| again.set_clock(clock));
        ply.eval().into_iter().for_each(|eval| again.set_eval(eval));
        assert_eq!((again.clock(), again.eval()), (ply.clock(), ply.eval()));
    }
    // Writing replaces the characters of a tag that would change the file's structure.
    let is_plain = |(name, value): (&str, &str)| {
        name.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !value.contains(char::is_control)
    };
    let mut again = read_back(tree);
    if !tree.tags.iter().all(is_plain) {
        again.tags = tree.tags.clone();
    }
    assert_eq!(&again, tree);

    // A record refuses some tags.
    let record = match tree.to_record() {
        Err(WriteError::Record(_)) => return,
        record => record.unwrap(),
    };
    assert_eq!(main_line(&read_back(&Tree::<D>::from_record(&record).unwrap())), main_line(tree));
}

fn read_back<D: Dialect>(tree: &Tree<D>) -> Tree<D> {
    let text = tree.to_text().unwrap();
    let read: Result<Vec<_>, _> = Reader::from_bytes(text.as_bytes()).collect();
    match read.map(<[_; 1]>::try_from) {
        Ok(Ok([tree])) => tree,
        other => panic!("{text}\nreads as {other:?}"),
    }
}

fn main_line<D: Dialect>(tree: &Tree<D>) -> (D::Position, Vec<Option<MoveOf<D>>>) {
    (tree.start().unwrap(), tree.main.plies.iter().map(|ply| ply.mv).collect())
}
