//! How a run of the program begins and ends.

use engine::{Board, Clicks, Rules, Seed, Start, State};
use levels::{Level, LevelList};
use replay::Origin;

use crate::{App, describe::seconds, words::say};

/// Something to start with in place of the menu.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Launch {
    Level(Level),
    /// A known board, under these rules or else the usual ones.
    Board(Board, Option<Rules>),
}

/// What to say on leaving.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Farewell {
    /// The state of the last game, if there was one.
    pub state: Option<State>,
    pub time_ms: u64,
    pub clicks: Clicks,
    /// All that in one line.
    pub text: String,
    /// What could not be saved, and why.
    pub complaints: Vec<String>,
}

impl App {
    pub fn levels(&self) -> &LevelList {
        &self.levels.list
    }

    /// Deals this run's boards from `seed`, so that they can be dealt again.
    pub fn set_seed(&mut self, seed: Seed) {
        self.seed = Some(seed);
    }

    pub fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Level(level) => self.deal_level(&level),
            Launch::Board(board, rules) => {
                let rules = rules.filter(|rules| board.layout.fits(rules));
                // The start rule matters only to the boards that are dealt after this one.
                let rules =
                    rules.unwrap_or_else(|| board.layout.rules().with_start(Start::Opening));
                self.deal_board(self.name_for(&rules), rules, board, Origin::Known);
            }
        }
    }

    /// Saves what is left to save.
    pub fn close(mut self) -> Farewell {
        self.profile.save();
        let words = self.words();
        let mut farewell = Farewell {
            state: None,
            time_ms: 0,
            clicks: Clicks::default(),
            text: say!(words, "farewell-menu"),
            complaints: self.profile.complaint().into_iter().collect(),
        };
        if let Some(play) = &self.play {
            let state = play.game().state();
            farewell.state = Some(state);
            farewell.time_ms = play.time_ms(self.now);
            farewell.clicks = play.playback.clicks();
            let key = match state {
                State::Ready => "farewell-ready",
                State::Playing => "farewell-playing",
                State::Won => "farewell-won",
                State::Lost => "farewell-lost",
            };
            let (level, time) = (self.title_of(&play.log.level), seconds(farewell.time_ms));
            farewell.text = say!(words, key, level = level, time = time);
        }
        farewell
    }
}
