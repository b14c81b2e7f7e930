//! What is wrong with a level, or with the rules of a board.

use engine::{Lives, MAX_JUDGED_CELLS, MAX_SIDE, RulesError};
use files::FormProblem;
use levels::{MAX_LEVELS, MAX_NAME_LENGTH, Problem};

use super::{in_file, translate};
use crate::words::{Platform, Words, say};

impl Words {
    /// Says what is wrong with a levels file, and shows the line that is at fault.
    pub fn levels_error(&self, error: &levels::Error) -> String {
        in_file(error, self.level_problem(&error.problem))
    }

    /// Says the same for a screen that may have room for only a line or two. The line and its mend
    /// come first, and the file's folders last.
    pub(crate) fn levels_error_on_screen(&self, error: &levels::Error) -> String {
        let file = error.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let problem = self.level_problem(&error.problem);
        let mut lines = vec![match &error.excerpt {
            Some(at) => {
                say!(self, "problem-at-line", file = file, line = at.line, problem = problem)
            }
            None => self.about(file, problem),
        }];
        lines.extend(self.levels_error(error).lines().skip(1).map(String::from));
        if file != error.file {
            lines.push(say!(self, "problem-whole-path", path = error.file.as_str()));
        }
        lines.join("\n")
    }

    pub(crate) fn level_problem(&self, problem: &Problem) -> String {
        match problem {
            &Problem::Form(FormProblem::Encoding { line })
                if self.platform == Platform::Browser =>
            {
                say!(self, "problem-encoding-in-app", line = line)
            }
            Problem::Form(problem) => self.form_problem(problem),
            Problem::Rules(error) => self.rules_error(error),
            Problem::NoLevels => translate!(self, problem, "problem-no-levels"),
            Problem::TooManyLevels => {
                translate!(self, problem, "problem-levels", most = MAX_LEVELS)
            }
            Problem::NoMines => say!(self, "problem-no-mines"),
            Problem::NameLength => {
                translate!(self, problem, "problem-name", most = MAX_NAME_LENGTH)
            }
            Problem::NameNotPlain => translate!(self, problem, "problem-name-not-plain"),
            Problem::NameTaken(name) => {
                translate!(self, problem, "problem-name-taken", name = name)
            }
            Problem::ShapeSymbol(symbol) => {
                translate!(self, problem, "problem-shape-symbol", symbol = format!("{symbol:?}"))
            }
            &Problem::ShapeSize { width, height } => {
                translate!(self, problem, "problem-shape-size", width = width, height = height)
            }
            &Problem::ShapesTooLarge(most) => {
                translate!(self, problem, "problem-shapes", most = most)
            }
            Problem::MinesInPercent(number) => {
                translate!(self, problem, "problem-mines-in-percent", number = number)
            }
            Problem::MinesAndDensity => say!(self, "problem-mines-and-density"),
            Problem::DensityAsFraction(meant) => {
                say!(self, "problem-density-fraction", meant = meant)
            }
            &Problem::Density { most } => say!(self, "problem-density", most = most),
            &Problem::NotALine { field, most } => {
                translate!(self, problem, "problem-not-a-line", field = field, most = most)
            }
            Problem::UnknownEntry => translate!(self, problem, "problem-unknown-entry"),
            &Problem::NoCommaAfter(word) => {
                translate!(self, problem, "problem-pack-comma", word = word)
            }
            &Problem::SizeAsOneField { width, height } => {
                translate!(self, problem, "problem-size-field", width = width, height = height)
            }
            Problem::MisspeltBase { name, nearest } => {
                translate!(self, problem, "problem-misspelt-base", name = name, nearest = nearest)
            }
            Problem::UnknownBase(name) => {
                translate!(self, problem, "problem-unknown-base", name = name)
            }
            Problem::LaterBase(name) => {
                translate!(self, problem, "problem-later-base", name = name)
            }
            Problem::CircularBase(name) => {
                translate!(self, problem, "problem-circular-base", name = name)
            }
            &Problem::BaseMines { mines, most } => {
                say!(self, "problem-base-mines", mines = mines, most = most)
            }
            Problem::OneSideOfDrawnBase => translate!(self, problem, "problem-one-side"),
            Problem::NotInFile(name) => {
                translate!(self, problem, "problem-not-in-file", name = name)
            }
            Problem::ChangedElsewhere => say!(self, "editor-changed-elsewhere"),
            Problem::OnlyLevel => translate!(self, problem, "problem-only-level"),
            Problem::PuzzleSymbol(symbol) => {
                say!(self, "problem-puzzle-symbol", symbol = format!("{symbol:?}"))
            }
            &Problem::PuzzleSize { width, height } => {
                translate!(self, problem, "problem-puzzle-size", width = width, height = height)
            }
            Problem::EmptyPuzzle => say!(self, "problem-empty-puzzle"),
            &Problem::NotForPuzzle(field) => {
                translate!(self, problem, "problem-not-for-puzzle", field = field)
            }
            Problem::GradeWithGuessing => translate!(self, problem, "problem-grade-with-guessing"),
            Problem::StrictWithGuessing => {
                translate!(self, problem, "problem-strict-with-guessing")
            }
            Problem::StrictWithoutOpening => translate!(self, problem, "problem-strict-start"),
            Problem::FairWithoutProtection => translate!(self, problem, "problem-fair-start"),
        }
    }

    pub(super) fn rules_error(&self, error: &RulesError) -> String {
        match *error {
            RulesError::Size { .. } => translate!(self, error, "problem-size", most = MAX_SIDE),
            RulesError::WrapTooSmall => translate!(self, error, "problem-wrap-small"),
            RulesError::WrapOddHex => translate!(self, error, "problem-wrap-odd"),
            RulesError::NoCells => translate!(self, error, "problem-no-cells"),
            RulesError::TooManyMines { cells, .. } => say!(self, "problem-mines", most = cells - 1),
            RulesError::MineOffBoard => say!(self, "problem-mine-off-board"),
            RulesError::OpenNotSafe => translate!(self, error, "problem-open-not-safe"),
            RulesError::NothingToOpen => translate!(self, error, "problem-nothing-to-open"),
            RulesError::Lives(lives) => {
                translate!(self, error, "problem-lives", lives = lives, most = Lives::MOST.get())
            }
            RulesError::StrictWithLives => translate!(self, error, "problem-strict-with-lives"),
            RulesError::GuessesInPuzzle => translate!(self, error, "problem-guesses-in-puzzle"),
            RulesError::TooLargeToJudge { cells } => {
                translate!(
                    self,
                    error,
                    "problem-too-large-to-judge",
                    cells = cells,
                    most = MAX_JUDGED_CELLS
                )
            }
        }
    }
}
