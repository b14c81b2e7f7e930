//! Lists of rows, and buttons.

use midend::{
    layout::{Area, Axis, Viewport, tail},
    view::{Button, Control, Page, Rgb, Row},
};

use crate::canvas::{Canvas, Icon};

const ROW_HEIGHT: i32 = 40;

impl Canvas {
    pub(crate) fn page(&mut self, page: &Page, mut area: Area, viewport: &mut Viewport) {
        let bar = area.cut_right(self.px(16));
        let height = self.px(ROW_HEIGHT);
        viewport.resize((0, page.rows.len() as i32 * height), area);
        viewport.follow_row(page.focus, height);
        let top = viewport.offset().1;
        self.picture.clip_to(area);
        let rows = (0..).zip(&page.rows).skip((top / height) as usize);
        for (index, row) in rows.take((area.height / height + 2) as usize) {
            let first_control = self.controls.len();
            let spot = Area { y: area.y + index * height - top, height, ..area };
            self.row(row, spot, index as usize == page.focus);
            self.controls[first_control..]
                .iter_mut()
                .for_each(|(spot, _)| *spot = spot.overlap(area));
        }
        self.picture.clip_to(self.picture.area());
        self.scroll_bar(bar, Axis::Down, viewport.down);
    }

    fn row(&mut self, row: &Row, area: Area, focused: bool) {
        let palette = self.palette;
        let (paper, ink, faint) = match row.control {
            Control::Heading => (palette.background, palette.accent, palette.dim),
            Control::Text if focused => (palette.surface, palette.text, palette.text),
            _ if focused => (palette.accent, palette.background, palette.background),
            _ => (palette.background.mix(palette.surface, 0.5), palette.text, palette.dim),
        };
        self.card(area.inset(0, self.px(2)), paper);
        if row.control != Control::Heading {
            self.controls.push((area, row.handle));
        }
        let (mut area, font) = (area.inset(self.px(14), 0), self.font(16));
        match row.control {
            Control::Heading | Control::Text | Control::Link => {
                let room = (area.width - self.fonts.width(&row.label, self.bold(17)) - self.px(12))
                    .max(area.width / 2);
                let spot = area.cut_right(self.fonts.width(&row.value, font).min(room));
                self.text(spot, &row.value, font, faint);
            }
            Control::Switch(on) => self.switch(area.cut_right(self.px(42)), on, focused, paper),
            Control::Stepper { less, more } => {
                let mut spot = area.cut_right(self.px(220).min(area.width * 2 / 3));
                let side = self.px(34);
                for (arrow, icon, handle) in [
                    (spot.cut_left(side), Icon::Less, less),
                    (spot.cut_right(side), Icon::More, more),
                ] {
                    self.icon(arrow, icon, 15, ink);
                    self.controls.push((arrow, handle));
                }
                let spot =
                    spot.centred(self.fonts.width(&row.value, font) + self.px(4), spot.height);
                self.typed(row, spot, ink);
            }
            Control::Entry => {
                let spot = area.cut_right(area.width * 3 / 5).inset(0, self.px(6));
                self.card(spot, palette.background);
                self.typed(row, spot.inset(self.px(10), 0), palette.text);
            }
        }
        area.cut_right(self.px(8));
        let font = if matches!(row.control, Control::Heading | Control::Link) {
            self.bold(17)
        } else {
            font
        };
        self.text(area, &row.label, font, ink);
    }

    /// A row's value, with its end in sight.
    fn typed(&mut self, row: &Row, area: Area, ink: Rgb) {
        let font = self.font(16);
        let shown = tail(&row.value, area.width, |text| self.fonts.width(text, font));
        self.text(area, shown, font, ink);
        if row.caret {
            let caret =
                Area { x: area.x + self.fonts.width(shown, font) + 1, width: self.px(2), ..area };
            self.picture.fill(caret.centred(caret.width, self.px(19)), ink);
            self.caret = caret;
        }
    }

    fn switch(&mut self, area: Area, on: bool, focused: bool, paper: Rgb) {
        let mut track = area.centred(area.width, self.px(22));
        let strong = if focused { self.palette.background } else { self.palette.accent };
        self.pill(track, if on { strong } else { paper.mix(self.palette.text, 0.3) });
        let knob = if on { track.cut_right(track.height) } else { track.cut_left(track.height) };
        self.pill(
            knob.inset(self.px(3), self.px(3)),
            if on { paper } else { self.palette.background },
        );
    }

    pub(crate) fn button_width(&mut self, button: &Button) -> i32 {
        let (label, key) = (self.bold(15), self.font(13));
        self.fonts.width(&button.label, label) + self.fonts.width(&button.key, key) + self.px(48)
    }

    pub(crate) fn button(&mut self, button: &Button, area: Area) {
        let palette = self.palette;
        let (paper, ink) = match (button.on, button.hovered) {
            (true, _) => (palette.accent, palette.background),
            (false, true) => (palette.surface.mix(palette.accent, 0.2), palette.text),
            (false, false) => (palette.surface, palette.text),
        };
        self.card(area, paper);
        self.controls.push((area, button.handle));
        let mut inside = area.inset(self.px(7), 0);
        inside.cut_left(self.px(6));
        if !button.key.is_empty() {
            let font = self.font(13);
            let width = self.fonts.width(&button.key, font) + self.px(14);
            let cap = inside.cut_right(width).centred(width, self.px(21));
            self.picture.fill_rounded(cap, self.px(5), palette.background);
            self.text_centred(cap, &button.key, font, palette.dim);
        }
        self.text(inside, &button.label, self.bold(15), ink);
    }
}
