//! A game's options: typed fields, their text, and a list of them with values and help, all from
//! one use of [`options!`](crate::options!).

mod each;
mod error;
pub(crate) mod fields;
mod macros;
mod value;

use core::{fmt, str::FromStr};

pub use self::{
    each::Each,
    error::RulesError,
    value::{Value, Values},
};
use crate::{Data, text};

/// The options of a game. `Default` gives the rule book's, and [`options!`](crate::options!)
/// implements this.
///
/// They are read from text such as `players=3 dice=sum`, in any order and letter case. `Display`
/// writes only those that are needed to read them back, so the book's rules are the empty text.
pub trait Options: Data + Default + FromStr<Err = RulesError> + fields::Fields {
    /// Every option, with its values and help.
    fn list() -> &'static [OptionInfo] {
        Self::LIST
    }

    /// The book's options with some fields changed, as if just those had been given as text: a
    /// default that depends on them follows. A field set to the book's value counts as not given.
    ///
    /// # Errors
    /// If a value is out of range, or the options cannot be played together.
    fn with(change: impl FnOnce(&mut Self)) -> Result<Self, RulesError> {
        let mut options = Self::default();
        change(&mut options);
        let differs = |&index: &usize| {
            let mut book = Self::default();
            book.copy_field(index, &options);
            book != Self::default()
        };
        let bits = (0..Self::LIST.len()).filter(differs).map(|index| 1 << index).sum();
        options.fill_defaults(Given { list: Self::LIST, bits });
        options.validate().map(|()| options)
    }

    /// The value of the option with that `name`, as text.
    fn value(&self, name: &str) -> Option<impl fmt::Display> {
        let index = fields::index_of::<Self>(name)?;
        Some(text::display(move |f| self.write_field(index, f)))
    }

    /// Checks options whose fields were set directly. Reading text and starting a game do so too.
    ///
    /// # Errors
    /// If a value is out of range, or the options cannot be played together.
    fn validate(&self) -> Result<(), RulesError> {
        for (index, option) in Self::LIST.iter().enumerate() {
            if !self.field_is_valid(index) {
                let found = text::Excerpt::new(text::display(|f| self.write_field(index, f)));
                return Err(RulesError::Value { option, found });
            }
        }
        self.check_together()
    }
}

/// One option, as a settings screen or a help text needs it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct OptionInfo {
    name: &'static str,
    doc: &'static str,
    values: Values,
}

impl OptionInfo {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, doc: &'static str, values: Values) -> Self {
        Self { name, doc, values }
    }

    /// Its name in text, such as `auto-draws`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it means: its field's doc comment, on one line.
    pub const fn help(&self) -> &'static str {
        self.doc.trim_ascii()
    }

    /// What it may be set to.
    pub const fn values(&self) -> Values {
        self.values
    }
}

/// Which options a text has set, for a default that depends on other options.
#[derive(Clone, Copy, Debug)]
pub struct Given {
    list: &'static [OptionInfo],
    bits: u64,
}

impl Given {
    /// Whether the option with that `name` was set. If so, its value must be left as it is.
    pub fn has(self, name: &str) -> bool {
        self.list
            .iter()
            .enumerate()
            .any(|(index, option)| self.bits >> index & 1 != 0 && option.name == name)
    }
}

crate::options! {
    /// The options of a game that has none.
    pub struct NoOptions {}
}
