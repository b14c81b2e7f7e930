//! A machine in memory, on which nothing happens until it is asked for.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use engine::Seed;
use files::{Memory, Storage};
use race::{Link, LocalNetwork, RoomCode, SeatKey};
use web_time::Instant;

use super::{Host, Job, Network};

/// The wall clock starts at noon on 14 February 2026, in UTC.
const FIRST_DATE_MS: u64 = 1_771_070_400_000;

/// A [`Host`] with no disk, thread or socket. Its jobs run when they are told to, its time moves
/// when it is told to, and any write to its [files](MemoryHost::files) can be made to fail.
pub struct MemoryHost {
    world: Rc<World>,
    jobs: RefCell<VecDeque<Job>>,
    files: Memory,
    is_sealed: bool,
}

/// What neighbouring machines share.
struct World {
    start: Instant,
    passed: Cell<Duration>,
    next_seed: Cell<Seed>,
    network: Arc<LocalNetwork>,
}

impl Default for MemoryHost {
    fn default() -> Self {
        Self::new(Seed(0))
    }
}

impl MemoryHost {
    /// Makes a machine with no files. All of its random choices come from `seed`.
    pub fn new(seed: Seed) -> Self {
        #[expect(clippy::disallowed_methods, reason = "there is no other way to get an `Instant`")]
        let start = Instant::now();
        let network = Arc::new(LocalNetwork::new(start));
        Self::in_world(Rc::new(World {
            start,
            passed: Cell::default(),
            next_seed: Cell::new(seed),
            network,
        }))
    }

    fn in_world(world: Rc<World>) -> Self {
        Self { world, jobs: RefCell::default(), files: Memory::default(), is_sealed: false }
    }

    /// Makes another machine, with files and jobs of its own, on the same network and the same
    /// clock.
    pub fn neighbour(&self) -> Self {
        Self::in_world(self.world.clone())
    }

    /// Takes away the machine's network, and the player's ability to open files.
    pub fn sealed(self) -> Self {
        Self { is_sealed: true, ..self }
    }

    /// The machine's files.
    pub fn files(&self) -> &Memory {
        &self.files
    }

    /// Moves the machine's clocks on.
    pub fn advance(&self, time: Duration) {
        self.world.passed.set(self.world.passed.get() + time);
        self.world.network.set_time(self.now());
    }

    /// How many jobs are waiting to be run.
    pub fn pending_jobs(&self) -> usize {
        self.jobs.borrow().iter().filter(|job| !job.is_cancelled()).count()
    }

    /// Runs all the waiting jobs, in the order in which they were started.
    pub fn run_jobs(&self) {
        while self.run_a_job() {}
    }

    fn run_a_job(&self) -> bool {
        let Some(job) = self.jobs.borrow_mut().pop_front() else { return false };
        job.run();
        true
    }
}

impl Host for MemoryHost {
    fn start(&self, job: Job) {
        let mut jobs = self.jobs.borrow_mut();
        jobs.retain(|job| !job.is_cancelled());
        jobs.push_back(job);
    }

    fn wait(&self, longest: Duration) {
        if !self.run_a_job() {
            self.advance(longest);
        }
    }

    fn now(&self) -> Instant {
        self.world.start + self.world.passed.get()
    }

    fn date_ms(&self) -> u64 {
        FIRST_DATE_MS + self.world.passed.get().as_millis() as u64
    }

    fn utc_offset_seconds(&self, _: u64) -> i32 {
        0
    }

    fn seed(&self) -> Seed {
        self.world.next_seed.replace(self.world.next_seed.get().nth(1))
    }

    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    fn login_name(&self) -> Option<String> {
        None
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(self.files.clone())
    }

    fn opens_files(&self) -> bool {
        !self.is_sealed
    }

    fn network(&self) -> Option<Arc<dyn Network>> {
        if self.is_sealed { None } else { Some(self.world.network.clone()) }
    }
}

impl Network for LocalNetwork {
    fn host(
        &self,
        listen: &str,
        room: &RoomCode,
        name: &str,
        level: &str,
    ) -> Result<Link, race::Error> {
        LocalNetwork::host(self, listen, room, name, level)
    }

    fn join(
        &self,
        address: &str,
        room: &RoomCode,
        name: &str,
        key: SeatKey,
    ) -> Result<Link, race::Error> {
        LocalNetwork::join(self, address, room, name, key)
    }

    fn spare_key(&self) -> SeatKey {
        self.new_key()
    }
}
