//! Following an import, whichever screen is on top, and bringing what it has added into sight.

use super::complaints;
use crate::{
    frontend::view::{Line, Tone},
    moving::{News, Tally},
    screens::shell::InputContext,
    words::say,
};

/// Takes in what the import's jobs have done. Once the import has ended, gives what to tell the player.
pub(super) fn poll(cx: &mut InputContext<'_>) -> Option<Vec<Line>> {
    let news = cx.context.import.poll(&cx.context.session)?;
    cx.redraw();
    match news {
        News::Progress => None,
        News::Refused(error) => Some(vec![Tone::Bad.line(cx.words().store_error(&error))]),
        News::Ended { mut tally, is_complete } => {
            bring_into_sight(&tally, cx);
            Some(report(&mut tally, is_complete, cx))
        }
    }
}

/// The application reads each of these once, and would otherwise go on showing what was here before.
fn bring_into_sight(tally: &Tally, cx: &mut InputContext<'_>) {
    let context = &mut *cx.context;
    if !tally.settings.is_empty() {
        context.change_settings(|settings| settings.take_imported(&tally.settings));
    }
    context.levels.reload();
    context.session.notice_imports();
    if tally.added + tally.notes > 0 {
        // In a race's room the school is closed, and it reads its progress when it next opens.
        _ = context.school.open(&context.session);
    }
}

fn report(tally: &mut Tally, is_complete: bool, cx: &InputContext<'_>) -> Vec<Line> {
    let words = cx.words();
    let mut problems = tally.take_complaints(words);
    let mut lines = vec![Tone::Good.line(tally.summary(words))];
    if !is_complete && let Some(why) = problems.pop() {
        lines.push(Tone::Bad.line(say!(words, "import-stopped", why = why)));
    }
    lines.extend(complaints(problems.into_iter()));
    lines
}
