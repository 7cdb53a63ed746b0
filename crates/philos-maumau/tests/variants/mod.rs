//! The rules beyond the book.

mod house;
mod leaving;
