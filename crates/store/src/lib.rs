//! The store keeps running games and the history on disk. Any number of processes may share one.
//!
//! ```
//! use engine::{Board, Cell, GestureRules, Seed};
//! use lovesweeper_store::{Outcome, Store};
//! use replay::{Act, Event, Log};
//!
//! # let folder = tempfile::tempdir()?;
//! let store = Store::at(folder.path());
//! let layout = "..*".parse::<Board>()?.layout;
//! let mut log = Log::new(layout.rules(), GestureRules::default());
//! log.layout = Some(layout);
//!
//! let mut journal = store.begin(&log, Seed(1));
//! log.events.push(Event { time_ms: 0, act: Act::Opening(Cell::new(0)) });
//! journal.append(&log)?;
//! store.finish(journal, &log)?;
//!
//! let entry = &store.history().entries[0];
//! assert_eq!(entry.outcome, Outcome::Won);
//! assert_eq!(store.load(&entry.id)?, log);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bundle;
mod drafts;
mod encoding;
mod ending;
mod entry;
mod error;
mod format;
mod game_file;
mod history;
mod id;
mod import;
mod index;
mod journal;
mod leftovers;
mod old_flags;
mod order;
mod other_copies;
mod practice;
mod ranking;
mod records;
mod shelves;
mod stored_rules;
mod unfinished;

pub use bundle::{Bundle, NamedGame, Packer, Part, TextFile, Unpacker};
pub use drafts::{Draft, DraftChange, FormValues};
pub use ending::Ended;
pub use entry::{Entry, FirstTry, Outcome, RulesKey};
pub use error::{Error, Problem};
pub use game_file::GameFile;
pub use history::{Bookmark, History};
pub use import::{ImportMark, Imported, Importer};
pub use journal::{Journal, Syncer};
pub use old_flags::FlagsRead;
pub use other_copies::{FolderStamp, OpenMark};
pub use practice::{Missed, Note, Practice, Practised};
pub use ranking::{Best, Merit, Placing, Ranking};
pub use records::Record;
pub use shelves::Store;
pub use unfinished::{Glance, Survey, Unfinished};
