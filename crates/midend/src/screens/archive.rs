//! The records of each level, and the list of past games.

use levels::Level;
use replay::Log;
use store::{Entry, History, Record, RulesKey};

use super::{Screen, facts};
use crate::{
    App,
    action::Action,
    describe::{date, ratio, unlisted_title},
    task::Task,
    view::{Item, Row, Tone, View},
    words::say,
};

const GAMES_PER_PAGE: usize = 100;

/// A record, and the name of the listed level that has its rules, if one does.
type NamedRecord = (Record, Option<String>);

#[derive(Default)]
pub(crate) struct Archive {
    contents: Task<(History, Vec<NamedRecord>)>,
    /// The record whose games are listed, or else all games.
    level: Option<usize>,
    page: usize,
    /// Indexes of the listed games, latest first.
    listed: Vec<usize>,
    opening: Task<Result<Log, store::Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArchiveAction {
    List(Option<usize>),
    Page(usize),
    /// The game in this row of the list.
    Open(usize),
}

impl Archive {
    pub(crate) fn is_busy(&self) -> bool {
        self.contents.is_running() || self.opening.is_running()
    }

    fn records(&self) -> &[NamedRecord] {
        self.contents.get().map_or(&[], |(_, records)| records)
    }

    fn best_times(&self) -> &[Entry] {
        self.level
            .filter(|_| self.page == 0)
            .map_or(&[], |level| &self.records()[level].0.best_times)
    }

    /// The best times, then this page of games.
    fn games(&self) -> impl Iterator<Item = &Entry> {
        let page = self.listed.iter().skip(self.page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        self.best_times()
            .iter()
            .chain(page.filter_map(|&index| self.contents.get()?.0.entries.get(index)))
    }
}

impl App {
    pub(crate) fn open_records(&mut self) {
        let levels: Vec<Level> = self.levels.list.levels.clone();
        let contents = self.keeper.queue(move |store| {
            let (history, keys) = (
                store.history(),
                Vec::from_iter(levels.iter().map(|level| RulesKey::of(level.rules()))),
            );
            let name = |record: &Record| {
                Some(
                    levels[keys.iter().position(|&key| key == record.latest.rules)?]
                        .name()
                        .to_owned(),
                )
            };
            let named = |record| (name(&record), record);
            let records = history
                .records()
                .into_iter()
                .map(named)
                .map(|(name, record)| (record, name))
                .collect();
            (history, records)
        });
        self.archive = Archive { contents, ..Archive::default() };
        self.go(Screen::Records);
    }

    pub(crate) fn poll_archive(&mut self) {
        self.stale |= self.archive.contents.poll();
        match self.archive.opening.take().filter(|_| self.screen() == Screen::History) {
            Some(Ok(log)) => self.view_game(log, Screen::Review),
            Some(Err(error)) => self.tell(Tone::Bad, self.words().store_error(&error)),
            None => {}
        }
    }

    pub(crate) fn archive_action(&mut self, action: ArchiveAction) {
        let archive = &mut self.archive;
        let Some((history, records)) = archive.contents.get() else { return };
        match action {
            ArchiveAction::List(level) => {
                let level = level.filter(|&level| level < records.len());
                let belongs = |&index: &usize| {
                    level.is_none_or(|level| {
                        history.entries[index].rules == records[level].0.latest.rules
                    })
                };
                archive.listed = (0..history.entries.len()).rev().filter(belongs).collect();
                (archive.level, archive.page) = (level, 0);
                self.go(Screen::History);
            }
            ArchiveAction::Page(page) => {
                archive.page = page;
                self.set_focus(0);
            }
            ArchiveAction::Open(row) => {
                let Some(id) = archive.games().nth(row).map(|entry| entry.id.clone()) else {
                    return;
                };
                archive.opening = self.keeper.queue(move |store| store.load(&id));
            }
        }
    }

    fn record_title(&self, (record, listed): &NamedRecord) -> String {
        listed.as_ref().map_or_else(|| unlisted_title(record), |name| self.title_of(name))
    }

