//! PGN and opening books.

mod cursor;
mod import;
mod pgn;
mod polyglot;
