//! What is shown beside and under a game that is over.

use engine::State;
use replay::Score;

use super::facts;
use crate::{
    App,
    describe::seconds,
    keeper::Best,
    play::Play,
    view::{Item, Line, Tone},
    words::say,
};

/// A longer code would fill the screen. It can still be copied.
const LONGEST_SHOWN_CODE: usize = 150;

impl App {
    pub(super) fn result_panel(&self, play: &Play, score: &Score) -> Vec<Item> {
        let words = self.words();
        let heading = match (score.state, play.best.get()) {
            (_, Some(Some(_))) => Tone::Good.line(say!(words, "result-best")),
            (State::Won, _) => Tone::Good.line(say!(words, "result-won")),
            _ => Tone::Bad.line(say!(words, "result-lost")),
        };
        let figures =
            facts(words.score_figures(score, play.debrief.get().map(|debrief| debrief.zini)));
        match self.rivals_panel(play) {
            Some(rivals) if play.ghost.is_none() => rivals,
            Some(ghost) => {
                [Item::Heading(heading)].into_iter().chain(figures.take(3)).chain(ghost).collect()
            }
            None => [Item::Heading(heading)]
                .into_iter()
                .chain(figures)
                .chain(self.unranked_note(play))
                .collect(),
        }
    }

    pub(super) fn result_message(&self, play: &Play) -> Vec<Line> {
        let words = self.words();
        let why =
            play.debrief.get().and_then(|debrief| Some(words.finding(debrief, debrief.fatal()?)));
        let tone = if play.game().state() == State::Won { Tone::Good } else { Tone::Bad };
        let remarks = [
            why.or_else(|| Some(self.ending(play))),
            self.celebration(play),
            self.ghost_verdict(play),
        ];
        let mut lines = vec![tone.line(words.passage(remarks.into_iter().flatten()))];
        lines.extend(play.code.as_deref().map(|code| {
            let shown = if code.len() > LONGEST_SHOWN_CODE {
                format!("{}...", &code[..40])
            } else {
                code.into()
            };
            Tone::Dim.line(say!(words, "share-code", code = shown))
        }));
        lines
    }

    /// Which of the endings it was.
    pub(crate) fn ending(&self, play: &Play) -> String {
        let key = match (play.game().state(), play.playback.ended_by_flag()) {
            (State::Won, false) => "ending-cleared",
            (State::Won, true) => "ending-flags-right",
            (_, false) => "ending-mine",
            (_, true) => "ending-flags-wrong",
        };
        say!(self.words(), key, time = seconds(play.playback.time_ms()))
    }

    pub(crate) fn celebration(&self, play: &Play) -> Option<String> {
        Some(match (*play.best.get()?)? {
            Best::FirstWin => say!(self.words(), "best-first"),
            Best::Time(by_ms) => say!(self.words(), "best-time", time = seconds(by_ms)),
            Best::Speed => say!(self.words(), "best-speed"),
        })
    }
}
