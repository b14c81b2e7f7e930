//! Reads RMV, the format of Viennasweeper, in versions 1 and 2.

use engine::{Button, Signal};

use super::{ImportError, MOUSE, Recording, Result, bytes::Bytes, check_mode, name, unknown_event};

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(&file[4..]);
    let version = bytes.number(2)?;
    // `size_bytes` says how many bytes give the size of each section, or 0 if the version lacks it.
    let (skipped, size_bytes) = match version {
        1 => (4, [2, 2, 2, 2, 2, 2, 0, 4, 2]),
        2 => (6, [0, 2, 2, 2, 2, 2, 2, 4, 2]),
        _ => {
            return Err(ImportError::Unsupported(format!(
                "it is RMV version {version}, not 1 or 2"
            )));
        }
    };
    bytes.take(skipped)?;
    let mut sizes = Bytes(bytes.take(size_bytes.iter().sum())?);
    let mut sections = [Bytes(&[]); 9];
    for (section, size_bytes) in sections.iter_mut().zip(size_bytes) {
        *section = Bytes(bytes.take(sizes.number(size_bytes)?)?);
    }
    let [_, Bytes(program), mut player, mut board, flags, Bytes(properties), _, events, _] =
        sections;

    let dealt_seconds = board.number(4)? as u64;
    let size = board.board()?;
    let mut recording = Recording::on(board.layout(size, |column, row| (column, row))?);
    if player.number(2)? > 0 {
        recording.player = name::decode(player.counted(1)?);
    }
    let property = |index: usize| properties.get(index).map(|&value| usize::from(value));
    recording.question_marks = property(0).is_some_and(|on| on != 0);
    recording.source.mode = check_mode(property(2).unwrap_or(0))?;
    recording.source.program = name::decode(program);
    recording.started_ms = Some(dealt_seconds * 1000);
    recording.set_cell_size(property(6).filter(|_| version == 2).unwrap_or(16))?;
    for flag in flags.0.chunks_exact(2).skip(1) {
        let [x, y] = [flag[0], flag[1]].map(|cell| i64::from(cell) * recording.cell_size);
        recording.push(0, Signal::Flag, (x, y))?;
    }
    // Version 1 measures places from the window's corner, and version 2 from the board's.
    let corner = if version == 1 { (12, 56) } else { (0, 0) };
    read_events(events, corner, &mut recording)?;
    Ok(recording)
}

fn read_events(mut bytes: Bytes, corner: (i64, i64), recording: &mut Recording) -> Result<()> {
    let mut time_ms = 0;
    let mut at = (0, 0);
    let mut is_first = true;
    loop {
        match bytes.number(1)? {
            0 => _ = bytes.take(4)?,
            code @ 1..=7 => {
                time_ms = bytes.number(3)? as i64;
                bytes.take(1)?;
                at = (bytes.signed()? - corner.0, bytes.signed()? - corner.1);
                // The press that goes with the first release is not recorded.
                if std::mem::take(&mut is_first) {
                    recording.push(time_ms, Signal::Press(Button::Left), at)?;
                }
                recording.push(time_ms, MOUSE[code - 1].1, at)?;
            }
            // These events tell of changes to cells, which playing the game gives again.
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            15..=17 => return Ok(()),
            // A short motion packs its steps across and down into the two halves of a byte.
            28 => {
                let [wait, step] = bytes.array()?;
                let across = step as i8 >> 4;
                let down = (step << 4) as i8 >> 4;
                time_ms += i64::from(wait);
                at = (at.0 + i64::from(across), at.1 + i64::from(down));
                recording.push(time_ms, Signal::Motion, at)?;
            }
            code => return Err(unknown_event(code)),
        }
    }
}
