//! The records: how the player is getting on at each level.

mod archive;
mod history;
mod listing;
mod old_flags;
mod progress;

use std::rc::Rc;

pub(super) use archive::GameOpener;
use archive::{Archive, level_title};
use history::History;
use old_flags::OldFlags;
use progress::{Progress, headline_without_time};
use session::host::{PastGames, Task};
use store::{Entry, Record, RulesKey, Store};
use view::{Action, Arrangement, Icon, Tone, View};

use super::{
    daily::CalendarScreen,
    open_file::OpenFile,
    shell::{
        Activity, Caption, InputContext, List, ListEvent, ListScreen, Next, Role, ViewContext,
    },
};
use crate::{context::Context, words::say};

/// The most problems with the history that are shown. More would crowd out the records, and
/// `lovesweeper history` lists them all.
const MOST_PROBLEMS: usize = 2;

pub(super) struct Records {
    loading: Task<Archive>,
    /// The level that was in sight when the records were opened.
    wanted: Option<RulesKey>,
    archive: Option<Rc<Archive>>,
    /// The levels to step through: those that have a record, and the wanted one even if it has none.
    levels: Vec<RulesKey>,
    /// The place in `levels` of the level on show.
    place: usize,
    /// The progress at the level on show, if that level has a record.
    progress: Option<Progress>,
    old_flags: OldFlags,
    opener: GameOpener,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Loading,
    NothingYet,
    /// Games have been played, but none of them counts.
    NoRecords,
    Level,
    Calendar,
    BestHeading,
    /// One of the best times, by its rank.
    Best(usize),
}

impl Records {
    pub(super) fn open(wanted: Option<RulesKey>, context: &Context) -> Next {
        let load = |store: &Store| Archive::new(store.mend_history());
        let loading = context.session.autosave().read(PastGames::Unlisted, load);
        let records = Self {
            loading,
            // Daily boards set no record. Their results are in the calendar.
            wanted: wanted.filter(|&level| level != RulesKey::DAILY),
            archive: None,
            levels: Vec::new(),
            place: 0,
            progress: None,
            old_flags: OldFlags::default(),
            opener: GameOpener::default(),
        };
        Next::Reopen(Box::new(ListScreen::new(records)))
    }

    fn take_in(&mut self, archive: Archive, context: &Context) {
        self.levels = archive.records.iter().map(|record| record.latest.rules).collect();
        if let Some(wanted) = self.wanted
            && !self.levels.contains(&wanted)
            && !archive.history.entries.is_empty()
        {
            self.levels.insert(0, wanted);
        }
        self.archive = Some(Rc::new(archive));
        let place = self.levels.iter().position(|&level| Some(level) == self.wanted);
        self.show(place.unwrap_or(0), context);
    }

    fn show(&mut self, place: usize, context: &Context) {
        self.place = place;
        let shown = self.archive.as_ref().zip(self.record());
        self.progress =
            shown.map(|(archive, record)| Progress::of(record.latest.rules, archive, context));
    }

    fn level(&self) -> Option<RulesKey> {
        self.levels.get(self.place).copied()
    }

    fn record(&self) -> Option<&Record> {
        self.archive.as_ref()?.record(self.level()?)
    }

    /// The latest game of the level on show, ranked or not.
    fn latest_game(&self) -> Option<&Entry> {
        self.archive.as_ref()?.latest_game(self.level()?)
    }

    /// Counts the games that History leads to: those of the level on show, or all if that has none.
    fn count_of_games(&self, archive: &Archive) -> usize {
        let level = self.latest_game().map(|game| game.rules);
        let is_listed = |game: &&Entry| level.is_none_or(|level| game.rules == level);
        archive.history.entries.iter().filter(is_listed).count()
    }

    fn title_of_level(&self, cx: ViewContext<'_>) -> Option<String> {
        if let Some(game) = self.latest_game() {
            return Some(level_title(game, cx));
        }
        let level = self.level()?;
        if let Some(listed) = cx.context.levels.with_key(level) {
            return Some(cx.words().title_of(listed).into());
        }
        // A level that is neither listed nor in the history came from an unfinished game.
        let in_hand = cx.session().play().map(|play| (&play.log().level, play.rules()));
        let saved = cx.session().autosave().saved().iter().map(|game| (&game.level, &game.rules));
        let (name, _) =
            in_hand.into_iter().chain(saved).find(|(_, rules)| RulesKey::of(rules) == level)?;
        Some(cx.context.level_title(name))
    }

