//! Which cells to highlight for an explanation.

use engine::Cell;
use solver::{Claim, Deduction, Finding, Hint, Verdict};

use crate::frontend::view::Mark;

pub(crate) fn of_hint(hint: &Hint) -> Vec<(Cell, Mark)> {
    sorted(hint_marks(hint))
}

pub(crate) fn of_finding(finding: &Finding) -> Vec<(Cell, Mark)> {
    let guess = (finding.cell, Mark::Guess);
    sorted(match &finding.verdict {
        Verdict::ProvenMine(proof) => proof_marks(proof),
        Verdict::NeedlessGuess { instead, .. } => [proof_marks(instead), vec![guess]].concat(),
        Verdict::ForcedGuess { best, probability, best_probability, .. }
            if best_probability < probability =>
        {
            vec![guess, (*best, Mark::Clue)]
        }
        Verdict::WrongFlag => vec![(finding.cell, Mark::Safe)],
        Verdict::Pause { hint, .. } => hint_marks(hint),
        Verdict::FirstClick | Verdict::ForcedGuess { .. } => vec![guess],
        _ => Vec::new(),
    })
}

fn hint_marks(hint: &Hint) -> Vec<(Cell, Mark)> {
    hint.deduction().map_or_else(|| vec![(hint.cell(), Mark::Guess)], proof_marks)
}

fn proof_marks(proof: &Deduction) -> Vec<(Cell, Mark)> {
    let mark = if proof.claim == Claim::Safe { Mark::Safe } else { Mark::Mine };
    // The count rests on every flag on the board, which would drown the clues.
    let flags = proof.known_mines.iter().filter(|_| !proof.uses_count);
    let clues = proof.clues.iter().chain(flags).map(|&cell| (cell, Mark::Clue));
    proof.cells.iter().map(|&cell| (cell, mark)).chain(clues).collect()
}

fn sorted(mut marks: Vec<(Cell, Mark)>) -> Vec<(Cell, Mark)> {
    marks.sort_unstable();
    marks.dedup_by_key(|&mut (cell, _)| cell);
    marks
}
