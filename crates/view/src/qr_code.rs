//! A code for a phone's camera.

use std::sync::Arc;

/// A QR code. Draw it black on white whatever the theme, with square modules and a white margin.
#[derive(Clone, Debug)]
pub struct QrCode {
    /// A few words that say what the code is for.
    pub caption: String,
    /// The address in the code. The view's message gives it too, in case there is no room to draw
    /// the code.
    pub url: String,
    /// The modules of each row, with no margin. True is dark.
    pub rows: Arc<[Vec<bool>]>,
}

impl QrCode {
    /// The margin that the standard asks for, in modules. Phones manage with half of it.
    pub const MARGIN: i32 = 4;

    /// Returns the number of modules along a side, without the margin.
    pub fn side(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Returns whether a module is dark. Everything outside the code is light.
    pub fn is_dark(&self, x: i32, y: i32) -> bool {
        let module = || self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?);
        module() == Some(&true)
    }
}
