//! How a model describes its actions to a policy.

/// Something that a model shows the mover's choices to.
pub(crate) trait Judge<A> {
    /// An `action`, with `features` for the weights from the `first` on. All others are 0.
    fn offer<const N: usize>(&mut self, action: A, first: usize, features: [f32; N]);

    /// An `action` with no features: the only choice, or the one that the others are measured from.
    #[inline]
    fn offer_bare(&mut self, action: A) {
        self.offer(action, 0, []);
    }
}

/// Weights that are 0 apart from these `runs`, each of which begins at its index.
pub(crate) const fn weights<const N: usize>(mut runs: &[(usize, &[f32])]) -> [f32; N] {
    let mut all = [0.0; N];
    while let [(first, run), rest @ ..] = runs {
        all.split_at_mut(*first).1.split_at_mut(run.len()).0.copy_from_slice(run);
        runs = rest;
    }
    all
}
