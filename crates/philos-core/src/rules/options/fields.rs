//! Reading and writing any game's options, field by field.

use core::fmt;

use super::{Given, OptionInfo, RulesError, error::MAX_BYTES};
use crate::text::{self, Excerpt};

/// Access to the fields by their index in `LIST`. Only `options!` implements it, and it is not part
/// of the API.
pub trait Fields: Default + Eq {
    #[doc(hidden)]
    const LIST: &'static [OptionInfo];
    #[doc(hidden)]
    fn read_field(&mut self, index: usize, text: &str) -> bool;
    #[doc(hidden)]
    fn write_field(&self, index: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    #[doc(hidden)]
    fn copy_field(&mut self, index: usize, from: &Self);
    #[doc(hidden)]
    fn field_is_valid(&self, index: usize) -> bool;
    #[doc(hidden)]
    fn fill_defaults(&mut self, given: Given);
    #[doc(hidden)]
    fn check_together(&self) -> Result<(), RulesError>;
}

/// A field's name with hyphens for its underscores.
pub const fn kebab_case<const N: usize>(name: &str) -> [u8; N] {
    let mut bytes = [b'-'; N];
    let mut i = 0;
    while i < N {
        if name.as_bytes()[i] != b'_' {
            bytes[i] = name.as_bytes()[i];
        }
        i += 1;
    }
    bytes
}

pub(super) fn index_of<O: Fields>(name: &str) -> Option<usize> {
    O::LIST.iter().position(|option| text::is_name(name, option.name()))
}

/// Reads `name=value` pairs.
///
/// # Errors
/// The first option that is wrong.
pub fn read_options<O: Fields>(input: &str) -> Result<O, RulesError> {
    let mut options = O::default();
    read_into(&mut options, input).and_then(|given| finish_options(options, given))
}

/// Sets the fields that `input` names, and returns a bit for each.
pub(super) fn read_into<O: Fields>(options: &mut O, input: &str) -> Result<u64, RulesError> {
    if input.len() > MAX_BYTES {
        return Err(RulesError::TooLong);
    }
    let (mut rest, mut bits) = (text::trim(input), 0u64);
    while !rest.is_empty() {
        let (name, after) = (rest
            .split_once('=')
            .map(|(name, after)| (name.trim_end(), after.trim_start())))
        .filter(|(name, _)| !name.is_empty() && !name.contains(char::is_whitespace))
        .ok_or_else(|| {
            RulesError::Malformed(Excerpt::new(rest.split_whitespace().next().unwrap_or(rest)))
        })?;
        let (value, after) = after.split_once(char::is_whitespace).unwrap_or((after, ""));
        rest = after.trim_start();

        let index = index_of::<O>(name)
            .ok_or_else(|| RulesError::Unknown { name: Excerpt::new(name), known: O::LIST })?;
        let option = &O::LIST[index];
        if bits >> index & 1 != 0 {
            return Err(RulesError::Repeated(option.name()));
        }
        bits |= 1 << index;
        // A comma after a value only separates it from the next option.
        if !options.read_field(index, value.strip_suffix(',').unwrap_or(value)) {
            return Err(RulesError::Value { option, found: Excerpt::new(value) });
        }
    }
    Ok(bits)
}

/// Fills in the defaults that depend on other options, and checks the whole. `given` has a bit for
/// each field that was set.
///
/// # Errors
/// The first option that is wrong.
pub fn finish_options<O: Fields>(mut options: O, given: u64) -> Result<O, RulesError> {
    options.fill_defaults(Given { list: O::LIST, bits: given });
    validate(&options).map(|()| options)
}

pub(super) fn validate<O: Fields>(options: &O) -> Result<(), RulesError> {
    for (index, option) in O::LIST.iter().enumerate() {
        if !options.field_is_valid(index) {
            let found = Excerpt::new(text::display(|f| options.write_field(index, f)));
            return Err(RulesError::Value { option, found });
        }
    }
    options.check_together()
}

/// Writes the options that are needed to read all of them back.
///
/// # Errors
/// The formatter's own.
pub fn write_options<O: Fields>(options: &O, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let members = |bits: u64| (0..O::LIST.len()).filter(move |index| bits >> index & 1 != 0);
    let suffice = |bits| {
        let mut read_back = O::default();
        members(bits).for_each(|index| read_back.copy_field(index, options));
        read_back.fill_defaults(Given { list: O::LIST, bits });
        read_back == *options
    };
    // All of them suffice. One option's default may depend on another, so leaving one out can
    // make another needless.
    let mut needed = u64::MAX;
    loop {
        let before = needed;
        for index in members(before) {
            needed &= if suffice(needed & !(1 << index)) { !(1 << index) } else { u64::MAX };
        }
        if needed == before {
            break;
        }
    }
    let pair = |index: usize| {
        text::display(move |f| {
            write!(f, "{}=", O::LIST[index].name()).and_then(|()| options.write_field(index, f))
        })
    };
    write!(f, "{}", text::join(members(needed).map(pair), " "))
}
