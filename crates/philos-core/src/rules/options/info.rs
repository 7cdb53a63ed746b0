//! What a settings form or a help text is told of one option.

use core::fmt;

use super::Values;
use crate::text;

/// One option, as a settings screen or a help text needs it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct OptionInfo {
    name: &'static str,
    label: &'static str,
    doc: &'static str,
    values: Values,
    needs: &'static str,
}

impl OptionInfo {
    #[doc(hidden)]
    pub const fn __new(
        name: &'static str,
        label: &'static str,
        doc: &'static str,
        values: Values,
        needs: &'static str,
    ) -> Self {
        Self { name, label: if label.is_empty() { name } else { label }, doc, values, needs }
    }

    /// The option's name in text, such as `auto-draws`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What a form calls it, such as "Automatic draws". Without a label of its own, that is its name.
    pub const fn label(&self) -> &'static str {
        self.label
    }

    /// What it means: its field's doc comment, on one line.
    pub const fn help(&self) -> &'static str {
        self.doc.trim_ascii()
    }

    /// What it may be set to.
    pub const fn values(&self) -> Values {
        self.values
    }

    /// What must hold of the other options for this one to have any use. A form greys it out until
    /// all of these do; see [`Options::applies`](super::Options::applies).
    pub fn needs(&self) -> impl Iterator<Item = Condition> + Clone + use<> {
        self.needs.split_whitespace().map(Condition)
    }
}

/// Something that one option asks of another. It is written `length=0`, `variant=draw|stud` or
/// `length!=0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Condition(&'static str);

impl Condition {
    fn sides(self) -> (&'static str, &'static str) {
        self.0.split_once('=').unwrap_or((self.0, ""))
    }

    /// The name of the option that it is about.
    pub fn option(self) -> &'static str {
        self.sides().0.trim_end_matches('!')
    }

    /// The values of which that option must have one, or if it [is negated](Self::is_negated), none.
    pub fn values(self) -> impl Iterator<Item = &'static str> + Clone {
        self.sides().1.split('|')
    }

    /// Whether the values are those that the option must not have.
    pub fn is_negated(self) -> bool {
        self.sides().0.ends_with('!')
    }

    /// Whether it is met where its option has this `value`.
    pub fn holds(self, value: impl fmt::Display) -> bool {
        let value = text::Excerpt::<255>::new(value);
        self.values().any(|listed| listed == value.as_str()) != self.is_negated()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// Which options a text has set, for a default that depends on other options.
#[derive(Clone, Copy, Debug)]
pub struct Given {
    pub(super) list: &'static [OptionInfo],
    pub(super) bits: u64,
}

impl Given {
    /// Whether the option with that `name` was set. If so, its value must be left as it is.
    pub fn has(self, name: &str) -> bool {
        self.list
            .iter()
            .enumerate()
            .any(|(index, option)| self.bits >> index & 1 != 0 && option.name() == name)
    }
}
