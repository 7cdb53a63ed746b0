//! The class `Presenter`.

use std::{cell::RefCell, time::Duration};

use philos::{
    host::{self, Presentable},
    scene::{Point, Scene},
};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Outcome},
    picture::Look,
    session::{Session, read_bot, read_click, read_work},
    value, words,
};

/// Shows a session on one screen, which the people in its seats share. It animates each event, paces
/// the bots, keeps a log, and hides the hands while the screen is passed on. `<philos-table>` is built
/// on it, and `Session.present` makes one. Times are seconds from any fixed moment.
///
/// The session should have the dealer `on-request`, and the pacing `round-pause` and `await-replies`.
/// The presenter chooses the `viewer` and the `side` of its pictures itself.
#[wasm_bindgen]
pub struct Presenter {
    presenter: RefCell<host::Presenter>,
    session: Session,
    /// The last frame, which a pointer's clicks are on.
    shown: RefCell<Option<Scene>>,
}

fn point(name: &str, value: &JsValue) -> Outcome<Point> {
    value::read(name, value)
}

impl Presenter {
    fn with<T>(&self, act: impl FnOnce(&mut host::Presenter, &mut dyn Presentable) -> T) -> T {
        act(&mut self.presenter.borrow_mut(), self.session.get().as_mut())
    }

    fn frame(&self, now: &JsValue, options: &JsValue) -> Outcome<(Look, Scene)> {
        let (now, look) =
            (value::seconds("now", now)?, Look::read(options, self.session.players())?);
        if look.has_viewpoint() {
            let why = "a presenter chooses the `viewer` and the `side` itself";
            return Err(Failure::argument("options", &why));
        }
        let scene = self.with(|presenter, session| presenter.frame(session, now, look.layout()));
        self.shown.replace(Some(scene.clone()));
        Ok((look, scene))
    }
}

#[wasm_bindgen]
impl Session {
    /// A presenter that shows this session from now on.
    pub fn present(&self) -> Presenter {
        let presenter = host::Presenter::new(self.get().as_mut()).into();
        Presenter { presenter, session: self.clone(), shown: None.into() }
    }
}

#[wasm_bindgen]
impl Presenter {
    /// Tells the session's clock the time, which stands still during animations and handovers. `work`
    /// does that too, so this is for before a click.
    pub fn tick(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Outcome<()> {
        let now = value::seconds("now", now)?;
        self.with(|presenter, session| presenter.tick(session, now));
        Ok(())
    }

    /// Makes the animations and the rests so many times as fast.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] speed: &JsValue,
    ) -> Outcome<()> {
        let speed = value::number("speed", speed)?;
        self.presenter.borrow_mut().set_speed(speed as f32);
        Ok(())
    }

    /// Says whether pieces are seen to move.
    #[wasm_bindgen(js_name = setAnimated)]
    pub fn set_animated(
        &self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] animated: &JsValue,
    ) -> Outcome<()> {
        let animated = animated
            .as_bool()
            .ok_or_else(|| Failure::argument("animated", &"expected a boolean"))?;
        self.presenter.borrow_mut().set_animated(animated);
        Ok(())
    }

    /// Lets the clock, the dealer and the bots do so much `work`, by default 100, and says whether they
    /// have more to do before the next picture.
    pub fn work(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] work: &JsValue,
    ) -> Outcome<bool> {
        let (now, work) = (value::seconds("now", now)?, read_work(work)?);
        Ok(self.with(|presenter, session| presenter.work(session, now, work)))
    }

    /// In how many seconds it has more work or another picture. With `null`, it waits for a click.
    #[wasm_bindgen(js_name = untilDue, unchecked_return_type = "number | null")]
    pub fn until_due(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Outcome {
        let now = value::seconds("now", now)?;
        let wait = self.with(|presenter, session| presenter.until_due(session, now));
        Ok(value::write(&wait.as_ref().map(Duration::as_secs_f64)))
    }

    /// Whether the game goes on without a click: something moves, or a bot or the dealer is to act.
    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Outcome<bool> {
        let now = value::seconds("now", now)?;
        Ok(self.with(|presenter, session| presenter.is_busy(session, now)))
    }

    /// What the screen shows at the time `now`, for a page.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Omit<PictureOptions, 'viewer' | 'side'>")]
        options: &JsValue,
    ) -> Outcome {
        self.frame(now, options)
            .map(|(look, scene)| look.picture(self.session.get().game_name(), scene))
    }

    /// What the screen shows at the time `now`, for a renderer of your own.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Omit<PictureOptions, 'viewer' | 'side'>")]
        options: &JsValue,
    ) -> Outcome {
        self.frame(now, options).map(|(look, scene)| look.data(scene))
    }

    /// Takes a click on the target `id`. If it is refused, `notice` tells why.
    pub fn click(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] amount: &JsValue,
    ) -> Outcome<()> {
        let click = read_click(id, amount)?;
        self.with(|presenter, session| presenter.click(session, click));
        Ok(())
    }

    /// Takes a click at a point of the last picture.
    #[wasm_bindgen(js_name = clickAt)]
    pub fn click_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Point")] at: &JsValue,
    ) -> Outcome<()> {
        let at = point("at", at)?;
        if let Some(click) = self.shown.borrow().as_ref().and_then(|scene| scene.click_at(at)) {
            self.with(|presenter, session| presenter.click(session, click));
        }
        Ok(())
    }

    /// Takes a movement of a pointer that went down at `from`, and is now at `to`.
    pub fn drag(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Point")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Point")] to: &JsValue,
    ) -> Outcome<()> {
        let (from, to) = (point("from", from)?, point("to", to)?);
        self.with(|presenter, session| presenter.drag(session, from, to));
        Ok(())
    }

    /// Ends a drag `at` a point, or without one calls it off.
    pub fn release(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Point")] at: &JsValue,
    ) -> Outcome<()> {
        let at = value::optional(at, |at| point("at", at))?;
        self.with(|presenter, session| presenter.release(session, at));
        Ok(())
    }

    /// Takes back the last decision of a person, with all that followed it.
    pub fn undo(&self) {
        self.with(|presenter, session| presenter.undo(session));
    }

    /// Has `notice` tell what a `bot`, by default `strong`, would do for the viewer.
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] bot: &JsValue,
    ) -> Outcome<()> {
        let bot = read_bot(bot)?;
        self.with(|presenter, session| presenter.hint(session, bot));
        Ok(())
    }

    /// Why the last click was refused, or the hint that was asked for, in the language `lang`.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn notice(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] lang: &JsValue,
    ) -> Outcome {
        let (catalogue, names) = (words::read(lang)?, self.session.get().names());
        Ok(value::write(
            &self.presenter.borrow().notice().map(|notice| catalogue.text(notice, &names)),
        ))
    }

    /// What has happened lately, in sentences, the newest last.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn log(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] lang: &JsValue,
    ) -> Outcome {
        let (catalogue, names) = (words::read(lang)?, self.session.get().names());
        Ok(words::log(self.presenter.borrow().log(), &catalogue, &names))
    }
}
