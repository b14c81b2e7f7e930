//! Everything that lovesweeper does to files: keeping them safe, and reading those that people edit.
//!
//! A [`Storage`] holds files. [`Disk`] is the machine's own. [`Memory`] serves tests, where it can be
//! told to fail, and browsers, where its [changes](Memory::take_changes) are copied to somewhere that
//! lasts.
//!
//! ```
//! use lovesweeper_files::{Memory, Storage};
//!
//! let storage = Memory::default();
//! let log = storage.create("games/a.game".as_ref(), b"one\n")?;
//! log.append_all(b"two\n")?;
//! assert!(storage.claim("games/a.game".as_ref())?.is_none(), "it is claimed already");
//!
//! drop(log);
//! let log = storage.claim("games/a.game".as_ref())?.expect("it is free");
//! assert_eq!(log.read(4, 100)?, b"two\n");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Document`] is RON as it is really typed, and its errors show the line that they are about.
//!
//! ```
//! use lovesweeper_files::{Document, FileError, FormProblem};
//!
//! // A `#` comment and a full-width comma are taken as they were plainly meant.
//! let document = Document::new::<FormProblem>("sizes.ron", "[9，16] # sides")?;
//! assert_eq!(document.root::<Vec<u32>, FormProblem>()?, [9, 16]);
//! # Ok::<(), FileError<FormProblem>>(())
//! ```

mod disk;
mod memory;
mod storage;
mod text;
mod update;

pub use disk::{Disk, TemporaryFile, save, sync};
pub use encoding_rs::Encoding;
pub use memory::{Change, Memory, Tail};
pub use storage::{Claim, Details, Storage, UpdateLock};
pub use text::{
    decode::{Text, decode_lossily, read_bytes, without_byte_order_mark},
    document::{Document, Raw},
    error::{Excerpt, FileError, FormProblem, SharedIoError, Wanted},
    printable::{is_printable, printable, printable_path, quoted},
};
pub use update::is_absent;
