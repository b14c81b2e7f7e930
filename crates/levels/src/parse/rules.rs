//! The fields of an entry that make its rules, and what its base gives for those that it leaves out.

use engine::{Grade, Grid, Guesses, MAX_SIDE, RuleOptions, Rules, Start, Topology};
use files::{Document, FormProblem, Raw};

use super::{Reader, SWITCH, mines_at, picture::Kind};
use crate::{
    Error, Problem, advice::mines_in_percent, base::Base, check_start, entry::Entry,
    warning::fraction_in_percent,
};

pub(super) const STARTS: &[(&str, Start)] =
    &[("Opening", Start::Opening), ("Safe", Start::Safe), ("Any", Start::Any)];
const GRIDS: &[(&str, Grid)] = &[("Square", Grid::Square), ("Hex", Grid::Hex)];
const GUESSES: &[(&str, Guesses)] =
    &[("Chance", Guesses::Chance), ("Fair", Guesses::Fair), ("Strict", Guesses::Strict)];
const GRADES: &[(&str, Option<Grade>)] = &[
    ("Easy", Some(Grade::Easy)),
    ("Medium", Some(Grade::Medium)),
    ("Hard", Some(Grade::Hard)),
    ("Evil", Some(Grade::Evil)),
    ("None", None),
];

impl Reader<'_> {
    /// Reads the rules of `entry`, which was read from `raw`.
    pub(super) fn rules(
        &mut self,
        raw: Raw<'_>,
        entry: &Entry<'_>,
        base: Option<&Base>,
    ) -> Result<Rules, Error> {
        let fields = RuleFields { document: self.document, raw, entry, base };
        let given_picture = fields.given_picture();
        if let Some(rules) = given_picture {
            self.count_picture(rules.topology(), fields.blame(None))?;
        }

        let rules = if let Some(puzzle) = entry.puzzle {
            fields.refuse_dealing()?;
            let picture = self.picture(Kind::Puzzle, puzzle, entry)?;
            let layout = picture.layout(&fields.on_its_grid(picture.outline.clone())?);
            Rules::of_puzzle(layout.map_err(|problem| self.document.error(puzzle, problem))?)
        } else if let Some(layout) = given_picture.and_then(Rules::puzzle) {
            fields.refuse_dealing()?;
            let board = fields.on_its_grid(layout.topology().clone())?;
            let moved = Rules::of_puzzle(layout.clone()).with_grid(board.grid(), board.wraps());
            moved.map_err(|problem| fields.error(entry.wrap, problem))?
        } else {
            let outline = match (entry.shape, given_picture) {
                (Some(shape), _) => self.picture(Kind::Shape, shape, entry)?.outline,
                (None, Some(rules)) => rules.topology().clone(),
                (None, None) => fields.rectangle()?,
            };
            fields.with_mines(fields.on_its_grid(outline)?)?
        };
        fields.with_options(rules)
    }

    /// Returns the percentage that the entry's mines come from, if they are not a count.
    pub(super) fn density(
        &self,
        entry: &Entry<'_>,
        base: Option<&Base>,
    ) -> Result<Option<f64>, Error> {
        match entry.density {
            Some(raw) => self.document.percentage("density", raw).map(Some),
            None if entry.mines.is_some() || entry.puzzle.is_some() => Ok(None),
            None => Ok(base.and_then(|base| base.density)),
        }
    }
}

/// One entry, and the base that it falls back on.
struct RuleFields<'a> {
    document: &'a Document<'a>,
    raw: Raw<'a>,
    entry: &'a Entry<'a>,
    base: Option<&'a Base>,
}

impl<'a> RuleFields<'a> {
    /// Returns what an error about a field points at: its `value`, or else the base that gave it.
    fn blame(&self, value: Option<Raw<'a>>) -> Raw<'a> {
        value.or(self.entry.base).unwrap_or(self.raw)
    }

    fn error(&self, value: Option<Raw<'a>>, problem: impl Into<Problem>) -> Error {
        self.document.error(self.blame(value), problem)
    }

    /// Reads one of a few words. A field that is left out is `given`, and `None` is the default.
    fn choice<T: Copy + Default>(
        &self,
        (field, value): (&'static str, Option<Raw<'_>>),
        choices: &[(&str, T)],
        given: T,
    ) -> Result<T, Error> {
        match value {
            Some(raw) => self.document.choice(field, raw, choices),
            None if self.entry.leaves_out(field) => Ok(given),
            None => Ok(T::default()),
        }
    }

    /// Returns the base, if it has a shape or a puzzle, and the entry has neither field.
    fn drawn_base(&self) -> Option<&'a Base> {
        let has_no_picture = self.entry.leaves_out("shape") && self.entry.leaves_out("puzzle");
        self.base.filter(|base| base.is_drawn() && has_no_picture)
    }

