//! What the game's screen says and does differently on a daily board.

use engine::State;
use session::Play;
use view::{Action, Button, Icon, Line, Tone};

use crate::{
    screens::{
        daily::{CalendarScreen, share},
        shell::{InputContext, Next, ViewContext},
    },
    words::say,
};

/// Says whether the game counts for the streak, and once it has, how long the streak is.
pub(super) fn note(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    let daily = play.log().daily?;
    let session = cx.session();
    let label = if !play.is_first_try() {
        "daily-note-practice"
    } else if daily.late {
        "daily-note-late"
    } else if play.playback().assisted() {
        "daily-note-helped"
    } else if play.state() == State::Lost {
        "daily-note-lost"
    } else if play.state() == State::Won {
        // The streak is out of date until the game has reached the history.
        let diary = session.autosave().diary();
        diary.result(daily.day)?;
        let count = diary.streak(daily.day).current;
        return Some(Tone::Good.line(say!(cx.words(), "daily-streak-badge", count = count)));
    } else {
        "daily-note-counts"
    };
    Some(cx.line(Tone::Dim, label))
}

/// Says what counts, until the player has begun.
pub(super) fn terms(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    cx.context.daily_terms(play).filter(|_| play.is_unplayed()).map(|text| Tone::Plain.line(text))
}

/// A day has only one board, so its result has the way to the other days in the place of New.
pub(super) fn first_button(play: &Play, cx: ViewContext<'_>) -> Option<Button> {
    (play.day().is_some() && play.is_over())
        .then(|| cx.deal_button("daily-to-calendar").with_icon(Icon::Calendar))
}

/// Carries out the actions that mean something else on a daily's result. Share gives the line that
/// spoils nothing, in the place of the board's code.
pub(super) fn perform_on_result(action: Action, cx: &mut InputContext<'_>) -> Option<Next> {
    let day = cx.context.session.play().filter(|play| play.is_over())?.day()?;
    match action {
        Action::New | Action::Deal => Some(CalendarScreen::open(day, cx)),
        Action::Copy => Some(share(day, cx)),
        _ => None,
    }
}
