//! A QR code, with square modules: half a character each, or in ASCII two whole ones.

use ratatui_core::style::{Color, Style};
use view::{QrCode, Shade, layout::Area};

use crate::{canvas::Canvas, device::Depth, paints::Paints};

/// The margin in modules. Rows are scarce in a terminal, and phones manage with half the standard
/// margin.
const MARGIN: i32 = QrCode::MARGIN / 2;

/// Returns the columns and rows that the code takes with its caption.
pub(crate) fn size(code: &QrCode, paints: Paints) -> (i32, i32) {
    let side = code.side() + 2 * MARGIN;
    if paints.glyphs.has_blocks() { (side, (side + 1) / 2 + 1) } else { (2 * side, side + 1) }
}

pub(crate) fn draw(canvas: &mut Canvas, code: &QrCode, mut area: Area) {
    let paints = canvas.paints;
    canvas.text_centred(area.cut_top(1), &code.caption, paints.accent().bold());
    let (width, height) = size(code, paints);
    let area = area.centred(width, height - 1);
    let is_dark = |x, y| code.is_dark(x - MARGIN, y - MARGIN);
    for y in 0..area.height {
        for x in 0..area.width {
            let halves = if paints.glyphs.has_blocks() {
                [is_dark(x, 2 * y), is_dark(x, 2 * y + 1)]
            } else {
                [is_dark(x / 2, y); 2]
            };
            canvas.put(area.x + x, area.y + y, look(halves, paints));
        }
    }
}

/// Returns the symbol and the style of a character whose upper and lower halves are dark or not.
/// Many fonts' blocks stop short of the top of their cell, which spoils a scan, so in colour only
/// the lower half is ever ink.
fn look([upper, lower]: [bool; 2], paints: Paints) -> (char, Style) {
    if paints.device.depth == Depth::Mono {
        let is_ink = |is_dark: bool| is_dark == (paints.device.shade == Shade::Light);
        let plain = Style::new();
        return match (is_ink(upper), is_ink(lower)) {
            (true, true) => (' ', plain.reversed()),
            (true, false) => ('▀', plain),
            (false, true) => ('▄', plain),
            (false, false) => (' ', plain),
        };
    }
    let colour = |is_dark| match (paints.has_theme(), is_dark) {
        // Unlike the first sixteen, these are the same in every terminal's scheme.
        (true, true) => Color::Indexed(16),
        (true, false) => Color::Indexed(231),
        (false, true) => Color::Black,
        (false, false) => Color::White,
    };
    (if upper == lower { ' ' } else { '▄' }, Style::new().fg(colour(lower)).bg(colour(upper)))
}
