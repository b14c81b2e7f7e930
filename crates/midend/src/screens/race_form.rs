//! The three ways to race: by code, against a ghost, and live.

use std::path::PathBuf;

use race::{Link, RoomCode};
use replay::Log;
use store::RulesKey;

use super::Screen;
use crate::{
    App, FindError, Hosting, Request,
    action::{Action, Field},
    find_game,
    racing::{EVERY_ADDRESS, Race, usual_name},
    task::Task,
    view::{Item, Row, Tone, View},
    words::say,
};

/// More than any frontend has room for.
const SHOWN_CHARACTERS: usize = 200;

#[derive(Default)]
pub(crate) struct RaceForm {
    pub(crate) code: String,
    pub(crate) replay: String,
    pub(crate) name: String,
    pub(crate) listen: String,
    pub(crate) address: String,
    pub(crate) room: String,
    level: usize,
    allow_guessing: bool,
    /// Nothing, if the level has no best game.
    finding: Task<Option<Result<Log, FindError>>>,
    joining: Task<Result<Race, race::Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaceAction {
    PlayCode,
    GhostOfBest,
    GhostOfFile,
    Level(isize),
    NoGuess,
    Host,
    Join,
    Paste,
    NextRound,
    StopRound,
    Leave,
}

impl RaceForm {
    pub(crate) fn is_busy(&self) -> bool {
        self.finding.is_running() || self.joining.is_running()
    }
}

impl App {
    pub(super) fn open_race_form(&mut self, level: usize) {
        let form = &mut self.race_form;
        if form.listen.is_empty() {
            (form.name, form.listen) = (usual_name(), EVERY_ADDRESS.into());
        }
        form.level = level;
        self.go(Screen::Race);
    }

    fn race_level(&self) -> &levels::Level {
        let levels = &self.levels.list.levels;
        &levels[self.race_form.level % levels.len()]
    }

    pub(super) fn race_form_view(&self) -> View<'_> {
        let (words, form) = (self.words(), &self.race_form);
        let link = |label, action| Row::link(say!(words, label), Action::Race(action));
        let entry = |label, field, text: &str, action| {
            let start =
                text.char_indices().rev().take(SHOWN_CHARACTERS).last().map_or(0, |(at, _)| at);
            Row::entry(say!(words, label), field, Action::Race(action)).value(&text[start..])
        };
        let level =
            Row::stepper(say!(words, "race-level"), |by| Action::Race(RaceAction::Level(by)));
        let sections = [
            (
                "race-by-code",
                vec![
                    entry("race-code", Field::Code, &form.code, RaceAction::PlayCode),
                    link("race-play-code", RaceAction::PlayCode),
                ],
            ),
            (
                "race-joining",
                vec![
                    entry("race-name", Field::PlayerName, &form.name, RaceAction::Join),
                    entry("race-address", Field::Address, &form.address, RaceAction::Join),
                    entry("race-room", Field::Room, &form.room, RaceAction::Join),
                    link("race-join", RaceAction::Join),
                ],
            ),
            (
                "race-hosting",
                vec![
                    level.value(self.title_of(self.race_level().name())),
                    Row::switch(
                        say!(words, "custom-no-guess"),
                        !form.allow_guessing,
                        Action::Race(RaceAction::NoGuess),
                    ),
                    entry("race-listen", Field::Listen, &form.listen, RaceAction::Host),
                    link("race-host", RaceAction::Host),
                ],
            ),
            (
                "race-by-ghost",
                vec![
                    link("race-best", RaceAction::GhostOfBest)
                        .value(self.title_of(self.race_level().name())),
                    entry("race-replay", Field::Replay, &form.replay, RaceAction::GhostOfFile),
                    link("race-play-replay", RaceAction::GhostOfFile),
                ],
            ),
        ];
        let with_heading = |(key, rows): (&'static str, Vec<Row>)| {
            [Row::heading(say!(words, key))].into_iter().chain(rows).map(move |row| (row, key))
        };
        let (rows, sections): (Vec<_>, Vec<_>) =
            sections.into_iter().flat_map(with_heading).unzip();

