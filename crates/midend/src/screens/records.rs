//! The records of each level.

use std::rc::Rc;

use levels::Level;
use store::Record;

use super::{
    history::{Archive, History},
    open_file::OpenFile,
    shell::{Caption, InputContext, List, ListScreen, Next, Role, ViewContext, facts},
};
use crate::{
    context::Context,
    frontend::{
        Action,
        view::{Item, Tone, View},
    },
    host::Task,
    words::say,
};

/// More would crowd out the rest, and `lovesweeper history` lists them all.
const MOST_PROBLEMS: usize = 2;

pub(super) enum Records {
    Loading(Task<Archive>),
    Loaded(Rc<Archive>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Loading,
    /// By its place in the archive.
    Record(usize),
    NothingYet,
    AllGames,
}

impl Records {
    pub(super) fn open(context: &Context) -> Next {
        let levels: Vec<Level> = context.level_list().levels.clone();
        let loading = context
            .session
            .autosave()
            .read(move |store| Archive::new(store.mend_history(), &levels));
        Next::Reopen(Box::new(ListScreen::new(Self::Loading(loading))))
    }

    fn archive(&self) -> Option<&Rc<Archive>> {
        match self {
            Self::Loading(_) => None,
            Self::Loaded(archive) => Some(archive),
        }
    }
}

impl List for Records {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "records-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let Some(archive) = self.archive() else { return vec![Row::Loading] };
        let last = if archive.history.entries.is_empty() { Row::NothingYet } else { Row::AllGames };
        (0..archive.records.len()).map(Row::Record).chain([last]).collect()
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Loading | Row::NothingYet => Role::Text,
            Row::Record(_) | Row::AllGames => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        match (row, self.archive()) {
            (Row::Loading, _) | (_, None) => cx.caption("loading"),
            (Row::NothingYet, _) => Caption::new(words.nothing_yet()),
            (Row::AllGames, Some(archive)) => {
                cx.caption("history-title").value(archive.history.entries.len().to_string())
            }
            (Row::Record(index), Some(archive)) => {
                let (record, level) = &archive.records[index];
                let best =
                    record.best_times.first().map_or("-".into(), |best| words.time(best.time_ms));
                Caption::new(words.record_title(level.as_ref(), record)).value(best)
            }
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        view.buttons.extend(cx.file_button(Action::OpenFile));
        let Some(archive) = self.archive() else { return };
        if let Some(Row::Record(index)) = focused {
            view.panel = record_panel(&archive.records[index].0, cx);
        }
        view.message.extend(cx.words().mended(&archive.history).map(|text| Tone::Good.line(text)));
        for problem in archive.history.problems.iter().take(MOST_PROBLEMS) {
            view.message.push(Tone::Bad.line(cx.words().store_error(problem)));
        }
        view.message.push(if archive.records.is_empty() {
            Tone::Dim.line(cx.words().nothing_ranked())
        } else {
            cx.line(Tone::Dim, "records-explained")
        });
    }

    fn activate(&mut self, row: Row, _: &mut InputContext<'_>) -> Next {
        match (row, self.archive()) {
            (Row::Record(index), Some(archive)) => History::open(archive.clone(), Some(index)),
            (Row::AllGames, Some(archive)) => History::open(archive.clone(), None),
            _ => Next::Stay,
        }
    }

    fn action(&mut self, action: Action, _: Option<Row>, cx: &mut InputContext<'_>) -> Next {
        if action == Action::OpenFile { OpenFile::open(cx) } else { Next::Stay }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if let Self::Loading(task) = self
            && let Some(archive) = task.take()
        {
            *self = Self::Loaded(Rc::new(archive));
            cx.redraw();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        matches!(self, Self::Loading(task) if task.is_running())
    }
}

fn record_panel(record: &Record, cx: ViewContext<'_>) -> Vec<Item> {
    let mut panel: Vec<Item> = facts(cx.words().record_figures(record)).collect();
    let times = &record.recent_times_ms;
    if times.len() > 1 {
        let slowest = times.iter().fold(1, |slowest, &time_ms| time_ms.max(slowest));
        panel.push(Item::Note(Tone::Dim.line(say!(
            cx.words(),
            "records-chart",
            count = times.len()
        ))));
        panel.push(Item::Chart(
            times.iter().map(|&time_ms| time_ms as f32 / slowest as f32).collect(),
        ));
    }
    panel
}
