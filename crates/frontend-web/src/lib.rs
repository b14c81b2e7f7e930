//! lovesweeper in a browser.
//!
//! The page in `page/` draws frames and sends messages, both as JSON. A [`Bridge`] stands between
//! that page and an [`App`](midend::App), wherever the app runs.

mod bridge;
#[cfg(not(target_family = "wasm"))]
mod server;

#[cfg(feature = "typescript")]
pub use bridge::typescript_declarations;
pub use bridge::{BadMessage, Bridge};
#[cfg(fuzzing)]
pub use server::hear_request;
#[cfg(not(target_family = "wasm"))]
pub use server::{Browser, Phones};
