//! Reads EVF, Metasweeper's open format, in versions 0 to 4.

use engine::{Button, Signal, Topology};

use super::{
    ImportError, MOUSE, Recording, Result, bytes::Bytes, check_mode, date, name, unknown_event,
};
use crate::{Source, bitmap};

/// These are bits of the summary, which is the second byte of a file.
const FAIR: u8 = 0x20;
const TRANSCODED: u8 = 0x08;

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    match file {
        // One program writes version 2, but numbers it 0.
        [0, ..] => read_as(file, 0).or_else(|_| read_as(file, 2)).map_err(|_| ImportError::Foreign),
        [version @ 1..=4, ..] => read_as(file, *version),
        _ => Err(ImportError::Foreign),
    }
}

fn read_as(file: &[u8], version: u8) -> Result<Recording> {
    let mut bytes = Bytes(file);
    bytes.take(if version < 3 { 2 } else { 3 })?;
    let [height, width, mines] = bytes.board()?;
    let cell_size = bytes.number(1)?;
    let mode = bytes.number(2)?;
    // The format has no magic number, so a header that makes no sense means another format.
    let board = Topology::new(width, height).map_err(|_| ImportError::Foreign)?;
    if mines >= board.area() || cell_size < 5 {
        return Err(ImportError::Foreign);
    }
    let summary = file[1];
    // The 3BV and the time are skipped, since the events give them again.
    bytes.take(if version == 4 { 2 + 4 } else { 2 + 3 })?;
    let about = match version {
        4 => About::read(&mut bytes, summary & TRANSCODED != 0)?,
        _ => About::read_older(&mut bytes, version)?,
    };
    let layout = bitmap::to_layout(&board, bytes.take(board.area().div_ceil(8))?)?;
    if layout.mine_count() != mines {
        return Err(ImportError::Damaged("its board does not have the mines that it says".into()));
    }
    let mut recording = Recording::on(layout);
    recording.source =
        Source { program: about.program, mode: check_mode(mode)?, unfair: summary & FAIR == 0 };
    recording.player = about.player;
    recording.started_ms = about.started_ms;

    recording.set_cell_size(cell_size)?;

    let mut mouse = Mouse { recording, held: [false; 3] };
    if version == 4 {
        mouse.read_steps(bytes)?;
    } else {
        mouse.read_positions(bytes)?;
    }
    Ok(mouse.recording)
}

/// The part of a file between the fixed header and the mines.
struct About {
    program: String,
    player: String,
    started_ms: Option<u64>,
}

impl About {
    fn read(bytes: &mut Bytes, is_transcoded: bool) -> Result<Self> {
        let _country = bytes.take(2)?;
        let started_ms = Some(u64::from_be_bytes(bytes.array()?) / 1000);
        let _ended = bytes.take(8)?;
        let program = name::decode(bytes.terminated()?);
        skip_texts(bytes, if is_transcoded { 2 } else { 0 })?;
        let player = name::decode(bytes.terminated()?);
        skip_texts(bytes, 2)?;
        let _device = bytes.counted(2)?;
        Ok(Self { program, player, started_ms })
    }

    /// Reads versions up to 3, in which every field is text.
    fn read_older(bytes: &mut Bytes, version: u8) -> Result<Self> {
        let program = name::decode(bytes.terminated()?);
        let player = name::decode(bytes.terminated()?);
        skip_texts(bytes, 2)?;
        let started_ms = date::of_text(bytes.terminated()?);
        skip_texts(bytes, if version < 2 { 2 } else { 3 })?;
        Ok(Self { program, player, started_ms })
    }
}

fn skip_texts(bytes: &mut Bytes, count: usize) -> Result<()> {
    (0..count).try_for_each(|_| bytes.terminated().map(drop))
}

struct Mouse {
    recording: Recording,
    /// Whether the left, the right and the middle button are down.
    held: [bool; 3],
}

impl Mouse {
    /// Reads the events of versions up to 3, in which each has its own time and place.
    fn read_positions(&mut self, mut bytes: Bytes) -> Result<()> {
        loop {
            match bytes.number(1)? {
                // A 0 ends the events and has a checksum after it. A 255 ends them with none.
                0 => return bytes.take(32).map(drop),
                255 => return Ok(()),
                code => {
                    let time_ms = bytes.number(3)?;
                    let x = bytes.number(2)?;
                    let y = bytes.number(2)?;
                    self.push(code, time_ms as i64, (x as i64, y as i64))?;
                }
            }
        }
    }

    /// Reads the events of version 4, in which each time and place is a step from the one before.
    fn read_steps(&mut self, mut bytes: Bytes) -> Result<()> {
        let metrics = bytes.number(2)?;
        skip_texts(&mut bytes, metrics)?;
        let mut time_ms = 0;
        let mut at = (0, 0);
        loop {
            let code = bytes.number(1)?;
            if code == 0 {
                return bytes.counted(2).map(drop);
            }
            time_ms += bytes.number(if code == 255 { 2 } else { 1 })? as i64;
            match code {
                // These events are not the mouse's, and only their waits matter.
                81..=83 | 99 | 255 => {}
                100..=121 => _ = bytes.take(2)?,
                200 => _ = bytes.take(10)?,
                201 => {
                    bytes.take(2)?;
                    bytes.terminated()?;
                }
                _ => {
                    at = (at.0 + bytes.signed()?, at.1 + bytes.signed()?);
                    self.push(code, time_ms, at)?;
                }
            }
        }
    }

    fn push(&mut self, code: usize, time_ms: i64, at: (i64, i64)) -> Result<()> {
        let toggled = [Button::Left, Button::Right, Button::Middle];
        let signal = match code {
            1..=7 => MOUSE[code - 1].1,
            8 => Signal::Flag,
            9 => Signal::PressBoth,
            10..=12 if self.held[code - 10] => Signal::Release(toggled[code - 10]),
            10..=12 => Signal::Press(toggled[code - 10]),
            _ => return Err(unknown_event(code)),
        };
        match signal {
            Signal::Press(button) => self.held[button as usize] = true,
            Signal::Release(button) => self.held[button as usize] = false,
            Signal::PressBoth => self.held[..2].fill(true),
            _ => {}
        }
        self.recording.push(time_ms, signal, at)
    }
}
