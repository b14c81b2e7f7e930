//! Turns a proof's sum into steps that each pass a count on.
//!
//! A clue on the plus side shows that some of its cells hold *at least* so many mines, and one on
//! the minus side that they hold *at most* so many. Each hands that to a clue of the other side,
//! until one clue is left, and that one settles the rest of its cells.

use engine::{Cell, Position};
use solver::{Claim, Deduction};

use super::{Amount, Source, Step, Tally, step::Letters};

/// Returns the steps, and the cells that they settle, or `None` if the sum cannot be told this way.
pub(super) fn steps(position: &Position, deduction: &Deduction) -> Option<(Vec<Step>, Vec<Cell>)> {
    let proof = deduction.proof.as_ref()?;
    let term =
        |source: Source, sign| Term { rest: source.cells.clone(), source, sign, given: Vec::new() };
    let clue = |&cell: &Cell| Source::clue(position, deduction, cell);
    let mut terms = Vec::from_iter(proof.plus.iter().map(|cell| term(clue(cell), 1)));
    terms.extend(proof.minus.iter().map(|cell| term(clue(cell), -1)));
    if proof.count != 0 {
        terms.push(term(Source::count(position, deduction), proof.count.into()));
    }

    let mut sum = Sum { terms, target: deduction.cells[0], letters: Letters::default() };
    let mut steps = Vec::new();
    let mut tell = |step: Step| {
        if let Some(source) = step.source()
            && source.clues.len() > 1
        {
            steps.push(Step::Joins(source.clone()));
        }
        steps.push(step);
    };
    while sum.terms.len() > 1 {
        match sum.next_handover() {
            Some((giver, taker)) => tell(sum.hand_over(giver, taker)?),
            None => sum.join_two()?,
        }
    }
    let Term { source, mut rest, given, .. } = sum.terms.pop()?;
    let left = if deduction.claim == Claim::Mine { rest.len() } else { 0 };
    if source.need() != Amount::total(&given).mines() + left {
        return None;
    }
    let first = rest.iter().position(|&cell| cell == sum.target)?;
    rest[..=first].rotate_right(1);
    tell(Step::Settles { source, given });
    Some((steps, rest))
}

/// One clue of the sum, several that have been joined, or the count of mines.
struct Term {
    source: Source,
    /// The sign is 1 on the plus side, and -1 on the minus side.
    sign: isize,
    /// The source's cells that no tally in `given` covers, sorted.
    rest: Vec<Cell>,
    given: Vec<Tally>,
}

impl Term {
    fn has(&self, cell: Cell) -> bool {
        self.rest.binary_search(&cell).is_ok()
    }

    /// Whether the two terms are on opposite sides and share a cell.
    fn faces(&self, other: &Self) -> bool {
        self.sign != other.sign && self.rest.iter().any(|&cell| other.has(cell))
    }
}

/// The terms that have yet to be told.
struct Sum {
    terms: Vec<Term>,
    target: Cell,
    letters: Letters,
}

impl Sum {
    fn weight(&self, cell: Cell) -> isize {
        self.terms.iter().filter(|term| term.has(cell)).map(|term| term.sign).sum()
    }

    /// Whether no term but the taker needs to hear of the giver's cells.
    fn can_hand_over(&self, giver: &Term, taker: &Term) -> bool {
        let is_spare = |cell| self.weight(cell) * giver.sign > isize::from(cell == self.target);
        giver.faces(taker) && giver.rest.iter().all(|&cell| taker.has(cell) || is_spare(cell))
    }

    /// Returns the places of the next giver and taker. The count of mines gives last. Otherwise a
    /// handover that goes on from an earlier step comes first, and then one that sets no cells
    /// aside.
    fn next_handover(&self) -> Option<(usize, usize)> {
        let places = 0..self.terms.len();
        let pairs =
            places.clone().flat_map(|giver| places.clone().map(move |taker| (giver, taker)));
        let possible = pairs
            .filter(|&(giver, taker)| self.can_hand_over(&self.terms[giver], &self.terms[taker]));
        possible.min_by_key(|&(giver, taker)| {
            let (giver, taker) = (&self.terms[giver], &self.terms[taker]);
            let has_aside = giver.rest.iter().any(|&cell| !taker.has(cell));
            (giver.source.is_count(), giver.given.is_empty(), has_aside)
        })
    }

    fn hand_over(&mut self, giver: usize, taker: usize) -> Option<Step> {
        let Term { source, sign, rest, given } = self.terms.remove(giver);
        let taker = &mut self.terms[taker - usize::from(taker > giver)];
        let (shared, others): (Vec<Cell>, Vec<Cell>) =
            rest.iter().partition(|&&cell| taker.has(cell));
        taker.rest.retain(|cell| shared.binary_search(cell).is_err());

        let total = Amount::total(&given);
        let is_exact = others.is_empty() && matches!(total, Amount::Exactly(_));
        let aside = (sign > 0 && !others.is_empty()).then(|| self.letters.name(others));
        let elsewhere = total.mines() + aside.as_ref().map_or(0, |aside| aside.cells.len());
        let mines = source.need().checked_sub(elsewhere)?;
        let amount = if !is_exact && sign > 0 && mines < shared.len() {
            Amount::AtLeast(mines)
        } else if !is_exact && sign <= 0 && mines > 0 {
            Amount::AtMost(mines)
        } else {
            Amount::Exactly(mines)
        };
        let found = Tally { group: self.letters.name(shared), amount };
        taker.given.push(found.clone());
        Some(Step::Passes { source, given, aside, found })
    }

    /// Joins two terms of the same side into one. Terms that make a ring have no end to start from
    /// until that is done.
    fn join_two(&mut self) -> Option<()> {
        let places = 0..self.terms.len();
        let pairs = places.flat_map(|second| (0..second).map(move |first| (first, second)));
        let common_neighbours = |&(first, second): &(usize, usize)| {
            let (first, second) = (&self.terms[first], &self.terms[second]);
            let can_join = first.sign == second.sign && first.source.can_join(&second.source);
            let common = self.terms.iter().filter(|term| term.faces(first) && term.faces(second));
            if can_join { common.count() } else { 0 }
        };
        let (first, second) =
            pairs.max_by_key(common_neighbours).filter(|pair| common_neighbours(pair) > 0)?;
        let second = self.terms.remove(second);
        let first = &mut self.terms[first];
        first.source.join(second.source);
        first.given.extend(second.given);
        first.rest.extend(second.rest);
        first.rest.sort();
        Some(())
    }
}
