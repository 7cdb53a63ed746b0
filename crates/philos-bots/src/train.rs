//! What the trainers in `philos-train` share with the bots. It may change in any release.

#[cfg(any(feature = "dominoes", feature = "maumau", feature = "rummy"))]
pub use crate::information_set::{
    network as policy_network,
    training::{Example, SelfPlay},
};

#[cfg(any(feature = "backgammon", feature = "ludo"))]
pub use crate::expectimax::weights::{Weights, add_row};

/// Backgammon's neural networks.
#[cfg(feature = "backgammon")]
pub mod backgammon {
    pub use crate::expert::backgammon::{
        kernels::active,
        network::{Activations, CONTACT, Evaluator, LEAK, Network, OUTPUTS, RACE, SECOND},
        outcomes::{Outcomes, probability},
    };
}

/// The evaluation of chess.
#[cfg(feature = "chess")]
pub mod chess {
    pub use crate::expert::chess::{
        evaluation::{Shape, TERMS, Tapered, Term, WEIGHTS, Weights},
        tuning::{Slopes, differentiate, search},
    };
}

/// Ludo's evaluation.
#[cfg(feature = "ludo")]
pub mod ludo {
    pub use crate::expert::ludo::network::{HIDDEN, Network, Shares};
}

/// The network that evaluates morris.
#[cfg(feature = "morris")]
pub mod morris {
    pub use crate::expert::morris::network::{
        HIDDEN, INPUTS, MEN_PER_OUTPUT, ONE, PHASES, inputs, lead, phase,
    };
}

/// Mikado's evaluation.
#[cfg(feature = "mikado")]
pub mod mikado {
    pub use crate::expert::mikado::tree::points_to_come;
}
