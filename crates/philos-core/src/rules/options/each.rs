use core::fmt;

use super::{Value, Values};
use crate::{List, MOST_PLAYERS, text};

/// An option that has one number for all players, or one for each of up to `N`: `100` or `50,100,80`.
///
/// ```
/// use philos_core::options::{Each, Value};
///
/// let stacks = Each::<u64>::read("50,100,80").unwrap();
/// assert_eq!((stacks.get(1), stacks.fits(3), stacks.fits(4)), (100, true, false));
/// assert_eq!(Each::<u64>::all(100).get(5), 100);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Each<T: Copy, const N: usize = MOST_PLAYERS>(List<T, N>);

impl<T: Copy, const N: usize> Each<T, N> {
    /// One `value` for all players.
    pub fn all(value: T) -> Self {
        Self([value].into_iter().collect())
    }

    /// One of the `values` for each player, if there are 1 to `N`.
    pub fn new(values: &[T]) -> Option<Self> {
        (1..=N).contains(&values.len()).then(|| Self(values.iter().copied().collect()))
    }

    /// The values as they were given.
    pub fn values(&self) -> &[T] {
        &self.0
    }

    /// The value at `index`, or the last if there are not so many.
    #[inline]
    pub fn get(&self, index: usize) -> T {
        self.0[index.min(self.0.len() - 1)]
    }

    /// Whether it has one value, or one for each of so many `players`.
    pub fn fits(&self, players: u8) -> bool {
        [1, usize::from(players)].contains(&self.0.len())
    }
}

impl<T: Value, const N: usize> Value for Each<T, N> {
    const VALUES: Values =
        T::VALUES.with_form("one for each player, with commas", &["9,30", "20,3,60", "1,7,40,100"]);

    fn read(input: &str) -> Option<Self> {
        let mut values = List::new();
        input.split(',').try_for_each(|one| values.try_push(T::read(one)?).ok())?;
        Some(Self(values))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", text::join(self.0.iter().map(|one| text::display(|f| one.write(f))), ","))
    }

    fn is_among(&self, values: &Values) -> bool {
        self.0.iter().all(|one| one.is_among(values))
    }
}
