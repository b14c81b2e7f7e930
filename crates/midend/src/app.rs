//! The application's state, and the loop that a frontend drives.

use std::time::{Duration, Instant};

use engine::{Game, Seed};
use levels::Shelf;

use store::Store;

use crate::{
    Abilities, Bulletin, Input, Profile, Request, Words,
    demo::Demo,
    keeper::Keeper,
    keymap::Command,
    level_watch::LevelWatch,
    navigation::{Hands, Place},
    overlay::Overlay,
    play::Play,
    racing::Race,
    screens::{Archive, CustomForm, RaceForm, Screen},
    view::{Line, Tone},
    viewer::Viewer,
};

/// How long a frontend may sleep when nothing is going on.
const IDLE: Duration = Duration::from_millis(250);
/// And while something moves by itself, while a race is on, and while the solver thinks.
const ANIMATED: Duration = Duration::from_millis(25);
const RACING: Duration = Duration::from_millis(8);
const BUSY: Duration = Duration::from_millis(2);

pub struct App {
    pub(crate) profile: Profile,
    pub(crate) levels: LevelWatch,
    /// The open screens. The menu is always at the bottom.
    pub(crate) places: Vec<Place>,
    pub(crate) play: Option<Play>,
    pub(crate) keeper: Keeper,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) demo: Option<Demo>,
    pub(crate) race: Option<Race>,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) archive: Archive,
    pub(crate) race_form: RaceForm,
    /// Kept only for a frontend that talks.
    pub(crate) bulletins: Option<Vec<Bulletin>>,
    /// The seed of the next board, if the player gave one.
    pub(crate) seed: Option<Seed>,
    pub(crate) custom: CustomForm,
    /// The command whose new key is awaited.
    pub(crate) rebinding: Option<Command>,
    pub(crate) hands: Hands,
    /// Shown until the next key or click.
    pub(crate) notice: Option<Line>,
    pub(crate) abilities: Abilities,
    pub(crate) requests: Vec<Request>,
    /// What the frontend has been asked to copy.
    pub(crate) copying: Option<String>,
    /// The time of the latest input or tick.
    pub(crate) now: Instant,
    /// The view has changed since the last tick.
    pub(crate) stale: bool,
    pub(crate) done: bool,
}

impl App {
    /// Starts at the level menu.
    pub fn new(profile: Profile, shelf: Shelf) -> Result<Self, levels::Error> {
        let mut app = Self {
            levels: LevelWatch::new(shelf)?,
            keeper: Keeper::new(Store::at(profile.home.data())),
            profile,
            viewer: None,
            demo: None,
            race: None,
            overlay: None,
            archive: Archive::default(),
            race_form: RaceForm::default(),
            bulletins: None,
            places: vec![Place::new(Screen::Menu)],
            play: None,
            seed: None,
            custom: CustomForm::default(),
            rebinding: None,
            hands: Hands::default(),
            notice: None,
            abilities: Abilities::default(),
            requests: Vec::new(),
            copying: None,
            now: Instant::now(),
            stale: true,
            done: false,
        };
        app.focus_menu();
        Ok(app)
    }

    pub fn set_abilities(&mut self, abilities: Abilities) {
        self.abilities = abilities;
    }

    /// Takes one input, which happened at `now`.
    pub fn handle(&mut self, input: Input, now: Instant) {
        if self.done {
            return;
        }
        match &input {
            Input::Hover(target) if *target == self.hands.over => {}
            // The clipboard may hold anything, and logs are sent to strangers.
            Input::Paste(text) => log::debug!("Paste of {} bytes", text.len()),
            input => log::debug!("{input:?}"),
        }
        self.advance(now);
        self.route(input);
        self.catch_up();
    }

    /// Lets time pass, and says whether the view has changed since the last tick.
    pub fn tick(&mut self, now: Instant) -> bool {
        self.advance(now);
        self.catch_up();
        if self.screen() == Screen::Menu {
            self.stale |= self.levels.poll(now);
        }
        std::mem::take(&mut self.stale)
    }

