//! The fields of an entry that make its rules.

use engine::{Grade, Grid, Guesses, MAX_SIDE, Rules, Start, Topology};
use files::{FormProblem, Raw};

use super::{Reader, mines_at, picture::Kind};
use crate::{Error, Problem, advice::mines_in_percent, check_start, entry::Entry};

pub(super) const STARTS: &[(&str, Start)] =
    &[("Opening", Start::Opening), ("Safe", Start::Safe), ("Any", Start::Any)];
const GRIDS: &[(&str, Grid)] = &[("Square", Grid::Square), ("Hex", Grid::Hex)];
const GUESSES: &[(&str, Guesses)] =
    &[("Chance", Guesses::Chance), ("Fair", Guesses::Fair), ("Strict", Guesses::Strict)];
const GRADES: &[(&str, Grade)] = &[
    ("Easy", Grade::Easy),
    ("Medium", Grade::Medium),
    ("Hard", Grade::Hard),
    ("Evil", Grade::Evil),
];

/// The fields that say how a board is dealt, which a puzzle never is.
const DEALING: [&str; 6] = ["shape", "mines", "density", "start", "no_guess", "grade"];

impl Reader<'_> {
    /// Reads an entry's rules. The value that says how many mines there are comes with them, for an
    /// error to point at.
    pub(super) fn rules<'e>(
        &mut self,
        raw: Raw<'_>,
        entry: &Entry<'e>,
    ) -> Result<(Raw<'e>, Rules), Error> {
        let (count_at, rules) = match entry.puzzle {
            Some(puzzle) => (puzzle, self.puzzle(puzzle, entry)?),
            None => self.dealt(raw, entry)?,
        };
        Ok((count_at, self.with_rules_of_play(rules, entry)?))
    }

    /// Adds the rules that change what a move does. They are read for a puzzle too.
    fn with_rules_of_play(&self, mut rules: Rules, entry: &Entry<'_>) -> Result<Rules, Error> {
        let document = self.document;
        if let Some(raw) = entry.guesses {
            let guesses = document.choice("guesses", raw, GUESSES)?;
            rules = rules.with_guesses(guesses).map_err(|error| document.error(raw, error))?;
            self.check_dealing_suits(guesses, entry)?;
        }
        if let Some(raw) = entry.lives {
            let lives = document.number("lives", raw)?;
            rules = rules.with_lives(lives).map_err(|error| document.error(raw, error))?;
        }
        Ok(rules.with_last_flag_ends(self.switch("last_flag_ends", entry.last_flag_ends)?))
    }

    /// Fails if the entry has a `start` or a `no_guess` that `guesses` would overrule.
    fn check_dealing_suits(&self, guesses: Guesses, entry: &Entry<'_>) -> Result<(), Error> {
        let document = self.document;
        if let Some(raw) = entry.start {
            let start = document.choice("start", raw, STARTS)?;
            check_start(start, guesses).map_err(|problem| document.error(raw, problem))?;
        }
        if let Some(raw) = entry.no_guess
            && guesses == Guesses::Strict
            && !document.switch("no_guess", raw)?
        {
            return Err(document.error(raw, Problem::StrictWithGuessing));
        }
        Ok(())
    }

    fn puzzle(&mut self, raw: Raw<'_>, entry: &Entry<'_>) -> Result<Rules, Error> {
        let written = entry.fields();
        for field in DEALING {
            if let Some(&value) = written.get(field) {
                return Err(self.document.error(value, Problem::NotForPuzzle(field)));
            }
        }
        let picture = self.picture(Kind::Puzzle, raw, entry)?;
        let board = self.on_its_grid(picture.outline.clone(), raw, entry)?;
        let layout = picture.layout(&board).map_err(|problem| self.document.error(raw, problem))?;
        Ok(Rules::of_puzzle(layout))
    }

    /// Reads the rules of a level that is not a puzzle. The result is as for [`Reader::rules`].
    fn dealt<'e>(&mut self, raw: Raw<'_>, entry: &Entry<'e>) -> Result<(Raw<'e>, Rules), Error> {
        let document = self.document;
        let start =
            entry.start.map_or(Ok(Start::Opening), |raw| document.choice("start", raw, STARTS))?;
        let outline = match entry.shape {
            Some(shape) => self.picture(Kind::Shape, shape, entry)?.outline,
            None => self.rectangle(raw, entry)?,
        };
        let board = self.on_its_grid(outline, raw, entry)?;
        let (count_at, mines) = self.mines(raw, entry, board.cell_count())?;
        let rules = Rules::new(board, mines).map_err(|error| document.error(count_at, error))?;
        let no_guess = self.switch("no_guess", entry.no_guess)?;
        let grade = entry.grade.map(|raw| document.choice("grade", raw, GRADES)).transpose()?;
        if let Some(written) = entry.no_guess
            && !no_guess
            && grade.is_some()
        {
            return Err(document.error(written, Problem::GradeWithGuessing));
        }
        Ok((count_at, rules.with_start(start).with_no_guess(no_guess).with_grade(grade)))
    }

    fn switch(&self, field: &'static str, raw: Option<Raw<'_>>) -> Result<bool, Error> {
        raw.map_or(Ok(false), |raw| self.document.switch(field, raw))
    }

    fn rectangle(&self, raw: Raw<'_>, entry: &Entry<'_>) -> Result<Topology, Error> {
        let document = self.document;
        let side = |field, value: Option<_>| -> Result<_, Error> {
            let value =
                value.ok_or_else(|| document.error(raw, FormProblem::MissingField(field)))?;
            Ok((value, document.number(field, value)?))
        };
        let (width_at, width) = side("width", entry.width)?;
        let (height_at, height) = side("height", entry.height)?;
        let culprit = if (1..=MAX_SIDE).contains(&width) { height_at } else { width_at };
        Topology::new(width, height).map_err(|error| document.error(culprit, error))
    }

    /// Puts `outline` on the entry's grid, and joins its edges if the entry says so.
    fn on_its_grid(
        &self,
        outline: Topology,
        raw: Raw<'_>,
        entry: &Entry<'_>,
    ) -> Result<Topology, Error> {
        let document = self.document;
        let grid =
            entry.grid.map_or(Ok(Grid::Square), |raw| document.choice("grid", raw, GRIDS))?;
        let board = outline.with_grid(grid, self.switch("wrap", entry.wrap)?);
        board.map_err(|error| document.error(entry.wrap.unwrap_or(raw), error))
    }

    /// Returns the value that says how many mines there are, and that number.
    fn mines<'e>(
        &self,
        raw: Raw<'_>,
        entry: &Entry<'e>,
        cells: usize,
    ) -> Result<(Raw<'e>, usize), Error> {
        let document = self.document;
        match (entry.mines, entry.density) {
            (Some(mines), None) => match mines_in_percent(mines.as_str()) {
                Some(problem) => Err(document.error(mines, problem)),
                None => Ok((mines, document.number("mines", mines)?)),
            },
            (None, Some(density)) => {
                let mines = mines_at(document.percentage("density", density)?, cells);
                if !(1..cells).contains(&mines) {
                    return Err(document.error(density, Problem::Density { most: cells - 1 }));
                }
                Ok((density, mines))
            }
            (Some(_), Some(density)) => Err(document.error(density, Problem::MinesAndDensity)),
            (None, None) => Err(document.error(raw, FormProblem::MissingField("mines"))),
        }
    }
}
