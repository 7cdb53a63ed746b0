//! The fields of one hand.

use alloc::{format, string::ToString, vec::Vec};

use philos_core::text::{self, Excerpt};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Fault, Placed};
use crate::Rules;

type Value<'a> = Spanned<DeValue<'a>>;

pub(super) struct Fields<'a> {
    pub(super) source: &'a str,
    pub(super) table: &'a DeTable<'a>,
    /// Where the hand begins.
    pub(super) offset: usize,
}

/// A whole number of chips, which may be written `200.0`.
pub(super) fn chips(written: &str) -> Result<Option<u64>, Fault> {
    let (whole, fraction) = written.split_once('.').unwrap_or((written, ""));
    if fraction.trim_end_matches('0').starts_with(|c: char| c.is_ascii_digit()) {
        return Err(Fault::Fraction(Excerpt::new(written)));
    }
    Ok(whole.replace('_', "").parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0')))
}

impl<'a> Fields<'a> {
    /// Where the field is, or else where the hand begins.
    pub(super) fn place(&self, name: &str) -> usize {
        self.table.get(name).map_or(self.offset, |value| value.span().start)
    }

    fn typed<T>(
        &self,
        name: &'static str,
        expected: &'static str,
        read: impl FnOnce(&'a Value<'a>) -> Result<Option<T>, Fault>,
    ) -> Placed<T> {
        let read = self.table.get(name).map_or(Ok(None), read);
        read.and_then(|value| value.ok_or(Fault::Field { name, expected }))
            .map_err(|fault| (self.place(name), fault))
    }

    fn amount(&self, name: &'static str) -> Placed<u64> {
        self.typed(name, "a number of chips", |value| chips(&self.source[value.span()]))
    }

    pub(super) fn amounts(&self, name: &'static str) -> Placed<Vec<u64>> {
        self.typed(name, "a list with a number of chips for each player", |value| {
            let Some(list) = value.get_ref().as_array() else { return Ok(None) };
            list.iter().map(|item| chips(&self.source[item.span()])).collect()
        })
    }

    /// Each action's place and text.
    pub(super) fn actions(&self) -> Placed<Vec<(usize, &'a str)>> {
        self.typed("actions", "a list of strings", |value| {
            let action = |item: &'a Value<'a>| Some((item.span().start, item.get_ref().as_str()?));
            Ok(value.get_ref().as_array().and_then(|list| list.iter().map(action).collect()))
        })
    }

    pub(super) fn trims_antes(&self) -> Placed<bool> {
        let name = "ante_trimming_status";
        if self.table.contains_key(name) {
            self.typed(name, "true or false", |value| Ok(value.get_ref().as_bool()))
        } else {
            Ok(false)
        }
    }

    pub(super) fn rules(&self) -> Placed<Rules> {
        let betting = match self
            .typed("variant", "a string such as 'NT'", |value| Ok(value.get_ref().as_str()))?
        {
            "NT" => format!("bet={}", self.amount("min_bet")?),
            "FT" if self.amount("small_bet")?.checked_mul(2) != Some(self.amount("big_bet")?) => {
                return Err((self.place("big_bet"), Fault::BigBet));
            }
            "FT" => format!("betting=fixed-limit cap=0 bet={}", self.amount("small_bet")?),
            other => return Err((self.place("variant"), Fault::Variant(Excerpt::new(other)))),
        };
        let stacks = self.amounts("starting_stacks")?;
        let [antes, blinds] = ["antes", "blinds_or_straddles"].map(|name| {
            let fits = |list: Vec<u64>| (list.len() == stacks.len()).then_some(list);
            fits(self.amounts(name)?).ok_or((
                self.place(name),
                Fault::Field { name, expected: "as long as `starting_stacks`" },
            ))
        });
        let (antes, blinds) = (antes?, blinds?);
        if blinds.iter().skip(2).any(|&straddle| straddle > 0) {
            return Err((self.place("blinds_or_straddles"), Fault::Straddle));
        }
        let listed = |list: &[u64]| {
            text::join(
                &list[..if list.iter().all(|&one| one == list[0]) {
                    list.len().min(1)
                } else {
                    list.len()
                }],
                ",",
            )
            .to_string()
        };
        let (players, blinds) = (stacks.len(), text::join(blinds.iter().take(2), ","));
        let options = format!(
            "variant=holdem rounds=1 players={players} {betting} stacks={} ante={} blinds={blinds}",
            listed(&stacks),
            listed(&antes)
        );
        options.parse().map_err(|error: philos_core::RulesError| {
            (self.offset, Fault::Setup(error.to_string()))
        })
    }
}
