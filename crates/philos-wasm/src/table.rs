//! The class `Table`.

use std::{
    cell::{RefCell, RefMut},
    fmt::Write,
};

use philos::{AnyIllegal, AnyTable, host::SessionError, scene::Scene};
use wasm_bindgen::prelude::*;

use crate::{
    common::common_members,
    failure::{Failure, Outcome},
    glue,
    picture::Look,
    progress::entries,
    setup::{LoadOptions, TableOptions},
    value,
};

/// A game with its history. It deals from a seed, keeps each seat to its own moves, and shows each
/// only what it may see.
///
/// ```js
/// const table = new Table("chess", { seed: 7 });
/// table.play("Nf3");
/// table.moves(); // ["a7a6", …]
/// ```
#[wasm_bindgen]
pub struct Table(RefCell<AnyTable>);

impl Table {
    fn get(&self) -> RefMut<'_, AnyTable> {
        self.0.borrow_mut()
    }

    fn scene_in(&self, look: &Look) -> Scene {
        let mut session = philos::AnySession::from(self.get().clone());
        let mut context = look.context(&session);
        context.still = true;
        session.scene_in(look.viewer(), &context)
    }
}

common_members!(Table);

#[wasm_bindgen]
impl Table {
    /// Begins the game or the preset of that name.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "G")] game: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: &JsValue,
    ) -> Outcome<Self> {
        let options: TableOptions = value::options(options)?;
        Ok(Self(options.table(&value::text("game", game)?)?.into()))
    }

    /// The table of a record's text.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LoadOptions")] options: &JsValue,
    ) -> Outcome<Self> {
        let (record, options) = (value::record(record)?, value::options::<LoadOptions>(options)?);
        Ok(Self(AnyTable::load(&record, options.dealer(&record))?.into()))
    }

    /// A copy that goes on by itself.
    #[wasm_bindgen(js_name = clone, unchecked_return_type = "Table<G>")]
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The game's name. For a preset, it is that of its game.
    #[wasm_bindgen(getter, unchecked_return_type = "Game")]
    pub fn game(&self) -> String {
        self.get().name().into()
    }

    /// The legal moves in canonical text. They are for the player to move alone to see.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn moves(&self) -> JsValue {
        let (table, mut lines) = (self.get(), String::with_capacity(512));
        let each = philos::text::display(|f| {
            let mut written = Ok(());
            table.each_move(&mut |mv| written = written.and(mv.fmt(f)).and(f.write_char('\n')));
            written
        });
        write!(lines, "{each}").expect("a string takes any text");
        glue::lines(lines.as_bytes())
    }

    /// How many legal moves there are. With `playNth`, a simulation needs no strings.
    #[wasm_bindgen(getter, js_name = moveCount)]
    pub fn move_count(&self) -> usize {
        self.get().move_count()
    }

    /// Plays the move at `index` of `moves`.
    #[wasm_bindgen(js_name = playNth)]
    pub fn play_nth(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Outcome<()> {
        let (index, mut table) = (value::whole("index", index, u32::MAX.into())?, self.get());
        match table.play_nth(index as usize) {
            Some(played) => Ok(played?),
            None => Err(Failure::argument(
                "index",
                &format_args!("there are {} moves", table.move_count()),
            )),
        }
    }

    /// The legal moves as people write them, in the order of `moves`.
    #[wasm_bindgen(js_name = notatedMoves, unchecked_return_type = "string[]")]
    pub fn notated_moves(&self) -> JsValue {
        value::write(&self.get().notated_moves())
    }

    /// The declarations, such as resigning, that are open to a `seat`, or without one to the host.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn declarations(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Outcome {
        let seat = value::optional(seat, |seat| value::seat(seat, self.players()))?;
        Ok(value::write(&self.get().declarations(seat)))
    }

    /// Plays a move, a declaration or a chance event, in canonical text or as people write it, and
    /// returns its canonical text. With a `seat`, only what that seat may do is taken.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Outcome {
        let (text, from) = (value::text("text", text)?, value::sender(seat, self.players())?);
        Ok(glue::text(self.get().send(from, &text)?.as_bytes()))
    }

    /// Plays the chance event that is due, if the dealer is `on-request`, and returns its text.
    pub fn roll(&self) -> Outcome<String> {
        Ok(self.get().roll()?)
    }

    /// Takes back the last move or declaration, with the chance that followed it, and returns it.
    pub fn undo(&self) -> Outcome<String> {
        Ok(self.get().undo().ok_or(SessionError::<AnyIllegal>::NothingToUndo)?)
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

    /// The game as a record's text. It tells every card that has been dealt.
    pub fn record(&self) -> String {
        self.get().record().to_string()
    }

    /// The record with its seed, which foretells the cards to come. `Table.load` goes on from it as
    /// this table would.
    #[wasm_bindgen(js_name = recordWithSeed)]
    pub fn record_with_seed(&self) -> String {
        self.get().record_with_seed().to_string()
    }

    /// Counts the sequences of `depth` events that begin here.
    pub fn perft(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] depth: &JsValue,
    ) -> Outcome<f64> {
        Ok(self.get().perft(value::whole("depth", depth, u8::MAX.into())? as u8)? as f64)
    }
}
