//! A file that is coming from the page, a piece at a time.

/// More than any screen asks for, since a byte that is not UTF-8 comes as three.
const MOST_BYTES: usize = 300 << 20;

#[derive(Default)]
pub(super) struct Upload {
    /// `None` between files, and for the rest of one that is too large.
    text: Option<String>,
}

impl Upload {
    pub(super) fn begin(&mut self) {
        self.text = Some(String::new());
    }

    pub(super) fn add(&mut self, piece: &str) {
        self.text.take_if(|text| text.len() + piece.len() > MOST_BYTES);
        if let Some(text) = &mut self.text {
            text.push_str(piece);
        }
    }

    pub(super) fn finish(&mut self) -> Option<String> {
        self.text.take()
    }
}
