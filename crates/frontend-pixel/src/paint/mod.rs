//! Draws shapes, text and small pictures as pixels. Nothing here knows of screens.

mod art;
mod canvas;
mod fonts;
mod picture;
mod shapes;
mod signs;
mod sketch;
mod text;

pub(crate) use art::Half;
pub(crate) use canvas::{Canvas, Grip, Pane, middle};
pub(crate) use fonts::{Font, Fonts};
pub(crate) use picture::Picture;
pub(crate) use signs::Sign;
pub(crate) use sketch::{BLACK, Point, Sketch, WHITE, polyline};
pub(crate) use text::{Align, BODY, SMALL};
