use core::{fmt, str::FromStr};

use crate::{SyntaxError, text};

/// 256 bits from which all the chance of a game follows.
///
/// Whoever knows the seed knows every card to come, so `Debug` does not print it; `Display` does,
/// as 64 hex digits. It is read from those, or from a whole number below 2⁶⁴.
///
/// ```
/// use philos_core::Seed;
///
/// let seed: Seed = "7".parse()?;
/// assert_eq!(seed, Seed::from(7));
/// assert_eq!(seed.to_string().parse(), Ok(seed));
/// assert_eq!(format!("{seed:?}"), "Seed(..)");
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

impl Seed {
    /// The seed with these bytes, which are the ChaCha20 key.
    pub const fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The seed's bytes.
    pub const fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// A seed that nobody can guess, from the operating system. This is the one for real games.
    ///
    /// # Errors
    /// If the system gives no random bytes.
    #[cfg(feature = "os-seed")]
    pub fn from_os() -> Result<Self, NoEntropy> {
        use rand::TryRng;

        let mut bytes = [0; 32];
        rand::rngs::SysRng.try_fill_bytes(&mut bytes).map_err(NoEntropy)?;
        Ok(Self(bytes))
    }
}

/// The number in little-endian order, and then zeros. For tests: a few cards give such a seed away.
impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl FromStr for Seed {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        // A mistyped seed is still nearly the seed, and errors get logged.
        let quotable = if input.len() <= 24 { input } else { "…" };
        let error =
            || SyntaxError::new("a seed: a whole number below 2^64, or 64 hex digits", quotable);
        let digits = text::trim(input);
        if digits.len() != 64 {
            return digits.parse::<u64>().map(Self::from).map_err(|_| error());
        }
        let mut bytes = [0; 32];
        for (index, digit) in digits.chars().enumerate() {
            let byte = &mut bytes[index / 2];
            *byte = *byte << 4 | digit.to_digit(16).ok_or_else(error)? as u8;
        }
        Ok(Self(bytes))
    }
}

crate::serde_as_text!(Seed);

/// The operating system gave no random bytes.
#[cfg(feature = "os-seed")]
#[derive(Clone, Debug, thiserror::Error)]
#[error("the system gave no random bytes: {0}")]
pub struct NoEntropy(rand::rngs::SysError);
