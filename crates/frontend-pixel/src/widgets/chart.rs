//! Charts, large and small.

use view::{Chart, Stroke, layout::Area};

use crate::paint::{BODY, Canvas, Font, Point, Sign};

/// With less height than this there is no room for a title and labels.
const LEAST_LABELLED: i32 = 96;
/// With less width than this, a chart is small, and its lines are thinner.
const LEAST_LARGE: i32 = 300;
const SAMPLE_WIDTH: i32 = 16;
const LINE: i32 = 18;

/// Draws a chart on a card, with as much of its title, legend and labels as `area` has room for.
pub(crate) fn draw(canvas: &mut Canvas, chart: &Chart, mut area: Area) {
    let is_large = area.width >= canvas.px(LEAST_LARGE);
    let font = canvas.font(if is_large { 12 } else { 11 });
    let is_labelled = area.height >= canvas.px(LEAST_LABELLED);
    let mut top = area.cut_top(canvas.px(if is_large { 24 } else { LINE }));
    let title = if is_large { canvas.bold(BODY) } else { canvas.bold(13) };
    let legend_width = legend_width(canvas, chart, font);
    if canvas.width(&chart.title, title) + legend_width <= top.width {
        legend(canvas, chart, top.cut_right(legend_width - canvas.px(10)), font);
        canvas.text(top, &chart.title, title, canvas.palette.text);
    } else if is_labelled {
        canvas.text(top, &chart.title, title, canvas.palette.text);
        legend(canvas, chart, area.cut_bottom(canvas.px(LINE)), font);
    } else {
        legend(canvas, chart, top, font);
    }

    area.cut_top(canvas.px(if is_large { 14 } else { 8 }));
    area.cut_right(canvas.px(if is_large { 6 } else { 2 }));
    if is_labelled {
        labels(canvas, chart, &mut area, font);
    }
    for &(up, _) in &chart.up {
        let (_, y) = to_pixels(area, (0.0, up));
        canvas.rule(Area { y: y as i32, ..area });
    }
    // The margin keeps a mark at either end clear of the labels.
    let area = area.inset(if is_large { canvas.px(8) } else { 0 }, 0);
    let weight = canvas.scale * if is_large { 1.0 } else { 0.75 };
    for series in &chart.series {
        let points = Vec::from_iter(series.points.iter().map(|&point| to_pixels(area, point)));
        plot(canvas, series.stroke, &points, weight);
    }
}

fn to_pixels(plot: Area, (across, up): Point) -> Point {
    (plot.x as f32 + across * plot.width as f32, plot.bottom() as f32 - up * plot.height as f32)
}

/// Draws the labels up the left of `area` and along its bottom, and takes their room off.
fn labels(canvas: &mut Canvas, chart: &Chart, area: &mut Area, font: Font) {
    let ink = canvas.palette.dim;
    let line = canvas.px(LINE);
    let widest = chart.up.iter().map(|(_, text)| canvas.width(text, font)).max().unwrap_or(0);
    let side = area.cut_left(widest);
    area.cut_left(canvas.px(8));
    let foot = area.cut_bottom(line + canvas.px(2)).cut_bottom(line);
    for (up, text) in &chart.up {
        let (_, y) = to_pixels(*area, (0.0, *up));
        let mut spot = Area { y: y as i32 - line / 2, height: line, ..side };
        canvas.text_right(&mut spot, text, font, ink);
    }
    for (across, text) in &chart.across {
        // The labels at the ends lean inwards.
        let width = canvas.width(text, font);
        let x = foot.x + (across * (foot.width - width) as f32) as i32;
        canvas.text(Area { x, width, ..foot }, text, font, ink);
    }
}

fn legend_width(canvas: &Canvas, chart: &Chart, font: Font) -> i32 {
    let extra = canvas.px(SAMPLE_WIDTH) + canvas.px(4) + canvas.px(10);
    chart.series.iter().map(|series| canvas.width(&series.name, font) + extra).sum()
}

fn legend(canvas: &mut Canvas, chart: &Chart, mut area: Area, font: Font) {
    for series in &chart.series {
        if canvas.px(SAMPLE_WIDTH) + canvas.px(4) + canvas.width(&series.name, font) > area.width {
            return;
        }
        let sample = area.cut_left(canvas.px(SAMPLE_WIDTH)).inset(canvas.px(1), 0);
        let along: &[f32] = match series.stroke {
            Stroke::Dots | Stroke::Stars => &[0.6],
            Stroke::Line | Stroke::Dashes => &[0.0, 1.0],
        };
        let points = Vec::from_iter(along.iter().map(|&across| to_pixels(sample, (across, 0.5))));
        plot(canvas, series.stroke, &points, 0.85 * canvas.scale);
        area.cut_left(canvas.px(4));
        let name = area.cut_left(canvas.width(&series.name, font));
        canvas.text(name, &series.name, font, canvas.palette.dim);
        area.cut_left(canvas.px(10));
    }
}

/// Draws one series. `weight` is the number of pixels to a unit of thickness.
fn plot(canvas: &mut Canvas, stroke: Stroke, points: &[Point], weight: f32) {
    let palette = canvas.palette;
    let quiet = palette.dim.mix(palette.card, 0.35);
    match stroke {
        Stroke::Dots => {
            for &point in points {
                canvas.picture.line(point, point, 6.0 * weight, quiet);
            }
        }
        Stroke::Stars => {
            for &(x, y) in points {
                let at = (x.round() as i32, y.round() as i32);
                let side = (18.0 * weight) as i32;
                canvas.sign_at(at, Sign::Star(5), side, palette.good, 1.0);
            }
        }
        Stroke::Dashes => {
            for (from, to) in dashes(points, 5.0 * weight) {
                canvas.picture.line(from, to, 1.7 * weight, palette.dim);
            }
        }
        Stroke::Line => {
            for pair in points.windows(2) {
                canvas.picture.line(pair[0], pair[1], 3.0 * weight, palette.accent);
            }
        }
    }
}

/// Returns every other stretch of this `length` along a line.
fn dashes(points: &[Point], length: f32) -> Vec<(Point, Point)> {
    let mut dashes = Vec::new();
    let mut travelled = 0.0;
    for pair in points.windows(2) {
        let (x, y) = pair[0];
        let (next_x, next_y) = pair[1];
        let (across, down) = (next_x - x, next_y - y);
        let span = across.hypot(down).max(f32::EPSILON);
        let point = |distance: f32| {
            let share = ((distance - travelled) / span).clamp(0.0, 1.0);
            (x + across * share, y + down * share)
        };
        let stretches = (travelled / length) as u32..=((travelled + span) / length) as u32;
        for stretch in stretches.filter(|stretch| stretch.is_multiple_of(2)) {
            dashes.push((point(stretch as f32 * length), point((stretch + 1) as f32 * length)));
        }
        travelled += span;
    }
    dashes
}
