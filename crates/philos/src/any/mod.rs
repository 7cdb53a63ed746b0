//! Tables and sessions whose game is chosen at run time, and which therefore deal in text.

mod error;
mod methods;
#[cfg(feature = "host")]
mod session;
mod table;

pub(crate) use self::methods::methods;
use self::methods::texts;
#[cfg(feature = "host")]
pub use self::session::{AnySession, DiagramLine};
pub use self::{
    error::{AnyIllegal, PerftError, StartError},
    table::AnyTable,
};
