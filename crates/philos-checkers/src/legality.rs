//! Why a route is no legal move, and which move a short text means.

use philos_core::ParseError;

use crate::{
    Illegal, Move, Position, Square,
    moves::read_route,
    square::{END_ROWS, Way},
};

impl Position {
    /// Whether `mv` is legal.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        self.check_route(mv.from(), &mv.route()[1..])
    }

    /// Reads a legal move. `-` may stand for `x`, and landing squares before the last may be left
    /// out where only one move fits.
    ///
    /// # Errors
    /// If the text is no move, no legal one, or fits several.
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseError<Illegal>> {
        let typed = read_route(text)?;
        let (from, to, between) = (typed[0], typed[typed.len() - 1], &typed[1..typed.len() - 1]);
        let broken = match (self.check_route(from, &typed[1..]), Move::along(&typed)) {
            (Ok(()), Some(mv)) => return Ok(mv),
            (checked, _) => checked.err().unwrap_or(Illegal::CannotReach { from, to }),
        };
        let fits = |mv: &Move| {
            let route = mv.route();
            let mut middle = route[1..route.len() - 1].iter();
            (mv.from(), mv.to()) == (from, to)
                && between.iter().all(|square| middle.any(|landing| landing == square))
        };
        let mut fitting = self.moves().into_iter().filter(fits);
        match (fitting.next(), fitting.next()) {
            (Some(mv), None) => Ok(mv),
            (Some(one), Some(other)) => Err(ParseError::Illegal(Illegal::Ambiguous(one, other))),
            (None, _) => Err(ParseError::Illegal(broken)),
        }
    }

    /// Checks the move from `from` over these `landings`. With none, it says why that piece should
    /// be unable to move.
    pub(crate) fn check_route(&self, from: Square, landings: &[Square]) -> Result<(), Illegal> {
        match self.piece_at(from) {
            None => return Err(Illegal::NoPiece(from)),
            Some(piece) if piece.color != self.turn() => return Err(Illegal::NotYours(from)),
            Some(_) => {}
        }
        let Some(&first) = landings.first() else {
            return self.check_no_capture_is_due().and(Err(Illegal::Stuck(from)));
        };
        let Some(way) = from.way_to(first, 1) else { return self.check_jumps(from, landings) };
        self.check_way(from, way)?;
        if self.piece_at(first).is_some() {
            return Err(Illegal::Occupied(first));
        }
        self.check_no_capture_is_due()?;
        if landings.len() > 1 { Err(Illegal::StepEndsMove(first)) } else { Ok(()) }
    }

    fn check_way(&self, from: Square, way: Way) -> Result<(), Illegal> {
        if self.movers(way) & from.mask() == 0 { Err(Illegal::Backward(from)) } else { Ok(()) }
    }

    fn check_no_capture_is_due(&self) -> Result<(), Illegal> {
        match self.jump_from(u32::MAX).filter(|_| self.forced_capture()) {
            Some((from, over)) => Err(Illegal::MustCapture { from, over }),
            None => Ok(()),
        }
    }

    /// A piece among `squares` that can jump, and its victim.
    fn jump_from(&self, squares: u32) -> Option<(Square, Square)> {
        let way = Way::ALL.into_iter().find(|&way| self.jumpers(way) & squares != 0)?;
        let from = Square::at((self.jumpers(way) & squares).trailing_zeros());
        Some((from, from.moved(way, 1)))
    }

    fn check_jumps(&self, from: Square, landings: &[Square]) -> Result<(), Illegal> {
        let piece = self.piece_at(from);
        let (mut board, mut at) = (*self, from);
        for &to in landings {
            if at != from && self.kings & from.mask() == 0 && at.mask() & END_ROWS != 0 {
                return Err(Illegal::CrowningEndsMove(at));
            }
            let way = at.way_to(to, 2).ok_or(Illegal::CannotReach { from: at, to })?;
            self.check_way(from, way)?;
            let over = at.moved(way, 1);
            if self.them & over.mask() == 0 {
                return Err(Illegal::NothingToJump(over));
            } else if board.piece_at(over).is_none() {
                return Err(Illegal::JumpedTwice(over));
            } else if board.piece_at(to).is_some() {
                return Err(Illegal::Occupied(to));
            }
            board.set(at, None);
            board.set(over, None);
            board.set(to, piece);
            at = to;
        }
        board.jump_from(at.mask()).map_or(Ok(()), |(at, over)| Err(Illegal::MustGoOn { at, over }))
    }
}
