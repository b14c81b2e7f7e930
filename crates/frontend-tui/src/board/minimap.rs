//! The minimap is a small picture of a board that is too large to be seen whole.

use std::ops::RangeInclusive;

use ratatui_core::style::Style;
use view::{
    BoardView, MapDot, Minimap,
    layout::{Area, Thumbnail},
};

use super::Placement;
use crate::{
    canvas::{Canvas, Hit, Jump},
    cells::CURSOR,
    colours::{Swatch, WHITE},
    paints::Paints,
};

/// What one dot shows: half a character, or without blocks a whole one.
#[derive(Clone, Copy)]
struct Dot {
    ground: MapDot,
    /// The dot lies on the rim of the part that is in view.
    is_on_rim: bool,
}

/// Draws the minimap at the bottom of `room`, and takes its rows off `room`.
pub(crate) fn draw(
    canvas: &mut Canvas,
    board: &BoardView<'_>,
    placement: Placement,
    room: &mut Area,
    most_rows: i32,
) {
    let outline = Thumbnail::new(board.position.topology(), room.width - 2, 2 * (most_rows - 2));
    let (width, height) = (outline.width(), outline.height());
    let frame = room.cut_bottom((height + 1) / 2 + 2);
    let frame = frame.centred(width + 2, frame.height);
    let area = frame.inset(1, 1);
    let paints = canvas.paints;
    canvas.outline(frame, false, paints.faint());

    let in_view = |places: RangeInclusive<i32>, dots: i32, all: usize| {
        places.start() * dots / all as i32..=places.end() * dots / all as i32
    };
    let (columns, rows) = board.size();
    let across = in_view(placement.columns(), width, columns);
    let down = in_view(placement.rows(), height, rows);
    let map = Minimap::new(board, width as usize, height as usize);
    let dot = |x: i32, y: i32| {
        let ground = map.dot(x as usize, y as usize);
        let is_in_view = y < height && across.contains(&x) && down.contains(&y);
        let is_at_an_end = [across.start(), across.end()].contains(&&x)
            || [down.start(), down.end()].contains(&&y);
        Dot { ground, is_on_rim: is_in_view && is_at_an_end }
    };
    let colours = Colours::of(&paints);
    for y in 0..area.height {
        for x in 0..area.width {
            let look = colours.character(dot(x, 2 * y), dot(x, 2 * y + 1), &paints);
            canvas.put(area.x + x, area.y + y, look);
            let along = |step: i32, length: i32| (step as f32 + 0.5) / length as f32;
            let jump = Jump::Minimap(along(x, area.width), along(y, area.height));
            canvas.claim(Area::new(area.x + x, area.y + y, 1, 1), Hit::Jump(jump));
        }
    }
}

/// The minimap's colours. Each pair has the usual colour, and then that on the rim of the view.
struct Colours {
    covered: [Swatch; 2],
    open: [Swatch; 2],
}

impl Colours {
    fn of(paints: &Paints) -> Self {
        let (depth, palette) = (paints.device.depth, paints.palette);
        let nearest = |rgb| Swatch::nearest(depth, rgb);
        Self {
            covered: [palette.covered(), CURSOR].map(nearest),
            open: [palette.surface, CURSOR.mix(WHITE, 0.6)].map(nearest),
        }
    }

    fn character(&self, upper: Dot, lower: Dot, paints: &Paints) -> (char, Style) {
        let colour = |dot: Dot| match dot.ground {
            MapDot::Hole => paints.background().code,
            MapDot::Covered | MapDot::Flag | MapDot::Mine => {
                self.covered[usize::from(dot.is_on_rim)].code
            }
            MapDot::Open => self.open[usize::from(dot.is_on_rim)].code,
        };
        let either = Dot { is_on_rim: upper.is_on_rim || lower.is_on_rim, ..upper };
        if !paints.has_theme() {
            let symbol =
                if matches!(upper.ground, MapDot::Hole | MapDot::Open) { ' ' } else { ':' };
            (symbol, if either.is_on_rim { Style::new().reversed() } else { Style::new() })
        } else if paints.glyphs.has_blocks() && colour(upper) != colour(lower) {
            ('▀', Style::new().fg(colour(upper)).bg(colour(lower)))
        } else {
            (' ', Style::new().bg(colour(either)))
        }
    }
}
