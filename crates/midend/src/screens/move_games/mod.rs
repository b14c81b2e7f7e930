//! Taking the history to another device as one file, and taking such a file in.

mod export;

use std::path::PathBuf;

pub(super) use export::Export;
use store::{Bundle, Store, Unbundled};
use textfile::printable;

use super::{
    Screens,
    shell::{Caption, InputContext, List, ListScreen, Next, Role, ViewContext},
};
use crate::{
    context::Context,
    frontend::view::{Icon, Line, Tone, View},
    host::Task,
    words::say,
};

/// More would crowd out the rest.
const MOST_PROBLEMS: usize = 3;
const LONGEST_NAME: usize = 80;

#[derive(Default)]
pub(super) struct MoveGames {
    export: Export,
    unpacking: Task<Result<Unbundled, store::Error>>,
    /// What came of the last of those.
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
        // The file would have the board that others are still racing on.
        if let Err(refusal) = cx.context.session.may_see_layout() {
            cx.refuse(refusal);
            return Next::Stay;
        }
        Next::Reopen(Box::new(ListScreen::new(self)))
    }

    fn report(&mut self, outcome: Result<Unbundled, store::Error>, cx: &mut InputContext<'_>) {
        self.outcome.clear();
        match outcome {
            Ok(taken) => {
                let tally = cx.words().imported(taken.added, taken.already_there, 0);
                self.outcome.push(Tone::Good.line(cx.words().with_practice(tally, taken.notes)));
                self.complain(&taken.problems, cx);
            }
            Err(error) => self.complain(&[error], cx),
        }
        cx.context.session.notice_imports();
    }

    fn complain(&mut self, problems: &[store::Error], cx: &InputContext<'_>) {
        self.outcome.extend(complaints(problems.iter().map(|error| cx.words().store_error(error))));
    }
}

impl Screens {
    /// Opens Move games, and starts to save the file.
    pub(crate) fn save_games(&mut self, context: &mut Context) {
        let cx = &mut InputContext::new(context, &mut self.shell);
        let screen =
            MoveGames { export: Export::of_past_games(cx.context), ..MoveGames::default() };
        let next = screen.show(cx);
        self.stack.follow(next, cx);
    }
}

fn complaints(problems: impl Iterator<Item = String>) -> impl Iterator<Item = Line> {
    problems.take(MOST_PROBLEMS).map(|problem| Tone::Bad.line(problem))
}

fn unpack(store: &Store, name: PathBuf, text: String) -> Result<Unbundled, store::Error> {
    let mut importer = store.importer(&store.mend_history().entries);
    let outcome = importer.add_bundle(&name, text.as_bytes());
    importer.finish().and(outcome)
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
        if self.is_busy() {
            view.message.push(cx.line(Tone::Dim, "move-working"));
        } else {
            view.message.extend(self.outcome.iter().cloned());
        }
        view.message.push(cx.line(Tone::Dim, "move-on-desktop"));
    }

    fn activate(&mut self, _: Row, cx: &mut InputContext<'_>) -> Next {
        if !self.is_busy() {
            self.export = Export::of_past_games(cx.context);
        }
        Next::Stay
    }

    fn take_file(&mut self, name: &str, text: Option<String>, cx: &mut InputContext<'_>) {
        let (words, name) = (cx.words(), printable(name, LONGEST_NAME));
        let refusal = match text {
            Some(text) if Bundle::is_one(text.as_bytes()) => {
                let autosave = cx.context.session.autosave();
                self.unpacking = autosave.read(move |store| unpack(store, name.into(), text));
                return;
            }
            Some(_) => say!(words, "move-foreign", file = name),
            None => say!(words, "move-too-large", file = name, most = Bundle::MAX_BYTES >> 20),
        };
        self.outcome = vec![Tone::Bad.line(refusal)];
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if let Some(outcome) = self.export.poll(cx) {
            self.outcome = outcome;
        }
        if let Some(outcome) = self.unpacking.take() {
            self.report(outcome, cx);
            cx.redraw();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.export.is_running() || self.unpacking.is_running()
    }

    fn close(self, cx: &mut InputContext<'_>) {
        if self.unpacking.is_running() {
            cx.context.session.notice_imports();
        }
    }
}
