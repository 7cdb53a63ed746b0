//! What a table and a session both tell.

/// Exports those members for a `$class`, whose `get` gives an `AnyTable` or an `AnySession`.
macro_rules! common_members {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            /// The options that differ from the usual ones, as text.
            #[wasm_bindgen(getter)]
            pub fn rules(&self) -> String {
                self.get().rules()
            }

            /// How many play. The seats are numbered from 0.
            #[wasm_bindgen(getter)]
            pub fn players(&self) -> u8 {
                self.get().players()
            }

            /// Who acts next.
            #[wasm_bindgen(getter, unchecked_return_type = "Turn")]
            pub fn turn(&self) -> JsValue {
                value::turn(self.get().turn())
            }

            /// Each player's score so far.
            #[wasm_bindgen(getter, unchecked_return_type = "number[]")]
            pub fn scores(&self) -> JsValue {
                value::write(&self.get().scores())
            }

            /// Each player's place, from 1, once the game is over.
            #[wasm_bindgen(getter, unchecked_return_type = "number[] | null")]
            pub fn places(&self) -> JsValue {
                value::write(&self.get().places())
            }

            /// Why the game ended, in English.
            #[wasm_bindgen(getter, unchecked_return_type = "string | null")]
            pub fn ending(&self) -> JsValue {
                value::write(&self.get().ending())
            }

            /// The position's text, in the games that have one, such as a FEN in chess.
            #[wasm_bindgen(getter, unchecked_return_type = "string | null")]
            pub fn position(&self) -> JsValue {
                value::write(&self.get().position())
            }

            /// How many rounds are finished.
            #[wasm_bindgen(getter)]
            pub fn round(&self) -> u32 {
                self.get().round()
            }

            /// The point after the latest event, to rewind to or to get the history since.
            #[wasm_bindgen(getter)]
            pub fn cursor(&self) -> String {
                self.get().cursor().to_string()
            }

            /// What `viewer` knows, as plain data that may be sent to them.
            #[wasm_bindgen(unchecked_return_type = "ViewOf<G>")]
            pub fn view(
                &self,
                #[wasm_bindgen(unchecked_param_type = "Viewer")] viewer: &JsValue,
            ) -> Outcome {
                let viewer = value::viewer(viewer, self.players())?;
                Ok(value::write(&self.get().view(viewer)))
            }

            /// Takes back every event since `cursor`.
            pub fn rewind(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string")] cursor: &JsValue,
            ) -> Outcome<()> {
                let cursor = value::parsed("cursor", cursor)?;
                Ok(self.get().rewind(cursor)?)
            }

            /// What a viewer's screen shows, with sentences for its messages.
            #[wasm_bindgen(unchecked_return_type = "Scene")]
            pub fn scene(
                &self,
                #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
            ) -> Outcome {
                let look = Look::read(options, self.players())?;
                Ok(look.data(self.scene_in(&look)))
            }

            /// The picture of a viewer's screen, as SVG that may stand inside a page.
            pub fn svg(
                &self,
                #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: &JsValue,
            ) -> Outcome<String> {
                let look = Look::read(options, self.players())?;
                Ok(look.svg(self.scene_in(&look)))
            }
        }
    };
}

pub(crate) use common_members;
