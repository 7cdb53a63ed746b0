//! The evaluation and the search with other weights than the shipped ones, for the trainer.

use alloc::{sync::Arc, vec::Vec};

use philos_chess::{Move, Position};

use super::{
    evaluation::{Trace, Weights, traced},
    node::{ChessNode, Weighted},
};
use crate::{
    Value,
    alphabeta::{Bias, Deepening, Node, Plan, Step},
};

/// Indices of weights, each with the slopes of an evaluation by its two values. An index may come
/// several times.
pub type Slopes = Vec<(usize, [f32; 2])>;

impl Trace for Slopes {
    fn noted(&self) -> usize {
        self.len()
    }

    fn note(&mut self, index: usize, times: i32) {
        self.push((index, [times as f32; 2]));
    }

    fn scale(&mut self, from: usize, by: [f32; 2]) {
        for (_, slopes) in &mut self[from..] {
            *slopes = [slopes[0] * by[0], slopes[1] * by[1]];
        }
    }
}

/// How much better the mover stands, in hundredths of a pawn. It fills in the `slopes` of that.
pub fn differentiate(position: &Position, weights: &Weights, slopes: &mut Slopes) -> i32 {
    slopes.clear();
    traced(position, weights, slopes)
}

impl Weighted for Arc<Weights> {
    fn weights(&self) -> &Weights {
        self
    }
}

/// The best move and its value by a search of at least so many `nodes`, after the `earlier`
/// positions; `None` if there is no move.
pub fn search(
    position: &Position,
    earlier: &[Position],
    weights: &Arc<Weights>,
    nodes: u64,
) -> Option<(Move, Value)> {
    let plan = Plan {
        proof: 0,
        is_proof_free: false,
        depth: u32::MAX,
        enough_nodes: nodes,
        is_paced: false,
        most_nodes: 4 * nodes,
        values_all: false,
        bias: Bias { shuns_repetition: true, ..Bias::default() },
    };
    let keys = earlier.iter().map(|&position| ChessNode::new(position, ()).key()).collect();
    let root = ChessNode::new(*position, weights.clone());
    let mut search = Deepening::new(root, keys, &position.moves(), plan);
    while search.step(u64::MAX) != Step::Done {}
    search.lines().first().map(|line| (line.variation[0], line.value()))
}

#[cfg(test)]
mod tests {
    use super::{
        super::evaluation::{TUNED, Tapered},
        *,
    };

    #[test]
    fn the_slopes_foretell_what_a_change_of_a_weight_does() {
        let position = "r1b2rk1/pp3p1p/2n3pQ/3P2N1/8/2PB4/q4PPP/3R1RK1 b".parse().unwrap();
        let mut slopes = Slopes::new();
        differentiate(&position, &TUNED, &mut slopes);
        assert!(slopes.len() > 50);
        for &(index, _) in &slopes {
            let with = |change| {
                let mut weights = TUNED;
                weights[index] += Tapered(change, change).packed();
                traced(&position, &weights, &mut ()) as f32
            };
            let own = slopes.iter().filter(|entry| entry.0 == index);
            let slope: f32 = own.map(|(_, slopes)| slopes[0] + slopes[1]).sum();
            assert!((with(2) - with(-2) - 4.0 * slope).abs() < 3.0, "{index}: {slope}");
        }
    }
}
