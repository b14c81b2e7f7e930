//! Taking the history to another device as one file, and taking such a file in.

use std::path::PathBuf;

use store::{Bundle, Store, Unbundled};
use textfile::printable;

use super::shell::{Caption, InputContext, List, Next, Role, ViewContext};
use crate::{
    frontend::{
        Request,
        view::{Icon, Line, Tone, View},
    },
    host::Task,
    words::say,
};

/// More would crowd out the rest.
const MOST_PROBLEMS: usize = 3;
const LONGEST_NAME: usize = 80;

#[derive(Default)]
pub(super) struct MoveGames {
    packing: Task<Bundle>,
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
        // The file would have the board that others are still racing on.
        if let Err(refusal) = cx.context.session.may_see_layout() {
            cx.refuse(refusal);
            return Next::Stay;
        }
        Next::open_list(Self::default())
    }

    fn hand_over(&mut self, bundle: Bundle, cx: &mut InputContext<'_>) {
        if bundle.games == 0 && bundle.notes == 0 {
            self.outcome = vec![cx.viewing().line(Tone::Plain, "move-nothing")];
        } else {
            let day = cx.words().day(cx.context.host().date_ms());
            let name = format!("lovesweeper-{day}.{}", Bundle::EXTENSION);
            self.outcome = vec![Tone::Good.line(cx.words().bundled(bundle.games, &name))];
            let text = String::from_utf8(bundle.bytes).expect("games are written as text");
            cx.request(Request::Download { name, text });
        }
        self.complain(&bundle.problems, cx);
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
        for problem in problems.iter().take(MOST_PROBLEMS) {
            self.outcome.push(Tone::Bad.line(cx.words().store_error(problem)));
        }
    }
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
            self.packing = cx.context.session.autosave().read(Store::bundle);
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
        if let Some(bundle) = self.packing.take() {
            self.hand_over(bundle, cx);
            cx.redraw();
        }
        if let Some(outcome) = self.unpacking.take() {
            self.report(outcome, cx);
            cx.redraw();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.packing.is_running() || self.unpacking.is_running()
    }

    fn close(self, cx: &mut InputContext<'_>) {
        if self.unpacking.is_running() {
            cx.context.session.notice_imports();
        }
    }
}
