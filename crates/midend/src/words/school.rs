//! Lessons, drills and progress in words.

use session::school::{Course, PatternForm, School, Sitting, Slip, Subject, lessons};

use super::{TimeZone, Words, percent, say, tenths};

/// A sentence on each thing that a player may do, for their device.
#[derive(Default)]
pub(crate) struct HowTo {
    pub(crate) open: String,
    pub(crate) flag: String,
    pub(crate) chord: String,
    pub(crate) hint: String,
}

impl Words {
    /// Returns one `part` of a lesson's scene: its task or its moral. A drill has no scenes.
    fn scene_text(&self, sitting: &Sitting, part: &str, how: &HowTo) -> Option<String> {
        let &Course::Lesson { lesson, scene } = sitting.course() else { return None };
        Some(say!(
            self,
            &format!("lesson-{}-{}-{part}", lessons()[lesson].name, scene + 1),
            how_to_open = how.open.as_str(),
            how_to_flag = how.flag.as_str(),
            how_to_chord = how.chord.as_str(),
            how_to_get_hint = how.hint.as_str(),
            opened = say!(self, "learn-cells-opened", count = sitting.cells_opened()),
        ))
    }

    pub(crate) fn lesson_title(&self, lesson: usize) -> String {
        say!(self, &format!("lesson-{}-title", lessons()[lesson].name))
    }

    /// Lists the patterns that a lesson teaches.
    pub(crate) fn lesson_patterns(&self, lesson: usize) -> String {
        let patterns = lessons()[lesson].patterns();
        self.list(patterns.into_iter().map(|pattern| self.pattern(pattern)))
    }

