//! A game's options as a settings form needs them.
//!
//! ```
//! use philos::backgammon::Rules;
//! use philos_host::form;
//!
//! let jacoby = |rules: &Rules| form::fields(rules).into_iter().find(|field| field.name == "jacoby");
//! let in_a_match = jacoby(&Rules::default()).unwrap();
//! assert_eq!((in_a_match.label, in_a_match.applies), ("Jacoby rule", false));
//! assert_eq!(in_a_match.refused[0].value, "on");
//! assert!(jacoby(&"length=0".parse()?).unwrap().refused.is_empty());
//! # Ok::<(), philos::RulesError>(())
//! ```

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Options,
    options::{self, OptionInfo, RangeStep},
};

/// Each number of a range is tried, if it has no more than these.
const MAX_TRIED: usize = 128;

/// One option, with the others as they are set.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Field {
    /// The option's name in text, such as `auto-draws`.
    pub name: &'static str,
    /// What a form calls it.
    pub label: &'static str,
    /// What it means, in a sentence or two.
    pub help: &'static str,
    /// What it is set to.
    pub value: String,
    /// What it would be if it were not set. That may depend on the others.
    pub default: String,
    /// What it may be set to, in words.
    pub values: String,
    /// The words among those values.
    pub words: &'static [&'static str],
    /// The least and the greatest number among them.
    pub range: Option<(u64, u64)>,
    /// Which numbers of the range there are.
    pub step: RangeStep,
    /// Values of any other form that it takes, such as `1/2` for blinds. If it has some, a form lets
    /// the value be typed.
    pub examples: &'static [&'static str],
    /// What must hold of the other options for this one to have any use.
    pub needs: Vec<Condition>,
    /// Whether all of that holds. If not, a form greys the option out.
    pub applies: bool,
    /// The words and numbers that cannot be played together with the other options. Of a range of
    /// more than 128 numbers, only the two ends are tried.
    pub refused: Vec<RefusedValue>,
}

/// Something that one option asks of another.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Condition {
    /// The other option's name.
    pub option: &'static str,
    /// The values of which it must have one; or, if this is `negated`, none.
    pub values: Vec<&'static str>,
    /// Whether those are the values that it must not have.
    pub negated: bool,
}

impl From<options::Condition> for Condition {
    fn from(condition: options::Condition) -> Self {
        let (option, negated) = (condition.option(), condition.is_negated());
        Self { option, values: condition.values().collect(), negated }
    }
}

/// As in `variant=draw|stud` or `length!=0`.
impl core::fmt::Display for Condition {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(
            f,
            "{}{}={}",
            self.option,
            if self.negated { "!" } else { "" },
            self.values.join("|")
        )
    }
}

/// A value that an option cannot have now.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RefusedValue {
    /// The value, as text.
    pub value: String,
    /// Why not, in a sentence.
    pub reason: String,
}

/// Every option of a game, as these `rules` have it.
pub fn fields<O: Options>(rules: &O) -> Vec<Field> {
    O::list().iter().map(|option| field(rules, option)).collect()
}

fn field<O: Options>(rules: &O, option: &OptionInfo) -> Field {
    let (name, values) = (option.name(), option.values());
    let value_in = |rules: &O| rules.value(name).map(|value| value.to_string()).unwrap_or_default();
    let others = without(&rules.to_string(), name);

    let numbers: Vec<_> = match values.range {
        Some((least, most)) if values.numbers().nth(MAX_TRIED).is_some() => [least, most].into(),
        _ => values.numbers().collect(),
    };
    let listed =
        values.words.iter().map(ToString::to_string).chain(numbers.iter().map(u64::to_string));
    let refused = listed.filter_map(|value| {
        let reason = format!("{others} {name}={value}").parse::<O>().err()?.to_string();
        Some(RefusedValue { value, reason })
    });
    Field {
        name,
        label: option.label(),
        help: option.help(),
        value: value_in(rules),
        default: value_in(&others.parse().unwrap_or_default()),
        values: values.to_string(),
        words: values.words,
        range: values.range,
        step: values.step,
        examples: values.examples,
        needs: option.needs().map(Condition::from).collect(),
        applies: rules.applies(name),
        refused: refused.collect(),
    }
}

/// Canonical `options` without the one with that `name`.
fn without(options: &str, name: &str) -> String {
    let stays = |pair: &&str| pair.split_once('=').is_none_or(|(set, _)| set != name);
    options.split_whitespace().filter(stays).collect::<Vec<_>>().join(" ")
}
