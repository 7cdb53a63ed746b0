//! The fields of one hand, in the order of the file.

use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::ops::Range;

use philos_core::{List, text::Excerpt};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    amount::Amount,
    error::{Fault, Placed},
};
use crate::MOST_PLAYERS;

pub(super) type Amounts = List<Amount, MOST_PLAYERS>;

/// A field's value, or an item of its list.
#[derive(PartialEq, Debug)]
pub(super) struct Item<'a> {
    /// The byte of the hand at which it begins.
    pub(super) at: usize,
    /// The value as TOML.
    pub(super) written: Cow<'a, str>,
    /// The value's text, if it is a string.
    pub(super) string: Option<&'a str>,
}

#[derive(PartialEq, Debug)]
pub(super) struct Field<'a> {
    pub(super) name: &'a str,
    pub(super) value: Item<'a>,
    /// Where its items are among those of all lists, if it is a list.
    pub(super) items: Option<Range<usize>>,
}

#[derive(PartialEq, Debug)]
pub(super) struct Fields<'a> {
    pub(super) all: Vec<Field<'a>>,
    pub(super) items: Vec<Item<'a>>,
    /// Where the hand begins.
    pub(super) offset: usize,
}

impl<'a> Fields<'a> {
    /// The fields of the `root` of a hand's `source`, or if it `is_headed`, of its one table.
    pub(super) fn of(source: &'a str, root: &'a DeTable<'a>, is_headed: bool) -> Self {
        let headed = root.iter().next().filter(|_| is_headed);
        let (offset, table) = headed
            .and_then(|(key, value)| Some((key.span().start, value.get_ref().as_table()?)))
            .unwrap_or((0, root));
        let item = |value: &'a Spanned<DeValue<'a>>| Item {
            at: value.span().start,
            written: inline(source, value),
            string: value.get_ref().as_str(),
        };
        let (mut all, mut items) = (Vec::new(), Vec::new());
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let list = value.get_ref().as_array().map(|list| {
                items.extend(list.iter().map(item));
                items.len() - list.len()..items.len()
            });
            let value = Item { at: key.span().start, ..item(value) };
            all.push(Field { name: key.get_ref(), value, items: list });
        }
        Self { all, items, offset }
    }

    pub(super) fn get(&self, name: &str) -> Option<&Field<'a>> {
        self.all.iter().find(|field| field.name == name)
    }

    /// Where the field is, or else where the hand begins.
    pub(super) fn place(&self, name: &str) -> usize {
        self.get(name).map_or(self.offset, |field| field.value.at)
    }

    pub(super) fn wrong(&self, name: &'static str, expected: &'static str) -> (usize, Fault) {
        (self.place(name), Fault::Field { name, expected })
    }

    pub(super) fn list(&self, name: &str) -> Option<&[Item<'a>]> {
        Some(&self.items[self.get(name)?.items.clone()?])
    }

    /// An amount that is played with.
    pub(super) fn amount(&self, name: &'static str) -> Placed<Amount> {
        let item = self.get(name).map(|field| &field.value);
        let read = item.and_then(|item| Some((item, Amount::read(&item.written)?)));
        let plain = read.filter(|read| read.1.is_plain());
        let (item, amount) = plain.ok_or_else(|| self.wrong(name, "a number of chips"))?;
        countable(item, amount)
    }

    /// A list with an amount for each player, of which each is `allowed`.
    pub(super) fn amounts(
        &self,
        name: &'static str,
        allowed: fn(Amount) -> bool,
    ) -> Placed<Amounts> {
        let wrong = || self.wrong(name, "a list with a number of chips for each player");
        let mut amounts = Amounts::new();
        for item in self.list(name).ok_or_else(wrong)? {
            let amount =
                Amount::read(&item.written).filter(|&one| allowed(one)).ok_or_else(wrong)?;
            let too_long = |_| self.wrong(name, "a list for at most ten players");
            amounts.try_push(amount).map_err(too_long)?;
        }
        Ok(amounts)
    }

    /// [`amounts`](Self::amounts) that are played with, and so must be whole hundredths.
    pub(super) fn stakes(
        &self,
        name: &'static str,
        allowed: fn(Amount) -> bool,
    ) -> Placed<Amounts> {
        let amounts = self.amounts(name, allowed)?;
        if let Some((index, items)) =
            amounts.iter().position(|one| one.is_finer).zip(self.list(name))
        {
            countable(&items[index], amounts[index])?;
        }
        Ok(amounts)
    }
}

fn countable(item: &Item<'_>, amount: Amount) -> Placed<Amount> {
    if amount.is_finer {
        Err((item.at, Fault::Fraction(Excerpt::new(&item.written))))
    } else {
        Ok(amount)
    }
}

/// A value as it is written; or if it stands under headings, on one line.
fn inline<'a>(source: &'a str, value: &Spanned<DeValue<'_>>) -> Cow<'a, str> {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value.get_ref() {
        DeValue::Table(table) => {
            let entries = table.iter().map(|(key, value)| {
                format!("{} = {}", toml::Value::from(key.get_ref().as_ref()), inline(source, value))
            });
            format!("{{{}}}", joined(entries.collect())).into()
        }
        DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) => {
            format!("[{}]", joined(items.iter().map(|item| inline(source, item).into()).collect()))
                .into()
        }
        _ => source[value.span()].into(),
    }
}
