//! The host of a desktop machine, with real threads, clocks, files and sockets.
#![expect(clippy::disallowed_methods, clippy::disallowed_types)]

use std::{
    env,
    path::PathBuf,
    sync::{
        Arc, LazyLock,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use engine::Seed;
use etcetera::BaseStrategy;
use files::{Disk, Storage};
use jiff::{Timestamp, tz::TimeZone};
use race::{Link, RoomCode, SeatKey};

use super::{Host, Job, Lane, Locale, Network, workers::Workers};

/// The threads for the solver. A hint, the odds and a review may all be wanted at once.
const THINKERS: usize = 3;
/// The threads for slow answers. An attempt to join that was called off keeps its thread until it
/// times out.
const WAITERS: usize = 4;

/// This computer, with its threads, its disk and its network.
pub struct NativeHost {
    thinking: Workers,
    storage: Workers,
    profile: Workers,
    waiting: Workers,
    job_ended: Receiver<()>,
}

impl Default for NativeHost {
    fn default() -> Self {
        let (tell, job_ended) = mpsc::sync_channel(1);
        Self {
            thinking: Workers::new(THINKERS, tell.clone()),
            storage: Workers::new(1, tell.clone()),
            profile: Workers::new(1, tell.clone()),
            waiting: Workers::new(WAITERS, tell),
            job_ended,
        }
    }
}

impl Host for NativeHost {
    fn start(&self, job: Job) {
        match job.lane() {
            Lane::Thinking => self.thinking.start(job),
            Lane::Storage => self.storage.start(job),
            Lane::Profile => self.profile.start(job),
            Lane::Waiting => self.waiting.start(job),
        }
    }

    fn wait(&self, longest: Duration) {
        _ = self.job_ended.recv_timeout(longest);
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn date_ms(&self) -> u64 {
        Timestamp::now().as_millisecond().try_into().unwrap_or(0)
    }

    fn utc_offset_seconds(&self, date_ms: u64) -> i32 {
        let moment = Timestamp::from_millisecond(date_ms as i64).unwrap_or_default();
        TimeZone::system().to_offset(moment).seconds()
    }

    fn seed(&self) -> Seed {
        Seed(rand::random())
    }

    fn languages(&self) -> Vec<String> {
        Locale::from_environment().languages()
    }

    fn login_name(&self) -> Option<String> {
        ["USER", "USERNAME"].into_iter().find_map(|name| env::var(name).ok())
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(Disk)
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn network(&self) -> Option<Arc<dyn Network>> {
        Some(Arc::new(Sockets))
    }
}

struct Sockets;

impl Network for Sockets {
    fn host(
        &self,
        listen: &str,
        room: &RoomCode,
        name: &str,
        level: &str,
    ) -> Result<Link, race::Error> {
        Link::host(listen, room, name, level)
    }

    fn join(
        &self,
        address: &str,
        room: &RoomCode,
        name: &str,
        key: SeatKey,
    ) -> Result<Link, race::Error> {
        Link::join(address, room, name, key)
    }

    /// The key is the same for the whole run, so that a player whose disk is full can still come
    /// back.
    fn spare_key(&self) -> SeatKey {
        static KEY: LazyLock<SeatKey> = LazyLock::new(SeatKey::random);
        *KEY
    }
}

/// Returns the folder for settings and the folder for games. Both are `LOVESWEEPER_HOME` if that is
/// set, and otherwise they are the platform's usual ones.
pub fn usual_folders() -> (PathBuf, PathBuf) {
    if let Some(folder) = env::var_os("LOVESWEEPER_HOME").filter(|folder| !folder.is_empty()) {
        return (folder.clone().into(), folder.into());
    }
    let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
        return (".lovesweeper".into(), ".lovesweeper".into());
    };
    // macOS keeps its Preferences folder for property lists.
    let config = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
    (config.join("lovesweeper"), base.data_dir().join("lovesweeper"))
}
