//! Scenes in a language, and as SVG.

use std::cell::RefCell;

use philos::{
    pipe::News,
    scene::{Catalogue, Happening, Message, Scene, Theme, ThemeName},
};

use crate::{arguments::parse, error::Result};

thread_local! {
    /// The catalogue that was used last, with its language, as one is slow to read.
    static LATEST: RefCell<Option<(String, Catalogue)>> = const { RefCell::new(None) };
}

/// Lends the catalogue of the language `lang` to `work`, which must not call Python.
pub(crate) fn with_catalogue<T>(lang: &str, work: impl FnOnce(&Catalogue) -> T) -> Result<T> {
    LATEST.with_borrow_mut(|latest| {
        let entry = match latest.take_if(|(language, _)| language == lang) {
            Some(kept) => kept,
            None => (lang.into(), philos::catalogue(lang)?),
        };
        Ok(work(&latest.insert(entry).1))
    })
}

/// The `scene` with sentences for its messages.
pub(crate) fn translated(mut scene: Scene, lang: &str) -> Result<Scene> {
    with_catalogue(lang, |words| scene.translate(|message, names| words.text(message, names)))?;
    Ok(scene)
}

/// Each of the `happenings` with its sentence, in which the players have these `names`.
pub(crate) fn told(
    happenings: impl Iterator<Item = Happening>,
    names: &[Message],
    lang: &str,
) -> Result<Vec<News>> {
    with_catalogue(lang, |words| happenings.map(|one| News::new(one, words, names)).collect())
}

pub(crate) fn svg(scene: Scene, theme: &str, lang: &str) -> Result<String> {
    let theme = Theme::from(parse::<ThemeName>("theme", theme)?);
    Ok(theme.draw(&translated(scene, lang)?).svg())
}
