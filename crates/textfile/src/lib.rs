//! Files that people edit by hand: their encodings, RON as it is really typed, errors that show
//! the line, and saving without the risk of half a file.
//!
//! ```
//! use lovesweeper_textfile::{Document, FileError, FormProblem};
//!
//! // A `#` comment and a full-width comma are taken as they were plainly meant.
//! let document = Document::new::<FormProblem>("sizes.ron", "[9，16] # sides")?;
//! assert_eq!(document.root::<Vec<u32>, FormProblem>()?, [9, 16]);
//! # Ok::<(), FileError<FormProblem>>(())
//! ```

mod decode;
mod document;
mod error;
mod field;
mod printable;
mod save;
mod sync;
mod temporary;
mod tidy;

pub use decode::{Text, read_bytes, without_byte_order_mark};
pub use document::{Document, Raw};
pub use encoding_rs::Encoding;
pub use error::{Excerpt, FileError, FormProblem, Wanted};
pub use printable::{is_printable, printable, printable_path, quoted};
pub use save::save;
pub use sync::sync;
pub use temporary::TemporaryFile;
