//! Times dealing at each grade, and giving hints.

use anyhow::Result;
use engine::{Game, Grade, Move, Rules, Seed, Tile, Topology};
use solver::{Claim, Solver};

use crate::measure::{median, percentile, report, time};

const HINTED_GAMES: u64 = 300;

pub(crate) fn grades() -> Result<()> {
    let mut solver = Solver::new();
    for (width, height, mines, boards) in
        [(30, 16, 99, 300), (30, 16, 170, 100), (100, 100, 2000, 30)]
    {
        for grade in Grade::ALL {
            let rules = Rules::new(Topology::new(width, height)?, mines)?.with_grade(Some(grade));
            let first = rules.topology().middle();
            let mut dealt = 0;
            let total = time(|| {
                let seeds = (0..boards).map(Seed);
                dealt = seeds.filter(|&seed| solver.deal(&rules, first, seed).is_ok()).count();
            });
            let what =
                format!("{width}x{height} with {mines}, {grade:?}, {dealt} of {boards} dealt");
            report(&what, total / boards as f64, &[]);
        }
    }
    Ok(())
}

/// Times each hint of whole Expert games, in which every move follows the hint just given.
pub(crate) fn hints() -> Result<()> {
    let rules = Rules::new(Topology::new(30, 16)?, 99)?;
    let mut times = Vec::new();
    let mut guess_times = Vec::new();
    for seed in (0..HINTED_GAMES).map(Seed) {
        let mut near = rules.topology().middle();
        let mut game = Game::on(Solver::new().deal(&rules, near, seed)?);
        game.play(Move::Open(near));
        while !game.state().is_over() {
            // The real game also makes a new solver for each hint.
            let mut hint = Ok(None);
            let taken = time(|| hint = Solver::new().hint(game.position(), near));
            let Some(hint) = hint? else { break };
            near = hint.cell();
            times.push(taken);
            if hint.claim().is_none() {
                guess_times.push(taken);
            }
            let is_flagged = game.position().tile(near) == Tile::Flag;
            let is_mine = hint.claim() == Some(Claim::Mine);
            anyhow::ensure!(!is_flagged, "a hint names a cell that is already flagged");
            game.play(if is_mine { Move::Flag(near) } else { Move::Open(near) });
        }
    }
    for (what, times) in [("hints", times), ("guesses among them", guess_times)] {
        println!(
            "  {} {what}: median {:.3} ms, 99th percentile {:.3} ms, slowest {:.3} ms",
            times.len(),
            median(times.clone()),
            percentile(times.clone(), 99),
            percentile(times, 100),
        );
    }
    Ok(())
}
