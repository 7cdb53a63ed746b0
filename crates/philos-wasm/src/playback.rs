//! The class `Playback`.

use std::{cell::RefCell, time::Duration};

use philos::{
    Viewer, files,
    scene::{Animation, Scene},
};
use wasm_bindgen::prelude::*;

use crate::{failure::Outcome, picture::Look, value, words};

/// The log tells so many of the latest moves.
const LOGGED_MOVES: usize = 200;

/// A stored game that can be shown after any of its moves. A card that its file left unknown is shown
/// face down.
#[wasm_bindgen]
pub struct Playback(RefCell<files::Playback>);

impl Playback {
    fn look(&self, options: &JsValue) -> Outcome<Look> {
        Look::read(options, self.players())
    }

    /// The current scene; or that on the way to it, so long after the move began; and how long the way is.
    fn frame(&self, look: &Look, elapsed: Option<Duration>) -> (Scene, Duration) {
        let (mut playback, viewer) = (self.0.borrow_mut(), look.viewer_or(Viewer::All));
        let mut scene = playback.scene(viewer, look.layout(), look.side());
        let Some((elapsed, last)) = elapsed.zip(playback.current().checked_sub(1)) else {
            return (scene, Duration::ZERO);
        };
        playback.seek(last);
        let before = playback.scene(viewer, look.layout(), look.side());
        playback.seek(last + 1);
        let animation = Animation::new(&before, &scene, &playback.latest(viewer));
        animation.apply(&mut scene, elapsed);
        (scene, animation.duration())
    }
}

#[wasm_bindgen]
impl Playback {
    /// The game of a record's text, before its first move.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue) -> Outcome<Self> {
        Ok(Self(files::Playback::new(&value::record(record)?)?.into()))
    }

    /// How many moves the game has. Chance and declarations do not count.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> usize {
        self.0.borrow().moves()
    }

    /// How many play.
    #[wasm_bindgen(getter)]
    pub fn players(&self) -> u8 {
        self.0.borrow().session().players()
    }

    /// After how many moves it is shown.
    #[wasm_bindgen(getter)]
    pub fn current(&self) -> usize {
        self.0.borrow().current()
    }

    /// Shows the game after so many `moves`, or at its end if it has fewer.
    pub fn seek(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> Outcome<()> {
        let moves = value::whole("moves", moves, value::MAX_SAFE_INTEGER)?;
        self.0.borrow_mut().seek(moves.try_into().unwrap_or(usize::MAX));
        Ok(())
    }

    /// The game as a page shows it. With `elapsed`, it is so many seconds into the animation of the
    /// latest move.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] elapsed: &JsValue,
    ) -> Outcome {
        let elapsed = value::optional(elapsed, |elapsed| value::seconds("elapsed", elapsed))?;
        let look = self.look(options)?;
        let game = self.0.borrow().session().game_name();
        Ok(look.picture(game, self.frame(&look, elapsed).0))
    }

    /// How many seconds the animation of the latest move takes.
    pub fn duration(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
    ) -> Outcome<f64> {
        Ok(self.frame(&self.look(options)?, Some(Duration::ZERO)).1.as_secs_f64())
    }

    /// The game as a scene, for a renderer of your own.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
    ) -> Outcome {
        let look = self.look(options)?;
        Ok(look.data(self.frame(&look, None).0))
    }

    /// What has happened in the last 200 moves, in sentences, the newest last.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn log(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
    ) -> Outcome {
        let (look, playback) = (self.look(options)?, self.0.borrow());
        let since = playback.current().saturating_sub(LOGGED_MOVES);
        let told = playback.happenings(look.viewer_or(Viewer::All), since);
        Ok(words::log(&told, &look.catalogue, &playback.names()))
    }
}
