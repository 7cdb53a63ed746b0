//! The version of the format, and how much a record may hold.

/// The version of the format that is written.
pub(super) const VERSION: u32 = 1;

/// The most events of one record, or of one table.
#[doc(alias = "MAX_EVENTS")]
pub const MOST_EVENTS: usize = 1 << 24;

/// The most bytes of one line of a record.
#[doc(alias = "MAX_LINE_BYTES")]
pub const MOST_LINE_BYTES: usize = 1 << 16;

/// The most tags of one record.
#[doc(alias = "MAX_TAGS")]
pub const MOST_TAGS: usize = 1 << 10;

/// The most bytes that the events of one record may take.
#[doc(alias = "MAX_EVENT_BYTES")]
pub const MOST_EVENT_BYTES: usize = 1 << 30;
