//! Reads AVF, the format of Minesweeper Arbiter.

use engine::{
    Button::{Left, Middle, Right},
    Signal,
};

use super::{
    ImportError, Recording, Result,
    bytes::{Bytes, find},
    name, unknown_event,
};

const CHECKSUM_BYTES: usize = 17;
/// The byte before the stamp has one of these values.
const QUESTION_MARKS_ON: u8 = 17;
const QUESTION_MARKS_OFF: u8 = 127;

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(file);
    // Nothing marks the format before its stamp, so any fault up to there means another format.
    let mut recording = up_to_the_stamp(&mut bytes).map_err(|_| ImportError::Foreign)?;
    let mut stamp = bytes.counted(1)?.split(|&byte| byte == b'|');
    // The stamp's fields are the level, the size of a custom one, and then the time of the start.
    let start = stamp.find(|field| field.contains(&b':'));
    recording.started_ms = start.and_then(super::date::of_text);
    recording.source.program = "Minesweeper Arbiter".into();
    // Filler comes before the events, and the first event shows itself by its second and third bytes.
    let filler = bytes.0.windows(3).position(|next| next[1] <= 1 && next[2] == 1);
    bytes.take(filler.ok_or(ImportError::Truncated)?)?;
    read_events(&mut bytes, &mut recording)?;
    recording.player = read_player(bytes)?;
    Ok(recording)
}

fn read_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    loop {
        let [code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low] = bytes.array()?;
        let word = |high, low| i64::from(u16::from_be_bytes([high, low]));
        // Seconds are counted from 1, and a 0 ends the events.
        let seconds = word(s_high, s_low);
        if seconds == 0 {
            return Ok(());
        }
        let signal = match code {
            1 => Signal::Motion,
            3 => Signal::Press(Left),
            5 | 21 => Signal::Release(Left),
            9 => Signal::Press(Right),
            17 | 145 => Signal::Release(Right),
            33 => Signal::Press(Middle),
            65 | 193 => Signal::Release(Middle),
            11 => Signal::ShiftPress,
            _ => return Err(unknown_event(code.into())),
        };
        let time_ms = (seconds - 1) * 1000 + i64::from(hundredths) * 10;
        recording.push(time_ms, signal, (word(x_high, x_low), word(y_high, y_low)))?;
    }
}

/// Reads the footer, in which the player's name is the line before the program's.
fn read_player(mut bytes: Bytes) -> Result<String> {
    let checksum = find(bytes.0, b"cs=").ok_or(ImportError::Truncated)?;
    bytes.take(checksum + b"cs=".len() + CHECKSUM_BYTES)?;
    let lines_from_end = bytes.0.rsplit(|&byte| byte == b'\r');
    let mut footer = lines_from_end.skip_while(|line| find(line, b"Arbiter").is_none());
    let _program = footer.next().ok_or(ImportError::Truncated)?;
    Ok(name::decode(footer.next().unwrap_or_default()))
}

/// Reads the level and the mines, and stops at the stamp, which is a text such as `[0|...]`.
fn up_to_the_stamp(bytes: &mut Bytes) -> Result<Recording> {
    let board = match bytes.array::<6>()? {
        [.., 3] => [8, 8, 10],
        [.., 4] => [16, 16, 40],
        [.., 5] => [30, 16, 99],
        [.., 6] => bytes.board().map(|[width, height, mines]| [width + 1, height + 1, mines])?,
        _ => return Err(ImportError::Foreign),
    };
    let layout =
        bytes.layout(board, |row, column| (column.wrapping_sub(1), row.wrapping_sub(1)))?;
    let is_stamp = |&at: &usize| match bytes.0[at..] {
        [QUESTION_MARKS_ON | QUESTION_MARKS_OFF, length, b'[', b'0'..=b'3', b'|', ..] => {
            bytes.0.get(at + 1 + usize::from(length)) == Some(&b']')
        }
        _ => false,
    };
    let stamp = (0..bytes.0.len()).find(is_stamp).ok_or(ImportError::Foreign)?;
    bytes.take(stamp)?;
    let question_marks = bytes.array()? == [QUESTION_MARKS_ON];
    Ok(Recording { question_marks, ..Recording::on(layout) })
}
