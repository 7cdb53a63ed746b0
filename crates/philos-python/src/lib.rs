//! The native half of the Python package `philos`. The doc comments of what it exports are Python's
//! docstrings, and `python/philos/_native.pyi` has the types.

mod arguments;
mod arrays;
mod batch;
mod env;
mod equity;
mod error;
mod files;
mod listing;
mod picture;
mod record;
mod session;
mod simulate;
mod slices;
mod spec;
mod table;
mod values;

/// The native half of `philos`. Use the names that the package itself exports.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        env::Env,
        equity::equity,
        files::{GameFile, write_games},
        listing::{games, listing, presets},
        record::Record,
        session::Session,
        simulate::simulate,
        spec::spec,
        table::Table,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
