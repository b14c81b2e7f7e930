//! Choosing a lesson or a drill, and hearing how they are going.

use session::school::{Subject, lessons};
use solver::Pattern;
use view::narrow;

use super::{
    Answer, Conversation,
    narration::Narrator,
    objection::{Objection, Reply},
    request::{Study, index_in},
};
use crate::words::{percent, say, tenths};

impl Conversation<'_> {
    pub(super) fn study(&mut self, study: Study<'_>) -> Reply {
        self.context.school.open(&self.context.session)?;
        self.context.school.wait();
        let subject = match study {
            Study::Overview => return Ok(Answer::information(self.narrator().overview())),
            Study::Lessons => return Ok(Answer::information(self.narrator().list_lessons())),
            Study::Drills => return Ok(Answer::information(self.narrator().list_drills())),
            Study::Lesson(number) => Subject::Lesson(self.lesson_numbered(number)?),
            Study::Drill(name) => Subject::Drill(self.pattern_named(name)?),
            Study::Mistakes => Subject::Mistakes,
        };
        self.begin_sitting(subject)
    }

    fn lesson_numbered(&self, number: &str) -> Result<usize, Objection> {
        if number.is_empty() {
            return Ok(self.context.school.progress().next_lesson().unwrap_or(0));
        }
        let count = lessons().len();
        index_in(number, count)
            .ok_or_else(|| say!(self.words(), "talk-line-range", most = count).into())
    }

    /// Finds a pattern by its name in JSON or in the player's language. With no name, picks the one
    /// that most needs practice.
    fn pattern_named(&self, name: &str) -> Result<Pattern, Objection> {
        if name.is_empty() {
            return Ok(self.context.school.progress().neediest());
        }
        // Dictation spells hyphens and spaces as it likes.
        let letters = |name: &str| -> String {
            let letters = name.chars().map(narrow).filter(|symbol| symbol.is_alphanumeric());
            letters.map(|letter| letter.to_ascii_lowercase()).collect()
        };
        let wanted = letters(name);
        let is_named = |&pattern: &Pattern| {
            let name = pattern.name();
            let translation = self.words().pattern(pattern);
            [name, name.trim_end_matches(" corner"), &translation].map(letters).contains(&wanted)
        };
        let pattern = Pattern::DRILLED.iter().copied().find(is_named);
        let name = files::printable(name, 60);
        Ok(pattern.ok_or_else(|| say!(self.words(), "talk-no-such-drill", name = name))?)
    }
}

impl Narrator<'_> {
    pub(super) fn overview(&self) -> Vec<String> {
        let words = self.words;
        let school = &self.context.school;
        let named =
            |label, value: String| say!(words, "named", name = say!(words, label), value = value);
        let suggestion = school.suggestion();
        let command = match suggestion {
            Subject::Lesson(lesson) => say!(words, "talk-type-lesson", number = lesson + 1),
            Subject::Drill(_) => say!(words, "talk-type-drill"),
            Subject::Mistakes => say!(words, "talk-type-mistakes"),
        };
        let mut sentences = self.context.school_problems();
        sentences.push(named("learn-lessons", words.lessons_finished(school)));
        sentences
            .push(named("learn-mistakes", words.mistakes_due(school, self.context.time_zone())));
        sentences.extend(words.mistakes_mastered(school));
        let subject = say!(words, "talk-suggestion", subject = words.subject(suggestion));
        sentences.push(words.passage([subject, words.why_suggested(school), command]));
        sentences.push(say!(words, "talk-learn-lists"));
        sentences
    }

    fn list_lessons(&self) -> Vec<String> {
        let words = self.words;
        let progress = self.context.school.progress();
        let line = |lesson| {
            let key =
                if progress.has_finished(lesson) { "talk-lesson-done" } else { "talk-lesson" };
            say!(words, key, lesson = words.subject(Subject::Lesson(lesson)))
        };
        (0..lessons().len()).map(line).chain([say!(words, "talk-choose-lesson")]).collect()
    }

    fn list_drills(&self) -> Vec<String> {
        let words = self.words;
        let school = &self.context.school;
        let line = |&pattern: &Pattern| {
            let name = words.pattern(pattern);
            let form = school.progress().form(pattern);
            let Some(accuracy) = form.accuracy.map(percent) else {
                return say!(words, "talk-form-withheld", pattern = name, count = form.tries);
            };
            let so_far = say!(
                words,
                "talk-form",
                pattern = name,
                count = form.tries,
                counted = form.counted,
                accuracy = accuracy
            );
            let time = form.time_ms.map(|time| say!(words, "talk-form-time", time = tenths(time)));
            words.passage([so_far].into_iter().chain(time))
        };
        let ending = [words.drill_advice(school), say!(words, "talk-choose-drill")];
        Pattern::DRILLED.iter().map(line).chain(ending).collect()
    }
}
