//! Supposes the opposite of a deduction, and follows single clues until one cannot be met.

use engine::{Cell, Position};
use solver::{Claim, Deduction};

use super::{Group, Outcome, Source, Step, step::Letters};

/// How many suppositions may be made within the first. Nobody follows more.
const DEEPEST_CASE: usize = 2;
/// Cells that are tried, each way, as the one to split on.
const MOST_SPLITS: usize = 30;

pub(super) fn steps(position: &Position, deduction: &Deduction) -> Vec<Step> {
    let clues = deduction.clues.iter().map(|&clue| Source::clue(position, deduction, clue));
    let count = deduction.uses_count.then(|| Source::count(position, deduction));
    let sources: Vec<Source> = clues.chain(count).collect();
    let start = Belief {
        cells: vec![deduction.cells[0]],
        is_mine: deduction.claim == Claim::Safe,
        ground: Ground::Supposed,
    };
    let mut writer = Writer {
        sources: &sources,
        letters: Letters::default(),
        held: Vec::new(),
        steps: Vec::new(),
    };
    let refuted = |lemma: Option<Belief>, depth| {
        let beliefs = lemma.iter().chain([&start]).cloned().collect();
        Some((lemma, refute(&sources, beliefs, depth)?))
    };
    // One trial after another is easier to follow than one within another.
    let after_a_lemma = || {
        let tries = lessons(&sources, &[], 0).filter_map(|lemma| refuted(Some(lemma), 0));
        tries.min_by_key(|(lemma, case)| {
            lemma.iter().map(Belief::length).sum::<usize>() + case.length()
        })
    };
    match refuted(None, 0)
        .or_else(after_a_lemma)
        .or_else(|| (1..=DEEPEST_CASE).find_map(|depth| refuted(None, depth)))
    {
        Some((lemma, case)) => {
            lemma.iter().for_each(|lemma| writer.believe(lemma));
            writer.write(&case);
        }
        None => {
            writer.believe(&start);
            writer.steps.push(Step::NoWay);
        }
    }
    writer.steps
}

/// What some cells would be.
#[derive(Clone)]
struct Belief {
    cells: Vec<Cell>,
    is_mine: bool,
    ground: Ground,
}

#[derive(Clone)]
enum Ground {
    Supposed,
    /// By the source at this place.
    Forced(usize),
    /// The opposite fails.
    Refuted(Case),
}

/// A supposition, what follows from it, and the source that it breaks.
#[derive(Clone)]
struct Case {
    beliefs: Vec<Belief>,
    broken: usize,
}

impl Belief {
    /// In steps.
    fn length(&self) -> usize {
        match &self.ground {
            Ground::Refuted(case) => case.length() + 1,
            Ground::Supposed | Ground::Forced(_) => 1,
        }
    }
}

impl Case {
    fn length(&self) -> usize {
        self.beliefs.iter().map(Belief::length).sum::<usize>() + 1
    }
}

/// How many of a source's cells would be mines, and those that are still undecided.
fn standing(source: &Source, beliefs: &[Belief]) -> (usize, Vec<Cell>) {
    let belief = |cell: &Cell| beliefs.iter().find(|belief| belief.cells.contains(cell));
    let mines = source.cells.iter().filter(|cell| belief(cell).is_some_and(|it| it.is_mine));
    (mines.count(), source.cells.iter().copied().filter(|cell| belief(cell).is_none()).collect())
}

/// The case that starts with the last of `beliefs`, if it fails.
fn refute(sources: &[Source], mut beliefs: Vec<Belief>, depth: usize) -> Option<Case> {
    let first = beliefs.len() - 1;
    loop {
        let mut forced = None;
        for (at, source) in sources.iter().enumerate() {
            let (mines, cells) = standing(source, &beliefs);
            if mines > source.need() || mines + cells.len() < source.need() {
                return Some(Case { beliefs: beliefs.split_off(first), broken: at });
            }
            if !cells.is_empty() && [mines, mines + cells.len()].contains(&source.need()) {
                let is_mine = mines < source.need();
                forced.get_or_insert(Belief { cells, is_mine, ground: Ground::Forced(at) });
            }
        }
        let learnt =
            || lessons(sources, &beliefs, depth.checked_sub(1)?).min_by_key(Belief::length);
        beliefs.push(forced.or_else(learnt)?);
    }
}

