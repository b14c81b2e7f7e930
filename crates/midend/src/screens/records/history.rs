//! The table of past games.

use std::{collections::HashMap, ops::Range, rc::Rc};

use session::host::{Lane, PastGames, Task};
use store::{Entry, Merit, RulesKey};
use view::{Arrangement, Column, Handle, Meaning, Table, Tone, View, ViewId};

use super::{
    archive::{Archive, GameOpener, level_title},
    listing::{FILTERS, Filter, Listing, ORDERS, Order, Query, was_paused},
};
use crate::{
    profile::settings::{cycle, word_for},
    screens::shell::{
        Activity, Caption, Extra, InputContext, List, ListEvent, ListScreen, Next, Role,
        ViewContext,
    },
    words::{ratio, say},
};

const ROWS_PER_PAGE: usize = 50;
const CHOOSERS: [Row; 3] = [Row::Level, Row::Filter, Row::Order];
/// Each column's label, its usual rank, and the order that a click on it gives.
const COLUMNS: [(&str, u8, Option<Order>); 8] = [
    ("column-date", 0, Some(Order::Date)),
    ("race-level", 2, None),
    ("column-result", 3, None),
    ("fact-time", 4, Some(Order::Best(Merit::Time))),
    ("fact-bbbv", 7, None),
    ("fact-speed", 5, Some(Order::Best(Merit::Speed))),
    ("fact-ioe", 6, Some(Order::Best(Merit::Efficiency))),
    ("column-notes", 6, None),
];
const LEVEL_COLUMN: usize = 1;
const TIME_COLUMN: usize = 3;
const NOTES_COLUMN: usize = 7;
const FIGURE_COLUMNS: Range<usize> = 3..7;

pub(super) struct History {
    archive: Rc<Archive>,
    query: Query,
    listing: Listing,
    /// The first of the listing's rows that is on this page.
    first: usize,
    /// Whether each game was paused, by its place in the history. Only a game's own file says so,
    /// and so the files are read a page at a time.
    is_paused: HashMap<usize, bool>,
    reading: Task<Vec<(usize, bool)>>,
    opener: GameOpener,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Level,
    Filter,
    Order,
    Previous,
    /// One game or a run of restarts, by its place among the listing's rows.
    Games(usize),
    Next,
}

impl History {
    pub(super) fn open(archive: Rc<Archive>, level: Option<RulesKey>) -> Next {
        let query = Query { level, filter: Filter::All, order: Order::Date };
        let listing = Listing::of(&archive.history.entries, query);
        Self::page(archive, query, listing, 0)
    }

    /// Opens a page as a new screen, so that the focus starts at its first game.
    fn page(archive: Rc<Archive>, query: Query, listing: Listing, first: usize) -> Next {
        let page = Self {
            archive,
            query,
            listing,
            first,
            is_paused: HashMap::new(),
            reading: Task::default(),
            opener: GameOpener::default(),
        };
        let has_previous_row = first > 0;
        let first_game = CHOOSERS.len() + usize::from(has_previous_row);
        Next::Replace(Box::new(ListScreen::at(page, first_game)))
    }

    fn turn_to(&self, first: usize) -> Next {
        Self::page(self.archive.clone(), self.query, self.listing.clone(), first)
    }

    fn refresh_listing(&mut self) {
        self.listing = Listing::of(&self.archive.history.entries, self.query);
        self.first = 0;
    }

    fn on_page(&self) -> Range<usize> {
        self.first..self.listing.rows.len().min(self.first + ROWS_PER_PAGE)
    }

    /// The places in the history of the games that a row stands for.
    fn games(&self, row: usize) -> &[usize] {
        &self.listing.games[self.listing.rows[row].clone()]
    }

    fn entry(&self, row: usize) -> &Entry {
        &self.archive.history.entries[self.games(row)[0]]
    }

    /// A run of restarts has no figures that could pass for a record, and the first try at a daily
    /// board counts in its own way.
    fn shows_unranked_game(&self, row: usize) -> bool {
        let game = self.entry(row);
        self.games(row).len() == 1 && !game.ranked && game.daily.is_none()
    }

