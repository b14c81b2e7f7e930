//! A guess takes far longer than any other hint, so it can be worked out before it is asked for.

use std::sync::{Arc, Mutex, PoisonError};

use engine::{Position, Tile, Topology};

use super::LARGEST_AREA;
use crate::{Analysis, Hint, Solver};

/// The latest guess of any solver that shares this. Use one for each game.
#[derive(Clone, Default)]
pub struct SharedGuess(Arc<Mutex<Option<KnownGuess>>>);

struct KnownGuess {
    /// The position's tiles, without the player's marks, which make no difference to a guess.
    tiles: Vec<Tile>,
    hint: Option<Hint>,
}

impl SharedGuess {
    /// Returns false for a board so large that its guess is only the safest cell, which is quick to find.
    pub fn is_worthwhile(board: &Topology) -> bool {
        board.area() <= LARGEST_AREA
    }
}

impl Solver {
    /// Makes this solver's hints take their guess from `shared` if it has the one for their position.
    pub fn share_guess(&mut self, shared: SharedGuess) -> &mut Self {
        self.shared_guess = Some(shared);
        self
    }

    /// Works out the [shared](Solver::share_guess) guess, if no cell of `position` is certainly safe.
    pub fn think_ahead(&mut self, position: &Position) {
        if let Ok(analysis) = self.analyse(position) {
            self.guess_hint(position, &analysis);
        }
    }

    /// Returns the best guess as a hint, for when nothing was found to be certain.
    pub(crate) fn guess_hint(&mut self, position: &Position, analysis: &Analysis) -> Option<Hint> {
        let Some(SharedGuess(shared)) = self.shared_guess.clone() else {
            return self.work_out_guess(position, analysis);
        };
        let unmarked = |&tile: &Tile| match tile {
            Tile::Flag | Tile::Question => Tile::Covered,
            tile => tile,
        };
        let tiles = Vec::from_iter(position.tiles().iter().map(unmarked));
        // The lock is held throughout, so that a second solver waits for the first one's answer.
        let mut known = shared.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = known.as_ref().filter(|known| known.tiles == tiles) {
            return known.hint.clone();
        }
        let hint = self.work_out_guess(position, analysis);
        // A solver that was stopped may have settled for a worse guess.
        if !self.counter.is_stopped() {
            *known = Some(KnownGuess { tiles, hint: hint.clone() });
        }
        hint
    }
}
