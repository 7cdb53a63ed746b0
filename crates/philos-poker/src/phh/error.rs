use alloc::string::String;

use philos_core::{record::RecordError, text::Excerpt};

/// The most bytes of one hand. A file may have any number of hands.
#[doc(alias = "MAX_BYTES")]
pub const MOST_BYTES: usize = 1 << 22;

/// What is wrong with a hand, and where.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the file, from 1.
    pub line: u64,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a hand history.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Fault {
    /// The file is not TOML.
    #[error("bad TOML: {0}")]
    Toml(String),
    /// A field is missing, or has the wrong type.
    #[error("the field `{name}` must be {expected}")]
    Field { name: &'static str, expected: &'static str },
    /// The hand is of another game.
    #[error(
        "the variant `{0}` is not supported, only NT, FT, NS, PO, FO/8, F7S, F7S/8, FR, N2L1D, F2L3D and FB"
    )]
    Variant(Excerpt),
    /// No hand gets this, since straddles are read.
    #[error("straddles are not supported")]
    Straddle,
    /// An amount that is played with is no whole number of hundredths.
    #[error("fractions of a chip finer than hundredths are not supported: `{0}`")]
    Fraction(Excerpt),
    /// No hand gets this, since a big bet of any size is read.
    #[error("a `big_bet` that is not twice the `small_bet` is not supported")]
    BigBet,
    /// The amounts give no game that can be played.
    #[error("{0}")]
    Setup(String),
    /// An action cannot be read, or is illegal.
    #[error("`{text}`: {reason}")]
    Action { text: Excerpt, reason: String },
    /// The showdown cannot be settled without the cards of this player, as PHH numbers them.
    #[error("the showdown is won by a mucked or unknown hand: p{0}'s")]
    UnshownWinner(u8),
    /// There is a showdown, and a card of the board is `??`.
    #[error("the showdown depends on a board card that is unknown")]
    UnknownBoard,
    /// No hand gets this, since both values of the flag are read.
    #[error("`ante_trimming_status` is at odds with these rules' payout")]
    AnteTrimming,
    /// The stacks after the hand are others than these.
    #[error("`finishing_stacks` is at odds with these rules' payout, which leaves {0}")]
    FinishingStacks(String),
    /// The hand is past the limit.
    #[error("a hand may have at most {MOST_BYTES} bytes")]
    TooLarge,
    /// The file is in UTF-16.
    #[error("the text is in UTF-16; save it as UTF-8")]
    Utf16,
    /// The input could not be read.
    #[error("{0}")]
    Io(String),
}

/// Why a record cannot be written as hand histories.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The record is wrong, or is of another game.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// This option has a value that no variant of PHH has.
    #[error("PHH has no variant with this game's value of the option `{0}`")]
    Option(&'static str),
    /// A round would not be read back as it was played, since PHH follows PokerKit's rulings.
    #[error("round {round} cannot be written so that PokerKit plays and pays it alike: {reason}")]
    Differs {
        /// The round, from 1.
        round: u32,
        /// What would differ.
        reason: String,
    },
}

/// A fault, and the byte of the hand at which it is.
pub(super) type Placed<T> = Result<T, (usize, Fault)>;
