//! `levels.ron`: reading it as people save it, checking it, and changing one level in it.
//!
//! ```
//! let text = r#"[(name: "Bronze", names: {"zh": "青铜"}, width: 9, height: 9, mines: 10)]"#;
//! let levels = lovesweeper_levels::parse("levels.ron", text)?;
//! assert_eq!(levels[0].title("zh"), "青铜");
//! assert_eq!(levels[0].rules().mines(), 10);
//! # Ok::<(), lovesweeper_levels::Error>(())
//! ```

mod advice;
mod arrange;
mod base;
mod edit;
mod entry;
mod home;
mod level;
mod merge;
mod parse;
mod phrase;
mod problem;
mod shelf;
mod shipped;
mod variant;
mod warning;

pub use home::HOME_PLACES;
pub use level::{Level, MAX_NAME_LENGTH, check_start, size_name};
pub use parse::{MAX_LEVELS, parse};
pub use phrase::Phrase;
pub use problem::{Error, Problem};
pub use shelf::{ForeignLevel, LevelList, MAX_FILE_BYTES, Shelf, Source};
pub use shipped::shipped_text;
pub use variant::{Twist, VariantName, name_of_rules};
pub use warning::{Oddity, Warning};
