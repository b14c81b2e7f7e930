//! A game's file is lines of text that are only ever appended. `docs/keeping.md` describes them.

use data_encoding::BASE64_NOPAD;
use engine::{
    Button::{Left, Middle, Right},
    Cell, GestureRules, Guesses, Layout, Move, Seed, Signal,
};
use replay::{Act, Daily, Event, Log, MAX_EVENTS, Origin, Source, Spot, bitmap};
use serde::{Deserialize, Serialize};

use crate::{
    Problem,
    stored_rules::{StoredRules, read_mines},
};

pub(crate) const TITLE: &str = "lovesweeper game";
/// The version of every new file. A file that an older release began keeps the version that it has.
pub(crate) const VERSION: u32 = 4;
/// The first version that has a `started` line.
const WITH_START: u32 = 2;
/// A file's head has one line for the title, and one for the rules.
const HEAD_LINES: usize = 2;
/// This stands between a guess and the layout in which it lost, under strict guesses.
const FATAL: &str = " fatal ";
/// This follows the mines of a layout that [opens each piece](Layout::opens_each_piece).
const EACH_PIECE: &str = " each-piece";

const SIGNALS: [(char, Signal); 15] = [
    ('l', Signal::Press(Left)),
    ('L', Signal::Release(Left)),
    ('r', Signal::Press(Right)),
    ('R', Signal::Release(Right)),
    ('m', Signal::Press(Middle)),
    ('M', Signal::Release(Middle)),
    ('s', Signal::ShiftPress),
    ('b', Signal::PressBoth),
    ('v', Signal::Motion),
    ('o', Signal::Open),
    ('f', Signal::Flag),
    ('c', Signal::Chord),
    ('t', Signal::ToggleFlagMode),
    ('q', Signal::ToggleQuestionMarks),
    ('u', Signal::LetGo),
];

#[derive(Serialize, Deserialize)]
struct Header {
    level: String,
    origin: Origin,
    dealt_ms: u64,
    seed: Option<u64>,
    rules: StoredRules,
    gestures: GestureRules,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    player: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Daily>,
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is valid JSON")
}

/// Returns the version in a first line such as `lovesweeper game 1`, if it is `known` or older.
pub(crate) fn check_title(line: &[u8], title: &str, known: u32) -> Result<u32, Problem> {
    let line = str::from_utf8(line).unwrap_or_default();
    let version = line.strip_prefix(title).and_then(|rest| rest.trim().parse::<u32>().ok());
    match version {
        Some(version) if (1..=known).contains(&version) => Ok(version),
        Some(version) if version > known => Err(Problem::Newer),
        _ => Err(Problem::Damaged { line: 1 }),
    }
}

/// How far a file has got. Each line is written, and read, relative to this state.
#[derive(Clone, Default)]
pub(crate) struct CodecState {
    events: usize,
    /// The layout of the latest `mines` line.
    layout: Option<Layout>,
    /// The file has yet to say when the game started, and its version lets it.
    awaits_start: bool,
    time_ms: u64,
    cell: Option<Cell>,
    checksum: crc32fast::Hasher,
    pub is_sealed: bool,
}

impl CodecState {
    fn write_line(&mut self, text: String, out: &mut Vec<u8>) {
        let line = text + "\n";
        self.checksum.update(line.as_bytes());
        out.extend(line.bytes());
    }

    /// Writes the title, which names `version`, and the rules.
    pub(crate) fn write_head(&mut self, log: &Log, version: u32, out: &mut Vec<u8>) {
        let header = Header {
            level: log.level.clone(),
            origin: log.origin,
            dealt_ms: log.dealt_ms,
            seed: log.seed.map(|seed| seed.0),
            rules: StoredRules::of(&log.rules),
            gestures: log.gestures,
            player: log.player.clone(),
            source: log.source.clone(),
            daily: log.daily,
        };
        self.write_line(format!("{TITLE} {version}"), out);
        self.write_line(json(&header), out);
        self.awaits_start = true;
    }

