//! `lovesweeper import` adds games, practice, levels and settings from elsewhere.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use anyhow::{Context as _, Result, anyhow, ensure};
use files::Text;
use levels::LevelList;
use midend::{Belongings, FindError, Import, Tally};
use replay::{Log, Origin};
use serde_json::json;
use store::{Bundle, GameFile, NamedGame, Part, Practice, Store, TextFile};

use crate::shared::{Context, MAX_INPUT_BYTES, Progress, explained, notice, open, shown};

/// In a folder, files with other extensions are passed over.
const EXTENSIONS: &[&str] = &["game", "games", "avf", "evf", "evfs", "mvf", "rmv", "rawvf"];
/// This many bytes from the start of a file are enough to recognise a bundle.
const TITLE_BYTES: u64 = 64;
/// Each file is this many steps of the progress bar, so that the bar moves within a bundle too.
const STEPS_PER_FILE: u64 = 1000;
const DRAFTS_FILE: &str = "drafts.txt";
/// On Linux, a home keeps its levels and settings apart from its games.
const USUAL_DATA_FOLDER: &str = ".local/share/lovesweeper";
const USUAL_CONFIG_FOLDER: &str = ".config/lovesweeper";

pub(crate) fn run(context: &Context, paths: &[PathBuf]) -> Result<()> {
    context.mend_history();
    let mut import = Import::new(Belongings::new(&context.profile, &context.shelf));
    let mut failed = 0;

    let mut files = Vec::new();
    for path in paths {
        match files_at(context, path) {
            Ok(found) => files.extend(found),
            Err(error) => {
                notice(explained(&error, context.words()));
                failed += 1;
            }
        }
    }

    // A data folder's index has the order of its games, which their dates may not tell.
    for folder in paths.iter().filter(|path| path.is_dir()) {
        import.keep_order(Store::at(folder).order_of_games());
    }

    let progress = Progress::start(context, files.len() as u64 * STEPS_PER_FILE)?;
    let mut reader = Reader { context, levels: context.levels().ok(), progress, files_done: 0 };
    for file in &files {
        // Once the storage has failed, the files that are left fail without being tried.
        if import.has_stopped() || !reader.take(file, &mut import) {
            failed += 1;
        }
        reader.report(1.0);
        reader.files_done += 1;
    }

    let mut tally = import.finish();
    // This wipes the bar, which would otherwise stand in front of the summary.
    drop(reader);
    print(context, &tally, failed)?;
    if let Some(index_problem) = tally.take_complaints(context.words()).pop() {
        return Err(anyhow!(index_problem));
    }
    ensure!(failed == 0, "{}", context.words().not_imported(failed));
    Ok(())
}

fn print(context: &Context, tally: &Tally, failed: usize) -> Result<()> {
    let json = || {
        json!({
            "added": tally.added,
            "skipped": tally.already_there,
            "unfinished": tally.unfinished,
            "failed": failed,
            "practice": tally.notes,
            "levels": tally.levels,
            "levels_left_out": tally.names_taken,
            "settings": tally.settings(),
        })
    };
    context.print(json, || tally.summary(context.words()))
}

/// Returns `path` itself if it is not a folder, or else every file in it that can be imported.
fn files_at(context: &Context, path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for folder in folders_of(path).into_iter().filter(|folder| folder.is_dir()) {
        for entry in fs::read_dir(&folder).with_context(|| shown(&folder))? {
            files.push(entry.with_context(|| shown(&folder))?.path());
        }
    }
    files.retain(|file| can_be_imported(file));
    ensure!(!files.is_empty(), context.say("empty-folder", &[("file", &shown(path))]));

    // The latest unfinished game goes last, so that it is still the one that Continue offers.
    files.sort_by_cached_key(|file| {
        let is_unfinished = file.parent().is_some_and(|folder| folder.ends_with("playing"));
        (is_unfinished.then(|| modified_ms(file)), file.clone())
    });
    Ok(files)
}

/// Returns `path`, and the folders in which a data folder there would keep the rest of its files.
fn folders_of(path: &Path) -> Vec<PathBuf> {
    let mut folders = vec![path.into(), path.join("games"), path.join("playing")];
    if let Ok(path) = std::path::absolute(path)
        && path.ends_with(USUAL_DATA_FOLDER)
        && let Some(home) = path.ancestors().nth(Path::new(USUAL_DATA_FOLDER).iter().count())
    {
        folders.push(home.join(USUAL_CONFIG_FOLDER));
    }
    folders
}

fn can_be_imported(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    let is_game = EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
    let is_other = file.ends_with(Practice::FILE_NAME)
        || file.ends_with(DRAFTS_FILE)
        || Belongings::is_text_file(file);
    (is_game || is_other) && file.is_file()
}

