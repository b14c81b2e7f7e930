//! Supposes the opposite of a deduction, and follows single clues until one cannot be met.

use engine::{Cell, Position};
use solver::{Claim, Deduction};

use super::{Group, Outcome, Source, Step, step::Letters};

/// How deeply suppositions may nest within the first. A reader could not follow more.
const DEEPEST_CASE: usize = 2;
/// A trial of more steps than this is not told, since nobody would read to its end.
const LONGEST_TRIAL: usize = 16;
/// The most cells that are tried, as a mine and as safe, when a trial has to split into cases.
const MOST_SPLITS: usize = 30;

/// Returns the steps of the simplest trial that is found for `deduction`.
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
    match simplest_trial(&sources, &start).filter(|trial| trial.length() <= LONGEST_TRIAL) {
        Some(Trial { lemma, case }) => {
            if let Some(lemma) = &lemma {
                writer.believe(lemma);
            }
            writer.write(&case);
        }
        None => {
            writer.believe(&start);
            writer.steps.push(Step::NoWay);
        }
    }
    writer.steps
}

/// A case that fails, and any lemma that has to be proved before it.
struct Trial {
    lemma: Option<Belief>,
    case: Case,
}

impl Trial {
    fn length(&self) -> usize {
        self.lemma.as_ref().map_or(0, Belief::length) + self.case.length()
    }
}

/// Finds the way to refute `start` that is easiest to follow.
fn simplest_trial(sources: &[Source], start: &Belief) -> Option<Trial> {
    let try_with = |lemma: Option<Belief>, depth| {
        let beliefs = lemma.iter().chain([start]).cloned().collect();
        Some(Trial { lemma, case: refute(sources, beliefs, depth)? })
    };
    if let Some(trial) = try_with(None, 0) {
        return Some(trial);
    }
    // One trial after another is easier to follow than one within another.
    let after_a_lemma = lemmas(sources, &[], 0).filter_map(|lemma| try_with(Some(lemma), 0));
    if let Some(trial) = after_a_lemma.min_by_key(Trial::length) {
        return Some(trial);
    }
    (1..=DEEPEST_CASE).find_map(|depth| try_with(None, depth))
}

/// What some cells would be in a trial: all mines, or all safe.
#[derive(Clone)]
struct Belief {
    cells: Vec<Cell>,
    is_mine: bool,
    ground: Ground,
}

#[derive(Clone)]
enum Ground {
    Supposed,
    /// The source at this place forces the belief.
    Forced(usize),
    /// The opposite belief fails, as this case shows.
    Refuted(Case),
}

/// A supposition, what follows from it, and the source that it breaks.
#[derive(Clone)]
struct Case {
    beliefs: Vec<Belief>,
    broken: usize,
}

impl Belief {
    /// How many steps it takes to tell the belief.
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

/// Returns how many of a source's cells would be mines, and the cells that are still undecided.
fn standing(source: &Source, beliefs: &[Belief]) -> (usize, Vec<Cell>) {
    let belief = |cell: &Cell| beliefs.iter().find(|belief| belief.cells.contains(cell));
    let mines = source.cells.iter().filter(|cell| belief(cell).is_some_and(|it| it.is_mine));
    (mines.count(), source.cells.iter().copied().filter(|cell| belief(cell).is_none()).collect())
}

/// Follows the last of `beliefs`, and returns its case if that breaks a source. Further
/// suppositions may nest `depth` deep.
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
        let next = match forced {
            Some(belief) => belief,
            None if depth == 0 => return None,
            None => lemmas(sources, &beliefs, depth - 1).min_by_key(Belief::length)?,
        };
        beliefs.push(next);
    }
}

/// Returns the beliefs that hold because a further supposition, of their opposite, fails.
fn lemmas<'a>(
    sources: &'a [Source],
    beliefs: &'a [Belief],
    depth: usize,
) -> impl Iterator<Item = Belief> + 'a {
    let undecided = sources.iter().flat_map(|source| {
        let (_, undecided) = standing(source, beliefs);
        undecided
    });
    let cells = undecided.take(MOST_SPLITS);
    cells.flat_map(|cell| [(cell, true), (cell, false)]).filter_map(move |(cell, is_mine)| {
        let supposed = Belief { cells: vec![cell], is_mine, ground: Ground::Supposed };
        let case = refute(sources, [beliefs, &[supposed]].concat(), depth)?;
        Some(Belief { cells: vec![cell], is_mine: !is_mine, ground: Ground::Refuted(case) })
    })
}

struct Writer<'a> {
    sources: &'a [Source],
    letters: Letters,
    /// The groups that are believed at this point, each with whether it would be mines.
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

    fn believe(&mut self, belief: &Belief) {
        let cells = belief.cells.clone();
        let is_mine = belief.is_mine;
        let (group, step) = match &belief.ground {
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
                let group = Group { letter, would_be_safe: !is_mine, cells };
                (group.clone(), Step::Otherwise { group, is_mine })
            }
        };
        self.held.push((group, is_mine));
        self.steps.push(step);
    }

    /// Makes the step for one source's outcome, which mentions only the groups that bear on that
    /// outcome.
    fn would(&self, source: usize, outcome: Outcome) -> Step {
        let source = self.sources[source].clone();
        let mut mines = self.touching(&source, true);
        let mut safe = self.touching(&source, false);
        match outcome {
            Outcome::Safe(_) | Outcome::TooMany => safe.clear(),
            Outcome::TooFew(_) => mines.clear(),
            Outcome::Mines(_) => {}
        }
        Step::Would { source, mines, safe, outcome }
    }

    /// Returns the part of each believed group that lies among the source's cells.
    fn touching(&self, source: &Source, are_mines: bool) -> Vec<Group> {
        let held = self.held.iter().filter(|(_, is_mine)| *is_mine == are_mines);
        let part = |(group, _): &(Group, bool)| Group {
            cells: group.cells.iter().copied().filter(|&cell| source.touches(cell)).collect(),
            ..*group
        };
        held.map(part).filter(|group| !group.cells.is_empty()).collect()
    }
}
