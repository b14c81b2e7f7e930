//! The moments at which a sentence points at cells that may lie far apart.

use engine::{Seed, State, Tile};
use solver::{Claim, Solver};

use crate::Player;

impl Player {
    /// Plays a board of a no-guess level. Wherever single numbers prove nothing, `see` is shown each
    /// stage of the hint, a loss, and its review.
    pub fn meet_hard_spots(&mut self, level: &str, seed: u64, see: &mut dyn FnMut(&Self)) {
        self.app.set_seed(Seed(seed));
        self.start_level(level).keys(" ");
        while self.state() == State::Playing {
            let position = self.position().clone();
            let mut solver = Solver::new();
            let hint = solver.hint(&position, position.topology().middle()).unwrap().unwrap();
            let proof = hint.deduction().expect("the level needs no guess");
            if proof.clues.len() > 2 || proof.uses_count {
                self.read_hint(see);
                let analysis = solver.analyse(&position).unwrap();
                let mut covered = position
                    .topology()
                    .cells()
                    .filter(|&cell| position.tile(cell) == Tile::Covered);
                if let Some(mine) = covered.find(|&cell| analysis.certainty(cell) == Some(true)) {
                    see(self.wait(1).click(mine.index()).wait(3));
                    see(self.keys("w"));
                    self.keys("<").wait(1).keys("u");
                }
            }
            for cell in &proof.cells {
                self.wait_ms(600);
                match proof.claim {
                    _ if self.state() != State::Playing => break,
                    Claim::Safe if self.tile(cell.index()) != Tile::Covered => continue,
                    Claim::Safe => self.click(cell.index()),
                    Claim::Mine => self.right_click(cell.index()),
                };
            }
        }
        assert_eq!(self.state(), State::Won);
    }

    fn read_hint(&mut self, see: &mut dyn FnMut(&Self)) {
        see(self.keys("e"));
        while self.board().is_explaining {
            see(self.keys("e"));
        }
    }
}
