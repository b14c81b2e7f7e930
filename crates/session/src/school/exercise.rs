//! A position in which moves are judged by what can be proved, and never by luck.
//!
//! An exercise's flags are all right, and its board is small enough that the solver answers at
//! once, with no job.

use engine::{Cell, Layout, Move, Position, Tile};
use serde::Deserialize;
use solver::{Analysis, Deduction, Hint, Pattern, Solver};

use super::{Feedback, Slip};
use crate::coach::{Explanation, Walkthrough};

/// The largest board that is drilled. On a larger one, judging a move could keep the player
/// waiting.
pub(super) const MOST_CELLS: usize = 10_000;
/// Two risks that differ by less than this count as equal.
const TOLERANCE: f64 = 1e-9;

/// What the player must do to solve an exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Goal {
    /// Open or flag each of the targets.
    #[default]
    Settle,
    /// Open the targets with a chord.
    Chord,
    /// Open every safe cell.
    Clear,
    /// Choose a cell that has the lowest risk.
    Guess,
    /// Make any provable move.
    Prove,
}

/// One board of a lesson or a drill.
pub struct Exercise {
    position: Position,
    /// Where the mines are. A drill has no layout, since it ends with its first right move.
    layout: Option<Layout>,
    goal: Goal,
    targets: Vec<Cell>,
    /// The numbers that the player is told to look at: a lesson's, or those that a lost game missed.
    clues: Vec<Cell>,
    /// Whether the board is a part of a larger one, so that its count of mines is not the one that
    /// the player knew.
    is_cut_out: bool,
    feedback: Feedback,
    /// The cell of the move that solved the exercise.
    answer: Option<Cell>,
    /// The deduction that proves a drill's answer.
    proof: Option<Deduction>,
}

fn solver() -> Solver {
    Solver::new().trusting_flags()
}

impl Exercise {
    pub(super) fn new(
        position: Position,
        layout: Option<Layout>,
        goal: Goal,
        targets: Vec<Cell>,
        clues: Vec<Cell>,
    ) -> Self {
        Self {
            position,
            layout,
            goal,
            targets,
            clues,
            is_cut_out: false,
            feedback: Feedback::default(),
            answer: None,
            proof: None,
        }
    }

    /// Makes a drill. Returns `None` if the board is too large, or if nothing on it can be proved.
    pub(super) fn drill(position: Position) -> Option<Self> {
        if position.topology().area() > MOST_CELLS {
            return None;
        }
        solver().hint(&position, position.topology().middle()).ok()??.deduction()?;
        Some(Self::new(position, None, Goal::Prove, Vec::new(), Vec::new()))
    }

    /// Makes a drill on a part of a lost game's board, as an older release stored it.
    pub(super) fn drill_on_cut_out(position: Position) -> Option<Self> {
        Some(Self { is_cut_out: true, ..Self::drill(position)? })
    }

    /// Makes a drill whose hints lead to `cell`. Returns `None` unless that cell can be proved.
    pub(super) fn drill_at(position: Position, cell: Cell) -> Option<Self> {
        let board = position.topology();
        if board.area() > MOST_CELLS || !board.contains(cell) {
            return None;
        }
        let clues = solver().prove(&position, cell)?.clues;
        Some(Self::new(position, None, Goal::Prove, vec![cell], clues))
    }

    /// Whether the board is only a part of a lost game's, as an older release stored it.
    pub fn is_cut_out(&self) -> bool {
        self.is_cut_out
    }

    pub(super) fn clues(&self) -> &[Cell] {
        &self.clues
    }

    /// The board, with the moves that have stuck.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player must do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What there is to say about the latest move.
    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// The cell of the move that solved the exercise.
    pub fn answer(&self) -> Option<Cell> {
        self.answer
    }

    /// The deduction that proves a drill's answer, once the drill is solved.
    pub fn proof(&self) -> Option<&Deduction> {
        self.proof.as_ref()
    }

    /// The pattern that proves a drill's answer. A longer pattern is preferred to a part of it.
    pub fn pattern(&self) -> Option<Pattern> {
        self.proof().and_then(|proof| proof.within.or(proof.pattern))
    }

    /// Whether the goal has been reached.
    pub fn is_solved(&self) -> bool {
        self.answer.is_some()
    }

    /// The number of mines, less the number of flags.
    pub fn mines_left(&self) -> i64 {
        let flags = self.position.tiles().iter().filter(|&&tile| tile == Tile::Flag).count();
        self.position.mines() as i64 - flags as i64
    }

    /// How many cells are still to be opened or flagged.
    pub fn targets_left(&self) -> usize {
        self.open_targets().count()
    }

    /// Judges a move, and makes it only if it is right.
    pub(super) fn play(&mut self, next: Move) {
        let cell = next.cell();
        if self.is_solved() || !self.position.topology().contains(cell) {
            return;
        }
        let outcome = match (next, self.position.tile(cell)) {
            (Move::Chord(_), Tile::Open(number)) => self.chord(cell, number),
            (Move::Flag(_) | Move::Mark(_), Tile::Flag) => Err(Slip::RemovedFlag),
            (Move::Flag(_) | Move::Mark(_), Tile::Covered) => self.claim(cell, false),
            (Move::Open(_), Tile::Covered) => self.claim(cell, true),
            _ => return,
        };
        let proof = match outcome {
            Err(Slip::OpenedMine | Slip::FlaggedSafe) => self.prove(cell),
            _ => None,
        };
        let explanation = proof.map(|proof| Explanation::of(&self.position, &proof));
        self.feedback = Feedback {
            slip: outcome.err().map(|slip| (cell, slip)),
            proof: explanation.map(Walkthrough::from_first_step),
        };
        if !self.targets.is_empty() && self.targets_left() == 0 {
            self.answer = Some(cell);
        }
    }