    /// How long after the last tick the next one is due, if no input comes first.
    pub fn patience(&self) -> Duration {
        let running = self.play.as_ref().filter(|play| play.clock.is_running());
        let next_second = running.map(|play| 1000 - play.time_ms(self.now) % 1000);
        let is_animated = match self.screen() {
            Screen::Replay => self.viewer.as_ref().is_some_and(|viewer| !viewer.pace.paused),
            Screen::Demo => self.demo.as_ref().is_some_and(Demo::is_playing),
            _ => false,
        };
        let needs =
            [(self.is_busy(), BUSY), (self.is_in_a_room(), RACING), (is_animated, ANIMATED)];
        let longest =
            needs.into_iter().find_map(|(holds, wait)| holds.then_some(wait)).unwrap_or(IDLE);
        next_second.map_or(IDLE, Duration::from_millis).min(longest)
    }

    /// Whether background work is under way whose result will be shown.
    pub fn is_busy(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_busy)
            || self.viewer.as_ref().is_some_and(|viewer| viewer.debrief.is_running())
            || self.demo.as_ref().is_some_and(Demo::is_busy)
            || self.overlay.as_ref().is_some_and(Overlay::is_busy)
            || self.archive.is_busy()
            || self.race_form.is_busy()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Whether the player has asked to leave.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// The size that the window had last time, if there was one.
    pub fn window_size(&self) -> Option<(usize, usize)> {
        Some(self.profile.settings.window).filter(|&(width, height)| width > 0 && height > 0)
    }

    pub fn words(&self) -> &Words {
        &self.profile.words
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(Play::game)
    }

    pub(crate) fn tell(&mut self, tone: Tone, text: String) {
        if tone == Tone::Bad {
            log::warn!("{text}");
        }
        self.notice = Some(tone.line(text));
        self.stale = true;
    }

    /// Moves the time on, and runs the clock exactly while the player can see the board.
    pub(crate) fn advance(&mut self, now: Instant) {
        let before = self.now;
        self.now = now.max(before);
        let in_sight = self.screen() == Screen::Game && !self.hands.away;
        if let Some(play) = &mut self.play {
            let shown = |now| {
                let time_ms = play.time_ms(now);
                (time_ms / 1000, play.ghost.as_ref().map(|ghost| ghost.solved_by(time_ms)))
            };
            self.stale |= shown(before) != shown(self.now);
            play.set_in_sight(in_sight, self.now);
        }
        let passed = self.now - before;
        match (self.screen(), &mut self.viewer, &mut self.demo) {
            (Screen::Replay, Some(viewer), _) => {
                self.stale |= !viewer.pace.paused;
                viewer.run(passed);
            }
            (Screen::Demo, _, Some(demo)) => self.stale |= demo.run(passed),
            _ => {}
        }
    }

    /// Takes in what other threads have done, and saves the game before it can be drawn.
    pub(crate) fn catch_up(&mut self) {
        self.stale |= self.play.as_mut().is_some_and(|play| play.poll(self.now));
        self.stale |= self.viewer.as_mut().is_some_and(|viewer| viewer.debrief.poll());
        self.poll_archive();
        self.poll_race_form();
        self.exchange_news(Duration::ZERO);
        if !self.is_open(Screen::Demo) {
            self.demo = None;
        }
        if let Some(mut overlay) = self.overlay.take()
            && let Some(game) = self.game_on_show()
        {
            let changed = overlay.follow(game);
            (self.overlay, self.stale) = (Some(overlay), self.stale | changed);
        }
        self.advance(self.now);
        self.keep();
    }

    pub(crate) fn game_on_show(&self) -> Option<&Game> {
        match self.screen() {
            Screen::Game => self.game(),
            Screen::Replay => self.viewer.as_ref().map(|viewer| viewer.playback.game()),
            Screen::Demo => self.demo.as_ref().map(|demo| &demo.game),
            _ => None,
        }
    }
}
