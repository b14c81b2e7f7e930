//! Tools for tuning the guessing. They are no part of the crate's API, and may change at any time.
//!
//! A game here is never lost. Where a guess would hit a mine, the mines are laid again so that it
//! does not, and the game is scored as the product of its guesses' safeties. That has the same
//! mean as won or lost, with much less noise.

mod world;

use engine::{Cell, Dice, Layout, Position, Rules, Seed, Tile};
use world::World;

use super::{Dilemma, Method, candidates, lookahead, scout::Scout};
pub use super::{
    features::{Feature, Features},
    scout::Depth,
};
use crate::{Solver, facts::Facts};

/// Beside the guess that the solver chose, a trial plays this many of the next best.
const RUNNERS_UP: usize = 2;
/// A trial also plays this many guesses that are picked at random.
const OUTSIDERS: usize = 2;
/// No guess in a trial is further behind the best score than this.
const WITHIN: f64 = 0.06;
/// The guesses that follow a trial's own matter little, and there are very many.
const IN_TRIALS: Depth = Depth::Glance;

/// How a game went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The game was won on the board as it was first laid.
    pub is_won: bool,
    /// The product of the safeties of the game's guesses.
    pub chance: f64,
}

/// A position in which several guesses were each played to the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The position before the guess. Its flags are all certain mines.
    pub position: Position,
    /// Each cell, with the product of the safeties of the guesses that came after it.
    pub guesses: Vec<(Cell, f64)>,
}

/// A game that is never lost.
#[derive(Clone)]
struct UnlosableGame {
    facts: Facts,
    world: World,
}

/// The guess that the solver makes next.
struct Choice {
    cell: Cell,
    safety: f64,
    /// The chance of winning from here, if every way on was tried.
    solved: Option<f64>,
    /// The guess was chosen by its features.
    was_weighed: bool,
}

impl Solver {
    /// Plays and scores the ordinary board of this seed.
    pub fn score_game(&mut self, rules: &Rules, first: Cell, seed: Seed) -> Outcome {
        let mut game = UnlosableGame::new(rules, first, seed, self);
        let mut cell = first;
        let mut outcome = Outcome { is_won: true, chance: 1.0 };
        loop {
            outcome.is_won &= !game.world.layout.is_mine(cell);
            if game.survive(cell, self) != Some(false) {
                break;
            }
            let Some(choice) = game.choose(self, Depth::Study) else { break };
            cell = choice.cell;
            outcome.chance *= choice.safety;
        }
        // A game that went over the solver's budget counts as lost.
        if game.facts.unknown == 0 { outcome } else { Outcome { is_won: false, chance: 0.0 } }
    }

    /// Plays the ordinary board of this seed, and tries other guesses wherever features decide
    /// between them.
    pub fn trials(&mut self, rules: &Rules, first: Cell, seed: Seed) -> Vec<Trial> {
        let mut game = UnlosableGame::new(rules, first, seed, self);
        let mut cell = first;
        let mut dice = Dice::new(seed.nth(1 << 63));
        let mut trials = Vec::new();
        while game.survive(cell, self) == Some(false)
            && let Some(choice) =
                game.choose(self, IN_TRIALS).filter(|choice| choice.solved.is_none())
        {
            cell = choice.cell;
            let rivals = if choice.was_weighed {
                self.rivals(&game.facts, cell, &mut dice)
            } else {
                Vec::new()
            };
            if !rivals.is_empty() {
                let cells = [cell].into_iter().chain(rivals);
                let guesses =
                    cells.map(|cell| (cell, game.clone().chance_after(cell, self))).collect();
                trials.push(Trial { position: game.facts.position(&game.world.layout), guesses });
            }
        }
        trials
    }

    /// Returns the features of each of a trial's guesses, or `None` if its position cannot be
    /// counted.
    pub fn features(&mut self, trial: &Trial, depth: Depth) -> Option<Vec<Features>> {
        let mut facts =
            self.with_mines_where(&trial.position, |cell| trial.position.tile(cell) == Tile::Flag);
        facts.forget_finished_clues();
        let layouts = self.counter.weigh(&facts, facts.clues()).ok()?;
        let dilemma = Dilemma { facts: &facts, odds: &self.counter, layouts };
        let mut scout = Scout::new(dilemma, &mut self.next_counter);
        Some(trial.guesses.iter().map(|&(cell, _)| scout.features(cell, depth)).collect())
    }

