use alloc::{format, string::String, vec, vec::Vec};
use core::{iter, ops::Range};

use philos_core::{Player, text};

use crate::{Encode, Reward, observation::Recorder};

/// The sizes and the named parts of a game's observation and actions, for given options.
///
/// ```
/// use philos_chess::{Chess, Game};
/// use philos_env::Spec;
///
/// let spec = Spec::of(&Chess::new(Default::default())?);
/// assert_eq!(spec.actions.len(), 4672);
/// assert_eq!(spec.observation.dims()[1..], [8, 8]);
/// assert_eq!(spec.observation.part("own").unwrap().range(), 0..6 * 64);
/// # Ok::<(), philos_core::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Spec {
    /// The game's name.
    pub game: &'static str,
    /// The version of its encoding. Keep it with a trained network.
    pub version: u32,
    /// How many play.
    pub players: u8,
    /// What is rewarded, unless the [`Settings`](crate::Settings) say otherwise.
    pub reward: Reward,
    /// The bytes of an observation.
    pub observation: Space,
    /// The actions.
    pub actions: Space,
}

impl Spec {
    /// The spec of `game`, and of every other state with its options.
    pub fn of<G: Encode>(game: &G) -> Self {
        let (mut recorder, mut actions) = (Recorder::default(), Space::default());
        game.observe(Player(0), &G::Memory::default(), None, &mut recorder);
        game.actions(&mut actions);
        Self {
            game: G::NAME,
            version: G::VERSION,
            players: game.players(),
            reward: game.reward(),
            observation: recorder.space,
            actions,
        }
    }
}

/// Named parts that follow one another: of the bytes of an observation, or of the actions.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Space(Vec<Part>);

/// One array within a [`Space`].
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Part {
    /// The part's name, under which the game's page explains it.
    pub name: &'static str,
    /// The index of its first byte, or the number of its first action.
    pub start: usize,
    /// The part's dimensions. The last one varies fastest.
    pub dims: Vec<usize>,
    /// The greatest value that one of its bytes can have; 1 for actions.
    pub max: u8,
}

#[allow(clippy::len_without_is_empty, reason = "no part is empty")]
impl Part {
    /// How many bytes or actions it has.
    pub fn len(&self) -> usize {
        self.dims.iter().product()
    }

    /// The indices of its bytes, or the numbers of its actions.
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.len()
    }
}

impl Space {
    /// Adds an array of actions with these `dims`, unless it is empty.
    pub fn add<const N: usize>(&mut self, name: &'static str, dims: [usize; N]) -> &mut Self {
        self.push(name, &dims, 1);
        self
    }

    pub(crate) fn push(&mut self, name: &'static str, dims: &[usize], max: u8) {
        if !dims.contains(&0) {
            self.0.push(Part { name, start: self.len(), dims: dims.into(), max });
        }
    }

    /// How many bytes or actions there are in all.
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| last.range().end)
    }

    /// Whether there is no part.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The dimensions of the whole. If every part is a stack of planes of one size, as in chess, they
    /// are the planes, the rows and the columns. Otherwise there is only the length.
    pub fn dims(&self) -> Vec<usize> {
        let plane = |part: &Part| match part.dims[..] {
            [_, rows, columns] => Some((rows, columns)),
            _ => None,
        };
        match self.0.first().and_then(plane) {
            Some((rows, columns)) if self.0.iter().all(|p| plane(p) == Some((rows, columns))) => {
                vec![self.len() / (rows * columns), rows, columns]
            }
            _ => vec![self.len()],
        }
    }

    /// The parts, in order.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// The part with that `name`.
    pub fn part(&self, name: &str) -> Option<&Part> {
        self.0.iter().find(|part| part.name == name)
    }

    /// The greatest value of each byte. Dividing by them scales an observation to at most 1.
    pub fn maxima(&self) -> Vec<u8> {
        self.0.iter().flat_map(|part| iter::repeat_n(part.max, part.len())).collect()
    }

    /// The part that `index` lies in and its place there, such as `move[1,4,0]`; `None` past the end.
    pub fn name_of(&self, index: usize) -> Option<String> {
        let part = self.0.iter().find(|part| part.range().contains(&index))?;
        if part.len() == 1 {
            return Some(part.name.into());
        }
        let place = (0..part.dims.len()).map(|axis| {
            (index - part.start) / part.dims[axis + 1..].iter().product::<usize>() % part.dims[axis]
        });
        Some(format!("{}[{}]", part.name, text::join(place, ",")))
    }
}
