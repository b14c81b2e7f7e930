use engine::{Cell, Position, Tile};
use lovesweeper_solver::{Claim, Deduction, Hint, Solver};
use proptest::prelude::*;

use crate::{names, plain, position, positions};

fn check_evidence(position: &Position, proof: &Deduction) {
    let mut evidence: Vec<_> =
        proof.clues.iter().map(|&clue| plain::clue(position, clue).unwrap()).collect();
    evidence.extend(proof.uses_count.then(|| plain::count(position)));
    evidence.extend(proof.known_mines.iter().map(|&mine| ([mine].into(), 1)));
    evidence.extend(proof.known_safe.iter().map(|&safe| ([safe].into(), 0)));
    assert!(!proof.cells.is_empty());
    for &cell in &proof.cells {
        assert!(plain::proves(&evidence, cell, proof.claim == Claim::Mine), "{proof:?}");
    }
}

proptest! {
    #![proptest_config(harness::seeded(500))]

    #[test]
    fn a_hints_evidence_alone_proves_it(position in positions()) {
        let all = plain::constraints(&position);
        let is = |cell, mine| plain::proves(&all, cell, mine);
        let is_flag = |cell| position.tile(cell).counts_as_flag();
        let covered = plain::covered(&position);
        let has_wrong_flag = covered.iter().any(|&cell| is_flag(cell) && is(cell, false));
        let hint = Solver::new().hint(&position, Cell::new(0)).unwrap();
        let is_of_a_flag = matches!(hint, Some(Hint::WrongFlag(_)));
        if let Some(Hint::Certain(proof)) = hint.as_ref().filter(|_| has_wrong_flag) {
            // A wrong flag gives way only to an easy move, and only if it is not plain to see.
            prop_assert!(proof.clues.len() + usize::from(proof.uses_count) <= 3);
            for &flag in covered.iter().filter(|&&cell| is_flag(cell) && is(cell, false)) {
                let against = Solver::new().prove(&position, flag).unwrap();
                prop_assert!(against.uses_count || against.clues.len() > 3);
            }
        } else {
            prop_assert_eq!(is_of_a_flag, has_wrong_flag);
        }
        if let Some(Hint::Certain(proof) | Hint::WrongFlag(proof)) = hint {
            check_evidence(&position, &proof);
            prop_assert!(proof.known_safe.is_empty());
            prop_assert!(proof.known_mines.iter().all(|&cell| is_flag(cell) && is(cell, true)));
            prop_assert_eq!(is_flag(proof.cells[0]), is_of_a_flag);
        } else {
            prop_assert!(covered.iter().all(|&cell| !is(cell, false) && (is_flag(cell) || !is(cell, true))));
        }
    }

    #[test]
    fn a_player_who_does_not_flag_is_led_to_a_safe_cell(mut position in positions()) {
        for cell in plain::covered(&position) {
            if position.tile(cell) == Tile::Flag {
                position.set(cell, Tile::Covered);
            }
        }
        let all = plain::constraints(&position);
        let has_safe_cell = plain::covered(&position).into_iter().any(|cell| plain::proves(&all, cell, false));
        let hint = Solver::new().hint_without_flags(&position, Cell::new(0)).unwrap();
        prop_assert_eq!(hint.as_ref().and_then(Hint::claim), has_safe_cell.then_some(Claim::Safe));
        if let Some(Hint::Certain(proof)) = hint {
            check_evidence(&position, &proof);
            prop_assert!(proof.known_mines.iter().all(|&cell| plain::proves(&all, cell, true)));
        }
    }

    #[test]
    fn every_certain_cell_gets_a_reason(position in positions()) {
        let mut solver = Solver::new();
        let mut explained = plain::exploded(&position);
        for proof in solver.deductions(&position).unwrap() {
            check_evidence(&position, &proof);
            prop_assert!(proof.known_mines.iter().chain(&proof.known_safe).all(|cell| explained.contains(cell)));
            explained.extend(proof.cells);
        }
        explained.sort();
        let analysis = solver.analyse(&position).unwrap();
        let certain = analysis.iter().filter(|(_, chance)| chance.fract() == 0.0).map(|(cell, _)| cell);
        prop_assert_eq!(explained, certain.collect::<Vec<_>>());
    }
}

fn check(picture: &str, expected: &str) {
    let position = position(picture);
    let said = match Solver::new().hint(&position, Cell::new(0)).unwrap().unwrap() {
        Hint::Certain(proof) | Hint::WrongFlag(proof) => {
            let count = if proof.uses_count { " and the count" } else { "" };
            format!(
                "{:?} {} by {}{count}",
                proof.claim,
                names(&position, &proof.cells),
                names(&position, &proof.clues)
            )
        }
        Hint::Guess { probability, .. } => format!("Guess at {probability}"),
    };
    assert_eq!(said, expected);
}

#[test]
fn the_simplest_reason_is_given() {
    check("4x1x1 1F1H", "Safe 4,1 by 3,1");
    check("4x1x1 1H1H", "Mine 2,1 by 1,1");
    check("4x2x2 HHHH 11HH", "Safe 3,1 3,2 by 1,2 2,2");
    check("5x1x1 H1HHH", "Safe 4,1 5,1 by 2,1 and the count");
    check("3x1x1 H1H", "Guess at 0.5");
}

#[test]
fn a_flag_that_may_be_wrong_proves_nothing() {
    check("3x1x1 F1H", "Guess at 0.5");
    check("4x1x1 1H1F", "Safe 4,1 by 1,1 3,1");
}
