//! The cells, two columns each, so that they look square.

use midend::{
    Target,
    layout::{Area, Axis, Viewport},
    view::{BoardView, Mood, Theme, Timeline, Tone},
};

use crate::{
    canvas::{Canvas, Hit, width_of},
    cells::{CellLooks, mine},
};

/// The columns and rows that the whole board takes.
pub(crate) fn extent(board: &BoardView<'_>) -> (i32, i32) {
    let (columns, rows) = board.size();
    let overhang = (0..rows.min(2)).any(|row| board.is_shifted(row));
    (2 * columns as i32 + i32::from(overhang), rows as i32)
}

impl Canvas {
    /// Draws as much of the board as fits in `area`.
    pub(crate) fn board(
        &mut self,
        board: &BoardView<'_>,
        mut area: Area,
        viewport: &mut Viewport,
        looks: &mut CellLooks,
    ) {
        let (width, height) = extent(board);
        let too_wide = width + i32::from(height > area.height) > area.width;
        let across_bar = area.cut_bottom(too_wide.into());
        let down_bar = area.cut_right((height > area.height).into());
        let area = area.centred(width, height);
        viewport.resize((width, height), area);
        viewport.follow(board.follow.map(|cell| {
            let (column, row) = board.place_of(cell);
            Area::new(2 * column as i32 - 4, row as i32 - 2, 11, 5)
        }));

        let (left, top) = viewport.offset();
        for y in 0..area.height {
            let row = (top + y) as usize;
            let shift = i32::from(board.is_shifted(row));
            for column in left / 2..=(left + area.width) / 2 {
                let x = 2 * column + shift - left;
                if let Some((cell, face)) = board.face(column as usize, row)
                    && (0..area.width - 1).contains(&x)
                {
                    let spot = Area::new(area.x + x, area.y + y, 2, 1);
                    let is_pointed_at = (board.trail.last())
                        .is_some_and(|&(x, y)| (x as i32, y as usize) == (column, row));
                    let [left, mut right] = looks.get(face);
                    if is_pointed_at && right.0 == ' ' {
                        right.0 = '<';
                    }
                    self.put(spot.x, spot.y, left);
                    self.put(spot.x + 1, spot.y, right);
                    self.claim(spot, Hit::Target(Target::Cell(cell)));
                }
            }
        }
        self.trail(board, area, (left, top));
        self.scroll_bar(
            Area { width: area.width, x: area.x, ..across_bar },
            Axis::Across,
            viewport.across,
        );
        self.scroll_bar(Area { x: area.right(), ..down_bar }, Axis::Down, viewport.down);
        if let Some(cover) = &board.cover {
            let label = format!("  {cover}  ");
            // A small board is narrower than its label, which then reaches out on both sides.
            let (length, row) = (width_of(&label), area.centred(area.width, 1));
            let spot =
                Area { x: (area.x + (area.width - length) / 2).max(0), width: length, ..row };
            self.text(spot, &label, self.paints.highlight().bold());
        }
    }

    /// Dots in the spare column of each cell that the pointer has just crossed.
    fn trail(&mut self, board: &BoardView<'_>, area: Area, (left, top): (i32, i32)) {
        for &(column, row) in &board.trail {
            let shift = i32::from(board.is_shifted(row as usize));
            let (x, y) = (area.x + 2 * column as i32 + shift + 1 - left, area.y + row as i32 - top);
            if area.contains(x, y)
                && let Some(cell) = self.buffer.cell_mut((x as u16, y as u16))
                && cell.symbol() == " "
            {
                cell.set_symbol(".");
            }
        }
    }

    /// The counter and the clock, against the right edge of `area`, which keeps what is left.
    pub(crate) fn gauges(&mut self, board: &BoardView<'_>, area: &mut Area) {
        let paints = self.paints;
        let mood = match board.mood {
            Mood::Calm => ":)",
            Mood::Tense => ":o",
            Mood::Won => "B)",
            Mood::Lost => ":(",
        };
        let clock = format!("{:>7} ", board.clock);
        self.text(area.cut_right(width_of(&clock)), &clock, paints.plain().bold());
        if paints.look.theme == Theme::Classic {
            let face = self.text(area.cut_right(5), &format!(" {mood} "), paints.button(false).0);
            self.claim(face, board.mood_handle);
        }
        let counter = format!("{} {:<4}", mine(&paints), board.counter);
        self.text(area.cut_right(width_of(&counter)), &counter, paints.accent().bold());
    }

    pub(crate) fn timeline(&mut self, timeline: &Timeline, area: Area) {
        let last = (area.width - 1).max(1) as f32;
        for step in 0..area.width {
            let spot = Area { x: area.x + step, width: 1, ..area };
            let is_mistake =
                timeline.mistakes.iter().any(|along| (along * last).round() as i32 == step);
            match self.paints.bar(step as f32 <= timeline.played * last) {
                _ if is_mistake => {
                    self.text(spot, "!", self.paints.tone(Tone::Bad).bold().reversed())
                }
                (symbol, style) => self.text(spot, symbol, style),
            };
            self.claim(spot, timeline.handle(step as f32 / last));
        }
    }
}