    /// Shows the next stage of the proof that is on show, or else starts a new proof.
    pub(super) fn hint(&mut self) {
        match &mut self.feedback.proof {
            Some(proof) if !proof.is_at_answer() => {
                proof.advance();
                self.feedback.slip = None;
            }
            _ => {
                let explain = |hint| Walkthrough::new(Explanation::of_hint(&self.position, &hint));
                let proof = self.next_move().map(explain);
                self.feedback = Feedback { slip: None, proof };
            }
        }
    }

    pub(super) fn forget_feedback(&mut self) {
        self.feedback = Feedback::default();
    }

    fn open_targets(&self) -> impl Iterator<Item = Cell> {
        self.targets.iter().copied().filter(|&cell| self.position.tile(cell).is_openable())
    }

    /// Returns the move that a hint would lead to. The simplest proof of a target comes before any
    /// other move.
    pub fn next_move(&self) -> Option<Hint> {
        if self.goal != Goal::Clear {
            let proofs = self.open_targets().filter_map(|cell| self.prove(cell));
            let effort = |proof: &Deduction| {
                let strays = proof.clues.iter().any(|clue| !self.clues.contains(clue));
                (strays, proof.uses_count, proof.clues.len())
            };
            if let Some(proof) = proofs.min_by_key(effort) {
                return Some(Hint::Certain(proof));
            }
        }
        solver().hint(&self.position, self.position.topology().middle()).ok()?
    }

    /// Proves what `cell` is, from the marked numbers if they are enough. The task speaks of those,
    /// so a proof from others would teach something else.
    fn prove(&self, cell: Cell) -> Option<Deduction> {
        let mut solver = solver();
        let simplest = solver.prove(&self.position, cell)?;
        if simplest.clues.iter().all(|clue| self.clues.contains(clue)) || self.clues.is_empty() {
            return Some(simplest);
        }
        solver.prove_from(&self.position, cell, &self.clues).or(Some(simplest))
    }

    /// Judges the player's claim that a covered cell is safe (if `opens` is set) or is a mine.
    fn claim(&mut self, cell: Cell, opens: bool) -> Result<(), Slip> {
        let Ok(analysis) = solver().analyse(&self.position) else { return Ok(()) };
        if self.rests_on_false_count(cell) {
            return Err(Slip::UsedFalseCount);
        }
        match analysis.certainty(cell) {
            Some(true) if opens => return Err(Slip::OpenedMine),
            Some(false) if !opens => return Err(Slip::FlaggedSafe),
            _ if opens && self.goal == Goal::Guess => return self.guess(cell, &analysis),
            Some(_) if opens && self.goal == Goal::Chord => return Err(Slip::DidNotChord),
            Some(_) => {}
            None => {
                let mines = solver().example(&self.position, cell, opens).unwrap_or_default();
                return Err(Slip::unproven(opens, &self.position, &mines));
            }
        }
        if self.goal == Goal::Prove {
            self.proof = solver().prove(&self.position, cell);
            self.answer = Some(cell);
        }
        if opens {
            self.open(vec![cell]);
        } else {
            self.position.set(cell, Tile::Flag);
        }
        Ok(())
    }

    /// Whether only a cut-out's own count of mines proves `cell`.
    ///
    /// The count is accepted if it is the only way on. The game then missed a deduction by the
    /// count, and every cell that the deduction counted is in the cut-out.
    fn rests_on_false_count(&self, cell: Cell) -> bool {
        let uses_count = |proof: &Deduction| proof.uses_count;
        self.is_cut_out
            && solver().prove(&self.position, cell).as_ref().is_some_and(uses_count)
            && !self.next_move().is_some_and(|hint| hint.deduction().is_some_and(uses_count))
    }

    /// Judges a guess. The cell stays covered, since a guess is good or bad whatever lies under it.
    fn guess(&mut self, cell: Cell, analysis: &Analysis) -> Result<(), Slip> {
        let risk = analysis.probability(cell).unwrap_or_default();
        let lowest = analysis.iter().map(|(_, risk)| risk).fold(risk, f64::min);
        if risk > lowest + TOLERANCE {
            return Err(Slip::Riskier { risk, lowest });
        }
        self.answer = Some(cell);
        Ok(())
    }

    fn chord(&mut self, cell: Cell, number: u8) -> Result<(), Slip> {
        let mut around = self.position.topology().neighbours(cell).to_vec();
        let flags = around.iter().filter(|&&next| self.position.tile(next) == Tile::Flag).count();
        if flags < number.into() {
            return Err(Slip::TooFewFlags { number, flags });
        }
        around.retain(|&next| self.position.tile(next).is_openable());
        match around.first() {
            Some(&first) if self.goal == Goal::Prove => return self.claim(first, true),
            _ => self.open(around),
        }
        Ok(())
    }

    /// Opens `cells`. A blank opens its neighbours too, as in a game.
    fn open(&mut self, mut cells: Vec<Cell>) {
        let Some(layout) = &self.layout else { return };
        while let Some(cell) = cells.pop() {
            if let (Tile::Covered, Some(number)) = (self.position.tile(cell), layout.number(cell)) {
                self.position.set(cell, Tile::Open(number));
                if number == 0 {
                    cells.extend(layout.topology().neighbours(cell));
                }
            }
        }
    }
}