/// What can be learnt from each further supposition that fails.
fn lessons<'a>(
    sources: &'a [Source],
    beliefs: &'a [Belief],
    depth: usize,
) -> impl Iterator<Item = Belief> + 'a {
    let cells = sources.iter().flat_map(|source| standing(source, beliefs).1).take(MOST_SPLITS);
    cells.flat_map(|cell| [(cell, true), (cell, false)]).filter_map(move |(cell, is_mine)| {
        let supposed = Belief { cells: vec![cell], is_mine, ground: Ground::Supposed };
        let case = refute(sources, [beliefs, &[supposed]].concat(), depth)?;
        Some(Belief { cells: vec![cell], is_mine: !is_mine, ground: Ground::Refuted(case) })
    })
}

struct Writer<'a> {
    sources: &'a [Source],
    letters: Letters,
    /// The groups that are believed at this point, and whether to be mines.
    held: Vec<(Group, bool)>,
    steps: Vec<Step>,
}

impl Writer<'_> {
    fn write(&mut self, case: &Case) {
        let before = self.held.len();
        case.beliefs.iter().for_each(|belief| self.believe(belief));
        let source = &self.sources[case.broken];
        let safe = self.touching(source, false);
        let room = source.cells.len() - safe.iter().map(|group| group.cells.len()).sum::<usize>();
        let outcome = if room < source.need() { Outcome::TooFew(room) } else { Outcome::TooMany };
        self.steps.push(self.would(case.broken, outcome));
        self.held.truncate(before);
    }

    fn believe(&mut self, Belief { cells, is_mine, ground }: &Belief) {
        let (cells, is_mine) = (cells.clone(), *is_mine);
        let (group, step) = match ground {
            Ground::Supposed => {
                let group = self.letters.name_as(cells, is_mine);
                (group.clone(), Step::Supposes { group, is_mine })
            }
            Ground::Forced(source) => {
                let group = self.letters.name_as(cells, is_mine);
                let outcome = if is_mine { Outcome::Mines } else { Outcome::Safe };
                (group.clone(), self.would(*source, outcome(group)))
            }
            Ground::Refuted(inner) => {
                let first = self.steps.len();
                self.write(inner);
                let letter = self.steps[first].new_groups()[0].letter;
                let group = Group { letter, ..Letters::default().name_as(cells, is_mine) };
                (group.clone(), Step::Otherwise { group, is_mine })
            }
        };
        self.held.push((group, is_mine));
        self.steps.push(step);
    }

    /// It mentions only the groups that bear on the outcome.
    fn would(&self, source: usize, outcome: Outcome) -> Step {
        let source = self.sources[source].clone();
        let (mut mines, mut safe) = (self.touching(&source, true), self.touching(&source, false));
        match outcome {
            Outcome::Safe(_) | Outcome::TooMany => safe.clear(),
            Outcome::TooFew(_) => mines.clear(),
            Outcome::Mines(_) => {}
        }
        Step::Would { source, mines, safe, outcome }
    }

    /// The part of each believed group that lies among the source's cells.
    fn touching(&self, source: &Source, are_mines: bool) -> Vec<Group> {
        let held = self.held.iter().filter(|(_, is_mine)| *is_mine == are_mines);
        let part = |(group, _): &(Group, bool)| Group {
            cells: group.cells.iter().copied().filter(|&cell| source.touches(cell)).collect(),
            ..*group
        };
        held.map(part).filter(|group| !group.cells.is_empty()).collect()
    }
}
