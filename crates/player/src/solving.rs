//! Playing a game to its end, well or badly.

use engine::State;
use solver::{Claim, Solver};

use crate::Player;

impl Player {
    /// Opens the cells that are proved safe, `gap_ms` apart, until the game is won.
    pub fn win(&mut self, gap_ms: u64) -> &mut Self {
        while self.state() != State::Won {
            assert_ne!(self.state(), State::Lost, "the board needed a guess");
            let position = self.position();
            let proofs = Solver::new().deductions(position).unwrap();
            let safe = proofs.iter().find(|proof| proof.claim == Claim::Safe);
            let cell = safe.map_or(position.topology().middle(), |proof| proof.cells[0]);
            assert!(position.tile(cell).is_closed(), "the board needs a guess");
            self.wait_ms(gap_ms).click(cell.index());
        }
        self
    }

    /// Opens the cells in reading order until the game ends, which is soon.
    pub fn blunder(&mut self) -> &mut Self {
        for cell in Vec::from_iter(self.position().topology().cells()) {
            if self.state().is_over() {
                break;
            }
            self.wait_ms(300).click(cell.index());
        }
        self
    }
}
