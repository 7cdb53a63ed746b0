//! The game on a screen.

mod refusals;
mod report;
mod signs;
mod table;

use alloc::vec::Vec;

use philos_core::{
    Event, Game,
    cards::{Card, Suit},
    rounds::Ending,
};
use philos_scene::{
    Canvas, Change, Click, Felt, Happening, Message, Screen, Spread, message, shared,
};

use crate::{Call, Declaration, Illegal, MauMau, Move, Moves, View};

const DRAW: &str = "draw";
const PASS: &str = "pass";
const CALL: &str = "call";
/// A suit follows this.
const WISH: &str = "wish.";

/// What the player has said about the card that they are going to lay.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input {
    /// The wild card that waits for its wish.
    wild: Option<Card>,
    /// Whether the call is to go with the last card but one.
    call: bool,
}

impl Input {
    /// The last card brings its call without being asked, since it cannot be laid otherwise.
    fn play(self, view: &View, card: Card, wish: Option<Suit>) -> Move {
        let must_call = view.rules.call == Call::Last && view.hands[view.player].len() == 1;
        Move::Play { card, wish, call: self.call || must_call }
    }
}

impl Screen for MauMau {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        let moves = if canvas.can_move() { self.moves() } else { Moves::new() };
        table::draw(view, *input, &moves, canvas);
    }

    fn on_click(
        &self,
        view: &View,
        input: &mut Input,
        Click { id, .. }: Click,
    ) -> Result<Option<Move>, Message> {
        let mv = match (input.wild, id.as_str()) {
            (Some(card), _) => {
                let wish = id.after(WISH).ok_or_else(|| message!("maumau-refused-wish-first"))?;
                input.play(view, card, Some(wish))
            }
            (_, DRAW | Felt::STOCK) => Move::Draw,
            (_, PASS) => Move::Pass,
            (_, Felt::PILE) => return Err(message!("maumau-refused-pile")),
            (_, CALL) if self.moves().iter().any(is_called) => {
                input.call ^= true;
                return Ok(None);
            }
            _ => input.play(view, Spread::clicked(view.player, id)?, None),
        };
        match self.check(Event::Move(mv)) {
            Ok(()) => Ok(Some(mv)),
            Err(Illegal::WishMissing(card)) => {
                input.wild = Some(card);
                Ok(None)
            }
            Err(illegal) => Err(refusals::message(illegal)),
        }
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

    fn declaration_label(&self, declaration: Declaration) -> Message {
        match declaration {
            Declaration::Catch(_) => message!("maumau-declare-catch"),
            Declaration::Forfeit(forfeit) => shared::declaration_label(forfeit),
        }
    }
}

fn is_called(mv: &Move) -> bool {
    matches!(mv, Move::Play { call: true, .. })
}
