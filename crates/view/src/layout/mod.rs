//! Arithmetic that every frontend's layout needs, in whatever unit it measures.

mod area;
mod cards;
mod table;
mod text;
mod thumbnail;
mod viewport;

pub use area::{Area, flow};
pub use cards::{card_lines, lines_of};
pub use table::{columns_that_fit, drop_order, run_on_cell, texts_in_column};
pub use text::{shorten, tail, wrap, wrap_message};
pub use thumbnail::Thumbnail;
pub use viewport::{Axis, Scroll, Viewport};
