//! The `#` lines of a board or a position: options, or comments.

use super::{TextError, TextProblem, blocks::Line};
use crate::{Coord, Grid};

const HEXAGON_WORDS: [&str; 4] = ["hex", "hexagon", "hexagons", "hexagonal"];
/// An error quotes at most this many characters of a word that is not an option.
const LONGEST_QUOTE: usize = 40;

/// What the `#` lines say about a board.
#[derive(Default)]
pub(super) struct Options {
    pub(super) grid: Option<Grid>,
    pub(super) wrap: bool,
    /// Whether `o` is a cell that starts open. Outside a puzzle, people write it for other things.
    pub(super) puzzle: bool,
    /// The cell of the first click, with which the board starts.
    pub(super) first: Option<Coord>,
    /// Whether the first open also opens each other piece of the board.
    pub(super) opens_each_piece: bool,
    /// How many mines the board is said to have.
    pub(super) mines: Option<usize>,
}

impl Options {
    /// Reads the options among `lines`, each of which begins with `#`.
    pub(super) fn read(lines: &[Line]) -> Result<Self, TextError> {
        let mut options = Self::default();
        let mut comments = Vec::new();
        for &Line { number, text } in lines {
            // "Mines: 10" is read as the option `mines=10`.
            let text = text[1..].to_lowercase().replace("mines: ", "mines=");
            if !holds_options(&text) {
                comments.push((number, text));
                continue;
            }
            for word in text.split_whitespace() {
                if options.set(word).is_none() {
                    let quote = word.chars().take(LONGEST_QUOTE).collect();
                    return Err(TextError { line: number, problem: TextProblem::Option(quote) });
                }
            }
        }
        // A comment that may be meant as an option would give another board if it were skipped.
        for (number, comment) in comments {
            if options.grid.is_none()
                && (mentions(&comment, &HEXAGON_WORDS) || comment.contains("六边形"))
            {
                return Err(TextError { line: number, problem: TextProblem::UnclearGrid });
            }
            if !options.wrap && mentions(&comment, &["wrap", "torus", "toroidal"]) {
                return Err(TextError { line: number, problem: TextProblem::UnclearWrap });
            }
        }
        Ok(options)
    }

    /// Takes in one option. Returns `None` if `word` is not one.
    fn set(&mut self, word: &str) -> Option<()> {
        match word.split_once('=') {
            None if word == "wrap" => self.wrap = true,
            None if word == "puzzle" => self.puzzle = true,
            None if HEXAGON_WORDS.contains(&word) => self.grid = Some(Grid::Hex),
            Some(("grid", "hex")) => self.grid = Some(Grid::Hex),
            Some(("grid", "square")) => self.grid = Some(Grid::Square),
            Some(("opens", "each-piece")) => self.opens_each_piece = true,
            Some(("first", cell)) => self.first = Some(cell.parse().ok()?),
            Some(("mines", count)) => self.mines = Some(count.parse().ok()?),
            _ => return None,
        }
        Some(())
    }
}

/// Whether a `#` line holds options: either every word is one, or some word can be nothing else.
fn holds_options(text: &str) -> bool {
    let is_option = |word: &str| Options::default().set(word).is_some();
    let is_meant_as_one = |word: &str| match word.split_once('=') {
        // Any key with a cell for its value is likely a misspelt `first`, as in `frist=2,1`.
        Some((key, value)) => matches!(key, "grid" | "first") || value.parse::<Coord>().is_ok(),
        None => false,
    };
    text.split_whitespace().all(is_option) || text.split_whitespace().any(is_meant_as_one)
}

/// Whether one of `wanted` is in `comment`, other than as in "no wrap", "wrap=false" or "wrap-up".
fn mentions(comment: &str, wanted: &[&str]) -> bool {
    let words =
        comment.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let padded = Vec::from_iter([""].into_iter().chain(words).chain([""]));
    padded.array_windows().any(|[before, word, after]| {
        wanted.contains(word)
            && !matches!(*before, "no" | "not" | "non" | "without")
            && !matches!(*after, "false" | "off" | "up")
    })
}

#[cfg(test)]
mod tests {
    use crate::Board;

    #[test]
    fn a_comment_is_refused_only_if_it_may_mean_another_board() {
        let read = |comment| format!("# {comment}\n..*\n...\n...\n").parse::<Board>();
        for comment in ["my wrap-up game", "wrap=false", "no hexagons", "Mines: 1"] {
            assert!(read(comment).is_ok(), "{comment}");
        }
        // "Mines: 7" is an option, and the board has only one mine.
        for comment in ["a torus", "六边形", "edges wrap round", "Mines: 7"] {
            assert!(read(comment).is_err(), "{comment}");
        }
    }
}
