//! What a bot thinks of a session's moves.

use philos::{
    bots::{Kind, Level},
    host,
    pipe::Ranked,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::{failure::Outcome, value};

/// One move of a game, beside the one that a bot would have made.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct MoveAnalysis {
    /// The point of the game at which it was made.
    cursor: String,
    /// Which of the player's moves it is, from 1.
    number: u32,
    /// How much it gave away. A lead counts up to ten pawns or men, and a mate as a little more.
    loss: f32,
    /// The move that was played.
    played: Ranked,
    /// The best move, which may be the same.
    best: Ranked,
}

impl From<host::MoveAnalysis<(String, String)>> for MoveAnalysis {
    fn from(judged: host::MoveAnalysis<(String, String)>) -> Self {
        Self {
            cursor: judged.cursor.to_string(),
            number: judged.number,
            loss: judged.loss(),
            played: judged.played.into(),
            best: judged.best.into(),
        }
    }
}

pub(crate) fn read_bot(bot: &JsValue) -> Outcome<Kind> {
    Ok(value::optional(bot, |bot| value::parsed("bot", bot))?.unwrap_or(Level::Strong.into()))
}

#[wasm_bindgen]
impl Session {
    /// What a `bot`, by default `strong`, would do in `seat`. It sees only what the seat sees.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] bot: &JsValue,
    ) -> Outcome {
        let (seat, bot) = (value::seat(seat, self.players())?, read_bot(bot)?);
        Ok(value::write(&self.get().hint(seat, bot)?))
    }

    /// The moves of `seat` with their values, the best first, as a `bot` ranks them. There are none
    /// unless the seat is to move.
    #[wasm_bindgen(unchecked_return_type = "Ranked[]")]
    pub fn rank(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] bot: &JsValue,
    ) -> Outcome {
        let (seat, bot) = (value::seat(seat, self.players())?, read_bot(bot)?);
        Ok(value::write(
            &self.get().rank(seat, bot)?.into_iter().map(Ranked::from).collect::<Vec<_>>(),
        ))
    }

    /// Has a `bot` judge each move of `seat` so far that was not its only one.
    #[wasm_bindgen(unchecked_return_type = "MoveAnalysis[]")]
    pub fn analyse(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] bot: &JsValue,
    ) -> Outcome {
        let (seat, bot) = (value::seat(seat, self.players())?, read_bot(bot)?);
        let judged = self.get().analyse(seat, bot)?;
        Ok(value::write(&judged.into_iter().map(MoveAnalysis::from).collect::<Vec<_>>()))
    }
}