        let mut view = self.page_view(say!(words, "race-title"), rows);
        view.panel = vec![Item::Note(
            Tone::Plain.line(say!(words, &format!("{}-explained", sections[view.focus()]))),
        )];
        view.message.push(
            Tone::Dim.line(say!(words, if form.is_busy() { "loading" } else { "race-keys" })),
        );
        if self.abilities.paste {
            view.buttons.insert(
                0,
                self.button(
                    say!(words, "button-paste"),
                    "Ctrl+V".into(),
                    Action::Race(RaceAction::Paste),
                ),
            );
        }
        view
    }

    pub(crate) fn race_action(&mut self, action: RaceAction) {
        if let Err(problem) = self.try_race_action(action) {
            self.tell(Tone::Bad, problem);
        }
    }

    fn try_race_action(&mut self, action: RaceAction) -> Result<(), String> {
        let (level, levels) = (self.race_level().clone(), self.levels.list.levels.len());
        let (words, form) = (&self.profile.words, &mut self.race_form);
        match action {
            RaceAction::Level(by) => {
                form.level = (form.level + levels).saturating_add_signed(by) % levels
            }
            RaceAction::NoGuess => form.allow_guessing ^= true,
            RaceAction::Paste => self.requests.push(Request::Paste),
            RaceAction::PlayCode if form.code.trim().is_empty() => {
                return Err(say!(words, "race-needs-code"));
            }
            RaceAction::PlayCode => {
                let launch = words.read_board(&form.code)?;
                self.launch(launch);
            }
            RaceAction::GhostOfBest => {
                form.finding = self.keeper.queue(move |store| {
                    let record = store
                        .history()
                        .records()
                        .into_iter()
                        .find(|record| record.latest.rules == RulesKey::of(level.rules()))?;
                    Some(store.load(&record.best_times.first()?.id).map_err(FindError::Store))
                });
            }
            RaceAction::GhostOfFile => {
                // A file that is dropped on a terminal comes in quotes.
                let name = Some(form.replay.trim().trim_matches(['"', '\'']))
                    .filter(|name| !name.is_empty());
                let (name, store) = (
                    PathBuf::from(name.unwrap_or("last")),
                    store::Store::at(self.profile.home.data()),
                );
                form.finding = Task::spawn(move |_| Some(find_game(&store, &name)));
            }
            RaceAction::Host => {
                let (name, listen, allow_guessing) =
                    (form.name.clone(), form.listen.clone(), form.allow_guessing);
                self.host(Hosting { name, listen, allow_guessing, ..Hosting::new(level) })?;
            }
            RaceAction::Join if form.address.trim().is_empty() => {
                return Err(say!(words, "race-needs-address"));
            }
            RaceAction::Join => {
                let room: RoomCode =
                    form.room.parse().map_err(|error| words.race_error("", &error))?;
                let (address, name) = (form.address.clone(), form.name.clone());
                form.joining =
                    Task::spawn(move |_| Ok(Race::new(Link::join(&address, &room, &name)?, room)));
            }
            RaceAction::NextRound => self.next_round(),
            RaceAction::StopRound => self.race.iter().for_each(|race| race.link.stop_round()),
            RaceAction::Leave => {
                self.leave_race();
                self.go(Screen::Menu);
            }
        }
        Ok(())
    }

    /// Leaving the form calls off what it had begun.
    pub(crate) fn poll_race_form(&mut self) {
        if !self.is_open(Screen::Race) && self.race_form.is_busy() {
            (self.race_form.finding, self.race_form.joining) = Default::default();
        }
        match self.race_form.finding.take() {
            Some(Some(Ok(log))) => self.race_ghost(&log),
            Some(Some(Err(error))) => self.tell(Tone::Bad, self.words().find_error(&error)),
            Some(None) => self.tell(Tone::Bad, say!(self.words(), "race-no-best")),
            None => {}
        }
        match self.race_form.joining.take() {
            Some(Ok(race)) => self.enter(race),
            Some(Err(error)) => {
                self.tell(Tone::Bad, self.words().race_error(&self.race_form.address, &error))
            }
            None => {}
        }
    }

    /// A host's whole invitation may be pasted as the address.
    pub(crate) fn split_invitation(&mut self) {
        let form = &mut self.race_form;
        let words: Vec<&str> = form.address.split_whitespace().collect();
        if let [.., address, "--room", room] = words[..] {
            (form.address, form.room) = (address.into(), room.into());
        }
    }
}
