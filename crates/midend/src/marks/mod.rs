//! What a hint or a review draws on the board: its marks, its letters and its crossed-out flags.

mod tints;

use engine::Cell;
use session::coach::{
    Debrief, Explanation, Walkthrough,
    explanation::{Step, WalkthroughStage},
};
use solver::{Choice, Claim, Finding, Judgement, Verdict};
use view::{BoardView, Mark};

type Marks = Vec<(Cell, Mark)>;

/// Draws the marks and letters of the stage that is on show.
pub(crate) fn paint_stage(walkthrough: &Walkthrough, board: &mut BoardView<'_>) {
    let mut marks = stage_marks(walkthrough);
    // A step may count a mine that has no flag. With a plain mark, it could pass for the cell to open.
    for (cell, mark) in &mut marks {
        if *mark == Mark::Clue && board.position.tile(*cell).is_openable() {
            *mark = Mark::Mine;
        }
    }
    let mut letters = tints::letters(walkthrough);
    let first_marked = marks.first().map(|&(cell, _)| cell);
    board.subject = first_marked.or(letters.first().map(|&(cell, _)| cell));

    board.mark(marks);
    if walkthrough.is_at_answer() && walkthrough.explanation().is_wrong_flag() {
        board.cross_out(&[walkthrough.cell()]);
    }
    letters.sort_by_key(|&(cell, _)| cell);
    board.letters = letters;
    board.is_explaining = !walkthrough.is_at_answer();
}

/// Marks the cells that one of a review's findings is about.
pub(crate) fn paint_finding(debrief: &Debrief, finding: &Finding, board: &mut BoardView<'_>) {
    let mut marks = debrief.explanation(finding).map(summary_marks).unwrap_or_default();
    match &finding.verdict {
        Verdict::ForcedGuess { choice: Choice::Toss(toss), .. }
        | Verdict::FatalFlag { judgement: Judgement::Forced { toss: Some(toss), .. }, .. } => {
            marks.extend(toss.sides.concat().into_iter().map(|cell| (cell, Mark::Guess)));
        }
        Verdict::ForcedGuess { choice: Choice::Riskier { safest, .. }, .. } => {
            marks.push((*safest, Mark::Clue));
        }
        Verdict::NeedlessGuess { safe, .. } => marks.push((*safe, Mark::Safe)),
        _ => {}
    }
    marks.push((finding.cell, Mark::Guess));
    board.mark(marks);
    board.cross_out(finding.wrong_flags());
    board.subject = Some(finding.cell);
}

/// Returns the marks of the stage that is on show. The first is its subject.
fn stage_marks(walkthrough: &Walkthrough) -> Marks {
    let explanation = walkthrough.explanation();
    match (walkthrough.stage(), explanation.steps.last()) {
        (WalkthroughStage::Look, _) => clue_marks(explanation),
        (WalkthroughStage::Step(at), _) if explanation.steps[at] == Step::NoWay => {
            clue_marks(explanation)
        }
        (WalkthroughStage::Step(at), _) => step_marks(&explanation.steps[at]),
        (WalkthroughStage::Answer, Some(last @ Step::Settles { .. })) => {
            [answer_marks(explanation), step_marks(last)].concat()
        }
        (WalkthroughStage::Answer, _) => answer_marks(explanation),
    }
}

/// Marks the answer and every number, for an explanation that is not gone through in steps.
fn summary_marks(explanation: &Explanation) -> Marks {
    let flags = if let [only] = &explanation.steps[..] { step_marks(only) } else { Vec::new() };
    [answer_marks(explanation), clue_marks(explanation), flags].concat()
}

/// Marks a step's numbers, and the flags that it subtracts.
fn step_marks(step: &Step) -> Marks {
    let Some(source) = step.source() else { return Vec::new() };
    let cells = source.clues.iter().map(|clue| clue.cell).chain(source.mines.iter().copied());
    cells.map(|cell| (cell, Mark::Clue)).collect()
}

fn clue_marks(explanation: &Explanation) -> Marks {
    explanation.clues.iter().map(|&(cell, _)| (cell, Mark::Clue)).collect()
}

fn answer_marks(explanation: &Explanation) -> Marks {
    let mark = mark_for(explanation.claim());
    explanation.cells.iter().map(|&cell| (cell, mark)).collect()
}

/// Returns the mark for a cell of which `claim` is made. A cell with no claim is a guess.
pub(crate) fn mark_for(claim: Option<Claim>) -> Mark {
    match claim {
        Some(Claim::Safe) => Mark::Safe,
        Some(Claim::Mine) => Mark::Mine,
        None => Mark::Guess,
    }
}
