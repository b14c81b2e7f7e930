//! A QR code on a card, under its caption.

use view::{QrCode, Rgb, layout::Area};

use crate::paint::Canvas;

/// The greatest width of the code, in units of the design.
const WIDEST: i32 = 232;
const CAPTION_HEIGHT: i32 = 34;
const CAPTION_SIZE: i32 = 15;
const FOOT: i32 = 12;

/// Returns the side of the code with its margin. Each module is a whole number of pixels, so that
/// its edges are sharp.
fn side(canvas: &Canvas, code: &QrCode, width: i32) -> i32 {
    let modules = code.side() + 2 * QrCode::MARGIN;
    let room = canvas.px(WIDEST).min(width - 2 * canvas.px(FOOT));
    (room / modules).max(1) * modules
}

pub(crate) fn height(canvas: &Canvas, code: &QrCode, width: i32) -> i32 {
    canvas.px(CAPTION_HEIGHT) + side(canvas, code, width) + canvas.px(FOOT)
}

pub(crate) fn card(canvas: &mut Canvas, code: &QrCode, mut area: Area) {
    canvas.card(area);
    let font = canvas.bold(CAPTION_SIZE);
    let ink = canvas.palette.text;
    canvas.text_centred(area.cut_top(canvas.px(CAPTION_HEIGHT)), &code.caption, font, ink);

    let side = side(canvas, code, area.width);
    let paper = area.cut_top(side).centred(side, side);
    canvas.slab(paper, Rgb(255, 255, 255));
    let module = side / (code.side() + 2 * QrCode::MARGIN);
    let Area { x: left, y: top, .. } =
        paper.inset(module * QrCode::MARGIN, module * QrCode::MARGIN);
    for y in 0..code.side() {
        for x in (0..code.side()).filter(|&x| code.is_dark(x, y)) {
            canvas
                .picture
                .fill(Area::new(left + x * module, top + y * module, module, module), Rgb(0, 0, 0));
        }
    }
}
