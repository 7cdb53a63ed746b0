//! The chess bot's search, for a front end that has a clock and shows what the search finds, as a
//! UCI engine does.
//!
//! ```
//! use philos_bots::{Value, engine::{ChessSearch, Limits, Progress}};
//! use philos_chess::{Chess, Game};
//!
//! let game = Chess::from_position(Default::default(), "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")?;
//! let mut limits = Limits::default();
//! limits.depth = Some(8);
//! let mut search = ChessSearch::new(&game, &limits);
//! while search.step(100) != Progress::Done {
//!     // Look at the clock here.
//! }
//! assert_eq!(search.value(), Some(Value::Mate(2)));
//! assert_eq!(search.principal_variation()[0], "a1a6".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::vec::Vec;
use core::fmt;

use philos_chess::{Chess, Move};
use philos_core::Game;

use crate::{
    Value,
    alphabeta::{Bias, Deepening, Plan, Searched, Step},
};

/// Below so many nodes, the search does not begin by trying every short mate.
const MIN_NODES_FOR_PROOF: u64 = 30_000;

/// What a [`ChessSearch`] looks at, and when it ends by itself. By default there is no limit.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The greatest depth in plies. At least one ply is searched.
    pub depth: Option<u32>,
    /// About the most positions to visit.
    pub nodes: Option<u64>,
    /// Looks for a mate in up to so many moves, leaving no move out, and ends with the shortest. If
    /// there is none, it searches as usual to twice so many plies.
    pub mate: Option<u32>,
    /// The only moves to consider. Those that are not legal are passed over, and if none is left,
    /// all are considered.
    pub moves: Vec<Move>,
}

/// Why [`ChessSearch::step`] has returned.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// The work is used up.
    Paused,
    /// A depth is finished, so there is a new result to show.
    Deepened,
    /// A limit is reached, or a deeper search would change nothing.
    Done,
}

/// An alpha-beta search of one position of chess, in slices. It uses at most 17 MB.
///
/// It makes none of the mistakes of a [`Level`](crate::Level), and takes no seed: the same game and
/// limits give the same result. A position that the game has been through counts as a draw.
pub struct ChessSearch(Deepening<<Chess as Searched>::Node>);

impl ChessSearch {
    /// Prepares to search the position of `game`. It has a move to offer from the start.
    pub fn new(game: &Chess, limits: &Limits) -> Self {
        let mut moves = game.moves();
        if moves.iter().any(|mv| limits.moves.contains(mv)) {
            moves.retain(|mv| limits.moves.contains(mv));
        }
        let to_mate = limits.mate.map_or(u32::MAX, |moves| moves.saturating_mul(2));
        let depth = limits.depth.unwrap_or(u32::MAX).min(to_mate).max(1);
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        let usual_proof = if nodes < MIN_NODES_FOR_PROOF { 0 } else { Chess::SKILL.proof };
        let plan = Plan {
            proof: limits.mate.unwrap_or(usual_proof).min(depth.div_ceil(2)),
            is_proof_free: false,
            depth,
            enough_nodes: nodes,
            is_paced: false,
            most_nodes: nodes,
            values_all: false,
            bias: Bias { shuns_repetition: true, ..Bias::default() },
        };
        Self(Deepening::new(game.node(), game.earlier(), &moves, plan))
    }

    /// Does up to so much `work`, in units of about five microseconds. How the work is sliced does
    /// not change what is found.
    pub fn step(&mut self, work: u32) -> Progress {
        match self.0.step(self.0.nodes_after(work)) {
            Step::Paused => Progress::Paused,
            Step::Deepened => Progress::Deepened,
            Step::Done => Progress::Done,
        }
    }

    /// The greatest depth that is finished, in plies.
    pub fn depth(&self) -> u32 {
        self.0.depth()
    }

    /// How many positions it has visited.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// What the best move so far is worth, as [`Value::Material`] or [`Value::Mate`]; `None` if the
    /// game is over.
    pub fn value(&self) -> Option<Value> {
        self.0.lines().first().map(|line| line.value())
    }

    /// The best move so far, and the play that is expected after it. It is empty if the game is over.
    pub fn principal_variation(&self) -> &[Move] {
        self.0.lines().first().map_or(&[], |line| &line.variation)
    }
}

impl fmt::Debug for ChessSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("ChessSearch").field("depth", &self.depth()).field("nodes", &self.nodes()))
            .field("value", &self.value())
            .field("principal_variation", &self.principal_variation())
            .finish_non_exhaustive()
    }
}
