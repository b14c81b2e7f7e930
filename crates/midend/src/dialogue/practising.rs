//! The requests that are made during a lesson or a drill.

use engine::{Move, Signal, State};
use session::{
    Command,
    school::{Goal, School, Sitting, Start, Subject},
};

use super::{Answer, Conversation, objection::Reply, request::Request, tutoring::how_to};
use crate::words::say;

impl Conversation<'_> {
    pub(super) fn begin_sitting(&mut self, subject: Subject) -> Reply {
        let school = &self.context.school;
        let sitting = Start::new(subject, school).begin(school);
        let sitting = sitting.ok_or_else(|| {
            self.words().nothing_to_practise(subject, school, self.context.time_zone())
        })?;
        if self.play().is_ok_and(|play| play.state() == State::Playing) {
            self.context.run(Command::Pause)?;
        }
        self.memory.sitting = Some(sitting);
        self.introduce_exercise()
    }

    pub(super) fn reply_in_sitting(&mut self, request: Request<'_>) -> Reply {
        match request {
            Request::Move(signal, cells) => self.try_moves(signal, cells),
            Request::Hint => Ok(self.hint_in_sitting()),
            Request::Show => Ok(Answer::account(self.narrator().read_rows(self.position()?))),
            Request::Status | Request::Retry => self.introduce_exercise(),
            Request::Step(1) | Request::New => self.next_exercise(),
            Request::StopRound => Ok(self.end_sitting(Vec::new())),
            Request::Level(_) | Request::Daily(_) | Request::Resume => {
                let answer = self.reply(request)?;
                self.leave_sitting();
                Ok(answer)
            }
            Request::Numbers(_)
            | Request::MoreNumbers
            | Request::Around(_)
            | Request::Read(..)
            | Request::Levels
            | Request::Records(_)
            | Request::Calendar(_)
            | Request::Learn(_)
            | Request::Help
            | Request::Quit => self.reply(request),
            _ => Err(say!(self.words(), "talk-not-in-a-lesson").into()),
        }
    }

    fn sitting(&self) -> &Sitting {
        self.memory.sitting.as_ref().expect("only a sitting's lines come here")
    }

    /// Applies `change` to the sitting. The last feedback is dropped first, since a listener has
    /// heard each proof whole and has no next step to ask for.
    fn change_sitting<T>(&mut self, change: impl FnOnce(&mut Sitting, &mut School) -> T) -> T {
        let sitting = self.memory.sitting.as_mut().expect("only a sitting's lines come here");
        sitting.forget_feedback();
        change(sitting, &mut self.context.school)
    }

    fn leave_sitting(&mut self) {
        self.memory.sitting = None;
        self.memory.forget_board();
    }

    fn end_sitting(&mut self, mut sentences: Vec<String>) -> Answer {
        self.leave_sitting();
        sentences.push(say!(self.words(), "talk-learn-left"));
        if self.is_paused() {
            sentences.push(say!(self.words(), "talk-paused"));
        }
        Answer::information(sentences)
    }

    fn next_exercise(&mut self) -> Reply {
        if self.change_sitting(Sitting::go_on) {
            return self.introduce_exercise();
        }
        let news = self.words().nothing_to_practise(
            self.sitting().subject(),
            &self.context.school,
            self.context.time_zone(),
        );
        Ok(self.end_sitting(vec![news]))
    }

    /// States the exercise's task, and reads the numbers that the task is about.
    fn introduce_exercise(&mut self) -> Reply {
        self.memory.forget_board();
        let narrator = self.narrator();
        let sitting = self.sitting();
        let mut sentences = narrator.heading(sitting);
        if sitting.exercise().is_solved() {
            sentences.extend(narrator.conclusion(sitting));
            return Ok(Answer::information(sentences));
        }
        sentences.push(self.words().task(sitting, &how_to(self.words())));
        let clues = sitting.clues();
        if clues.is_empty() {
            sentences.extend(self.numbers("")?.sentences);
        } else {
            sentences.extend(narrator.marked(sitting.exercise().position(), clues));
        }
        Ok(Answer::information(sentences))
    }

    /// Plays a line's moves in the exercise, and stops at the first that the exercise rejects.
    fn try_moves(&mut self, signal: Signal, cells: &str) -> Reply {
        let cells = self.cells_named(cells)?;
        if self.sitting().exercise().is_solved() {
            return Ok(Answer::information(vec![self.narrator().what_next(self.sitting())]));
        }
        let before = self.position()?.clone();
        for &cell in &cells {
            let next = match signal {
                Signal::Flag => Move::Flag(cell),
                Signal::Chord => Move::Chord(cell),
                _ => Move::Open(cell),
            };
            self.change_sitting(|sitting, school| sitting.play(next, school));
            self.memory.last_move = Some(cell);
            if self.sitting().exercise().feedback().slip.is_some() {
                break;
            }
        }
        self.context.school.wait();

        let narrator = self.narrator();
        let sitting = self.sitting();
        let exercise = sitting.exercise();
        let mut sentences = narrator.changes(&before, exercise.position());
        sentences.extend(narrator.slip(sitting));
        if exercise.is_solved() {
            sentences.extend(narrator.conclusion(sitting));
        } else if sentences.is_empty() {
            let fact = narrator.cell_is(&before, cells[0], before.tile(cells[0]));
            sentences.push(say!(self.words(), "talk-nothing", fact = fact));
        } else if exercise.feedback().slip.is_none() && exercise.goal() != Goal::Guess {
            sentences.push(say!(self.words(), "talk-cells-to-go", count = exercise.targets_left()));
        }
        Ok(Answer::information(sentences))
    }

    fn hint_in_sitting(&mut self) -> Answer {
        self.change_sitting(Sitting::hint);
        let narrator = self.narrator();
        let sitting = self.sitting();
        let exercise = sitting.exercise();
        let (Some(hint), Some(proof)) = (exercise.next_move(), &exercise.feedback().proof) else {
            return Answer::information(vec![narrator.what_next(sitting)]);
        };
        let advice = self.advice(&hint, proof.explanation());
        let mut sentences = vec![advice.text.clone()];
        if exercise.goal() == Goal::Chord {
            sentences.push(say!(
                self.words(),
                "learn-chord-them",
                how = how_to(self.words()).chord
            ));
        }
        Answer { hint: Some(advice), ..Answer::account(sentences) }
    }
}
