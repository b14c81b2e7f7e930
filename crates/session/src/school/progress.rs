//! What the notes add up to: lessons done, form in each pattern, and which mistakes are due.

use std::{cmp::Reverse, collections::HashSet};

use replay::figures;
use solver::Pattern;
use store::{Entry, Note, Practised};

use super::{
    lessons,
    mistakes::{self, Mistake},
};

/// A pattern's form is worked out from this many of its latest drills.
const LATEST: usize = 20;
/// A pattern's figures are withheld until it has this many drills, since they would be noise.
const FEWEST: usize = 5;
/// How many of the latest drills must be right for each further degree of clutter.
const CLUTTER_AT: [usize; 2] = [6, 14];
/// A pattern whose accuracy is below this is practised before a new lesson.
const WEAK: f64 = 0.8;

/// Something to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// The lesson at this place in the list.
    Lesson(usize),
    /// Fresh positions that need this pattern.
    Drill(Pattern),
    /// The deductions that lost games missed.
    Mistakes,
}

/// All that the player has practised.
#[derive(Default)]
pub struct Progress {
    /// The notes, oldest first and with no duplicates.
    notes: Vec<Note>,
    /// The mistakes that the notes hold, oldest first.
    mistakes: Vec<Mistake>,
}

/// How a pattern's latest drills went.
pub struct PatternForm {
    /// How many drills of the pattern the player has ever tried.
    pub tries: usize,
    /// How many of the latest tries the accuracy and the time are of.
    pub counted: usize,
    /// The share of right answers, from 0 to 1. It is withheld while there are too few tries.
    pub accuracy: Option<f64>,
    /// The median time of the right answers, which is withheld with the accuracy.
    pub time_ms: Option<u64>,
}

impl PatternForm {
    /// Whether the pattern is inaccurate enough to come before a new lesson.
    pub fn is_weak(&self) -> bool {
        self.accuracy.is_some_and(|accuracy| accuracy < WEAK)
    }
}

impl Progress {
    pub(super) fn add(&mut self, notes: Vec<Note>) {
        self.notes.extend(notes);
        self.notes.sort();
        self.notes.dedup();
        self.mistakes = mistakes::all(&self.notes);
    }

    /// The notes, sorted.
    pub(super) fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Picks the lost games to search now: every game whose mistake an older release cut out, and
    /// the first `most` of the others that have not been searched.
    pub(super) fn to_search(&self, mut losses: Vec<Entry>, most: usize) -> Vec<Entry> {
        let searched = mistakes::searched_games(&self.notes);
        losses.retain(|game| !searched.contains(game.id.as_str()));

        let cut_outs = self.mistakes.iter().filter(|mistake| mistake.is_cut_out());
        let outdated: HashSet<&str> = cut_outs.map(|mistake| mistake.game.as_str()).collect();
        let (mut urgent, others): (Vec<_>, Vec<_>) =
            losses.into_iter().partition(|game| outdated.contains(game.id.as_str()));
        urgent.extend(others.into_iter().take(most));
        urgent
    }

    /// Whether the lesson at this place in the list is done.
    pub fn has_finished(&self, lesson: usize) -> bool {
        let name = &lessons()[lesson].name;
        self.practised().any(|what| matches!(what, Practised::Lesson(done) if done == name))
    }

