//! Work on all cores, with the results in order.

use std::{collections::VecDeque, iter, sync::mpsc};

/// The results of `jobs`, which run on the thread pool. Only a few run ahead of the caller, so
/// memory stays bounded however many there are.
pub(crate) fn results<T: Send + 'static>(
    jobs: impl Iterator<Item: FnOnce() -> T + Send + 'static>,
) -> impl Iterator<Item = T> {
    let (mut jobs, mut running) = (jobs.fuse(), VecDeque::new());
    iter::from_fn(move || {
        for job in jobs.by_ref().take(2 * rayon::current_num_threads() - running.len()) {
            let (sender, receiver) = mpsc::sync_channel(1);
            // Nobody receives if the caller has stopped early.
            rayon::spawn(move || drop(sender.send(job())));
            running.push_back(receiver);
        }
        Some(running.pop_front()?.recv().expect("the pool aborts the program if a job panics"))
    })
}
