use std::{
    any::type_name,
    io::{Write, stderr},
    thread,
};

use philos_core::__private::cpu::Token;

/// The token that a test needs. If this processor or build has none, it says that the test is
/// skipped, straight to standard error, which the test harness does not capture.
#[allow(clippy::explicit_write, reason = "`eprintln!` would be captured")]
pub fn token_or_skip<T: Token>() -> Option<T> {
    let token = T::detect();
    if token.is_none() {
        let (test, needed) = (thread::current(), type_name::<T>().rsplit("::").next());
        let (test, needed) = (test.name().unwrap_or("a test"), needed.unwrap_or_default());
        writeln!(stderr(), "SKIPPED {test}: {needed} is not available").unwrap();
    }
    token
}
