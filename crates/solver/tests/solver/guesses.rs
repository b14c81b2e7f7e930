//! What a guess says for itself.

use std::collections::BTreeSet;

use engine::{Cell, Game, Move, Position, Rules, Seed, Topology};
use lovesweeper_solver::{Claim, Hint, Merit, SharedGuess, Solver, Stop};
use proptest::prelude::*;

use crate::{names, plain, position, positions};

/// What each cell that is safe in both layouts shows in the first.
fn numbers(position: &Position, mines: &BTreeSet<Cell>, others: &BTreeSet<Cell>) -> Vec<usize> {
    let board = position.topology();
    let safe = board.cells().filter(|cell| !mines.contains(cell) && !others.contains(cell));
    safe.map(|cell| board.neighbours(cell).iter().filter(|next| mines.contains(next)).count())
        .collect()
}

proptest! {
    #![proptest_config(harness::seeded(1500))]

    #[test]
    fn a_guess_claims_only_what_is_so(mut position in positions()) {
        // What is certain is flagged, or left out, until only a guess remains.
        let mut solver = Solver::new();
        let analysis = solver.analyse(&position).unwrap();
        for (cell, _) in analysis.iter().filter(|&(_, chance)| chance == 1.0) {
            if position.tile(cell).is_openable() {
                position.set(cell, engine::Tile::Flag);
            }
        }
        let hint = solver.hint(&position, Cell::new(0)).unwrap();
        let Some(Hint::Guess { cell, probability, merit, .. }) = hint else { return Ok(()) };
        let all = plain::layouts(&plain::constraints(&position));
        let lowest = analysis.iter().map(|(_, chance)| chance).fold(1.0, f64::min);
        prop_assert_eq!(Some(cell), solver.best_move(&position).unwrap());
        match merit {
            Merit::CoinToss(toss) => {
                let [left, right] = toss.sides.map(BTreeSet::from_iter);
                prop_assert!(left.contains(&cell));
                for layout in all.iter().filter(|layout| layout.contains(&cell)) {
                    let twin = &(layout - &left) | &right;
                    prop_assert!(left.is_subset(layout) && all.contains(&twin));
                    prop_assert_eq!(numbers(&position, layout, &twin), numbers(&position, &twin, layout));
                }
            }
            Merit::WinsMost { wins, layouts, is_safest, .. }
            | Merit::PlaysOutBest { wins, layouts, is_safest, .. }
            | Merit::ClearsPatchMost { wins, layouts, is_safest, .. } => {
                if matches!(merit, Merit::ClearsPatchMost { .. }) {
                    prop_assert_eq!(all.len() % layouts as usize, 0);
                } else {
                    prop_assert_eq!(all.len(), layouts as usize);
                }
                prop_assert!(wins >= 1 && f64::from(wins) <= f64::from(layouts) * (1.0 - probability) + 1e-6);
                prop_assert_eq!(is_safest, probability < lowest + 1e-6);
            }
            Merit::Safest | Merit::SafestAndTelling => prop_assert!(probability < lowest + 1e-6),
            _ => prop_assert!(probability > lowest),
        }
    }
}

fn toss_in(picture: &str) -> Option<[String; 2]> {
    let position = position(picture);
    match Solver::new().hint(&position, Cell::new(0)).unwrap().unwrap() {
        Hint::Guess { merit: Merit::CoinToss(toss), .. } => {
            let mut sides = toss.sides.map(|side| names(&position, &side));
            sides.sort();
            Some(sides)
        }
        _ => None,
    }
}

#[test]
fn of_guesses_that_win_equally_often_the_safer_comes_first() {
    // A toss on the left, and on the right one mine among cells that no number touches.
    let position = position("11x1x4 H1HF11FHHHH");
    let hint = Solver::new().hint(&position, Cell::new(0)).unwrap();
    assert!(matches!(hint, Some(Hint::Guess { probability, .. }) if probability < 0.3), "{hint:?}");
}

#[test]
fn only_a_true_toss_is_called_one() {
    assert_eq!(toss_in("3x1x1 H1H"), Some(["1,1".into(), "3,1".into()]));
    assert_eq!(toss_in("3x2x1 01H 01H"), Some(["3,1".into(), "3,2".into()]));
    // Either cell is a mine half the time, but the one behind it could tell which.
    assert_eq!(toss_in("6x1x2 H1HHHH"), None);
}

#[test]
fn a_shared_guess_is_the_one_that_each_position_would_get_anyway() {
    let rules = Rules::new(Topology::new(9, 9).unwrap(), 20).unwrap();
    let mut guesses = 0;
    for seed in (0..40).map(Seed) {
        let near = rules.topology().middle();
        let mut game = Game::on(Solver::new().deal(&rules, near, seed).unwrap());
        game.play(Move::Open(near));
        let shared = SharedGuess::default();
        while !game.state().is_over() {
            // A solver that has been stopped must leave nothing behind.
            let stop = Stop::default();
            stop.raise();
            Solver::until(stop).share_guess(shared.clone()).think_ahead(game.position());
            Solver::new().share_guess(shared.clone()).think_ahead(game.position());

            let hint = Solver::new().share_guess(shared.clone()).hint(game.position(), near);
            assert_eq!(hint, Solver::new().hint(game.position(), near));
            let hint = hint.unwrap().unwrap();
            guesses += usize::from(hint.claim().is_none());
            let is_mine = hint.claim() == Some(Claim::Mine);
            game.play(if is_mine { Move::Flag(hint.cell()) } else { Move::Open(hint.cell()) });
        }
    }
    assert!(guesses > 40, "only {guesses} of the hints were guesses");
}
