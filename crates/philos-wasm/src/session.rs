//! The class `Session`.

mod advice;
mod seats;

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use philos::{
    AnySession, Viewer,
    host::SessionError,
    pipe::{ClockReading, News},
    scene::{Click, Id, Scene},
};
use wasm_bindgen::prelude::*;

#[cfg(feature = "bindgen")]
pub(crate) use self::advice::MoveAnalysis;
pub(crate) use self::advice::read_bot;
use crate::{
    common::common_members,
    failure::{Failure, Outcome},
    picture::Look,
    progress::{Clicked, Step, Waiting, entries},
    setup::{LoadOptions, SessionOptions},
    value, words,
};

/// A whole game in progress: a table, who sits in each seat, perhaps a clock, and tags. It starts no
/// timer and reads no clock.
///
/// ```js
/// const session = new Session("chess", { seats: ["human", "casual"] });
/// session.play("e4", 0);
/// session.run(); // The bot answers: { kind: "move", seat: 0 }
/// ```
#[wasm_bindgen]
#[derive(Clone)]
pub struct Session(Rc<RefCell<AnySession>>);

impl Session {
    pub(crate) fn get(&self) -> RefMut<'_, AnySession> {
        self.0.borrow_mut()
    }

    fn scene_in(&self, look: &Look) -> Scene {
        let mut session = self.get();
        let context = look.context(&session);
        session.scene_in(look.viewer(), &context)
    }

    /// The host, if none is named.
    fn asker(&self, viewer: &JsValue) -> Outcome<Viewer> {
        Ok(value::optional(viewer, |viewer| value::viewer(viewer, self.players()))?
            .unwrap_or(Viewer::All))
    }
}

common_members!(Session);

