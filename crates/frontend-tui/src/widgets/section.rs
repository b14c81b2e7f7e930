//! A few figures under a title.

use view::{
    Figure, Section,
    layout::{Area, wrap},
};

use super::{bars, heading};
use crate::{
    canvas::{Canvas, width_of},
    paints::Paper,
};

pub(crate) fn height(section: &Section, width: i32) -> i32 {
    let rows = match section.figures.len() {
        0 => wrap(&section.when_empty, width, width_of).len(),
        figures => figures,
    };
    1 + rows as i32
}

pub(crate) fn draw(canvas: &mut Canvas, section: &Section, mut area: Area) {
    let paints = canvas.paints;
    heading(canvas, area.cut_top(1), &section.title);
    if section.figures.is_empty() {
        for line in wrap(&section.when_empty, area.width, width_of) {
            canvas.text(area.cut_top(1), line, paints.dim());
        }
    }
    let widest = |text: fn(&Figure) -> &str| {
        section.figures.iter().map(|figure| width_of(text(figure))).max().unwrap_or(0)
    };
    let value_width = widest(|figure| &figure.value);
    let label_width = (widest(|figure| &figure.label) + 2).min(area.width - value_width);
    for figure in &section.figures {
        let mut line = area.cut_top(1);
        canvas.text(line.cut_left(label_width), &figure.label, paints.dim());
        canvas.text_right(line.cut_left(value_width), &figure.value, paints.plain().bold());
        line.cut_left(2);
        if let Some(note) = &figure.note {
            canvas.text(
                line.cut_left(width_of(&note.text) + 1),
                &note.text,
                paints.tone(note.tone),
            );
        }
        if let Some(share) = figure.share {
            bars::meter(canvas, line, share, Paper::Page);
        }
    }
}