    /// Returns the place of the first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<usize> {
        (0..lessons().len()).find(|&lesson| !self.has_finished(lesson))
    }

    /// How many lessons are done.
    pub fn lessons_finished(&self) -> usize {
        (0..lessons().len()).filter(|&lesson| self.has_finished(lesson)).count()
    }

    /// How the latest drills of a pattern went.
    pub fn form(&self, pattern: Pattern) -> PatternForm {
        let (counted, right_times) = self.latest(pattern);
        let accuracy = figures::rate(right_times.len() as u64, counted as u64);
        let median_ms = figures::median(right_times.iter().map(|&time_ms| time_ms as f64));
        let is_enough = counted >= FEWEST;
        PatternForm {
            tries: self.drills(pattern).count(),
            counted,
            accuracy: accuracy.filter(|_| is_enough),
            time_ms: median_ms.filter(|_| is_enough).map(|time_ms| time_ms as u64),
        }
    }

    /// Returns how cluttered the pattern's next drill should be, from 0 to 2.
    pub fn clutter(&self, pattern: Pattern) -> u8 {
        let (_, right_times) = self.latest(pattern);
        CLUTTER_AT.iter().filter(|&&needed| right_times.len() >= needed).count() as u8
    }

    /// Returns the mistakes that are due, starting with that of the latest game.
    pub fn due(&self, now_ms: u64) -> impl Iterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .rev()
            .filter(move |mistake| mistake.due_ms.is_some_and(|due| due <= now_ms))
    }

    /// When the first of the mistakes that are not mastered is due.
    pub fn next_due_ms(&self) -> Option<u64> {
        self.mistakes.iter().filter_map(|mistake| mistake.due_ms).min()
    }

    /// Returns how many mistakes are mastered, and how many there are in all.
    pub fn mastered(&self) -> (usize, usize) {
        let mastered = self.mistakes.iter().filter(|mistake| mistake.due_ms.is_none());
        (mastered.count(), self.mistakes.len())
    }

    /// Suggests the first of these that there is: mistakes that are due, a weak pattern, the next
    /// lesson, or the neediest pattern.
    pub(super) fn suggestion(&self, now_ms: u64) -> Subject {
        if self.due(now_ms).next().is_some() {
            return Subject::Mistakes;
        }
        let pattern = self.neediest();
        match self.next_lesson() {
            Some(lesson) if !self.form(pattern).is_weak() => Subject::Lesson(lesson),
            _ => Subject::Drill(pattern),
        }
    }

    /// Returns the pattern that most needs practice: the least accurate of the weak ones, or else
    /// the first that has too few tries, or else the slowest. Accuracies are compared as whole
    /// percentages, and of two that are equal the slower pattern comes first.
    pub fn neediest(&self) -> Pattern {
        let rank = |&pattern: &Pattern| {
            let form = self.form(pattern);
            let accuracy = form.accuracy.filter(|_| form.is_weak()).unwrap_or(1.0);
            (figures::whole_percent(accuracy), Reverse(form.time_ms.unwrap_or(u64::MAX)))
        };
        Pattern::DRILLED.iter().copied().min_by_key(rank).expect("some patterns are drilled")
    }

    fn practised(&self) -> impl DoubleEndedIterator<Item = &Practised> {
        self.notes.iter().map(|note| &note.what)
    }

    /// Returns a pattern's drills, the latest first: the time of a right answer, or `None` for a
    /// miss.
    fn drills(&self, wanted: Pattern) -> impl Iterator<Item = Option<u64>> {
        self.practised().rev().filter_map(move |what| match what {
            Practised::Drill { pattern, right, time_ms } if pattern == wanted.name() => {
                Some(right.then_some(*time_ms))
            }
            _ => None,
        })
    }

    /// Returns how many drills count for a pattern's form, and the times of those that were right.
    fn latest(&self, pattern: Pattern) -> (usize, Vec<u64>) {
        let drills = Vec::from_iter(self.drills(pattern).take(LATEST));
        (drills.len(), drills.into_iter().flatten().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn form_is_withheld_at_first_and_then_sets_the_clutter_and_the_suggestion() {
        let mut progress = Progress::default();
        let pattern = Pattern::OneTwo;
        let drill = |number: u64| {
            let right = number > 2;
            let time_ms = number * 100;
            Note::new(number, Practised::Drill { pattern: "1-2".into(), right, time_ms })
        };
        progress.add((1..=4).map(drill).collect());
        assert_eq!(progress.form(pattern).accuracy, None);
        assert_eq!(progress.suggestion(0), Subject::Lesson(0));

        progress.add((1..=5).map(drill).collect());
        let form = progress.form(pattern);
        assert_eq!((form.accuracy, form.time_ms), (Some(0.6), Some(400)));
        assert_eq!(
            (progress.clutter(pattern), progress.suggestion(0)),
            (0, Subject::Drill(pattern))
        );

        progress.add((6..=22).map(drill).collect());
        assert_eq!((progress.clutter(pattern), progress.form(pattern).accuracy), (2, Some(1.0)));
    }

    #[test]
    fn the_neediest_pattern_has_the_lowest_whole_percentage_and_then_the_longest_time() {
        let drills = |pattern: Pattern, right_tries: u64, tries: u64, time_ms: u64| {
            Vec::from_iter((0..tries).map(|number| {
                let right = number < right_tries;
                let drill = Practised::Drill { pattern: pattern.name().into(), right, time_ms };
                Note::new(number, drill)
            }))
        };
        let mut progress = Progress::default();

        // 8 of 14 is 57.1% and 11 of 19 is 57.9%. Both count as 57%, so the slower is needier.
        progress.add(drills(Pattern::DRILLED[0], 8, 14, 1000));
        progress.add(drills(Pattern::DRILLED[1], 11, 19, 2000));
        assert_eq!(progress.neediest(), Pattern::DRILLED[1]);

        // 9 of 16 counts as 56%, which is needier than either, however quick the answers were.
        progress.add(drills(Pattern::DRILLED[2], 9, 16, 500));
        assert_eq!(progress.neediest(), Pattern::DRILLED[2]);
    }
}