    /// Picks the guesses that a trial compares with the `chosen` one.
    fn rivals(&mut self, facts: &Facts, chosen: Cell, dice: &mut Dice) -> Vec<Cell> {
        let Ok(layouts) = self.counter.weigh(facts, facts.clues()) else { return Vec::new() };
        let dilemma = Dilemma { facts, odds: &self.counter, layouts };
        let mut scout = Scout::new(dilemma, &mut self.next_counter);
        let mut ranking = lookahead::glance(&mut scout, candidates::all(dilemma));
        let best = ranking.first().map_or(0.0, |&(_, score)| score);
        ranking.retain(|&(cell, score)| cell != chosen && score > best - WITHIN);
        let mut rivals = Vec::new();
        while rivals.len() < RUNNERS_UP + OUTSIDERS && !ranking.is_empty() {
            let at = if rivals.len() < RUNNERS_UP { 0 } else { dice.below(ranking.len()) };
            let (cell, _) = ranking.remove(at);
            rivals.push(cell);
        }
        rivals
    }
}

impl UnlosableGame {
    fn new(rules: &Rules, first: Cell, seed: Seed, solver: &mut Solver) -> Self {
        let facts = solver.facts(&Position::covered(rules.topology().clone(), rules.mines()));
        Self { facts, world: World::new(Layout::random(rules, first, &mut Dice::new(seed)), seed) }
    }

    fn survive(&mut self, cell: Cell, solver: &mut Solver) -> Option<bool> {
        self.world.survive(cell, &mut self.facts, solver)
    }

    /// Returns the solver's next guess, or `None` if the position is over its budget.
    fn choose(&mut self, solver: &mut Solver, depth: Depth) -> Option<Choice> {
        let (cell, method) = solver.choose(&mut self.facts, depth);
        let all = solver.counter.weigh(&self.facts, self.facts.clues()).ok()?.to_f64();
        let solved = match method {
            Method::Solved { wins, layouts, .. } if all.round() == f64::from(layouts) => {
                Some(f64::from(wins) / all)
            }
            _ => None,
        };
        let was_weighed = matches!(method, Method::LookAhead { .. });
        Some(Choice { cell, safety: 1.0 - solver.counter.chance(cell), solved, was_weighed })
    }

    /// Plays on from `cell`, and returns the product of the safeties of the later guesses.
    fn chance_after(mut self, mut cell: Cell, solver: &mut Solver) -> f64 {
        let mut chance = 1.0;
        while self.survive(cell, solver) == Some(false) {
            match self.choose(solver, IN_TRIALS) {
                Some(Choice { solved: Some(rest), .. }) => return chance * rest,
                Some(choice) => {
                    cell = choice.cell;
                    chance *= choice.safety;
                }
                None => break,
            }
        }
        if self.facts.unknown == 0 { chance } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Start, Topology};

    use super::*;

    #[test]
    fn a_scored_game_is_the_real_one_until_that_is_lost_and_has_the_same_mean() {
        let rules = Rules::new(Topology::new(8, 8).unwrap(), 13).unwrap().with_start(Start::Safe);
        let (mut solver, first, games) = (Solver::new(), Solver::first_cell(&rules), 1000);
        let (mut won, mut chances) = (0, 0.0);
        for seed in (0..games).map(Seed) {
            let outcome = solver.score_game(&rules, first, seed);
            let layout = solver.deal(&rules, first, seed).unwrap();
            assert_eq!(outcome.is_won, solver.play(&layout, first));
            (won, chances) = (won + u32::from(outcome.is_won), chances + outcome.chance);
        }
        // The margin is three standard errors.
        assert!((f64::from(won) - chances).abs() < 0.045 * games as f64, "{won} and {chances}");
    }
}
