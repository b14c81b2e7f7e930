//! Chances for a position that is too hard or too large to count.
//!
//! Each region is weighed alone, as if every cell were a mine at the board's mean density. A region
//! that is too hard is weighed in overlapping pieces. Leaving clues out can only allow more
//! layouts, so a cell that is certain here is certain in truth.

use super::{Counter, number::doubtful, sweep::ALWAYS_EASY};
use crate::facts::{Broken, Facts};

impl Counter {
    /// Estimates the chance of each unknown cell, by its index.
    pub(crate) fn estimate(&mut self, facts: &Facts) -> Result<Vec<f64>, Broken> {
        let density = (facts.mines_left as f64 / facts.unknown as f64).clamp(0.001, 0.999);
        let odds = density / (1.0 - density);
        let mut chances = vec![density; facts.cells().len()];
        self.sweep.run(facts, facts.clues())?;
        self.wide.share_at(&self.sweep, odds, &mut self.chances);
        for &cell in self.frontier() {
            chances[cell.index()] = self.chance(cell);
        }
        let frontier = self.frontier().to_vec();

        let too_hard = std::mem::take(&mut self.sweep.too_hard);
        let pieces = too_hard.iter().flat_map(|clues| {
            let starts = (0..clues.len()).step_by(ALWAYS_EASY * 3 / 4);
            starts.map(|start| &clues[start..clues.len().min(start + ALWAYS_EASY)])
        });
        for clues in pieces {
            if self.is_stopped() {
                break;
            }
            self.sweep.run(facts, clues.iter().copied())?;
            self.plain.share_at(&self.sweep, odds, &mut self.chances);
            for &cell in self.frontier() {
                let (old, new) = (&mut chances[cell.index()], self.chance(cell));
                // Where pieces overlap, the chance that is nearest to certain is kept.
                if new * (1.0 - new) < *old * (1.0 - *old) {
                    *old = new;
                }
            }
        }

        // The untouched cells share the mines that the frontier is not expected to hold.
        let expected: f64 = frontier.iter().map(|cell| chances[cell.index()]).sum();
        let untouched = (facts.unknown - frontier.len()).max(1);
        let rest = ((facts.mines_left as f64 - expected) / untouched as f64).clamp(0.001, 0.999);
        let mut all = vec![doubtful(rest); chances.len()];
        for cell in frontier {
            all[cell.index()] = chances[cell.index()];
        }
        Ok(all)
    }
}
