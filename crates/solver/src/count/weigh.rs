//! Turns a sweep's graph into counts and chances.
//!
//! A pass forwards counts the ways to reach each state, and so the ways to fill each region with
//! each number of mines. The regions' counts are multiplied together like polynomials, and the
//! untouched cells take the mines that are left. That gives the total.
//!
//! A pass backwards then counts the ways to go on from each state and fill the whole board. The
//! layouts that use an edge are the ways to reach it times the ways to go on from it, and summing
//! those over a step's edges gives its group's chance.
//!
//! One layout can be drawn at random from the forward counts alone. The draw walks backwards, and
//! takes each turn as often as there are ways to reach it.
//!
//! Every list of counts is indexed by number of mines, starting from the fewest that can occur
//! there.

use engine::Dice;

use super::{
    number::{Number, PASCAL, chance, choose, pick},
    sweep::{Region, Sweep},
};

/// The budget of counts for joining regions. The counts grow with the square of the number of
/// regions.
const MOST_JOINED: usize = 4_000_000;

/// The working memory for weighing a sweep, in one kind of number.
#[derive(Default)]
pub(super) struct Weigher<N> {
    /// For each state, the ways to get there.
    before: Vec<N>,
    /// For each state, the ways to go on from there and fill the whole board.
    after: Vec<N>,
    /// One list for each region, of the ways to fill all the earlier regions. A last list has the
    /// ways to fill them all.
    joined: Vec<N>,
    /// The ways to fill the rest of the board, by the mines in the regions so far.
    rest: Vec<N>,
    /// Room in which the next value of `rest` is worked out.
    earlier_rest: Vec<N>,
    /// The mines that are left for the untouched cells if every region holds its fewest.
    spare: usize,
    /// How many untouched cells there are.
    untouched: usize,
}

impl<N: Number> Weigher<N> {
    /// Returns the number of layouts, or `None` if that is over the budget. `mines` must be no
    /// fewer than the regions need, and no more than they and the `untouched` cells can hold.
    pub(super) fn total(&mut self, sweep: &Sweep, mines: usize, untouched: usize) -> Option<N> {
        self.count_forwards(sweep);
        self.joined.clear();
        self.joined.push(N::from(1.0));
        let mut span = 1;
        for region in &sweep.regions {
            let own = &self.before[sweep.end_of(region).range()];
            let start = self.joined.len();
            if start + span * own.len() > MOST_JOINED {
                return None;
            }
            self.joined.resize(start + span + own.len() - 1, N::default());
            let (earlier, joined) = self.joined.split_at_mut(start);
            for (shift, &ways) in own.iter().enumerate() {
                add_scaled(&mut joined[shift..], &earlier[start - span..], ways);
            }
            span = joined.len();
        }

        let spare = mines - sweep.mines().0;
        self.spare = spare;
        self.untouched = untouched;
        self.rest.clear();
        self.rest.resize(span, N::default());
        // Each extra mine in the regions leaves one fewer to choose a cell for. One binomial
        // coefficient leads to the next by a single factor.
        let mut ways = choose::<N>(untouched, spare.min(untouched));
        for extra in spare.saturating_sub(untouched)..span.min(spare + 1) {
            self.rest[extra] = ways;
            let left = spare - extra;
            ways = ways * N::from(left as f64 / (untouched - left + 1) as f64);
        }
        Some(dot(&self.joined[self.joined.len() - span..], &self.rest))
    }

    /// Works out each group's chance. This must follow [`Weigher::total`].
    pub(super) fn share(&mut self, sweep: &Sweep, chances: &mut Vec<f64>) {
        self.begin_sharing(sweep, chances);
        let mut end = self.joined.len() - self.rest.len();
        let Self { spare, untouched, .. } = *self;
        let (mut mine, mut safe) = (N::default(), N::default());
        for (extra, (&ways, &rest)) in self.joined[end..].iter().zip(&self.rest).enumerate() {
            let left = spare.saturating_sub(extra).min(untouched);
            mine = mine + ways * rest * N::from(left as f64);
            safe = safe + ways * rest * N::from((untouched - left) as f64);
        }
        chances[0] = chance(mine, safe);

        // Going backwards, each region weighs its end by all the others, and then joins the rest.
        for region in sweep.regions.iter().rev() {
            let last = sweep.end_of(region);
            let earlier = &self.joined[end - (self.rest.len() + 1 - last.span())..end];
            end -= earlier.len();
            self.earlier_rest.clear();
            self.earlier_rest.resize(earlier.len(), N::default());
            for (shift, at) in last.range().enumerate() {
                self.after[at] = dot(earlier, &self.rest[shift..]);
                add_scaled(&mut self.earlier_rest, &self.rest[shift..], self.before[at]);
            }
            std::mem::swap(&mut self.rest, &mut self.earlier_rest);
            self.share_backwards(sweep, region, chances);
        }
    }

