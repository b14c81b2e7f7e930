//! A [`Context`] gives each command the player's files and language, and a way to print.

use std::{
    env,
    fmt::Display,
    path::{Path, PathBuf},
};

use anyhow::{Error, Result, anyhow};
use engine::{Board, Cell, Coord, Topology};
use levels::{LevelList, Shelf};
use midend::{Home, Profile, Words};
use serde::Serialize;
use store::{Entry, History, Store};

use super::{
    global_args::GlobalArgs,
    mistake::Mistake,
    output::{notice, print},
};

pub(crate) const BUILT_IN_LEVELS: &str = include_str!("../../../../levels.ron");

/// What every command is given: the player's profile and levels, and the global options.
pub(crate) struct Context {
    pub(crate) profile: Profile,
    pub(crate) shelf: Shelf,
    /// Whether `--levels` names a file that is not there.
    pub(crate) chosen_levels_are_missing: bool,
    pub(crate) frontend: Option<String>,
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) no_open: bool,
    pub(crate) json: bool,
}

impl Context {
    pub(crate) fn new(args: GlobalArgs) -> Self {
        let chosen_levels_are_missing = args.levels.as_ref().is_some_and(|file| !file.exists());
        let profile = Profile::load(Home::find(), args.lang);
        profile.complaint().into_iter().for_each(notice);
        Self {
            profile,
            shelf: shelf(args.levels),
            chosen_levels_are_missing,
            frontend: args.frontend,
            no_open: args.no_open,
            json: args.json,
        }
    }

    pub(crate) fn words(&self) -> &Words {
        self.profile.words()
    }

    /// Returns one of the command line's own messages, in the player's language.
    pub(crate) fn say(&self, name: &str, blanks: &[(&str, &str)]) -> String {
        self.words().command_line(name, blanks)
    }

    /// Returns one of the command line's own messages as a [`Mistake`].
    pub(crate) fn mistake(&self, name: &str, blanks: &[(&str, &str)]) -> Error {
        Mistake(self.say(name, blanks)).into()
    }

    /// Makes the error for options that ask for rules which cannot be played.
    pub(crate) fn impossible(&self, error: &(dyn std::error::Error + 'static)) -> Error {
        Mistake(self.words().error(error)).into()
    }

    /// Returns the cell that `--first` names.
    pub(crate) fn first_cell(
        &self,
        board: &Topology,
        first: Option<Coord>,
    ) -> Result<Option<Cell>> {
        let Some(at) = first else { return Ok(None) };
        if let Some(cell) = board.cell_at(at) {
            return Ok(Some(cell));
        }
        let size = format!("{}x{}", board.width(), board.height());
        Err(self.mistake("first-not-a-cell", &[("cell", &at.to_string()), ("size", &size)]))
    }

    /// Fails if the board's first click is on a mine, which leaves nothing to play or to solve.
    pub(crate) fn check_first_is_safe(&self, Board { layout, first }: &Board) -> Result<()> {
        let Some(mine) = first.filter(|&cell| layout.is_mine(cell)) else { return Ok(()) };
        let cell = layout.topology().coord(mine).to_string();
        Err(anyhow!(self.say("first-is-a-mine", &[("cell", &cell)])))
    }

    pub(crate) fn levels(&self) -> Result<LevelList> {
        self.shelf.load().map_err(|error| anyhow!(self.words().levels_error(&error)))
    }

    /// Opens the store, and puts any game that ended just before a kill into its history.
    pub(crate) fn store(&self) -> Store {
        let store = Store::at(self.profile.home().data());
        store.survey().problems.iter().for_each(|error| notice(self.words().store_error(error)));
        store
    }

    /// Mends the history, says what was wrong with it, and returns it.
    pub(crate) fn mend_history(&self) -> History {
        let history = self.store().mend_history();
        history.problems.iter().for_each(|error| notice(self.words().store_error(error)));
        self.words().mended(&history).into_iter().for_each(notice);
        history
    }

    /// Returns the history for a command that shows it, and says so if there is nothing to show.
    /// An old game's file is read only if the command `needs_flags` of that game.
    pub(crate) fn history_to_show(&self, needs_flags: impl Fn(&Entry) -> bool) -> History {
        let mut history = self.mend_history();
        Store::at(self.profile.home().data()).complete_flags(&mut history, needs_flags);
        if history.entries.is_empty() && !self.json {
            notice(self.words().nothing_yet());
        }
        history
    }

    /// Prints one result, as JSON if that was asked for.
    pub(crate) fn print<J: Serialize, T: Display>(
        &self,
        json: impl FnOnce() -> J,
        text: impl FnOnce() -> T,
    ) -> Result<()> {
        print(if self.json { serde_json::to_string(&json())? } else { text().to_string() })
    }
}

/// Returns the places to look for the levels. `chosen` is the file that `--levels` names, if any.
pub(crate) fn shelf(chosen: Option<PathBuf>) -> Shelf {
    let beside_program = env::current_exe().map(|program| program.with_file_name("levels.ron"));
    let nearby = [Path::new(".").join("levels.ron")].into_iter().chain(beside_program).collect();
    Shelf::new(Home::find().levels_file(), BUILT_IN_LEVELS).with_nearby(nearby).with_chosen(chosen)
}
