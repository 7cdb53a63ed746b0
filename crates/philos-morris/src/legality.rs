//! Why a move or a click is not legal.

use crate::{Illegal, Move, Point, Position, mills};

impl Position {
    /// Whether `mv` is legal.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        if self.is_down_to_two() {
            return Err(philos_core::Refusal::GameOver.into());
        }
        let closes = self.check_arrival(mv.from(), mv.to())?;
        let free = mills::removable(self.them);
        match (mv.removed(), closes.then(|| Point::among(free).next())) {
            (None, None | Some(None)) => Ok(()),
            (None, Some(Some(free))) => Err(Illegal::MustRemove { to: mv.to(), free }),
            (Some(_), None) => Err(Illegal::NoMill(mv.to())),
            (Some(man), _) if free & man.mask() != 0 => Ok(()),
            (Some(man), Some(Some(free))) if self.them & man.mask() != 0 => {
                Err(Illegal::InMill { man, free })
            }
            (Some(man), _) => Err(Illegal::NoEnemy(man)),
        }
    }

    /// Checks all but the removal, and tells whether a mill is closed.
    fn check_arrival(&self, from: Option<Point>, to: Point) -> Result<bool, Illegal> {
        match from {
            Some(_) if self.is_placing() => return Err(Illegal::MustPlace(self.hands[0])),
            Some(from) => self.check_own(from)?,
            None if self.is_placing() => {}
            None => return Err(Illegal::NoneInHand),
        }
        if self.vacant() & to.mask() == 0 {
            return Err(Illegal::Occupied(to));
        }
        let closes = mills::closing(self.us & !from.map_or(0, Point::mask)) & to.mask() != 0;
        match from {
            Some(from) if !self.is_flying() && mills::neighbours(from.mask()) & to.mask() == 0 => {
                Err(Illegal::NotAdjacent { from, to })
            }
            Some(from) if closes && !self.seesaw && self.mills(self.turn).contains(from) => {
                Err(Illegal::Seesaw { from, to })
            }
            _ => Ok(closes),
        }
    }

    fn check_own(&self, from: Point) -> Result<(), Illegal> {
        match self.piece_at(from) {
            None => Err(Illegal::NoPiece(from)),
            Some(color) if color != self.turn => Err(Illegal::NotYours(from)),
            Some(_) => Ok(()),
        }
    }

    /// Why no legal move goes on with `click` after those `entered`.
    pub(crate) fn refuse_click(&self, entered: &[Point], click: Point) -> Illegal {
        let checked = match (self.is_placing(), entered) {
            (true, []) => self.check(Move::place(click)),
            (true, &[to]) => self.check(Move::place(to).removing(click)),
            (false, []) => self.check_own(click).and(Err(Illegal::Stuck(click))),
            (false, &[from]) => self.check(Move::new(from, click)),
            (false, &[from, to]) => self.check(Move::new(from, to).removing(click)),
            _ => Ok(()),
        };
        checked.err().unwrap_or(Illegal::OneRemoval)
    }
}
