//! Taking all that the player has to another device as one file, and taking such a file in.

mod export;
mod import;

pub(super) use export::Export;
pub(super) use import::take_file;
use session::Refusal;
use store::Bundle;
use view::{Icon, Line, Tone, View};

use super::{
    Screens,
    shell::{
        Activity, Caption, InputContext, List, ListEvent, ListScreen, Next, Role, ViewContext,
    },
};
use crate::{context::Context, words::say};

/// The most problems that are shown. More would crowd out the rest of the report.
const MOST_PROBLEMS: usize = 3;

#[derive(Default)]
pub(super) struct MoveGames {
    export: Export,
    /// What came of the latest export or import.
    outcome: Vec<Line>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Save,
    Add,
}

impl MoveGames {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        Self::default().show(cx)
    }

    fn show(self, cx: &mut InputContext<'_>) -> Next {
        // The file would give away the mines of a round that someone is still playing.
        let session = &cx.context.session;
        if session.is_racing() || session.may_see_layout().is_err() {
            cx.refuse(Refusal::LayoutIsSecret);
            return Next::Stay;
        }
        Next::Reopen(Box::new(ListScreen::new(self)))
    }
}

impl Screens {
    /// Opens Move games, and starts to save the file.
    pub(crate) fn save_games(&mut self, context: &mut Context) {
        let cx = &mut InputContext::new(context, &mut self.shell);
        let screen = MoveGames { export: Export::of_everything(cx.context), outcome: Vec::new() };
        let next = screen.show(cx);
        self.stack.follow(next, cx);
    }

    /// Keeps an import going after the player has left Move games, and tells them when it has ended.
    pub(super) fn follow_import(&mut self, context: &mut Context) {
        if self.stack.top_is::<ListScreen<MoveGames>>() {
            return;
        }
        let cx = &mut InputContext::new(context, &mut self.shell);
        let Some(lines) = import::poll(cx) else { return };
        let has_failed = lines.iter().any(|line| line.tone == Tone::Bad);
        let text = Vec::from_iter(lines.into_iter().map(|line| line.text)).join("\n");
        cx.tell(if has_failed { Tone::Bad } else { Tone::Good }, text);
    }
}

/// How far an import has got, or that the last one was cut off.
pub(super) fn import_status(cx: ViewContext<'_>) -> Option<Line> {
    let Some(progress) = cx.context.import.progress() else {
        let is_cut_off = cx.context.has_cut_off_import && cx.abilities().moves_files;
        return is_cut_off.then(|| cx.line(Tone::Bad, "move-cut-off"));
    };
    let text = say!(cx.words(), "move-adding", percent = progress.percent, count = progress.added);
    Some(Tone::Plain.line(text))
}

fn complaints(problems: impl Iterator<Item = String>) -> impl Iterator<Item = Line> {
    problems.take(MOST_PROBLEMS).map(|problem| Tone::Bad.line(problem))
}

impl List for MoveGames {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "button-move_games")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Save, Row::Add]
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Save => Role::Link,
            Row::Add => Role::FilePicker(Bundle::MAX_BYTES),
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let (label, icon) = match row {
            Row::Save => ("move-save", Icon::Save),
            Row::Add => ("move-add", Icon::Folder),
        };
        cx.caption(label).icon(icon).detail(say!(cx.words(), &format!("{label}-explained")))
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.extend(cx.context.not_saving().map(|warning| Tone::Bad.line(warning)));
        if let Some(line) = import_status(cx) {
            view.message.push(line);
        } else if self.export.is_running() {
            view.message.push(cx.line(Tone::Dim, "move-working"));
        } else {
            view.message.extend(self.outcome.iter().cloned());
        }
        view.message.push(cx.line(Tone::Dim, "move-on-desktop"));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Save) if !self.export.is_running() => {
                self.export = Export::of_everything(cx.context);
            }
            ListEvent::Poll => {
                if let Some(outcome) = import::poll(cx).or_else(|| self.export.poll(cx)) {
                    self.outcome = outcome;
                }
            }
            ListEvent::Closed if cx.context.has_cut_off_import => {
                cx.context.has_cut_off_import = false;
                cx.context.session.autosave().store().forget_cut_off_import();
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.export.is_running())
    }
}
