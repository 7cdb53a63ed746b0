//! Walking through a tree, and editing it.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::{Dialect, IllegalOf, Line, MOST_DEPTH, MoveOf, Ply, Tree, WriteError, place::Place};
use crate::ParseError;

/// Why a tree cannot be edited so. `I` is the game's list of broken rules.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EditError<I> {
    /// The text is no move, or no legal one.
    #[error(transparent)]
    Move(#[from] ParseError<I>),
    /// A tree has no start, holds an illegal move, or would be too deep to be written.
    #[error(transparent)]
    Tree(#[from] WriteError),
    /// The games that were to be merged begin in different positions.
    #[error("the games begin in different positions")]
    OtherStart,
}

/// A node of a [`Tree`]: its start, or the point after one of its moves.
///
/// The moves that go on from a node are its *children*. The first continues the line, and the
/// others begin variations. Editing leaves the tags and the result as they are.
#[derive(Debug)]
pub struct Cursor<'t, D: Dialect> {
    tree: &'t mut Tree<D>,
    /// For each variation that it is in: the index of the ply that has it, and its own there.
    turns: Vec<(usize, usize)>,
    /// How many plies of its line lie before it. Inside a variation that is at least 1.
    at: usize,
    /// The place at each node from the start to this one.
    places: Vec<Place<D>>,
}

type Edit<D, T = ()> = Result<T, EditError<IllegalOf<D>>>;

impl<D: Dialect> Tree<D> {
    /// A cursor at the start.
    ///
    /// # Errors
    /// If the tags give no position.
    pub fn cursor(&mut self) -> Result<Cursor<'_, D>, WriteError> {
        let start = Place { position: self.start()?, plies: 0 };
        let mut cursor = Cursor { tree: self, turns: Vec::new(), at: 0, places: [start].into() };
        cursor.gather();
        Ok(cursor)
    }

    /// Adds the moves of `other` that this tree lacks, as variations or at the end of a line, and
    /// the comments and glyphs that it lacks. The tags and the result stay as they are.
    ///
    /// # Errors
    /// If the two begin in different positions, or `other` holds an illegal move; nothing has then
    /// changed. Or if variations would lie too deep; what has been added by then stays.
    pub fn merge(&mut self, other: &Self) -> Edit<D> {
        let start = Place::<D> { position: other.start()?, plies: 0 };
        if start.position != self.start()? {
            return Err(EditError::OtherStart);
        }
        check(&other.main, start, other, 0)?;
        add_missing(&mut self.main.before, &other.main.before);
        self.cursor()?.merge(&other.main)
    }
}

fn check<D: Dialect>(
    line: &Line<MoveOf<D>>,
    mut here: Place<D>,
    tree: &Tree<D>,
    depth: usize,
) -> Result<(), WriteError> {
    if depth > MOST_DEPTH {
        return Err(WriteError::TooLarge);
    }
    for ply in &line.plies {
        ply.variations.iter().try_for_each(|other| check(other, here, tree, depth + 1))?;
        here = here.after(ply, &tree.tags)?;
    }
    Ok(())
}

fn add_missing<T: Clone + PartialEq>(own: &mut Vec<T>, others: &[T]) {
    let known = own.len();
    for other in others {
        if !own[..known].contains(other) {
            own.push(other.clone());
        }
    }
}

