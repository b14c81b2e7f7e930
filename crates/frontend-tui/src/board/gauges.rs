//! This module draws the mine counter, the lives, the clock, and a replay's timeline.

use view::{BoardView, LifeGauge, Mood, Theme, Timeline, Tone, layout::Area};

use crate::{
    canvas::{Canvas, width_of},
    paints::Paper,
    widgets::{bars, digits::Digits},
};

const FACE_WIDTH: i32 = 4;
/// The rows that [`large`] takes.
pub(crate) const LARGE_ROWS: i32 = 8;

fn has_face(canvas: &Canvas) -> bool {
    canvas.paints.look.theme == Theme::Classic
}

/// Returns the fewest columns that [`small`] needs.
pub(crate) fn width(canvas: &Canvas, board: &BoardView<'_>) -> i32 {
    let face = if has_face(canvas) { FACE_WIDTH } else { 0 };
    width_of(&board.counter.to_string()).max(2) + width_of(&board.clock).max(4) + face + 5
}

/// Draws the gauges on one row, with the counter at the left and the clock at the right.
pub(crate) fn small(canvas: &mut Canvas, board: &BoardView<'_>, area: Area, paper: Paper) {
    let paints = canvas.paints;
    canvas.clear(area, paints.plain_on(paper));
    let mut area = area.inset(1, 0);
    let counter = format!("{} {}", paints.mine(), board.counter);
    let whole = area;
    canvas.text(area.cut_left(width_of(&counter)), &counter, paints.accent_on(paper).bold());
    let clock = area.cut_right(width_of(&board.clock));
    canvas.text(clock, &board.clock, paints.plain_on(paper).bold());
    let middle = whole.centred(FACE_WIDTH, 1);
    let is_free = middle.overlap(area) == middle;
    face(canvas, board, if is_free { middle } else { area.centred(FACE_WIDTH, 1) }, paper);
}

/// Draws the counter above the clock in large digits. Returns false, having drawn nothing, if they do
/// not fit.
pub(crate) fn large(canvas: &mut Canvas, board: &BoardView<'_>, mut area: Area) -> bool {
    let paints = canvas.paints;
    let digits_end = board.clock.find(|symbol: char| !symbol.is_ascii_digit());
    let (seconds, unit) = board.clock.split_at(digits_end.unwrap_or(board.clock.len()));
    let room = Area::new(0, 0, area.width - FACE_WIDTH, 3);
    let figure = |text: &str| Digits::largest(text, room, paints.glyphs);
    let counter = figure(&format!("{} {}", paints.mine(), board.counter));
    // A board with no clock keeps the small counter.
    let clock = if seconds.is_empty() { None } else { figure(seconds) };
    let Some((counter, clock)) = counter.zip(clock) else {
        return false;
    };
    let mut corner = area;
    face(canvas, board, corner.cut_right(FACE_WIDTH).cut_top(1), Paper::Raised);
    for (figure, unit, style) in [(counter, "", paints.accent()), (clock, unit, paints.plain())] {
        let mut line = area.cut_top(LARGE_ROWS / 2).cut_top(figure.height());
        figure.draw(canvas, line.cut_left(figure.width() + 1), style);
        canvas.text(line.cut_bottom(1), unit.trim(), style.bold());
    }
    true
}

/// Returns the columns that [`lives`] takes in a bar with `room` to spare. The label is left out
/// before the count is.
pub(crate) fn lives_width(lives: &LifeGauge, room: i32) -> i32 {
    let count = width_of(&life_count(lives)) + 2;
    let whole = count + 1 + width_of(&lives.label);
    if whole <= room { whole } else { count }
}

fn life_count(lives: &LifeGauge) -> String {
    format!("{}/{}", lives.left, lives.all)
}

/// Draws the lives on one row, with their label at the left if it fits.
pub(crate) fn lives(canvas: &mut Canvas, lives: &LifeGauge, area: Area, paper: Paper) {
    let paints = canvas.paints;
    canvas.clear(area, paints.plain_on(paper));
    let mut area = area.inset(1, 0);
    let count = life_count(lives);
    let tone = if lives.is_low { Tone::Bad } else { Tone::Plain };
    canvas.text(area.cut_right(width_of(&count)), &count, paints.tone_on(paper, tone).bold());
    if width_of(&lives.label) < area.width {
        canvas.text(area, &lives.label, paints.plain_on(paper));
    }
}

/// Draws the smiley, which only the Classic theme has.
fn face(canvas: &mut Canvas, board: &BoardView<'_>, area: Area, paper: Paper) {
    if !has_face(canvas) || area.width < 2 {
        return;
    }
    let face = match board.mood {
        Mood::Calm => ":)",
        Mood::Tense => ":o",
        Mood::Won => "B)",
        Mood::Lost => ":(",
    };
    let style = canvas.paints.plain_on(paper).bold();
    canvas.clear(area, style);
    canvas.text_centred(area, face, style);
    canvas.claim(area, board.mood_handle);
}

/// Draws a replay's progress, with a mark at each mistake. A click anywhere on it seeks there.
pub(crate) fn timeline(canvas: &mut Canvas, timeline: &Timeline, area: Area) {
    if area.height == 0 {
        return;
    }
    let paints = canvas.paints;
    let last = (area.width - 1).max(1) as f32;
    let x_of = |along: f32| area.x + (along.clamp(0.0, 1.0) * last).round() as i32;
    bars::meter(canvas, area, timeline.played, Paper::Page);
    canvas.put(x_of(timeline.played), area.y, (paints.glyphs.either('●', 'O'), paints.accent()));
    for &mistake in &timeline.mistakes {
        canvas.put(x_of(mistake), area.y, ('!', paints.tone(Tone::Bad).bold().reversed()));
    }
    for step in 0..area.width {
        let spot = Area { x: area.x + step, width: 1, ..area };
        canvas.claim(spot, timeline.handle(step as f32 / last));
    }
}
