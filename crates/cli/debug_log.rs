//! The log that `LOVESWEEPER_LOG` asks for.

use std::{
    env,
    fs::File,
    io::{self, Write},
    path::Path,
    process,
    time::Instant,
};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::context::{notice, shown};

struct FileLog {
    file: File,
    started: Instant,
}

/// A log that cannot be opened is no reason not to play.
pub(crate) fn start() {
    let Some(path) = env::var_os("LOVESWEEPER_LOG").filter(|path| !path.is_empty()) else { return };
    let path = Path::new(&path);
    if let Err(error) = open(path) {
        notice(format!("LOVESWEEPER_LOG: {}: {error}", shown(path)));
    }
    log::info!(
        "lovesweeper {} on {} ({}) at {}, with {:?}",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        jiff::Timestamp::now(),
        Vec::from_iter(env::args_os().skip(1)),
    );
}

fn open(path: &Path) -> io::Result<()> {
    let file = File::options().append(true).create(true).open(path)?;
    log::set_boxed_logger(Box::new(FileLog { file, started: Instant::now() }))
        .map_err(io::Error::other)?;
    log::set_max_level(LevelFilter::Debug);
    Ok(())
}

impl Log for FileLog {
    /// Other people's crates are heard only when something is wrong.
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
            escaped(&record.args().to_string()),
        );
        // One write to a line, so that two copies of the game can share a log.
        _ = (&self.file).write_all(line.as_bytes());
    }

    fn flush(&self) {}
}

/// One line that is safe to show in a terminal.
fn escaped(text: &str) -> String {
    let mut line = String::new();
    for symbol in text.chars() {
        if textfile::is_printable(symbol) {
            line.push(symbol);
        } else {
            line.extend(symbol.escape_default());
        }
    }
    line
}
