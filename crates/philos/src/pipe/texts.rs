use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

/// A list of short texts. They share one buffer, so a long list takes little more room than its JSON.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Texts {
    text: String,
    /// How long each is, in groups of seven bits from the lowest. The last group is under 128.
    lengths: Vec<u8>,
}

impl Texts {
    /// Adds a text at the end.
    pub fn push(&mut self, text: impl fmt::Display) {
        let before = self.text.len();
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{text}");
        let mut length = self.text.len() - before;
        while length >= 128 {
            self.lengths.push(length as u8 | 128);
            length >>= 7;
        }
        self.lengths.push(length as u8);
    }

    /// The texts, in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        let lengths = self.lengths.split_inclusive(|&group| group < 128);
        lengths.scan(self.text.as_str(), |rest, groups| {
            let length = groups.iter().rfold(0, |high, &low| high << 7 | usize::from(low & 127));
            let text;
            (text, *rest) = rest.split_at(length);
            Some(text)
        })
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.lengths.is_empty()
    }
}

impl<T: fmt::Display> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut texts = Self::default();
        items.into_iter().for_each(|item| texts.push(item));
        texts
    }
}

impl fmt::Debug for Texts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl serde::Serialize for Texts {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}
