//! What the worker's JavaScript drives.

use std::{panic, rc::Rc, time::Duration};

use frontend_web::Bridge;
use levels::Shelf;
use midend::{App, Home, Profile};
use storage::{Change, Tail};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

use crate::{Machine, Mirror, host::BrowserHost, imports::print_error};

const BUILT_IN_LEVELS: &str = include_str!("../../../levels.ron");
/// Players' stored files have this in their paths, and `page/worker/database.js` knows it.
const HOME: &str = "lovesweeper";
/// No job is started after this long, so that input and frames get their turn.
const WORKING_SPELL: Duration = Duration::from_millis(6);

/// The player's files, and the application over them. [Restore](Game::restore) the files, and then
/// [open](Game::open) it.
#[wasm_bindgen]
pub struct Game {
    host: Rc<BrowserHost>,
    running: Option<Running>,
    /// The latest time that the application has been told.
    told: Instant,
}

struct Running {
    app: App,
    bridge: Bridge,
}

#[wasm_bindgen]
impl Game {
    /// It has no files yet.
    #[wasm_bindgen(constructor)]
    pub fn new(machine: Machine) -> Self {
        panic::set_hook(Box::new(|panic| print_error(&panic.to_string())));
        Self { host: Rc::new(BrowserHost::new(machine)), running: None, told: Instant::now() }
    }

    /// Brings back something that a [`Mirror`] was given.
    pub fn restore(&self, path: String, start: usize, bytes: Vec<u8>, written: usize) {
        self.host.files().restore(Tail { path: path.into(), start, bytes, written });
    }

    /// Starts the application at its menu.
    pub fn open(&mut self) -> Result<(), JsError> {
        let home = Home::at(HOME);
        let shelf = Shelf::new(home.levels_file(), BUILT_IN_LEVELS);
        let app = App::new(Profile::on(self.host.clone(), home, None), shelf)?;
        self.running = Some(Running { app, bridge: Bridge::default() });
        Ok(())
    }

    /// Goes to the board of a share code, or gives a sentence that says what is wrong with it.
    pub fn launch(&mut self, code: &str) -> Option<String> {
        let app = &mut self.running.as_mut()?.app;
        app.tick(Self::tell(&mut self.told, Duration::ZERO));
        app.words().read_board(code).map(|board| app.launch(board)).err()
    }

    /// Takes a message that the page sent `age_ms` ago, so that the game's clock is not charged
    /// for its wait behind a job.
    pub fn hear(&mut self, json: &str, age_ms: u32) {
        let Some(Running { app, bridge }) = &mut self.running else { return };
        let sent = Self::tell(&mut self.told, Duration::from_millis(age_ms.into()));
        if let Err(error) = bridge.hear(app, json, sent) {
            print_error(&error.to_string());
        }
    }

    /// Lets time pass, and gives a frame's JSON if there is anything new.
    pub fn frame(&mut self) -> Option<String> {
        let Running { app, bridge } = self.running.as_mut()?;
        bridge.frame(app, Self::tell(&mut self.told, Duration::ZERO))
    }

    /// Runs jobs for a moment, and says in how many milliseconds the next frame is due.
    pub fn work(&self) -> f64 {
        let start = Instant::now();
        let mut has_worked = false;
        while start.elapsed() < WORKING_SPELL && self.host.run_a_job() {
            has_worked = true;
        }
        match &self.running {
            Some(running) if !has_worked => running.app.patience().as_secs_f64() * 1000.0,
            _ => 0.0,
        }
    }

    /// While past games are still being restored, the jobs that may read them must wait.
    #[wasm_bindgen(js_name = holdStorageJobs)]
    pub fn hold_storage_jobs(&self, hold: bool) {
        self.host.hold_storage_jobs(hold);
    }

    /// Tells `mirror` what has happened to the files since the last call.
    pub fn save(&self, mirror: &Mirror) {
        for change in self.host.files().take_changes() {
            match change {
                Change::Removed(path) => mirror.remove(&path.to_string_lossy()),
                Change::Written(Tail { path, start, bytes, written }) => {
                    mirror.write(&path.to_string_lossy(), start, bytes, written);
                }
            }
        }
    }
}

impl Game {
    /// The time `age` ago, unless the application has been told a later one.
    fn tell(told: &mut Instant, age: Duration) -> Instant {
        if let Some(then) = Instant::now().checked_sub(age) {
            *told = then.max(*told);
        }
        *told
    }
}
