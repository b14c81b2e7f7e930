//! lovesweeper in a browser.
//!
//! The page in `page/` draws frames and sends messages, both as JSON. A [`Bridge`] stands between
//! that page and an [`App`](midend::App), wherever the app runs.

mod bridge;

pub use bridge::{BadMessage, Bridge};
