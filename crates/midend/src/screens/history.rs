//! The list of past games: all of them, or one level's.

use std::rc::Rc;

use levels::Level;
use store::{Entry, GameFile, Outcome, Record};

use super::{
    past_game::PastGameScreen,
    shell::{Caption, InputContext, List, Next, Role, ViewContext},
};
use crate::{
    frontend::view::{Item, Tone, View},
    host::Task,
    words::{ratio, say},
};

const GAMES_PER_PAGE: usize = 100;

/// The history, as it was when the records were opened.
pub(super) struct Archive {
    pub(super) history: store::History,
    /// Each with the listed level that has its rules, if one does.
    pub(super) records: Vec<(Record, Option<Level>)>,
}

impl Archive {
    pub(super) fn new(history: store::History, levels: &[Level]) -> Self {
        let records = history.records_of(levels, Level::rules).into_iter();
        Self { records: records.map(|(record, level)| (record, level.cloned())).collect(), history }
    }
}

pub(super) struct History {
    archive: Rc<Archive>,
    /// The place in the archive of the record whose games are listed. Otherwise all are.
    record: Option<usize>,
    /// Their places in the history, latest first.
    listed: Rc<[usize]>,
    page: usize,
    opening: Task<Result<GameFile, store::Error>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Heading(&'static str),
    /// By its rank.
    Best(usize),
    /// By its place in the history.
    Game(usize),
    Newer,
    Older,
}

impl History {
    pub(super) fn open(archive: Rc<Archive>, record: Option<usize>) -> Next {
        let entries = &archive.history.entries;
        let rules = record.map(|record| archive.records[record].0.latest.rules);
        let belongs = |&index: &usize| rules.is_none_or(|rules| entries[index].rules == rules);
        let listed = (0..entries.len()).rev().filter(belongs).collect();
        Next::open_list(Self { archive, record, listed, page: 0, opening: Task::default() })
    }

    fn turn_to(&self, page: usize) -> Next {
        let (archive, listed) = (self.archive.clone(), self.listed.clone());
        let turned = Self { archive, record: self.record, listed, page, opening: Task::default() };
        Next::replace_list(turned)
    }

    /// They stand at the top of a level's first page.
    fn best_times(&self) -> &[Entry] {
        match self.record {
            Some(record) if self.page == 0 => &self.archive.records[record].0.best_times,
            _ => &[],
        }
    }

    fn entry(&self, row: Row) -> Option<&Entry> {
        match row {
            Row::Best(rank) => self.best_times().get(rank),
            Row::Game(index) => self.archive.history.entries.get(index),
            Row::Heading(_) | Row::Newer | Row::Older => None,
        }
    }

    fn game_caption(&self, entry: &Entry, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        let level = if self.record.is_none() {
            cx.context.level_title(&entry.level)
        } else {
            String::new()
        };
        let result = if entry.outcome == Outcome::Won {
            words.time(entry.time_ms)
        } else {
            words.outcome(entry.outcome)
        };
        Caption::new(format!("{}  {level}", words.date(entry.dealt_ms))).value(result)
    }
}

impl List for History {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        let Some(index) = self.record else { return say!(cx.words(), "history-title") };
        let (record, level) = &self.archive.records[index];
        cx.words().record_title(level.as_ref(), record)
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let mut rows = Vec::new();
        if self.page > 0 {
            rows.push(Row::Newer);
        }
        if !self.best_times().is_empty() {
            rows.push(Row::Heading("history-best"));
            rows.extend((0..self.best_times().len()).map(Row::Best));
            rows.push(Row::Heading("history-latest"));
        }
        let rest = &self.listed[self.page * GAMES_PER_PAGE..];
        rows.extend(rest.iter().take(GAMES_PER_PAGE).copied().map(Row::Game));
        if rest.len() > GAMES_PER_PAGE {
            rows.push(Row::Older);
        }
        rows
    }

    fn role(row: Row) -> Role {
        if matches!(row, Row::Heading(_)) { Role::Heading } else { Role::Link }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Heading(label) => cx.caption(label),
            Row::Best(rank) => self.game_caption(&self.best_times()[rank], cx),
            Row::Game(index) => self.game_caption(&self.archive.history.entries[index], cx),
            Row::Newer => cx.caption("history-newer"),
            Row::Older => cx.caption("history-older"),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(cx.line(Tone::Dim, "history-explained"));
        let Some(entry) = focused.and_then(|row| self.entry(row)) else { return };
        view.panel = vec![
            Item::Heading(Tone::Plain.line(cx.words().outcome(entry.outcome))),
            cx.fact("fact-time", cx.words().time(entry.time_ms)),
            cx.fact("fact-bbbv", format!("{}/{}", entry.solved, entry.bbbv)),
            cx.fact("fact-speed", ratio(entry.speed())),
            cx.fact("fact-id", &entry.id),
        ];
        if !entry.ranked {
            view.panel.push(Item::Note(cx.line(Tone::Dim, "note-unranked")));
        }
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match (row, self.entry(row)) {
            (Row::Newer, _) => self.turn_to(self.page - 1),
            (Row::Older, _) => self.turn_to(self.page + 1),
            (_, Some(entry)) => {
                let id = entry.id.clone();
                self.opening = cx.context.session.autosave().read(move |store| store.salvage(&id));
                Next::Stay
            }
            (_, None) => Next::Stay,
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        match self.opening.take() {
            Some(Ok(game)) => {
                cx.tell_of_damage(game.damage.as_ref());
                return PastGameScreen::review(game.log, cx.context);
            }
            Some(Err(error)) => cx.tell(Tone::Bad, cx.words().store_error(&error)),
            None => {}
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.opening.is_running()
    }

    fn hide(&mut self) {
        self.opening = Task::default();
    }
}
