//! Judges each move of a finished game by what the player could see at the time.

use std::{cmp::Reverse, collections::VecDeque};

use engine::{Cell, Effect, Game, Layout, Move, Position, Rules, State, Tile};

use crate::{
    Deduction, Hint, Solver, Toss,
    evidence::Search,
    facts::{Facts, Kind},
    graph::sort_by_distance,
};

/// How many pauses are listed, and how long one must be.
const PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u64 = 1500;
/// Cells looked at, over all full analyses. Past that, only the last move is judged.
const MOST_CELLS: usize = 40_000_000;

/// What a review has to say of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// The first click, with nothing to go by, hit a mine.
    FirstClick,
    /// The cell was provably a mine.
    ProvenMine(Deduction),
    /// The cell was a guess, while the deduction's cells were safe.
    #[non_exhaustive]
    NeedlessGuess {
        /// The chance that the cell was a mine, from 0 to 1.
        probability: f64,
        /// The proof that other cells were safe.
        instead: Deduction,
    },
    /// Nothing was found to be safe. `best` is the cell that was least likely to be a mine.
    #[non_exhaustive]
    ForcedGuess {
        /// The chance that the opened cell was a mine, from 0 to 1.
        probability: f64,
        /// The first such cell, row by row. It may be the one that was opened.
        best: Cell,
        /// The chance that `best` was a mine, never above `probability`.
        best_probability: f64,
        /// False if the position was over the solver's budget, and the chances are estimates.
        exact: bool,
        /// The true 50/50 that the cell was part of, if it was.
        toss: Option<Toss>,
        /// `best` was safer, and yet [`Solver::best_move`] would have opened this cell too.
        is_worth_the_risk: bool,
    },
    /// A flag on a safe cell. If it is fatal, a chord or the last flag relied on it.
    WrongFlag,
    /// A long wait before the move, and what could have been played.
    #[non_exhaustive]
    Pause {
        /// Since the move before.
        duration_ms: u64,
        /// What [`Solver::hint`] would have said, near the move before.
        hint: Hint,
    },
}

impl Verdict {
    /// Its kind, as JSON and the message catalogues call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::FirstClick => "first_click",
            Self::ProvenMine(_) => "proven_mine",
            Self::NeedlessGuess { .. } => "needless_guess",
            Self::ForcedGuess { .. } => "forced_guess",
            Self::WrongFlag => "wrong_flag",
            Self::Pause { .. } => "pause",
        }
    }
}

/// A move that is worth a remark.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// Which of the moves it is about. Its evidence is on the board as it was before that one.
    pub index: usize,
    /// The cell that was opened or wrongly flagged; for a pause, the one that the hint names.
    pub cell: Cell,
    /// What is said of it, with any evidence.
    pub verdict: Verdict,
    /// Whether this lost the game.
    pub fatal: bool,
}

/// A game's mistakes, its longest pauses, and what lost it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play. A lost game has one that is fatal, and it comes last.
    pub findings: Vec<Finding>,
    /// False if the game was too large for every move to be judged.
    pub is_complete: bool,
}

impl Solver {
    /// `moves` are those that had an effect, each with its time in milliseconds. Panics unless
    /// `layout` fits `rules`.
    pub fn review(&mut self, rules: &Rules, layout: &Layout, moves: &[(u64, Move)]) -> Review {
        let mut game = Game::new(rules.clone());
        game.lay(layout.clone());
        let mut judge = Judge {
            facts: self.facts(game.position()),
            solver: self,
            layout,
            analyses_left: MOST_CELLS / layout.topology().area(),
            review: Review { findings: Vec::new(), is_complete: true },
        };
        let pauses = longest_pauses(moves);
        for (index, &(time_ms, next)) in moves.iter().enumerate() {
            if game.state().is_over() || judge.solver.counter.is_stopped() {
                break;
            }
            if pauses.contains(&index) && game.state() == State::Playing {
                judge.pause(
                    game.position(),
                    index,
                    moves[index - 1].1,
                    time_ms - moves[index - 1].0,
                );
            }
            judge.play(&mut game, index, next);
        }
        judge.review
    }
}

fn longest_pauses(moves: &[(u64, Move)]) -> Vec<usize> {
    let wait = |index: usize| moves[index].0.saturating_sub(moves[index - 1].0);
    let mut pauses: Vec<usize> =
        (1..moves.len()).filter(|&at| wait(at) >= SHORTEST_PAUSE_MS).collect();
    tiny_sort::stable::sort_by_key(&mut pauses, |&at| Reverse(wait(at)));
    pauses.truncate(PAUSES);
    pauses
}

struct Judge<'a> {
    solver: &'a mut Solver,
    layout: &'a Layout,
    /// Follows the game, so that most moves need no full analysis.
    facts: Facts,
    analyses_left: usize,
    review: Review,
}

