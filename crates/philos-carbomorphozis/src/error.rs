use philos_core::{Refusal, board::Square};

use crate::Form;

/// The rule that a turn, a click or a declaration breaks.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// Something else is done while a gap is to be chosen.
    #[error("choose the gap in your home rank first, as in `gap c`")]
    GapDue,
    /// Something else is done while a piece is to be placed.
    #[error("place your pieces first, as in `place d4`")]
    PlacementDue,
    /// A gap is chosen or a piece placed in play.
    #[error("the pieces are set up; move or capture with one")]
    SetupOver,
    /// The turn starts on an empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The turn starts with an enemy piece.
    #[error("the piece on {0} is not yours")]
    NotYours(Square),
    /// The piece that is picked has no turn.
    #[error("the piece on {0} can neither move nor capture")]
    Stuck(Square),
    /// A piece is moved to its own square.
    #[error("a move goes to another square: you cannot pass")]
    NoPassing,
    /// This form does not move like that.
    #[error("{form} cannot move from {from} to {to}: it moves {}", moves(*form))]
    CannotReach { form: Form, from: Square, to: Square },
    /// A piece stands in the way.
    #[error("the {form} on {from} is blocked by the piece on {by}")]
    Blocked { form: Form, from: Square, by: Square },
    /// A move or a placement ends on a piece.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// The victim is not next to the square from which it is captured.
    #[error("only an adjacent piece is captured, and {victim} is not next to {at}")]
    NotAdjacent { at: Square, victim: Square },
    /// What is to be captured is no enemy piece.
    #[error("there is no enemy piece on {0} to capture")]
    NoEnemy(Square),
    /// The form that the piece has on `at` does not capture in that direction.
    #[error("on {at} your piece is {form}, which captures only {}, so it cannot take {victim}",
        if *form == Form::Coal { "diagonally" } else { "orthogonally" })]
    CannotCapture { form: Form, at: Square, victim: Square },
    /// A click follows a capture, or a move of the set-up.
    #[error("the turn is complete")]
    TurnComplete,
}

const fn moves(form: Form) -> &'static str {
    match form {
        Form::Coal => "one square orthogonally",
        Form::Graphite => "diagonally",
        Form::Diamond => "orthogonally or diagonally",
    }
}
