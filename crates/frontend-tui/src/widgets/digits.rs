//! Figures in large digits: of half blocks, or in ASCII of strokes.

use midend::layout::Area;
use ratatui_core::style::Style;

use crate::{canvas::Canvas, glyphs::Glyphs};

const SYMBOLS: &str = "0123456789-.";
/// A dot is a column by half a row, and so about square.
const DOTS: [&str; 5] = [
    "###|## |###|###|# #|###|###|###|###|###|   | ",
    "# #| # |  #|  #|# #|#  |#  |  #|# #|# #|   | ",
    "# #| # |###|###|###|###|###|  #|###|###|###| ",
    "# #| # |#  |  #|  #|  #|# #|  #|# #|  #|   | ",
    "###|###|###|###|  #|###|###|  #|###|###|   |#",
];
const STROKES: [&str; 3] = [
    " _ ,   , _ , _ ,   , _ , _ , _ , _ , _ ,   , ",
    "| |,  |, _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|, _ , ",
    "|_|,  |,|_ , _|,  |, _|,|_|,  |,|_|, _|,   ,.",
];
const LARGEST_SCALE: usize = 4;

pub(crate) struct Digits {
    rows: Vec<Vec<char>>,
}

impl Digits {
    /// `None` if even the smallest would not fit, or if `text` is not a figure.
    pub(crate) fn largest(text: &str, room: Area, glyphs: Glyphs) -> Option<Self> {
        let places: Vec<usize> =
            text.chars().map(|symbol| SYMBOLS.find(symbol)).collect::<Option<_>>()?;
        let fits = |digits: &Self| digits.width() <= room.width && digits.height() <= room.height;
        if !glyphs.has_blocks() {
            let rows = STROKES.iter().map(|row| set(row, ',', &places, "")).collect();
            return Some(Self { rows }).filter(fits);
        }
        let dots = DOTS.map(|row| set(row, '|', &places, " "));
        (1..=LARGEST_SCALE).map(|scale| Self::of_blocks(&dots, scale)).take_while(fits).last()
    }

    fn of_blocks(dots: &[Vec<char>], scale: usize) -> Self {
        let has = |x: usize, y: usize| dots.get(y / scale).is_some_and(|row| row[x / scale] == '#');
        let block = |x, y| super::dots::half_block(has(x, 2 * y), has(x, 2 * y + 1));
        let row = |y| (0..dots[0].len() * scale).map(|x| block(x, y)).collect();
        Self { rows: (0..(dots.len() * scale).div_ceil(2)).map(row).collect() }
    }

    pub(crate) fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub(crate) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// From the top left of `area`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Area, style: Style) {
        for (y, row) in (area.y..).zip(&self.rows) {
            for (x, &symbol) in (area.x..).zip(row) {
                canvas.put(x, y, (symbol, style));
            }
        }
    }
}

/// One row of a figure, from the same row of a font.
fn set(font_row: &str, separator: char, places: &[usize], gap: &str) -> Vec<char> {
    let symbols = Vec::from_iter(font_row.split(separator));
    Vec::from_iter(places.iter().map(|&place| symbols[place])).join(gap).chars().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(text: &str, width: i32, glyphs: Glyphs) -> Option<Vec<String>> {
        let digits = Digits::largest(text, Area::new(0, 0, width, 3), glyphs)?;
        Some(digits.rows.iter().map(String::from_iter).collect())
    }

    #[test]
    fn a_figure_is_set_only_if_it_fits() {
        assert_eq!(picture("4.2", 9, Glyphs::Full).unwrap(), ["█ █   ▀▀█", "▀▀█   █▀▀", "  ▀ ▀ ▀▀▀"]);
        assert_eq!(picture("4.2", 9, Glyphs::Ascii).unwrap(), ["     _ ", "|_|  _|", "  |.|_ "]);
        assert_eq!(picture("4.2", 8, Glyphs::Full), None);
        assert_eq!(picture("love", 80, Glyphs::Full), None);
    }
}
