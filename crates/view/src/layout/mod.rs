//! Arithmetic that every frontend's layout needs, in whatever unit it measures.

mod area;
mod cards;
mod text;
mod thumbnail;
mod viewport;

pub use area::{Area, flow};
pub use cards::card_lines;
pub use cards::lines_of;
pub use text::{shorten, tail, wrap, wrap_message};
pub use thumbnail::Thumbnail;
pub use viewport::{Axis, Scroll, Viewport};
