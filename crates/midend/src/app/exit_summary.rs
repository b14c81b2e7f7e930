//! Closing the app, and the summary that the player is given on leaving.

use engine::{Clicks, State};
use session::{Play, RacedGame};

use super::App;
use crate::words::{say, seconds};

/// What to say on leaving.
#[derive(Clone, Debug)]
pub struct ExitSummary {
    /// The state of the last game, if there was one.
    pub state: Option<State>,
    /// The time on that game's clock.
    pub time_ms: u64,
    /// The clicks that were made in that game.
    pub clicks: Clicks,
    /// That game's share code, once it is over.
    pub code: Option<String>,
    /// The outcome in one line, for a person to read.
    pub text: String,
    /// Whether the run was a dialogue, in which case the player has heard the outcome already.
    pub was_already_said: bool,
    /// What could not be saved, and why.
    pub complaints: Vec<String>,
    /// Whether something that the player did or chose is not safely on the disk.
    pub has_unsaved_changes: bool,
}

impl App {
    /// Saves what is left to save, and reports how the run ended.
    pub fn close(mut self) -> ExitSummary {
        self.catch_up();
        // Saving leaves the room, which alone knows the player's place.
        let session = &self.context.session;
        let raced = session.play().and_then(|play| session.raced_game(play));
        self.context.finish_saving();

        let context = &self.context;
        let failures = context.failures();
        let settings_problem =
            context.profile.complaint().or(context.profile.failure_to_remember());
        let mut complaints = Vec::from_iter(settings_problem);
        complaints.extend(failures.iter().map(|why| self.words().not_saved(why)));

        let play = context.session.play();
        ExitSummary {
            state: play.map(Play::state),
            time_ms: play.map_or(0, |play| play.time_ms(context.session.now())),
            clicks: play.map(|play| play.playback().clicks()).unwrap_or_default(),
            code: play.and_then(Play::code).map(String::from),
            text: match play {
                Some(play) => self.summary_of(play, raced),
                None => say!(self.words(), "exit-menu"),
            },
            was_already_said: self.dialogue.is_listening(),
            has_unsaved_changes: !failures.is_empty(),
            complaints,
        }
    }

    fn summary_of(&self, play: &Play, raced: Option<RacedGame>) -> String {
        let words = self.words();
        let session = &self.context.session;
        // A race, a link or a retry opens the first cell by itself. Until the player moves, such a
        // game counts as not begun.
        let state = if play.is_unplayed() { State::Ready } else { play.state() };
        let key = match state {
            State::Ready => "exit-ready",
            State::Playing if play.is_puzzle() => "puzzle-exit-playing",
            State::Won if play.is_puzzle() => "puzzle-exit-won",
            State::Lost if play.is_puzzle() => "puzzle-exit-lost",
            State::Playing => "exit-playing",
            State::Won => "exit-won",
            State::Lost => "exit-lost",
        };
        let level = self.context.level_title(&play.log().level);
        let time = seconds(play.time_ms(session.now()));
        let summary = match raced.filter(|_| !play.is_unplayed()) {
            Some(raced) => {
                let caption = words.race_caption(play, &raced).text;
                let time = seconds(raced.time_ms);
                say!(words, "race-exit", level = level, result = caption, time = time)
            }
            None => say!(words, key, level = level, time = time),
        };
        let is_saved = session.autosave().failure().is_none();
        let mut sentences = vec![summary];
        if let Some(code) = play.code() {
            sentences.push(say!(words, "share-code", code = code));
        } else if state == State::Playing && is_saved {
            sentences.push(say!(words, "exit-resume"));
        } else if session.autosave().at_stake().is_some() && is_saved {
            sentences.push(say!(words, "exit-kept"));
        }
        words.passage(sentences)
    }
}
