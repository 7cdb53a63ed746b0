//! What the player to move may do.

use philos_core::tiles::Tile;

use crate::{Arm, End, Illegal, Move, Moves, Oriented, Phase, Rules, round::Round};

impl Round {
    /// Fills `moves` with the tiles for the left end, then those for the right, up and down,
    /// each from the lowest.
    #[inline]
    pub(crate) fn list(&self, rules: &Rules, moves: &mut Moves) {
        let hand = self.hand();
        if self.line.is_empty() {
            return moves.extend(hand.iter().map(Move::Lead));
        }
        let fitting = |open| Oriented::each_showing(hand, open);
        for end in End::ALL {
            moves.extend(fitting(self.line.open(end)).map(|laid| Move::Lay(end, laid)));
        }
        if let Some(open) = self.line.open_arms() {
            for arm in Arm::ALL {
                moves.extend(fitting(open[arm as usize]).map(|laid| Move::Branch(arm, laid)));
            }
        }
        if moves.is_empty() {
            moves.push(if self.check_draw(rules).is_ok() { Move::Draw } else { Move::Pass });
        }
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
            (Move::Branch(..), _) if !rules.spinner => Err(Illegal::SpinnerOff),
            (Move::Branch(arm, laid), _) => match self.turned_to_arm(arm, laid.tile())? {
                turned if turned == laid => Ok(()),
                turned => Err(Illegal::WrongWayRoundOnArm(arm, turned)),
            },
            (Move::Draw | Move::Pass, Some(tile)) => Err(Illegal::MustLay(tile)),
            (Move::Draw, None) => self.check_draw(rules),
            (Move::Pass, None) if self.check_draw(rules).is_ok() => Err(Illegal::MustDraw),
            (Move::Pass, None) => Ok(()),
        }
    }

    /// The move of a player who names only a tile.
    pub(crate) fn only_move_of(&self, rules: &Rules, tile: Tile) -> Result<Move, Illegal> {
        self.check_held(tile)?;
        let mut moves = Moves::build(|moves| self.list(rules, moves));
        moves.retain(|mv| mv.tile() == Some(tile));
        match moves[..] {
            [only] => Ok(only),
            [] if self.line.open_arms().is_none() => Err(Illegal::FitsNeitherEnd(tile)),
            [] => Err(Illegal::FitsNowhere(tile)),
            [Move::Lay(..), Move::Lay(..)] => Err(Illegal::FitsBothEnds(tile)),
            _ => Err(Illegal::FitsSeveralPlaces(tile)),
        }
    }

    /// `tile` from the player's hand, as it would touch `end`.
    fn turned_to(&self, end: End, tile: Tile) -> Result<Oriented, Illegal> {
        self.check_held(tile)?;
        let shows = self.line.open(end);
        Oriented::new(tile, shows).ok_or(Illegal::NoMatch { tile, end, shows })
    }

    /// `tile` from the player's hand, as it would touch `arm`.
    fn turned_to_arm(&self, arm: Arm, tile: Tile) -> Result<Oriented, Illegal> {
        self.check_held(tile)?;
        let spinner = self.line.spinner_tile().ok_or(Illegal::NoSpinner)?;
        let shows = self.line.open_arms().ok_or(Illegal::ArmsClosed(spinner))?[arm as usize];
        Oriented::new(tile, shows).ok_or(Illegal::NoMatchOnArm { tile, arm, shows })
    }

    fn check_held(&self, tile: Tile) -> Result<(), Illegal> {
        if self.hand().contains(tile) { Ok(()) } else { Err(Illegal::NotHeld(tile)) }
    }

    /// Whether a player who cannot lay draws.
    #[inline]
    fn check_draw(&self, rules: &Rules) -> Result<(), Illegal> {
        match self.phase {
            _ if !rules.draws() => Err(Illegal::NoDrawing),
            Phase::Drawn => Err(Illegal::AlreadyDrawn),
            _ if self.boneyard.is_empty() => Err(Illegal::BoneyardEmpty),
            _ => Ok(()),
        }
    }
}
