//! Lines and paragraphs of text.

use std::slice;

use view::{
    Line, Rgb, Tone,
    layout::{Area, shorten, wrap, wrap_message},
};

use super::{Canvas, Font};

/// The sizes of most text, in units of the design.
pub(crate) const BODY: i32 = 15;
pub(crate) const SMALL: i32 = 13;
/// No text is smaller than this many pixels, because it could not be read.
const LEAST_SIZE: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
}

impl Canvas {
    pub(crate) fn font(&self, units: i32) -> Font {
        Font { size: self.px(units).max(LEAST_SIZE), bold: false }
    }

    pub(crate) fn bold(&self, units: i32) -> Font {
        Font { bold: true, ..self.font(units) }
    }

    pub(crate) fn width(&self, text: &str, font: Font) -> i32 {
        self.fonts.width(text, font)
    }

    /// Returns `font`, made smaller by up to a third if `text` is too wide for `room`.
    pub(crate) fn fitted(&self, text: &str, font: Font, room: i32) -> Font {
        let width = self.width(text, font);
        if width <= room {
            return font;
        }
        let least = (font.size * 2 / 3).max(LEAST_SIZE);
        let smaller = (least..=font.size * room / width.max(1)).map(|size| Font { size, ..font });
        let mut fitting = smaller.filter(|&font| self.width(text, font) <= room);
        fitting.next_back().unwrap_or(Font { size: least, ..font })
    }

    /// Writes from the left of `area`, shortened to fit. With too little height it writes nothing.
    pub(crate) fn text(&mut self, area: Area, text: &str, font: Font, ink: Rgb) {
        if area.height >= font.size && self.shows(area) {
            let text = shorten(text, area.width, |text| self.width(text, font));
            self.fonts.write(&mut self.picture, area, &text, font, ink);
        }
    }

    /// Writes against the right of `area`, and cuts the room that it takes off `area`.
    pub(crate) fn text_right(&mut self, area: &mut Area, text: &str, font: Font, ink: Rgb) {
        self.text(area.cut_right(self.width(text, font)), text, font, ink);
    }

    pub(crate) fn text_centred(&mut self, area: Area, text: &str, font: Font, ink: Rgb) {
        self.text(area.centred(self.width(text, font), area.height), text, font, ink);
    }

    pub(crate) fn aligned(&mut self, area: Area, text: &str, font: Font, ink: Rgb, align: Align) {
        match align {
            Align::Left => self.text(area, text, font, ink),
            Align::Centre => self.text_centred(area, text, font, ink),
        }
    }

    fn wrapped<'a>(&self, text: &'a str, width: i32, font: Font) -> Vec<&'a str> {
        wrap(text, width, |text| self.width(text, font))
    }

    pub(crate) fn paragraphs_height(&self, paragraphs: &[Line], width: i32, font: Font) -> i32 {
        let lines = paragraphs.iter().map(|line| self.wrapped(&line.text, width, font).len());
        lines.sum::<usize>() as i32 * font.line_height()
    }

    /// Returns `width`, or a little less if that keeps the last line from being very short.
    fn even_width(&self, text: &str, width: i32, font: Font) -> i32 {
        let lines = self.wrapped(text, width, font);
        let narrower = width * 7 / 8;
        let has_orphan = matches!(lines[..], [_, .., last] if self.width(last, font) < width / 5);
        if has_orphan && self.wrapped(text, narrower, font).len() == lines.len() {
            narrower
        } else {
            width
        }
    }

    /// Writes from the top of `area`, in smaller letters if it must, and as much as then fits.
    pub(crate) fn paragraphs(
        &mut self,
        mut area: Area,
        paragraphs: &[Line],
        font: Font,
        align: Align,
    ) {
        let is_tight = self.paragraphs_height(paragraphs, area.width, font) > area.height;
        let font = if is_tight { Font { size: self.font(SMALL).size, ..font } } else { font };
        for (index, paragraph) in paragraphs.iter().enumerate() {
            let one = slice::from_ref(paragraph);
            let most_lines = area.height / font.line_height();
            let fits = self.paragraphs_height(one, area.width, font) <= area.height;
            // An aside is better left out than broken off.
            if !fits && index > 0 && paragraph.tone == Tone::Dim {
                return;
            }
            let width = self.even_width(&paragraph.text, area.width, font);
            for (text, tone) in wrap_message(one, width, most_lines, |text| self.width(text, font))
            {
                let line = area.cut_top(font.line_height());
                self.aligned(line, &text, font, self.palette.tone(tone), align);
            }
        }
    }
}
