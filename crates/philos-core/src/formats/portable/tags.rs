use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::Fault;

/// A game's tag pairs, in order. A name may stand twice; the later value then counts.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Tags {
    /// Every name and value, run together, so that a reader can use one buffer for all its games.
    text: String,
    /// Where each name, and each value, ends.
    ends: Vec<(usize, usize)>,
    /// The [`name_bit`] of each name.
    names: u64,
}

/// A bit that names share if they are equal in any letter case, and seldom otherwise.
#[inline]
pub(super) fn name_bit(name: &[u8]) -> u64 {
    let letter = |byte: Option<&u8>| usize::from(byte.map_or(0, |byte| byte & 31));
    1 << ((letter(name.first()) * 7 + letter(name.last()) * 3 + name.len()) % 64)
}

impl Tags {
    /// Each name and value.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&str, &str)> + ExactSizeIterator + Clone {
        self.ends.iter().enumerate().map(|(index, &(middle, end))| {
            let start = index.checked_sub(1).map_or(0, |before| self.ends[before].1);
            (&self.text[start..middle], &self.text[middle..end])
        })
    }

    /// The value of the tag with that `name`, in any letter case.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&str> {
        if self.names & name_bit(name.as_bytes()) == 0 { None } else { self.find(name) }
    }

    fn find(&self, name: &str) -> Option<&str> {
        // A reader asks this several times a game, so only the tag that is found is cut out as text.
        let (mut start, mut found) = (0, None);
        for &(middle, end) in &self.ends {
            if middle - start == name.len()
                && self.text.as_bytes()[start..middle].eq_ignore_ascii_case(name.as_bytes())
            {
                found = Some(middle..end);
            }
            start = end;
        }
        found.map(|value| &self.text[value])
    }

    /// Gives the tag with that `name` this value, adding it at the end if there is none.
    pub fn set(&mut self, name: &str, value: &str) {
        if self.get(name).is_none() {
            return self.push(name, value);
        }
        *self = self
            .iter()
            .map(|(own, old)| (own, if own.eq_ignore_ascii_case(name) { value } else { old }))
            .collect();
    }

    /// Takes out every tag with that `name`.
    pub fn remove(&mut self, name: &str) {
        *self = self.iter().filter(|tag| !tag.0.eq_ignore_ascii_case(name)).collect();
    }

    /// The text of the position in which the game begins, unless that is the usual start.
    ///
    /// # Errors
    /// If `SetUp` announces a position, and there is no `FEN`.
    #[doc(hidden)]
    pub fn position<I>(&self) -> Result<Option<&str>, Fault<I>> {
        match self.get("FEN").filter(|fen| !fen.trim().is_empty()) {
            None if self.get("SetUp") == Some("1") => {
                Err(Fault::Setup("`SetUp` is 1, but there is no `FEN` tag".into()))
            }
            fen => Ok(fen),
        }
    }

    /// Sets `SetUp` and `FEN` to this `position`, unless it `is_usual` and neither tag is there.
    #[doc(hidden)]
    pub fn set_position(&mut self, position: impl fmt::Display, is_usual: bool) {
        if !is_usual || self.get("FEN").or(self.get("SetUp")).is_some() {
            self.set("SetUp", "1");
            self.set("FEN", &position.to_string());
        }
    }

    pub(super) fn push(&mut self, name: &str, value: &str) {
        self.names |= name_bit(name.as_bytes());
        self.text.extend([name, value]);
        self.ends.push((self.text.len() - value.len(), self.text.len()));
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
        self.names = 0;
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Tags {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Self {
        let mut tags = Self::default();
        pairs.into_iter().for_each(|(name, value)| tags.push(name, value));
        tags
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
