//! Figures that get more than a line: a headline, a chart, and groups under a title.

use crate::Line;

/// The one figure that a screen is about, such as a game's time.
#[derive(Clone, Debug)]
pub struct Headline {
    /// Above it, such as "New record!". Its tone is the figure's too.
    pub caption: Line,
    /// Such as `45.120`.
    pub figure: String,
    /// After it, and smaller. It may be empty.
    pub unit: String,
    /// Under it, a few words each, the most important first.
    pub notes: Vec<Line>,
    /// A record has fallen, which deserves more than a colour.
    pub is_festive: bool,
}

/// Points and lines on two axes. Every coordinate is from 0 to 1, from the bottom left.
#[derive(Clone, Debug)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// Labels along the bottom, from left to right.
    pub across: Vec<(f32, String)>,
    /// Labels up the side, from the bottom.
    pub up: Vec<(f32, String)>,
    /// Later ones lie on top.
    pub series: Vec<Series>,
}

/// One set of points in a [`Chart`].
#[derive(Clone, Debug)]
pub struct Series {
    /// For the legend.
    pub name: String,
    /// How it is drawn, which also tells it from the others without colour.
    pub stroke: Stroke,
    /// From left to right. There are at most a few hundred.
    pub points: Vec<(f32, f32)>,
}

/// How a [`Series`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug)]
pub struct Section {
    /// One short line.
    pub title: String,
    /// From the top down.
    pub figures: Vec<Figure>,
    /// What to say in their place while there are none.
    pub when_empty: String,
}

/// One line of a [`Section`].
#[derive(Clone, Debug)]
pub struct Figure {
    /// Shown at the left.
    pub label: String,
    /// Shown at the right.
    pub value: String,
    /// A few words after the value, such as what it was before.
    pub note: Option<Line>,
    /// The length of its bar, from 0 to 1, if it has one.
    pub share: Option<f32>,
}
