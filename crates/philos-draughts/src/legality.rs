//! Which legal move follows a route, or which rule the route breaks.

use crate::{
    error::Illegal,
    movegen::continuations,
    moves::{Chain, Move},
    position::Position,
    square::Square,
};

/// Where a route has led, if each of its legs is allowed.
enum Progress {
    Stepped(Move),
    /// The piece has made some jumps, or has only been picked up.
    Jumping(Chain),
}

impl Position {
    /// Whether `mv` is among the legal [`moves`](Self::moves).
    ///
    /// # Errors
    /// The rule that it breaks, or the move that is listed in its place.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        let listed = self.move_along(mv.from(), &mv.route()[1..])?;
        if listed == mv { Ok(()) } else { Err(Illegal::ListedAs(listed)) }
    }

    /// The position after `mv`, if that is legal.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn play(&self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv)?;
        Ok(self.after(mv))
    }

    /// The legal move that the piece on `from` makes by these `landings`, which may be any of the
    /// move's routes.
    ///
    /// # Errors
    /// The rule that the route breaks.
    pub fn move_along(&self, from: Square, landings: &[Square]) -> Result<Move, Illegal> {
        let chain = match self.follow(from, landings)? {
            Progress::Stepped(step) => return self.capture_due().map_or(Ok(step), Err),
            Progress::Jumping(chain) => chain,
        };
        if let Some(over) = self.next_victim(chain) {
            return Err(Illegal::MustGoOn { at: chain.at, over });
        }
        let Some((_, earlier)) = landings.split_last() else {
            return Err(self.capture_due().unwrap_or(Illegal::Stuck(from)));
        };
        let moves = self.moves();
        let listed = moves.iter().find(|&&mv| self.is_same_move(mv, chain.finish()));
        listed.copied().ok_or_else(|| {
            self.better_landing(from, earlier, chain).unwrap_or(Illegal::MustCaptureMost(moves[0]))
        })
    }

    /// Why no listed move begins on `from` and goes on by these `landings`.
    pub(crate) fn refuse_beginning(&self, from: Square, landings: &[Square]) -> Illegal {
        let moves = self.moves();
        let mut twin = None;
        let mut look_up = |route| {
            twin = twin.or_else(|| moves.iter().copied().find(|&mv| self.is_same_move(mv, route)));
        };
        match self.follow(from, landings) {
            Ok(Progress::Jumping(chain)) if continuations(self, chain, &mut look_up) => {
                twin.map_or(Illegal::MustCaptureMost(moves[0]), Illegal::ListedAs)
            }
            _ => self.move_along(from, landings).map_or_else(|broken| broken, Illegal::ListedAs),
        }
    }

    /// Gives `found` each whole route that begins on `from` and goes on by these `landings`. It
    /// knows of no duty to capture, and no majority rule.
    #[cfg(feature = "scene")]
    pub(crate) fn routes_by(&self, from: Square, landings: &[Square], mut found: impl FnMut(Move)) {
        match self.follow(from, landings) {
            Ok(Progress::Stepped(step)) => found(step),
            Ok(Progress::Jumping(chain)) if !continuations(self, chain, &mut found) => {
                found(chain.finish());
            }
            _ => {}
        }
    }

    /// Takes the piece on `from` over the `landings`, and checks each leg by itself.
    fn follow(&self, from: Square, landings: &[Square]) -> Result<Progress, Illegal> {
        match self.mask_of(from)? {
            piece if piece & self.enemy != 0 => return Err(Illegal::NotYours(from)),
            piece if piece & self.own == 0 => return Err(Illegal::NoPiece(from)),
            _ => {}
        }
        let start = Progress::Jumping(Chain::new(from));
        landings.iter().try_fold(start, |progress, &to| match progress {
            Progress::Stepped(step) => Err(Illegal::StepEndsMove(step.to())),
            Progress::Jumping(chain) => self.leg(chain, to),
        })
    }

    fn leg(&self, chain: Chain, to: Square) -> Result<Progress, Illegal> {
        let (from, target) = (chain.at, self.mask_of(to)?);
        let (direction, distance) = from.line_to(to).ok_or(Illegal::CannotReach { from, to })?;
        let others = (self.own | self.enemy) & !chain.from.mask();
        let is_man = self.kings & chain.from.mask() | chain.swept & self.crowning_row() == 0;
        if is_man && distance > 2 {
            return Err(Illegal::TooFar { from, to });
        }
        let mut victim = None;
        for met in self.pieces_between(from, to, others) {
            match victim.replace(met) {
                _ if met.mask() & self.own != 0 => return Err(Illegal::OwnPieceInTheWay(met)),
                _ if met.mask() & chain.swept != 0 => return Err(Illegal::JumpedTwice(met)),
                Some(first) => return Err(Illegal::TwoAtOnce(first, met)),
                None => {}
            }
        }
        match victim {
            _ if target & others != 0 => Err(Illegal::Occupied(to)),
            Some(_) => Ok(Progress::Jumping(chain.jump(direction, distance))),
            None if chain.jumps > 0 => Err(Illegal::NothingToJump { from, to }),
            None if is_man && distance > 1 => Err(Illegal::TooFar { from, to }),
            None if is_man && !self.forward().contains(&direction) => Err(Illegal::Backward(from)),
            None => Ok(Progress::Stepped(Move::step(from, to))),
        }
    }

    /// A piece that can be jumped next.
    fn next_victim(&self, chain: Chain) -> Option<Square> {
        let mut first = None;
        continuations(self, chain, &mut |route| first = first.or(Some(route)));
        self.effect(first?).captures.get(usize::from(chain.jumps)).copied()
    }

    /// The refusal of all steps, if a capture is possible.
    fn capture_due(&self) -> Option<Illegal> {
        let capture = self.can_capture().then(|| self.moves()[0])?;
        Some(Illegal::MustCapture { from: capture.from(), over: self.effect(capture).captures[0] })
    }

    /// The refusal of the `stopped` capture, if its last jump, which came after the `earlier`
    /// landings, could have ended where another follows.
    fn better_landing(&self, from: Square, earlier: &[Square], stopped: Chain) -> Option<Illegal> {
        let Ok(Progress::Jumping(before)) = self.follow(from, earlier) else { return None };
        Square::all(self.variant()).find_map(|at| match self.leg(before, at) {
            Ok(Progress::Jumping(other)) if (other.swept ^ stopped.swept) & self.enemy == 0 => {
                Some(Illegal::MustLandToGoOn { at, over: self.next_victim(other)? })
            }
            _ => None,
        })
    }
}
