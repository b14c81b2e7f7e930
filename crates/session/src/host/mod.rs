//! What the machine provides. Nothing else in the session or the midend has a thread, a file, a
//! socket or a clock.

#[cfg(not(target_family = "wasm"))]
mod locale;
mod memory;
#[cfg(not(target_family = "wasm"))]
mod native;
mod past_games;
mod phones;
mod save_queue;
mod task;
#[cfg(not(target_family = "wasm"))]
mod visitor;
#[cfg(not(target_family = "wasm"))]
mod workers;

use std::{sync::Arc, time::Duration};

use engine::Seed;
use files::Storage;
#[cfg(not(target_family = "wasm"))]
pub use locale::Locale;
pub use memory::MemoryHost;
#[cfg(not(target_family = "wasm"))]
pub use native::{NativeHost, usual_folders};
pub use past_games::PastGames;
pub use phones::{GamesFile, OpenToPhones, PhoneFiles, PhoneRoom, PhoneServer};
pub use race::{Browsers, Invitation};
use race::{Link, RoomCode, SeatKey};
pub use save_queue::{SaveQueue, TRY_AGAIN_AFTER};
pub use task::{HeldResult, Job, Lane, Task};
#[cfg(not(target_family = "wasm"))]
pub use visitor::VisitorHost;
use web_time::Instant;

/// The machine that an `App` runs on.
pub trait Host {
    /// Has `job` run later, and returns at once. A job that is cancelled first may be dropped.
    fn start(&self, job: Job);

    /// Lets background work go on, and returns when a job has ended, or after `longest`, or sooner.
    /// Only a typed dialogue and the end of a run wait.
    fn wait(&self, longest: Duration);

    /// The time, on the clock that the frontend's inputs are stamped with.
    fn now(&self) -> Instant;

    /// The wall clock, in milliseconds since 1970.
    fn date_ms(&self) -> u64;

    /// How far the player's time zone was ahead of UTC at that date.
    fn utc_offset_seconds(&self, date_ms: u64) -> i32;

    /// Returns a new seed each time, which the player cannot foresee.
    fn seed(&self) -> Seed;

    /// The tags of the player's languages, such as `zh-CN`, the favourite first.
    fn languages(&self) -> Vec<String>;

    /// What the machine calls the player.
    fn login_name(&self) -> Option<String>;

    /// Where the settings, levels and games are.
    fn storage(&self) -> Arc<dyn Storage>;

    /// Whether the results of saves are being [held](Job::run_and_hold) with no end in sight. The
    /// host tells the player so itself, and nothing may wait for those results.
    fn is_storage_stalled(&self) -> bool {
        false
    }

    /// Whether the player may name a file of their own to open. If not, opening files is not
    /// offered.
    fn opens_files(&self) -> bool;

    /// The machine's network. Without one, live races are not offered.
    fn network(&self) -> Option<Arc<dyn Network>>;

    /// Whether the program can end itself. A page cannot close itself, and so offers no Quit.
    fn can_quit(&self) -> bool {
        true
    }

    /// The web address at which others can open the game, which makes a link of a share code.
    fn app_address(&self) -> Option<String> {
        None
    }
}

/// The way to other players. Hosting and joining may wait.
pub trait Network: Send + Sync {
    /// Opens a room, as [`Link::host`] does.
    fn host(
        &self,
        listen: &str,
        room: &RoomCode,
        name: &str,
        level: &str,
    ) -> Result<Link, race::Error>;

    /// Joins a room, as [`Link::join`] does.
    fn join(
        &self,
        address: &str,
        room: &RoomCode,
        name: &str,
        key: SeatKey,
    ) -> Result<Link, race::Error>;

    /// Returns a seat key for a player who has none stored.
    fn spare_key(&self) -> SeatKey;
}
