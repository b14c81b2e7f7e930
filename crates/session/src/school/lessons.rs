//! The lessons, which `lessons.ron` holds and explains.

use std::sync::LazyLock;

use engine::{Cell, Coord, Grid, Layout, Position, RulesError, Tile, Topology};
use files::{Document, FormProblem};
use serde::Deserialize;
use solver::Pattern;

use super::{Exercise, Goal};

/// A few boards that teach one idea.
#[derive(Deserialize)]
pub struct Lesson {
    /// The player's progress and the lesson's messages both know the lesson by this name.
    pub name: String,
    /// The boards, in the order in which they are played.
    pub scenes: Vec<Scene>,
}

/// One board of a lesson. The header of `lessons.ron` explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    board: Vec<String>,
    #[serde(default)]
    hex: bool,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    goal: Goal,
    #[serde(default)]
    pattern: String,
}

/// Returns the lessons in the order in which they are taught.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let document = Document::new::<FormProblem>("lessons.ron", include_str!("lessons.ron"));
        document.and_then(|document| document.root()).expect("a test reads the lessons")
    });
    &LESSONS
}

impl Lesson {
    /// Returns the patterns that the lesson teaches, each once.
    pub fn patterns(&self) -> Vec<Pattern> {
        let mut patterns = Vec::from_iter(self.scenes.iter().filter_map(Scene::pattern));
        patterns.dedup();
        patterns
    }
}

impl Scene {
    fn pattern(&self) -> Option<Pattern> {
        Pattern::named(&self.pattern)
    }

    pub(super) fn exercise(&self) -> Exercise {
        let layout = self.layout().expect("a test plays every scene");
        let mut position = Position::covered(layout.topology().clone(), layout.mine_count());
        for cell in self.cells_drawn_as("o!") {
            position.set(cell, Tile::Open(layout.number(cell).unwrap_or_default()));
        }
        for cell in self.cells_drawn_as("F") {
            position.set(cell, Tile::Flag);
        }
        let targets = self.cells_drawn_as(if self.goal == Goal::Clear { "S#" } else { "SM" });
        Exercise::new(position, Some(layout), self.goal, targets, self.cells_drawn_as("!"))
    }

    fn layout(&self) -> Result<Layout, RulesError> {
        let grid = if self.hex { Grid::Hex } else { Grid::Square };
        let is_hole = |at: Coord| self.board[at.row].as_bytes()[at.column] == b'.';
        let board = Topology::new(self.board[0].len(), self.board.len())?;
        let board = board.with_grid(grid, self.wrap)?.with_holes(is_hole)?;
        Layout::new(board, self.cells_drawn_as("*MF"))
    }

    fn cells_drawn_as(&self, symbols: &str) -> Vec<Cell> {
        let places = self.board.iter().flat_map(|row| row.chars()).enumerate();
        places
            .filter(|&(_, symbol)| symbols.contains(symbol))
            .map(|(at, _)| Cell::new(at))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use engine::Move;
    use solver::{Claim, Solver};

    use super::*;

    /// Returns what is wrong with a scene, if anything is.
    fn fault(scene: &Scene) -> Option<String> {
        let exercise = scene.exercise();
        let position = exercise.position();
        let board = position.topology();
        let mut solver = Solver::new().trusting_flags();
        let is_covered = |cell: &Cell| position.tile(*cell).is_openable();
        let is_unflooded = |cell| {
            position.tile(cell) == Tile::Open(0) && board.neighbours(cell).iter().any(is_covered)
        };
        if scene.board.iter().any(|row| row.len() != board.width()) {
            return Some("its rows differ in length".into());
        }
        if board.cells().any(is_unflooded) {
            return Some("a blank has a covered neighbour".into());
        }
        let hint = solver.hint(position, board.middle()).unwrap().unwrap();
        if scene.goal == Goal::Guess {
            return hint.deduction().map(|_| "it needs no guess".into());
        }
        if scene.pattern.is_empty() {
            return None;
        }
        let taught = scene.pattern().expect("a pattern's name");
        let is_basic = |pattern| matches!(pattern, Some(Pattern::AllMines | Pattern::AllSafe));
        if !is_basic(Some(taught)) && is_basic(hint.deduction().unwrap().pattern) {
            return Some("a single clue proves something".into());
        }
        let targets = scene.cells_drawn_as("SM").into_iter();
        let proofs = targets.filter_map(|cell| solver.prove(position, cell));
        let needed = Vec::from_iter(proofs.flat_map(|proof| [proof.pattern, proof.within]));
        (!needed.contains(&Some(taught))).then(|| format!("its targets need {needed:?}"))
    }

    #[test]
    fn each_scene_needs_the_pattern_that_it_teaches() {
        let mut faults = Vec::new();
        for lesson in lessons() {
            assert_eq!(lessons().iter().filter(|other| other.name == lesson.name).count(), 1);
            for (number, scene) in (1..).zip(&lesson.scenes) {
                faults.extend(fault(scene).map(|why| format!("{} {number}: {why}", lesson.name)));
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn every_hint_reasons_from_the_numbers_that_its_scene_has_marked() {
        for lesson in lessons() {
            for (number, scene) in (1..).zip(&lesson.scenes) {
                let mut exercise = scene.exercise();
                while exercise.targets_left() > 0 && !exercise.clues().is_empty() {
                    let hint = exercise.next_move().unwrap();
                    let clues = &hint.deduction().unwrap().clues;
                    let are_marked = clues.iter().all(|clue| exercise.clues().contains(clue));
                    assert!(are_marked, "{} {number}: {hint:?}", lesson.name);
                    exercise.play(match hint.claim() {
                        _ if scene.goal == Goal::Chord => Move::Chord(clues[0]),
                        Some(Claim::Mine) => Move::Flag(hint.cell()),
                        _ => Move::Open(hint.cell()),
                    });
                    assert_eq!(exercise.feedback().slip, None);
                }
            }
        }
    }

    #[test]
    fn every_pattern_has_a_lesson() {
        for pattern in Pattern::ALL.iter() {
            let is_taught = lessons().iter().any(|lesson| lesson.patterns().contains(pattern));
            assert!(is_taught, "{pattern:?}");
        }
    }
}
