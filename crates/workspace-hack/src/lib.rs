//! This crate has no code. Its manifest turns on features of libraries that the engine and the
//! midend are built on.
//!
//! Cargo compiles a library again for each set of its features, and with it every crate that uses
//! the library. The program, each frontend alone, the tests and `xtask` would each ask for a
//! slightly different set. They all depend on this crate, so they ask for the same set, and
//! `cargo xtask ci` compiles the engine and the midend once for all of them.
//!
//! If one of those builds compiles the engine again, find the feature that differs with
//! `cargo tree --edges features`, and add it to the manifest.
