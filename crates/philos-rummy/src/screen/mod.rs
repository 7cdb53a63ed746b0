//! The game on a screen.

pub(crate) mod common;
mod melds;
mod plays;
mod refusals;
mod report;
mod table;

use alloc::vec::Vec;

use philos_core::{Event, Game, cards::CardSet, rounds::Ending};
use philos_scene::{
    Canvas, Change, Click, Felt, Happening, Message, Screen, Spread, message, shared,
};

use self::{common::DISCARD, plays::Plays};
use crate::{Illegal, Meld, Move, Moves, Phase, Rummy, View};

/// The button that puts the chosen cards down.
const MELD: &str = "meld";
/// The place of all the melds, which does the same. Each meld is a part of it.
const MELDS: &str = "melds";

impl Screen for Rummy {
    /// The cards that are chosen: one, or a part of a meld that may be put down.
    type Input = CardSet;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, &chosen: &CardSet, canvas: &mut Canvas<'_>) {
        let moves = if canvas.can_move() { self.moves() } else { Moves::new() };
        table::draw(view, Plays { moves: &moves, chosen }, canvas);
    }

    fn on_click(
        &self,
        view: &View,
        chosen: &mut CardSet,
        Click { id, .. }: Click,
    ) -> Result<Option<Move>, Message> {
        let only_card = || match (chosen.first(), chosen.len()) {
            (Some(card), 1) => Ok(card),
            (None, _) => Err(message!("refused-choose-first")),
            _ => Err(message!("rummy-refused-one-card")),
        };
        let mv = match (id.as_str(), melds::clicked(id)) {
            (Felt::STOCK, _) => Move::Stock,
            (Felt::PILE, _) if view.phase == Phase::Draw => Move::Take,
            _ if view.phase == Phase::Draw => return Err(message!("refused-draw-first")),
            (Felt::PILE | DISCARD, _) => Move::Discard(only_card()?),
            (MELD | MELDS, _) if chosen.is_empty() => return Err(message!("refused-choose-first")),
            (MELD | MELDS, _) => Move::Meld(Meld::new(*chosen).map_err(refusals::not_a_meld)?),
            (_, Some(meld)) => Move::LayOff { card: only_card()?, meld },
            _ => {
                let card = Spread::clicked(view.player, id)?;
                let plays = Plays { moves: &self.moves(), chosen: *chosen };
                *chosen = plays.after_click(card).ok_or_else(|| match view.taken {
                    _ if !view.hands[view.player].known.contains(card) => {
                        refusals::message(Illegal::NotHeld(card))
                    }
                    Some(taken) if taken == card && chosen.len() < 2 => {
                        refusals::message(Illegal::JustTaken(card))
                    }
                    _ => refusals::not_joined(*chosen, card),
                })?;
                return Ok(None);
            }
        };
        self.check(Event::Move(mv)).map(|()| Some(mv)).map_err(refusals::message)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        refusals::message(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        shared::ending(*ending)
    }
}
