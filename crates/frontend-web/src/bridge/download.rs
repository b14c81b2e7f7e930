//! A file that is going to the page, a piece at a time.
//!
//! A whole history in one frame would be copied at every step of its way: as JSON, as a message, and
//! as a string in the page.

use std::collections::VecDeque;

use serde::Serialize;

pub(super) const PIECE_BYTES: usize = 256 << 10;

/// The page answers each piece of a file but the last with `nextPiece`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct DownloadPiece {
    name: String,
    piece: String,
    /// How many bytes of the file have been sent, this piece included.
    sent: usize,
    /// How many bytes the whole file has.
    size: usize,
}

/// The files that the page has yet to be given. Each piece waits until the page has taken the last.
#[derive(Default)]
pub(super) struct Downloads {
    files: VecDeque<File>,
    is_awaiting_page: bool,
}

struct File {
    name: String,
    text: String,
    /// How many bytes have been sent.
    sent: usize,
}

impl Downloads {
    pub(super) fn add(&mut self, name: String, text: String) {
        self.files.push_back(File { name, text, sent: 0 });
    }

    /// Notes that the page has taken the latest piece.
    pub(super) fn go_on(&mut self) {
        self.is_awaiting_page = false;
    }

    /// Returns the next piece, of at most `most_bytes`, if one is due.
    pub(super) fn next_piece(&mut self, most_bytes: usize) -> Option<DownloadPiece> {
        if self.is_awaiting_page {
            return None;
        }
        let file = self.files.front_mut()?;
        let start = file.sent;
        file.sent = file.text.floor_char_boundary(start.saturating_add(most_bytes));
        let piece = DownloadPiece {
            name: file.name.clone(),
            piece: file.text[start..file.sent].to_owned(),
            sent: file.sent,
            size: file.text.len(),
        };

        self.is_awaiting_page = file.sent < file.text.len();
        if !self.is_awaiting_page {
            self.files.pop_front();
        }
        Some(piece)
    }
}

#[test]
fn a_file_goes_in_whole_characters_and_only_as_fast_as_it_is_taken() {
    let mut downloads = Downloads::default();
    downloads.add("mine.games".into(), "ab💗c".into());
    for piece in ["ab", "💗", "c"] {
        assert_eq!(downloads.next_piece(4).unwrap().piece, piece);
        assert!(downloads.next_piece(4).is_none());
        downloads.go_on();
    }
    assert!(downloads.next_piece(4).is_none());
}
