//! Starting an import and following it, whichever screen is on top.

use files::printable;
use store::Bundle;
use view::{Line, Tone};

use super::complaints;
use crate::{
    moving::{Belongings, News, RunningImport, Tally},
    screens::shell::InputContext,
    words::say,
};

const LONGEST_NAME: usize = 80;

/// Starts to import a file that the player has picked, which has no `text` if it was too large. A
/// large file takes a while to come, so the player may have left Move games by now.
pub(in crate::screens) fn take_file(name: &str, text: Option<String>, cx: &mut InputContext<'_>) {
    let name = printable(name, LONGEST_NAME);
    let refusal = match text {
        None => say!(cx.words(), "move-too-large", file = name, most = Bundle::MAX_BYTES >> 20),
        Some(text) if !Bundle::is_one(text.as_bytes()) => {
            say!(cx.words(), "move-foreign", file = name)
        }
        Some(_) if cx.context.import.is_running() => say!(cx.words(), "move-wait", file = name),
        Some(text) => return start(name, text, cx),
    };
    cx.tell(Tone::Bad, refusal);
}

fn start(name: String, text: String, cx: &mut InputContext<'_>) {
    cx.dismiss_notice();
    let context = &mut *cx.context;
    context.has_cut_off_import = false;
    let belongings = Belongings::new(&context.profile, context.levels.shelf());
    context.import = RunningImport::start(belongings, name.into(), text, &context.session);
}

/// Takes in what the import's jobs have done. Once the import has ended, gives what to tell the player.
pub(super) fn poll(cx: &mut InputContext<'_>) -> Option<Vec<Line>> {
    let news = cx.context.import.poll(&**cx.context.profile.host())?;
    cx.redraw();
    match news {
        News::Progress => None,
        News::Refused(error) => Some(vec![Tone::Bad.line(cx.words().store_error(&error))]),
        News::Ended(mut tally) => {
            reload_imported(&tally, cx);
            Some(report(&mut tally, cx))
        }
    }
}

/// Reloads the settings, levels, games and practice. The application reads each of these once, and
/// would otherwise go on showing what was here before.
fn reload_imported(tally: &Tally, cx: &mut InputContext<'_>) {
    let context = &mut *cx.context;
    if !tally.settings.is_empty() {
        context.change_settings(|settings| settings.take_imported(&tally.settings));
    }
    context.levels.reload();
    // The player has not been writing these levels, so the menu's focus stays where it is.
    context.levels.take_just_saved();
    context.session.notice_imports();
    if tally.added + tally.notes > 0 {
        // In a race's room the school is closed, and it reads its progress when it next opens.
        _ = context.school.open(&context.session);
    }
}

fn report(tally: &mut Tally, cx: &InputContext<'_>) -> Vec<Line> {
    let words = cx.words();
    let problems = tally.take_complaints(words);
    let mut lines = vec![Tone::Good.line(tally.summary(words))];
    lines.extend(complaints(problems.into_iter()));
    lines
}