    pub(crate) fn subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Lesson(lesson) => {
                say!(self, "learn-lesson", number = lesson + 1, title = self.lesson_title(lesson))
            }
            Subject::Drill(pattern) => say!(self, "learn-drill", pattern = self.pattern(pattern)),
            Subject::Mistakes => say!(self, "learn-mistakes"),
        }
    }

    /// Says why the school suggests what it does.
    pub(crate) fn why_suggested(&self, school: &School) -> String {
        match school.suggestion() {
            Subject::Lesson(0) => say!(self, "learn-why-first"),
            Subject::Lesson(_) => say!(self, "learn-why-lesson"),
            Subject::Mistakes => say!(self, "learn-why-mistakes"),
            Subject::Drill(pattern) => self.why_drill(&school.progress().form(pattern)),
        }
    }

    /// Says which pattern to drill, and why.
    pub(crate) fn drill_advice(&self, school: &School) -> String {
        let pattern = school.progress().neediest();
        let why = self.why_drill(&school.progress().form(pattern));
        say!(self, "learn-advice", pattern = self.pattern(pattern), why = why)
    }

    fn why_drill(&self, form: &PatternForm) -> String {
        match form.accuracy {
            Some(share) if form.is_weak() => {
                say!(self, "learn-why-weak", accuracy = percent(share), counted = form.counted)
            }
            Some(_) => say!(self, "learn-why-slow"),
            None => say!(self, "learn-why-untried"),
        }
    }

    pub(crate) fn lessons_finished(&self, school: &School) -> String {
        let done = school.progress().lessons_finished();
        say!(self, "learn-lessons-done", done = done, count = lessons().len())
    }

    /// Says how many mistakes are due, or else when the next one is.
    pub(crate) fn mistakes_due(&self, school: &School, zone: TimeZone<'_>) -> String {
        let progress = school.progress();
        let (mastered, _) = progress.mastered();
        match (progress.due(school.date_ms()).count(), progress.next_due_ms()) {
            (0, _) if school.is_searching() => say!(self, "learn-mistakes-searching"),
            (0, Some(due)) => say!(self, "learn-mistakes-later", date = zone.date(due)),
            (0, None) if mastered > 0 => say!(self, "learn-mistakes-all-mastered"),
            (0, None) => say!(self, "learn-mistakes-none"),
            (count, _) => say!(self, "learn-mistakes-due", count = count),
        }
    }

    pub(crate) fn mistakes_mastered(&self, school: &School) -> Option<String> {
        let (done, count) = school.progress().mastered();
        (count > 0).then(|| say!(self, "learn-mistakes-mastered", done = done, count = count))
    }

    /// Says why a sitting cannot begin, or cannot go on.
    pub(crate) fn nothing_to_practise(
        &self,
        subject: Subject,
        school: &School,
        zone: TimeZone<'_>,
    ) -> String {
        match subject {
            Subject::Lesson(_) => say!(self, "learn-last-lesson"),
            Subject::Drill(_) => say!(self, "learn-no-drill"),
            Subject::Mistakes => self.mistakes_due(school, zone),
        }
    }

    /// Returns the accuracy and the usual time, with a dash for either while it is withheld.
    pub(crate) fn form_figures(&self, form: &PatternForm) -> [String; 2] {
        let time = form.time_ms.map(|time_ms| say!(self, "seconds", time = tenths(time_ms)));
        [form.accuracy.map(percent), time].map(|figure| figure.unwrap_or_else(|| "-".into()))
    }

    /// Says what the player is asked to do.
    pub(crate) fn task(&self, sitting: &Sitting, how: &HowTo) -> String {
        match (self.scene_text(sitting, "task", how), sitting.course()) {
            (Some(task), _) => task,
            (None, Course::Mistake(_)) if sitting.exercise().is_cut_out() => {
                say!(self, "learn-task-cut-out")
            }
            (None, Course::Mistake(_)) => {
                let pointer = (!sitting.clues().is_empty()).then(|| say!(self, "learn-look-here"));
                self.passage([say!(self, "learn-task-mistake")].into_iter().chain(pointer))
            }
            (None, _) => say!(self, "learn-task-drill"),
        }
    }

    /// Returns what is said once an exercise is solved. A drill's pattern is not named before then.
    pub(crate) fn moral(&self, sitting: &Sitting, how: &HowTo) -> String {
        if let Some(moral) = self.scene_text(sitting, "moral", how) {
            let is_incomplete = sitting.finished_lesson().is_some() && sitting.has_skipped();
            let reminder = is_incomplete.then(|| say!(self, "learn-skipped"));
            return self.passage([moral].into_iter().chain(reminder));
        }
        let verdict = if sitting.was_right() {
            say!(self, "learn-right", time = tenths(sitting.time_ms()))
        } else {
            say!(self, "learn-right-at-last")
        };
        let pattern = sitting.exercise().pattern();
        let name =
            pattern.map(|pattern| say!(self, "learn-it-was", pattern = self.pattern(pattern)));
        self.passage([verdict].into_iter().chain(name))
    }

    /// Says why a move was rejected. `cell` is what to call the cell that was played.
    pub(crate) fn slip(&self, slip: &Slip, cell: &str, how: &HowTo) -> String {
        match *slip {
            Slip::OpenedMine => say!(self, "slip-opened-mine", cell = cell),
            Slip::FlaggedSafe => say!(self, "slip-flagged-safe", cell = cell),
            Slip::Unproven { opens: true, .. } => say!(self, "slip-may-be-mine", cell = cell),
            Slip::Unproven { opens: false, .. } => say!(self, "slip-may-be-safe", cell = cell),
            Slip::Riskier { risk, lowest } => {
                say!(
                    self,
                    "slip-riskier",
                    cell = cell,
                    risk = percent(risk),
                    lowest = percent(lowest)
                )
            }
            Slip::TooFewFlags { number, flags } => {
                say!(self, "slip-too-few-flags", number = number, flags = flags)
            }
            Slip::UsedFalseCount => say!(self, "slip-false-count"),
            Slip::RemovedFlag => say!(self, "slip-removed-flag"),
            Slip::DidNotChord => say!(self, "slip-did-not-chord", how = how.chord.as_str()),
        }
    }
}