/// Returns when the file was last written, in milliseconds since 1970, or 0 if that is not known.
fn modified_ms(file: &Path) -> u64 {
    let written = fs::metadata(file).and_then(|file| file.modified()).ok();
    let since_epoch = written.and_then(|written| written.duration_since(UNIX_EPOCH).ok());
    since_epoch.unwrap_or_default().as_millis() as u64
}

/// Reads a whole file. A bundle, which is known by its title, has a higher size limit than the rest.
fn read_whole(file: &Path) -> Result<Vec<u8>> {
    let mut input = open(file)?;
    let mut start = Vec::new();
    input.by_ref().take(TITLE_BYTES).read_to_end(&mut start).with_context(|| shown(file))?;
    let limit = if Bundle::is_one(&start) { Bundle::MAX_BYTES } else { MAX_INPUT_BYTES };
    files::read_bytes(start.as_slice().chain(input), limit).with_context(|| shown(file))
}

/// Turns files into what an [`Import`] takes.
struct Reader<'a> {
    context: &'a Context,
    levels: Option<LevelList>,
    progress: Progress,
    files_done: u64,
}

impl Reader<'_> {
    /// Shows that this share of the present file has been read.
    fn report(&self, share: f64) {
        let within_file = (share * STEPS_PER_FILE as f64) as u64;
        self.progress.reach(self.files_done * STEPS_PER_FILE + within_file);
    }

    /// Imports one file. If anything is wrong with it, tells the player and returns false.
    fn take(&self, file: &Path, import: &mut Import) -> bool {
        let words = self.context.words();
        let outcome = self.try_to_take(file, import);
        let mut complaints = import.tally.take_complaints(words);
        complaints.extend(outcome.err().map(|error| explained(&error, words)));
        complaints.iter().for_each(|complaint| self.progress.aside(|| notice(complaint)));
        complaints.is_empty()
    }

    /// Hands a file's contents to `import`. Where possible a file is recognised by its first line and
    /// not by its name, since a browser may rename what it saves.
    fn try_to_take(&self, file: &Path, import: &mut Import) -> Result<()> {
        let bytes = read_whole(file)?;
        if Bundle::is_one(&bytes) {
            import.take_bundle(file, bytes, |share| self.report(share));
        } else if GameFile::is_one(&bytes) {
            import.take(self.own_game(file, &bytes)?);
        } else if Practice::is_one(&bytes) || file.ends_with(Practice::FILE_NAME) {
            import.take(Part::Practice(Practice::read(file, &bytes)));
        } else if file.ends_with(DRAFTS_FILE) {
            let drafts = Store::at(file.with_file_name("")).drafts();
            import.take(Part::Drafts(drafts.map_err(|error| self.explain(&error))?));
        } else if Belongings::is_text_file(file) {
            let text = Text::decode(bytes).with_context(|| shown(file))?;
            import.take(Part::Text(TextFile { path: file.into(), text: text.as_str().into() }));
        } else if let Some(text_file) = Belongings::recognise_text_file(file, &bytes) {
            import.take(Part::Text(text_file));
        } else {
            for log in self.foreign_games(file, &bytes)? {
                import.take(Part::Finished(NamedGame { name: String::new(), log }));
            }
        }
        Ok(())
    }

    fn explain(&self, error: &store::Error) -> anyhow::Error {
        anyhow!(self.context.words().store_error(error))
    }

    fn own_game(&self, file: &Path, bytes: &[u8]) -> Result<Part> {
        let game = GameFile::read(file, bytes).and_then(GameFile::undamaged);
        let game = game.map_err(|error| self.explain(&error))?;
        Ok(game.into_part(&file.file_stem().unwrap_or_default().to_string_lossy()))
    }

    fn foreign_games(&self, file: &Path, bytes: &[u8]) -> Result<Vec<Log>> {
        let logs = replay::import_all(bytes).map_err(|error| {
            anyhow!(self.context.words().find_error(&FindError::Import(shown(file), error)))
        })?;
        Ok(logs.into_iter().map(|log| self.labelled(log, file)).collect())
    }

    /// Fills in what another program's replay lacks: the name of its level, and perhaps its date.
    fn labelled(&self, mut log: Log, file: &Path) -> Log {
        let mut levels = self.levels.iter().flat_map(|list| &list.levels);
        log.level = match levels.find(|level| *level.rules() == log.rules) {
            Some(level) => level.name().into(),
            None => levels::name_of_rules(&log.rules),
        };
        if log.dealt_ms == 0 {
            log.dealt_ms = modified_ms(file);
        }
        log.origin = Origin::Import;
        log
    }
}
