//! The two ends of an explanation: where to look, and the answer or the guess.

use session::coach::explanation::{Answer, Step};
use solver::{Claim, Merit};

use super::{
    explainer::Explainer,
    steps::{source_form, subtracted},
};
use crate::words::{percent, say};

impl Explainer<'_> {
    pub(super) fn look(self) -> String {
        let Self { words, explanation, .. } = self;
        let count = explanation.clues.len();
        let spelt = self.spelt(count);
        let look = match explanation.clues[..] {
            _ if explanation.uses_count => say!(words, "look-count", count = count, spelt = spelt),
            [(_, 0)] => say!(words, "look-blank"),
            [(_, number)] => say!(words, "look-one", number = number),
            _ => say!(words, "look-several", spelt = spelt),
        };
        let mut sentences = Vec::new();
        if explanation.is_wrong_flag() {
            sentences.push(say!(words, "look-wrong-flag"));
        }
        sentences.push(look);
        if self.reaches_across(explanation.clues.iter().map(|&(clue, _)| clue)) {
            sentences.push(say!(words, "look-edges"));
        }
        words.passage(sentences)
    }

    pub(super) fn answer(self) -> String {
        let Self { words, explanation, .. } = self;
        let cells = explanation.cells.len();
        let kind = |claim| if claim == Claim::Safe { "safe" } else { "mine" };
        let places = if self.is_spoken {
            say!(words, "answer-places", cells = self.cells(&explanation.cells))
        } else {
            String::new()
        };
        let answer = match (&explanation.answer, &explanation.steps[..]) {
            (Answer::Guess { risk, is_exact, merit }, _) => {
                return self.guess(*risk, *is_exact, merit);
            }
            (&Answer::FairGuess { is_exact }, _) => return self.fair_guess(is_exact),
            (&Answer::Follows(claim), [.., Step::Settles { source, given }]) => {
                let basis = if given.is_empty() { "alone" } else { "rest" };
                let groups = Vec::from_iter(given.iter().map(|tally| tally.group.clone()));
                let number = source.clues.first().map_or(0, |clue| clue.number);
                say!(
                    words,
                    &format!("answer-{}-{basis}", kind(claim)),
                    who = source_form(source),
                    clue = say!(words, self.key("clue-object", "clue-object-at"), number = number),
                    owner = say!(words, self.key("clue-owner", "clue-owner-at"), number = number),
                    kind = subtracted(source),
                    need = source.need(),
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
        if !explanation.is_wrong_flag() {
            return answer;
        }
        let key = self.key("answer-wrong-flag", "answer-wrong-flag-at");
        words.passage([answer, say!(words, key, cell = self.cell(explanation.cell()))])
    }

    /// Names the cell that is to be guessed.
    fn guessed_cell(self) -> String {
        let Self { words, explanation, .. } = self;
        let key = match self.is_spoken {
            true => "guess-cell-at",
            false if explanation.is_flagged => "guess-cell-flagged",
            false => "guess-cell",
        };
        say!(words, key, cell = self.cell(explanation.cell()))
    }

    fn fair_guess(self, is_exact: bool) -> String {
        let Self { words, explanation, .. } = self;
        let key = if is_exact { "hint-fair-guess" } else { "hint-rough-fair-guess" };
        let about_flag = explanation.is_flagged.then(|| say!(words, "hint-guess-flagged"));
        words.passage([say!(words, key, cell = self.guessed_cell())].into_iter().chain(about_flag))
    }

    fn guess(self, risk: f64, is_exact: bool, merit: &Merit) -> String {
        let Self { words, explanation, .. } = self;
        let risk = percent(risk);
        let cell = self.guessed_cell();
        let why = self.merit(merit, &risk);
        let mut sentences = match merit {
            Merit::CoinToss(_) => vec![self.toss(), why],
            _ if is_exact => vec![say!(words, "hint-guess", cell = cell, risk = risk), why],
            _ => vec![say!(words, "hint-rough-guess", cell = cell, risk = risk)],
        };
        if explanation.is_flagged {
            sentences.push(say!(words, "hint-guess-flagged"));
        }
        words.passage(sentences)
    }

    /// Says why the guess is the best one. `risk` is as the sentence before gave it.
    fn merit(self, merit: &Merit, risk: &str) -> String {
        let Self { words, explanation, .. } = self;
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
                let rival = self.group(&explanation.rivals()[0]);
                let least = percent(probability);
                let key =
                    if least == risk { "guess-tells-more-closely" } else { "guess-tells-more" };
                say!(words, key, rival = rival, least = least)
            }
            Merit::ForestallsToss => say!(words, "guess-forestalls"),
            Merit::Safest => say!(words, "guess-safest"),
        }
    }

    fn toss(self) -> String {
        let sides = self.explanation.rivals();
        let (first, second) = (self.new_group(&sides[0]), self.new_group(&sides[1]));
        say!(self.words, "guess-toss", first = first, second = second, cells = sides[0].cells.len())
    }
}
