//! What the search needs to know of a game.

/// How a game has ended for the side to move.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Ending {
    Loss,
    #[allow(dead_code, reason = "some games have no position that is drawn by itself")]
    Draw,
}

/// How boldly the search may cut a game's tree.
pub(crate) struct Selectivity {
    /// By how much one ply of quiet play may change the evaluation.
    pub(crate) margin: i32,
    /// Whether a quiet move that is ordered late may be left out near the horizon. That needs many
    /// moves, of which few matter.
    pub(crate) prunes_late_moves: bool,
    /// Whether a move that forces the reply is a threat, as a check is, and is searched a ply
    /// deeper. If not it is an offer, as where captures are compulsory, and the reply is.
    pub(crate) extends_checks: bool,
}

/// A position, with the counters of its draws.
pub(crate) trait Node: Clone + Send + Sync + 'static {
    type Move: Copy + Eq + Send + Sync;

    const SELECTIVITY: Selectivity;
    /// Whether futility pruning expects less of a quiet move, the more it would be reduced.
    const FUTILITY_USES_REDUCED_DEPTH: bool = false;
    /// How many nodes are searched in a unit of work.
    const NODES_PER_WORK: u64;

    /// Is equal for positions that repeat one another.
    fn key(&self) -> u64;

    /// The end that the position alone brings about. Without one there is a legal move.
    fn ending(&self) -> Option<Ending>;

    /// The plies since the last move that cannot be undone.
    fn idle_plies(&self) -> u32;

    /// The plies until a counter draws the game; `u32::MAX` if none is running.
    fn plies_left(&self) -> u32;

    /// Whether the mover cannot leave things as they are, being in check or bound to capture.
    fn is_forced(&self) -> bool {
        false
    }

    /// Gives `each` the legal moves.
    fn moves(&self, each: impl FnMut(Self::Move));

    /// Gives `each` the legal moves that have a [`gain`](Self::gain).
    fn gaining_moves(&self, mut each: impl FnMut(Self::Move)) {
        self.moves(|mv| {
            if self.gain(mv) > 0 {
                each(mv);
            }
        });
    }

    fn after(&self, mv: Self::Move) -> Self;

    /// Whether `mv` wins on the spot.
    fn wins(&self, mv: Self::Move) -> bool {
        self.after(mv).ending() == Some(Ending::Loss)
    }

    /// The position after a null move, where having to move is no disadvantage.
    fn passed(&self) -> Option<Self> {
        None
    }

    /// How much better the mover stands, in hundredths of a pawn or a man.
    fn evaluate(&self) -> i32;

    /// The evaluation for the weak levels, in a game whose evaluation knows more than a person
    /// sees.
    fn evaluate_naively(&self) -> i32 {
        self.evaluate()
    }

    /// A key that is equal for positions which the evaluation is apt to misjudge alike. A game that
    /// has one gets a correction history.
    fn structure(&self) -> Option<u64> {
        None
    }

    /// Guesses how good the quiet moves are, in the units of the evaluation. That orders them while
    /// they have little history.
    fn guesser(&self) -> impl Fn(Self::Move) -> i32 {
        |_| 0
    }

    /// The material that `mv` captures or promotes to. A move that gains none is quiet.
    fn gain(&self, mv: Self::Move) -> i32;

    /// The material that `mv` exposes to a recapture.
    fn stake(&self, mv: Self::Move) -> i32 {
        let _ = mv;
        0
    }

    /// Static exchange evaluation: whether `mv` comes to less than `least` once the captures on its
    /// square are played out. A game that cannot tell says no.
    fn exchange_is_below(&self, mv: Self::Move, least: i32) -> bool {
        let _ = (mv, least);
        false
    }

    /// A number other than 0 for `mv`, by which moves are ordered. Quiet moves should differ in its
    /// low twelve bits, and other moves in any.
    fn code(mv: Self::Move) -> u16;
}
