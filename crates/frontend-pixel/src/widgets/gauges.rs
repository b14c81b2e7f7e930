//! A board's lives, counter, face and clock, and a replay's timeline.

use view::{BoardView, Button, Icon, LifeGauge, Timeline, layout::Area};

use super::button::{self, Form};
use crate::paint::Canvas;

const WIDTH: i32 = 288;
pub(crate) const HEIGHT: i32 = 42;
const FACE_WIDTH: i32 = 60;
/// What the lives add to the width, with the gap after them.
const LIVES_WIDTH: i32 = 80;
const LIVES_GAP: i32 = 8;

/// Returns the width that the gauges want, in the window's units.
pub(crate) fn width(board: &BoardView<'_>) -> i32 {
    WIDTH + if board.lives.is_some() { LIVES_WIDTH } else { 0 }
}

pub(crate) fn draw(canvas: &mut Canvas, board: &BoardView<'_>, pause: Option<&Button>, area: Area) {
    let palette = canvas.palette;
    let mut area = area.centred(area.width, canvas.px(HEIGHT));
    if let Some(lives) = &board.lives {
        let mut place = area.cut_left(area.width * LIVES_WIDTH / width(board));
        place.cut_right(canvas.px(LIVES_GAP));
        draw_lives(canvas, lives, place);
    }
    let width = (area.width - canvas.px(FACE_WIDTH)) / 2;
    if let Some(pause) = pause {
        pausing_clock(canvas, &board.clock, pause, area.cut_right(width));
    } else if board.clock.is_empty() {
        area = area.centred(area.width - width, area.height);
    } else {
        let icon = gauge(canvas, area.cut_right(width), &board.clock);
        canvas.sign(icon, Icon::Clock, 21, palette.dim);
    }
    let icon = gauge(canvas, area.cut_left(width), &board.counter.to_string());
    canvas.emblem(icon, None, 20);
    canvas.emblem(area, Some(board.mood), 44);
    canvas.control(area, board.mood_handle);
}

/// Draws the clock as the button that pauses it. A hidden clock leaves its room to the label.
fn pausing_clock(canvas: &mut Canvas, clock: &str, pause: &Button, area: Area) {
    if clock.is_empty() {
        return button::draw(canvas, pause, area, Form::Labelled);
    }
    let palette = canvas.palette;
    let icon = gauge(canvas, area, clock);
    if pause.hovered {
        canvas.ring(area, 1, palette.accent);
    }
    canvas.slab(icon.centred(icon.width, icon.width), button::filled(&palette, pause.hovered));
    canvas.sign(icon, Icon::Pause, 18, palette.background);
    canvas.control(area, pause.handle);
}

fn draw_lives(canvas: &mut Canvas, lives: &LifeGauge, area: Area) {
    let colour = if lives.is_low { canvas.palette.bad } else { canvas.palette.good };
    let icon = gauge(canvas, area, &lives.left.to_string());
    canvas.sign(icon, Icon::Life, 21, colour);
}

/// Draws a gauge, and returns the place for its icon.
fn gauge(canvas: &mut Canvas, area: Area, text: &str) -> Area {
    canvas.card(area);
    let mut inside = area.inset(canvas.px(8), 0);
    let icon = inside.cut_left(canvas.px(26));
    let font = canvas.fitted(text, canvas.bold(21), inside.width);
    canvas.text_centred(inside, text, font, canvas.palette.text);
    icon
}

pub(crate) fn timeline(canvas: &mut Canvas, timeline: &Timeline, area: Area) {
    /// A click's place on the timeline is known to within this many pixels.
    const NOTCH: i32 = 3;
    let palette = canvas.palette;
    let knob = canvas.px(16);
    let track = area.centred(area.width - knob, canvas.px(6));
    let mark = |along: f32, width: i32| {
        let x = track.x + (along.clamp(0.0, 1.0) * track.width as f32) as i32 - width / 2;
        Area { x, width, ..area }.centred(width, knob)
    };
    canvas.bar(track, timeline.played, (palette.accent, canvas.track()));
    for &along in &timeline.mistakes {
        canvas.pill(mark(along, canvas.px(4)), palette.text);
    }
    canvas.pill(mark(timeline.played, knob), palette.accent);
    for x in (area.x..area.right()).step_by(NOTCH as usize) {
        let handle = timeline.handle((x - track.x) as f32 / track.width.max(1) as f32);
        canvas.control(Area { x, width: NOTCH, ..area }, handle);
    }
}
