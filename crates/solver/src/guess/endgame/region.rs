//! A few unknown cells, and every way in which their mines can lie.

use engine::Cell;

use crate::facts::{Facts, Kind};

/// A set of *places*, which are indexes into [`Region::cells`], with a bit for each.
pub(super) type Mask = u64;
pub(super) const MOST_CELLS: usize = Mask::BITS as usize;
/// How many branches may be taken for each layout that may be listed. Most lead nowhere.
const STEPS_PER_LAYOUT: usize = 60;

#[derive(Debug)]
pub(super) struct Region {
    pub cells: Vec<Cell>,
    /// The neighbours of each place.
    pub around: Vec<Mask>,
    /// The mines of each layout.
    pub layouts: Vec<Mask>,
}

/// A rule that there are exactly so many `mines` in these `places`.
#[derive(Clone, Copy)]
struct Quota {
    places: Mask,
    mines: u32,
}

impl Region {
    /// Lists every way to put `mines` on `cells` that the clues allow. Returns `None` if there are
    /// more than `most`, or the steps run out. This is quickest with the untouched cells last.
    pub(super) fn list(facts: &Facts, cells: Vec<Cell>, mines: u32, most: usize) -> Option<Self> {
        let mut region = Self { cells, around: Vec::new(), layouts: Vec::new() };
        let around = |cell| -> Mask {
            let unknown = facts.around(cell, Kind::Unknown).into_iter();
            unknown.filter_map(|other| region.place_of(other)).map(|place| 1 << place).sum()
        };
        let everywhere = Quota { places: Mask::MAX >> (MOST_CELLS - region.cells.len()), mines };
        let quotas_on = |&cell: &Cell| {
            let quota = |clue| Quota { places: around(clue), mines: facts.need(clue) as u32 };
            facts.around(cell, Kind::Open).into_iter().map(quota).chain([everywhere]).collect()
        };
        let quotas: Vec<Vec<Quota>> = region.cells.iter().map(quotas_on).collect();
        region.around = region.cells.iter().map(|&cell| around(cell)).collect();
        region.layouts = layouts_within(&quotas, mines, most)?;
        Some(region)
    }

    pub(super) fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&other| other == cell)
    }
}

/// Searches depth first, deciding one place at a time. `quotas` has a list for each place, of the
/// quotas that cover it.
fn layouts_within(quotas: &[Vec<Quota>], mines: u32, most: usize) -> Option<Vec<Mask>> {
    // From this place on, the only quota is the mine count.
    let touched = quotas.iter().rposition(|quotas| quotas.len() > 1).map_or(0, |last| last + 1);
    let mut layouts = Vec::new();
    // Each entry is the next place to decide, and the mines in the places before it.
    let mut partial: Vec<(usize, Mask)> = vec![(0, 0)];
    for _ in 0..most * STEPS_PER_LAYOUT {
        let Some((place, layout)) = partial.pop() else { return Some(layouts) };
        if place >= touched && layout.count_ones() == mines {
            layouts.push(layout);
            if layouts.len() > most {
                break;
            }
            continue;
        }
        for layout in [layout, layout | 1 << place] {
            let can_be_met = |&Quota { places, mines }: &Quota| {
                let placed = (layout & places).count_ones();
                placed <= mines && placed + (places >> place >> 1).count_ones() >= mines
            };
            if quotas[place].iter().all(can_be_met) {
                partial.push((place + 1, layout));
            }
        }
    }
    None
}
