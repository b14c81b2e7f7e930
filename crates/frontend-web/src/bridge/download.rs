//! A file that is going to the page, a piece at a time.
//!
//! A whole history in one frame would be copied at every step of its way: as JSON, as a message, and
//! as a string in the page.

use std::collections::VecDeque;

use serde_json::{Value, json};

pub(super) const PIECE_BYTES: usize = 256 << 10;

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

    /// The page has taken the latest piece.
    pub(super) fn go_on(&mut self) {
        self.is_awaiting_page = false;
    }

    /// The request that brings the page its next piece, of at most `most_bytes`, if one is due.
    pub(super) fn next_piece(&mut self, most_bytes: usize) -> Option<Value> {
        let file = self.files.front_mut().filter(|_| !self.is_awaiting_page)?;
        let start = file.sent;
        file.sent = file.text.floor_char_boundary(start.saturating_add(most_bytes));
        let request = json!({
            "type": "download",
            "name": file.name,
            "piece": file.text[start..file.sent],
            "sent": file.sent,
            "size": file.text.len(),
        });

        self.is_awaiting_page = file.sent < file.text.len();
        if !self.is_awaiting_page {
            self.files.pop_front();
        }
        Some(request)
    }
}

#[test]
fn a_file_goes_in_whole_characters_and_only_as_fast_as_it_is_taken() {
    let mut downloads = Downloads::default();
    downloads.add("mine.games".into(), "ab💗c".into());
    for piece in ["ab", "💗", "c"] {
        assert_eq!(downloads.next_piece(4).unwrap()["piece"], piece);
        assert_eq!(downloads.next_piece(4), None);
        downloads.go_on();
    }
    assert_eq!(downloads.next_piece(4), None);
}
