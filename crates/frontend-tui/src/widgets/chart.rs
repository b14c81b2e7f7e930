//! Charts, drawn in braille if the terminal has it.

use ratatui_core::style::Style;
use view::{
    Chart, Series, Stroke, Tone,
    layout::{Area, flow},
};

use super::dots::Dots;
use crate::{
    canvas::{Canvas, width_of, width_of_all},
    paints::{Paints, Paper},
};

/// A small chart labels its axis only if this many rows are then left for the plot.
const ROWS_FOR_AXIS: i32 = 6;

/// Draws a chart with its axes and a whole legend.
pub(crate) fn large(canvas: &mut Canvas, chart: &Chart, mut area: Area) {
    let paints = canvas.paints;
    let mut top = area.cut_top(1);
    canvas.text(top.cut_left(width_of(&chart.title) + 2), &chart.title, paints.accent().bold());
    let legend_width =
        chart.series.iter().map(|series| legend_entry_width(series) + 2).sum::<i32>() - 2;
    let mut legend = if legend_width <= top.width { top } else { area.cut_bottom(1) };
    // The legend is filled from the right, so that the series underneath the others is the one to
    // go unnamed.
    for series in chart.series.iter().rev() {
        if legend_entry_width(series) <= legend.width {
            legend_entry(canvas, series, legend.cut_right(legend_entry_width(series)));
            legend.cut_right(2);
        }
    }

    let mut across = area.cut_bottom(1);
    let label_width = chart.up.iter().map(|(_, label)| width_of(label)).max().unwrap_or(0);
    let up = area.cut_left(label_width + 1);
    across.cut_left(up.width);
    for (along, label) in &chart.up {
        let y = area.bottom() - 1 - (along * (area.height - 1) as f32).round() as i32;
        let spot = Area::new(up.x, y, label_width, area.height.min(1));
        canvas.text_right(spot, label, paints.dim());
    }
    for (along, label) in &chart.across {
        let x = across.x + (along * (across.width - width_of(label)).max(0) as f32) as i32;
        canvas.text(Area { x, width: across.right() - x, ..across }, label, paints.dim());
    }
    plot(canvas, chart, area);
}

/// Draws a chart with its legend under it. The end of the bottom axis is labelled if a row can be
/// spared.
pub(crate) fn small(canvas: &mut Canvas, chart: &Chart, mut area: Area) {
    let paints = canvas.paints;
    let widths = Vec::from_iter(chart.series.iter().rev().map(legend_entry_width));
    let places = flow(&widths, 2, area.width);
    let legend = area.cut_bottom(places.last().map_or(0, |&(_, row)| row + 1));
    for (series, (left, row)) in chart.series.iter().rev().zip(places) {
        let spot = Area::new(legend.x + left, legend.y + row, legend.width - left, 1);
        legend_entry(canvas, series, spot.overlap(legend));
    }
    if area.height > 3 {
        canvas.text(area.cut_top(1), &chart.title, paints.dim());
    }
    if let Some((_, end)) = chart.across.last().filter(|_| area.height > ROWS_FOR_AXIS) {
        canvas.text_right(area.cut_bottom(1), end, paints.dim());
    }
    plot(canvas, chart, area);
}

fn legend_entry_width(series: &Series) -> i32 {
    width_of(&series.name) + 2
}

/// Draws one entry of a legend. The symbol is left out if there is no room, since the colour says
/// as much.
fn legend_entry(canvas: &mut Canvas, series: &Series, area: Area) {
    let (symbol, style) = symbol_and_style(series.stroke, &canvas.paints, Paper::Page);
    let symbol = format!("{symbol} ");
    let spans = [(&*symbol, style), (&*series.name, canvas.paints.dim())];
    if width_of_all(&spans) <= area.width {
        canvas.spans(area, &spans);
    } else {
        canvas.text(area, &series.name, style);
    }
}

