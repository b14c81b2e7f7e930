//! Finds coin tosses, in which some mines could swap from one set of cells to another without any
//! number changing.

use engine::Cell;

use super::is_dead;
use crate::facts::{Facts, Kind};

/// Returns the cells that could tell two sides apart: those whose number would change if the mines
/// on `left` moved to `right`. Known mines and the sides' own cells are left out.
pub(crate) fn witnesses(facts: &Facts, left: &[Cell], right: &[Cell]) -> Vec<Cell> {
    let mut changes: Vec<(Cell, i8)> = Vec::with_capacity(16);
    for (side, change) in [(left, -1), (right, 1)] {
        for other in side.iter().flat_map(|&cell| facts.graph().around(cell)) {
            if matches!(facts.kind(other), Kind::Mine | Kind::Hole) {
                continue;
            }
            match changes.iter_mut().find(|(seen, _)| *seen == other) {
                Some((_, sum)) => *sum += change,
                None => changes.push((other, change)),
            }
        }
    }
    changes.retain(|(cell, sum)| *sum != 0 && !left.contains(cell) && !right.contains(cell));
    changes.into_iter().map(|(cell, _)| cell).collect()
}

/// Looks for a chain of "one of these two" clues that nothing outside the chain can settle. Returns
/// those of its cells that can tell something.
pub(super) fn coin_toss(facts: &Facts) -> Option<Vec<Cell>> {
    let is_link = |&clue: &Cell| facts.free(clue) == 2;
    let mut seen = Vec::new();
    for start in facts.clues().filter(is_link).map(|clue| facts.around(clue, Kind::Unknown)[0]) {
        if seen.contains(&start) {
            continue;
        }
        // The two cells of each link are on opposite sides.
        let mut sides = [Vec::new(), Vec::new()];
        let mut to_visit = vec![(start, 0)];
        while let Some((cell, side)) = to_visit.pop() {
            if !seen.contains(&cell) {
                seen.push(cell);
                sides[side].push(cell);
                let links = facts.around(cell, Kind::Open).into_iter().filter(is_link);
                let linked = links.flat_map(|link| facts.around(link, Kind::Unknown));
                to_visit.extend(linked.map(|other| (other, 1 - side)));
            }
        }
        let [left, right] = &sides;
        if left.len() == right.len() && witnesses(facts, left, right).is_empty() {
            let mut cells = sides.concat();
            cells.retain(|&cell| !is_dead(facts, cell));
            if !cells.is_empty() {
                return Some(cells);
            }
        }
    }
    None
}
