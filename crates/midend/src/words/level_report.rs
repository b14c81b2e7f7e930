//! A report on a level, as a few figures and sentences. No figure is more exact than its sample.

use engine::Grade;
use levels::Level;
use session::coach::workshop::{Comparison, Difference, Report, Share};

use super::{Figures, Words, say};

/// A smaller sample is given in counts, since a percentage would suggest more than it knows.
const FEWEST_FOR_PERCENT: usize = 30;
/// With this many boards, percentages are rounded to 5 and not to 10.
const FEWEST_FOR_FIVES: usize = 100;
/// The columns between two of a table.
const GUTTER: usize = 3;

impl Words {
    /// Returns a report's figures with their names. While the report is awaited, the names are there
    /// already, so that nothing moves when it comes.
    pub(crate) fn tried_figures(&self, report: Option<&Report>) -> Figures {
        let figure = |label: String, value: &dyn Fn(&Report) -> String| {
            (label, report.map_or_else(|| say!(self, "tried-pending"), value))
        };
        let dealt = |Report { dealt, .. }: &Report| {
            say!(self, "tried-dealt-of", count = dealt.count, of = dealt.of)
        };
        let mut figures = vec![
            figure(say!(self, "tried-dealt"), &dealt),
            figure(say!(self, "tried-needs-guess"), &|report| self.sampled(report.needs_guess)),
            figure(say!(self, "tried-solver-wins"), &|report| self.sampled(report.solver_wins)),
            figure(say!(self, "tried-length"), &|report| self.usual_length(report)),
        ];
        for (place, grade) in Grade::ALL.into_iter().enumerate() {
            let label = say!(self, "tried-grade", grade = self.grade(grade));
            figures.push(figure(label, &|report| self.sampled(report.grades[place])));
        }
        figures
    }

    /// Sums a report up in a sentence or two. The level must have boards.
    pub(crate) fn tried_gist(&self, comparison: &Comparison) -> String {
        let report = &comparison.report;
        if report.rules.puzzle().is_some() {
            return self.tried_puzzle(report);
        }
        let boards = report.dealt.count;
        let gist = match report.commonest_grade() {
            _ if boards < report.dealt.of => {
                return say!(self, "tried-often-undealt", count = boards, of = report.dealt.of);
            }
            Some((grade, share)) if report.rules.no_guess() => {
                let grade = self.grade(grade);
                say!(
                    self,
                    "tried-by-logic",
                    boards = boards,
                    share = self.sampled(share),
                    grade = grade
                )
            }
            _ => {
                let guesses = self.sampled(report.needs_guess);
                let wins = self.sampled(report.solver_wins);
                say!(self, "tried-with-guesses", boards = boards, guesses = guesses, wins = wins)
            }
        };
        self.passage([gist].into_iter().chain(self.difference(comparison)))
    }

    /// Returns the lines of `levels report` for a `level` that has boards. `width_of` counts the
    /// terminal columns that a text takes up.
    pub fn level_report(
        &self,
        level: &Level,
        comparison: &Comparison,
        width_of: impl Fn(&str) -> usize,
    ) -> Vec<String> {
        let report = &comparison.report;
        let mut lines = Vec::new();
        if report.rules.puzzle().is_some() {
            lines.push(self.tried_puzzle(report));
        } else {
            let mut columns = vec![(level, report)];
            if let Some((other, its_report)) = &comparison.beside {
                lines.push(say!(self, "tried-nearest", level = self.level(other)));
                columns.push((other, its_report));
            }
            lines.push(String::new());
            lines.extend(self.tried_table(&columns, width_of));
            lines.push(String::new());
            let Share { count, of } = report.dealt;
            if count < of {
                lines.push(say!(self, "tried-often-undealt", count = count, of = of));
            } else {
                lines.extend(self.difference(comparison).or_else(|| self.likeness(comparison)));
                lines.push(self.sample_size(count));
            }
        }
        if let Some(board) = &report.sample {
            lines.push(String::new());
            lines.extend(self.sample_board(&board.layout, report.rules.puzzle().is_some()));
        }
        lines
    }

