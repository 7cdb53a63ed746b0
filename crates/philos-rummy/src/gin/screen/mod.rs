//! Gin rummy on a screen.

mod count;
mod report;
mod table;

use alloc::vec::Vec;

use philos_core::{Event, Game, cards::Card, rounds::Ending};
use philos_scene::{
    Canvas, Change, Click, Felt, Happening, Message, Screen, Spread, message, shared,
};

use super::{Gin, Illegal, Move, Moves, Phase, View, deadwood};
use crate::screen::common::DISCARD;

const PASS: &str = "pass";
const KNOCK: &str = "knock";

impl Screen for Gin {
    /// The card that is chosen for a discard or a knock.
    type Input = Option<Card>;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, &chosen: &Option<Card>, canvas: &mut Canvas<'_>) {
        let moves = if canvas.can_move() { self.moves() } else { Moves::new() };
        table::draw(view, chosen.filter(|_| canvas.can_move()), &moves, canvas);
    }

    fn on_click(
        &self,
        view: &View,
        chosen: &mut Option<Card>,
        Click { id, .. }: Click,
    ) -> Result<Option<Move>, Message> {
        let check = |mv| self.check(Event::Move(mv)).map_err(|why| Self::refusal_message(&why));
        let unchosen = || message!("refused-choose-first");
        let mv = match (id.as_str(), *chosen) {
            (Felt::STOCK, _) => Move::Stock,
            (PASS, _) => Move::Pass,
            (Felt::PILE, _) if view.phase != Phase::Discard => Move::Take,
            (Felt::PILE | DISCARD, card) => Move::Discard(card.ok_or_else(unchosen)?),
            (KNOCK, Some(card)) => Move::Knock(card),
            (KNOCK, None) => {
                *chosen = Some(best_knock(view, &self.moves()).ok_or_else(unchosen)?);
                return Ok(None);
            }
            _ => {
                let card = Spread::clicked(view.player, id)?;
                check(Move::Discard(card))?;
                *chosen = (*chosen != Some(card)).then_some(card);
                return Ok(None);
            }
        };
        check(mv).map(|()| Some(mv))
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        match *illegal {
            Illegal::Common(refusal) => shared::refusal(refusal),
            Illegal::Misdeal(misdeal) => shared::misdeal(misdeal),
            Illegal::UpcardOffered => message!("gin-refused-offered"),
            Illegal::UpcardPassed => message!("gin-both-passed"),
            Illegal::MustDraw => message!("refused-draw-first"),
            Illegal::AlreadyDrawn => message!("gin-refused-already-drawn"),
            Illegal::NotHeld(piece) => message!("refused-not-held", piece),
            Illegal::JustTaken(card) => message!("refused-just-taken", card),
            Illegal::TooMuchDeadwood { deadwood, limit } => {
                message!("gin-refused-deadwood", deadwood, limit)
            }
        }
    }

    fn ending_message(ending: &Ending) -> Message {
        shared::ending(*ending)
    }
}

/// The deadwood of the player to move, once they have discarded `card`.
fn deadwood_without(view: &View, card: Card) -> u16 {
    deadwood(view.hands[view.player].known.distinct() - card.into())
}

/// The card of the knock among `moves` that leaves the least deadwood.
fn best_knock(view: &View, moves: &[Move]) -> Option<Card> {
    let cards =
        moves.iter().filter_map(|&mv| if let Move::Knock(card) = mv { Some(card) } else { None });
    cards.min_by_key(|&card| deadwood_without(view, card))
}
