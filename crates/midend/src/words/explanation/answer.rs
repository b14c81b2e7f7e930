//! The two ends of an explanation: where to look, and the answer or the guess.

use session::coach::{
    Explanation,
    explanation::{Answer, Step},
};
use solver::{Claim, Merit};

use super::{steps::who, teller::Teller};
use crate::words::{percent, say};

impl Teller<'_> {
    pub(super) fn look(self, explanation: &Explanation) -> String {
        let (words, count) = (self.words, explanation.clues.len());
        let spelt = self.spelt(count);
        let look = match explanation.clues[..] {
            _ if explanation.uses_count => say!(words, "look-count", count = count, spelt = spelt),
            [(_, 0)] => say!(words, "look-blank"),
            [(_, number)] => say!(words, "look-one", number = number),
            _ => say!(words, "look-several", spelt = spelt),
        };
        let warning = explanation.is_wrong_flag().then(|| say!(words, "look-wrong-flag"));
        let edges = self
            .reaches_across(explanation.clues.iter().map(|&(clue, _)| clue))
            .then(|| say!(words, "look-edges"));
        words.passage(warning.into_iter().chain([look]).chain(edges))
    }

    pub(super) fn answer(self, explanation: &Explanation) -> String {
        let (words, cells) = (self.words, explanation.cells.len());
        let kind = |claim| if claim == Claim::Safe { "safe" } else { "mine" };
        let places = match self.is_spoken {
            true => say!(words, "answer-places", cells = self.cells(&explanation.cells)),
            false => String::new(),
        };
        let answer = match (&explanation.answer, &explanation.steps[..]) {
            (Answer::Guess { risk, is_exact, merit }, _) => {
                return self.guess(explanation, *risk, *is_exact, merit);
            }
            (&Answer::Follows(claim), [.., Step::Settles { source, given }]) => {
                let basis = if given.is_empty() { "alone" } else { "rest" };
                let groups = Vec::from_iter(given.iter().map(|tally| tally.group.clone()));
                let clue = source.clues.first().map_or(String::new(), |clue| {
                    let (key, cell) =
                        (self.key("clue-object", "clue-object-at"), self.cell(clue.cell));
                    say!(words, key, number = clue.number, cell = cell)
                });
                say!(
                    words,
                    &format!("answer-{}-{basis}", kind(claim)),
                    who = who(source),
                    clue = clue,
                    groups = self.groups(&groups),
                    cells = cells,
                    spelt = self.spelt(cells),
                    places = places
                )
            }
            (&(Answer::Follows(claim) | Answer::Remains(claim)), _) => {
                let name =
                    explanation.supposed().map(|group| self.label(group)).unwrap_or_default();
                let supposed = say!(words, self.key("trial-cell", "group-one"), name = name);
                let key = format!("answer-{}-tried", kind(claim));
                let places = if cells > 1 { places } else { String::new() };
                say!(words, &key, cell = supposed, cells = cells, places = places)
            }
        };
        let warning = explanation.is_wrong_flag().then(|| {
            say!(
                words,
                self.key("answer-wrong-flag", "answer-wrong-flag-at"),
                cell = self.cell(explanation.cell())
            )
        });
        words.passage([answer].into_iter().chain(warning))
    }

    fn guess(self, explanation: &Explanation, risk: f64, is_exact: bool, merit: &Merit) -> String {
        let (words, risk) = (self.words, percent(risk));
        let key = match self.is_spoken {
            true => "guess-cell-at",
            false if explanation.is_flagged => "guess-cell-flagged",
            false => "guess-cell",
        };
        let cell = say!(words, key, cell = self.cell(explanation.cell()));
        let why = self.merit(explanation, merit, &cell, &risk);
        let mut sentences = match merit {
            Merit::CoinToss(_) => vec![self.toss(explanation), why],
            _ if is_exact => vec![say!(words, "hint-guess", cell = cell, risk = risk), why],
            _ => vec![say!(words, "hint-rough-guess", cell = cell, risk = risk)],
        };
        sentences.extend(explanation.is_flagged.then(|| say!(words, "hint-guess-flagged")));
        words.passage(sentences)
    }

    /// Why it is the best. `cell` and `risk` are as the sentence before gave them.
    fn merit(self, explanation: &Explanation, merit: &Merit, cell: &str, risk: &str) -> String {
        let words = self.words;
        let standing = |is_safest| if is_safest { "safest" } else { "riskier" };
        match *merit {
            Merit::CoinToss(_) => say!(words, "guess-toss-now"),
            Merit::WinsMost { wins, layouts, is_safest, .. } => {
                let standing = standing(is_safest);
                say!(words, "guess-wins-most", standing = standing, wins = wins, layouts = layouts)
            }
            Merit::ClearsPatchMost { wins, layouts, is_safest, .. } => {
                let standing = standing(is_safest);
                say!(words, "guess-patch", standing = standing, wins = wins, layouts = layouts)
            }
            Merit::PlaysOutBest { wins, layouts, is_safest, .. } => {
                let share = percent(f64::from(wins) / f64::from(layouts));
                say!(words, "guess-plays-out-best", standing = standing(is_safest), share = share)
            }
            Merit::SafestAndTelling => say!(words, "guess-safest-and-telling"),
            Merit::TellsMore { probability, .. } => {
                let (rival, least) = (self.group(&explanation.rivals()[0]), percent(probability));
                let key =
                    if least == risk { "guess-tells-more-closely" } else { "guess-tells-more" };
                say!(words, key, rival = rival, cell = cell, least = least)
            }
            Merit::ForestallsToss => say!(words, "guess-forestalls"),
            _ => say!(words, "guess-safest"),
        }
    }

    fn toss(self, explanation: &Explanation) -> String {
        let sides = explanation.rivals();
        let (first, second) = (self.new_group(&sides[0]), self.new_group(&sides[1]));
        say!(self.words, "guess-toss", first = first, second = second, cells = sides[0].cells.len())
    }
}
