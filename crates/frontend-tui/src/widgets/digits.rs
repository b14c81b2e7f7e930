//! Figures in large digits: of half blocks, or in ASCII of strokes.

use ratatui_core::style::Style;
use view::layout::Area;

use crate::{canvas::Canvas, font, glyphs::Glyphs};

const LARGEST_SCALE: usize = 4;

pub(crate) struct Digits {
    rows: Vec<Vec<char>>,
}

impl Digits {
    /// Returns the largest digits that fit in `room`. Returns `None` if even the smallest would not
    /// fit, or if `text` is not a figure.
    pub(crate) fn largest(text: &str, room: Area, glyphs: Glyphs) -> Option<Self> {
        let fits = |digits: &Self| digits.width() <= room.width && digits.height() <= room.height;
        if !glyphs.has_blocks() {
            return Some(Self { rows: typeset(text, font::strokes, "")?.into() }).filter(fits);
        }
        let dots = typeset(text, font::dots, " ")?;
        (1..=LARGEST_SCALE).map(|scale| Self::of_blocks(&dots, scale)).take_while(fits).last()
    }

    /// Makes digits of half blocks. A half row that is left over goes at the top, so that the
    /// digits line up with small text.
    fn of_blocks(dots: &[Vec<char>], scale: usize) -> Self {
        let spare = dots.len() * scale % 2;
        let has = |x: usize, y: usize| y >= spare && dots[(y - spare) / scale][x / scale] == '#';
        let block = |x, y| font::half_block(has(x, 2 * y), has(x, 2 * y + 1));
        let row = |y| (0..dots[0].len() * scale).map(|x| block(x, y)).collect();
        Self { rows: (0..(dots.len() * scale).div_ceil(2)).map(row).collect() }
    }

    pub(crate) fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub(crate) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Draws the digits from the top left of `area`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Area, style: Style) {
        for (y, row) in (area.y..).zip(&self.rows) {
            for (x, &symbol) in (area.x..).zip(row) {
                canvas.put(x, y, (symbol, style));
            }
        }
    }
}

/// Returns the rows of `text` in a font, if the font has all its symbols.
fn typeset<const ROWS: usize>(
    text: &str,
    font: fn(char) -> Option<[&'static str; ROWS]>,
    gap: &str,
) -> Option<[Vec<char>; ROWS]> {
    let symbols: Vec<_> = text.chars().map(font).collect::<Option<_>>()?;
    let row = |y: usize| Vec::from_iter(symbols.iter().map(|symbol| symbol[y])).join(gap);
    Some(std::array::from_fn(|y| row(y).chars().collect()))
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
        assert_eq!(
            picture("4.2", 9, Glyphs::Full).unwrap(),
            ["▄ ▄   ▄▄▄", "█▄█   ▄▄█", "  █ ▄ █▄▄"]
        );
        assert_eq!(picture("4.2", 9, Glyphs::Ascii).unwrap(), ["     _ ", "|_|  _|", "  |.|_ "]);
        assert_eq!(picture("4.2", 8, Glyphs::Full), None);
        assert_eq!(picture("love", 80, Glyphs::Full), None);
    }
}
