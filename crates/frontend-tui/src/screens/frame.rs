//! What every page has around it: the header, any tabs, the message and the buttons.

use view::{
    ButtonKind, Line, Tone, View,
    layout::{Area, wrap, wrap_message},
};

use crate::{
    canvas::{Canvas, width_of},
    widgets::{buttons, header},
};

/// The rows that a page keeps, however long its message is.
const FEWEST_ROWS: i32 = 3;
/// The rows from a short page to the outside of its box.
const BOX_MARGIN: i32 = 2;

/// Whether there are rows to spare for margins and larger pictures.
pub(super) fn is_roomy(screen: Area) -> bool {
    screen.height >= 36
}

/// The rows that a message takes up to the end of its first paragraph that is not dim, if any.
pub(super) fn rows_of_first(message: &[Line], width: i32) -> i32 {
    let count = message.iter().position(|line| line.tone != Tone::Dim).map_or(0, |at| at + 1);
    message[..count].iter().map(|line| wrap(&line.text, width, width_of).len() as i32).sum()
}

/// The part of the screen that is still free.
pub(super) struct Frame {
    pub(super) room: Area,
    screen: Area,
}

impl Frame {
    /// Draws all but the message. The room is at most `width` wide, with a column free after it.
    pub(super) fn draw(canvas: &mut Canvas, view: &View<'_>, width: i32) -> Self {
        let screen = canvas.area();
        let mut room = screen;
        header::draw(canvas, view, room.cut_top(1));
        let mut room = room.centred(width.min(screen.width - 2), room.height);
        let margin = i32::from(is_roomy(screen));
        room.cut_top(margin);
        room.cut_bottom(margin);
        if view.controls().chain(view.buttons_of(ButtonKind::Quiet)).next().is_some() {
            buttons::row(canvas, view, room.cut_bottom(1));
            room.cut_bottom(margin);
        }
        let mut frame = Self { room, screen };
        let tabs = Vec::from_iter(view.buttons_of(ButtonKind::Tab));
        if !tabs.is_empty() {
            frame.gap();
            let line = frame.room.cut_top(1);
            buttons::side_by_side(canvas, &tabs, line.centred(buttons::length(&tabs), 1));
        }
        frame
    }

    /// Leaves a row blank at the top, unless rows are scarce.
    pub(super) fn gap(&mut self) {
        self.room.cut_top((self.screen.height >= 18).into());
    }

    /// Draws the message, and takes its rows off the bottom. The page keeps its size while the
    /// message fits in the `usual` rows. Only text that is not dim can take more.
    pub(super) fn message(&mut self, canvas: &mut Canvas, message: &[Line], usual: i32) {
        let width = self.room.width - 2;
        let most = self.room.height / 2;
        let usual = usual.min(self.screen.height / 8 - i32::from(self.screen.height < 12));
        let is_bad = message.iter().any(|line| line.tone == Tone::Bad);
        let most = if is_bad || self.screen.height >= 18 { most } else { most / 2 };
        let most = most.max(rows_of_first(message, width).min(self.room.height - FEWEST_ROWS));
        let lines = wrap_message(message, width, most, width_of);
        let needed = lines.iter().rposition(|(_, tone)| *tone != Tone::Dim).map_or(0, |at| at + 1);
        let rows = usual.max(needed as i32);

        let lines = wrap_message(message, width, rows, width_of);
        write(canvas, &lines, self.room.cut_bottom(rows).cut_bottom(lines.len() as i32));
        let has_grown = rows > usual && self.screen.height >= 24;
        self.room.cut_bottom((has_grown || is_roomy(self.screen)).into());
    }

    /// Puts a short page of this `height` in a box in the middle of a large screen. The top of the
    /// page stays put, however long the `message` under it is.
    pub(super) fn centre(&mut self, canvas: &mut Canvas, message: &[Line], height: i32) {
        let lines = wrap_message(message, self.room.width - 2, self.room.height, width_of);
        let under = if lines.is_empty() { 0 } else { 1 + lines.len() as i32 };
        let spare = self.room.height - height;
        let top = (spare - BOX_MARGIN) / 2;
        let page = Area { y: self.room.y + top, height: height + under, ..self.room };
        let outline = page.inset(-BOX_MARGIN - 1, -BOX_MARGIN);
        let fits = top >= BOX_MARGIN && outline.x >= 0 && outline.bottom() <= self.room.bottom();
        if fits && is_roomy(self.screen) {
            canvas.outline(outline, false, canvas.paints.faint());
            self.room.cut_top(top);
        }
    }

    /// Puts the message right under a page of this `height`. Returns false, and draws nothing, if
    /// the whole message would not fit there.
    pub(super) fn message_under(
        &mut self,
        canvas: &mut Canvas,
        message: &[Line],
        height: i32,
    ) -> bool {
        let lines = wrap_message(message, self.room.width - 2, self.room.height, width_of);
        let mut area = self.room;
        let page = area.cut_top(height + 1);
        let fits = (lines.len() as i32) < area.height;
        if fits {
            self.room = page;
            write(canvas, &lines, area);
        }
        fits
    }
}

fn write(canvas: &mut Canvas, lines: &[(String, Tone)], mut area: Area) {
    for (text, tone) in lines {
        canvas.text(area.cut_top(1).inset(1, 0), text, canvas.paints.tone(*tone));
    }
}
