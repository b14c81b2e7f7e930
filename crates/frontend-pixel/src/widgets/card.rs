//! The cards of the menu: the primary one, a level's, and one answer to a question.

use view::{Card, Icon, Line, Rgb, Row, Tone, layout::Area};

use super::{GAP, button, shape};
use crate::paint::{Align, BODY, Canvas, SMALL};

const BADGE_HEIGHT: i32 = 19;
/// A card of this height or more has its picture over its words.
const TALL_CARD: i32 = 170;

/// Draws the card of the one obvious thing to do.
pub(crate) fn primary(canvas: &mut Canvas, row: &Row, card: &Card, area: Area, has_focus: bool) {
    let paper = button::filled(&canvas.palette, row.hovered);
    let ink = canvas.palette.background;
    canvas.slab(area, paper);
    if has_focus {
        canvas.ring(area.inset(canvas.px(3), canvas.px(3)), 2, paper.mix(ink, 0.75));
    }
    canvas.control(area, row.handle);

    let is_roomy = area.width >= canvas.px(520);
    let (margin, disc) = if is_roomy { (20, 52) } else { (14, 44) };
    let mut inside = area.inset(canvas.px(margin), canvas.px(GAP));
    if let Some(icon) = row.icon {
        let disc = inside.cut_left(canvas.px(disc)).centred(canvas.px(disc), canvas.px(disc));
        canvas.pill(disc, ink);
        canvas.sign(disc, icon, 26, paper);
        inside.cut_left(canvas.px(margin - 2));
    }
    if let Some(board) = card.shape.as_ref().filter(|_| is_roomy) {
        let faint = paper.mix(ink, 0.55);
        shape::draw(canvas, board, inside.cut_right(canvas.px(124)), (faint, ink));
        inside.cut_right(canvas.px(GAP));
    }

    let bar = if card.progress.is_some() { canvas.px(10) } else { 0 };
    let mut lines = inside.centred(inside.width, canvas.px(52) + bar);
    let font = canvas.fitted(&row.label, canvas.bold(if is_roomy { 24 } else { 20 }), lines.width);
    canvas.text(lines.cut_top(canvas.px(30)), &row.label, font, ink);
    let mut line = lines.cut_top(canvas.px(22));
    let font = canvas.font(if is_roomy { BODY } else { SMALL });
    // A warning matters more than the size.
    let warning = card.badges.first().map_or(0, |badge| badge_width(canvas, badge));
    let width = (canvas.width(&row.detail, font) + canvas.px(10)).min(line.width - warning);
    canvas.text(line.cut_left(width), &row.detail, font, ink);
    badges(canvas, &card.badges, line, |tone| match tone {
        Tone::Bad => (paper, ink),
        _ => (ink, paper.mix(ink, 0.2)),
    });
    if let Some(progress) = card.progress {
        let track = lines.cut_bottom(canvas.px(5)).cut_left(canvas.px(360));
        canvas.bar(track, progress.share, (ink, paper.mix(ink, 0.3)));
    }
}

/// Draws the background and the edge of a card, and returns the colour of the background.
fn background(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool) -> Rgb {
    let palette = canvas.palette;
    let paper = if row.hovered { palette.card.mix(palette.surface, 0.6) } else { palette.card };
    canvas.slab(area, paper);
    let edge = if has_focus || row.hovered { palette.accent } else { palette.edge };
    canvas.ring(area, if has_focus { 2 } else { 1 }, edge);
    canvas.control(area, row.handle);
    paper
}

