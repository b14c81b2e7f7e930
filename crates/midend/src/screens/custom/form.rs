//! What has been typed into the form, and the level that it describes.

use engine::{Grid, Guesses, RuleOptions, Rules, RulesError, Start, Topology};
use levels::{Level, Problem, name_of_rules};
use store::{Draft, FormValues};

use crate::{
    screens::shell::TextBox,
    words::{Words, say},
};

/// Enough for a mine in every cell of the largest board.
const MOST_DIGITS: usize = 7;

/// Why the form describes no level.
pub(super) enum FormError {
    /// A box holds no number. `label` is the key of the box's name.
    NotANumber {
        label: &'static str,
    },
    Level(Problem),
}

impl FormError {
    pub(super) fn describe(&self, words: &Words) -> String {
        match self {
            Self::NotANumber { label } => say!(words, "custom-number", field = say!(words, label)),
            Self::Level(problem) => words.level_problem(problem),
        }
    }
}

impl From<Problem> for FormError {
    fn from(problem: Problem) -> Self {
        Self::Level(problem)
    }
}

impl From<RulesError> for FormError {
    fn from(error: RulesError) -> Self {
        Self::Level(error.into())
    }
}

pub(super) struct Form {
    /// The level that the form started from, which has all that the form does not show.
    pub(super) base: Level,
    /// The base is written in the player's file, and can be changed there.
    pub(super) is_own: bool,
    /// The base comes with the program. It is `is_own` too in a copy of the source.
    pub(super) is_shipped: bool,
    pub(super) keeps_puzzle: bool,
    pub(super) keeps_shape: bool,
    pub(super) width: TextBox,
    pub(super) height: TextBox,
    pub(super) mines: TextBox,
    pub(super) name: TextBox,
    pub(super) options: RuleOptions,
    pub(super) is_hex: bool,
    pub(super) wraps: bool,
}

impl Form {
    pub(super) fn new(base: Level, is_own: bool, is_shipped: bool) -> Self {
        let rules = base.rules();
        let board = base.rules().topology();
        let number = |number: usize| TextBox::new(&number.to_string(), MOST_DIGITS);
        // A name that was made from the rules is left out, so that it follows them.
        let has_name = is_own && base.name() != name_of_rules(rules);
        let mut options = rules.options();
        if rules.puzzle().is_some() {
            // A puzzle's start was not chosen, so a board that replaces it gets the usual one.
            options.start = Start::Opening;
        }
        Self {
            is_own,
            is_shipped,
            keeps_puzzle: rules.puzzle().is_some(),
            keeps_shape: board.has_holes(),
            width: number(board.width()),
            height: number(board.height()),
            mines: number(rules.mines()),
            name: TextBox::new(if has_name { base.name() } else { "" }, levels::MAX_NAME_LENGTH),
            options,
            is_hex: board.grid() == Grid::Hex,
            wraps: board.wraps(),
            base,
        }
    }

    /// What has been changed since the form opened on its base, if anything has.
    pub(super) fn draft(&self) -> Option<Draft> {
        let original = Self::new(self.base.clone(), self.is_own, self.is_shipped).values();
        let values = self.values();
        (values != original).then(|| Draft::Form {
            level: self.base.name().into(),
            original,
            values,
        })
    }

    /// Brings back what was typed, unless the base has changed since.
    pub(super) fn restore(&mut self, draft: &Draft) {
        let Draft::Form { original, values, .. } = draft else { return };
        if *original != self.values() {
            return;
        }
        self.name.set(&values.name);
        self.width.set(&values.width);
        self.height.set(&values.height);
        self.mines.set(&values.mines);
        self.keeps_puzzle = values.keeps_puzzle;
        self.keeps_shape = values.keeps_shape;
        self.options = values.options;
        self.is_hex = values.is_hex;
        self.wraps = values.wraps;
    }

    fn values(&self) -> FormValues {
        FormValues {
            name: self.name.text().into(),
            width: self.width.text().into(),
            height: self.height.text().into(),
            mines: self.mines.text().into(),
            keeps_puzzle: self.keeps_puzzle,
            keeps_shape: self.keeps_shape,
            options: self.options,
            is_hex: self.is_hex,
            wraps: self.wraps,
        }
    }

    /// Whether boards will need no guess. Strict guesses imply that only while they are chosen, so
    /// stepping past them leaves the form as it was.
    pub(super) fn no_guess(&self) -> bool {
        self.options.no_guess || self.options.guesses == Guesses::Strict
    }

    /// The start that boards will have, which other rules may decide.
    pub(super) fn start(&self) -> Start {
        match self.options.start {
            _ if self.no_guess() => Start::Opening,
            Start::Any if self.options.guesses == Guesses::Fair => Start::Safe,
            start => start,
        }
    }

    /// Only a no-guess board has a grade or strict guesses.
    pub(super) fn set_no_guess(&mut self, no_guess: bool) {
        self.options.no_guess = no_guess;
        if !no_guess {
            self.options.grade = None;
            if self.options.guesses == Guesses::Strict {
                self.options.guesses = Guesses::Chance;
            }
        }
    }

    /// Whether the player has typed a name other than the base's.
    pub(super) fn is_renamed(&self) -> bool {
        !["", self.base.name()].contains(&self.name.text().trim())
    }

    /// The base as the form has changed it, or what is wrong with that.
    pub(super) fn changed_level(&self) -> Result<Level, FormError> {
        let level = self.level(Level::renamed)?;
        // A shipped level's translations and description would be wrong for another level.
        if self.is_shipped && level.name() != self.base.name() {
            return self.new_level();
        }
        Ok(level)
    }

    /// A level to stand beside the base.
    pub(super) fn new_level(&self) -> Result<Level, FormError> {
        // A shipped level's group is no place for one of the player's own.
        let alone = |level: &Level, name: &str| Level::new(name, level.rules().clone());
        self.level(if self.is_own && !self.is_shipped { Level::copy_named } else { alone })
    }

    /// A game goes by the base's name only if it has the base's rules.
    pub(super) fn level_to_play(&self) -> Result<Level, FormError> {
        let level = self.new_level()?;
        if self.is_renamed() {
            Ok(level)
        } else if level.rules() == self.base.rules() {
            Ok(self.base.clone())
        } else {
            Ok(Level::unnamed(level.rules().clone())?)
        }
    }

    fn level(&self, named: fn(&Level, &str) -> Result<Level, Problem>) -> Result<Level, FormError> {
        let rules = self.rules()?;
        let name = match self.name.text().trim() {
            "" => name_of_rules(&rules),
            name => name.to_owned(),
        };
        Ok(named(&self.base.with_rules(rules)?, &name)?)
    }

    pub(super) fn rules(&self) -> Result<Rules, FormError> {
        let rules = if self.keeps_puzzle { self.base.rules().clone() } else { self.dealt_rules()? };
        let grid = if self.is_hex { Grid::Hex } else { Grid::Square };
        Ok(rules.try_with_options(self.options)?.with_grid(grid, self.wraps)?)
    }

    fn dealt_rules(&self) -> Result<Rules, FormError> {
        let number = |label, typed: &TextBox| typed.number().ok_or(FormError::NotANumber { label });
        let outline = if self.keeps_shape {
            Ok(self.base.rules().topology().clone())
        } else {
            let width = number("custom-width", &self.width)?;
            Topology::new(width, number("custom-height", &self.height)?)
        };
        let mines = number("fact-mines", &self.mines)?;
        Ok(Rules::new(outline?, mines)?)
    }
}
