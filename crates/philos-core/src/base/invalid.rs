use core::fmt;

use crate::text::Excerpt;

/// Why a view or a position's text gives no game.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(Excerpt<124>);

impl Invalid {
    /// The error with this `reason`, of which 124 bytes are kept. It should name the place.
    #[cold]
    pub fn new(reason: impl fmt::Display) -> Self {
        Self(Excerpt::new(reason))
    }

    /// Checks one thing that must hold.
    ///
    /// # Errors
    /// The `reason`, unless it `holds`.
    #[inline]
    pub fn unless(holds: bool, reason: impl fmt::Display) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(reason)) }
    }
}

impl From<crate::SyntaxError> for Invalid {
    fn from(error: crate::SyntaxError) -> Self {
        Self::new(error)
    }
}
