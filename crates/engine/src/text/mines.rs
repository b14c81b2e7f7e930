//! Which of a board's symbols are its mines.

use super::TextProblem;
use crate::{Cell, Layout, Topology};

/// Finds the mines among `places`, which has a symbol for each cell and `None` for each hole. A
/// mine is `*`, or `1` among zeros, or `9` among true numbers.
pub(super) fn layout(topology: Topology, places: &[Option<char>]) -> Result<Layout, TextProblem> {
    let with_mines_at = |mine: char| {
        let mines = (0..places.len()).filter(|&index| places[index] == Some(mine));
        Layout::new(topology.clone(), mines.map(Cell::new))
    };
    let symbols = || places.iter().flatten();
    let has = |symbol: char| places.contains(&Some(symbol));
    if has('*') || symbols().all(|symbol| matches!(symbol, '.' | 'o')) {
        return Ok(with_mines_at('*')?);
    }
    if has('1') && symbols().all(|symbol| matches!(symbol, '0' | '1')) {
        return Ok(with_mines_at('1')?);
    }
    if has('9') {
        let layout = with_mines_at('9')?;
        let agrees = |cell: Cell| {
            let drawn = places[cell.index()].and_then(|symbol| symbol.to_digit(10)).unwrap_or(0);
            layout.number(cell).is_none_or(|number| u32::from(number) == drawn)
        };
        if topology.cells().all(agrees) {
            return Ok(layout);
        }
    }
    Err(TextProblem::UnclearDigits)
}
