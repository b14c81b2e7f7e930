//! Each command has a module, which holds its options and its `run`.
//!
//! The comments on the options are their `--help`.

pub(crate) mod autoplay;
pub(crate) mod convert;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod history;
pub(crate) mod import;
pub(crate) mod levels;
pub(crate) mod manual;
pub(crate) mod play;
pub(crate) mod race;
pub(crate) mod records;
pub(crate) mod review;
pub(crate) mod solve;
