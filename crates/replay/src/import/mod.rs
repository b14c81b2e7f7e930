//! Reads the competitive clients' replays, each recognised by its content.

mod avf;
mod bytes;
mod date;
mod evf;
mod evfs;
mod mvf;
mod name;
mod rawvf;
mod rmv;

use engine::{Button, Effect, GestureRules, Layout, RulesError, Signal};

use crate::{Act, Event, Log, Origin, Source, Spot};

/// The largest file that [`import`] takes.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most events in a file, which is over ten hours of a pointer that never rests.
pub const MAX_EVENTS: usize = 4_000_000;

/// The mouse events that RMV and EVF number from 1, with their names in RAWVF.
pub(crate) const MOUSE: [(&str, Signal); 7] = [
    ("mv", Signal::Motion),
    ("lc", Signal::Press(Button::Left)),
    ("lr", Signal::Release(Button::Left)),
    ("rc", Signal::Press(Button::Right)),
    ("rr", Signal::Release(Button::Right)),
    ("mc", Signal::Press(Button::Middle)),
    ("mr", Signal::Release(Button::Middle)),
];

/// Why a file gives no replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The file is in none of the formats.
    #[error("this is not a replay in AVF, RMV, MVF, EVF or RAWVF, or too little of one is left")]
    Foreign,
    /// The format is recognised, but the file ends too soon.
    #[error("this replay is cut short")]
    Truncated,
    /// The format is recognised, but the file makes no sense, for the reason given.
    #[error("this replay is damaged: {0}")]
    Damaged(String),
    /// The replay has a version or a rule that is not played here, as the text says.
    #[error("this replay cannot be played here: {0}")]
    Unsupported(String),
    /// The file is longer than [`MAX_FILE_BYTES`].
    #[error("this replay is over the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The file has more than [`MAX_EVENTS`].
    #[error("this replay is over the limit of {MAX_EVENTS} events")]
    TooManyEvents,
    /// The board's size or its mines are not possible.
    #[error("this replay's board is not possible: {0}")]
    Board(#[from] RulesError),
    /// The file holds this many games, which [`import_all`] reads.
    #[error("this file holds {0} games, and only one is wanted")]
    Several(usize),
}

type Result<T, E = ImportError> = std::result::Result<T, E>;

/// Reads a whole AVF, RMV, MVF, EVF or RAWVF file, or an EVFS file of one game, and times its
/// events from the first open.
pub fn import(bytes: &[u8]) -> Result<Log> {
    match <[Log; 1]>::try_from(import_all(bytes)?) {
        Ok([log]) => Ok(log),
        Err(logs) => Err(ImportError::Several(logs.len())),
    }
}

/// Reads the same files as [`import`], and returns every game in order. There is at least one.
pub fn import_all(bytes: &[u8]) -> Result<Vec<Log>> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let recordings = match read_one(bytes) {
        Err(ImportError::Foreign) => evfs::read(bytes)?,
        outcome => vec![outcome?],
    };
    Ok(recordings.into_iter().map(Recording::into_log).collect())
}

fn read_one(bytes: &[u8]) -> Result<Recording> {
    match bytes {
        [b'*', b'r', b'm', b'v', ..] => rmv::read(bytes),
        [0x11, b'M', ..] => mvf::read(bytes),
        _ => [rawvf::read, avf::read, evf::read, mvf::read_unmarked]
            .into_iter()
            .map(|read| read(bytes))
            .find(|outcome| !matches!(outcome, Err(ImportError::Foreign)))
            .unwrap_or(Err(ImportError::Foreign)),
    }
}

/// A recording is what every format holds, with its events still on the file's own clock.
struct Recording {
    layout: Layout,
    question_marks: bool,
    click_chords: bool,
    player: String,
    source: Source,
    /// When the game began, in milliseconds since 1970.
    started_ms: Option<u64>,
    /// The width of a cell in pixels, which is never 0.
    cell_size: i64,
    events: Vec<RecordedEvent>,
}

struct RecordedEvent {
    /// The time on the file's clock, which may be negative.
    time_ms: i64,
    signal: Signal,
    spot: Spot,
}

impl Recording {
    fn on(layout: Layout) -> Self {
        Self {
            layout,
            question_marks: false,
            click_chords: false,
            player: String::new(),
            source: Source::default(),
            started_ms: None,
            cell_size: 16,
            events: Vec::new(),
        }
    }

    fn set_cell_size(&mut self, pixels: usize) -> Result<()> {
        if pixels == 0 {
            return Err(ImportError::Damaged("its cells are 0 pixels wide".into()));
        }
        self.cell_size = pixels.min(1 << 16) as i64;
        Ok(())
    }

    fn push(&mut self, time_ms: i64, signal: Signal, (x, y): (i64, i64)) -> Result<()> {
        if self.events.len() >= MAX_EVENTS {
            return Err(ImportError::TooManyEvents);
        }
        let scale = |pixels: i64| {
            // The limit keeps the scaled value within an `i32`.
            let pixels = pixels.clamp(-1 << 26, 1 << 26);
            (pixels * i64::from(Spot::CELL)).div_euclid(self.cell_size) as i32
        };
        let spot = Spot { x: scale(x), y: scale(y) };
        self.events.push(RecordedEvent { time_ms, signal, spot });
        Ok(())
    }

    /// Puts the events on the game's clock, which starts at the first open and never runs back.
    fn into_log(self) -> Log {
        let mut gestures = GestureRules::CLASSIC;
        gestures.question_marks = self.question_marks;
        gestures.single_click_chords = self.click_chords;
        let mut log = Log::new(self.layout.rules(), gestures);
        log.layout = Some(self.layout);
        log.origin = Origin::Import;
        log.player = self.player;
        log.source = Some(self.source);
        log.started_ms = self.started_ms.unwrap_or(0);
        log.dealt_ms = log.started_ms;
        let timeless =
            |event: &RecordedEvent| Event { time_ms: 0, act: Act::Input(event.signal, event.spot) };
        log.events = self.events.iter().map(timeless).collect();

        let first_open =
            log.moves().find(|next| matches!(next.effect, Effect::Opened(_) | Effect::Exploded));
        let start = first_open.map_or(self.events.len(), |first| first.event);
        let mut latest = 0;
        for (event, recorded) in log.events.iter_mut().zip(&self.events).skip(start) {
            latest = latest.max(recorded.time_ms - self.events[start].time_ms);
            event.time_ms = latest as u64;
        }
        log
    }
}

fn unknown_event(code: usize) -> ImportError {
    ImportError::Damaged(format!("it has an event of the unknown kind {code}"))
}

/// Refuses the modes that cannot be played here. RMV and EVF number their modes alike.
fn check_mode(mode: usize) -> Result<u16> {
    match mode {
        11..=16 => Err(ImportError::Unsupported("its chords or flags repeat by themselves".into())),
        _ => Ok(mode as u16),
    }
}
