//! The steps of an explanation, in sentences.

use engine::{Cell, Topology};

use super::{Words, say};
use crate::coach::explanation::{Amount, Clue, Group, Outcome, Source, Step, Tally};

/// Cells that are named one by one.
const LISTED_CELLS: usize = 12;

/// Says an explanation to someone who sees the board's marks, or to someone who does not.
#[derive(Clone, Copy)]
pub(super) struct Teller<'a> {
    pub(super) words: &'a Words,
    pub(super) board: &'a Topology,
    /// Cells go by their coordinates.
    pub(super) is_spoken: bool,
}

impl Teller<'_> {
    /// The last of `steps`.
    pub(super) fn step(self, steps: &[Step]) -> String {
        let (words, Some((step, earlier))) = (self.words, steps.split_last()) else {
            return String::new();
        };
        let (is_first, before) = (earlier.is_empty(), earlier.last().and_then(Step::source));
        let mut sentences =
            step.source().map(|source| self.needs(source, before)).unwrap_or_default();
        match step {
            Step::Passes { source, given, aside, found } => {
                sentences.extend(self.given(source, given));
                sentences.extend(self.passes(source, given, aside.as_ref(), found));
            }
            Step::Settles { source, given } => sentences.extend(self.given(source, given)),
            Step::Supposes { group, is_mine } => {
                let key = if is_first { "trial-suppose" } else { "trial-suppose-too" };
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

    /// How many mines the source needs, with those that are known taken off.
    fn needs(self, source: &Source, before: Option<&Source>) -> Vec<String> {
        let (words, need, known) = (self.words, source.need(), source.mines.len());
        let kind = match (known, source.are_flagged) {
            (0, _) => "plain",
            (_, true) => "flags",
            (_, false) => "known",
        };
        let spelt = self.spelt(need);
        let mut sentences = vec![match &source.clues[..] {
            [] => say!(words, "need-count", need = need, spelt = spelt),
            [clue] if clue.number == 0 => {
                say!(words, self.key("need-blank", "need-blank-at"), cell = self.cell(clue.cell))
            }
            [clue] => say!(
                words,
                &format!("need-{kind}"),
                clue = self.subject(*clue, before),
                known = known,
                spelt_known = self.spelt(known),
                need = need,
                spelt = spelt
            ),
            clues => say!(
                words,
                self.key("need-together", "need-together-at"),
                clues = self.cells(&Vec::from_iter(clues.iter().map(|clue| clue.cell))),
                kind = kind,
                sum = sum(clues.iter().map(|clue| clue.need))
            ),
        }];
        if !source.safe.is_empty() && need > 0 {
            let (cells, count) = (self.cells(&source.safe), source.safe.len());
            sentences.push(say!(words, "need-not-safe", cells = cells, count = count));
        }
        sentences.extend(source.has_doubtful_flag.then(|| say!(words, "need-doubt")));
        sentences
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
            [_] => self.amount(total, self.spelt(total.mines())),
            _ => {
                let sum = sum(given.iter().map(|tally| tally.amount.mines()));
                self.amount(total, say!(self.words, "amount-sum", sum = sum))
            }
        };
        let (cells, groups) = (size(&groups), self.groups(&groups));
        Some(say!(
            self.words,
            &format!("given-{}", who(source)),
            groups = groups,
            cells = cells,
            amount = amount
        ))
    }

    fn passes(
        self,
        source: &Source,
        given: &[Tally],
        aside: Option<&Group>,
        found: &Tally,
    ) -> Vec<String> {
        let (words, mines) = (self.words, found.amount.mines());
        let mut sentences = Vec::from_iter(aside.map(|aside| {
            let (cells, spelt) = (aside.cells.len(), self.spelt(aside.cells.len()));
            say!(words, "pass-aside", group = self.new_group(aside), cells = cells, spelt = spelt)
        }));
        let key = match found.amount {
            Amount::AtMost(_) if given.is_empty() => format!("pass-limit-{}", who(source)),
            Amount::Exactly(0) if given.is_empty() => "pass-none".into(),
            Amount::Exactly(_) if given.is_empty() && aside.is_none() => "pass-all".into(),
            _ => "pass-rest".into(),
        };
        let (group, cells) = (self.new_group(&found.group), found.group.cells.len());
        let amount = self.amount(found.amount, self.spelt(mines));
        sentences.push(say!(
            words,
            &key,
            group = group,
            cells = cells,
            mines = mines,
            amount = amount
        ));
        sentences
    }

    fn would(
        self,
        source: &Source,
        mines: &[Group],
        safe: &[Group],
        outcome: &Outcome,
    ) -> Vec<String> {
        let (words, mut sentences) = (self.words, Vec::new());
        if !mines.is_empty() {
            let (groups, cells) = (self.parts(mines), size(mines));
            let spelt = self.spelt(cells);
            sentences.push(say!(
                words,
                "trial-has",
                who = who(source),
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
        match amount {
            Amount::Exactly(0) => say!(self.words, "amount-none"),
            Amount::Exactly(_) => say!(self.words, "amount-exactly", figure = figure),
            Amount::AtLeast(_) => say!(self.words, "amount-at-least", figure = figure),
            Amount::AtMost(_) => say!(self.words, "amount-at-most", figure = figure),
        }
    }

    /// A listener is told which cells it has.
    pub(super) fn new_group(self, group: &Group) -> String {
        if !self.is_spoken || group.cells.len() == 1 {
            return self.group(group);
        }
        say!(
            self.words,
            "group-listed",
            group = self.group(group),
            cells = self.cells(&group.cells)
        )
    }

    pub(super) fn group(self, group: &Group) -> String {
        match group.cells[..] {
            [cell] if self.is_spoken => say!(self.words, "group-one", name = self.cell(cell)),
            [_] => say!(self.words, "group-one", name = group.letter.to_string()),
            _ => say!(self.words, "group-many", letter = group.letter.to_string()),
        }
    }

    fn groups(self, groups: &[Group]) -> String {
        if groups.len() > 1 && groups.iter().all(|group| !self.is_spoken || group.cells.len() > 1) {
            let letters = self.and(groups.iter().map(|group| group.letter.to_string()).collect());
            return say!(self.words, "group-many", letter = letters);
        }
        self.and(groups.iter().map(|group| self.group(group)).collect())
    }

    /// Parts of groups, which only their highlighting would tell from the wholes.
    fn parts(self, groups: &[Group]) -> String {
        let cells = Vec::from_iter(groups.iter().flat_map(|group| group.cells.iter().copied()));
        if self.is_spoken { self.cells(&cells) } else { self.groups(groups) }
    }

    pub(super) fn and(self, mut parts: Vec<String>) -> String {
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            return last;
        }
        let others = parts.join(&say!(self.words, "and-separator"));
        say!(self.words, "and", others = others, last = last)
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        self.board.coord(cell).to_string()
    }

    pub(super) fn cells(self, cells: &[Cell]) -> String {
        let mut named =
            Vec::from_iter(cells.iter().take(LISTED_CELLS).map(|&cell| self.cell(cell)));
        if cells.len() > LISTED_CELLS {
            named.push(say!(self.words, "spoken-more", count = cells.len() - LISTED_CELLS));
        }
        self.words.spoken_list(named)
    }

    pub(super) fn spelt(self, number: usize) -> String {
        say!(self.words, "spelt", number = number)
    }

    pub(super) fn key(self, pointed: &'static str, spoken: &'static str) -> &'static str {
        if self.is_spoken { spoken } else { pointed }
    }
}

/// Which form of a message speaks of this source.
pub(super) fn who(source: &Source) -> &'static str {
    match source.clues.len() {
        0 => "count",
        1 => "one",
        _ => "several",
    }
}

fn kind(is_mine: bool) -> &'static str {
    if is_mine { "mine" } else { "safe" }
}

fn size(groups: &[Group]) -> usize {
    groups.iter().map(|group| group.cells.len()).sum()
}

/// Such as `1 + 2 = 3`.
fn sum(terms: impl Iterator<Item = usize> + Clone) -> String {
    let written = Vec::from_iter(terms.clone().map(|term| term.to_string()));
    format!("{} = {}", written.join(" + "), terms.sum::<usize>())
}
