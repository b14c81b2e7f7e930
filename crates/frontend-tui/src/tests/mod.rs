//! Whole screens, from a real app on a machine in memory.

mod boards;
mod pages;
mod sight;
mod snapshots;

use unicode_width::UnicodeWidthStr;
use view::{Handle, Target, View, layout::Area};

use crate::Renderer;

/// A terminal without colours.
const MONO: &str = "vt220";
const COLOURS: &str = "xterm-256color";
const SIZES: [(u16, u16); 5] = [(160, 50), (80, 24), (60, 20), (40, 12), (20, 8)];

fn drawn(term: &str, view: &View<'_>, (width, height): (u16, u16)) -> Renderer {
    let mut renderer = Renderer::for_terminal(term);
    renderer.draw(view, width, height);
    renderer
}

impl Renderer {
    fn lines(&self) -> Vec<String> {
        let buffer = &self.canvas.buffer;
        let line = |row: &[ratatui_core::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                // A wide character covers the cell after it.
                if line.width() <= column {
                    line.push_str(cell.symbol());
                }
            }
            line.trim_end().to_owned()
        };
        buffer.content.chunks(buffer.area.width.into()).map(line).collect()
    }

    fn board_window(&self) -> Area {
        self.memory.board.placement.unwrap().window
    }

    fn picture(&self) -> String {
        self.lines().join("\n")
    }

    /// Whether `text` is on the screen, however it is wrapped.
    fn says(&self, text: &str) -> bool {
        let squeezed = |text: &str| String::from_iter(text.split_whitespace());
        squeezed(&self.picture()).contains(&squeezed(text))
    }

    fn targets(&self) -> impl Iterator<Item = ((u16, u16), Target)> {
        let places = self.canvas.buffer.area.positions();
        places.map(|at| ((at.x, at.y), self.target(at.x, at.y)))
    }

    fn places_of(&self, handle: Handle) -> Vec<(u16, u16)> {
        let places = self.targets().filter(|&(_, target)| target == Target::Control(handle));
        places.map(|(at, _)| at).collect()
    }
}
