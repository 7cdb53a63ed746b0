use core::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

/// A plain value that can be compared, printed and sent to another thread.
pub trait Data: Clone + Eq + Hash + Debug + Display + Send + Sync + 'static {}

impl<T: Clone + Eq + Hash + Debug + Display + Send + Sync + 'static> Data for T {}

/// A small value with one canonical text, which `Display` writes and `FromStr` reads.
pub trait Text: Data + Copy + FromStr<Err: Error + Send + Sync + 'static> {}

impl<T: Data + Copy + FromStr<Err: Error + Send + Sync + 'static>> Text for T {}
