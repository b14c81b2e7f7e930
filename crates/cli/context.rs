//! What every command needs: the player's files and language, and somewhere to print.

use std::{
    env,
    fmt::Display,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context as _, Error, Result, anyhow};
use engine::{Board, Cell, Coord, Topology};
pub(crate) use files::printable_path as shown;
use levels::{LevelList, Shelf};
use midend::{Home, Profile, Words};
use serde::Serialize;
use store::Store;

use crate::{args::GlobalArgs, mistake::Mistake};

pub(crate) const BUILT_IN_LEVELS: &str = include_str!("../../levels.ron");
pub(crate) const MAX_INPUT_BYTES: usize = 64 << 20;

pub(crate) struct Context {
    pub(crate) profile: Profile,
    pub(crate) shelf: Shelf,
    /// `--levels` names a file that is not there.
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

    /// One of the command line's own messages.
    pub(crate) fn say(&self, name: &str, blanks: &[(&str, &str)]) -> String {
        self.words().command_line(name, blanks)
    }

    /// The same, for a wrong command line.
    pub(crate) fn mistake(&self, name: &str, blanks: &[(&str, &str)]) -> Error {
        Mistake(self.say(name, blanks)).into()
    }

    /// The cell that `--first` names.
    pub(crate) fn first_cell(
        &self,
        board: &Topology,
        first: Option<Coord>,
    ) -> Result<Option<Cell>> {
        let Some(at) = first else { return Ok(None) };
        let (cell, size) = (at.to_string(), format!("{}x{}", board.width(), board.height()));
        let not_a_cell = || self.mistake("first-not-a-cell", &[("cell", &cell), ("size", &size)]);
        board.cell_at(at).map(Some).ok_or_else(not_a_cell)
    }

    /// A first click on a mine leaves nothing to play or to solve.
    pub(crate) fn check_first_is_safe(&self, Board { layout, first }: &Board) -> Result<()> {
        let Some(mine) = first.filter(|&cell| layout.is_mine(cell)) else { return Ok(()) };
        let cell = layout.topology().coord(mine).to_string();
        Err(anyhow!(self.say("first-is-a-mine", &[("cell", &cell)])))
    }

    pub(crate) fn levels(&self) -> Result<LevelList> {
        self.shelf.load().map_err(|error| anyhow!(self.words().levels_error(&error)))
    }

    /// With any game that ended just before a kill now in its history.
    pub(crate) fn store(&self) -> Store {
        let store = Store::at(self.profile.home().data());
        store.survey().problems.iter().for_each(|error| notice(self.words().store_error(error)));
        store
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

/// The places where the levels may be, unless `--levels` has `chosen` a file.
pub(crate) fn shelf(chosen: Option<PathBuf>) -> Shelf {
    let beside_program = env::current_exe().map(|program| program.with_file_name("levels.ron"));
    let nearby = [Path::new(".").join("levels.ron")].into_iter().chain(beside_program).collect();
    Shelf::new(Home::find().levels_file(), BUILT_IN_LEVELS).with_nearby(nearby).with_chosen(chosen)
}

pub(crate) fn print(line: impl Display) -> Result<()> {
    Ok(io::stdout().write_all(format!("{line}\n").as_bytes())?)
}

/// Says something on stderr, if anyone is listening.
pub(crate) fn notice(text: impl Display) {
    log::warn!("{text}");
    _ = writeln!(io::stderr(), "{text}");
}

/// An error and its causes, as a line for stderr.
pub(crate) fn explained(error: &Error, words: &Words) -> String {
    let causes = Vec::from_iter(error.chain().map(|cause| words.error(cause)));
    format!("lovesweeper: {}", causes.join(&words.command_line("colon", &[])))
}

/// A file, or stdin for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| shown(path))?))
}

/// The bytes of a file, or of stdin for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    files::read_bytes(open(path)?, MAX_INPUT_BYTES).with_context(|| shown(path))
}

/// A cell as JSON gives it: its column and row, counted from 1.
pub(crate) fn place(board: &Topology, cell: Cell) -> [usize; 2] {
    let at = board.coord(cell);
    [at.column + 1, at.row + 1]
}