    /// Writes whatever the log has gained since the last call.
    pub(crate) fn catch_up(&mut self, log: &Log, out: &mut Vec<u8>) {
        // Mines that have moved are written before the move that needs them. If the file is cut
        // between the two, they still agree with every earlier move.
        if let Some(layout) = &log.layout
            && self.layout.as_ref().is_none_or(|written| may_move(log) && written != layout)
        {
            self.layout = Some(layout.clone());
            self.write_line(format!("mines {}", layout_text(layout)), out);
        }
        if self.awaits_start && log.started_ms != 0 && !self.is_sealed {
            self.awaits_start = false;
            self.write_line(format!("started {}", log.started_ms), out);
        }
        for event in log.events.iter().skip(self.events) {
            let mut what = match event.act {
                Act::Input(signal, spot) => {
                    self.input_text(signal, spot.cell(log.rules.topology()))
                }
                Act::Opening(cell) => format!("O{}", cell.index()),
                Act::Pause => "P".into(),
                Act::Assist => "A".into(),
                Act::TakenBack(Move::Open(cell)) => format!("X{}", cell.index()),
                Act::TakenBack(Move::Chord(cell)) => format!("Y{}", cell.index()),
                Act::TakenBack(Move::Flag(cell) | Move::Mark(cell)) => format!("Z{}", cell.index()),
                Act::Gestures(rules) => format!("G{}", json(&rules)),
            };
            self.events += 1;
            // A punished guess shares its line with the layout that it loses in. A file that is cut
            // short then has both or neither.
            if let Some(fatal) =
                log.fatal_layout.as_ref().filter(|_| self.events == log.events.len())
            {
                what = format!("{what}{FATAL}{}", layout_text(fatal));
            }
            self.write_timed(event.time_ms, &what, out);
        }
    }

    /// Returns an input's code, with its cell unless that is the cell of the input before.
    fn input_text(&mut self, signal: Signal, cell: Option<Cell>) -> String {
        let (code, _) =
            SIGNALS.iter().find(|(_, known)| *known == signal).expect("each signal has a code");
        if cell == self.cell {
            return code.to_string();
        }
        self.cell = cell;
        match cell {
            Some(cell) => format!("{code}{}", cell.index()),
            None => format!("{code}-"),
        }
    }

    /// Writes a line that begins with its wait. If `what` is empty, the line only tells the time.
    pub(crate) fn write_timed(&mut self, time_ms: u64, what: &str, out: &mut Vec<u8>) {
        let wait = time_ms.saturating_sub(self.time_ms);
        self.time_ms += wait;
        self.write_line(format!("{wait}{what}"), out);
    }

    pub(crate) fn time_ms(&self) -> u64 {
        self.time_ms
    }

    /// Writes the last line, which holds the checksum, unless that has been done.
    pub(crate) fn seal(&mut self, out: &mut Vec<u8>) {
        if self.is_sealed {
            return;
        }
        self.is_sealed = true;
        self.write_line(self.last_line(), out);
    }

    fn last_line(&self) -> String {
        format!("end {:08x}", self.checksum.clone().finalize())
    }

    /// Adds one line to `log`, or returns `None` if the line is damaged.
    fn read_line(&mut self, line: &str, log: &mut Log) -> Option<()> {
        if line.starts_with("end") {
            self.is_sealed = true;
            return (line == self.last_line()).then_some(());
        }
        if let Some(date) = line.strip_prefix("started ").filter(|_| self.awaits_start) {
            self.awaits_start = false;
            log.started_ms = date.parse().ok()?;
            return Some(());
        }
        if let Some(mines) = line.strip_prefix("mines ")
            && (self.layout.is_none() || may_move(log))
        {
            log.layout = Some(read_layout(mines, log)?);
            self.layout.clone_from(&log.layout);
            return Some(());
        }
        if let Some((event, mines)) = line.split_once(FATAL)
            && log.rules.guesses() == Guesses::Strict
        {
            log.fatal_layout = Some(read_layout(mines, log)?);
            return self.read_timed(event, log);
        }
        self.read_timed(line, log)
    }

