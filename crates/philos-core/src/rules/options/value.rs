use core::fmt;

use crate::text;

/// What an option may be set to: some words, a range of numbers, a text of its own form, or
/// several of these.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Values {
    /// The words, such as `on` and `off`.
    pub words: &'static [&'static str],
    /// The least and the greatest number.
    pub range: Option<(u64, u64)>,
    /// Which numbers of the range there are.
    pub step: RangeStep,
    /// Any other form in words, such as "one for each player, with commas"; else empty.
    pub form: &'static str,
    /// Some values of that form.
    pub examples: &'static [&'static str],
}

/// How a range of numbers goes on from its least.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum RangeStep {
    /// Each number is so much more than the one before.
    Add(u64),
    /// Each number is so many times the one before.
    Multiply(u64),
}

impl RangeStep {
    /// The number that follows `number`, unless there is no greater one.
    pub fn after(self, number: u64) -> Option<u64> {
        let next = match self {
            Self::Add(step) => number.checked_add(step),
            Self::Multiply(factor) => number.checked_mul(factor),
        };
        next.filter(|&next| next > number)
    }
}

impl Values {
    /// The values of an option that is one of these `words`.
    pub const fn words(words: &'static [&'static str]) -> Self {
        Self { words, range: None, step: RangeStep::Add(1), form: "", examples: &[] }
    }

    /// These values, with the numbers from `least` to `most` as their range.
    #[must_use]
    pub const fn with_range(self, least: u64, most: u64) -> Self {
        Self { range: Some((least, most)), ..self }
    }

    /// These values, with only every so many numbers of the range.
    #[must_use]
    pub const fn with_step(self, step: RangeStep) -> Self {
        Self { step, ..self }
    }

    /// The numbers of its range, step by step. There may be billions.
    pub fn numbers(&self) -> impl Iterator<Item = u64> + Clone + use<> {
        let values = *self;
        core::iter::successors(self.range.map(|range| range.0), move |&last| {
            values.step.after(last)
        })
        .take_while(move |&number| values.contains(number))
    }

    /// These values, with a further `form` of value and some `examples` of it.
    #[must_use]
    pub const fn with_form(self, form: &'static str, examples: &'static [&'static str]) -> Self {
        Self { form, examples, ..self }
    }

    /// Whether `number` is in its range.
    pub fn contains(&self, number: u64) -> bool {
        self.range.is_some_and(|(least, most)| (least..=most).contains(&number))
    }
}

/// As in "off, on or 0 to 959".
impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut left = self.words.len()
            + usize::from(self.range.is_some())
            + usize::from(!self.form.is_empty());
        let mut part = |f: &mut fmt::Formatter<'_>, part: &dyn fmt::Display| {
            left -= 1;
            write!(f, "{part}{}", ["", " or ", ", "][left.min(2)])
        };
        self.words.iter().try_for_each(|word| part(f, word))?;
        if let Some((least, most)) = self.range {
            let step = text::display(|f| match self.step {
                RangeStep::Add(1) => Ok(()),
                RangeStep::Add(step) => write!(f, " in steps of {step}"),
                RangeStep::Multiply(factor) => write!(f, " in powers of {factor}"),
            });
            part(f, &format_args!("{least} to {most}{step}"))?;
        }
        if self.form.is_empty() { Ok(()) } else { part(f, &self.form) }
    }
}

/// The type of an option's field: `bool`, an unsigned integer, an enum from
/// [`choices!`](crate::choices!), or a type of the game's own.
pub trait Value: Copy {
    /// What it may be set to. `in 2..=6` in [`options!`](crate::options!) narrows the range.
    const VALUES: Values;

    /// Reads it from a text without white space.
    fn read(text: &str) -> Option<Self>;

    /// Writes what [`read`](Self::read) reads.
    ///
    /// # Errors
    /// The formatter's own.
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// Whether it is among the option's `values`. A type that holds numbers checks their range.
    fn is_among(&self, values: &Values) -> bool {
        let _ = values;
        true
    }
}

/// `on` and `off`. It is read from `true`, `false`, `yes` and `no` too.
impl Value for bool {
    const VALUES: Values = Values::words(&["on", "off"]);

    fn read(word: &str) -> Option<Self> {
        let is_any = |words: [&str; 3]| words.iter().any(|one| text::is_name(word, one));
        is_any(["on", "true", "yes"])
            .then_some(true)
            .or(is_any(["off", "false", "no"]).then_some(false))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self { "on" } else { "off" })
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Value for $number {
            const VALUES: Values = Values::words(&[]).with_range(0, <$number>::MAX as u64);

            fn read(digits: &str) -> Option<Self> {
                digits.parse().ok()
            }

            fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{self}")
            }

            fn is_among(&self, values: &Values) -> bool {
                values.contains((*self).into())
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64);