    /// Works out each group's chance, as if the board were endless and every mine came at these
    /// `odds`.
    pub(super) fn share_at(&mut self, sweep: &Sweep, odds: f64, chances: &mut Vec<f64>) {
        self.count_forwards(sweep);
        self.begin_sharing(sweep, chances);
        for region in &sweep.regions {
            let mut weight = N::from(1.0);
            for at in sweep.end_of(region).range() {
                self.after[at] = weight;
                weight = weight * N::from(odds);
            }
            self.share_backwards(sweep, region, chances);
        }
    }

    /// Draws a layout at random, and returns how many mines each group holds in it. This must follow
    /// a [`Weigher::total`] that is not zero.
    pub(super) fn draw(&self, sweep: &Sweep, dice: &mut Dice) -> Vec<usize> {
        let mut held = vec![0; sweep.groups.all.len()];
        let mut span = self.rest.len();
        let mut end = self.joined.len() - span;
        let totals = self.joined[end..].iter().zip(&self.rest).map(|(&ways, &rest)| ways * rest);
        // These are the mines that the regions still to be drawn hold, beyond their fewest.
        let mut extra = pick(totals.enumerate(), dice).expect("some layout fits");
        held[0] = self.spare - extra;

        for region in sweep.regions.iter().rev() {
            let last = sweep.end_of(region);
            span = span + 1 - last.span();
            let earlier = &self.joined[end - span..end];
            end -= span;
            let shares = self.before[last.range()].iter().enumerate().filter_map(|(own, &ways)| {
                Some((own, ways * *earlier.get(extra.checked_sub(own)?)?))
            });
            let own = pick(shares, dice).expect("the regions can hold that many");
            extra -= own;
            self.draw_region(sweep, region, last.least + own as u32, &mut held, dice);
        }
        held
    }

    /// Draws one of the ways to fill `region` with so many `mines`, and notes it in `held`.
    fn draw_region(
        &self,
        sweep: &Sweep,
        region: &Region,
        mut mines: u32,
        held: &mut [usize],
        dice: &mut Dice,
    ) {
        let mut state = sweep.end_of(region);
        for step in sweep.steps[region.steps.clone()].iter().rev() {
            let arrivals = sweep.live_edges(step).filter(|(_, to, _)| to.counts == state.counts);
            let turns = arrivals.filter_map(|(from, _, in_group)| {
                let extra = mines.checked_sub(from.least + u32::from(in_group))?;
                let ways = *self.before[from.range()].get(extra as usize)?;
                let placings = N::from(PASCAL[usize::from(step.size)][usize::from(in_group)]);
                Some(((from, in_group), ways * placings))
            });
            let (from, in_group) = pick(turns, dice).expect("some edge leads to this state");
            held[step.group] = in_group.into();
            mines -= u32::from(in_group);
            state = from;
        }
    }

    fn begin_sharing(&mut self, sweep: &Sweep, chances: &mut Vec<f64>) {
        chances.clear();
        chances.resize(sweep.groups.all.len(), 0.5);
        self.after.clear();
        self.after.resize(sweep.counts, N::default());
    }

    /// Fills [`Weigher::before`].
    fn count_forwards(&mut self, sweep: &Sweep) {
        self.before.clear();
        self.before.resize(sweep.counts, N::default());
        for region in &sweep.regions {
            self.before[sweep.states[region.states.start].counts as usize] = N::from(1.0);
        }
        for step in &sweep.steps {
            for (from, to, mines) in sweep.live_edges(step) {
                let ways = N::from(PASCAL[usize::from(step.size)][usize::from(mines)]);
                let at = to.counts + from.least + u32::from(mines) - to.least;
                let (source, target) = self.before.split_at_mut(at as usize);
                add_scaled(target, &source[from.range()], ways);
            }
        }
    }

    /// Fills [`Weigher::after`] from a region's end to its start, and gives each of its groups a
    /// chance.
    fn share_backwards(&mut self, sweep: &Sweep, region: &Region, chances: &mut [f64]) {
        for step in sweep.steps[region.steps.clone()].iter().rev() {
            let (mut mine, mut safe) = (N::default(), N::default());
            for (from, to, mines) in sweep.live_edges(step) {
                let ways = N::from(PASCAL[usize::from(step.size)][usize::from(mines)]);
                let at = to.counts + from.least + u32::from(mines) - to.least;
                let (source, target) = self.after.split_at_mut(at as usize);
                add_scaled(&mut source[from.range()], target, ways);
                let through = dot(&self.before[from.range()], target) * ways;
                mine = mine + through * N::from(f64::from(mines));
                safe = safe + through * N::from(f64::from(step.size - mines));
            }
            chances[step.group] = chance(mine, safe);
        }
    }
}

/// Adds each of `terms`, times `factor`, to its sum. The shorter list sets the length.
#[inline]
fn add_scaled<N: Number>(sums: &mut [N], terms: &[N], factor: N) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = *sum + term * factor);
}

#[inline]
fn dot<N: Number>(left: &[N], right: &[N]) -> N {
    left.iter().zip(right).fold(N::default(), |sum, (&left, &right)| sum + left * right)
}
