//! What is shown beside and under a game that is over.

use engine::State;
use replay::Score;

use super::rivals;
use crate::{
    frontend::{
        Action,
        view::{Button, Item, Line, Tone},
    },
    screens::shell::{ViewContext, facts},
    session::Play,
    words::say,
};

/// A longer code would fill the screen, and so only its start is shown. It can still be copied.
const LONGEST_SHOWN_CODE: usize = 150;
const START_OF_CODE: usize = 40;
/// The time, the 3BV and the speed: all that there is room for beside a ghost.
const FIGURES_BESIDE_GHOST: usize = 3;

pub(super) fn panel(play: &Play, score: &Score, cx: ViewContext<'_>) -> Vec<Item> {
    let heading = if play.best().is_some() {
        cx.line(Tone::Good, "result-best")
    } else if score.state == State::Won {
        cx.line(Tone::Good, "result-won")
    } else {
        cx.line(Tone::Bad, "result-lost")
    };
    let figures =
        facts(cx.words().score_figures(score, play.debrief().map(|debrief| debrief.zini)));
    let mut panel = vec![Item::Heading(heading)];
    match rivals::panel(play, cx) {
        Some(racers) if play.ghost().is_none() => return racers,
        Some(ghost) => panel.extend(figures.take(FIGURES_BESIDE_GHOST).chain(ghost)),
        None => panel.extend(figures.chain(unranked_note(play, cx))),
    }
    panel
}

pub(super) fn unranked_note(play: &Play, cx: ViewContext<'_>) -> Option<Item> {
    let label = if play.playback().assisted() { "note-assisted" } else { "note-unranked" };
    (!play.is_ranked()).then(|| Item::Note(cx.line(Tone::Dim, label)))
}

pub(super) fn message(play: &Play, cx: ViewContext<'_>) -> Vec<Line> {
    let words = cx.words();
    let why = play.debrief().and_then(|debrief| Some(words.finding(debrief, debrief.fatal()?)));
    let mut sentences = vec![why.unwrap_or_else(|| words.ending(play))];
    if play.is_layout_secret() {
        sentences.push(say!(words, "race-layout-secret"));
    }
    sentences.extend(words.new_record(play));
    sentences.extend(words.ghost_verdict(play));
    let tone = if play.state() == State::Won { Tone::Good } else { Tone::Bad };
    let mut lines = vec![tone.line(words.passage(sentences))];
    if let Some(code) = play.code() {
        let is_long = code.len() > LONGEST_SHOWN_CODE;
        let shown = if is_long { format!("{}...", &code[..START_OF_CODE]) } else { code.into() };
        lines.push(Tone::Dim.line(say!(words, "share-code", code = shown)));
    }
    lines
}

pub(super) fn buttons(play: &Play, may_start: bool, cx: ViewContext<'_>) -> Vec<Button> {
    let mut buttons = Vec::new();
    if play.is_layout_secret() {
        return buttons;
    }
    if may_start && play.state() == State::Lost {
        buttons.push(cx.button(Action::PlayOn, "button-undo"));
    }
    buttons.extend(cx.buttons(&[Action::Review, Action::Replay]));
    if may_start {
        buttons.push(cx.button(Action::Ghost, "button-ghost"));
    }
    if play.code().is_some() {
        buttons.push(cx.button(Action::Copy, "button-copy"));
    }
    buttons.extend(cx.file_button(Action::Save));
    buttons
}