    pub(super) fn records_view(&self) -> View<'_> {
        let (words, title) = (self.words(), say!(self.words(), "records-title"));
        let Some((history, records)) = self.archive.contents.get() else {
            return self.page_view(title, vec![Row::text(say!(words, "loading"))]);
        };
        let list = |level| Action::Archive(ArchiveAction::List(level));
        let mut rows: Vec<Row> = (records.iter().enumerate())
            .map(|(index, named)| {
                let best =
                    named.0.best_times.first().map_or("-".into(), |best| words.time(best.time_ms));
                Row::link(self.record_title(named), list(Some(index))).value(best)
            })
            .collect();
        rows.push(match history.entries.len() {
            0 => Row::text(words.nothing_yet()),
            games => Row::link(say!(words, "history-title"), list(None)).value(games.to_string()),
        });
        let mut view = self.page_view(title, rows);
        if let Some((record, _)) = records.get(view.focus()) {
            view.panel = self.record_panel(record);
        }
        view.message.extend(
            history.problems.iter().take(2).map(|error| Tone::Bad.line(words.store_error(error))),
        );
        view.message.push(Tone::Dim.line(if records.is_empty() {
            words.nothing_ranked()
        } else {
            say!(words, "records-explained")
        }));
        view
    }

    fn record_panel(&self, record: &Record) -> Vec<Item> {
        let mut panel: Vec<Item> = facts(self.words().record_figures(record)).collect();
        let times = &record.recent_times_ms;
        if let Some(&slowest) = times.iter().max().filter(|_| times.len() > 1) {
            panel.push(Item::Note(Tone::Dim.line(say!(
                self.words(),
                "records-chart",
                count = times.len()
            ))));
            panel.push(Item::Chart(
                times.iter().map(|&time_ms| time_ms as f32 / slowest.max(1) as f32).collect(),
            ));
        }
        panel
    }

    pub(super) fn history_view(&self) -> View<'_> {
        let (words, archive) = (self.words(), &self.archive);
        let mut rows: Vec<(Row, Option<&Entry>)> = (archive.games().enumerate())
            .map(|(row, entry)| {
                let level = if archive.level.is_none() {
                    self.title_of(&entry.level)
                } else {
                    String::new()
                };
                let link = Row::link(
                    format!("{}  {level}", date(entry.dealt_ms)),
                    Action::Archive(ArchiveAction::Open(row)),
                );
                let result = if entry.outcome == store::Outcome::Won {
                    words.time(entry.time_ms)
                } else {
                    words.outcome(entry.outcome)
                };
                (link.value(result), Some(entry))
            })
            .collect();
        if !archive.best_times().is_empty() {
            rows.insert(
                archive.best_times().len(),
                (Row::heading(say!(words, "history-latest")), None),
            );
            rows.insert(0, (Row::heading(say!(words, "history-best")), None));
        }
        let turn = |key, page| {
            (Row::link(say!(words, key), Action::Archive(ArchiveAction::Page(page))), None)
        };
        rows.splice(0..0, archive.page.checked_sub(1).map(|page| turn("history-newer", page)));
        rows.extend(
            ((archive.page + 1) * GAMES_PER_PAGE < archive.listed.len())
                .then(|| turn("history-older", archive.page + 1)),
        );

        let (rows, entries): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let title = archive.level.map_or_else(
            || say!(words, "history-title"),
            |level| self.record_title(&archive.records()[level]),
        );
        let mut view = self.page_view(title, rows);
        if let Some(Some(entry)) = entries.get(view.focus()) {
            view.panel = vec![
                Item::Heading(Tone::Plain.line(words.outcome(entry.outcome))),
                self.fact("fact-time", words.time(entry.time_ms)),
                self.fact("fact-bbbv", format!("{}/{}", entry.solved, entry.bbbv)),
                self.fact("fact-speed", ratio(entry.speed())),
                self.fact("fact-id", &entry.id),
            ];
            view.panel.extend(
                (!entry.ranked).then(|| Item::Note(Tone::Dim.line(say!(words, "note-unranked")))),
            );
        }
        view.message.push(Tone::Dim.line(say!(words, "history-explained")));
        view
    }
}
