//! Finds the unfinished games that earlier runs have left.

use std::{cmp::Reverse, path::Path};

use engine::{Layout, Rules, State};
use files::Claim;
use replay::{Day, Log, Playback};

use crate::{
    Ended, Error, Journal, Part, Problem, Store,
    error::InFile,
    format, id,
    journal::{Claimed, MAX_BYTES},
    shelves::{GAMES, PLAYING},
};

/// A file that is longer than this is not played back just to be listed.
const SHORT_FILE: u64 = 32 << 10;
/// The rules and the mines of the largest puzzle fit into this many bytes.
const LONGEST_HEAD: u64 = 1 << 20;
/// The title, the rules and the mines of a known board are the first lines of its file.
const LINES_TO_MINES: usize = 3;

/// The games that no running process has.
#[derive(Default)]
pub struct Survey {
    /// The games, best to resume first: those under way, then the latest. Each is locked until
    /// its journal is dropped.
    pub unfinished: Vec<(Journal, Log)>,
    /// What could not be read or finished. The other games are listed all the same.
    pub problems: Vec<Error>,
}

/// The games that no running process has, listed without waiting and without keeping any lock.
#[derive(Default)]
pub struct Glance {
    /// The games, in the order of a [`Survey`].
    pub unfinished: Vec<Unfinished>,
    /// The ids of the games that a running process has.
    pub held: Vec<String>,
    /// The games whose process died just as they ended, for [`Store::enter`].
    pub ended: Vec<Ended>,
    /// What could not be read. The other games are listed all the same.
    pub problems: Vec<Error>,
}

/// A game that can be [claimed](Store::claim).
#[derive(Clone, Debug)]
pub struct Unfinished {
    /// The id by which the game is claimed.
    pub id: String,
    /// The name that the level had when the game began.
    pub level: String,
    /// When the board was dealt, in milliseconds since 1970.
    pub dealt_ms: u64,
    /// The rules that the game is played under.
    pub rules: Rules,
    /// The board was dealt for this game, and did not come from a code, a replay or another game.
    pub is_dealt: bool,
    /// The day whose daily board the game is on, if it is on one.
    pub daily: Option<Day>,
    /// The mines, once they are laid. A long game whose board was dealt is listed without them.
    pub layout: Option<Layout>,
    /// A cell has been opened.
    pub is_begun: bool,
    /// The player has clicked, if only to place a flag.
    pub is_touched: bool,
    /// The milliseconds on the game's clock, and how many safe cells are left, unless the game is
    /// too long to have been played back.
    pub progress: Option<(u64, usize)>,
}

impl Unfinished {
    /// Describes the game of `log`, whose journal has this `id`, and which has been played to `end`.
    pub fn new(id: &str, log: &Log, end: &Playback) -> Self {
        Self {
            is_begun: end.game().state() != State::Ready,
            is_touched: end.is_touched(),
            progress: Some((end.time_ms(), end.game().cells_left())),
            ..Self::from_head(id, log)
        }
    }

    /// Describes a game whose moves are left unread. Only a game that is under way grows so long.
    fn from_head(id: &str, head: &Log) -> Self {
        Self {
            id: id.into(),
            level: head.level.clone(),
            dealt_ms: head.dealt_ms,
            rules: head.rules.clone(),
            is_dealt: head.is_dealt(),
            daily: head.daily.map(|daily| daily.day),
            layout: head.layout.clone(),
            is_begun: true,
            is_touched: true,
            progress: None,
        }
    }
}

impl Store {
    /// Finds the unfinished games, and finishes any whose process died just as they ended.
    pub fn survey(&self) -> Survey {
        let Glance { unfinished, mut ended, problems, .. } = self.glance();
        let mut survey = Survey { unfinished: Vec::new(), problems };
        for game in unfinished {
            let Some((journal, log)) = self.claim(&game.id, &mut survey.problems) else { continue };
            let end = Playback::end(&log);
            if end.game().state().is_over() {
                ended.extend(self.end(journal, &log, &end));
            } else {
                survey.unfinished.push((journal, log));
            }
        }
        survey.problems.extend(self.enter(&mut ended).err());
        survey
    }

