//! A batch's threads: a pool of rayon's, or without that feature only the caller's.

#[cfg(feature = "rayon")]
use alloc::{format, string::ToString, sync::Arc};

#[cfg(feature = "rayon")]
use crate::BatchError;

#[cfg(feature = "rayon")]
const MAX_THREADS: usize = 1024;

/// Games differ in their cost, so each thread's share is cut into pieces that others can take over.
#[cfg(feature = "rayon")]
const PIECES_PER_THREAD: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Threads {
    #[cfg(feature = "rayon")]
    pool: Option<Arc<rayon::ThreadPool>>,
}

#[cfg(feature = "rayon")]
impl Threads {
    pub(super) fn new(threads: usize) -> Result<Self, BatchError> {
        let error = |reason| BatchError::Threads { threads, reason };
        if threads > MAX_THREADS {
            return Err(error(format!("the most is {MAX_THREADS}")));
        }
        let pool =
            (threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        Ok(Self { pool: pool.transpose().map_err(|why| error(why.to_string()))?.map(Arc::new) })
    }

    pub(super) fn count(&self) -> usize {
        self.pool.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    /// How many of so many `games` make one piece of work.
    pub(super) fn grain(&self, games: usize) -> usize {
        if self.pool.is_some() { games.div_ceil(self.count() * PIECES_PER_THREAD) } else { games }
    }

    pub(super) fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    pub(super) fn join<T: Send>(
        a: impl FnOnce() -> T + Send,
        b: impl FnOnce() -> T + Send,
    ) -> (T, T) {
        rayon::join(a, b)
    }
}

#[cfg(not(feature = "rayon"))]
impl Threads {
    pub(super) fn count(&self) -> usize {
        1
    }

    pub(super) fn grain(&self, games: usize) -> usize {
        games
    }

    pub(super) fn install<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    pub(super) fn join<T>(a: impl FnOnce() -> T, b: impl FnOnce() -> T) -> (T, T) {
        (a(), b())
    }
}