    /// Reads a line that begins with its wait.
    fn read_timed(&mut self, line: &str, log: &mut Log) -> Option<()> {
        let board = log.rules.topology();
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let (wait, what) = line.split_at(digits);
        self.time_ms = self.time_ms.checked_add(wait.parse().ok()?)?;
        let mut what = what.chars();
        let Some(code) = what.next() else { return Some(()) };
        let cell = |index: &str| {
            let cell = Cell::new(index.parse::<u32>().ok()? as usize);
            board.contains(cell).then_some(cell)
        };
        let act = match (code, what.as_str()) {
            ('O', index) => Act::Opening(cell(index)?),
            ('P', "") => Act::Pause,
            ('A', "") => Act::Assist,
            ('X', index) => Act::TakenBack(Move::Open(cell(index)?)),
            ('Y', index) => Act::TakenBack(Move::Chord(cell(index)?)),
            ('Z', index) => Act::TakenBack(Move::Flag(cell(index)?)),
            ('G', rules) => Act::Gestures(serde_json::from_str(rules).ok()?),
            (code, index) => {
                self.cell = match index {
                    "" => self.cell,
                    "-" => None,
                    index => Some(cell(index)?),
                };
                let (_, signal) = SIGNALS.iter().find(|(known, _)| *known == code)?;
                Act::Input(*signal, Spot::of(board, self.cell))
            }
        };
        log.events.push(Event { time_ms: self.time_ms, act });
        self.events += 1;
        Some(())
    }
}

/// Whether a game's file may have more than one `mines` line, of which the last counts.
fn may_move(log: &Log) -> bool {
    log.rules.guesses() == Guesses::Fair
}

fn layout_text(layout: &Layout) -> String {
    let mines = BASE64_NOPAD.encode(&bitmap::of_mines(layout));
    if layout.opens_each_piece() { mines + EACH_PIECE } else { mines }
}

fn read_layout(text: &str, log: &Log) -> Option<Layout> {
    let mines = text.strip_suffix(EACH_PIECE).unwrap_or(text);
    let open = log.rules.puzzle().map(Layout::open_cells).unwrap_or_default();
    let layout = read_mines(mines, log.rules.topology())?.with_open(open.iter().copied()).ok()?;
    layout.fits(&log.rules).then(|| layout.opening_each_piece(mines != text))
}

pub(crate) struct Reading {
    pub(crate) log: Log,
    /// The state after the last good line, from which writing can go on.
    pub(crate) codec: CodecState,
    /// The number of bytes up to the end of the last good line.
    pub(crate) good_length: usize,
    pub(crate) damaged_line: Option<usize>,
}

/// Reads up to any damage. A torn last line was never shown to the player, and is no damage.
pub(crate) fn read(file: &[u8]) -> Result<Reading, Problem> {
    let mut log = read_head(file)?;
    let mut codec =
        CodecState { awaits_start: version_of(file)? >= WITH_START, ..CodecState::default() };
    let mut good_length = 0;
    for (number, line) in (1..).zip(whole_lines(file)) {
        if codec.is_sealed && line.trim_ascii().is_empty() {
            continue;
        }
        let text = str::from_utf8(line).ok().filter(|_| !codec.is_sealed);
        if number > HEAD_LINES
            && text.and_then(|text| codec.read_line(text.trim_end(), &mut log)).is_none()
        {
            // The bad line may have been half taken in, so the good lines are read afresh.
            return Ok(Reading { damaged_line: Some(number), ..read(&file[..good_length])? });
        }
        if log.events.len() > MAX_EVENTS {
            return Err(Problem::TooManyEvents);
        }
        codec.checksum.update(line);
        good_length += line.len();
    }
    Ok(Reading { log, codec, good_length, damaged_line: None })
}

/// Reads the game as it was before anything happened in it.
pub(crate) fn read_head(file: &[u8]) -> Result<Log, Problem> {
    version_of(file)?;
    whole_lines(file).nth(1).and_then(read_header).ok_or(Problem::Damaged { line: 2 })
}

fn version_of(file: &[u8]) -> Result<u32, Problem> {
    check_title(whole_lines(file).next().unwrap_or_default(), TITLE, VERSION)
}

pub(crate) fn ends_with_seal(file: &[u8]) -> bool {
    let last_line = file.trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
    last_line.is_some_and(|line| line.starts_with(b"end "))
}

fn whole_lines(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    file.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"))
}

fn read_header(line: &[u8]) -> Option<Log> {
    let header: Header = serde_json::from_slice(line).ok()?;
    let mut log = Log::new(header.rules.rules()?, header.gestures);
    log.level = files::printable(&header.level, 200);
    log.player = files::printable(&header.player, 200);
    log.source = header.source;
    log.daily = header.daily;
    log.origin = header.origin;
    log.dealt_ms = header.dealt_ms;
    log.seed = header.seed.map(Seed);
    Some(log)
}
