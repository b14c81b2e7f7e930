//! The application's state, and the loop that a frontend drives.

use std::time::{Duration, Instant};

use engine::{Game, Seed};
use levels::Shelf;

use crate::{
    Abilities, Input, Profile, Request, Words,
    keymap::Command,
    level_watch::LevelWatch,
    navigation::{Hands, Place},
    play::Play,
    screens::{CustomForm, Screen},
    view::{Line, Tone},
};

/// How long a frontend may sleep when nothing is going on.
const IDLE: Duration = Duration::from_millis(250);

pub struct App {
    pub(crate) profile: Profile,
    pub(crate) levels: LevelWatch,
    /// The open screens. The menu is always at the bottom.
    pub(crate) places: Vec<Place>,
    pub(crate) play: Option<Play>,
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
            profile,
            levels: LevelWatch::new(shelf)?,
            places: vec![Place::new(Screen::Menu)],
            play: None,
            seed: None,
            custom: CustomForm::default(),
            rebinding: None,
            hands: Hands::default(),
            notice: None,
            abilities: Abilities::default(),
            requests: Vec::new(),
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
        self.advance(now);
        self.route(input);
        self.advance(now);
    }

    /// Lets time pass, and says whether the view has changed since the last tick.
    pub fn tick(&mut self, now: Instant) -> bool {
        self.advance(now);
        if self.screen() == Screen::Menu {
            self.stale |= self.levels.poll(now);
        }
        std::mem::take(&mut self.stale)
    }

    /// How long after the last tick the next one is due, if no input comes first.
    pub fn patience(&self) -> Duration {
        let running = self.play.as_ref().filter(|play| play.clock.is_running());
        let next_second = running.map(|play| 1000 - play.time_ms(self.now) % 1000);
        next_second.map_or(IDLE, Duration::from_millis).min(IDLE)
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
        self.notice = Some(tone.line(text));
        self.stale = true;
    }

    /// Moves the time on, and runs the clock exactly while the player can see the board.
    pub(crate) fn advance(&mut self, now: Instant) {
        let before = self.now;
        self.now = now.max(before);
        let in_sight = self.screen() == Screen::Game && !self.hands.away;
        if let Some(play) = &mut self.play {
            self.stale |= play.time_ms(before) / 1000 != play.time_ms(self.now) / 1000;
            play.set_in_sight(in_sight, self.now);
        }
    }
}
