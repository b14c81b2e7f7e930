//! This module writes the debug log that `LOVESWEEPER_LOG` asks for.
//!
//! Players send their logs to strangers, so a log holds no secret. A `RoomCode` hides itself when it
//! is logged as a value, and any text that quotes an invitation is cut short here.

use std::{
    env,
    fs::File,
    io::{self, Write},
    path::Path,
    process,
    time::Instant,
};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::{
    args::Args,
    shared::{notice, shown},
};

struct FileLog {
    file: File,
    started: Instant,
}

/// Starts logging, if a log is asked for. If the file cannot be opened, the player is told and the
/// program goes on.
pub(crate) fn start() {
    let Some(path) = env::var_os("LOVESWEEPER_LOG").filter(|path| !path.is_empty()) else { return };
    let path = Path::new(&path);
    if let Err(error) = open(path) {
        notice(format!("LOVESWEEPER_LOG: {}: {error}", shown(path)));
    }
    log::info!(
        "lovesweeper {} on {} ({}) at {}",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        jiff::Timestamp::now(),
    );
}

/// Logs the parsed arguments. If parsing failed, only the kind of error is logged, because a room
/// code could be anywhere in the line.
pub(crate) fn note_arguments(parsed: &Result<Args, clap::Error>) {
    match parsed {
        Ok(args) => log::info!("{args:?}"),
        Err(error) => log::info!("the command line was not run: {:?}", error.kind()),
    }
}

fn open(path: &Path) -> io::Result<()> {
    let file = open_privately(path)?;
    log::set_boxed_logger(Box::new(FileLog { file, started: Instant::now() }))
        .map_err(io::Error::other)?;
    log::set_max_level(LevelFilter::Debug);
    Ok(())
}

#[cfg(unix)]
fn open_privately(path: &Path) -> io::Result<File> {
    use std::{
        fs::Permissions,
        os::unix::fs::{OpenOptionsExt, PermissionsExt},
    };

    const OWNER_ONLY: u32 = 0o600;
    let file = File::options().append(true).create(true).mode(OWNER_ONLY).open(path)?;
    // The file may have been there already. A terminal or a pipe keeps its permissions.
    if file.metadata()?.is_file() {
        file.set_permissions(Permissions::from_mode(OWNER_ONLY))?;
    }
    Ok(file)
}

/// Opens the log with no special permissions, since on Windows a file is as private as its folder.
#[cfg(not(unix))]
fn open_privately(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}

impl Log for FileLog {
    /// Accepts everything from this project's crates, but only warnings and errors from others.
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("lovesweeper") || metadata.level() <= Level::Warn
    }

    fn log(&self, record: &Record<'_>) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let line = format!(
            "{} {:9.4} {:5} {}: {}\n",
            process::id(),
            self.started.elapsed().as_secs_f64(),
            record.level(),
            record.target().trim_start_matches("lovesweeper_"),
            escaped(&without_secrets(&record.args().to_string())),
        );
        // Each line is written in one call, so that two copies of the game can share a log.
        _ = (&self.file).write_all(line.as_bytes());
    }

    fn flush(&self) {}
}

/// Cuts `text` where the secret of an invitation begins: after `--room`, or after the port of a
/// page's address. A code may be typed with spaces, so nothing after it is kept.
fn without_secrets(text: &str) -> String {
    const OPTION: &str = "--room";
    let after_option = text.to_ascii_lowercase().find(OPTION).map(|start| start + OPTION.len());
    let mut slashes = text.match_indices('/').map(|(place, _)| place);
    let after_port = slashes.find(|&slash| ends_with_port(&text[..slash]));

    match after_option.into_iter().chain(after_port).min() {
        Some(end) => format!("{} [the rest is left out]", &text[..end]),
        None => text.into(),
    }
}

fn ends_with_port(text: &str) -> bool {
    let before_digits = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    before_digits.len() < text.len() && before_digits.ends_with([':', '：'])
}

/// Escapes the unprintable characters in `text`, which makes it one line that is safe in a terminal.
fn escaped(text: &str) -> String {
    let mut line = String::new();
    for symbol in text.chars() {
        if files::is_printable(symbol) {
            line.push(symbol);
        } else {
            line.extend(symbol.escape_default());
        }
    }
    line
}
