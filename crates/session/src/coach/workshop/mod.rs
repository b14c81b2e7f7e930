//! What a level's author can be told by trying the level: whether it can be dealt, and how it plays.
//!
//! Both questions are answered in small steps, each of which deals a board or two. The command line
//! takes the steps on all its cores. The game takes them as jobs, so that a browser's one worker
//! can answer the player between two of them.

mod background;
mod comparison;
mod deal_check;
mod report;
mod survey;
#[cfg(test)]
mod tests;
mod work;

pub use background::{DealChecks, Reporter};
pub use comparison::{Comparison, Difference, nearest};
pub use deal_check::{DealCheck, DealVerdict, Remedy};
pub use report::{Report, Share};
pub use survey::{Survey, Trial};
pub use work::Allowance;
