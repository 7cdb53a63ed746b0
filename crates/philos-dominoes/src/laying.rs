//! What the player to move may do.

use philos_core::tiles::Tile;

use crate::{End, Illegal, Move, Moves, Oriented, Phase, Rules, Scoring, round::Round};

impl Round {
    /// The tiles for the left end, then those for the right, each from the lowest.
    #[inline]
    pub(crate) fn moves(&self, rules: &Rules) -> Moves {
        let (hand, mut moves) = (self.hand(), Moves::new());
        if self.line.is_empty() {
            moves.extend(hand.iter().map(Move::Lead));
            return moves;
        }
        for end in End::ALL {
            let open = self.line.open(end);
            let fitting = hand.showing(open).iter().filter_map(|tile| Oriented::new(tile, open));
            moves.extend(fitting.map(|laid| Move::Lay(end, laid)));
        }
        if moves.is_empty() {
            moves.push(if self.check_draw(rules).is_ok() { Move::Draw } else { Move::Pass });
        }
        moves
    }

    pub(crate) fn check(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        let fitting = self.line.fitting(self.hand()).last();
        match (mv, fitting) {
            (Move::Lead(tile), _) if self.line.is_empty() => self.check_held(tile),
            (_, Some(tile)) if self.line.is_empty() => Err(Illegal::MustLead(tile)),
            (Move::Lead(_), _) => Err(Illegal::AlreadyLed),
            (Move::Lay(end, laid), _) => match self.turned_to(end, laid.tile())? {
                turned if turned == laid => Ok(()),
                turned => Err(Illegal::WrongWayRound(end, turned)),
            },
            (Move::Draw | Move::Pass, Some(tile)) => Err(Illegal::MustLay(tile)),
            (Move::Draw, None) => self.check_draw(rules),
            (Move::Pass, None) if self.check_draw(rules).is_ok() => Err(Illegal::MustDraw),
            (Move::Pass, None) => Ok(()),
        }
    }

    /// The move of a player who names only a tile.
    pub(crate) fn only_move_of(&self, tile: Tile) -> Result<Move, Illegal> {
        self.check_held(tile)?;
        match End::ALL.map(|end| self.turned_to(end, tile).map(|laid| Move::Lay(end, laid))) {
            _ if self.line.is_empty() => Ok(Move::Lead(tile)),
            [Ok(_), Ok(_)] => Err(Illegal::FitsBothEnds(tile)),
            [left, right] => left.or(right).or(Err(Illegal::FitsNeitherEnd(tile))),
        }
    }

    /// `tile` from the player's hand, as it would touch `end`.
    fn turned_to(&self, end: End, tile: Tile) -> Result<Oriented, Illegal> {
        self.check_held(tile)?;
        let shows = self.line.open(end);
        Oriented::new(tile, shows).ok_or(Illegal::NoMatch { tile, end, shows })
    }

    fn check_held(&self, tile: Tile) -> Result<(), Illegal> {
        if self.hand().contains(tile) { Ok(()) } else { Err(Illegal::NotHeld(tile)) }
    }

    /// Whether a player who cannot lay draws.
    #[inline]
    fn check_draw(&self, rules: &Rules) -> Result<(), Illegal> {
        match (rules.scoring, self.phase) {
            (Scoring::Penalty, _) => Err(Illegal::NoDrawing),
            (_, Phase::Drawn) => Err(Illegal::AlreadyDrawn),
            _ if self.boneyard.is_empty() => Err(Illegal::BoneyardEmpty),
            _ => Ok(()),
        }
    }
}
