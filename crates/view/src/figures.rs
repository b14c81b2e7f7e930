//! Figures that get more than a line: a headline, a chart, and groups under a title.

use serde::Serialize;

use crate::Line;

/// The one thing that a screen is about: a figure such as a win's time, or a few words such as the
/// reason for a loss.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Headline {
    /// The words above the figure, such as "New record!". The figure takes their tone.
    pub caption: Line,
    /// The figure itself, such as `45.120`. If it is empty, the caption is drawn large in its place.
    pub figure: String,
    /// The smaller text after the figure, which may be empty.
    pub unit: String,
    /// Short lines to go under the figure, the most important first.
    pub notes: Vec<Line>,
    /// A record has fallen, which deserves more than a colour.
    pub is_festive: bool,
}

impl Headline {
    /// Makes a headline that has only words.
    pub fn of_words(caption: Line) -> Self {
        Self {
            caption,
            figure: String::new(),
            unit: String::new(),
            notes: Vec::new(),
            is_festive: false,
        }
    }

    /// Whether the headline has a figure, and not only words.
    pub fn has_figure(&self) -> bool {
        !self.figure.is_empty()
    }
}

/// Points and lines on two axes. Every coordinate is from 0 to 1, from the bottom left.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chart {
    /// What the chart shows.
    pub title: String,
    /// Labels along the bottom, from left to right.
    pub across: Vec<(f32, String)>,
    /// Labels up the side, from the bottom.
    pub up: Vec<(f32, String)>,
    /// The sets of points. Later ones are drawn on top.
    pub series: Vec<Series>,
}

/// One set of points in a [`Chart`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Series {
    /// The name in the legend.
    pub name: String,
    /// How the points are drawn, which also tells one series from another without colour.
    pub stroke: Stroke,
    /// The points from left to right. There are at most a few hundred.
    pub points: Vec<(f32, f32)>,
}

/// How a [`Series`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Stroke {
    /// A small, quiet dot for each point.
    Dots,
    /// A strong line in the accent colour.
    Line,
    /// A thin, quiet line to compare with.
    Dashes,
    /// A bold mark for each point, in the colour of good news.
    Stars,
}

/// A few figures under a title.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Section {
    /// The title, which is one short line.
    pub title: String,
    /// The figures, from the top down.
    pub figures: Vec<Figure>,
    /// What to say while there are no figures.
    pub when_empty: String,
}

/// One line of a [`Section`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figure {
    /// The name of the figure, shown at the left.
    pub label: String,
    /// The figure, shown at the right.
    pub value: String,
    /// A few words after the value, such as what it was before.
    pub note: Option<Line>,
    /// The length of the figure's bar, from 0 to 1, if it has one.
    pub share: Option<f32>,
}
