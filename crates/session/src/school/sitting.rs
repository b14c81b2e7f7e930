//! One exercise after another: a lesson's scenes, a pattern's drills, or the mistakes that are due.

use std::time::Duration;

use engine::{Cell, Move, Position, Tile};
use solver::Pattern;
use store::Practised;

use super::{Exercise, School, Subject, lessons, lessons::Scene};
use crate::host::Task;

/// Where an exercise comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Course {
    /// One board of a lesson.
    Lesson {
        /// The lesson's place in the list.
        lesson: usize,
        /// The board's place in the lesson.
        scene: usize,
    },
    /// A fresh position that needs this pattern.
    Drill(Pattern),
    /// The deduction that the lost game with this id missed.
    Mistake(String),
}

/// A drill is scored once: by its first move, or by a hint.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Score {
    Right,
    Missed,
}

/// A run of exercises, and the one that is on show.
pub struct Sitting {
    course: Course,
    exercise: Exercise,
    /// The time that the player has spent on this exercise.
    time: Duration,
    score: Option<Score>,
    /// How many cells the latest move opened.
    cells_opened: usize,
    /// Whether an earlier board of this lesson was left unsolved.
    has_skipped: bool,
    /// How many drills of this sitting were right.
    drills_right: usize,
    /// How many drills of this sitting were scored, as right or as missed.
    drills_scored: usize,
    /// The next drill, which is dealt while this one is thought about.
    upcoming: Task<Option<Position>>,
}

/// A sitting that is about to begin. A drill has to be dealt first.
pub struct Start {
    subject: Subject,
    dealing: Task<Option<Position>>,
}

impl Start {
    /// Begins to deal the first drill, if the subject has drills.
    pub fn new(subject: Subject, school: &School) -> Self {
        let dealing = match subject {
            Subject::Drill(pattern) => school.deal(pattern),
            Subject::Lesson(_) | Subject::Mistakes => Task::default(),
        };
        Self { subject, dealing }
    }

    /// What is to be practised.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// Whether the sitting can begin with no wait.
    pub fn is_ready(&mut self, school: &School) -> bool {
        self.dealing.poll();
        let is_awaiting_mistakes = self.subject == Subject::Mistakes && school.is_searching();
        !self.dealing.is_running() && !is_awaiting_mistakes
    }

    /// Begins the sitting, and waits for the deal if need be. Returns `None` if the deal failed, or
    /// if no mistake is due.
    pub fn begin(mut self, school: &School) -> Option<Sitting> {
        self.dealing.wait(&*school.host, None);
        match self.subject {
            Subject::Lesson(lesson) => Some(Sitting::at_scene(lesson, 0)),
            Subject::Drill(pattern) => Sitting::drill(pattern, self.dealing.take()??, school),
            Subject::Mistakes => Sitting::mistakes(school),
        }
    }
}

impl Sitting {
    fn at_scene(lesson: usize, scene: usize) -> Self {
        Self::new(Course::Lesson { lesson, scene }, lessons()[lesson].scenes[scene].exercise())
    }

    fn drill(pattern: Pattern, position: Position, school: &School) -> Option<Self> {
        let sitting = Self::new(Course::Drill(pattern), Exercise::drill(position)?);
        Some(Self { upcoming: school.deal(pattern), ..sitting })
    }

    fn mistakes(school: &School) -> Option<Self> {
        school.progress().due(school.date_ms()).find_map(|mistake| {
            let exercise = mistake.exercise()?;
            Some(Self::new(Course::Mistake(mistake.game.clone()), exercise))
        })
    }

    fn new(course: Course, exercise: Exercise) -> Self {
        Self {
            course,
            exercise,
            time: Duration::ZERO,
            score: None,
            cells_opened: 0,
            has_skipped: false,
            drills_right: 0,
            drills_scored: 0,
            upcoming: Task::default(),
        }
    }

    /// Where the exercise on show comes from.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// What is being practised.
    pub fn subject(&self) -> Subject {
        match self.course {
            Course::Lesson { lesson, .. } => Subject::Lesson(lesson),
            Course::Drill(pattern) => Subject::Drill(pattern),
            Course::Mistake(_) => Subject::Mistakes,
        }
    }

