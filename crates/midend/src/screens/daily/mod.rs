//! The daily board: its card on the menu, its calendar, and what is offered for one day.

mod calendar;
mod day_sheet;

pub(super) use calendar::CalendarScreen;
use session::{
    Command, DayState,
    daily::{Day, Verdict},
};
use view::{Card, Icon, Tone};

use super::shell::{Caption, Extra, InputContext, Next, ViewContext};
use crate::words::say;

/// The menu's card for today's board, which says how the board stands, and gives the streak.
pub(super) fn card(cx: ViewContext<'_>) -> Caption {
    let words = cx.words();
    let today = cx.session().today();
    let state = cx.session().day_state(today);
    let streak = cx.session().autosave().diary().streak(today).current;

    let mut card = Card::default();
    if streak > 0 {
        card.badges.push(Tone::Good.line(say!(words, "daily-streak-badge", count = streak)));
    }
    let caption = cx.caption("daily-today");
    let caption = match state {
        DayState::Untried => caption.detail(words.daily_kind(today)),
        DayState::Unfinished | DayState::Tried(_) => caption.detail(words.day_state(state)),
    };
    let (icon, _) = mark(state);
    caption.icon(icon.unwrap_or(Icon::Calendar)).extra(Extra::Card(card))
}

/// Plays today's board if its first try is not over, and otherwise opens the calendar.
pub(super) fn activate(cx: &mut InputContext<'_>) -> Next {
    let today = cx.context.session.today();
    match cx.context.session.day_state(today) {
        DayState::Untried | DayState::Unfinished => cx.run(Command::Daily(today)),
        DayState::Tried(_) => CalendarScreen::open(today, cx),
    }
}

/// Copies the line that tells how a day went, if its first try is over.
pub(super) fn share(day: Day, cx: &mut InputContext<'_>) -> Next {
    if let Some(line) = cx.context.daily_share_line(day) {
        cx.copy(line);
    }
    Next::Stay
}

/// Returns the icon and the tone that show at a glance how a day stands.
fn mark(state: DayState<'_>) -> (Option<Icon>, Tone) {
    let result = match state {
        DayState::Untried => return (None, Tone::Plain),
        DayState::Unfinished => return (Some(Icon::Pause), Tone::Plain),
        DayState::Tried(result) => result,
    };
    match result.verdict {
        Verdict::Cleared if result.is_late => (Some(Icon::Clock), Tone::Good),
        Verdict::Cleared => (Some(Icon::Tick), Tone::Good),
        Verdict::Helped => (Some(Icon::Hint), Tone::Plain),
        Verdict::Lost | Verdict::GivenUp => (Some(Icon::Quit), Tone::Bad),
    }
}
