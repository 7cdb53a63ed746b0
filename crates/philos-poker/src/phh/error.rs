use alloc::string::String;

use philos_core::{record::RecordError, text::Excerpt};

/// The most bytes of one hand. A file may have any number of hands.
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
    #[error("the variant `{0}` is not supported, only NT and FT: no-limit and fixed-limit hold'em")]
    Variant(Excerpt),
    /// Someone other than the first two posts blind.
    #[error("straddles are not supported")]
    Straddle,
    /// An amount is not a whole number.
    #[error("fractions of a chip are not supported: `{0}`")]
    Fraction(Excerpt),
    /// The big bet is not twice the small.
    #[error("a `big_bet` that is not twice the `small_bet` is not supported")]
    BigBet,
    /// The amounts give no game that can be played, or a field is too long for a tag.
    #[error("{0}")]
    Setup(String),
    /// An action cannot be read, or is illegal.
    #[error("`{text}`: {reason}")]
    Action { text: Excerpt, reason: String },
    /// The showdown would be won by this player, as PHH numbers them, who did not show.
    #[error("the showdown is won by a mucked or unknown hand: p{0}'s")]
    UnshownWinner(u8),
    /// There is a showdown, and a card of the board is `??`.
    #[error("the showdown depends on a board card that is unknown")]
    UnknownBoard,
    /// The flag would have the antes paid out otherwise than these rules do.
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
    /// This option has a value that the two supported variants do not have.
    #[error(
        "only no-limit and fixed-limit hold'em with a plain pack can be written: see the option `{0}`"
    )]
    Option(&'static str),
}