impl<D: Dialect> Cursor<'_, D> {
    /// The position at this node.
    pub fn position(&self) -> &D::Position {
        &self.place().position
    }

    /// How many plies lie between the start and this node.
    pub fn depth(&self) -> usize {
        self.places.len() - 1
    }

    /// Whether this node is on the main line.
    pub fn is_main_line(&self) -> bool {
        self.turns.is_empty()
    }

    /// The ply that led here, with its comments and glyphs. `None` at the start.
    pub fn ply(&self) -> Option<&Ply<MoveOf<D>>> {
        self.line().plies.get(self.at.checked_sub(1)?)
    }

    /// The comments after the move that led here, or at the start those before the first.
    pub fn comments_mut(&mut self) -> &mut Vec<String> {
        let (at, line) = (self.at, self.line_mut());
        if at == 0 { &mut line.before } else { &mut line.plies[at - 1].comments }
    }

    /// The glyphs of the move that led here. `None` at the start.
    pub fn nags_mut(&mut self) -> Option<&mut Vec<u8>> {
        let last = self.at.checked_sub(1)?;
        Some(&mut self.line_mut().plies[last].nags)
    }

    /// The plies that go on from here, that of the line itself first.
    pub fn children(&self) -> impl Iterator<Item = &Ply<MoveOf<D>>> {
        self.line().plies.get(self.at).into_iter().flat_map(|next| {
            [next].into_iter().chain(next.variations.iter().filter_map(|line| line.plies.first()))
        })
    }

    /// The index of each child that was taken on the way from the start, for [`go_to`](Self::go_to).
    pub fn path(&self) -> Vec<usize> {
        let mut path = Vec::new();
        for (turn, &(ply, variation)) in self.turns.iter().enumerate() {
            path.resize(path.len() + ply - usize::from(turn > 0), 0);
            path.push(variation + 1);
        }
        path.resize(self.depth(), 0);
        path
    }

    /// Goes to the child with that `index`, and tells whether there is such a legal one.
    pub fn forward(&mut self, index: usize) -> bool {
        let next = self.children().nth(index).map(|ply| self.place().after(ply, &self.tree.tags));
        let Some(Ok(next)) = next else { return false };
        if let Some(variation) = index.checked_sub(1) {
            self.turns.push((mem::take(&mut self.at), variation));
        }
        self.at += 1;
        self.places.push(next);
        self.gather();
        true
    }

    /// Goes back by one ply, and tells whether it was not at the start.
    pub fn back(&mut self) -> bool {
        if self.depth() == 0 {
            return false;
        }
        self.places.pop();
        self.at -= 1;
        if self.at == 0 {
            self.at = self.turns.pop().map_or(0, |turn| turn.0);
        }
        true
    }

    /// Goes to the start, and then along `path`. It stops where a child is missing, and tells
    /// whether it has arrived.
    pub fn go_to(&mut self, path: &[usize]) -> bool {
        self.places.truncate(1);
        (self.at, self.turns) = (0, Vec::new());
        path.iter().all(|&index| self.forward(index))
    }

    /// Goes to the end of its line.
    pub fn go_to_end(&mut self) {
        while self.forward(0) {}
    }

    /// Goes on by the move that `text` names, and returns it. If the tree lacks it, it is added as
    /// the last child.
    ///
    /// # Errors
    /// If the text is no legal move, or the variation would lie too deep.
    pub fn play(&mut self, text: &str) -> Edit<D, MoveOf<D>> {
        let mv = D::read_move_with(&self.tree.tags, self.position(), text)?;
        self.play_move(mv).map(|()| mv)
    }

    /// Goes on by `mv`. If the tree lacks it, it is added as the last child.
    ///
    /// # Errors
    /// If it is not legal, or the variation would lie too deep.
    pub fn play_move(&mut self, mv: MoveOf<D>) -> Edit<D> {
        self.enter(&Ply::new(Some(mv)))
    }

    /// Makes the move that led here the child with that `index` among its siblings, or the last.
    /// With 0 it continues their line, and the others become its variations.
    pub fn reorder(&mut self, index: usize) {
        let Some((mut siblings, own)) = self.take_siblings() else { return };
        let index = index.min(siblings.len() - 1);
        let moved = siblings.remove(own);
        siblings.insert(index, moved);
        self.put_children(siblings);
        self.forward(index);
    }

    /// Moves the variation that this node is in up by one among its siblings. The first variation
    /// changes places with the line that has it.
    pub fn promote(&mut self) {
        let mut path = self.path();
        if let Some(fork) = path.iter().rposition(|&index| index > 0) {
            self.go_to(&path[..=fork]);
            path[fork] -= 1;
            self.reorder(path[fork]);
            self.go_to(&path);
        }
    }

    /// Makes the whole way from the start to this node the main line.
    pub fn promote_to_main(&mut self) {
        let path = self.path();
        self.go_to(&[]);
        for index in path {
            self.forward(index);
            if index > 0 {
                self.reorder(0);
            }
        }
    }

    /// Takes out the move that led here with all that follows it, goes back to its parent, and
    /// returns what it took. A variation then takes the place of a line's own move. `None` at the start.
    pub fn remove(&mut self) -> Option<Line<MoveOf<D>>> {
        let (mut siblings, own) = self.take_siblings()?;
        let removed = siblings.remove(own);
        self.put_children(siblings);
        Some(removed)
    }

    fn place(&self) -> &Place<D> {
        &self.places[self.places.len() - 1]
    }

    fn line(&self) -> &Line<MoveOf<D>> {
        self.turns.iter().fold(&self.tree.main, |line, turn| &line.plies[turn.0].variations[turn.1])
    }

    fn line_mut(&mut self) -> &mut Line<MoveOf<D>> {
        let main = &mut self.tree.main;
        self.turns.iter().fold(main, |line, turn| &mut line.plies[turn.0].variations[turn.1])
    }

    /// Makes each child but the first the beginning of one variation of the first. A file may have
    /// them within one another, and may have variations without moves, whose comments are kept.
    fn gather(&mut self) {
        let at = self.at;
        let Some(next) = self.line_mut().plies.get_mut(at) else { return };
        let mut waiting: Vec<_> = next.variations.drain(..).rev().collect();
        while let Some(mut line) = waiting.pop() {
            if let Some(first) = line.plies.first_mut() {
                waiting.extend(first.variations.drain(..).rev());
                next.variations.push(line);
            } else {
                next.comments.extend(line.before.into_iter().chain(line.after));
            }
        }
    }

    /// Goes to the parent and takes its children out of the tree, with the index of this one.
    fn take_siblings(&mut self) -> Option<(Vec<Line<MoveOf<D>>>, usize)> {
        let own = self.turns.last().filter(|_| self.at == 1).map_or(0, |turn| turn.1 + 1);
        let at = self.back().then_some(self.at)?;
        let mut plies = self.line_mut().plies.split_off(at);
        let mut siblings = mem::take(&mut plies[0].variations);
        siblings.insert(0, Line { plies, ..Line::default() });
        Some((siblings, own))
    }

    /// Gives a node without children these.
    fn put_children(&mut self, children: Vec<Line<MoveOf<D>>>) {
        let mut children = children.into_iter();
        let Some(Line { mut before, mut plies, mut after }) = children.next() else { return };
        // A line that goes on has no brackets for these comments to stand at.
        self.comments_mut().append(&mut before);
        let last = plies.len() - 1;
        plies[last].comments.append(&mut after);
        plies[0].variations.extend(children);
        self.line_mut().plies.append(&mut plies);
    }

    /// Goes to the child that has the move of `ply`, after adding it without its notes if there is none.
    fn enter(&mut self, ply: &Ply<MoveOf<D>>) -> Edit<D> {
        self.place().after(ply, &self.tree.tags)?;
        let is_same = |child: &Ply<_>| (child.mv, &child.set_up) == (ply.mv, &ply.set_up);
        let (found, count) = (self.children().position(is_same), self.children().count());
        if found.is_none() {
            if count > 0 && self.turns.len() >= MOST_DEPTH {
                return Err(WriteError::TooLarge.into());
            }
            let (new, at) = (Ply { set_up: ply.set_up.clone(), ..Ply::new(ply.mv) }, self.at);
            let plies = &mut self.line_mut().plies;
            match plies.get_mut(at) {
                Some(next) => next.variations.push(Line { plies: [new].into(), ..Line::default() }),
                None => plies.push(new),
            }
        }
        self.forward(found.unwrap_or(count));
        Ok(())
    }

    /// Adds `line` at this node, and comes back to it.
    fn merge(&mut self, line: &Line<MoveOf<D>>) -> Edit<D> {
        for ply in &line.plies {
            self.enter(ply)?;
            add_missing(self.comments_mut(), &ply.comments);
            self.nags_mut().into_iter().for_each(|nags| add_missing(nags, &ply.nags));
        }
        for ply in line.plies.iter().rev() {
            self.back();
            for variation in &ply.variations {
                self.merge(variation)?;
                // The comments at its brackets go with its first move.
                if let Some(first) = variation.plies.first() {
                    self.enter(first)?;
                    add_missing(
                        self.comments_mut(),
                        &[&variation.before[..], &variation.after].concat(),
                    );
                    self.back();
                }
            }
        }
        Ok(())
    }
}