fn symbol_and_style(stroke: Stroke, paints: &Paints, paper: Paper) -> (char, Style) {
    let glyphs = paints.glyphs;
    match stroke {
        Stroke::Dots => (glyphs.either('•', 'o'), paints.tone_on(paper, Tone::Dim)),
        Stroke::Dashes => (glyphs.either('┄', '.'), paints.tone_on(paper, Tone::Dim)),
        Stroke::Stars => (glyphs.either('★', '*'), paints.tone_on(paper, Tone::Good).bold()),
        Stroke::Line => (glyphs.either('━', '+'), paints.accent_on(paper).bold()),
    }
}

fn plot(canvas: &mut Canvas, chart: &Chart, area: Area) {
    if area.width == 0 || area.height == 0 {
        return;
    }
    let paints = canvas.paints;
    canvas.clear(area, paints.plain_on(Paper::Raised));
    if !paints.has_theme() {
        let axis = Area { x: area.x - 1, width: 1, ..area };
        canvas.fill(axis, (paints.glyphs.border(false).down, paints.faint()));
    }
    // Marks are drawn over lines, and lines are thin if there are any marks.
    let (marked, lines): (Vec<_>, Vec<_>) = chart.series.iter().partition(|one| has_marks(one));
    let is_thick = marked.is_empty();
    for series in lines.into_iter().chain(marked) {
        let (symbol, style) = symbol_and_style(series.stroke, &paints, Paper::Raised);
        let is_marks = has_marks(series);
        let dots = match is_marks {
            true => Dots::Whole(symbol),
            false => paints.glyphs.either(Dots::Braille, Dots::Whole(symbol)),
        };
        let (across, down) = dots.count();
        let width = across * area.width;
        let size = (width, down * area.height);
        let inked = if is_marks { marks(series, size) } else { line(series, size, is_thick) };
        for y in 0..area.height {
            for x in 0..area.width {
                let symbol = dots.character(x, y, |x, y| inked[(y * width + x) as usize]);
                if symbol != ' ' {
                    canvas.put(area.x + x, area.y + y, (symbol, style));
                }
            }
        }
    }
}

fn has_marks(series: &Series) -> bool {
    matches!(series.stroke, Stroke::Dots | Stroke::Stars)
}

/// Returns the dot that is nearest to a point, counted from the top left of a grid of this size.
fn dot((x, y): (f32, f32), (width, height): (i32, i32)) -> (i32, i32) {
    let step = |along: f32, dots: i32| (along.clamp(0.0, 1.0) * (dots - 1) as f32).round() as i32;
    (step(x, width), step(1.0 - y, height))
}

/// Returns which dots the points of a series ink, row by row.
fn marks(series: &Series, size: (i32, i32)) -> Vec<bool> {
    let (width, height) = size;
    let mut inked = vec![false; (width * height) as usize];
    for &point in &series.points {
        let (x, y) = dot(point, size);
        inked[(y * width + x) as usize] = true;
    }
    inked
}

/// Returns which dots the line through a series inks, row by row. A thick line is two dots high,
/// and dashes leave out every other column.
fn line(series: &Series, size: (i32, i32), is_thick: bool) -> Vec<bool> {
    let (width, height) = size;
    let mut inked = vec![false; (width * height) as usize];
    for ends in series.points.windows(2) {
        let (from_x, from_y) = dot(ends[0], size);
        let (to_x, to_y) = dot(ends[1], size);
        let steps = (to_x - from_x).abs().max((to_y - from_y).abs()).max(1);
        for step in 0..=steps {
            let between = |from: i32, to: i32| from + (to - from) * step / steps;
            let (x, y) = (between(from_x, to_x), between(from_y, to_y));
            let mut ink = |y: i32| inked[(y.min(height - 1) * width + x) as usize] = true;
            if series.stroke != Stroke::Dashes {
                ink(y);
                ink(y + i32::from(is_thick));
            } else if x % 2 == 0 {
                ink(y);
            }
        }
    }
    inked
}
