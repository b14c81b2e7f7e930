//! The records: how the player is getting on at each level.

mod archive;
mod history;
mod listing;
mod progress;

use std::rc::Rc;

use archive::{Archive, GameOpener, level_title};
use history::History;
use progress::Progress;
use store::{Record, RulesKey};

use super::{
    open_file::OpenFile,
    shell::{Caption, InputContext, List, ListScreen, Next, Role, ViewContext},
};
use crate::{
    context::Context,
    frontend::{
        Action,
        view::{Arrangement, Icon, Tone, View},
    },
    host::Task,
    words::say,
};

/// More would crowd out the rest, and `lovesweeper history` lists them all.
const MOST_PROBLEMS: usize = 2;

pub(super) struct Records {
    loading: Task<Archive>,
    /// The level to start at, if it has a record.
    wanted: Option<RulesKey>,
    archive: Option<Rc<Archive>>,
    /// `None` until there is a record.
    shown: Option<Progress>,
    opener: GameOpener,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Loading,
    NothingYet,
    Level,
    History,
    BestHeading,
    /// By its rank.
    Best(usize),
}

impl Records {
    pub(super) fn open(wanted: Option<RulesKey>, context: &Context) -> Next {
        let loading = context.session.autosave().read(|store| Archive::new(store.mend_history()));
        let records =
            Self { loading, wanted, archive: None, shown: None, opener: GameOpener::default() };
        Next::Reopen(Box::new(ListScreen::new(records)))
    }

    fn record(&self) -> Option<&Record> {
        Some(&self.archive.as_ref()?.records[self.shown.as_ref()?.place])
    }
}

impl List for Records {
    type Row = Row;

    const ARRANGEMENT: Arrangement = Arrangement::Dashboard;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "records-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let Some(archive) = &self.archive else { return vec![Row::Loading] };
        let Some(record) = self.record() else {
            return vec![if archive.history.entries.is_empty() {
                Row::NothingYet
            } else {
                Row::History
            }];
        };
        let mut rows = vec![Row::Level, Row::History];
        if !record.best_times.is_empty() {
            rows.push(Row::BestHeading);
            rows.extend((0..record.best_times.len()).map(Row::Best));
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Loading | Row::NothingYet => Role::Text,
            Row::Level => Role::Stepper,
            Row::BestHeading => Role::Heading,
            Row::History | Row::Best(_) => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        match (row, self.record()) {
            (Row::NothingYet, _) => Caption::new(words.nothing_yet()),
            (Row::History, None) => {
                let count =
                    self.archive.as_ref().map_or(0, |archive| archive.history.entries.len());
                cx.caption("history-title").icon(Icon::List).value(say!(
                    words,
                    "history-count",
                    count = count
                ))
            }
            (Row::History, Some(_)) => cx.caption("history-title").icon(Icon::List),
            (Row::Loading, _) | (_, None) => cx.caption("loading"),
            (Row::Level, Some(record)) => {
                cx.caption("race-level").value(level_title(&record.latest, cx))
            }
            (Row::BestHeading, _) => cx.caption("history-best"),
            (Row::Best(rank), Some(record)) => {
                let game = &record.best_times[rank];
                Caption::new(format!("#{}  {}", rank + 1, words.time(game.time_ms)))
                    .value(words.day(game.dealt_ms))
            }
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        if self.archive.as_ref().is_some_and(|archive| !archive.history.entries.is_empty()) {
            view.buttons.push(cx.button(Action::Records, "history-title").with_icon(Icon::List));
        }
        view.buttons.extend(cx.can(Action::OpenFile).then(|| cx.usual_button(Action::OpenFile)));
        let Some(archive) = &self.archive else { return };
        view.message.extend(cx.words().mended(&archive.history).map(|text| Tone::Good.line(text)));
        for problem in archive.history.problems.iter().take(MOST_PROBLEMS) {
            view.message.push(Tone::Bad.line(cx.words().store_error(problem)));
        }
        if let Some((progress, record)) = self.shown.as_ref().zip(self.record()) {
            progress.show(record, view, cx);
            let label = if view.chart.is_some() { "records-explained" } else { "records-no-chart" };
            view.message.push(cx.line(Tone::Dim, label));
        } else {
            view.message.push(cx.line(Tone::Plain, "records-explained"));
        }
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match (row, &self.archive, self.record()) {
            (Row::History, Some(archive), record) => {
                return History::open(archive.clone(), record.map(|record| record.latest.rules));
            }
            (Row::Best(rank), _, Some(record)) => {
                self.opener = GameOpener::open(&record.best_times[rank], cx)
            }
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, _: Row, by: isize, cx: &mut InputContext<'_>) {
        if let (Some(archive), Some(shown)) = (&self.archive, &mut self.shown) {
            let count = archive.records.len();
            *shown = Progress::of(
                (shown.place + count).saturating_add_signed(by) % count,
                archive,
                cx.context,
            );
        }
    }

    fn action(&mut self, action: Action, _: Option<Row>, cx: &mut InputContext<'_>) -> Next {
        match action {
            Action::OpenFile => return OpenFile::open(cx),
            Action::Records => return self.activate(Row::History, cx),
            Action::Left => self.step(Row::Level, -1, cx),
            Action::Right => self.step(Row::Level, 1, cx),
            _ => {}
        }
        Next::Stay
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if let Some(archive) = self.loading.take() {
            let wanted =
                archive.records.iter().position(|record| Some(record.latest.rules) == self.wanted);
            if !archive.records.is_empty() {
                self.shown = Some(Progress::of(wanted.unwrap_or(0), &archive, cx.context));
            }
            self.archive = Some(Rc::new(archive));
            cx.redraw();
        }
        if self.shown.as_mut().is_some_and(Progress::poll) {
            cx.redraw();
        }
        self.opener.poll(cx)
    }

    fn is_busy(&self) -> bool {
        self.loading.is_running()
            || self.opener.is_busy()
            || self.shown.as_ref().is_some_and(Progress::is_busy)
    }

    fn hide(&mut self) {
        self.opener = GameOpener::default();
    }
}
