use alloc::vec::Vec;

/// The actions that are legal now.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Mask(Vec<u32>);

impl Mask {
    /// An empty mask that will not have to grow in a game with so many `actions`. No game of ours
    /// comes to more than 256 that are legal at once.
    pub(crate) fn for_actions(actions: usize) -> Self {
        Self(Vec::with_capacity(actions.min(256)))
    }

    /// Allows `action`, which must not be allowed yet.
    #[inline]
    pub fn allow(&mut self, action: u32) {
        self.0.push(action);
    }

    /// Allows `action` if the `condition` holds.
    #[inline]
    pub fn allow_if(&mut self, action: u32, condition: bool) {
        if condition {
            self.allow(action);
        }
    }

    /// Allows `action`, unless it already is.
    #[inline]
    pub fn allow_once(&mut self, action: u32) {
        self.allow_if(action, !self.contains(action));
    }

    /// Allows all these `actions`, of which none must be allowed yet.
    #[inline]
    pub fn allow_all(&mut self, actions: impl IntoIterator<Item = u32>) {
        self.0.extend(actions);
    }

    /// Allows the action `first + n` for each bit `n` that is set in `bits`.
    #[inline]
    pub fn allow_bits(&mut self, first: u32, mut bits: u64) {
        while bits != 0 {
            self.allow(first + bits.trailing_zeros());
            bits &= bits - 1;
        }
    }

    /// Whether `action` is allowed.
    #[inline]
    pub fn contains(&self, action: u32) -> bool {
        // Without an early exit this is a few vector comparisons, and no branch to mispredict.
        self.0.iter().fold(false, |found, &legal| found | (legal == action))
    }

    /// The allowed actions, in no particular order.
    #[inline]
    pub fn legal(&self) -> &[u32] {
        &self.0
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Writes a flag for each action.
    #[inline]
    pub(crate) fn write(&self, flags: &mut [bool]) {
        flags.fill(false);
        for &action in &self.0 {
            flags[action as usize] = true;
        }
    }
}
