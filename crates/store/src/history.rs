//! One line for each past game, so that lists and records never open a replay.

use std::{
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use engine::{Rules, State};
use replay::{Log, Playback, Score};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use storage::Storage;

use crate::{
    Error, Problem,
    error::InFile,
    format::{StoredRules, check_title, json},
};

const TITLE: &str = "lovesweeper history";
const VERSION: u32 = 1;
const LONGEST_LINE: u64 = 4096;
/// Damaged lines that are reported one by one.
const MOST_PROBLEMS: usize = 100;

/// How a past game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Every safe cell was opened, or the last flag ended it with every flag right.
    Won,
    /// A mine was opened, or the last flag ended it with a flag wrong.
    Lost,
    /// It was put away undecided, with at least one cell open.
    Abandoned,
}

/// The same for games under the same rules, whatever their level is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RulesKey(u64);

impl RulesKey {
    /// A hash of the rules as they are stored, so the same on every machine.
    pub fn of(rules: &Rules) -> Self {
        let digest = sha1_smol::Sha1::from(json(&StoredRules::of(rules))).digest().bytes();
        // Six bytes, so that it is exact in any reader of JSON.
        Self(digest[..6].iter().fold(0, |key, &byte| key << 8 | u64::from(byte)))
    }
}

/// The summary of one past game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// What [`Store::load`](crate::Store::load) finds its replay by: ASCII letters and digits.
    pub id: String,
    /// In milliseconds since 1970.
    pub dealt_ms: u64,
    /// The name that its level had at the time.
    pub level: String,
    /// Games with the same key share a record.
    pub rules: RulesKey,
    /// Width, height and mines.
    pub size: [u32; 3],
    /// Whether it was won, lost or left undecided.
    pub outcome: Outcome,
    /// It was a fresh board, played without help.
    pub ranked: bool,
    /// On the game's clock, which leaves out pauses.
    pub time_ms: u64,
    /// The 3BV of the whole board.
    pub bbbv: u32,
    /// How much of the 3BV was open at the end.
    pub solved: u32,
    /// Left, right and double.
    pub clicks: [u32; 3],
}

impl Entry {
    pub(crate) fn of(id: &str, log: &Log, end: &Playback) -> Self {
        let (score, board) = (Score::of(end), log.rules.topology());
        Self {
            id: id.into(),
            dealt_ms: log.dealt_ms,
            level: log.level.clone(),
            rules: RulesKey::of(&log.rules),
            size: [board.width(), board.height(), log.rules.mines()].map(|number| number as u32),
            outcome: match score.state {
                State::Won => Outcome::Won,
                State::Lost => Outcome::Lost,
                State::Ready | State::Playing => Outcome::Abandoned,
            },
            ranked: log.is_ranked(end),
            time_ms: score.time_ms,
            bbbv: score.bbbv.total as u32,
            solved: score.solved as u32,
            clicks: [score.clicks.left, score.clicks.right, score.clicks.double],
        }
    }

    /// Solved 3BV per second.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| f64::from(self.solved) * 1000.0 / self.time_ms as f64)
    }

    fn from_line(line: &[u8]) -> Option<Self> {
        let (checksum, text) = str::from_utf8(line).ok()?.trim_end().split_once(' ')?;
        if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(text.as_bytes()) {
            return None;
        }
        let entry: Self = serde_json::from_str(text).ok()?;
        (is_id(&entry.id) && entry.level.chars().all(textfile::is_printable)).then_some(entry)
    }
}

/// An id is safe to use as a file name.
pub(crate) fn is_id(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Every past game that could be read.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct History {
    /// In the order in which they ended.
    pub entries: Vec<Entry>,
    /// What could not be read. It costs nothing else.
    pub problems: Vec<Error>,
}

pub(crate) fn read(storage: &dyn Storage, path: &Path) -> History {
    let mut history = History::default();
    match read_into(storage, path, &mut history) {
        Err(Problem::Io(error))
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
        outcome => history.problems.extend(outcome.in_file(path).err()),
    }
    // A process that was killed while finishing a game leaves it to be entered again.
    let mut seen = FxHashSet::with_capacity_and_hasher(history.entries.len(), Default::default());
    let is_new: Vec<bool> = history.entries.iter().map(|entry| seen.insert(&entry.id)).collect();
    let mut is_new = is_new.into_iter();
    history.entries.retain(|_| is_new.next() == Some(true));
    history
}

fn read_into(storage: &dyn Storage, path: &Path, history: &mut History) -> Result<(), Problem> {
    let file = storage.read_when_free(path)?;
    // Entries are longer than this, so the list is not moved as it grows.
    history.entries.reserve((storage.inspect(path)?.length / 140).min(1 << 20) as usize);
    let (mut file, mut line) = (BufReader::with_capacity(1 << 16, file), Vec::new());
    for number in 1.. {
        line.clear();
        match (&mut file).take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            LONGEST_LINE if !line.ends_with(b"\n") => _ = file.skip_until(b'\n')?,
            _ => {}
        }
        match (Entry::from_line(&line), number) {
            (Some(entry), _) => history.entries.push(entry),
            (None, 1) if is_newer(&line) => return Err(Problem::Newer),
            (None, 1) if check_title(&line, TITLE, VERSION).is_ok() => {}
            _ if line.trim_ascii().is_empty() || history.problems.len() >= MOST_PROBLEMS => {}
            (None, line) => history
                .problems
                .push(Error { file: path.into(), problem: Problem::Damaged { line } }),
        }
    }
    Ok(())
}

fn is_newer(start: &[u8]) -> bool {
    let title = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    matches!(check_title(title, TITLE, VERSION), Err(Problem::Newer))
}

/// Takes the lock, ends any torn last line, appends, and syncs.
pub(crate) fn append(storage: &dyn Storage, path: &Path, entry: &Entry) -> Result<(), Problem> {
    let file = storage.claim_when_free(path)?;
    if is_newer(&file.read(0, 64)?) {
        return Err(Problem::Newer);
    }
    let before = match file.length()?.checked_sub(1) {
        None => format!("{TITLE} {VERSION}\n"),
        Some(last) if file.read(last, 1)? == b"\n" => String::new(),
        Some(_) => "\n".into(),
    };
    let text = json(entry);
    let line = format!("{before}{:08x} {text}\n", crc32fast::hash(text.as_bytes()));
    file.append_all(line.as_bytes())?;
    Ok(file.sync()?)
}
