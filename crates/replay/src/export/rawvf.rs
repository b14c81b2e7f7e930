//! Writes RAWVF revision 6.

use engine::{Layout, State};

use super::{
    PROGRAM,
    pointer::{self, MouseEvent},
    start_ms,
};
use crate::{Log, Playback, Score, Spot, import::MOUSE, mode};

pub(super) fn write(classic: &Log, layout: &Layout, mode: u16) -> Vec<u8> {
    let board = layout.topology();
    let score = Score::of(&Playback::end(classic));
    let seconds = |time_ms: u64| format!("{}.{:03}", time_ms / 1000, time_ms % 1000);
    let start_us = start_ms(classic).map(|start_ms| start_ms.saturating_mul(1000).to_string());
    let status = match score.state {
        State::Won => "won",
        State::Lost => "lost",
        State::Ready | State::Playing => "",
    };
    // Other readers refuse `Mode: Cheat`, so an assisted game is written as a known board, which is
    // unranked too, with an `Assisted` key that they skip.
    let is_assisted = mode::name(mode) == mode::name(mode::ASSISTED);
    let mode = if is_assisted { mode::KNOWN_BOARD } else { mode };
    let assisted = if is_assisted { "On" } else { "" };
    let header = [
        ("RawVF_Version", "Rev6".into()),
        ("Program", PROGRAM.into()),
        ("Player", files::printable(&classic.player, 100)),
        ("Timestamp", start_us.unwrap_or_default()),
        ("Width", board.width().to_string()),
        ("Height", board.height().to_string()),
        ("Mines", layout.mine_count().to_string()),
        ("Marks", "Off".into()),
        ("Mode", mode::name(mode).into()),
        ("Assisted", assisted.into()),
        ("Time", seconds(score.time_ms)),
        ("BBBV", score.bbbv.total.to_string()),
        ("Status", status.into()),
    ];
    let given = header.iter().filter(|(_, value)| !value.is_empty());
    let mut lines: Vec<String> = given.map(|(key, value)| format!("{key}: {value}")).collect();
    lines.push("Board:".into());
    lines.extend(layout.rows().iter().map(|row| row.replace('.', "0")));
    lines.push("Events:".into());
    lines.extend(pointer::events(classic).map(
        |MouseEvent { time_ms, kind, spot: Spot { x, y } }| {
            let [column, row] = [x, y].map(|units| units.div_euclid(Spot::CELL) + 1);
            format!("{} {} {column} {row} ({x} {y})", seconds(time_ms), MOUSE[kind].0)
        },
    ));
    (lines.join("\n") + "\n").into_bytes()
}
