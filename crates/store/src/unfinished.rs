//! Finding the games that earlier runs left.

use std::{cmp::Reverse, path::Path};

use engine::{Layout, Rules, State};
use files::Claim;
use replay::{Log, Playback};

use crate::{
    Ended, Error, Journal, Problem, Store,
    error::InFile,
    format, id,
    journal::{Claimed, MAX_BYTES},
    shelves::{GAMES, PLAYING},
};

/// A longer file is not played back just to be listed.
const SHORT_FILE: u64 = 32 << 10;
/// The rules and the mines of the largest puzzle fit in this.
const LONGEST_HEAD: u64 = 1 << 20;
/// The title, the rules and the mines of a known board are the first lines of its file.
const LINES_TO_MINES: usize = 3;

/// The games that no running process has.
#[derive(Default)]
pub struct Survey {
    /// Best to resume first: those under way, then the latest. They are locked until dropped.
    pub unfinished: Vec<(Journal, Log)>,
    /// What could not be read or finished. It costs nothing else.
    pub problems: Vec<Error>,
}

/// The same games, at a glance.
#[derive(Default)]
pub struct Glance {
    /// In the order of a [`Survey`]. None is locked.
    pub unfinished: Vec<Unfinished>,
    /// The ids of the games that a running process has.
    pub held: Vec<String>,
    /// Those whose process died just as they ended, for [`Store::enter`].
    pub ended: Vec<Ended>,
    /// What could not be read. It costs nothing else.
    pub problems: Vec<Error>,
}

/// A game that can be [claimed](Store::claim).
#[derive(Clone, Debug)]
pub struct Unfinished {
    /// What it is claimed by.
    pub id: String,
    /// As in its [`Log`].
    pub level: String,
    /// As in its [`Log`].
    pub rules: Rules,
    /// Its board was dealt for it, and did not come from a code, a replay or another game.
    pub is_dealt: bool,
    /// The mines, once they are laid. A long game whose board was dealt is listed without them.
    pub layout: Option<Layout>,
    /// A cell has been opened.
    pub is_begun: bool,
    /// The player has clicked, if only to place a flag.
    pub is_touched: bool,
    /// The time on its clock, and how many safe cells are left, unless it is too long to have
    /// been played back.
    pub progress: Option<(u64, usize)>,
}

impl Unfinished {
    /// The game of `log`, whose journal has this `id`, and which has been played to `end`.
    pub fn new(id: &str, log: &Log, end: &Playback) -> Self {
        Self {
            is_begun: end.game().state() != State::Ready,
            is_touched: end.is_touched(),
            progress: Some((end.time_ms(), end.game().cells_left())),
            ..Self::from_head(id, log)
        }
    }

    /// Only a game that is under way grows so long that its moves are left unread.
    fn from_head(id: &str, head: &Log) -> Self {
        Self {
            id: id.into(),
            level: head.level.clone(),
            rules: head.rules.clone(),
            is_dealt: head.is_dealt(),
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

    /// Lists the unfinished games. It never waits, and reads only the ends of a long one.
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
            if self.remove_if_outdated(&id).is_some() {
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
            // Only the latest of those that the player never touched is kept, for `--resume`.
            let is_spare = !end.is_touched() && std::mem::replace(&mut has_untouched, true);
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
        let path = self.file_on(PLAYING, id);
        let claim =
            || match id::is_valid(id).then(|| self.storage.claim(&path)).transpose()?.flatten() {
                Some(file) => Journal::take_over(&self.storage, &path, file).map(Some),
                None => Ok(None),
            };
        match claim().in_file(&path) {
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

    /// A restored backup may bring back the first part of a game that has since ended.
    fn remove_if_outdated(&self, id: &str) -> Option<()> {
        let (path, ended) =
            (self.file_on(PLAYING, id), self.read_file(&self.file_on(GAMES, id)).ok()?);
        let file = self.storage.claim(&path).ok()??;
        if !ended.starts_with(&file.read(0, MAX_BYTES).ok()?) {
            return None;
        }
        self.storage.remove(&path).ok()
    }

    /// A file with no game left in it is reported once, and kept for whoever can mend it.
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

    /// `None` if there is any reason to read all of it.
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