    /// Lists the unfinished games. This never waits, and reads only the two ends of a long file.
    pub fn glance(&self) -> Glance {
        let mut glance = Glance::default();
        let mut ids = self.ids_on(PLAYING).unwrap_or_else(|error| {
            glance.problems.push(error);
            Vec::new()
        });
        ids.sort_by_cached_key(|id| {
            Reverse(self.storage.inspect(&self.file_on(PLAYING, id)).ok().map(|file| file.modified))
        });
        let mut has_untouched = false;
        for id in ids {
            if self.remove_if_outdated(&id) {
                continue;
            }
            if let Some(head) = self.head_of_long_game(&id) {
                glance.unfinished.push(Unfinished::from_head(&id, &head));
                continue;
            }
            let Some((journal, log)) = self.claim(&id, &mut glance.problems) else {
                glance.held.extend(self.is_held(&id).then_some(id));
                continue;
            };
            let end = Playback::end(&log);
            let state = end.game().state();
            // Of the games that the player never touched, only the latest is kept, for `--resume`.
            let is_spare = has_untouched && !end.is_touched();
            has_untouched |= !end.is_touched();
            if state.is_over() || journal.is_sealed() || is_spare {
                glance.ended.extend(self.end(journal, &log, &end));
            } else {
                glance.unfinished.push(Unfinished::new(&id, &log, &end));
            }
        }
        self.remove_marks_but_for(&glance.held);
        glance.ended.reverse();
        glance.unfinished.sort_by_key(|game| !game.is_begun);
        glance
    }

    /// Takes over an unfinished game, unless another process has it or it cannot be read. What is
    /// wrong with it is added to `problems`. This never waits.
    pub fn claim(&self, id: &str, problems: &mut Vec<Error>) -> Option<(Journal, Log)> {
        if !id::is_valid(id) {
            return None;
        }
        let path = self.file_on(PLAYING, id);
        match self.take_over(&path).in_file(&path) {
            Ok(claimed) => {
                let Claimed { journal, log, damage } = claimed?;
                problems.extend(damage);
                Some((journal, log))
            }
            Err(error) => {
                problems.push(self.set_aside(&path, error));
                None
            }
        }
    }

    /// Returns the day whose daily board an unfinished game is on, even if another process has the game.
    pub fn daily_of_unfinished(&self, id: &str) -> Option<Day> {
        let Ok(Some(Part::Unfinished(game))) = self.peek_at(id) else { return None };
        Some(game.log.daily?.day)
    }

    /// Returns `None` if the file is absent, or another process has it.
    fn take_over(&self, path: &Path) -> Result<Option<Claimed>, Problem> {
        let Some(file) = self.storage.claim(path)? else { return Ok(None) };
        Journal::take_over(&self.storage, path, file).map(Some)
    }

    /// Removes an unfinished game that is only the first part of a past game, as a restored backup
    /// may bring back. Returns whether the game was removed.
    fn remove_if_outdated(&self, id: &str) -> bool {
        let Ok(ended) = self.read_file(&self.file_on(GAMES, id)) else { return false };
        let path = self.file_on(PLAYING, id);
        let Ok(Some(file)) = self.storage.claim(&path) else { return false };
        let is_outdated = file.read(0, MAX_BYTES).is_ok_and(|begun| ended.starts_with(&begun));
        is_outdated && self.storage.remove(&path).is_ok()
    }

    /// Renames a file with no game left in it, so that it is reported only once, and is kept for
    /// whoever can mend it.
    fn set_aside(&self, path: &Path, mut error: Error) -> Error {
        let aside = path.with_extension("damaged");
        if matches!(error.problem, Problem::Damaged { .. })
            && self.storage.rename(path, &aside).is_ok()
        {
            error.file = aside;
        }
        log::warn!("{error}");
        error
    }

    /// Reads only the head of a long game. Returns `None` if there is any reason to read all of it.
    fn head_of_long_game(&self, id: &str) -> Option<Log> {
        let file: Box<dyn Claim> = self.storage.claim(&self.file_on(PLAYING, id)).ok()??;
        let length = file.length().ok().filter(|&length| length > SHORT_FILE)?;
        if format::ends_with_seal(&file.read(length - 32, 32).ok()?) {
            return None;
        }
        let bytes = file.read(0, LONGEST_HEAD).ok()?;
        let head = format::read_head(&bytes).ok()?;
        if head.is_dealt() {
            return Some(head);
        }
        // A known board is told from others by its mines, which stand just after the rules.
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').take(LINES_TO_MINES);
        let length = lines.map(<[u8]>::len).sum();
        Some(format::read(&bytes[..length]).ok()?.log)
    }
}
