//! The sentences of the whole box.

use alloc::vec::Vec;

/// The names of the presets, and why a request is refused.
const OWN: &[(&str, &str)] = &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

/// The Fluent sources of all games, each with its language. To add a language, or the sentences of
/// your own program, add yours and give them all to `Catalogue::new`.
pub fn catalogue_sources() -> Vec<(&'static str, &'static str)> {
    crate::games::SOURCES.iter().copied().flatten().chain(OWN).copied().collect()
}

/// The sentences of all games in a `language`: `en` or `hu`.
///
/// # Errors
/// If there are none in that language.
///
/// ```
/// use philos::scene::shared;
///
/// assert_eq!(philos::catalogue("hu")?.text(&shared::title("chess"), &[]), "Sakk");
/// # Ok::<(), philos::scene::CatalogueError>(())
/// ```
#[cfg(feature = "fluent")]
pub fn catalogue(language: &str) -> Result<philos_scene::Catalogue, philos_scene::CatalogueError> {
    philos_scene::Catalogue::new(language, &catalogue_sources())
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    let titles = crate::presets::all().map(|preset| philos_scene::shared::title(preset.name));
    philos_testkit::assert_sources_are_said(OWN, "src", &titles.collect::<Vec<_>>());
}
