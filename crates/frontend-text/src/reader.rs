//! Input is read on a thread of its own, so that news need not wait for the player to type.

use std::{
    io::{self, BufRead, BufReader, Read},
    sync::mpsc::{self, Receiver},
    thread,
};

/// The most bytes that a line may have, which is far more than any command needs.
pub(crate) const LONGEST_LINE: usize = 64 * 1024;
/// The thread stops reading while this many lines are waiting for an answer.
const BACKLOG: usize = 64;

pub(crate) enum Line {
    Whole(String),
    /// The line was over [`LONGEST_LINE`], and all of it has been skipped.
    TooLong,
}

/// Starts the thread, and returns the lines that it reads. The first error is the last item.
pub(crate) fn spawn(input: impl Read + Send + 'static) -> Receiver<io::Result<Line>> {
    let (sender, lines) = mpsc::sync_channel(BACKLOG);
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
    if line.is_empty() {
        return Ok(None);
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Whole(String::from_utf8_lossy(&line).into_owned())))
}
