//! Lines from a thread of their own, so that news need not wait for the player to type.

use std::{
    io::{self, BufRead, BufReader, Read},
    sync::mpsc::{self, Receiver},
    thread,
};

/// In bytes, and far longer than any command.
pub(crate) const LONGEST_LINE: usize = 1 << 16;

pub(crate) enum Line {
    Whole(String),
    /// The line was over [`LONGEST_LINE`], and all of it has been skipped.
    TooLong,
}

pub(crate) fn spawn(input: impl Read + Send + 'static) -> Receiver<io::Result<Line>> {
    let (sender, lines) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut input = BufReader::new(input);
        while let Some(line) = next_line(&mut input).transpose() {
            let failed = line.is_err();
            if sender.send(line).is_err() || failed {
                break;
            }
        }
    });
    lines
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok((!line.is_empty()).then(|| Line::Whole(String::from_utf8_lossy(&line).into_owned())))
}
