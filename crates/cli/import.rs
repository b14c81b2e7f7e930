//! `lovesweeper import`

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use anyhow::{Context as _, Result, anyhow, ensure};
use levels::LevelList;
use midend::FindError;
use replay::{Log, Origin, Playback};
use serde_json::json;
use store::{Bundle, GameFile, Imported, Importer, Practice};

use crate::context::{Context, explained, notice, read, shown};

/// In a folder, files with other extensions are passed over.
const EXTENSIONS: &[&str] = &["game", "games", "avf", "evf", "evfs", "mvf", "rmv", "rawvf"];

#[derive(Default)]
struct Tally {
    added: usize,
    already_there: usize,
    unfinished: usize,
    failed: usize,
    /// Of practice, that were new.
    notes: usize,
}

struct Import<'a> {
    context: &'a Context,
    levels: Option<LevelList>,
    importer: Importer<'a>,
    tally: Tally,
}

pub(crate) fn run(context: &Context, paths: &[PathBuf]) -> Result<()> {
    let (store, words) = (context.store(), context.words());
    let importer = store.importer(&crate::history::mended(context, &store).entries);
    let mut import =
        Import { context, levels: context.levels().ok(), importer, tally: Tally::default() };
    for path in paths {
        match files_at(context, path) {
            Ok(files) => files.iter().for_each(|file| import.take_file(file)),
            Err(error) => import.fail(&error),
        }
    }
    let Tally { added, already_there, unfinished, failed, notes } = import.tally;
    let indexed = import.importer.finish();
    context.print(
        || json!({ "added": added, "skipped": already_there, "unfinished": unfinished, "failed": failed, "practice": notes }),
        || words.with_practice(words.imported(added, already_there, unfinished), notes),
    )?;
    indexed.map_err(|error| anyhow!(words.store_error(&error)))?;
    ensure!(failed == 0, "{}", words.not_imported(failed));
    Ok(())
}

/// The file itself, or the games and the practice in a folder. A data folder has its games one step down.
fn files_at(context: &Context, path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_game = |file: &Path| {
        let extension = file.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && file.is_file()
    };
    let mut files = Vec::new();
    for folder in [path.into(), path.join("games"), path.join("playing")] {
        if folder.is_dir() {
            for entry in fs::read_dir(&folder).with_context(|| shown(&folder))? {
                files.push(entry.with_context(|| shown(&folder))?.path());
            }
        }
    }
    files.retain(|file| is_game(file) || file.ends_with(Practice::FILE_NAME));
    ensure!(!files.is_empty(), context.say("empty-folder", &[("file", &shown(path))]));
    files.sort();
    Ok(files)
}

/// By its first line, since a browser may rename what it saves. A pipe cannot be read twice.
fn begins_as(file: &Path, is_one: fn(&[u8]) -> bool) -> bool {
    let mut start = Vec::new();
    file.is_file()
        && File::open(file).and_then(|opened| opened.take(64).read_to_end(&mut start)).is_ok()
        && is_one(&start)
}

impl Import<'_> {
    fn take_file(&mut self, file: &Path) {
        if let Err(error) = self.try_file(file) {
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &anyhow::Error) {
        notice(explained(error, self.context.words()));
        self.tally.failed += 1;
    }

    fn try_file(&mut self, file: &Path) -> Result<()> {
        if begins_as(file, Bundle::is_one) {
            return self.take_bundle(file);
        }
        if begins_as(file, Practice::is_one) || file.ends_with(Practice::FILE_NAME) {
            return self.take_practice(file);
        }
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        for log in self.games_in(file)? {
            let outcome = self.importer.add(&log, &name);
            match outcome.map_err(|error| anyhow!(self.context.words().store_error(&error)))? {
                Imported::Added => self.tally.added += 1,
                Imported::AlreadyThere => self.tally.already_there += 1,
                Imported::NotBegun => self.tally.unfinished += 1,
            }
        }
        Ok(())
    }

    fn take_bundle(&mut self, file: &Path) -> Result<()> {
        let opened = File::open(file).with_context(|| shown(file))?;
        let bytes = textfile::read_bytes(opened, Bundle::MAX_BYTES).with_context(|| shown(file))?;
        let explain = |error: &store::Error| anyhow!(self.context.words().store_error(error));
        let outcome = self.importer.add_bundle(file, &bytes).map_err(|error| explain(&error))?;
        self.tally.added += outcome.added;
        self.tally.already_there += outcome.already_there;
        self.tally.notes += outcome.notes;
        self.report(&outcome.problems);
        Ok(())
    }

    fn take_practice(&mut self, file: &Path) -> Result<()> {
        let opened = File::open(file).with_context(|| shown(file))?;
        let bytes =
            textfile::read_bytes(opened, Practice::MAX_BYTES).with_context(|| shown(file))?;
        let practice = Practice::read(file, &bytes);
        let added = self.context.store().add_practice(&practice.notes);
        self.tally.notes +=
            added.map_err(|error| anyhow!(self.context.words().store_error(&error)))?;
        self.report(&practice.problems);
        Ok(())
    }

    /// These are all of one file, the rest of which was taken.
    fn report(&mut self, problems: &[store::Error]) {
        for problem in problems {
            notice(self.context.words().store_error(problem));
        }
        self.tally.failed += usize::from(!problems.is_empty());
    }

    fn games_in(&mut self, file: &Path) -> Result<Vec<Log>> {
        let (bytes, words) = (read(file)?, self.context.words());
        if !GameFile::is_one(&bytes) {
            let logs = replay::import_all(&bytes);
            let logs = logs.map_err(|error| {
                anyhow!(words.find_error(&FindError::Import(shown(file), error)))
            })?;
            return Ok(logs.into_iter().map(|log| self.labelled(log, file)).collect());
        }
        let explain = |error| anyhow!(words.store_error(&error));
        let game = GameFile::read(file, &bytes).map_err(explain)?;
        let is_sealed = game.is_sealed;
        let log = game.into_whole().map_err(explain)?;
        // It may yet be finished where it is, and would then be here twice.
        if !is_sealed && !Playback::end(&log).game().state().is_over() {
            self.tally.unfinished += 1;
            return Ok(Vec::new());
        }
        Ok(vec![log])
    }

    /// Another program's replay names no level, and may have no date.
    fn labelled(&self, mut log: Log, file: &Path) -> Log {
        let board = log.rules.topology();
        let mut levels = self.levels.iter().flat_map(|list| &list.levels);
        log.level = match levels.find(|level| *level.rules() == log.rules) {
            Some(level) => level.name().into(),
            None => levels::size_name(board.width(), board.height(), log.rules.mines()),
        };
        if log.dealt_ms == 0 {
            let written = fs::metadata(file).and_then(|file| file.modified()).ok();
            let age = written.and_then(|written| written.duration_since(UNIX_EPOCH).ok());
            log.dealt_ms = age.unwrap_or_default().as_millis() as u64;
        }
        log.origin = Origin::Import;
        log
    }
}
