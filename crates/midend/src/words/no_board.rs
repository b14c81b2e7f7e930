//! Says that no board was found, and what to change. A level's other warnings are joined to that here.

use engine::{Grade, Rules};
use levels::{Level, LevelList};
use session::coach::workshop::{DealVerdict, Remedy};

use super::{Words, say};

impl Words {
    /// Returns a sentence or two for each warning about a level of `list`. The level has a `verdict`
    /// once it has been checked.
    pub fn warnings_of(
        &self,
        list: &LevelList,
        level: &Level,
        verdict: Option<&DealVerdict>,
    ) -> Vec<String> {
        let written = list.warnings_of(level).map(|warning| self.oddity(&warning.oddity));
        self.verdict_warning(level.rules(), verdict).into_iter().chain(written).collect()
    }

    /// Does what [`Words::warnings_of`] does, and starts each warning with the level's name.
    pub fn named_warnings_of(
        &self,
        list: &LevelList,
        level: &Level,
        verdict: Option<&DealVerdict>,
    ) -> Vec<String> {
        let named = |warning: String| say!(self, "named", name = level.name(), value = warning);
        let written = list.warnings_of(level).map(|warning| self.level_warning(warning));
        self.verdict_warning(level.rules(), verdict).map(named).into_iter().chain(written).collect()
    }

    fn verdict_warning(&self, rules: &Rules, verdict: Option<&DealVerdict>) -> Option<String> {
        match verdict? {
            DealVerdict::Dealt => None,
            &DealVerdict::NoBoard(remedy) => Some(self.undealable(rules, Some(remedy))),
            DealVerdict::NeedsGuess(repair) => {
                let remedy = self.puzzle_remedy(rules.topology(), repair);
                Some(self.passage([say!(self, "tried-puzzle-guess"), remedy]))
            }
        }
    }

    /// Says that so many levels were too many or too large to be checked by dealing them.
    pub fn levels_not_dealt(&self, count: usize) -> String {
        say!(self, "cli-levels-unchecked", count = count)
    }

    /// Tells a level's author that it has no board, and what to write. Without a `remedy` that has
    /// been tried, the advice is general.
    pub fn undealable(&self, rules: &Rules, remedy: Option<Remedy>) -> String {
        let advice = match remedy {
            Some(Remedy::Mines(mines)) => say!(self, "remedy-mines", mines = mines),
            Some(Remedy::Grade(grade)) => {
                say!(self, "remedy-grade", written = format!("{grade:?}"))
            }
            Some(Remedy::Ordinary) => say!(self, "remedy-ordinary"),
            None => say!(self, "remedy-unknown", advice = self.advice_for(rules.grade(), None)),
        };
        self.passage([self.none_found(rules), advice])
    }

    /// Says the same in a player's words, for the form, which has no fields of the file.
    pub(crate) fn undealable_in_form(&self, rules: &Rules, remedy: Option<Remedy>) -> String {
        let advice = say!(self, "remedy-unknown", advice = self.advice_for(rules.grade(), remedy));
        self.passage([self.none_found(rules), advice])
    }

    fn none_found(&self, rules: &Rules) -> String {
        match rules.grade() {
            Some(grade) => say!(self, "undealable-at-grade", grade = self.grade(grade)),
            None => say!(self, "undealable"),
        }
    }

    /// Says that no board of this grade was found, with general advice.
    pub(crate) fn no_board_of(&self, grade: Grade) -> String {
        self.no_board_but(grade, None)
    }

    /// Says that no board of this grade was found, and what to try.
    pub(crate) fn no_board_but(&self, grade: Grade, remedy: Option<Remedy>) -> String {
        let advice = self.advice_for(Some(grade), remedy);
        say!(self, "no-graded-board", grade = self.grade(grade), advice = advice)
    }

    /// Says that no board was found, as an error of the command line.
    pub fn no_board_error(&self, grade: Option<Grade>, remedy: Option<Remedy>) -> String {
        let advice = self.advice_for(grade, remedy);
        match grade {
            Some(grade) => {
                say!(self, "cli-no-graded-board", grade = self.grade(grade), advice = advice)
            }
            None => say!(self, "cli-no-board", advice = advice),
        }
    }

    /// Returns what follows the word "try". Only too many mines rule out an Easy board, whereas a
    /// harder one may also have too few.
    fn advice_for(&self, grade: Option<Grade>, remedy: Option<Remedy>) -> String {
        match (remedy, grade) {
            (Some(Remedy::Mines(mines)), _) => say!(self, "advice-mines", mines = mines),
            (Some(Remedy::Grade(grade)), _) => {
                say!(self, "advice-grade", grade = self.grade(grade))
            }
            (Some(Remedy::Ordinary), _) => say!(self, "advice-ordinary"),
            (None, None) => say!(self, "advice-for-any"),
            (None, Some(Grade::Easy)) => say!(self, "advice-for-easy"),
            (None, Some(_)) => say!(self, "advice-for-harder"),
        }
    }
}