    /// A narrow screen drops the columns of the highest rank first, and never those of rank 0.
    fn rank_of_column(&self, place: usize) -> u8 {
        let (_, usual_rank, order) = COLUMNS[place];
        match place {
            _ if order == Some(self.query.order) => 0,
            TIME_COLUMN if self.query.order == Order::Date => 0,
            NOTES_COLUMN if self.on_page().any(|row| self.shows_unranked_game(row)) => 1,
            _ => usual_rank,
        }
    }

    fn notes(&self, row: usize, cx: ViewContext<'_>) -> String {
        let is_paused = self.is_paused.get(&self.games(row)[0]) == Some(&true);
        let mut notes = Vec::new();
        if is_paused {
            notes.push(say!(cx.words(), "history-paused"));
        }
        if self.shows_unranked_game(row) {
            notes.push(say!(cx.words(), "unranked"));
        }
        cx.words().list(notes)
    }

    fn games_caption(&self, row: usize, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        let game = self.entry(row);
        let count = self.games(row).len();
        let mut cells =
            vec![cx.context.time_zone().short_date(game.dealt_ms), level_title(game, cx)];
        if count > 1 {
            cells.push(say!(words, "history-restarts", count = count));
            cells.resize(COLUMNS.len(), String::new());
        } else {
            let bbbv = words.bbbv(game.solved as usize, game.bbbv as usize);
            cells.extend([words.outcome(game.outcome), words.time(game.time_ms), bbbv]);
            cells.extend([ratio(game.speed()), ratio(game.efficiency()), self.notes(row, cx)]);
        }
        let caption = Caption::new(cells[..2].join("  ")).value(cells[2..4].join("  ").trim());
        let mut badges = Vec::new();
        if self.query.level.is_some() {
            cells.remove(LEVEL_COLUMN);
        } else {
            badges.push(Tone::Plain.line(&cells[LEVEL_COLUMN]));
        }
        if count == 1 {
            badges.push(Tone::Plain.line(words.outcome(game.outcome)));
        }
        badges.extend(self.shows_unranked_game(row).then(|| cx.line(Tone::Dim, "unranked")));
        let tone = if game.is_won() {
            Tone::Good
        } else if count > 1 {
            Tone::Dim
        } else {
            Tone::Plain
        };
        caption.tone(tone).extra(Extra::Cells { cells, badges })
    }

    fn read_pauses(&mut self, cx: &InputContext<'_>) {
        let singles = self.on_page().filter(|&row| self.games(row).len() == 1);
        let unread = singles.filter(|&row| !self.is_paused.contains_key(&self.games(row)[0]));
        let games =
            Vec::from_iter(unread.map(|row| (self.games(row)[0], self.entry(row).id.clone())));
        if games.is_empty() {
            return;
        }
        let store = cx.context.session.autosave().store().clone();
        let ids = PastGames::These(games.iter().map(|(_, id)| id.clone()).collect());
        self.reading = Task::start_reading(&**cx.context.host(), Lane::Waiting, ids, move || {
            let read = |(place, id): (usize, String)| {
                (place, store.load(&id).is_ok_and(|log| was_paused(&log)))
            };
            games.into_iter().map(read).collect()
        });
    }

    fn step(&mut self, row: Row, by: isize) {
        match row {
            Row::Filter => cycle(FILTERS, &mut self.query.filter, by),
            Row::Order => cycle(ORDERS, &mut self.query.order, by),
            _ => {
                let levels = self.archive.levels.iter().map(|game| Some(game.rules));
                let levels = Vec::from_iter([None].into_iter().chain(levels));
                let place = levels.iter().position(|&level| level == self.query.level).unwrap_or(0);
                self.query.level =
                    levels[(place + levels.len()).saturating_add_signed(by) % levels.len()];
            }
        }
        self.refresh_listing();
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if let Some(read) = self.reading.take() {
            self.is_paused.extend(read);
            cx.redraw();
        }
        if !self.reading.is_running() {
            self.read_pauses(cx);
        }
        self.opener.poll(cx)
    }
}

