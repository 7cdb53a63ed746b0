//! The tags of a match, and the names of those that mean something to its play.

use alloc::{string::String, vec::Vec};

use philos_core::{import::Warnings, text::Excerpt};

pub(super) const VARIATION: &str = "Variation";
pub(super) const CRAWFORD: &str = "Crawford";
pub(super) const JACOBY: &str = "Jacoby";
pub(super) const BEAVER: &str = "Beaver";
pub(super) const RACCOON: &str = "Raccoon";
pub(super) const AUTO_DOUBLES: &str = "AutoDoubles";
pub(super) const CUBE_LIMIT: &str = "CubeLimit";
/// How a player left the whole match, which the format has no line for.
pub(super) const FORFEIT: &str = "Forfeit";
/// Whether the first game, at match point, comes after the Crawford game.
pub(super) const POST_CRAWFORD: &str = "PostCrawford";
/// The number of games for money, if the file does not have them all.
pub(super) const ROUNDS: &str = "Rounds";
/// The names, from the left.
pub(super) const PLAYERS: [&str; 2] = ["Player_1", "Player_2"];

pub(super) struct Tag {
    pub(super) line: u64,
    pub(super) name: String,
    pub(super) value: String,
}

/// Tags with different names, in the file's order.
#[derive(Default)]
pub(super) struct Tags(Vec<Tag>);

impl Tags {
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &Tag> {
        self.0.iter()
    }

    /// Adds a `tag`, unless its name is taken.
    pub(super) fn add(&mut self, tag: Tag, warnings: &mut Warnings) {
        match self.get(&tag.name) {
            None => self.0.push(tag),
            Some(first) if first.value == tag.value => {}
            Some(first) => {
                let (name, line) = (Excerpt::<30>::new(&tag.name), first.line);
                let message =
                    format_args!("the tag `{name}` comes again; that of line {line} counts");
                warnings.add(tag.line, message);
            }
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The value of a tag, if `read` can make sense of it.
    pub(super) fn value<T>(
        &self,
        name: &str,
        warnings: &mut Warnings,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let tag = self.get(name)?;
        let value = read(&tag.value);
        if value.is_none() {
            let found = Excerpt::<30>::new(&tag.value);
            warnings.add(
                tag.line,
                format_args!("`{found}` is no value of `{name}`, and is passed over"),
            );
        }
        value
    }

    /// The value of a tag that is `On` or `Off`.
    pub(super) fn switch(&self, name: &str, warnings: &mut Warnings) -> Option<bool> {
        self.value(name, warnings, |value| match value.to_ascii_lowercase().as_str() {
            "on" | "yes" | "true" | "1" => Some(true),
            "off" | "no" | "false" | "0" => Some(false),
            _ => None,
        })
    }
}

impl IntoIterator for Tags {
    type Item = Tag;
    type IntoIter = alloc::vec::IntoIter<Tag>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
