//! The layout of a screen with a board. The board's place depends on no message, panel or button, so
//! it never moves under the pointer. Only a message that is too long for its rows takes some from it.

use view::{
    BoardView, Line, Tone,
    layout::{Area, wrap_message},
};

use super::frame::{is_roomy, rows_of_first};
use crate::{
    board,
    canvas::{Canvas, width_of},
    cells::CellSize,
};

/// The least width of the side with its gap, which is what 30 small cells and their rulers leave of
/// 80 columns.
const NARROWEST_SIDE: i32 = 17;
const WIDEST_SIDE: i32 = 28;
const WIDEST_ROOMY_SIDE: i32 = 36;
/// The rows that a side gets even beside a shorter board, if the terminal has them.
const SIDE_ROWS: i32 = 18;
const ROOMY_SIDE_ROWS: i32 = 27;
/// At this width or more, a board that must scroll anyway gives up columns for a side.
const WIDTH_FOR_MINIMAP: i32 = 72;
// A message of this size holds the longest hint, or a share code with the words before it.
const MESSAGE_COLUMNS: i32 = 78;
const MESSAGE_ROWS: i32 = 3;

/// What a screen wants beside its board.
pub(super) struct Wants {
    /// Larger cells must leave the side this wide.
    pub(super) side_width: i32,
    /// The rows of the strip under the board, if there is a side.
    pub(super) strip: i32,
    pub(super) strip_without_side: i32,
}

/// Where each part of a screen with a board goes.
pub(super) struct BoardLayout {
    /// The bar at the top. If the board needs that row, there is no bar and the title goes in the
    /// side.
    pub(super) header: Option<Area>,
    pub(super) size: CellSize,
    pub(super) board: Area,
    pub(super) scrolls: bool,
    pub(super) side: Option<Area>,
    pub(super) strip: Area,
    message: Area,
    pub(super) buttons: Area,
}

impl BoardLayout {
    pub(super) fn new(canvas: &Canvas, board: &BoardView<'_>, wants: &Wants) -> Self {
        let screen = canvas.area();
        let paints = &canvas.paints;
        let mut room = screen;
        room.cut_bottom(is_roomy(screen).into());
        let buttons = room.cut_bottom(1);

        let extent = |size| board::extent(board, size, paints.look.rulers);
        let leaves_enough = |size: &CellSize| {
            let (width, height) = extent(*size);
            width + wants.side_width + 3 <= room.width
                && 1 + height + wants.strip + MESSAGE_ROWS <= room.height
        };
        let mut sizes = CellSize::choices(board.position.topology().grid(), paints);
        let size = sizes.find(leaves_enough).unwrap_or(CellSize::SMALLEST);
        let (mut width, mut height) = extent(size);

        let must_scroll = width > room.width || height + wants.strip + 2 > room.height;
        let has_side = room.height >= 13
            && (width + NARROWEST_SIDE <= room.width
                || (must_scroll && room.width >= WIDTH_FOR_MINIMAP));
        let strip_rows = if has_side { wants.strip } else { wants.strip_without_side };
        let spare = room.height - height - strip_rows;
        let is_title_beside = has_side && (1..=MESSAGE_ROWS).contains(&spare);
        let header = (!is_title_beside).then(|| room.cut_top(1));
        let message_rows = match room.height - height - strip_rows {
            spare @ 1.. => spare.min(MESSAGE_ROWS),
            _ => (screen.height / 6).clamp(1, MESSAGE_ROWS),
        };
        let most_rows = (room.height - message_rows - strip_rows).max(1);

        // Each scroll bar takes a column or a row.
        width += i32::from(height > most_rows);
        let (side_width, gap) = if has_side { side_and_gap(screen, width) } else { (0, 0) };
        let margin = i32::from(has_side && width + side_width + gap > room.width);
        let most_columns = room.width - side_width - gap - 2 * margin;
        height += i32::from(width > most_columns);
        let scrolls = width > most_columns || height > most_rows;
        let (width, height) = (width.min(most_columns), height.min(most_rows));

        let side_rows = if is_roomy(screen) { ROOMY_SIDE_ROWS } else { SIDE_ROWS };
        let rows = if has_side { height.max(side_rows.min(most_rows - 1)) } else { height };
        room.cut_top((most_rows - rows + 1) / 2);
        let whole = room.cut_top(rows).centred(width + gap + side_width, rows);
        let strip = room.cut_top(strip_rows);
        let mut beside = whole;
        let mut board = beside.cut_left(width);
        // The board lines up with the top of the side, unless it is much shorter.
        board.cut_top(if rows - height > 3 { (rows - height) / 2 } else { 0 });

        let text_width = whole.width.max(MESSAGE_COLUMNS).min(screen.width - 2);
        Self {
            header,
            size,
            board: board.cut_top(height),
            scrolls,
            side: has_side.then(|| beside.cut_right(side_width)),
            strip: strip.centred(text_width, strip_rows),
            message: room.centred(text_width, room.height),
            buttons,
        }
    }

    /// Makes room for the whole of a `message`'s first paragraph that is not dim. If need be the board
    /// gives up rows and scrolls, so that no cell that the message speaks of is covered.
    pub(super) fn with_room_for(mut self, canvas: &Canvas, message: &[Line]) -> Self {
        let Area { width, height, .. } = self.message;
        let free = self.strip.y - self.board.bottom();
        let rise = (rows_of_first(message, width) - height).min(self.strip.y - 1).max(0);

        self.strip.y -= rise;
        self.message = Area { y: self.message.y - rise, height: height + rise, ..self.message };
        let above = Area { height: self.strip.y, ..canvas.area() };
        self.side = self.side.map(|side| side.overlap(above));
        if rise > free {
            // The scroll bar takes a column of the gap beside the board.
            let width = self.board.width + i32::from(!self.scrolls);
            self.board = Area { width, ..self.board }.overlap(above);
        }
        self
    }

    /// Writes the `message`, with the `aside` before its dim part.
    pub(super) fn message(&self, canvas: &mut Canvas, message: &[Line], aside: Option<Line>) {
        let mut message = message.to_vec();
        let place = message.iter().rposition(|line| line.tone != Tone::Dim).map_or(0, |at| at + 1);
        message.splice(place..place, aside);
        self.write(canvas, &message, self.message);
    }

    fn write(&self, canvas: &mut Canvas, message: &[Line], mut area: Area) {
        let lines = wrap_message(message, area.width, area.height, width_of);
        let spare = area.height - lines.len() as i32;
        area.cut_top((spare > 1 || (spare == 1 && self.board.bottom() == area.y)).into());
        // A share code that wraps is easier to select if its second line starts at the left.
        let is_wrapped = message.iter().any(|paragraph| width_of(&paragraph.text) > area.width);
        let write = if is_wrapped { Canvas::text } else { Canvas::text_centred };
        for (text, tone) in lines {
            write(canvas, area.cut_top(1), &text, canvas.paints.tone(tone));
        }
    }
}

/// The widths of the side and of the gap before it, beside a board of this width.
fn side_and_gap(screen: Area, board: i32) -> (i32, i32) {
    let widest = if is_roomy(screen) { WIDEST_ROOMY_SIDE } else { WIDEST_SIDE };
    match screen.width - board {
        left @ 32.. => ((left - 7).min(widest), 3),
        left @ 21.. => (left - 4, 2),
        left @ 19.. => (left - 3, 1),
        left @ NARROWEST_SIDE.. => (left - 1, 1),
        _ => ((screen.width / 5).clamp(NARROWEST_SIDE, widest), 1),
    }
}
