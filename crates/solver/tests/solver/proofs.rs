//! Each proof's arithmetic, worked out again from the position alone.

use engine::{Cell, Position, Rules, Topology};
use lovesweeper_solver::{Claim, Deduction, Solver};
use proptest::prelude::*;

use crate::{plain, positions};

/// Checks the sum, and gives whether there is one.
fn check_arithmetic(position: &Position, deduction: &Deduction) -> bool {
    let Some(proof) = &deduction.proof else { return false };
    let clue = |&cell: &Cell| plain::clue(position, cell).unwrap();
    let mut terms = Vec::from_iter(proof.plus.iter().map(|cell| (1, clue(cell))));
    terms.extend(proof.minus.iter().map(|cell| (-1, clue(cell))));
    terms.push((isize::from(proof.count), plain::count(position)));
    let weight = |cell: &Cell| -> isize {
        terms.iter().filter(|(_, (cells, _))| cells.contains(cell)).map(|(sign, _)| sign).sum()
    };

    let numbers: isize = terms.iter().map(|(sign, (_, number))| sign * *number as isize).sum();
    let needs = numbers - deduction.known_mines.iter().map(weight).sum::<isize>();
    let mut unknown = plain::covered(position);
    unknown.retain(|cell| !deduction.known_mines.contains(cell));
    unknown.retain(|cell| !deduction.known_safe.contains(cell));
    let positive: isize = unknown.iter().map(|cell| weight(cell).max(0)).sum();
    assert_eq!(needs, positive, "{deduction:?} in\n{position}");

    let sign = if deduction.claim == Claim::Mine { 1 } else { -1 };
    assert!(deduction.cells.iter().all(|cell| weight(cell).signum() == sign), "{deduction:?}");
    assert!(proof.plus.iter().chain(&proof.minus).all(|clue| deduction.clues.contains(clue)));
    assert_eq!(proof.count != 0, deduction.uses_count);
    true
}

proptest! {
    #![proptest_config(harness::seeded(500))]

    #[test]
    fn every_proofs_arithmetic_holds(position in positions()) {
        let mut solver = Solver::new();
        let mut deductions = solver.deductions(&position).unwrap();
        let covered = plain::covered(&position);
        deductions.extend(covered.iter().filter_map(|&cell| solver.prove(&position, cell)));
        for deduction in deductions {
            let has_proof = check_arithmetic(&position, &deduction);
            prop_assert!(has_proof || deduction.clues.len() + usize::from(deduction.uses_count) > 2);
        }
    }

    #[test]
    fn a_cell_is_proved_or_has_an_example_against_it(position in positions()) {
        let (mut solver, all) = (Solver::new(), plain::constraints(&position));
        let exploded = plain::exploded(&position);
        for cell in plain::covered(&position).into_iter().filter(|cell| !exploded.contains(cell)) {
            let proved = solver.prove(&position, cell);
            prop_assert!(proved.as_ref().is_none_or(|proof| proof.cells[0] == cell));
            for (is_mine, opposite) in [(true, Claim::Safe), (false, Claim::Mine)] {
                let is_ruled_out = plain::proves(&all, cell, !is_mine);
                prop_assert_eq!(proved.as_ref().is_some_and(|proof| proof.claim == opposite), is_ruled_out);
                let example = solver.example(&position, cell, is_mine);
                prop_assert_eq!(example.is_none(), is_ruled_out);
                if let Some(mines) = example {
                    let among = |cells: &plain::Constraint| mines.iter().filter(|mine| cells.0.contains(mine)).count();
                    prop_assert!(all.iter().all(|constraint| among(constraint) == constraint.1));
                    prop_assert_eq!(mines.contains(&cell), is_mine);
                }
            }
        }
    }
}

#[test]
fn nineteen_in_twenty_hints_beyond_two_clues_have_arithmetic() {
    let (mut long, mut with_proof) = (0, 0);
    let expert = Rules::new(Topology::new(30, 16).unwrap(), 99).unwrap();
    for (position, deduction) in harness::hard_hints(&expert, 400) {
        let has_proof = check_arithmetic(&position, &deduction);
        if deduction.clues.len() + usize::from(deduction.uses_count) > 2 {
            long += 1;
            with_proof += usize::from(has_proof);
        }
    }
    assert!(long >= 100 && with_proof * 100 >= long * 95, "{with_proof} of {long}");
}
