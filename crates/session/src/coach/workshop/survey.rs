//! Deals and plays a sample of a level's boards.

use std::ops::Range;

use engine::{Board, Cell, Grade, Guesses, Rules, Seed, Start, Targets};
use replay::figures;
use solver::Solver;

use super::{Report, Share, work};

/// A survey starts no more boards once it has taken this many [steps](work).
const BUDGET: usize = 200_000;
const MOST_BOARDS: usize = 400;
/// The first round has a board for each [first click](first_click), however large they are.
pub(super) const FIRST_ROUND: usize = 2;
/// Every survey deals the same series of boards, so a report comes out the same each time.
const SEED: Seed = Seed(214);

/// What came of trying one board.
#[derive(Clone, Debug)]
pub struct Trial {
    /// This is `None` if no board was found.
    outcome: Option<Outcome>,
    /// Only the first round keeps its boards.
    board: Option<Board>,
    steps: usize,
}

#[derive(Clone, Copy, Debug)]
struct Outcome {
    /// This is `None` if the board forces a guess.
    grade: Option<Grade>,
    is_won: bool,
    bbbv: usize,
}

impl Trial {
    /// Deals and plays board number `index` of a level. Trials can run in any order, on any thread.
    pub fn run(solver: &mut Solver, rules: &Rules, index: usize) -> Self {
        let Some(board) = deal(solver, rules, index) else {
            return Self { outcome: None, board: None, steps: work::of_failed_deal(rules) };
        };
        let grade = solver.grade(&board.layout, board.first).ok();
        // The solver guesses only when it must, so fair guesses never let it lose. That spares a
        // game of thousands of guesses, which would take many times the budget.
        let is_foregone = rules.guesses() == Guesses::Fair && work::of_play(rules) > BUDGET;
        let is_played = grade.is_none() && !is_foregone;
        let is_won = !is_played || play(solver, rules, &board, index);
        let bbbv = Targets::of(&board.layout).bbbv().total;
        Self {
            outcome: Some(Outcome { grade, is_won, bbbv }),
            board: (index < FIRST_ROUND).then_some(board),
            steps: work::of_deal(rules) + if is_played { work::of_play(rules) } else { 0 },
        }
    }
}

/// Returns board number `index` of a level, unless the search for it fails.
pub(super) fn deal(solver: &mut Solver, rules: &Rules, index: usize) -> Option<Board> {
    if let Some(puzzle) = rules.puzzle() {
        return Some(Board { layout: puzzle.clone(), first: None });
    }
    let first = first_click(rules, index);
    let layout = solver.deal(rules, first, SEED.nth(index as u64)).ok()?;
    Some(Board { layout, first: Some(first) })
}

/// An ordinary board is begun where the solver does best. Whether a no-guess board is found can
/// depend on the click, so those take turns between the middle and a corner.
fn first_click(rules: &Rules, index: usize) -> Cell {
    if !rules.no_guess() {
        Solver::first_cell(rules)
    } else if index.is_multiple_of(2) {
        rules.topology().middle()
    } else {
        Solver::first_cell(&rules.clone().with_no_guess(false).with_start(Start::Safe))
    }
}

fn play(solver: &mut Solver, rules: &Rules, board: &Board, index: usize) -> bool {
    match board.first {
        Some(_) => solver.play_under(rules, &board.layout, board.first, SEED.nth(index as u64)),
        None => solver.play_board(rules, board),
    }
}

/// A sample that grows round by round, until it has had its share of work.
#[derive(Clone, Debug)]
pub struct Survey {
    rules: Rules,
    trials: Vec<Trial>,
}

impl Survey {
    /// Starts a survey that has tried no board yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, trials: Vec::new() }
    }

    /// The rules that are being tried.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the numbers of the boards to [try](Trial::run) next. There are none once the survey
    /// is complete.
    pub fn next_round(&self) -> Range<usize> {
        let done = self.trials.len();
        let more = if self.rules.puzzle().is_some() {
            usize::from(done == 0)
        } else if done == 0 {
            FIRST_ROUND
        } else {
            let spent: usize = self.trials.iter().map(|trial| trial.steps).sum();
            let affordable = BUDGET.saturating_sub(spent) * done / spent.max(1);
            // A round at most doubles the sample, in case its boards are slower than those so far.
            affordable.min(done).min(MOST_BOARDS - done)
        };
        done..done + more
    }

    /// Takes in the trials of the latest round, in order.
    pub fn add(&mut self, trials: impl IntoIterator<Item = Trial>) {
        self.trials.extend(trials);
    }

    /// Sums up the boards that have been tried.
    pub fn report(&self) -> Report {
        let outcomes = Vec::from_iter(self.trials.iter().filter_map(|trial| trial.outcome));
        let share = |holds: &dyn Fn(&Outcome) -> bool| Share {
            count: outcomes.iter().filter(|outcome| holds(outcome)).count(),
            of: outcomes.len(),
        };
        Report {
            rules: self.rules.clone(),
            dealt: Share { count: outcomes.len(), of: self.trials.len() },
            needs_guess: share(&|outcome| outcome.grade.is_none()),
            solver_wins: share(&|outcome| outcome.is_won),
            grades: Grade::ALL.map(|grade| share(&|outcome| outcome.grade == Some(grade))),
            bbbv: figures::median(outcomes.iter().map(|outcome| outcome.bbbv as f64)),
            sample: self.trials.iter().find_map(|trial| trial.board.clone()),
        }
    }
}
