//! The file formats that several games share. It builds on `hosting`.

pub mod import;
pub mod portable;
