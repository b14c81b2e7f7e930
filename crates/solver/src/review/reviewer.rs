//! Plays a game through, and gives a verdict on each move that deserves one.

use std::collections::VecDeque;

use engine::{Cell, Game, Guesses, Layout, Move, Position, State, Tile};

use super::{Choice, Consequence, Finding, Review, Turn, Verdict};
use crate::{
    Analysis, Claim, Deduction, Judgement, Solver,
    evidence::Search,
    facts::{Facts, Kind},
    graph::sort_by_distance,
    judgement::TOLERANCE,
};

/// The budget for counting layouts, in cells looked at. Past it, only moves that lose are judged.
const MOST_CELLS: usize = 40_000_000;
/// Counting costs about as much for each clue as looking at this many cells.
const CELLS_PER_CLUE: usize = 20;
/// A proof is sought for this many of the certain cells that are nearest to a mistake.
const MOST_TARGETS: usize = 32;
/// Risks are shown in whole percentages, so a smaller difference could not be seen.
const ONE_PERCENT: f64 = 0.01;

pub(super) struct Reviewer<'a> {
    solver: &'a mut Solver,
    game: Game,
    layout: &'a Layout,
    /// What the quick rules know. These follow the game, so that most moves need no full analysis.
    facts: Facts,
    /// What is left of [`MOST_CELLS`].
    cells_left: usize,
    review: Review,
}

/// A finding, less its place in the game.
struct Remark {
    cell: Cell,
    verdict: Verdict,
    evidence: Option<Deduction>,
}

impl Remark {
    fn without_evidence(cell: Cell, verdict: Verdict) -> Self {
        Self { cell, verdict, evidence: None }
    }
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(solver: &'a mut Solver, game: Game, layout: &'a Layout) -> Self {
        Self {
            facts: solver.facts(game.position()),
            solver,
            game,
            layout,
            cells_left: MOST_CELLS,
            review: Review { is_complete: true, ..Review::default() },
        }
    }

    pub(super) fn state(&self) -> State {
        self.game.state()
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.solver.counter.is_stopped()
    }

    pub(super) fn finish(self) -> Review {
        self.review
    }

    /// Notes what could have been played `near` the move before a pause.
    pub(super) fn note_pause(&mut self, index: usize, near: Cell, duration_ms: u64) {
        let Ok(Some(hint)) = self.solver.hint(self.game.position(), near) else { return };
        let remark = Remark {
            cell: hint.cell(),
            evidence: hint.deduction().cloned(),
            verdict: Verdict::Pause { duration_ms, hint },
        };
        self.note(index, remark, Consequence::Survived);
    }

    /// Judges a move, and then plays it unless it was taken back.
    pub(super) fn play(&mut self, index: usize, turn: Turn) {
        let mut trusted = self.game.cells_taken_for_safe(turn.made);
        // A mine that was opened by a move that was then taken back may have moved since.
        let may_have_moved = turn.is_taken_back && self.game.rules().guesses() != Guesses::Chance;
        let has_failed = may_have_moved || trusted.iter().any(|&cell| self.layout.is_mine(cell));
        let remark = match has_failed {
            true => self.judge_loss(turn.made, &trusted),
            false => self.judge_survival(turn.made, &trusted),
        };
        if !turn.is_taken_back {
            if self.state() == State::Ready && !trusted.is_empty() {
                trusted.extend(self.layout.other_openings(turn.made.cell()));
            }
            self.game.play(turn.made);
            self.follow(trusted);
        }

        let consequence = match self.state() {
            _ if !has_failed => Consequence::Survived,
            _ if turn.is_taken_back => Consequence::TakenBack,
            State::Lost => Consequence::Lost,
            State::Ready | State::Playing | State::Won => Consequence::LostLife,
        };
        if let Some(remark) = remark {
            self.note(index, remark, consequence);
        }
    }

    fn note(&mut self, index: usize, remark: Remark, consequence: Consequence) {
        let Remark { cell, verdict, evidence } = remark;
        let findings = &mut self.review.findings;
        // A wrong flag that lost the game is listed only as the cause of that loss.
        if matches!(verdict, Verdict::FatalFlag { .. }) {
            findings
                .retain(|earlier| earlier.cell != cell || earlier.verdict != Verdict::WrongFlag);
        }
        findings.push(Finding { index, cell, verdict, evidence, consequence });
    }

    /// Judges opening `trusted` as one move, and counts the move if it is a guess.
    fn judge(&mut self, trusted: &[Cell], analysis: &Analysis) -> Judgement {
        let judgement = self.solver.judge_given(self.game.position(), analysis, trusted);
        match judgement {
            Judgement::Forced { .. } => self.review.guesses.forced += 1,
            Judgement::Needless { .. } => self.review.guesses.needless += 1,
            Judgement::Safe | Judgement::Fatal | Judgement::TooHard { .. } => {}
        }
        judgement
    }