    /// The lesson's board that is on show, unless this is a drill.
    pub fn scene(&self) -> Option<&'static Scene> {
        let Course::Lesson { lesson, scene } = self.course else { return None };
        Some(&lessons()[lesson].scenes[scene])
    }

    /// The numbers that the player is told to look at. A pattern's drill has none.
    pub fn clues(&self) -> Vec<Cell> {
        self.exercise.clues().to_vec()
    }

    /// Returns the lesson's place in the list, if this exercise is its last board.
    fn ending_lesson(&self) -> Option<usize> {
        let Course::Lesson { lesson, scene } = self.course else { return None };
        (scene + 1 == lessons()[lesson].scenes.len()).then_some(lesson)
    }

    /// The lesson whose last board has just been solved. The lesson counts as done only if the
    /// player [has not skipped](Self::has_skipped) any of the others.
    pub fn finished_lesson(&self) -> Option<usize> {
        self.ending_lesson().filter(|_| self.exercise.is_solved())
    }

    /// Whether an earlier board of this lesson was left unsolved.
    pub fn has_skipped(&self) -> bool {
        self.has_skipped
    }

    /// How many cells the latest move opened.
    pub fn cells_opened(&self) -> usize {
        self.cells_opened
    }

    /// A pattern that the finished lesson has taught, and that has drills.
    pub fn pattern_to_drill(&self) -> Option<Pattern> {
        let taught = lessons()[self.finished_lesson()?].patterns();
        taught.into_iter().find(|pattern| Pattern::DRILLED.contains(pattern))
    }

    /// The exercise that is on show.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// Puts away what was said about the latest move.
    pub fn forget_feedback(&mut self) {
        self.exercise.forget_feedback();
    }

    /// How long the player has had this exercise in sight.
    pub fn time_ms(&self) -> u64 {
        self.time.as_millis() as u64
    }

    /// Whether the drill was solved by its first move, with no hint.
    pub fn was_right(&self) -> bool {
        self.score == Some(Score::Right)
    }

    /// How many drills of this sitting were right, and how many were scored.
    pub fn tally(&self) -> (usize, usize) {
        (self.drills_right, self.drills_scored)
    }

    /// Whether the clock runs while the exercise is in sight. A lesson has no clock.
    pub fn is_timed(&self) -> bool {
        self.scene().is_none() && !self.exercise.is_solved()
    }

    /// Adds time during which the player had the exercise in sight.
    pub fn pass(&mut self, time: Duration) {
        if self.is_timed() {
            self.time += time;
        }
    }

    /// Makes a move, and notes the outcome in the player's progress.
    pub fn play(&mut self, next: Move, school: &mut School) {
        if self.exercise.is_solved() {
            return;
        }
        let open_before = open_cells(self.exercise.position());
        self.exercise.play(next);
        self.cells_opened = open_cells(self.exercise.position()) - open_before;

        let slip = self.exercise.feedback().slip.as_ref();
        if slip.is_some_and(|(_, slip)| slip.is_miss()) {
            self.mark(Score::Missed, school);
        } else if let Some(lesson) = self.finished_lesson().filter(|_| !self.has_skipped) {
            school.note(Practised::Lesson(lessons()[lesson].name.clone()));
        } else if self.exercise.is_solved() {
            self.mark(Score::Right, school);
        }
    }

    /// Gives a hint or its next stage. A drill then counts as missed.
    pub fn hint(&mut self, school: &mut School) {
        if !self.exercise.is_solved() {
            self.exercise.hint();
            self.mark(Score::Missed, school);
        }
    }

    /// Whether the next exercise can be had with no wait.
    pub fn can_go_on(&mut self) -> bool {
        self.upcoming.poll();
        !self.upcoming.is_running()
    }

    /// Goes on to the next exercise, and returns false if there is none. A drill that is given up
    /// counts as missed.
    pub fn go_on(&mut self, school: &mut School) -> bool {
        self.mark(Score::Missed, school);
        self.upcoming.wait(&*school.host, None);
        let next = match self.course {
            Course::Lesson { lesson, scene } if self.ending_lesson().is_none() => {
                let has_skipped = self.has_skipped || !self.exercise.is_solved();
                Some(Self { has_skipped, ..Self::at_scene(lesson, scene + 1) })
            }
            Course::Lesson { lesson, .. } => {
                (lesson + 1 < lessons().len()).then(|| Self::at_scene(lesson + 1, 0))
            }
            Course::Drill(pattern) => {
                let position = self.upcoming.take().flatten();
                position.and_then(|position| Self::drill(pattern, position, school))
            }
            Course::Mistake(_) => Self::mistakes(school),
        };
        let Some(next) = next else { return false };
        *self = Self { drills_right: self.drills_right, drills_scored: self.drills_scored, ..next };
        true
    }

    /// Scores a drill, unless it has been scored already. A lesson's boards are never scored.
    fn mark(&mut self, score: Score, school: &mut School) {
        if self.score.is_some() {
            return;
        }
        let right = score == Score::Right;
        let practised = match &self.course {
            Course::Lesson { .. } => return,
            Course::Drill(pattern) => {
                Practised::Drill { pattern: pattern.name().into(), right, time_ms: self.time_ms() }
            }
            Course::Mistake(game) => Practised::Retry { game: game.clone(), right },
        };
        school.note(practised);
        self.score = Some(score);
        self.drills_right += usize::from(right);
        self.drills_scored += 1;
    }
}

fn open_cells(position: &Position) -> usize {
    position.tiles().iter().filter(|tile| matches!(tile, Tile::Open(_))).count()
}