    fn step(&mut self, by: isize, context: &Context) {
        let count = self.levels.len();
        if count > 0 {
            self.show((self.place + count).saturating_add_signed(by) % count, context);
        }
    }

    fn open_history(&self) -> Next {
        let Some(archive) = &self.archive else { return Next::Stay };
        History::open(archive.clone(), self.latest_game().map(|game| game.rules))
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if let Some(archive) = self.loading.take() {
            self.old_flags = OldFlags::of(&archive.history.entries, cx.context);
            self.take_in(archive, cx.context);
            cx.redraw();
        }
        if let Some(mut archive) = self.old_flags.poll(cx.context) {
            // The news that the history was mended stays on show.
            archive.history.recovered +=
                self.archive.as_ref().map_or(0, |old| old.history.recovered);
            self.archive = Some(Rc::new(archive));
            cx.redraw();
        }
        if self.progress.as_mut().is_some_and(Progress::poll) {
            cx.redraw();
        }
        self.opener.poll(cx)
    }
}

impl List for Records {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        match self.level() {
            Some(_) => Arrangement::Dashboard { choosers: 1 },
            None => Arrangement::Placeholder,
        }
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "records-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let Some(archive) = &self.archive else { return vec![Row::Loading] };
        if archive.history.entries.is_empty() {
            return vec![Row::NothingYet, Row::Calendar];
        }
        let first = if self.level().is_some() { Row::Level } else { Row::NoRecords };
        let mut rows = vec![first, Row::Calendar];
        if let Some(record) = self.record().filter(|record| !record.best_times.is_empty()) {
            rows.push(Row::BestHeading);
            rows.extend((0..record.best_times.len()).map(Row::Best));
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Loading => Role::Text,
            Row::NothingYet | Row::NoRecords => Role::Label,
            Row::Level => Role::Stepper,
            Row::BestHeading => Role::Heading,
            Row::Calendar | Row::Best(_) => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        match (row, self.record()) {
            (Row::NothingYet, _) => Caption::new(words.nothing_yet()),
            (Row::NoRecords, _) => cx.caption("records-none"),
            (Row::Calendar, _) => cx.caption("daily-calendar").icon(Icon::Calendar),
            (Row::Level, _) => {
                cx.caption("race-level").value(self.title_of_level(cx).unwrap_or_default())
            }
            (Row::Loading, _) | (_, None) => cx.caption("loading"),
            (Row::BestHeading, _) => cx.caption("history-best"),
            (Row::Best(rank), Some(record)) => {
                let game = &record.best_times[rank];
                Caption::new(format!("#{}  {}", rank + 1, words.time(game.time_ms)))
                    .value(cx.context.time_zone().day(game.dealt_ms))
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
        if let Some((progress, record)) = self.progress.as_ref().zip(self.record()) {
            progress.show(record, view, cx);
            view.message
                .extend(self.old_flags.is_busy().then(|| cx.line(Tone::Dim, "records-reading")));
            let label = if view.chart.is_some() { "records-explained" } else { "records-no-chart" };
            view.message.push(cx.line(Tone::Dim, label));
        } else {
            // Where there is no record, the count shows that the games were kept all the same.
            let count = self.count_of_games(archive);
            if count > 0 {
                view.subtitle = say!(cx.words(), "records-games-kept", count = count);
            }
            view.headline = self.level().map(|_| headline_without_time("records-no-game", cx));
            view.message.push(cx.line(Tone::Plain, "records-explained"));
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Action(Action::Records, _) => return self.open_history(),
            ListEvent::Activate(Row::Calendar) => {
                return CalendarScreen::open(cx.context.session.today(), cx);
            }
            ListEvent::Activate(Row::Best(rank)) => {
                if let Some(record) = self.record() {
                    self.opener = GameOpener::open(&record.best_times[rank].id, cx);
                }
            }
            ListEvent::Step(_, by) => self.step(by, cx.context),
            ListEvent::Action(Action::Left, _) => self.step(-1, cx.context),
            ListEvent::Action(Action::Right, _) => self.step(1, cx.context),
            ListEvent::Action(Action::OpenFile, _) => return OpenFile::open(cx),
            ListEvent::Poll => return self.poll(cx),
            ListEvent::Hidden => self.opener = GameOpener::default(),
            ListEvent::Closed => std::mem::take(&mut self.old_flags).stop(cx.context),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        let is_reviewing = self.progress.as_ref().is_some_and(Progress::is_busy);
        let is_reading = self.loading.is_running() || self.old_flags.is_busy();
        Activity::busy_if(is_reading || self.opener.is_busy() || is_reviewing)
    }
}
