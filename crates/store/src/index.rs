//! The index, `history.txt`, has a line for each past game, so that lists and records never open
//! a replay.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
};

use files::{Claim, Storage};
use rustc_hash::FxHashSet;

use crate::{
    Entry, Problem, encoding,
    error::tolerate,
    format::{check_title, json},
    id,
    shelves::is_absent,
};

const TITLE: &str = "lovesweeper history";
/// Version 2 added `no_flags` and `daily` to the lines.
const VERSION: u32 = 2;
const LONGEST_LINE: u64 = 4096;
/// At most this many damaged lines are reported.
pub(crate) const MOST_PROBLEMS: usize = 100;

/// The contents of the index's file.
#[derive(Default)]
pub(crate) struct Index {
    pub(crate) entries: Vec<Entry>,
    pub(crate) damaged_lines: Vec<usize>,
}

pub(crate) fn read(storage: &dyn Storage, path: &Path) -> Result<Index, Problem> {
    match storage.read_when_free(path) {
        Err(error) if is_absent(&error) => Ok(Index::default()),
        file => parse(&mut BufReader::with_capacity(1 << 16, file?)),
    }
}

pub(crate) fn parse(file: &mut dyn BufRead) -> Result<Index, Problem> {
    if encoding::is_utf16(file.fill_buf()?) {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        return parse_utf8(&mut &*encoding::as_written(&bytes));
    }
    parse_utf8(file)
}

fn parse_utf8(file: &mut dyn BufRead) -> Result<Index, Problem> {
    let mut index = Index::default();
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        let length = (&mut *file).take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        if length == 0 {
            break;
        }
        if length == LONGEST_LINE && !line.ends_with(b"\n") {
            file.skip_until(b'\n')?;
        }
        // Files that were joined have a title, and perhaps a byte-order mark, in the middle.
        let line = encoding::without_mark(&line).trim_ascii();
        if let Some(entry) = entry_in(line) {
            index.entries.push(entry);
            continue;
        }
        match check_title(line, TITLE, VERSION) {
            Ok(_) => {}
            Err(Problem::Newer) => return Err(Problem::Newer),
            Err(_) if line.is_empty() || index.damaged_lines.len() >= MOST_PROBLEMS => {}
            Err(_) => index.damaged_lines.push(number),
        }
    }
    // A process that was killed while finishing a game leaves it to be entered again, so a game may
    // have two lines. Only the first is kept.
    let mut seen = FxHashSet::with_capacity_and_hasher(index.entries.len(), Default::default());
    let is_new: Vec<bool> = index.entries.iter().map(|entry| seen.insert(&entry.id)).collect();
    let mut is_new = is_new.into_iter();
    index.entries.retain(|_| is_new.next() == Some(true));
    Ok(index)
}

fn entry_in(line: &[u8]) -> Option<Entry> {
    let (checksum, text) = str::from_utf8(line).ok()?.split_once(' ')?;
    if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(text.as_bytes()) {
        return None;
    }
    let mut entry: Entry = serde_json::from_str(text).ok()?;
    // Older releases ranked a win by the first click, which solves the whole board in no time.
    let [left_clicks, ..] = entry.clicks;
    if entry.is_won() && entry.time_ms == 0 && left_clicks == 1 && entry.bbbv == 1 {
        entry.ranked = false;
    }
    (id::is_valid(&entry.id) && entry.level.chars().all(files::is_printable)).then_some(entry)
}

fn line_of(entry: &Entry) -> String {
    let text = json(entry);
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}

/// Takes the lock, ends any torn last line, appends, and syncs.
pub(crate) fn append(
    storage: &dyn Storage,
    path: &Path,
    entries: &[&Entry],
) -> Result<(), Problem> {
    if entries.is_empty() {
        return Ok(());
    }
    let file = storage.claim_when_free(path)?;
    let start = file.read(0, 64)?;
    // This fails if the index is from a newer release, which must not be added to.
    parse(&mut &start[..])?;
    let title = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let version = check_title(encoding::without_mark(title), TITLE, VERSION);
    // Under an old title, an old release would rewrite the lines without what it does not know.
    if encoding::is_utf16(&start) || version.is_ok_and(|version| version < VERSION) {
        rewrite(storage, path, &*file, |_| {})?;
    }
    let length = file.length()?;
    let mut text = match length.checked_sub(1) {
        None => format!("{TITLE} {VERSION}\n"),
        Some(last) if file.read(last, 1)? == b"\n" => String::new(),
        Some(_) => "\n".into(),
    };
    text.extend(entries.iter().copied().map(line_of));
    let written = file.append_all(text.as_bytes()).and_then(|()| file.sync());
    if written.is_err() {
        tolerate(file.truncate(length), "taking half a line back from", path);
    }
    Ok(written?)
}

/// Writes the claimed `file` afresh, with its entries changed and its damage left out.
///
/// The file is written in place, because other processes may be waiting for its lock. So the old
/// contents are first copied to `history.old`.
pub(crate) fn rewrite(
    storage: &dyn Storage,
    path: &Path,
    file: &dyn Claim,
    change: impl FnOnce(&mut Vec<Entry>),
) -> Result<(), Problem> {
    let old = file.read(0, u64::MAX)?;
    let mut entries = parse(&mut &old[..])?.entries;
    change(&mut entries);
    let mut text = format!("{TITLE} {VERSION}\n");
    text.extend(entries.iter().map(line_of));

    if !old.is_empty() {
        storage.replace(&path.with_extension("old"), &old)?;
    }
    file.truncate(0)?;
    file.append_all(text.as_bytes())?;
    Ok(file.sync()?)
}
