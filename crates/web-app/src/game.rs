//! The worker's JavaScript drives the application through a [`Game`].

use std::{mem, panic, rc::Rc, time::Duration};

use files::{Change, Storage, Tail};
use frontend_web::Bridge;
use midend::{App, Launch, host::PastGames};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

use crate::{
    Archive, Machine, Mirror, home, host::BrowserHost, imports::print_error, visit::Visit,
};

/// No job is started after this long, so that input and frames get their turn.
const WORK_SLICE: Duration = Duration::from_millis(6);
/// An application that is waiting for a result asks to be polled very often. This is often enough
/// while the result waits for storage, which may take the whole visit.
const POLL_WHILE_UNSAVED: Duration = Duration::from_millis(25);

/// A game holds the player's files, and the application that uses them. [Restore](Game::restore)
/// the files, and then [open](Game::open) the game.
#[wasm_bindgen]
pub struct Game {
    host: Rc<BrowserHost>,
    running: Option<Running>,
    /// The files that restored ones have displaced are kept here until they are merged.
    visit: Visit,
    /// The application started before the player's files came, and so lacks their settings.
    is_stale: bool,
    clock: Clock,
}

struct Running {
    app: App,
    bridge: Bridge,
}

/// Holds the latest time that the application has been told, so that its time never runs back.
struct Clock(Instant);

impl Clock {
    fn now(&mut self) -> Instant {
        self.ago(Duration::ZERO)
    }

    /// Returns the time `age` ago, unless the application has already been told a later one.
    fn ago(&mut self, age: Duration) -> Instant {
        if let Some(then) = Instant::now().checked_sub(age) {
            self.0 = self.0.max(then);
        }
        self.0
    }
}

#[wasm_bindgen]
impl Game {
    /// Makes a game that has no files yet.
    #[wasm_bindgen(constructor)]
    pub fn new(machine: Machine) -> Self {
        panic::set_hook(Box::new(|panic| print_error(&panic.to_string())));
        Self {
            host: Rc::new(BrowserHost::new(machine)),
            running: None,
            visit: Visit::default(),
            is_stale: false,
            clock: Clock(Instant::now()),
        }
    }

    /// Restores part of a file, as it was once given to a [`Mirror`].
    pub fn restore(&self, path: String, start: usize, bytes: Vec<u8>, written: usize) {
        let tail = Tail { path: path.as_str().into(), start, bytes, written };
        if let Some(displaced) = self.host.files().restore(tail) {
            self.visit.set_aside(path.as_ref(), &displaced);
        }
    }

    /// Adds what the player has done so far to files that were restored after the game had opened.
    #[wasm_bindgen(js_name = mergeVisit)]
    pub fn merge_visit(&mut self) {
        self.host.files().renew_changed_files();
        mem::take(&mut self.visit).merge_into(self.host.clone());
        self.is_stale = true;
    }

    /// Starts the application at its menu.
    pub fn open(&mut self) -> Result<(), JsError> {
        // An earlier application must let go of its game first.
        self.running = None;
        self.is_stale = false;
        let app = App::new(home::profile(self.host.clone()), home::shelf())?;
        self.running = Some(Running { app, bridge: Bridge::default() });
        Ok(())
    }

    /// Returns whether the application has yet to read its files, and reopening would disturb nothing.
    #[wasm_bindgen(js_name = isDueToReopen)]
    pub fn is_due_to_reopen(&self) -> bool {
        self.is_stale && self.is_idle() && self.app().is_some_and(App::is_at_menu)
    }

