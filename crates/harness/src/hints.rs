//! The hints that real games call for.

use engine::{Game, Move, Position, Rules, Seed};
use solver::{Claim, Deduction, Solver};

/// Plays no-guess boards by hints, and gives each hint that takes more than one clue.
pub fn hard_hints(rules: &Rules, games: u64) -> Vec<(Position, Deduction)> {
    let mut solver = Solver::new();
    let mut found = Vec::new();
    let rules = rules.clone().with_no_guess(true);
    for seed in 0..games {
        let mut last = Solver::first_cell(&rules);
        let mut game = Game::on(solver.deal(&rules, last, Seed(seed)).expect("a no-guess board"));
        game.play(Move::Open(last));
        while !game.state().is_over() {
            let hint = solver.hint(game.position(), last).expect("a true position");
            let deduction = hint.as_ref().and_then(|hint| hint.deduction()).expect("no guess");
            if deduction.clues.len() > 1 || deduction.uses_count {
                found.push((game.position().clone(), deduction.clone()));
            }
            let act = if deduction.claim == Claim::Safe { Move::Open } else { Move::Flag };
            for &cell in &deduction.cells {
                game.play(act(cell));
            }
            last = deduction.cells[0];
        }
    }
    found
}
