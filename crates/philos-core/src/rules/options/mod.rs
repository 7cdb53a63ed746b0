//! A game's options: typed fields, their text, and a list of them with values and help, all from
//! one use of [`options!`](crate::options!).

mod each;
mod error;
pub(crate) mod fields;
mod info;
mod macros;
mod value;

use core::{fmt, str::FromStr};

pub use self::{
    each::Each,
    error::RulesError,
    info::{Condition, Given, OptionInfo},
    value::{RangeStep, Value, Values},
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

    /// The book's options with some fields changed. Use `Rules::builder()` instead: this cannot tell
    /// a field that is set to the book's value from one that is left alone, so a default that
    /// depends on another option may replace it.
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
        fields::finish_options(options, bits)
    }

    /// Reads the options of `base`, such as a preset's, with those of `changes` in their place.
    ///
    /// # Errors
    /// The first option that is wrong, or cannot be played together with the others.
    fn changed(base: &str, changes: &str) -> Result<Self, RulesError> {
        let mut options = Self::default();
        let given =
            fields::read_into(&mut options, base)? | fields::read_into(&mut options, changes)?;
        fields::finish_options(options, given)
    }

    /// The value of the option with that `name`, as text.
    fn value(&self, name: &str) -> Option<impl fmt::Display> {
        let index = fields::index_of::<Self>(name)?;
        Some(text::display(move |f| self.write_field(index, f)))
    }

    /// Whether the option with that `name` has any use, with the others as they are: whether all
    /// that it [needs](OptionInfo::needs) holds.
    fn applies(&self, name: &str) -> bool {
        let holds = |need: Condition| self.value(need.option()).is_some_and(|now| need.holds(now));
        fields::index_of::<Self>(name).is_some_and(|index| Self::LIST[index].needs().all(holds))
    }

    /// Checks options whose fields were set directly. Reading text and starting a game do so too.
    ///
    /// # Errors
    /// If a value is out of range, or the options cannot be played together.
    fn validate(&self) -> Result<(), RulesError> {
        fields::validate(self)
    }
}

crate::options! {
    /// The options of a game that has none.
    pub struct NoOptions {}
}
