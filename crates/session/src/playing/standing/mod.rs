//! How the player stands: what they have played lately, and how today is going.
//!
//! All of this is derived from the history. A job keeps the [`Ledger`] up to date, so that no frame
//! waits for it.

mod ledger;

pub(super) use ledger::Ledger;
pub use ledger::Played;