    fn tried_table(
        &self,
        columns: &[(&Level, &Report)],
        width_of: impl Fn(&str) -> usize,
    ) -> Vec<String> {
        let labels = self.tried_figures(None).into_iter().map(|(label, _)| label);
        let mut lines = Vec::from_iter([String::new()].into_iter().chain(labels));
        for &(level, report) in columns {
            let edge = lines.iter().map(|line| width_of(line)).max().unwrap_or(0) + GUTTER;
            let values = self.tried_figures(Some(report)).into_iter().map(|(_, value)| value);
            let heading = self.title_of(level).to_owned();
            for (line, text) in lines.iter_mut().zip([heading].into_iter().chain(values)) {
                *line += &" ".repeat(edge - width_of(line));
                *line += &text;
            }
        }
        lines
    }

    fn tried_puzzle(&self, report: &Report) -> String {
        let logic = match report.commonest_grade() {
            Some((grade, _)) => say!(self, "grade-of-puzzle", grade = self.grade(grade)),
            None => say!(self, "tried-puzzle-guess"),
        };
        let length = say!(self, "tried-puzzle-length", clicks = report.bbbv.unwrap_or(0.0));
        self.passage([logic, length])
    }

    fn difference(&self, comparison: &Comparison) -> Option<String> {
        let key = match comparison.difference()? {
            Difference::WonMore => "tried-won-more",
            Difference::WonLess => "tried-won-less",
            Difference::GuessedMore => "tried-guessed-more",
            Difference::GuessedLess => "tried-guessed-less",
            Difference::EasierLogic => "tried-easier-logic",
            Difference::EasierLogicThoughDenser => "tried-easier-though-denser",
            Difference::HarderLogic => "tried-harder-logic",
        };
        let (other, _) = comparison.beside.as_ref()?;
        Some(say!(self, key, level = self.title_of(other)))
    }

    /// A small sample that shows no difference is no sign that there is none.
    fn likeness(&self, comparison: &Comparison) -> Option<String> {
        let is_telling = comparison.report.dealt.count >= FEWEST_FOR_PERCENT;
        let (other, _) = comparison.beside.as_ref().filter(|_| is_telling)?;
        Some(say!(self, "tried-alike", level = self.title_of(other)))
    }

    fn sample_size(&self, boards: usize) -> String {
        if boards < FEWEST_FOR_PERCENT {
            return say!(self, "tried-few", boards = boards);
        }
        // A share of a half is the least certain.
        let [low, high] = Share { count: boards / 2, of: boards }.interval();
        say!(self, "tried-margin", points = (50.0 * (high - low)).round())
    }

    /// Such as `none`, `3/8`, `~60%` or `<5%`.
    fn sampled(&self, share: Share) -> String {
        let Share { count, of } = share;
        let step = if of < FEWEST_FOR_FIVES { 10 } else { 5 };
        let percent = (100.0 * share.rate() / f64::from(step)).round() as u32 * step;
        match percent {
            _ if of == 0 => "-".into(),
            _ if count == 0 => say!(self, "share-none"),
            _ if count == of => say!(self, "share-all"),
            _ if of < FEWEST_FOR_PERCENT => format!("{count}/{of}"),
            0 => format!("<{step}%"),
            100 => format!(">{}%", 100 - step),
            _ => say!(self, "share-about", figure = format!("{percent}%")),
        }
    }

    /// Gives the median 3BV to two significant figures.
    fn usual_length(&self, report: &Report) -> String {
        let Some(bbbv) = report.bbbv else { return "-".into() };
        let unit = 10_f64.powf((bbbv.log10().floor() - 1.0).max(0.0));
        say!(self, "share-about", figure = ((bbbv / unit).round() * unit).to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn a_share_is_no_more_exact_than_its_sample() {
        let words = Words::new(Language::English);
        for (count, of, expected) in [
            (0, 0, "-"),
            (0, 8, "none"),
            (3, 8, "3/8"),
            (8, 8, "all"),
            (1, 60, "<10%"),
            (33, 60, "~60%"),
            (59, 60, ">90%"),
            (1, 400, "<5%"),
            (218, 400, "~55%"),
            (399, 400, ">95%"),
        ] {
            assert_eq!(words.sampled(Share { count, of }), expected, "{count} of {of}");
        }
    }
}
