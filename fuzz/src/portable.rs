//! PGN and PDN.

use philos::{
    checkers,
    chess::pgn::Pgn,
    draughts,
    portable::{Dialect, Importer, MoveOf, Reader, Tree, WriteError},
};

use crate::{checks::told, input::Trickle};

/// A PGN file.
pub fn pgn(input: &[u8]) {
    file::<Pgn>(input);
}

/// A PDN file, as English checkers and as draughts.
pub fn pdn(input: &[u8]) {
    file::<checkers::pdn::Pdn>(input);
    file::<draughts::pdn::Pdn>(input);
}

fn file<D: Dialect>(input: &[u8]) {
    imports::<D>(input);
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

/// An importer gives the same from a stream, and with or without the trees.
fn imports<D: Dialect>(input: &[u8]) {
    let games: Vec<_> = Importer::<D>::from_bytes(input).collect();
    assert_eq!(games, Importer::<D>::new(Trickle(input)).collect::<Vec<_>>());
    let mut importer = Importer::<D>::from_bytes(input);
    for read in games {
        let line = importer.next_game().unwrap().map(|game| game.replay());
        let error = line.as_ref().map_or_else(Some, |line| line.game.as_ref().err());
        assert_eq!(error, read.game.as_ref().err());
        read.into_sound_part().iter().for_each(is_written);
    }
}

fn is_written<D: Dialect>(tree: &Tree<D>) {
    for ply in &tree.main.plies {
        let mut again = ply.clone();
        ply.clock().into_iter().for_each(|clock| again.set_clock(clock));
        ply.eval().into_iter().for_each(|eval| again.set_eval(eval));
        assert_eq!((again.clock(), again.eval()), (ply.clock(), ply.eval()));
    }
    // Writing alters what the format cannot hold, but it does so once, and never a move.
    let again = read_back(tree);
    assert_eq!((main_line(&again), again.result), (main_line(tree), tree.result));
    let twice = read_back(&again);
    assert_eq!(read_back(&twice), twice);

    let mut merged = tree.clone();
    merged.merge(&again).unwrap();
    assert_eq!(main_line(&merged), main_line(tree));

    // A record refuses some tags.
    let record = match tree.to_record() {
        Err(WriteError::Record(_) | WriteError::NullMove(_)) => return,
        record => record.unwrap(),
    };
    let exported = read_back(&Tree::<D>::from_record(&record).unwrap());
    assert!(exported.to_record().unwrap().events().eq(record.events()));
}

fn read_back<D: Dialect>(tree: &Tree<D>) -> Tree<D> {
    let text = tree.to_text().unwrap();
    let read: Result<Vec<_>, _> =
        Importer::from_bytes(text.as_bytes()).map(|read| read.game).collect();
    match read.map(<[_; 1]>::try_from) {
        Ok(Ok([tree])) => tree,
        other => panic!("{text}\nreads as {other:?}"),
    }
}

fn main_line<D: Dialect>(tree: &Tree<D>) -> (D::Position, Vec<Option<MoveOf<D>>>) {
    (tree.start().unwrap(), tree.main.plies.iter().map(|ply| ply.mv).collect())
}
