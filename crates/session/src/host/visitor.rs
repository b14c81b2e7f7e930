//! The machine that a phone's app gets. It runs on the computer that hosts the race, and reaches
//! nothing there but that race.

use std::{io, sync::Arc, time::Duration};

use engine::Seed;
use files::{Memory, Storage};
use race::{Link, RoomCode, SeatKey};
use web_time::Instant;

use super::{Host, Job, NativeHost, Network, PhoneFiles, PhoneRoom};

/// The host of one phone's app, whose files are in memory.
pub struct VisitorHost {
    /// The real machine, which is used only for threads, clocks and seeds.
    machine: NativeHost,
    files: Memory,
    languages: Vec<String>,
    race: Arc<OneRace>,
}

impl VisitorHost {
    /// Makes the host for a phone that has come to `room`.
    pub fn new(room: PhoneRoom, files: PhoneFiles, languages: Vec<String>) -> Self {
        let race = Arc::new(OneRace(room));
        Self { machine: NativeHost::default(), files: files.0, languages, race }
    }
}

impl Host for VisitorHost {
    fn start(&self, job: Job) {
        self.machine.start(job);
    }

    fn wait(&self, longest: Duration) {
        self.machine.wait(longest);
    }

    fn now(&self) -> Instant {
        self.machine.now()
    }

    fn date_ms(&self) -> u64 {
        self.machine.date_ms()
    }

    /// A phone on the same network is in the same time zone.
    fn utc_offset_seconds(&self, date_ms: u64) -> i32 {
        self.machine.utc_offset_seconds(date_ms)
    }

    fn seed(&self) -> Seed {
        self.machine.seed()
    }

    fn languages(&self) -> Vec<String> {
        self.languages.clone()
    }

    fn login_name(&self) -> Option<String> {
        None
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(self.files.clone())
    }

    fn opens_files(&self) -> bool {
        false
    }

    fn network(&self) -> Option<Arc<dyn Network>> {
        Some(self.race.clone())
    }

    fn can_quit(&self) -> bool {
        false
    }
}

/// A network on which every address leads to one room.
struct OneRace(PhoneRoom);

impl Network for OneRace {
    fn host(&self, _: &str, _: &RoomCode, _: &str, _: &str) -> Result<Link, race::Error> {
        Err(race::Error::Listen(io::ErrorKind::PermissionDenied.into()))
    }

    #[expect(clippy::disallowed_methods, reason = "this is the host that provides it")]
    fn join(
        &self,
        _: &str,
        room: &RoomCode,
        name: &str,
        key: SeatKey,
    ) -> Result<Link, race::Error> {
        Link::join(&self.0.local_address().to_string(), room, name, key)
    }

    fn spare_key(&self) -> SeatKey {
        SeatKey::random()
    }
}
