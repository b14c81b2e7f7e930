//! Writes EVF version 4, within what its reference library can read.

use engine::{Button, Effect, Layout, Signal, State, Topology};

use super::{
    ExportError, PROGRAM,
    pointer::{self, MouseEvent},
    start_ms,
};
use crate::{Log, Origin, Playback, Score, Spot, bitmap, import::MOUSE, mode};

const VERSION: u8 = 4;
/// This event code waits for up to 65,535 ms, where any other event waits for up to 255.
const PAUSE: u8 = 255;

pub(super) fn write(classic: &Log, layout: &Layout, mode: u16) -> Result<Vec<u8>, ExportError> {
    let mut bytes = header(classic, layout, mode)?;
    // The mines stand between an empty device id and an empty list of metrics.
    bytes.extend([0, 0]);
    bytes.extend(bitmap::of_mines(layout));
    bytes.extend([0, 0]);
    write_events(&mut bytes, classic, layout.topology());
    // A zero ends the events, and an empty checksum follows it.
    bytes.extend([0, 0, 0]);
    Ok(bytes)
}

fn header(classic: &Log, layout: &Layout, mode: u16) -> Result<Vec<u8>, ExportError> {
    let board = layout.topology();
    let score = Score::of(&Playback::end(classic));
    let time_ms = u32::try_from(score.time_ms).map_err(|_| ExportError::TooLong)?;
    let source = classic.source.clone().unwrap_or_default();
    let won = score.state == State::Won;
    let fair = won && mode == mode::CLASSIC && !source.unfair;
    let no_flags = !flags_a_mine(classic, layout);
    let transcoded = classic.origin == Origin::Import;
    let summary = u8::from(won) << 7
        | u8::from(fair) << 5
        | u8::from(no_flags) << 4
        | u8::from(transcoded) << 3;
    let mut bytes = vec![VERSION, summary, 0, board.height() as u8, board.width() as u8];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(Spot::CELL as u8);
    bytes.extend(mode.to_be_bytes());
    bytes.extend((score.bbbv.total as u16).to_be_bytes());
    bytes.extend(time_ms.to_be_bytes());
    // The player's country is not known.
    bytes.extend(b"XX");
    let start_ms = start_ms(classic).unwrap_or(0);
    for moment_ms in [start_ms, start_ms.saturating_add(score.time_ms)] {
        bytes.extend(moment_ms.saturating_mul(1000).to_be_bytes());
    }
    // A transcoded file names the program that recorded it, then this one, then its text's encoding.
    let programs: &[&str] =
        if transcoded { &[&source.program, PROGRAM, "utf-8"] } else { &[PROGRAM] };
    for text in programs.iter().chain(&[classic.player.as_str(), "", ""]) {
        bytes.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    Ok(bytes)
}

/// Writes each event as its code, its wait, and its step from the place of the one before.
fn write_events(bytes: &mut Vec<u8>, classic: &Log, board: &Topology) {
    let off_board =
        Spot { x: board.width() as i32 * Spot::CELL, y: board.height() as i32 * Spot::CELL };
    let may_begin = |kind: usize| {
        matches!(MOUSE[kind].1, Signal::Motion | Signal::Press(Button::Left | Button::Right))
    };
    let mut now_ms = 0;
    let mut at = Spot { x: 0, y: 0 };
    for (index, MouseEvent { time_ms, kind, spot }) in pointer::events(classic).enumerate() {
        let spot = if spot.cell(board).is_some() { spot } else { off_board };
        if spot == off_board && MOUSE[kind].1 == Signal::Release(Button::Middle) {
            continue;
        }
        // The events may not begin with this one, so a motion that goes nowhere is put before it.
        if index == 0 && !may_begin(kind) {
            bytes.extend([1, 0, 0, 0, 0, 0]);
        }
        let mut wait = time_ms.saturating_sub(now_ms);
        while wait > 255 {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            bytes.extend([PAUSE].into_iter().chain(pause.to_be_bytes()));
            wait -= u64::from(pause);
        }
        bytes.extend([kind as u8 + 1, wait as u8]);
        bytes.extend(((spot.x - at.x) as i16).to_be_bytes());
        bytes.extend(((spot.y - at.y) as i16).to_be_bytes());
        now_ms = now_ms.max(time_ms);
        at = spot;
    }
}

/// EVF counts a right click against "no flags" only if it was effective: it flagged a true mine.
fn flags_a_mine(classic: &Log, layout: &Layout) -> bool {
    let mut playback = Playback::start(classic);
    let mut moves = classic.events.iter().filter_map(|&event| playback.apply(event));
    moves.any(|(made, effect)| effect == Effect::Flagged && layout.is_mine(made.cell()))
}
