//! The game in hand: its name, what happens in it, and how it ends.

use engine::{Effect, Game, Guesses, State};
use levels::LevelList;
use replay::Log;
use session::{Best, Event, Play, coach::Debrief, name_for};
use solver::{Call, GuessCount};
use view::{Line, Tone};

use super::{Words, say, seconds};

impl Words {
    /// Returns the title of a game's level, after the name of its player if the log has one.
    pub(crate) fn game_title(&self, levels: &LevelList, log: &Log) -> String {
        let level = if log.level.is_empty() {
            name_for(levels, &log.rules)
        } else {
            self.level_title(levels, &log.level)
        };
        if log.player.is_empty() { level } else { self.list([log.player.clone(), level]) }
    }

    /// Returns what the player is told of an event, unless the board or the room shows it.
    pub(crate) fn notice(&self, event: &Event) -> Option<Line> {
        match event {
            Event::Moved(Effect::LastFlagRefused) => Some(Tone::Bad.line(self.last_flag_refused())),
            &Event::Ruled(call) => self.call(call),
            Event::AnyCellIsSafe => Some(Tone::Plain.line(self.any_cell_is_safe())),
            Event::ResumedCutShort => Some(Tone::Bad.line(say!(self, "unfinished-cut-short"))),
            &Event::NotResumed(refusal) => Some(Tone::Bad.line(self.refusal(refusal))),
            Event::NoRaceBoard(None) => Some(Tone::Bad.line(say!(self, "race-no-board"))),
            &Event::NoRaceBoard(Some(grade)) => {
                let sentences = [self.no_board_of(grade), say!(self, "race-no-graded-board")];
                Some(Tone::Bad.line(self.passage(sentences)))
            }
            _ => None,
        }
    }

    fn call(&self, call: Call) -> Option<Line> {
        let (tone, key) = match call {
            Call::Forced => (Tone::Plain, "call-forced"),
            Call::Saved => (Tone::Good, "call-saved"),
            Call::BenefitOfDoubt => (Tone::Good, "call-doubt"),
            Call::HeldBack => (Tone::Plain, "call-held-back"),
            // The reason for the loss says this itself, and gives the evidence.
            Call::Punished => return None,
        };
        Some(tone.line(say!(self, key)))
    }

    /// Says that a mine has gone off, and how many lives are left.
    pub(crate) fn lost_life(&self, game: &Game) -> String {
        let lost = say!(self, "life-lost", lives = game.lives_left());
        self.passage([lost].into_iter().chain(self.no_last_flag(game)))
    }

    /// Says how to finish, if a mine that went off has taken the place of the flag that would have
    /// ended the game.
    pub(crate) fn no_last_flag(&self, game: &Game) -> Option<String> {
        (game.rules().last_flag_ends() && game.mines_left() == 0)
            .then(|| say!(self, "no-last-flag"))
    }

    /// Says how many lives a finished game cost, if it had several.
    pub(crate) fn lives_spent(&self, game: &Game) -> Option<String> {
        let lives = game.rules().lives();
        let lost = lives.get() - game.lives_left();
        let key = if game.lives_left() == 0 { "lives-all-spent" } else { "lives-spent" };
        lives.are_several().then(|| say!(self, key, lost = lost, lives = lives.get()))
    }

    /// Counts the guesses of a game in which they were fair.
    pub(crate) fn guesses_made(&self, debrief: &Debrief) -> Option<String> {
        if debrief.rules.guesses() != Guesses::Fair {
            return None;
        }
        let GuessCount { forced, needless } = debrief.review.guesses;
        let key = match (forced, needless) {
            (0, 0) => "guesses-made-none",
            (_, 0) => "guesses-made-forced",
            (0, _) => "guesses-made-needless",
            (_, _) => "guesses-made-both",
        };
        let count = say!(self, key, forced = forced, needless = needless);
        let doubt = (!debrief.review.is_complete).then(|| say!(self, "review-partial"));
        Some(self.passage([count].into_iter().chain(doubt)))
    }

    pub(crate) fn last_flag_refused(&self) -> String {
        say!(self, "last-flag-refused")
    }

    pub(crate) fn any_cell_is_safe(&self) -> String {
        say!(self, "hint-first")
    }

    pub(crate) fn stale_level(&self) -> String {
        say!(self, "stale-level")
    }

    pub(crate) fn countdown(&self, seconds: u8) -> String {
        say!(self, "race-countdown", seconds = seconds)
    }

    pub(crate) fn last_flag_warning(&self, play: &Play) -> Option<String> {
        play.is_at_last_flag().then(|| say!(self, "last-flag-warning"))
    }

    /// Says how the game was won or lost, and when, unless it is a puzzle.
    pub(crate) fn ending(&self, play: &Play) -> String {
        self.ending_among(if play.is_puzzle() { "untimed-ending" } else { "ending" }, play)
    }

    /// Says how a game ended, where its time is on show already.
    pub(crate) fn untimed_ending(&self, play: &Play) -> String {
        self.ending_among("untimed-ending", play)
    }

    /// Chooses among the messages whose keys start with `prefix`.
    fn ending_among(&self, prefix: &str, play: &Play) -> String {
        let cause = match (play.state() == State::Won, play.playback().ended_by_flag()) {
            (true, false) => "cleared",
            (true, true) => "flags-right",
            (false, false) => "mine",
            (false, true) => "flags-wrong",
        };
        let time = seconds(play.playback().time_ms());
        self.raced_ending(play)
            .unwrap_or_else(|| say!(self, &format!("{prefix}-{cause}"), time = time))
    }

    /// Says which record a win has broken, or that a win by the first click sets none.
    pub(crate) fn new_record(&self, play: &Play) -> Option<String> {
        if play.playback().won_by_first_click() && !play.is_puzzle() {
            return Some(say!(self, "result-first-click"));
        }
        Some(match play.placing()?.broke? {
            Best::FirstWin => say!(self, "best-first"),
            Best::Time(by_ms) => say!(self, "best-time", time = seconds(by_ms)),
            Best::Speed => say!(self, "best-speed"),
        })
    }
}
