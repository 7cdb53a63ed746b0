//! A session's seats, names and tags.

use std::collections::BTreeMap;

use philos::{AnySession, Player, host::Occupant};
use wasm_bindgen::prelude::*;

use super::Session;
use crate::{
    failure::Outcome,
    setup::{Rules, SessionOptions},
    value,
};

pub(super) fn prepare(session: &mut AnySession, options: &SessionOptions) -> Outcome<()> {
    if let Some(seats) = &options.seats {
        let occupant = |name: &String| value::parse::<Occupant>("options.seats", name);
        session.set_seats(&seats.iter().map(occupant).collect::<Outcome<Vec<_>>>()?)?;
    }
    for (seat, name) in (0..=u8::MAX).map(Player).zip(options.names.iter().flatten()) {
        name.as_ref().map_or(Ok(()), |name| session.set_name(seat, name))?;
    }
    if let Some(pacing) = &options.pacing {
        session.set_pacing(value::parse("options.pacing", &pacing.0)?)?;
    }
    Ok(session.set_clock(value::parse_some("options.clock", options.clock.as_deref())?)?)
}

#[wasm_bindgen]
impl Session {
    /// Who sits in each seat: `human`, or a bot's name.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn seats(&self) -> JsValue {
        value::write(&self.get().seats())
    }

    /// Hands a `seat` to `human`, or to the bot of that name.
    #[wasm_bindgen(js_name = setSeat)]
    pub fn set_seat(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] occupant: &JsValue,
    ) -> Outcome<()> {
        let seat = value::seat(seat, self.players())?;
        Ok(self.get().set_seat(seat, value::parsed::<Occupant>("occupant", occupant)?)?)
    }

    /// The name of each player who has one.
    #[wasm_bindgen(getter, unchecked_return_type = "(string | null)[]")]
    pub fn names(&self) -> JsValue {
        let session = self.get();
        value::write(
            &Player::all(session.players()).map(|seat| session.name(seat)).collect::<Vec<_>>(),
        )
    }

    /// Gives the player in `seat` a `name`.
    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
    ) -> Outcome<()> {
        let seat = value::seat(seat, self.players())?;
        Ok(self.get().set_name(seat, &value::text("name", name)?)?)
    }

    /// Sets when the session waits for people: `forced-moves`, `round-pause` and `await-replies`.
    #[wasm_bindgen(js_name = setPacing)]
    pub fn set_pacing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Rules")] pacing: &JsValue,
    ) -> Outcome<()> {
        let pacing = value::parse("pacing", &value::read::<Rules>("pacing", pacing)?.0)?;
        Ok(self.get().set_pacing(pacing)?)
    }

    /// The tags, which are saved with the game.
    #[wasm_bindgen(getter, unchecked_return_type = "{ [name: string]: string }")]
    pub fn tags(&self) -> JsValue {
        value::write(&self.get().tags().into_iter().collect::<BTreeMap<_, _>>())
    }

    /// Sets the tag of that `name`.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Outcome<()> {
        Ok(self.get().set_tag(&value::text("name", name)?, &value::text("text", text)?)?)
    }
}
