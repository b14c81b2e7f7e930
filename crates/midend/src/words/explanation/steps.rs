//! The steps of an explanation, in sentences.

use session::coach::explanation::{Amount, Clue, Group, Outcome, Source, Step, Tally};

use super::{
    explainer::{Explainer, size},
    say,
};

impl Explainer<'_> {
    /// Puts the last of `steps` into words. The earlier ones decide how it refers back.
    pub(super) fn step(self, steps: &[Step]) -> String {
        let words = self.words;
        let Some((step, earlier)) = steps.split_last() else { return String::new() };
        let before = earlier.last().and_then(Step::source);
        let mut sentences = match (step, step.source()) {
            (Step::Joins(source), _) => return self.joins(source),
            (_, Some(source)) => self.needs(source, before),
            (_, None) => Vec::new(),
        };
        let has_doubt = |step: &Step| {
            !matches!(step, Step::Joins(_))
                && step.source().is_some_and(|source| source.has_doubtful_flag)
        };
        if has_doubt(step) && !earlier.iter().any(has_doubt) {
            sentences.push(say!(words, "need-doubt"));
        }
        match step {
            Step::Joins(_) => {}
            Step::Passes { source, given, aside, found } => {
                sentences.extend(self.given(source, given));
                sentences.push(self.passes(given, aside.as_ref(), found));
            }
            Step::Settles { source, given } => sentences.extend(self.given(source, given)),
            Step::Supposes { group, is_mine } => {
                let count = |is_kind: fn(&Step) -> bool| {
                    earlier.iter().filter(|step| is_kind(step)).count()
                };
                let is_within = count(|step| matches!(step, Step::Supposes { .. }))
                    > count(|step| matches!(step, Step::Otherwise { .. }));
                let key = if is_within { "trial-suppose-too" } else { "trial-suppose" };
                sentences.push(say!(words, key, cell = self.group(group), kind = kind(*is_mine)));
            }
            Step::Would { source, mines, safe, outcome } => {
                sentences.extend(self.would(source, mines, safe, outcome));
            }
            Step::Otherwise { group, is_mine } => {
                let cell = self.group(group);
                sentences.push(say!(words, "trial-otherwise", cell = cell, kind = kind(*is_mine)));
            }
            Step::NoWay => sentences.push(say!(words, "trial-no-way")),
        }
        words.passage(sentences)
    }

    /// Says how many mines the source needs, with those that are known taken off.
    fn needs(self, source: &Source, before: Option<&Source>) -> Vec<String> {
        let words = self.words;
        let need = source.need();
        let known = source.mines.len();
        let spelt = self.spelt(need);
        let mut sentences = vec![match &source.clues[..] {
            [] => say!(words, "need-count", need = need, spelt = spelt),
            [clue] if clue.number == 0 => {
                say!(words, self.key("need-blank", "need-blank-at"), cell = self.cell(clue.cell))
            }
            [clue] => say!(
                words,
                &format!("need-{}", subtracted(source)),
                clue = self.subject(*clue, before),
                known = known,
                spelt_known = self.spelt(known),
                need = need,
                spelt = spelt
            ),
            _ => say!(words, "need-together", need = need, spelt = spelt),
        }];
        if self.reaches_across(source.clues.iter().map(|clue| clue.cell)) {
            sentences.push(say!(words, "need-across"));
        }
        if !source.safe.is_empty() && need > 0 {
            let cells = self.cells(&source.safe);
            sentences.push(say!(words, "need-not-safe", cells = cells, count = source.safe.len()));
        }
        sentences
    }

    fn joins(self, source: &Source) -> String {
        let cells = Vec::from_iter(source.clues.iter().map(|clue| clue.cell));
        say!(
            self.words,
            "joins",
            numbers = say!(
                self.words,
                self.key("joined", "joined-at"),
                spelt = self.spelt(cells.len()),
                cells = self.cells(&cells)
            ),
            kind = subtracted(source),
            sum = sum(source.clues.iter().map(|clue| clue.need.to_string()), source.need())
        )
    }

    fn subject(self, clue: Clue, before: Option<&Source>) -> String {
        let is_twin = |other: &Clue| other.number == clue.number && other.cell != clue.cell;
        let key = match before {
            _ if self.is_spoken => "clue-subject-at",
            Some(before) if before.clues.iter().any(is_twin) => "clue-subject-other",
            _ => "clue-subject",
        };
        say!(self.words, key, number = clue.number, cell = self.cell(clue.cell))
    }

    fn given(self, source: &Source, given: &[Tally]) -> Option<String> {
        let groups = Vec::from_iter(given.iter().map(|tally| tally.group.clone()));
        let total = Amount::total(given);
        let amount = match given {
            [] => return None,
            [_, rest @ ..] if rest.is_empty() || source.clues.len() > 1 => {
                self.amount(total, self.spelt(total.mines()))
            }
            _ => {
                // Nobody remembers more than two amounts from earlier steps.
                let term = |tally: &Tally| match (tally.amount.mines(), given.len()) {
                    (mines, ..=2) => mines.to_string(),
                    (mines, _) => format!("{mines} ({})", self.label(&tally.group)),
                };
                let sum = sum(given.iter().map(term), total.mines());
                self.amount(total, say!(self.words, "amount-sum", sum = sum))
            }
        };
        Some(say!(
            self.words,
            &format!("given-{}", source_form(source)),
            groups = self.groups(&groups),
            whole = self.whole(&groups),
            count = groups.len(),
            amount = amount
        ))
    }

    fn passes(self, given: &[Tally], aside: Option<&Group>, found: &Tally) -> String {
        let words = self.words;
        let mines = found.amount.mines();
        let spelt = self.spelt(mines);
        let group = self.new_group(&found.group);
        if let Some(aside) = aside {
            return say!(
                words,
                "pass-even-if",
                aside = self.new_group(aside),
                others = aside.cells.len(),
                spelt = spelt,
                group = group
            );
        }
        let key = match found.amount {
            _ if !given.is_empty() => "pass-rest",
            Amount::Exactly(0) => "pass-none",
            Amount::Exactly(_) => "pass-all",
            Amount::AtLeast(_) | Amount::AtMost(_) => "pass-limit",
        };
        say!(
            words,
            key,
            group = group,
            cells = found.group.cells.len(),
            mines = mines,
            amount = self.amount(found.amount, spelt)
        )
    }

    fn would(
        self,
        source: &Source,
        mines: &[Group],
        safe: &[Group],
        outcome: &Outcome,
    ) -> Vec<String> {
        let words = self.words;
        let mut sentences = Vec::new();
        if !mines.is_empty() {
            let groups = self.parts(mines);
            let cells = size(mines);
            let spelt = self.spelt(cells);
            sentences.push(say!(
                words,
                "trial-has",
                who = source_form(source),
                groups = groups,
                cells = cells,
                spelt = spelt
            ));
        }
        if !safe.is_empty() {
            sentences.push(say!(words, "trial-lacks", groups = self.parts(safe)));
        }
        sentences.push(match outcome {
            Outcome::Mines(group) => {
                say!(words, "trial-mines", group = self.new_group(group), cells = group.cells.len())
            }
            Outcome::Safe(group) => say!(words, "trial-safe", group = self.new_group(group)),
            Outcome::TooMany => say!(words, "trial-too-many"),
            Outcome::TooFew(room) => {
                say!(words, "trial-too-few", room = *room, spelt = self.spelt(*room))
            }
        });
        sentences
    }

    fn amount(self, amount: Amount, figure: String) -> String {
        let key = match amount {
            Amount::Exactly(0) => "amount-none",
            Amount::Exactly(_) => "amount-exactly",
            Amount::AtLeast(_) => "amount-at-least",
            Amount::AtMost(_) => "amount-at-most",
        };
        say!(self.words, key, figure = figure)
    }
}

/// Picks the form of a message for this source: the count of mines, one number, or several.
pub(super) fn source_form(source: &Source) -> &'static str {
    match source.clues.len() {
        0 => "count",
        1 => "one",
        _ => "several",
    }
}

/// Picks the form of a message for what was taken off the source's number.
pub(super) fn subtracted(source: &Source) -> &'static str {
    match (source.mines.len(), source.are_flagged) {
        (0, _) => "plain",
        (_, true) => "flags",
        (_, false) => "known",
    }
}

fn kind(is_mine: bool) -> &'static str {
    if is_mine { "mine" } else { "safe" }
}

/// Writes a sum, such as `1 + 2 = 3`.
fn sum(terms: impl Iterator<Item = String>, total: usize) -> String {
    format!("{} = {total}", Vec::from_iter(terms).join(" + "))
}
