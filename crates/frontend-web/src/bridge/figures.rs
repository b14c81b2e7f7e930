//! Text, figures and small pictures, as JSON.

use engine::{Grid, Topology};
use serde_json::{Value, json};
use view::{Chart, Headline, Item, Line, QrCode, Section, Series, Stroke, Tone, layout::Thumbnail};

/// The most dots along a side of a board's outline.
const SHAPE_DOTS: i32 = 32;

pub(super) fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Dim => "dim",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}

fn line(line: &Line) -> Value {
    json!({ "text": line.text, "tone": tone(line.tone) })
}

pub(super) fn lines(lines: &[Line]) -> Value {
    lines.iter().map(line).collect()
}

pub(super) fn shape(board: &Topology) -> Value {
    let outline = Thumbnail::new(board, SHAPE_DOTS, SHAPE_DOTS);
    let dot = |x, y| if outline.has(x, y) { '#' } else { '.' };
    let row = |y| String::from_iter((0..outline.width()).map(|x| dot(x, y)));
    json!({
        "rows": Vec::from_iter((0..outline.height()).map(row)),
        "hex": board.grid() == Grid::Hex,
        "wraps": board.wraps(),
    })
}

pub(super) fn qr_code(code: &QrCode) -> Value {
    let module = |x, y| if code.is_dark(x, y) { '#' } else { '.' };
    let row = |y| String::from_iter((0..code.side()).map(|x| module(x, y)));
    let rows = Vec::from_iter((0..code.side()).map(row));
    json!({ "caption": code.caption, "url": code.url, "rows": rows })
}

pub(super) fn item(item: &Item) -> Value {
    match item {
        Item::Heading(heading) => json!({ "type": "heading", "line": line(heading) }),
        Item::Note(note) => json!({ "type": "note", "line": line(note) }),
        Item::Fact { label, value } => json!({ "type": "fact", "label": label, "value": value }),
        Item::Meter { label, value, filled, tone: meant } => json!({
            "type": "meter",
            "label": label,
            "value": value,
            "filled": filled,
            "tone": tone(*meant),
        }),
        Item::Preview(board) => json!({ "type": "preview", "shape": shape(board) }),
        Item::Chart(bars) => json!({ "type": "bars", "bars": bars }),
    }
}

pub(super) fn headline(headline: &Headline) -> Value {
    json!({
        "caption": line(&headline.caption),
        "figure": headline.figure,
        "unit": headline.unit,
        "notes": lines(&headline.notes),
        "festive": headline.is_festive,
    })
}

pub(super) fn chart(chart: &Chart) -> Value {
    json!({
        "title": chart.title,
        "across": chart.across,
        "up": chart.up,
        "series": Vec::from_iter(chart.series.iter().map(series)),
    })
}

fn series(series: &Series) -> Value {
    let stroke = match series.stroke {
        Stroke::Dots => "dots",
        Stroke::Dashes => "dashes",
        Stroke::Stars => "stars",
        _ => "line",
    };
    json!({ "name": series.name, "stroke": stroke, "points": series.points })
}

pub(super) fn section(section: &Section) -> Value {
    let figures = section.figures.iter().map(|figure| {
        json!({
            "label": figure.label,
            "value": figure.value,
            "note": figure.note.as_ref().map(line),
            "share": figure.share,
        })
    });
    json!({
        "title": section.title,
        "figures": Vec::from_iter(figures),
        "whenEmpty": section.when_empty,
    })
}
