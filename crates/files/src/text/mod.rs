//! Text that people have typed: its encoding, its RON, and what of it is safe to show.

pub(crate) mod decode;
pub(crate) mod document;
pub(crate) mod error;
mod field;
pub(crate) mod printable;
mod tidy;
