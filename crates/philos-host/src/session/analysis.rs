//! What a bot thinks of the moves, now and in hindsight.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_bots::{Kind, Ranked, Value};
use philos_core::{Event, EventOf, Player, Seed, table::Cursor};

use super::{Done, Session, step::HINTS};
use crate::{Hostable, bots::Seated};

/// A greater lead in pawns or men counts as this: the game is won either way.
const DECISIVE: f32 = 10.0;

/// One move of a game, beside the one that a bot would have made. `M` is the game's move.
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub struct MoveAnalysis<M> {
    /// The point of the game at which it was made.
    pub cursor: Cursor,
    /// Which of the player's moves it is, from 1.
    pub number: u32,
    /// The move. A bet that the game does not list has the value of the nearest one that it does.
    pub played: Ranked<M>,
    /// The best move, which may be the same.
    pub best: Ranked<M>,
}

impl<M> MoveAnalysis<M> {
    /// How much the move gave away, in the units of its value. A lead counts up to ten pawns or men,
    /// and a mate as one or two more: the shorter, the more.
    pub fn loss(&self) -> f32 {
        let worth = |value: Value| match value {
            Value::Material(lead) => lead.clamp(-DECISIVE, DECISIVE),
            Value::Mate(moves) => {
                let size = DECISIVE + 1.0 + 1.0 / moves.unsigned_abs().max(1) as f32;
                if moves > 0 { size } else { -size }
            }
            _ => value.number(),
        };
        (worth(self.best.value) - worth(self.played.value)).max(0.0)
    }

    /// This analysis with `convert` applied to its moves.
    pub fn map<T>(self, mut convert: impl FnMut(M) -> T) -> MoveAnalysis<T> {
        let Self { cursor, number, played, best } = self;
        MoveAnalysis { cursor, number, played: played.map(&mut convert), best: best.map(convert) }
    }
}

impl<G: Hostable> Session<G> {
    /// What a bot of that `kind` would do in `seat`, seeing only what the seat sees. Nothing is played.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn hint(&self, seat: Player, kind: impl Into<Kind>) -> Done<G, Option<EventOf<G>>> {
        let seed = self.hint_seed(self.events());
        self.guest(self.check_seat(seat)?, kind.into(), seed).decide(self.game())
    }

    /// The moves of `seat` with their values, the best first, as a bot of that `kind` ranks them
    /// that sees only what the seat sees. There are none unless the seat is to move.
    ///
    /// # Errors
    /// If there is no such seat.
    #[doc(alias = "multipv")]
    pub fn rank(&self, seat: Player, kind: impl Into<Kind>) -> Done<G, Vec<Ranked<G::Move>>> {
        let seed = self.hint_seed(self.events());
        self.guest(self.check_seat(seat)?, kind.into(), seed).rank(self.game())
    }

    /// Goes through the game so far, and judges each move of `seat` that was not its only one. The
    /// bot knows only what the seat knew at the time.
    ///
    /// # Errors
    /// If there is no such seat.
    #[doc(alias = "analyze")]
    pub fn analyse(
        &self,
        seat: Player,
        kind: impl Into<Kind>,
    ) -> Done<G, Vec<MoveAnalysis<G::Move>>> {
        let mut bot = Seated::new(G::bot(kind.into(), self.bot_seed), self.check_seat(seat)?);
        let (mut game, mut analyses, mut number) = (self.table.start().clone(), Vec::new(), 0);
        bot.begin(&game);
        for (index, &event) in self.table.events_since(Cursor::START)?.iter().enumerate() {
            if let (Event::Move(mv), true) = (event, game.turn().player() == Some(seat)) {
                number += 1;
                bot.reseed(self.hint_seed(index));
                let ranking = if game.moves().len() > 1 { bot.rank(&game)? } else { Vec::new() };
                if let Some((&best, value)) = ranking.first().zip(value_of(mv, &ranking)) {
                    let cursor = self.table.cursor_at(index).unwrap_or_default();
                    analyses.push(MoveAnalysis {
                        cursor,
                        number,
                        played: Ranked::new(mv, value),
                        best,
                    });
                }
            }
            bot.observe(&game, event);
            game.advance(event);
        }
        Ok(analyses)
    }

    fn hint_seed(&self, events: usize) -> Seed {
        self.bot_seed.child(HINTS).child(events as u64)
    }
}

fn value_of<M: philos_core::Text>(mv: M, ranking: &[Ranked<M>]) -> Option<Value> {
    let amount = |mv: M| -> Option<(String, u64)> {
        let text = mv.to_string();
        let (keyword, amount) = text.rsplit_once(' ')?;
        Some((keyword.into(), amount.parse().ok()?))
    };
    let nearest = || {
        let (keyword, played) = amount(mv)?;
        let distance = |listed: &Ranked<M>| {
            let (_, amount) = amount(listed.mv).filter(|listed| listed.0 == keyword)?;
            Some((amount.abs_diff(played), listed.value))
        };
        ranking.iter().filter_map(distance).min_by_key(|near| near.0).map(|near| near.1)
    };
    ranking.iter().find(|listed| listed.mv == mv).map(|listed| listed.value).or_else(nearest)
}