    /// Returns the base's rules, if the entry takes its shape or its puzzle from them.
    fn given_picture(&self) -> Option<&'a Rules> {
        let has_no_size = self.entry.width.is_none() && self.entry.height.is_none();
        self.drawn_base().filter(|_| has_no_size).map(Base::rules)
    }

    /// Fails if the entry says how a board is dealt, which a puzzle never is.
    fn refuse_dealing(&self) -> Result<(), Error> {
        let entry = self.entry;
        let dealing = [
            ("shape", entry.shape),
            ("mines", entry.mines),
            ("density", entry.density),
            ("start", entry.start),
            ("no_guess", entry.no_guess),
            ("grade", entry.grade),
        ];
        match dealing.into_iter().find(|(_, value)| value.is_some()) {
            Some((field, value)) => Err(self.error(value, Problem::NotForPuzzle(field))),
            None => Ok(()),
        }
    }

    fn rectangle(&self) -> Result<Topology, Error> {
        let entry = self.entry;
        if self.drawn_base().is_some() && (entry.width.is_none() || entry.height.is_none()) {
            return Err(self.error(entry.width.or(entry.height), Problem::OneSideOfDrawnBase));
        }
        let given = self.base.map(|base| base.rules().topology());
        let side = |field, value: Option<Raw<'_>>, given: Option<usize>| match value {
            Some(raw) => self.document.number(field, raw),
            None => given.ok_or_else(|| self.error(None, FormProblem::MissingField(field))),
        };
        let width = side("width", entry.width, given.map(Topology::width))?;
        let height = side("height", entry.height, given.map(Topology::height))?;
        let culprit = if (1..=MAX_SIDE).contains(&width) { entry.height } else { entry.width };
        Topology::new(width, height).map_err(|error| self.error(culprit, error))
    }

    /// Puts `outline` on the entry's grid, and joins its edges if the entry says so.
    fn on_its_grid(&self, outline: Topology) -> Result<Topology, Error> {
        let (grid, wrap) = self.base.map_or((Grid::Square, false), Base::grid);
        let grid = self.choice(("grid", self.entry.grid), GRIDS, grid)?;
        let wrap = self.choice(("wrap", self.entry.wrap), SWITCH, wrap)?;
        outline.with_grid(grid, wrap).map_err(|error| self.error(self.entry.wrap, error))
    }

    fn with_mines(&self, board: Topology) -> Result<Rules, Error> {
        let document = self.document;
        let entry = self.entry;
        let cells = board.cell_count();
        let most = cells - 1;
        let mines = match (entry.mines, entry.density, self.base) {
            (Some(_), Some(_), _) => {
                return Err(self.error(entry.density, Problem::MinesAndDensity));
            }
            (Some(mines), None, _) => match mines_in_percent(mines.as_str()) {
                Some(problem) => return Err(document.error(mines, problem)),
                None => document.number("mines", mines)?,
            },
            (None, Some(density), _) => {
                let percent = document.percentage("density", density)?;
                let mines = mines_at(percent, cells);
                if mines == 0 && percent < 1.0 && mines_at(100.0 * percent, cells) > 0 {
                    let meant = fraction_in_percent(percent);
                    return Err(document.error(density, Problem::DensityAsFraction(meant)));
                }
                if !(1..=most).contains(&mines) {
                    return Err(document.error(density, Problem::Density { most }));
                }
                mines
            }
            (None, None, Some(base)) => {
                let mines = base.mines_among(cells);
                if !(1..=most).contains(&mines) {
                    return Err(self.error(None, Problem::BaseMines { mines, most }));
                }
                mines
            }
            (None, None, None) => return Err(self.error(None, FormProblem::MissingField("mines"))),
        };
        Rules::new(board, mines).map_err(|error| self.error(entry.mines, error))
    }

    fn with_options(&self, rules: Rules) -> Result<Rules, Error> {
        let entry = self.entry;
        // Only a `no_guess` that the entry turns off takes away the base's grade and strict guesses.
        let keeps_no_guess = self.choice(("no_guess", entry.no_guess), SWITCH, true)?;
        let given = self.base.map_or_else(RuleOptions::default, |base| {
            base.options(rules.puzzle().is_none(), keeps_no_guess)
        });
        let start = self.choice(("start", entry.start), STARTS, given.start)?;
        let no_guess = self.choice(("no_guess", entry.no_guess), SWITCH, given.no_guess)?;
        let grade = self.choice(("grade", entry.grade), GRADES, given.grade)?;
        let guesses = self.choice(("guesses", entry.guesses), GUESSES, given.guesses)?;
        let last_flag_ends =
            self.choice(("last_flag_ends", entry.last_flag_ends), SWITCH, given.last_flag_ends)?;
        let lives = match entry.lives {
            Some(raw) => self.document.number("lives", raw)?,
            None if entry.leaves_out("lives") => given.lives.get(),
            None => 1,
        };

        let options = RuleOptions { start, no_guess, grade, last_flag_ends, ..Default::default() };
        let rules = rules.with_options(options).with_guesses(guesses);
        let rules = rules.map_err(|error| self.error(entry.guesses, error))?;
        if entry.start.is_some() {
            check_start(start, guesses).map_err(|problem| self.error(entry.start, problem))?;
        }
        if entry.no_guess.is_some() && !no_guess {
            if grade.is_some() {
                return Err(self.error(entry.no_guess, Problem::GradeWithGuessing));
            }
            if guesses == Guesses::Strict {
                return Err(self.error(entry.no_guess, Problem::StrictWithGuessing));
            }
        }
        rules.with_lives(lives).map_err(|error| self.error(entry.lives.or(entry.guesses), error))
    }
}