pub(crate) fn level(canvas: &mut Canvas, row: &Row, card: &Card, area: Area, has_focus: bool) {
    let palette = canvas.palette;
    let paper = background(canvas, row, area, has_focus);
    let mut inside = area.inset(canvas.px(GAP), canvas.px(8));
    if let Some(board) = &card.shape {
        let mut spot = if area.height >= canvas.px(TALL_CARD) {
            inside.cut_top(inside.height - canvas.px(72)).inset(canvas.px(GAP), canvas.px(GAP))
        } else {
            inside.cut_left(canvas.px(54)).centred(canvas.px(54), canvas.px(64))
        };
        if let Some(progress) = card.progress {
            canvas.bar(
                spot.cut_bottom(canvas.px(5)),
                progress.share,
                (palette.accent, canvas.track()),
            );
            spot.cut_bottom(canvas.px(3));
        }
        shape::draw(canvas, board, spot, (palette.covered(), palette.accent));
        inside.cut_left(canvas.px(GAP));
    } else if let Some(icon) = row.icon {
        let disc = inside.cut_left(canvas.px(54)).centred(canvas.px(48), canvas.px(48));
        canvas.pill(disc, palette.surface);
        canvas.sign(disc, icon, 24, palette.accent);
        inside.cut_left(canvas.px(GAP));
    }

    // Badges have their line even where there are none, so that names side by side line up.
    let has_badge_line = card.shape.is_some() || !card.badges.is_empty();
    let height = if has_badge_line { 45 + BADGE_HEIGHT } else { 42 };
    let mut lines = inside.centred(inside.width, canvas.px(height));
    let mut name = lines.cut_top(canvas.px(22));
    if let Some(handle) = card.more {
        let side = canvas.px(36);
        let spot = Area::new(area.right() - side - canvas.px(4), area.y, side + canvas.px(4), side);
        let ink = if row.hovered || has_focus { palette.accent } else { palette.dim };
        canvas.sign(spot, Icon::More, 18, ink);
        canvas.control(spot, handle);
        name.cut_right(name.right() - spot.x);
    }
    let is_long = canvas.width(&row.label, canvas.bold(16)) > name.width;
    canvas.text(name, &row.label, canvas.bold(if is_long { SMALL } else { 16 }), palette.text);

    let mut line = lines.cut_top(canvas.px(20));
    if !row.value.is_empty() {
        canvas.text_right(&mut line, &row.value, canvas.bold(SMALL), palette.text);
        if let Some(icon) = row.icon {
            canvas.sign(line.cut_right(canvas.px(18)), icon, 14, palette.accent);
        }
    }
    let font = canvas.fitted(&row.detail, canvas.font(SMALL), line.width);
    canvas.text(line, &row.detail, font, palette.dim);
    badges(canvas, &card.badges, lines.cut_bottom(canvas.px(BADGE_HEIGHT)), |tone| match tone {
        Tone::Bad => (palette.background, palette.bad),
        _ => (palette.tone(tone), paper.mix(palette.tone(tone), 0.13)),
    });
}

/// Draws a card with an icon and a few words. On a tall card the icon is over the words.
pub(crate) fn choice(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool) {
    let palette = canvas.palette;
    background(canvas, row, area, has_focus);
    let is_tall = area.height >= canvas.px(TALL_CARD);
    let space = canvas.px(16);
    let mut inside = area.inset(canvas.px(18), 0);
    let units = if is_tall { 72 } else { 56 };
    let side = canvas.px(units);
    let detail = [Tone::Dim.line(&row.detail)];
    let font = canvas.font(BODY);
    let height_in = |width| canvas.px(28) + canvas.paragraphs_height(&detail, width, font);
    let (picture, mut lines) = if is_tall {
        let mut block = inside.centred(inside.width, side + space + height_in(inside.width));
        (block.cut_top(side + space).cut_top(side), block)
    } else {
        let picture = inside.cut_left(side + space).cut_left(side);
        (picture, inside.centred(inside.width, height_in(inside.width)))
    };
    if let Some(icon) = row.icon {
        let disc = picture.centred(side, side);
        canvas.pill(disc, if has_focus { palette.accent } else { palette.surface });
        canvas.sign(
            disc,
            icon,
            units / 2,
            if has_focus { palette.background } else { palette.accent },
        );
    }
    let align = if is_tall { Align::Centre } else { Align::Left };
    canvas.aligned(lines.cut_top(canvas.px(28)), &row.label, canvas.bold(19), palette.text, align);
    canvas.paragraphs(lines, &detail, font, align);
}

fn badge_width(canvas: &Canvas, badge: &Line) -> i32 {
    canvas.width(&badge.text, canvas.bold(12)) + canvas.px(14)
}

/// Draws the first badge, and as many more as fit. `colours` gives the ink and the paper of each
/// tone.
fn badges(
    canvas: &mut Canvas,
    badges: &[Line],
    mut line: Area,
    colours: impl Fn(Tone) -> (Rgb, Rgb),
) {
    for (index, badge) in badges.iter().enumerate() {
        let width = badge_width(canvas, badge);
        if index > 0 && width > line.width {
            return;
        }
        let pill = line.cut_left(width).centred(width, canvas.px(BADGE_HEIGHT));
        let (ink, paper) = colours(badge.tone);
        canvas.pill(pill, paper);
        canvas.text_centred(pill, &badge.text, canvas.bold(12), ink);
        line.cut_left(canvas.px(4));
    }
}