#[wasm_bindgen]
impl Session {
    /// Begins the game or the preset of that name.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "G")] game: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SessionOptions")] options: &JsValue,
    ) -> Outcome<Self> {
        let options: SessionOptions = value::options(options)?;
        let mut session = AnySession::from(options.table(&value::text("game", game)?)?);
        seats::prepare(&mut session, &options)?;
        Ok(Self(Rc::new(session.into())))
    }

    /// The session of a record's text, with its seats, its tags and its clock.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LoadOptions")] options: &JsValue,
    ) -> Outcome<Self> {
        let (record, options) = (value::record(record)?, value::options::<LoadOptions>(options)?);
        Ok(Self(Rc::new(AnySession::load(&record, options.dealer(&record))?.into())))
    }

    /// The whole session as a record's text. It gives away every card, and it tells its own length,
    /// so that `load` refuses a copy that has lost its end.
    pub fn save(&self) -> String {
        self.get().save().sealed().to_string()
    }

    /// The game's name. For a preset, it is that of its game.
    #[wasm_bindgen(getter, unchecked_return_type = "Game")]
    pub fn game(&self) -> String {
        self.get().game_name().into()
    }

    /// What has to happen next.
    #[wasm_bindgen(getter, unchecked_return_type = "Waiting")]
    pub fn waiting(&self) -> JsValue {
        value::write(&Waiting::from(self.get().waiting()))
    }

    /// The legal moves in canonical text. A `viewer` who is not to move gets none.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn moves(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Viewer")] viewer: &JsValue,
    ) -> Outcome {
        let viewer = self.asker(viewer)?;
        Ok(value::write(&self.get().moves(viewer)))
    }

    /// The legal moves as people write them, in the order of `moves`.
    #[wasm_bindgen(js_name = notatedMoves, unchecked_return_type = "string[]")]
    pub fn notated_moves(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Viewer")] viewer: &JsValue,
    ) -> Outcome {
        let viewer = self.asker(viewer)?;
        Ok(value::write(&self.get().notated_moves(viewer)))
    }

    /// The declarations, such as resigning, that are open to a seat. Without a `viewer`, everyone's.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn declarations(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Viewer")] viewer: &JsValue,
    ) -> Outcome {
        let viewer = self.asker(viewer)?;
        Ok(value::write(&self.get().declarations(viewer)))
    }

    /// Plays a move, a declaration or a chance event, in canonical text or as people write it, and
    /// returns its canonical text. With a `seat`, only what that seat may do is taken.
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Outcome<String> {
        let (text, from) = (value::text("text", text)?, value::sender(seat, self.players())?);
        Ok(self.get().send(from, &text)?)
    }

    /// Rolls the dice of a `seat`, or without one plays any chance event that is due.
    pub fn roll(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Outcome<String> {
        let from = value::sender(seat, self.players())?;
        Ok(self.get().roll(from)?)
    }

    /// Takes a click of `seat` on the target `id` of its scene, with an `amount` if the target takes
    /// one. The click that completes an event plays it.
    #[wasm_bindgen(unchecked_return_type = "Clicked")]
    pub fn click(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] amount: &JsValue,
    ) -> Outcome {
        let (seat, click) = (value::seat(seat, self.players())?, read_click(id, amount)?);
        let mut session = self.get();
        match session.click(seat, click) {
            Ok(clicked) => Ok(value::write(&Clicked::from(clicked))),
            Err(ref error @ SessionError::Click(ref why)) => Err(Failure::new(
                error.code(),
                &words::catalogue(None)?.text(why, &session.names()),
            )),
            Err(error) => Err(error.into()),
        }
    }

    /// Says that `seat` does not make the reply that play waits for.
    #[wasm_bindgen(js_name = skipReply)]
    pub fn skip_reply(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
    ) -> Outcome<()> {
        let seat = value::seat(seat, self.players())?;
        self.get().skip_reply(seat);
        Ok(())
    }

    /// Begins the next round, if the session pauses after each.
    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&self) {
        self.get().next_round();
    }

    /// Plays one event that needs nobody, or lets the bots do so much `work`: by default 100.
    /// How the work is sliced does not change the game.
    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn step(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] work: &JsValue,
    ) -> Outcome {
        let work = read_work(work)?;
        Ok(value::write(&Step::from(self.get().step(work)?)))
    }

    /// Lets the bots and the dice act until someone is wanted, and tells who. It blocks while they think.
    #[wasm_bindgen(unchecked_return_type = "Waiting")]
    pub fn run(&self) -> Outcome {
        Ok(value::write(&Waiting::from(self.get().run()?)))
    }

    /// Takes back the last move or declaration, with the chance that followed it, and returns it.
    pub fn undo(&self) -> Outcome<String> {
        Ok(self.get().undo()?)
    }

    /// Takes back the last decision of `seat`, with all that followed it, and returns it as everyone saw it.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
    ) -> Outcome<String> {
        let seat = value::seat(seat, self.players())?;
        Ok(self.get().take_back(&[seat])?.1)
    }

    /// The events after the cursor `since`, or from the start, as `viewer` saw them.
    #[wasm_bindgen(unchecked_return_type = "Entry[]")]
    pub fn history(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Viewer")] viewer: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] since: &JsValue,
    ) -> Outcome {
        let (viewer, cursor) = (value::viewer(viewer, self.players())?, value::cursor(since)?);
        Ok(value::write(&entries(self.get().history(viewer, cursor)?)))
    }

    /// What `viewer` has seen happen after the cursor `since`, or from the start, each with its sentence in the
    /// language `lang`.
    #[wasm_bindgen(unchecked_return_type = "News[]")]
    pub fn happenings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Viewer")] viewer: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] since: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] lang: &JsValue,
    ) -> Outcome {
        let (viewer, cursor) = (value::viewer(viewer, self.players())?, value::cursor(since)?);
        let (catalogue, session) = (words::read(lang)?, self.get());
        let (names, all) = (session.names(), session.happenings(viewer, cursor)?);
        Ok(value::write(&all.map(|one| News::new(one, &catalogue, &names)).collect::<Vec<_>>()))
    }

    /// What the clock shows, if there is one.
    #[wasm_bindgen(getter, unchecked_return_type = "ClockReading | null")]
    pub fn clock(&self) -> JsValue {
        value::write(&ClockReading::of(&self.get()))
    }

    /// Tells the clock the time, in seconds from any fixed moment. It returns the player whose flag
    /// has fallen, if one has.
    #[wasm_bindgen(unchecked_return_type = "number | null")]
    pub fn tick(&self, #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue) -> Outcome {
        Ok(value::write(&self.get().tick(value::seconds("now", now)?)))
    }

    /// Adds so many `seconds` to the clock of `seat`.
    #[wasm_bindgen(js_name = giveTime)]
    pub fn give_time(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seconds: &JsValue,
    ) -> Outcome<()> {
        let (seat, time) =
            (value::seat(seat, self.players())?, value::seconds("seconds", seconds)?);
        Ok(self.get().give_time(seat, time)?)
    }
}

pub(crate) fn read_click(id: &JsValue, amount: &JsValue) -> Outcome<Click> {
    let amount =
        value::optional(amount, |amount| value::whole("amount", amount, value::MAX_SAFE_INTEGER))?;
    Ok(Click::with_amount(value::parsed::<Id>("id", id)?, amount))
}

pub(crate) fn read_work(work: &JsValue) -> Outcome<u32> {
    Ok(value::optional(work, |work| value::whole("work", work, u32::MAX.into()))?
        .map_or(100, |work| work as u32))
}
