//! Reads MVF, the format of Minesweeper Clone. A file holds samples of the mouse's state, and the
//! events are the differences between them.

use std::ops::Range;

use engine::{Button, Signal};

use super::{ImportError, Recording, Result, bytes::Bytes, date, name};
use crate::mode;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Era {
    /// Version 0.97 counts hundredths of a second, and has five bytes in a sample.
    Beta,
    /// The 2006 and 2007 releases count milliseconds, and have six bytes in a sample.
    Release,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    time_ms: i64,
    at: (i64, i64),
    /// Whether the left, the right and the middle button are down.
    held: [bool; 3],
}

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    match file.get(27).ok_or(ImportError::Truncated)? {
        b'5' | b'8' => read_body(file, 74, Era::Beta),
        b'6' | b'7' => read_body(file, 71, Era::Release),
        _ => Err(ImportError::Unsupported(
            "it is from an unknown release of Minesweeper Clone".into(),
        )),
    }
}

/// Reads the variants with no magic number, in which any fault means another kind of file.
pub(super) fn read_unmarked(file: &[u8]) -> Result<Recording> {
    match file {
        [0, 0, ..] => read_body(file, 7, Era::Beta).map_err(|_| ImportError::Foreign),
        [8, 8, 0, 10, ..] | [16, 16, 0, 40, ..] | [30, 16, 0, 99, ..] => read_oldest(file),
        _ => Err(ImportError::Foreign),
    }
}

fn read_body(file: &[u8], start: usize, era: Era) -> Result<Recording> {
    let mut bytes = Bytes(file);
    let statistics = if era == Era::Beta { 10 } else { 0 };
    let sample_bytes = if era == Era::Beta { 5 } else { 6 };
    bytes.take(start)?;
    let [month, day, year_high, year_low, hour, minute, second, _level, mode] =
        bytes.array()?.map(u64::from);
    bytes.take(3 + statistics)?;
    let question_marks = bytes.number(1)? != 0;
    let board = bytes.board()?;
    let layout =
        bytes.layout(board, |column, row| (column.wrapping_sub(1), row.wrapping_sub(1)))?;
    let player = name::decode(bytes.counted(1)?);
    let order = bit_order(bytes.number(2)?, sample_bytes);
    let count = bytes.number(3)?;
    let samples = bytes.take(count * sample_bytes)?.chunks(sample_bytes);
    let samples = samples.map(|sample| unshuffle(sample, &order, era));
    bytes.take(32)?;
    let mut recording = Recording { question_marks, player, ..Recording::on(layout) };
    recording.source.program = "Minesweeper Clone".into();
    recording.source.mode = match mode {
        2 => mode::DENSITY,
        3 => mode::KNOWN_BOARD,
        4 => mode::ASSISTED,
        _ => mode::CLASSIC,
    };
    // The 2007 release may write day 0.
    let date = [year_high << 8 | year_low, month, day.max(1)];
    recording.started_ms = date::of_calendar(date, [hour, minute, second]);
    with_samples(recording, samples)
}

/// Reads one sample, whose bits are kept in the given `order`.
fn unshuffle(sample: &[u8], order: &[usize], era: Era) -> Sample {
    let bit = |at: usize| i64::from(sample[order[at] / 8] >> (order[at] % 8) & 1);
    let field = |bits: Range<usize>| bits.rfold(0, |value, at| value << 1 | bit(at));
    let held = [2, 0, 1].map(|at| bit(at) == 1);
    match era {
        Era::Beta => Sample {
            time_ms: field(28..38) * 1000 + field(21..28) * 10,
            at: (field(12..21), field(3..12)),
            held,
        },
        Era::Release => {
            Sample { time_ms: field(25..47), at: (field(14..25) - 32, field(3..14) - 32), held }
        }
    }
}

/// Returns where each bit of a sample is kept. The file's key decides the shuffle, by this
/// arithmetic of Minesweeper Clone's.
fn bit_order(key: usize, sample_bytes: usize) -> Vec<usize> {
    let a = (key as f64).sqrt();
    let b = (key as f64 + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let spell = |wave: &f64| format!("{:08}", (wave.abs() * 1e8).round() as u64).into_bytes();
    let digits: Vec<u8> = waves.iter().flat_map(spell).collect();
    let mut order: Vec<usize> = (0..8 * sample_bytes).collect();
    order.sort_by_key(|&at| digits[at]);
    order
}

/// Reads version 0.96 and older, whose last fields are found from the end of the file.
fn read_oldest(file: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(file);
    let board = bytes.board()?;
    let layout = bytes.layout(board, |column, row| (column, row))?;
    let [question_marks, _] = bytes.array()?;
    let (name_bytes, check_bytes) =
        match bytes.0.last_chunk::<22>().ok_or(ImportError::Truncated)? {
            [first, .., last] if !first.is_ascii_digit() && !last.is_ascii_digit() => (100, 22),
            tail if tail[9..12] == *b"   " => (100, 10),
            _ => (0, 10),
        };
    let raw_samples = bytes.take(bytes.0.len().saturating_sub(3 + name_bytes + check_bytes))?;
    let game_ms = (bytes.number(2)? * 1000 + bytes.number(1)? * 10) as i64;
    let player = name::decode(bytes.take(name_bytes)?);

    let mut last = Sample::default();
    let mut samples = Vec::new();
    for &[seconds, hundredths, held, x0, x1, y0, y1, _] in raw_samples.as_chunks().0 {
        let time_ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if !(last.time_ms..=game_ms).contains(&time_ms) || samples.len() == super::MAX_EVENTS {
            break;
        }
        let at = (u16::from_be_bytes([x0, x1]).into(), u16::from_be_bytes([y0, y1]).into());
        last = Sample { time_ms, at, held: [1, 4, 2].map(|bit| held & bit != 0) };
        samples.push(last);
    }
    // With no count to check, a cut file shows as samples that stop well short of the game's time.
    if samples.is_empty() || game_ms - last.time_ms > 1000 {
        return Err(ImportError::Truncated);
    }
    samples.push(Sample { held: [false; 3], ..last });
    let recording =
        Recording { question_marks: question_marks != 0, player, ..Recording::on(layout) };
    with_samples(recording, samples.into_iter())
}

fn with_samples(
    mut recording: Recording,
    samples: impl Iterator<Item = Sample>,
) -> Result<Recording> {
    let mut before = Sample::default();
    for sample in samples {
        let buttons = [Button::Left, Button::Right, Button::Middle];
        let became = |held| {
            let changed =
                (0..3).filter(move |&at| sample.held[at] == held && before.held[at] != held);
            changed.map(|at| buttons[at])
        };
        let moved = (sample.at != before.at).then_some(Signal::Motion);
        let signals = became(true).map(Signal::Press).chain(became(false).map(Signal::Release));
        for signal in moved.into_iter().chain(signals) {
            recording.push(sample.time_ms, signal, sample.at)?;
        }
        before = sample;
    }
    Ok(recording)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_key_decides_the_order_of_the_bits() {
        assert_eq!(super::bit_order(1234, 5)[..6], [6, 28, 0, 15, 22, 13]);
        assert_eq!(super::bit_order(1234, 6)[..6], [6, 28, 42, 0, 15, 22]);
    }
}
