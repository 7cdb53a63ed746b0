//! Sentences in each language.

use std::{cell::RefCell, rc::Rc};

use philos::scene::{Catalogue, Happening, Message};
use wasm_bindgen::prelude::*;

use crate::{failure::Outcome, value};

/// The words of the element `<philos-table>`.
const OWN: &[(&str, &str)] = &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

/// So many catalogues are kept, as each takes some milliseconds to make.
const MAX_KEPT: usize = 8;

thread_local! {
    /// Each language that was added, and its Fluent text.
    static ADDED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static KEPT: RefCell<Vec<(String, Rc<Catalogue>)>> = const { RefCell::new(Vec::new()) };
}

fn make(lang: &str, more: Option<(&str, &str)>) -> Outcome<Catalogue> {
    ADDED.with_borrow(|added| {
        let library = philos::catalogue_sources().into_iter();
        let added = added.iter().map(|(lang, text)| (&**lang, &**text));
        let sources: Vec<_> = library.chain(OWN.iter().copied()).chain(added).chain(more).collect();
        Ok(Catalogue::new(lang, &sources)?)
    })
}

/// English, if no language is named.
pub(crate) fn catalogue(lang: Option<&str>) -> Outcome<Rc<Catalogue>> {
    let lang = lang.unwrap_or("en");
    KEPT.with_borrow_mut(|kept| {
        if let Some((_, catalogue)) = kept.iter().find(|(tag, _)| tag == lang) {
            return Ok(catalogue.clone());
        }
        let catalogue = Rc::new(make(lang, None)?);
        kept.insert(0, (lang.into(), catalogue.clone()));
        kept.truncate(MAX_KEPT);
        Ok(catalogue)
    })
}

pub(crate) fn read(lang: &JsValue) -> Outcome<Rc<Catalogue>> {
    catalogue(value::optional(lang, |lang| value::text("lang", lang))?.as_deref())
}

pub(crate) fn log(happenings: &[Happening], catalogue: &Catalogue, names: &[Message]) -> JsValue {
    value::write(
        &happenings.iter().map(|one| catalogue.text(&one.message, names)).collect::<Vec<_>>(),
    )
}

/// Adds sentences in the language `lang`, as the text of a Fluent file. They replace any with the same
/// keys, and what a language lacks is said in English.
#[wasm_bindgen(js_name = addCatalogue)]
pub fn add_catalogue(
    #[wasm_bindgen(unchecked_param_type = "string")] lang: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] fluent: &JsValue,
) -> Outcome<()> {
    let (lang, fluent) = (value::text("lang", lang)?, value::text("fluent", fluent)?);
    make(&lang, Some((&lang, &fluent)))?;
    ADDED.with_borrow_mut(|added| added.push((lang, fluent)));
    KEPT.take();
    Ok(())
}

/// The sentence of a `message` in the language `lang`, in which the players have these `names`.
#[wasm_bindgen]
pub fn say(
    #[wasm_bindgen(unchecked_param_type = "Message")] message: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] lang: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string[]")] names: &JsValue,
) -> Outcome<String> {
    let names = value::optional(names, |names| value::read::<Vec<String>>("names", names))?;
    let names: Vec<_> = names.into_iter().flatten().map(Message::from).collect();
    Ok(read(lang)?.text(&value::read("message", message)?, &names))
}