    /// Returns a remark if a move that did not lose was a wrong flag or a needless guess.
    fn judge_survival(&mut self, next: Move, trusted: &[Cell]) -> Option<Remark> {
        let is_flag = self.game.places_flag(next);
        if is_flag && !self.layout.is_mine(next.cell()) {
            return Some(Remark::without_evidence(next.cell(), Verdict::WrongFlag));
        }
        if self.state() == State::Ready || trusted.iter().all(|&cell| self.is_plainly_safe(cell)) {
            return None;
        }
        if self.cells_left == 0 {
            self.review.is_complete = false;
            return None;
        }
        if self.is_nothing_safe() {
            self.review.guesses.forced += 1;
            return None;
        }
        self.spend(self.layout.topology().area());

        let analysis = self.analyse();
        match self.judge(trusted, &analysis) {
            Judgement::Needless { risk } => {
                let cell = if is_flag {
                    least_sure_flag(self.game.position(), next.cell(), &analysis)
                } else {
                    riskiest(trusted, &analysis)
                };
                Some(self.needless_guess(cell, risk, &analysis))
            }
            Judgement::TooHard { .. } => {
                self.review.is_complete = false;
                None
            }
            Judgement::Safe | Judgement::Fatal | Judgement::Forced { .. } => None,
        }
    }

    /// Returns whether the quick rules or the clues near `cell` prove it safe. Unlike a full
    /// analysis, this takes no longer on a large board.
    fn is_plainly_safe(&mut self, cell: Cell) -> bool {
        if self.facts.is_unknown(cell) {
            let (counter, facts) = (&mut self.solver.counter, &self.facts);
            let mut search = Search { counter, facts, wanted: |other| other == cell };
            let found = search.by_circle_of_clues(cell);
            return found.is_some_and(|(_, deduction)| deduction.claim == Claim::Safe);
        }
        self.facts.kind(cell) == Kind::Safe
    }

    /// Returns true if no covered cell is certainly safe, and false if one is or may be. This looks
    /// only at the frontier, where a full analysis would look at every cell.
    fn is_nothing_safe(&mut self) -> bool {
        while let Some(&cell) = self.facts.safe.last() {
            if self.facts.kind(cell) == Kind::Safe {
                return false;
            }
            self.facts.safe.pop();
        }
        self.facts.forget_finished_clues();
        self.spend(CELLS_PER_CLUE * self.facts.clues().count());
        self.solver.counter.finds_nothing_safe(&self.facts)
    }

    fn spend(&mut self, cells: usize) {
        self.cells_left = self.cells_left.saturating_sub(cells);
    }

    /// Returns the remark on a move that failed. Only a file that was edited can say so of a safe
    /// move, and that gets no remark.
    fn judge_loss(&mut self, next: Move, trusted: &[Cell]) -> Option<Remark> {
        let cell = next.cell();
        if self.state() == State::Ready {
            return Some(Remark::without_evidence(cell, Verdict::FirstClick));
        }
        let analysis = self.analyse();
        Some(match self.judge(trusted, &analysis) {
            Judgement::Safe => return None,
            judgement if !matches!(next, Move::Open(_)) => {
                self.fatal_flag(next, trusted, judgement, &analysis)?
            }
            Judgement::Fatal => {
                let evidence = self.prove_one_of(vec![cell], cell, &analysis);
                Remark { cell, verdict: Verdict::ProvenMine, evidence }
            }
            Judgement::Needless { risk } => self.needless_guess(cell, risk, &analysis),
            Judgement::Forced { risk, toss } => {
                let choice = toss.map_or_else(|| self.choice(cell, risk, &analysis), Choice::Toss);
                Remark::without_evidence(cell, Verdict::ForcedGuess { risk, choice })
            }
            Judgement::TooHard { risk } => {
                Remark::without_evidence(cell, Verdict::TooHard { risk })
            }
        })
    }

    fn needless_guess(&mut self, cell: Cell, risk: f64, analysis: &Analysis) -> Remark {
        let evidence = self.prove_one_of(analysis.safe_cells().collect(), cell, analysis);
        let proven = evidence.as_ref().map(|deduction| deduction.cells[0]);
        let safe = proven.or_else(|| analysis.safe_cells().next()).expect("some cell was safe");
        Remark { cell, verdict: Verdict::NeedlessGuess { risk, safe }, evidence }
    }

    /// Compares a forced guess, which was no true 50/50, with the safest cell.
    fn choice(&mut self, cell: Cell, risk: f64, analysis: &Analysis) -> Choice {
        let (safest, lowest) = analysis.safest().expect("the guess was on a covered cell");
        if risk - lowest < TOLERANCE {
            Choice::Safest
        } else if self.solver.best_move_given(self.game.position(), analysis) == Some(cell) {
            Choice::WorthTheRisk
        } else if risk - lowest < ONE_PERCENT {
            Choice::NearlySafest
        } else {
            Choice::Riskier { safest, lowest }
        }
    }