impl List for History {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "history-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let mut rows = CHOOSERS.to_vec();
        rows.extend((self.first > 0).then_some(Row::Previous));
        rows.extend(self.on_page().map(Row::Games));
        rows.extend((self.on_page().end < self.listing.rows.len()).then_some(Row::Next));
        rows
    }

    fn role(row: Row) -> Role {
        if CHOOSERS.contains(&row) { Role::Stepper } else { Role::Link }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        let query = self.query;
        let turn = |label| {
            let mut cells = vec![String::new(); COLUMNS.len() - usize::from(query.level.is_some())];
            cells[0] = say!(words, label);
            cx.caption(label).extra(Extra::Cells { cells, badges: Vec::new() })
        };
        match row {
            Row::Level => {
                let game = self.archive.levels.iter().find(|game| Some(game.rules) == query.level);
                cx.caption("race-level").value(match game {
                    None => say!(words, "history-all"),
                    Some(game) if game.rules == RulesKey::DAILY => say!(words, "daily-calendar"),
                    Some(game) => level_title(game, cx),
                })
            }
            Row::Filter => {
                cx.caption("history-show").value(say!(words, word_for(FILTERS, query.filter)))
            }
            Row::Order => {
                cx.caption("history-order").value(say!(words, word_for(ORDERS, query.order)))
            }
            Row::Previous => turn("history-previous"),
            Row::Games(row) => self.games_caption(row, cx),
            Row::Next => turn("history-next"),
        }
    }

    fn arrangement(&self, cx: ViewContext<'_>) -> Arrangement {
        let is_shown =
            |&(place, _): &(usize, _)| place != LEVEL_COLUMN || self.query.level.is_none();
        let column = |(place, (label, _, order)): (usize, (&str, u8, Option<Order>))| Column {
            title: say!(cx.words(), label),
            is_figure: FIGURE_COLUMNS.contains(&place),
            rank: self.rank_of_column(place),
            is_sorted: order == Some(self.query.order),
            handle: order.map(|_| Handle(Meaning::Choice(place))),
        };
        let columns = COLUMNS.into_iter().enumerate().filter(is_shown).map(column).collect();
        Arrangement::Table(Table { choosers: CHOOSERS.len(), columns })
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let words = cx.words();
        // Another page, or another choice of games, starts from its top.
        view.id = ViewId::of((self.query, self.first));
        view.subtitle = say!(words, "history-count", count = self.listing.games.len());
        view.message.push(match focused {
            _ if self.listing.games.is_empty() => cx.line(Tone::Plain, "history-no-match"),
            Some(Row::Games(row)) if self.games(row).len() > 1 => {
                cx.line(Tone::Dim, "history-restarts-explained")
            }
            Some(Row::Games(row)) => Tone::Dim.line(say!(
                words,
                "history-game-explained",
                id = self.entry(row).id.as_str()
            )),
            _ => cx.line(Tone::Dim, "history-explained"),
        });
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Previous) => {
                return self.turn_to(self.first.saturating_sub(ROWS_PER_PAGE));
            }
            ListEvent::Activate(Row::Next) => return self.turn_to(self.on_page().end),
            ListEvent::Activate(Row::Games(row)) if self.games(row).len() > 1 => {
                self.listing.unfold(row)
            }
            ListEvent::Activate(Row::Games(row)) => {
                self.opener = GameOpener::open(&self.entry(row).id, cx)
            }
            ListEvent::Step(row, by) => self.step(row, by),
            ListEvent::Choose(place) => {
                if let Some(&(_, _, Some(order))) = COLUMNS.get(place) {
                    self.query.order = order;
                    self.refresh_listing();
                    return self.turn_to(0);
                }
            }
            ListEvent::Poll => return self.poll(cx),
            ListEvent::Hidden => self.opener = GameOpener::default(),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.opener.is_busy() || self.reading.is_running())
    }
}
