//! Reads EVFS, which is a run of EVF games, each with a name, a size and a checksum.

use super::{ImportError, MAX_EVENTS, Recording, Result, bytes::Bytes, evf};

/// The most cells in all of a file's games. A cell takes one bit in the file, but bytes in memory.
const MOST_CELLS: usize = 32_000_000;

pub(super) fn read(file: &[u8]) -> Result<Vec<Recording>> {
    let [0, high, low, rest @ ..] = file else { return Err(ImportError::Foreign) };
    let checksum_length = usize::from(u16::from_be_bytes([*high, *low]));
    let mut bytes = Bytes(rest);
    // Nothing marks the format but a whole first game.
    let first = next_game(&mut bytes).map_err(|_| ImportError::Foreign)?;
    let mut games = vec![evf::read(first)?];
    let mut events = games[0].events.len();
    let mut cells = 0;
    loop {
        bytes.take(checksum_length)?;
        if bytes.0.is_empty() {
            return Ok(games);
        }
        let game = evf::read(next_game(&mut bytes)?).map_err(|error| match error {
            ImportError::Foreign => {
                ImportError::Damaged(format!("its game {} is not EVF", games.len() + 1))
            }
            other => other,
        })?;
        events += game.events.len();
        cells += game.layout.topology().area();
        if events > MAX_EVENTS {
            return Err(ImportError::TooManyEvents);
        }
        if cells > MOST_CELLS {
            return Err(ImportError::Unsupported(format!("it has over {MOST_CELLS} cells in all")));
        }
        games.push(game);
    }
}

fn next_game<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8]> {
    let _name = bytes.terminated()?;
    bytes.counted(4)
}
