//! The facade that frontends see. [`App`] owns the context and its two presenters, the screens and
//! the dialogue, and passes inputs, time and events between them.

mod exit_summary;
mod frontend;
#[cfg(not(target_family = "wasm"))]
mod native;
mod starting;
mod talking;

use std::time::Duration;

pub use exit_summary::ExitSummary;
pub use frontend::Frontend;
use levels::{LevelList, Shelf};
use view::{Abilities, Action, Input, Key, Request, View};
use web_time::Instant;

use crate::{
    context::Context, dialogue::Dialogue, profile::Profile, screens::Screens, words::Words,
};

/// How long a frontend may sleep when nothing is going on.
const IDLE_SLEEP: Duration = Duration::from_millis(250);
/// How long a frontend may sleep while something moves by itself, such as a replay.
const ANIMATED_SLEEP: Duration = Duration::from_millis(25);
/// A frontend that draws smooth motion needs about 60 frames a second.
const FRAME_SLEEP: Duration = Duration::from_millis(16);
/// How long a frontend may sleep while news may come from a race's room.
const RACING_SLEEP: Duration = Duration::from_millis(8);
/// How long a frontend may sleep while the result of a job is awaited.
const BUSY_SLEEP: Duration = Duration::from_millis(2);

/// The whole game, for a [`Frontend`] to show.
pub struct App {
    context: Context,
    screens: Screens,
    dialogue: Dialogue,
}

impl App {
    /// Starts at the level menu, on the host that `profile` is on.
    pub fn new(profile: Profile, shelf: Shelf) -> Result<Self, levels::Error> {
        let context = Context::new(profile, shelf)?;
        Ok(Self { screens: Screens::new(), dialogue: Dialogue::default(), context })
    }

    /// Says what the frontend can do beyond drawing.
    pub fn set_abilities(&mut self, abilities: Abilities) {
        self.screens.set_abilities(abilities);
    }

    /// Gives the frontend's [name](Frontend::name), by which other copies of the program say where a
    /// game is open.
    pub fn set_frontend(&mut self, name: &'static str) {
        self.context.session.set_frontend(name);
    }

    /// Takes one input, which happened at `now`.
    pub fn handle(&mut self, input: Input, now: Instant) {
        if self.is_done() {
            return;
        }
        self.advance(now);
        self.screens.receive(input, now, &self.context);
        self.catch_up();
    }

    /// Lets time pass, and says whether the view has changed since the last tick.
    pub fn tick(&mut self, now: Instant) -> bool {
        self.advance(now);
        self.catch_up();
        let has_new_levels = self.screens.shows_levels() && self.context.levels.poll(now);
        if has_new_levels {
            self.poll_and_save();
        }
        self.screens.note_shown(&self.context);
        let has_new_advice = self.context.poll_game_remedy();
        self.screens.take_change() || has_new_levels || has_new_advice
    }