impl Judge<'_> {
    fn note(&mut self, index: usize, cell: Cell, verdict: Verdict, fatal: bool) {
        let findings = &mut self.review.findings;
        // The flag that lost the game is listed once, as that.
        if fatal && verdict == Verdict::WrongFlag {
            findings.retain(|earlier| (earlier.cell, &earlier.verdict) != (cell, &verdict));
        }
        findings.push(Finding { index, cell, verdict, fatal });
    }

    fn pause(&mut self, position: &Position, index: usize, last: Move, duration_ms: u64) {
        if let Ok(Some(hint)) = self.solver.hint(position, last.cell()) {
            self.note(index, hint.cell(), Verdict::Pause { duration_ms, hint }, false);
        }
    }

    fn play(&mut self, game: &mut Game, index: usize, next: Move) {
        let (layout, position) = (self.layout, game.position());
        let board = layout.topology();
        if !board.contains(next.cell()) {
            return;
        }
        let mut opened = match next {
            Move::Open(cell) => vec![cell],
            Move::Chord(cell) if position.can_chord(cell) => board.neighbours(cell).to_vec(),
            _ => Vec::new(),
        };
        opened.retain(|&cell| position.tile(cell).is_openable());
        let mine = opened.iter().copied().find(|&cell| layout.is_mine(cell));
        match (next, mine) {
            (Move::Chord(number), Some(_)) => {
                let is_wrong =
                    |&cell: &Cell| position.tile(cell) == Tile::Flag && !layout.is_mine(cell);
                let flag = board.neighbours(number).into_iter().find(is_wrong);
                self.note(
                    index,
                    flag.expect("only a wrong flag misleads a chord"),
                    Verdict::WrongFlag,
                    true,
                );
            }
            (_, Some(mine)) if game.state() == State::Ready => {
                self.note(index, mine, Verdict::FirstClick, true)
            }
            _ if game.state() == State::Ready => {}
            _ => self.judge_opening(position, index, &opened, mine.is_some()),
        }

        if game.play(next) == Effect::Flagged {
            if game.state() == State::Lost {
                let is_wrong = |&cell: &Cell| game.position().tile(cell) == Tile::WrongFlag;
                let flag = [next.cell()].into_iter().chain(board.cells()).find(is_wrong);
                self.note(index, flag.expect("only a wrong flag loses"), Verdict::WrongFlag, true);
            } else if !layout.is_mine(next.cell()) {
                self.note(index, next.cell(), Verdict::WrongFlag, false);
            }
        }
        self.follow(game.position(), opened);
    }

    /// Tells the facts about these cells, and any that a flood opened with them.
    fn follow(&mut self, position: &Position, opened: Vec<Cell>) {
        // First in, first out keeps the queue as short as a flood's shore.
        let mut opened = VecDeque::from(opened);
        while let Some(cell) = opened.pop_front() {
            if let Tile::Open(number) = position.tile(cell)
                && self.facts.kind(cell) != Kind::Open
            {
                self.facts.open(cell, number);
                self.facts.settle().expect("true numbers agree");
                self.facts.safe.clear();
                if number == 0 {
                    opened.extend(position.topology().neighbours(cell));
                }
            }
        }
        while self.facts.settle().is_ok() && self.facts.settle_a_pair() {}
    }

    fn judge_opening(&mut self, position: &Position, index: usize, opened: &[Cell], fatal: bool) {
        if opened.iter().all(|&cell| self.facts.kind(cell) == Kind::Safe) {
            return;
        }
        if self.analyses_left == 0 && !fatal {
            self.review.is_complete = false;
            return;
        }
        self.analyses_left = self.analyses_left.saturating_sub(1);
        let Ok(analysis) = self.solver.analyse_facts(&mut self.facts) else { return };
        let chances = opened.iter().filter_map(|&cell| Some((cell, analysis.probability(cell)?)));
        let (Some((cell, probability)), Some((best, best_probability))) =
            (chances.max_by(|a, b| a.1.total_cmp(&b.1)), analysis.safest())
        else {
            return;
        };
        if probability == 0.0 || !(fatal || best_probability == 0.0) {
            return;
        }

        let is_proven = probability == 1.0;
        let wanted = |other| {
            if is_proven { other == cell } else { analysis.certainty(other) == Some(false) }
        };
        let mut targets: Vec<Cell> = self.facts.cells().filter(|&other| wanted(other)).collect();
        sort_by_distance(&mut targets, cell, position.topology());
        targets.truncate(32);
        let facts = self.solver.premises(position, &analysis);
        let mut search = Search { counter: &mut self.solver.counter, facts: &facts, wanted };
        let verdict = match (!targets.is_empty()).then(|| search.simplest(&targets)).flatten() {
            Some(proof) if is_proven => Verdict::ProvenMine(proof),
            Some(instead) => Verdict::NeedlessGuess { probability, instead },
            None if !fatal => return,
            None => {
                let (exact, facts) =
                    (analysis.is_exact(), self.solver.with_certain_mines(position, &analysis));
                let toss = exact.then(|| self.solver.toss(&facts, cell, probability)).flatten();
                let is_worth_the_risk = best_probability < probability
                    && self.solver.best_move_given(position, &analysis) == Some(cell);
                Verdict::ForcedGuess {
                    probability,
                    best,
                    best_probability,
                    exact,
                    toss,
                    is_worth_the_risk,
                }
            }
        };
        self.note(index, cell, verdict, fatal);
    }
}
