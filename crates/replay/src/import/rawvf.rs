//! Reads RAWVF, which is a header, a board and events, as lines of text.

use engine::{Cell, Layout, Signal, Topology};

use super::{ImportError, MOUSE, Recording, Result, date, name};
use crate::mode;

/// Under any of these settings, clicks do things that they cannot do here.
const OTHER_RULES: [&str; 5] =
    ["SuperFlag", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse"];
const MOST_HEADER_LINES: usize = 1000;

/// The header's keys and values.
struct Header<'a>(Vec<(&'a [u8], &'a [u8])>);

impl Header<'_> {
    fn get(&self, key: &str) -> Option<&[u8]> {
        self.0
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key.as_bytes()))
            .map(|&(_, value)| value)
    }

    fn is(&self, key: &str, value: &str) -> bool {
        self.get(key).is_some_and(|found| found.eq_ignore_ascii_case(value.as_bytes()))
    }

    fn number(&self, key: &str) -> Result<usize> {
        let number = self.get(key).and_then(|value| str::from_utf8(value).ok()?.parse().ok());
        number.ok_or_else(|| ImportError::Damaged(format!("its {key} is missing or not a number")))
    }
}

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    // The file is read as bytes, because the player's name is in the recording machine's code page.
    let file = files::without_byte_order_mark(file);
    let lines = file.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let mut lines = lines.filter(|line| !line.is_empty());
    let header = read_header(&mut lines)?;
    if let Some(rule) = OTHER_RULES.iter().find(|rule| header.is(rule, "on")) {
        return Err(ImportError::Unsupported(format!("it was played with {rule} on")));
    }
    if header.is("Level", "Marathon") {
        return Err(ImportError::Unsupported("it is a marathon".into()));
    }

    let mut recording = Recording::on(read_layout(&header, &mut lines)?);
    recording.source.program = name::decode(header.get("Program").unwrap_or_default());
    recording.source.mode = header.get("Mode").and_then(mode::named).unwrap_or(mode::CLASSIC);
    if header.is("Assisted", "on") {
        recording.source.mode = mode::ASSISTED;
    }
    recording.started_ms = header.get("Timestamp").and_then(date::of_text);
    recording.question_marks = header.is("Marks", "on") || header.is("QuestionMarks", "on");
    recording.click_chords = header.is("SuperClick", "on");
    recording.player = name::decode(header.get("Player").unwrap_or_default());
    if header.get("SquareSize").is_some() {
        recording.set_cell_size(header.number("SquareSize")?)?;
    }

    let mut at = (0, 0);
    for line in lines.filter_map(|line| str::from_utf8(line).ok()) {
        if line.eq_ignore_ascii_case("Board:") {
            return Err(ImportError::Unsupported(
                "its mines move, or it holds several games".into(),
            ));
        }
        if let Some((time_ms, signal)) = mouse_event(line) {
            match pixels(line) {
                Some(place) => at = place,
                // This event needs no place of its own.
                None if signal == Signal::ToggleQuestionMarks => {}
                // A line that has lost its end is the mark of a file that was cut.
                None => return Err(ImportError::Truncated),
            }
            recording.push(time_ms, signal, at)?;
        }
    }
    Ok(recording)
}

fn read_layout<'a>(header: &Header, lines: &mut impl Iterator<Item = &'a [u8]>) -> Result<Layout> {
    let board = Topology::new(header.number("Width")?, header.number("Height")?)?;
    let width = board.width();
    let mut cells: Vec<u8> = Vec::new();
    for row in 1..=board.height() {
        let line = lines.next().ok_or(ImportError::Truncated)?;
        if line.len() == width {
            cells.extend(line);
        } else {
            cells.extend(line.iter().filter(|byte| !byte.is_ascii_whitespace()));
        }
        if cells.len() != row * width {
            return Err(ImportError::Damaged(format!(
                "row {row} of its board is not {width} cells long"
            )));
        }
    }
    let mines = (0..cells.len()).filter(|&index| cells[index] == b'*');
    let layout = Layout::new(board, mines.map(Cell::new))?;
    let found = layout.mine_count();
    match header.number("Mines") {
        Ok(stated) if stated != found => Err(ImportError::Damaged(format!(
            "its header says {stated} mines, but its board has {found} drawn as *"
        ))),
        Err(_) if found == 0 && cells.iter().any(|cell| !b"0.".contains(cell)) => {
            Err(ImportError::Damaged("its board does not draw its mines as *".into()))
        }
        _ => Ok(layout),
    }
}

fn read_header<'a>(lines: &mut impl Iterator<Item = &'a [u8]>) -> Result<Header<'a>> {
    let mut header = Header(Vec::new());
    for line in lines.take(MOST_HEADER_LINES) {
        if line.eq_ignore_ascii_case(b"Board:") {
            return Ok(header);
        }
        if let Some(colon) = line.iter().position(|&byte| byte == b':') {
            header.0.push((line[..colon].trim_ascii(), line[colon + 1..].trim_ascii()));
        }
    }
    Err(if header.get("RawVF_Version").is_some() {
        ImportError::Truncated
    } else {
        ImportError::Foreign
    })
}

/// Reads the time and the kind of a line such as `1.250 lc 3 4 (40 56)`.
fn mouse_event(line: &str) -> Option<(i64, Signal)> {
    let mut words = line.split_ascii_whitespace();
    let time = words.next()?;
    let name = words.next()?;
    let others = [("sc", Signal::ShiftPress), ("mt", Signal::ToggleQuestionMarks)];
    let &(_, signal) =
        MOUSE.iter().chain(&others).find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some((milliseconds(time)?, signal))
}

/// Reads seconds that may have a sign, and a fraction after a point or a comma.
fn milliseconds(time: &str) -> Option<i64> {
    let (sign, time) = time.strip_prefix('-').map_or((1, time), |time| (-1, time));
    let (seconds, fraction) = time.split_once(['.', ',']).unwrap_or((time, ""));
    let seconds: u32 = seconds.parse().ok()?;
    let millis: u16 = format!("{fraction:0<3.3}").parse().ok()?;
    Some(sign * (i64::from(seconds) * 1000 + i64::from(millis)))
}

/// Reads the place that an event's line gives in brackets.
fn pixels(line: &str) -> Option<(i64, i64)> {
    let (_, rest) = line.split_once('(')?;
    let (inside, _) = rest.split_once(')')?;
    let (x, y) = inside.trim().split_once([' ', '\t'])?;
    Some((x.parse().ok()?, y.trim().parse().ok()?))
}
