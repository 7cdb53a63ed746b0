//! What the module needs of JavaScript. `js/glue.ts` has the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./glue.js")]
extern "C" {
    pub(crate) fn failure(code: &str, message: &str) -> JsValue;

    #[wasm_bindgen(catch)]
    pub(crate) fn stringify(value: &JsValue) -> Result<String, JsValue>;

    pub(crate) fn parse(json: &str) -> JsValue;

    pub(crate) fn text(bytes: &[u8]) -> JsValue;

    /// Each line ends in a line feed.
    pub(crate) fn lines(bytes: &[u8]) -> JsValue;

    /// -1 for a value that is neither bytes nor a string.
    #[wasm_bindgen(js_name = sizeOf)]
    pub(crate) fn size_of(data: &JsValue) -> f64;

    #[wasm_bindgen(js_name = bytesOf)]
    pub(crate) fn bytes_of(data: &JsValue) -> Vec<u8>;

    #[wasm_bindgen(js_name = fillRandomly)]
    pub(crate) fn fill_randomly(bytes: &mut [u8]);
}
