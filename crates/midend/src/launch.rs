//! How a run of the program begins and ends.

use std::time::{Duration, Instant};

use engine::{Board, Clicks, Rules, Seed, Start, State};
use levels::{Level, LevelList};
use replay::{BoardError, Challenge, CodeError, Log, Origin};

use crate::{App, Words, describe::seconds, screens::Screen, words::say};

/// Something to start with in place of the menu.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Launch {
    Level(Level),
    /// A known board, under these rules or else the usual ones.
    Board(Board, Option<Rules>),
    /// A replay to watch.
    Watch(Log),
    /// A replay to race against.
    Ghost(Log),
}

/// What to say on leaving.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Farewell {
    /// The state of the last game, if there was one.
    pub state: Option<State>,
    pub time_ms: u64,
    pub clicks: Clicks,
    /// Its share code, once it is over.
    pub code: Option<String>,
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
            Launch::Watch(log) => self.view_game(log, Screen::Replay),
            Launch::Ghost(log) => self.race_ghost(&log),
            Launch::Board(board, rules) => {
                let rules = rules.filter(|rules| board.layout.fits(rules));
                // The start rule matters only to the boards that are dealt after this one.
                let rules =
                    rules.unwrap_or_else(|| board.layout.rules().with_start(Start::Opening));
                self.deal_board(self.name_for(&rules), rules, board, Origin::Known);
            }
        }
    }

    /// What could not be read of the player's games.
    pub fn damage(&self) -> Vec<String> {
        self.keeper.damage.iter().map(|error| self.words().store_error(error)).collect()
    }

    /// Saves what is left to save.
    pub fn close(mut self) -> Farewell {
        if let Some(play) = &mut self.play {
            play.await_board(Duration::from_millis(200), self.now);
        }
        self.catch_up();
        // Out of sight, the game pauses, which writes down its clock.
        self.go(Screen::Menu);
        self.advance(Instant::now());
        self.leave_race();
        self.keep();
        self.keeper.flush();
        self.profile.save();
        let words = self.words();
        let mut farewell = Farewell {
            state: None,
            time_ms: 0,
            clicks: Clicks::default(),
            code: None,
            text: say!(words, "farewell-menu"),
            complaints: self.profile.complaint().into_iter().chain(self.not_saving()).collect(),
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
            let code = play.code.as_deref().map(|code| say!(words, "share-code", code = code));
            let is_kept = state == State::Playing && self.keeper.failure.is_none();
            let sequel = code.or_else(|| is_kept.then(|| say!(words, "farewell-resume")));
            farewell.text = words
                .passage([say!(words, key, level = level, time = time)].into_iter().chain(sequel));
            farewell.code.clone_from(&play.code);
        }
        farewell
    }
}

impl Words {
    /// The board of a share code, or of a game ID of Simon Tatham's Mines; or what is wrong with it.
    pub fn read_board(&self, text: &str) -> Result<Launch, String> {
        // The whole line that the game prints on leaving will do.
        let code = text
            .to_ascii_lowercase()
            .rfind("love1")
            .filter(|&at| text[..at].ends_with([' ', '：']))
            .map_or(text, |at| &text[at..]);
        match (code.parse::<Challenge>(), replay::from_game_id(text)) {
            (Ok(challenge), _) => {
                Ok(Launch::Board(challenge.board().clone(), Some(challenge.rules().clone())))
            }
            (_, Ok(board)) => Ok(Launch::Board(board, None)),
            (Err(CodeError::NotACode), Err(error)) if error != BoardError::NotAGameId => {
                Err(self.game_id_error(&error))
            }
            (Err(error), _) => Err(self.code_error(error)),
        }
    }
}