    /// Returns whether all background work has ended, and has been saved.
    #[wasm_bindgen(js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        let is_busy = self.app().is_some_and(App::is_busy);
        !(is_busy || self.host.has_jobs() || self.host.has_unsaved_results())
    }

    /// Returns whether the player is waiting for the solver, whose work may be long.
    #[wasm_bindgen(js_name = isThinking)]
    pub fn is_thinking(&self) -> bool {
        self.host.has_thinking_jobs() && self.app().is_some_and(App::is_busy)
    }

    /// Returns whether the player has anything that is worth a backup.
    #[wasm_bindgen(js_name = hasGames)]
    pub fn has_games(&self) -> bool {
        home::has_games(self.host.files())
    }

    /// Opens the Move games screen, which hands the page a file of all that the player has.
    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&mut self) {
        if let Some(Running { app, .. }) = &mut self.running {
            app.save_games();
        }
    }

    /// Goes to the board of a share code, or returns a sentence that says what is wrong with the code.
    pub fn launch(&mut self, code: &str) -> Option<String> {
        let app = &mut self.running.as_mut()?.app;
        app.tick(self.clock.now());
        let launched = Launch::from_text(code).map(|board| app.launch(board));
        launched.err().map(|error| app.words().not_a_board(&error))
    }

    /// Takes a message that the page sent `age_ms` ago, so that the game's clock is not charged
    /// for its wait behind a job.
    pub fn hear(&mut self, json: &str, age_ms: u32) {
        let Some(Running { app, bridge }) = &mut self.running else { return };
        let sent = self.clock.ago(Duration::from_millis(age_ms.into()));
        if let Err(error) = bridge.hear(app, json, sent) {
            print_error(&error.to_string());
        }
    }

    /// Lets time pass, and returns a frame's JSON if there is anything new.
    pub fn frame(&mut self) -> Option<String> {
        let Running { app, bridge } = self.running.as_mut()?;
        bridge.frame(app, self.clock.now())
    }

    /// Runs jobs for a moment, and returns the milliseconds until the next frame is due.
    pub fn work(&self) -> f64 {
        let start = Instant::now();
        let mut has_worked = false;
        while start.elapsed() < WORK_SLICE && self.host.run_a_job() {
            has_worked = true;
        }
        let patience = match self.app() {
            Some(app) if !has_worked => app.patience(),
            _ => return 0.0,
        };
        let least =
            if self.host.has_unsaved_results() { POLL_WHILE_UNSAVED } else { Duration::ZERO };
        patience.max(least).as_secs_f64() * 1000.0
    }

    /// Tells `archive` which past games a job is waiting for, if one is. Call this again only after
    /// [`Game::confirm_fetched`].
    #[wasm_bindgen(js_name = askForGames)]
    pub fn ask_for_games(&self, archive: &Archive) {
        match self.host.take_wanted_games() {
            None | Some(PastGames::None) => {}
            Some(PastGames::These(ids)) => archive.fetch(ids),
            Some(PastGames::Unlisted) => archive.fetch_all_but(home::listed_games(&*self.host)),
            Some(PastGames::All) => archive.fetch_all_but(Vec::new()),
        }
    }

    /// Says that the games which were asked for have been restored, or cannot be.
    #[wasm_bindgen(js_name = confirmFetched)]
    pub fn confirm_fetched(&self) {
        self.host.confirm_fetched();
    }

    /// Returns whether a file is in memory.
    pub fn has(&self, path: &str) -> bool {
        self.host.files().exists(path.as_ref())
    }

    /// Tells `mirror` what has happened to the files since the last call, and returns the revision
    /// that the files are now at.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self, mirror: &Mirror) -> usize {
        for change in self.host.files().take_changes() {
            match change {
                Change::Removed(path) => mirror.remove(&path.to_string_lossy()),
                Change::Written(Tail { path, start, bytes, written }) => {
                    mirror.write(&path.to_string_lossy(), start, bytes, written);
                }
            }
        }
        self.host.revision()
    }

    /// Says that every change up to this revision has been committed.
    #[wasm_bindgen(js_name = confirmSaved)]
    pub fn confirm_saved(&self, revision: usize) {
        self.host.confirm_saved(revision);
    }

    /// Says whether saving has stopped working, so that no screen waits for it meanwhile.
    #[wasm_bindgen(js_name = setStorageStalled)]
    pub fn set_storage_stalled(&self, is_stalled: bool) {
        self.host.set_storage_stalled(is_stalled);
    }
}

impl Game {
    fn app(&self) -> Option<&App> {
        self.running.as_ref().map(|running| &running.app)
    }
}