    /// Returns the screen as of the latest input or tick.
    pub fn view(&self) -> View<'_> {
        self.screens.view(&self.context)
    }

    /// Returns how long after the last tick the next one is due, if no input comes first.
    pub fn patience(&self) -> Duration {
        let session = &self.context.session;
        let longest = if self.is_busy() {
            BUSY_SLEEP
        } else if session.is_in_a_room() {
            RACING_SLEEP
        } else if self.screens.is_animated() {
            if self.screens.abilities().animates { FRAME_SLEEP } else { ANIMATED_SLEEP }
        } else {
            IDLE_SLEEP
        };
        let next_second = session.play().and_then(|play| play.until_next_second(session.now()));
        next_second.unwrap_or(longest).min(longest)
    }

    /// Whether background work is under way whose result will be shown.
    pub fn is_busy(&self) -> bool {
        self.context.session.is_busy()
            || self.context.school.is_busy()
            || self.context.is_saving()
            || self.context.import.is_busy()
            || self.context.is_seeking_game_remedy()
            || (self.screens.shows_levels() && self.context.levels.checks().is_busy())
            || self.screens.is_busy()
    }

    /// Returns what the frontend has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.screens.take_requests()
    }

    /// Whether the player has a place in a race that is still open.
    pub fn is_in_a_race(&self) -> bool {
        self.context.session.is_in_a_room()
    }

    /// Notes whether the player's page is gone. A web server calls this at each turn of its loop.
    /// While the page is gone, a race shows the player as away, and does not wait for them.
    pub fn note_attendance(&mut self, is_page_gone: bool) {
        self.context.session.note_attendance(is_page_gone);
    }

    /// Whether the player has asked to leave.
    pub fn is_done(&self) -> bool {
        self.context.has_quit()
    }

    /// Returns the width and height that the window had last time, if the player has resized it.
    pub fn window_size(&self) -> Option<(usize, usize)> {
        let settings = self.context.profile.settings();
        let (width, height) = (settings.window_width, settings.window_height);
        (width > 0 && height > 0).then_some((width, height))
    }

    /// Whether the window was maximised last time.
    pub fn window_is_maximised(&self) -> bool {
        self.context.profile.settings().window_maximised
    }

    /// How long a finger must stay down to make an [`Input::Hold`].
    pub fn hold_time(&self) -> Duration {
        self.context.profile.settings().touch.hold_ms.duration()
    }

    /// Whether the player wants a buzz, such as the one that says that a hold has lasted long enough.
    pub fn buzzes(&self) -> bool {
        self.context.profile.settings().touch.buzz
    }

    /// Whether the player wants sounds, for a frontend that must get its device ready before the first.
    pub fn sounds(&self) -> bool {
        self.context.profile.settings().touch.sound
    }

    /// The keys that may lead to a [`Request::Copy`], for a frontend that must ask for its
    /// clipboard while the key is down.
    pub fn copy_keys(&self) -> Vec<Key> {
        self.context.profile.settings().keys.keys(Action::Copy)
    }

    /// The player's language.
    pub fn words(&self) -> &Words {
        self.context.words()
    }

    /// The levels in use.
    pub fn levels(&self) -> &LevelList {
        self.context.level_list()
    }

    /// Whether the game in hand is in sight, which lets its clock run. A countdown hides the game
    /// on a screen, but not in a dialogue.
    fn shows_game(&self) -> bool {
        self.screens.shows_game()
            && (self.dialogue.is_listening() || !self.screens.is_counting_down())
    }

    fn advance(&mut self, now: Instant) {
        let passed = self.context.session.advance(now);
        self.screens.advance(passed, &mut self.context);
        self.dialogue.memory.pass(passed);
        self.context.session.set_in_sight(self.shows_game());
    }

    /// Carries out the inputs that are due, and takes in what jobs have done.
    fn catch_up(&mut self) {
        // An input goes first, so that it acts on the screen that was last drawn.
        self.handle_next();
        self.poll_and_save();
        while self.handle_next() {
            self.poll_and_save();
        }
    }

    fn handle_next(&mut self) -> bool {
        !self.is_done() && self.screens.handle_next(&mut self.context)
    }

    /// Takes in what jobs have done, and then saves the game, so that no move is drawn before it is
    /// saved.
    fn poll_and_save(&mut self) {
        self.pass_on_events();
        let (session, setup) = self.context.session_with_setup();
        session.poll(setup);
        self.pass_on_events();
        self.screens.poll(&mut self.context);
        // A dialogue names the level when it next lists them.
        if !self.dialogue.is_listening() {
            self.screens.show_level_just_saved(&mut self.context);
        }
        self.pass_on_events();
        if self.screens.has_game_open() {
            let (session, setup) = self.context.session_with_setup();
            session.take_back(setup);
            self.pass_on_events();
        }
        self.context.session.set_in_sight(self.shows_game());
        self.context.session.save();
        self.share_folder();
        self.pass_on_events();
    }

    /// Lets other copies of the program have a game that no screen here is showing, and keeps the
    /// menu in step with what those copies have done.
    fn share_folder(&mut self) {
        if !self.screens.has_game_open() {
            self.context.session.let_go();
        }
        if self.screens.shows_levels() {
            self.context.session.follow_folder();
        }
    }

    fn pass_on_events(&mut self) {
        for event in self.context.session.take_events() {
            self.screens.hear(&event, &mut self.context);
            self.dialogue.hear(&event, &self.context);
        }
    }
}
