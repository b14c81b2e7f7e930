//! AVF, from Minesweeper Arbiter.

use engine::{
    Button::{Left, Middle, Right},
    Signal,
};

use super::{
    ImportError, Recording, Result,
    bytes::{Bytes, find},
    name, unknown_event,
};

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(file);
    // Nothing marks the format until the data stamp, so any fault before it means another one.
    let mut recording = up_to_the_stamp(&mut bytes).map_err(|_| ImportError::Foreign)?;
    let mut stamp = bytes.counted(1)?.split(|&byte| byte == b'|');
    // The start follows the level, and the size of a custom one.
    let start = stamp.find(|field| field.contains(&b':'));
    recording.started_ms = start.and_then(super::date::of_text);
    recording.source.program = "Minesweeper Arbiter".into();
    let filler = bytes.0.windows(3).position(|next| next[1] <= 1 && next[2] == 1);
    bytes.take(filler.ok_or(ImportError::Truncated)?)?;
    loop {
        let [code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low] = bytes.array()?;
        let word = |high, low| i64::from(u16::from_be_bytes([high, low]));
        let signal = match code {
            _ if word(s_high, s_low) == 0 => break,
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
        let time_ms = (word(s_high, s_low) - 1) * 1000 + i64::from(hundredths) * 10;
        recording.push(time_ms, signal, (word(x_high, x_low), word(y_high, y_low)))?;
    }
    bytes.take(find(bytes.0, b"cs=").ok_or(ImportError::Truncated)? + 3 + 17)?;
    let mut footer =
        bytes.0.rsplit(|&byte| byte == b'\r').skip_while(|line| find(line, b"Arbiter").is_none());
    footer.next().ok_or(ImportError::Truncated)?;
    recording.player = name::decode(footer.next().unwrap_or_default());
    Ok(recording)
}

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
        [17 | 127, length, b'[', b'0'..=b'3', b'|', ..] => {
            bytes.0.get(at + 1 + usize::from(length)) == Some(&b']')
        }
        _ => false,
    };
    let stamp = (0..bytes.0.len()).find(is_stamp).ok_or(ImportError::Foreign)?;
    bytes.take(stamp)?;
    Ok(Recording { question_marks: bytes.number(1)? == 17, ..Recording::on(layout) })
}