    /// Judges a chord or a last flag that failed.
    fn fatal_flag(
        &mut self,
        next: Move,
        trusted: &[Cell],
        judgement: Judgement,
        analysis: &Analysis,
    ) -> Option<Remark> {
        let mut flags = flags_relied_on(self.game.position(), next);
        if flags.iter().any(|&flag| !self.layout.is_mine(flag)) {
            flags.retain(|&flag| !self.layout.is_mine(flag));
        } else {
            // The move was taken back and the mines have moved, so any unproven flag may be to blame.
            flags.retain(|&flag| analysis.certainty(flag) != Some(true));
        }
        let first_flag = *flags.first()?;
        let certain = |cells: &[Cell]| -> Vec<Cell> {
            cells.iter().copied().filter(|&cell| analysis.certainty(cell).is_some()).collect()
        };
        // The best evidence is against a flag itself. The next best is a mine that the move
        // opened, or else a safe move that could have been made in its place.
        let mut targets = certain(&flags);
        if targets.is_empty() {
            targets = certain(trusted);
            targets.retain(|&cell| self.layout.is_mine(cell));
        }
        if targets.is_empty() && matches!(judgement, Judgement::Needless { .. } | Judgement::Fatal)
        {
            targets = analysis.safe_cells().collect();
        }
        let evidence = self.prove_one_of(targets, next.cell(), analysis);

        let proven = evidence.as_ref().map(|deduction| deduction.cells[0]);
        let cell = proven.filter(|cell| flags.contains(cell)).unwrap_or(first_flag);
        Some(Remark { cell, verdict: Verdict::FatalFlag { flags, judgement }, evidence })
    }

    fn analyse(&mut self) -> Analysis {
        self.solver.analyse_facts(&mut self.facts).expect("the game's own layout fits")
    }

    /// Finds the simplest proof of any of some certain cells. Among equals it takes the one that is
    /// nearest to `near`.
    fn prove_one_of(
        &mut self,
        mut certain: Vec<Cell>,
        near: Cell,
        analysis: &Analysis,
    ) -> Option<Deduction> {
        if certain.is_empty() {
            return None;
        }
        certain.sort_unstable();
        let mut targets = certain.clone();
        sort_by_distance(&mut targets, near, self.layout.topology());
        targets.truncate(MOST_TARGETS);

        let facts = self.solver.premises(self.game.position(), analysis);
        let wanted = |cell| certain.binary_search(&cell).is_ok();
        Search { counter: &mut self.solver.counter, facts: &facts, wanted }.simplest(&targets)
    }

    /// Tells the facts about those of `cells` that are now open or have gone off, and any that a
    /// flood opened too.
    fn follow(&mut self, cells: Vec<Cell>) {
        let position = self.game.position();
        // First in, first out keeps the queue as short as a flood's shore.
        let mut cells = VecDeque::from(cells);
        while let Some(cell) = cells.pop_front() {
            if position.tile(cell) == Tile::Exploded && self.facts.is_unknown(cell) {
                self.facts.decide(cell, true);
            }
            if let Tile::Open(number) = position.tile(cell)
                && self.facts.kind(cell) != Kind::Open
            {
                self.facts.open(cell, number);
                self.facts.settle().expect("true numbers agree");
                if number == 0 {
                    cells.extend(position.topology().neighbours(cell));
                }
            }
        }
        while self.facts.settle().is_ok() && self.facts.settle_a_pair() {}
    }
}

fn riskiest(cells: &[Cell], analysis: &Analysis) -> Cell {
    let risk = |cell: &&Cell| analysis.probability(**cell).unwrap_or(0.0);
    *cells.iter().max_by(|a, b| risk(a).total_cmp(&risk(b))).expect("a guess opens some cell")
}

/// Returns the flag that was least likely to be right, counting the `last` one, which is not yet
/// on the board.
fn least_sure_flag(position: &Position, last: Cell, analysis: &Analysis) -> Cell {
    let flags =
        analysis.iter().filter(|&(cell, _)| cell == last || position.tile(cell) == Tile::Flag);
    flags.min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(last, |(cell, _)| cell)
}

/// Returns the flags that a chord or a last flag relies on. The last flag itself comes first.
fn flags_relied_on(position: &Position, next: Move) -> Vec<Cell> {
    let board = position.topology();
    let is_flag = |&cell: &Cell| position.tile(cell) == Tile::Flag;
    match next {
        Move::Chord(number) => board.neighbours(number).into_iter().filter(is_flag).collect(),
        _ => [next.cell()].into_iter().chain(board.cells().filter(is_flag)).collect(),
    }
}
