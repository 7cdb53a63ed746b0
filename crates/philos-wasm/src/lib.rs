//! The WebAssembly of the npm package `philos`.
//!
//! Each argument comes in as any JavaScript value and is checked here, since JavaScript would turn
//! the seat 256 into 0. Plain data crosses as JSON, and its TypeScript types come from the JSON Schemas
//! of the same Rust types. The doc comments of the exports are the package's own.
#![allow(unreachable_pub, missing_debug_implementations, reason = "the exports are for JavaScript")]
#![allow(clippy::missing_errors_doc, reason = "every export throws a `PhilosError` on bad input")]

mod common;
mod equity;
mod failure;
mod files;
mod glue;
mod listing;
mod picture;
mod playback;
mod presenter;
mod progress;
#[cfg(feature = "bindgen")]
pub mod schemas;
mod session;
mod setup;
mod table;
mod value;
mod words;
