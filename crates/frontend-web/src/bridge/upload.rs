//! A file that is coming from the page, a piece at a time.

use super::request::Request;

/// This is more than any screen asks for, since a byte that is not UTF-8 comes as three.
const MOST_BYTES: usize = 300 << 20;

/// The page sends a piece only when it is asked, so that moves never queue behind a file.
#[derive(Default)]
pub(super) struct Upload {
    /// There is no text between files, nor for the rest of one that is too large.
    text: Option<String>,
    wants_more: bool,
}

impl Upload {
    /// Makes room for the file's `size` at once. Text that grew by doubling would take up to four
    /// times its size, and a browser never gets back the memory of WebAssembly.
    pub(super) fn begin(&mut self, size: usize) {
        let mut text = String::new();
        let fits = size <= MOST_BYTES && text.try_reserve_exact(size).is_ok();
        self.text = fits.then_some(text);
    }

    pub(super) fn add(&mut self, piece: &str) {
        self.text.take_if(|text| text.len() + piece.len() > MOST_BYTES);
        if let Some(text) = &mut self.text {
            text.push_str(piece);
        }
        self.wants_more = true;
    }

    /// Returns the request for the next piece, if one is due.
    pub(super) fn ask_for_more(&mut self) -> Option<Request> {
        std::mem::take(&mut self.wants_more).then_some(Request::NextPiece)
    }

    pub(super) fn finish(&mut self) -> Option<String> {
        self.wants_more = false;
        self.text.take()
    }
}
