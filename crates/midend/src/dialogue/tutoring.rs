//! An exercise in sentences: what it is, what a move did, and what comes next.

use engine::{Cell, Position, Tile};
use session::school::{Course, Sitting, lessons};

use super::{narration::Narrator, numbers::Number};
use crate::words::{HowTo, Words, say};

pub(super) fn how_to(words: &Words) -> HowTo {
    HowTo {
        open: say!(words, "talk-how-to-open"),
        flag: say!(words, "talk-how-to-flag"),
        chord: say!(words, "talk-how-to-chord"),
        hint: say!(words, "talk-how-to-hint"),
    }
}

impl Narrator<'_> {
    pub(super) fn heading(&self, sitting: &Sitting) -> Vec<String> {
        let words = self.words;
        let exercise = sitting.exercise();
        let subject = words.subject(sitting.subject());
        let title = match *sitting.course() {
            Course::Lesson { lesson, scene } => {
                let count = lessons()[lesson].scenes.len();
                say!(words, "talk-lesson-part", lesson = subject, number = scene + 1, count = count)
            }
            Course::Drill(_) | Course::Mistake(_) => say!(words, "talk-lesson", lesson = subject),
        };
        let size =
            say!(words, "talk-exercise-size", size = self.size(exercise.position().topology()));
        let mines = say!(words, "talk-mines-left", count = exercise.mines_left());
        vec![title, words.passage([size, mines])]
    }

    pub(super) fn marked(&self, position: &Position, clues: Vec<Cell>) -> Vec<String> {
        let list = say!(self.words, "talk-marked-numbers", cells = self.names(position, &clues));
        let numbers = clues.into_iter().filter_map(|cell| Number::at(position, cell));
        [list].into_iter().chain(numbers.map(|number| self.needs(position, number))).collect()
    }

    pub(super) fn changes(&self, before: &Position, after: &Position) -> Vec<String> {
        let changed =
            after.topology().cells().filter(|&cell| before.tile(cell) != after.tile(cell));
        let (flagged, opened): (Vec<Cell>, Vec<Cell>) =
            changed.partition(|&cell| after.tile(cell) == Tile::Flag);
        let mut sentences = Vec::new();
        if !opened.is_empty() {
            sentences.push(say!(self.words, "talk-opened", cells = self.cells_are(after, &opened)));
        }
        if !flagged.is_empty() {
            sentences.push(say!(self.words, "talk-flagged", cells = self.names(after, &flagged)));
        }
        sentences
    }

    /// Says why the exercise rejected the last move, if it did.
    pub(super) fn slip(&self, sitting: &Sitting) -> Vec<String> {
        let words = self.words;
        let exercise = sitting.exercise();
        let position = exercise.position();
        let feedback = exercise.feedback();
        let Some((cell, slip)) = &feedback.slip else { return Vec::new() };
        let name = say!(words, "talk-slip-cell", cell = self.name(position, *cell));
        let mut sentences = vec![words.slip(slip, &name, &how_to(words))];
        if let Some(example) = feedback.example() {
            let cells = example.topology().cells();
            let mines = Vec::from_iter(cells.filter(|&at| example.tile(at) == Tile::Mine));
            sentences.push(say!(
                words,
                "talk-example",
                cells = self.names_near(position, mines, *cell)
            ));
            sentences.push(say!(words, "talk-how-to-hint"));
        }
        if let Some(proof) = &feedback.proof {
            sentences.extend(words.spoken_steps(proof.explanation()));
        }
        sentences
    }

    pub(super) fn conclusion(&self, sitting: &Sitting) -> Vec<String> {
        let mut sentences = vec![self.words.moral(sitting, &how_to(self.words))];
        sentences.extend(self.context.not_saving());
        sentences.push(self.what_next(sitting));
        sentences
    }

    /// Says what to type once an exercise is solved.
    pub(super) fn what_next(&self, sitting: &Sitting) -> String {
        let words = self.words;
        match (sitting.finished_lesson(), sitting.pattern_to_drill()) {
            (Some(0), _) => say!(words, "talk-after-first-lesson"),
            (_, Some(pattern)) => {
                say!(words, "talk-after-pattern", pattern = words.pattern(pattern))
            }
            _ => say!(words, "talk-after-exercise"),
        }
    }
}
