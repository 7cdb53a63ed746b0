use core::fmt;

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng as _, SeedableRng},
};

use crate::Seed;

/// The ChaCha20 streams of one seed. What is drawn from one tells nothing about another.
#[derive(Clone, Copy)]
enum Stream {
    Chance = 0,
    General = 1,
    Children = 2,
}

/// A seeded generator that gives the same numbers on every platform and in every release.
///
/// It is ChaCha20, so its numbers cannot be predicted without the seed. It reads another stream
/// of the seed than a table's dice and cards do, so a bot may share the table's seed.
///
/// ```
/// use philos_core::Rng;
///
/// let mut rng = Rng::new(7);
/// let mut order = ["north", "east", "south", "west"];
/// rng.shuffle(&mut order);
/// assert!(rng.below(6) < 6);
/// assert_eq!(Rng::new(7).next_u64(), Rng::new(7).next_u64());
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rng(ChaCha20Rng);

impl Rng {
    /// The generator of `seed`.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self::on(seed.into(), Stream::General, 0)
    }

    /// The generator that reads `stream` from its 32-bit word number `word`.
    fn on(seed: Seed, stream: Stream, word: u128) -> Self {
        let mut chacha = ChaCha20Rng::from_seed(seed.to_bytes());
        chacha.set_stream(stream as u64);
        if word > 0 {
            chacha.set_word_pos(word);
        }
        Self(chacha)
    }

    /// The next 32 bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// The next 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `0..bound`, each exactly as likely as any other.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "no number is below 0");
        // The high half of word × bound is the result. Some results have one word more than
        // others; those words are the ones whose low half is under 2^width mod bound.
        if let Ok(bound) = u32::try_from(bound) {
            loop {
                let product = u64::from(self.next_u32()) * u64::from(bound);
                if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                    return product >> 32;
                }
            }
        }
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// One of `items`, or `None` if there are none.
    #[inline]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { items.get(self.below(items.len() as u64) as usize) }
    }

    /// Puts `items` in a random order, each order exactly as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}

impl Seed {
    /// The seed numbered `index` in an endless series, such as one for each game of a tournament.
    /// It tells nothing about this seed or the others.
    #[must_use]
    pub fn child(self, index: u64) -> Self {
        let mut bytes = [0; 32];
        Rng::on(self, Stream::Children, u128::from(index) * 8).0.fill_bytes(&mut bytes);
        Self::from_bytes(bytes)
    }
}

impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Rng(..)")
    }
}

/// The dice and cards of one seed, as a table plays them.
///
/// Chance event number *n* of a game takes the *n*-th 128 bits of the seed's ChaCha20 stream 0, as
/// a little-endian fraction of the outcomes. So it does not depend on how earlier events were
/// picked, and neither undo nor reloading changes it. No outcome is off by more than 2⁻¹²⁸.
#[derive(Clone, Debug)]
pub struct ChanceStream {
    rng: Rng,
    next: u64,
}

impl ChanceStream {
    /// The stream of `seed`, at its first event.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self { rng: Rng::on(seed.into(), Stream::Chance, 0), next: 0 }
    }

    /// Goes to chance event number `event`, from 0.
    #[inline]
    pub fn seek(&mut self, event: u64) {
        if event != self.next {
            self.rng.0.set_word_pos(u128::from(event) * 4);
            self.next = event;
        }
    }

    /// The outcome of the next chance event, which has so many `outcomes`.
    #[inline]
    pub fn pick(&mut self, outcomes: u64) -> u64 {
        self.next = self.next.wrapping_add(1);
        let [low, high] = [(); 2].map(|()| u128::from(self.rng.next_u64()) * u128::from(outcomes));
        ((high + (low >> 64)) >> 64) as u64
    }
}

#[cfg(feature = "rand-0-10")]
impl rand::TryRng for Rng {
    type Error = core::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.0.next_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.0.next_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.0.fill_bytes(bytes);
        Ok(())
    }
}

#[cfg(feature = "rand-0-10")]
impl rand::TryCryptoRng for Rng {}

/// A generator is saved as its seed and the number of 32-bit words that it has given.
#[cfg(feature = "serde")]
mod serde_form {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Rng, Seed, Stream};

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Rng", deny_unknown_fields)]
    struct Saved {
        seed: Seed,
        words: u64,
    }

    impl Serialize for Rng {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let seed = Seed::from_bytes(self.0.get_seed());
            Saved { seed, words: self.0.get_word_pos() as u64 }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Rng {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Saved { seed, words } = Saved::deserialize(deserializer)?;
            Ok(Self::on(seed, Stream::General, words.into()))
        }
    }
}
