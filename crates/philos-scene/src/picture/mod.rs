//! The plain data: what is on the table, and what has happened there.

pub(crate) mod animation;
pub(crate) mod geometry;
pub(crate) mod happening;
pub(crate) mod id;
pub(crate) mod label;
pub(crate) mod marks;
pub(crate) mod paint;
pub(crate) mod scene;
pub(crate) mod shape;
pub(crate) mod thing;
