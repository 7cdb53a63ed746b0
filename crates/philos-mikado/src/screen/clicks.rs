//! Entering an attempt: the stick, and then the technique.

use core::cmp::Reverse;

use philos_core::{Event, Game, List};
use philos_scene::{Id, Message, id, message};

use super::{layout::CARDS, messages::refusal};
use crate::{Mikado, Move, Odds, STICKS, Stick, Technique, View};

pub(super) const RETHROW: &str = "rethrow";
pub(super) const EASIER: &str = "easier";
pub(super) const HARDER: &str = "harder";

/// The target that is a `stick` itself.
pub(super) fn on_table(stick: Stick) -> Id {
    id!("stick.{stick}")
}

/// The target that is the number at the tip of a `stick`.
pub(super) fn on_number(stick: Stick) -> Id {
    id!("number.{stick}")
}

/// The target that is the card of a `stick`.
pub(super) fn on_card(stick: Stick) -> Id {
    id!("card.{stick}")
}

/// The best attempt on each stick of the pile, from the easiest. Of two alike, the stick that is
/// worth more comes first.
#[derive(Default)]
pub(super) struct Ranking(List<Odds, STICKS>);

impl Ranking {
    pub(super) fn of(view: &View) -> Self {
        let by_stick = view.odds.chunk_by(|one, other| one.attempt.stick == other.attempt.stick);
        let best =
            by_stick.filter_map(|all| all.iter().copied().min_by_key(|it| Reverse(it.steady)));
        let mut ranking: List<_, STICKS> = best.take(STICKS).collect();
        ranking.sort_unstable_by_key(|odds| (Reverse(odds.steady), odds.attempt.stick));
        Self(ranking)
    }

    /// The easiest attempts, which each get a card.
    pub(super) fn easiest(&self) -> &[Odds] {
        &self.0[..self.0.len().min(CARDS)]
    }

    pub(super) fn best_for(&self, stick: Stick) -> Option<Odds> {
        self.0.iter().copied().find(|odds| odds.attempt.stick == stick)
    }

    /// The stick that is one place `harder` than this one, or easier, going round at the ends.
    fn next_to(&self, stick: Stick, harder: bool) -> Option<Stick> {
        let at = self.0.iter().position(|odds| odds.attempt.stick == stick)?;
        let step = if harder { 1 } else { self.0.len() - 1 };
        Some(self.0[(at + step) % self.0.len()].attempt.stick)
    }
}

/// An attempt that is partly entered.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input {
    pub(super) chosen: Option<Stick>,
}

impl Input {
    pub(super) fn click(
        &mut self,
        game: &Mikado,
        view: &View,
        id: Id,
    ) -> Result<Option<Move>, Message> {
        let checked = |mv| game.check(Event::Move(mv)).map(|()| Some(mv)).map_err(refusal);
        let unchosen = || message!("mikado-refused-no-stick");
        if id == RETHROW {
            return checked(Move::Rethrow);
        } else if let Some(technique) = Technique::ALL.into_iter().find(|it| id == it.name()) {
            return checked(technique.on(self.chosen.ok_or_else(unchosen)?).into());
        } else if id == EASIER || id == HARDER {
            let next = self.chosen.and_then(|stick| Ranking::of(view).next_to(stick, id == HARDER));
            self.chosen = Some(next.ok_or_else(unchosen)?);
            return Ok(None);
        }
        // Whatever is a stick has an id that ends with its number.
        let number = id.as_str().rsplit_once('.').and_then(|(_, number)| number.parse().ok());
        let stick: Stick = number.ok_or_else(unchosen)?;
        checked(Technique::Lift.on(stick).into())?;
        self.chosen = Some(stick).filter(|_| self.chosen != Some(stick));
        Ok(None)
    }
}
