//! Counts the layouts that a guess wins.
//!
//! Opening a cell splits a set of layouts by the number that the cell shows. Those with a mine
//! there are lost, each other part is searched in the same way, and a set of one layout is won.
//!
//! Each search is given a *floor*, which is the number of wins that it must beat to matter. As soon
//! as it cannot, it stops and returns a *ceiling*: a number that the true wins do not exceed.

use std::{array, cmp::Reverse, iter, ops::Range};

use rustc_hash::FxHashMap;

use super::region::{MOST_CELLS, Mask, Region};

/// A cell shows a number from 0 to 8, or else this.
const MINE: u8 = 9;

pub(super) struct Search<'a> {
    /// The neighbours of each place.
    around: &'a [Mask],
    /// How many guesses are tried each time, the safest first.
    ways: usize,
    /// What is left of the budget. A step is a look at one layout.
    steps_left: usize,
    /// A stack that holds the region's layouts, and after them those of each set that is being
    /// searched.
    layouts: Vec<Mask>,
    /// A stack of the guesses in each set that is being searched: the number of layouts in which a
    /// guess is safe, and its place.
    guesses: Vec<(u32, usize)>,
    /// Earlier results, by a hash of their set. Many orders of moves lead to the same set.
    known: FxHashMap<u64, Known>,
    /// Room for [`Search::split`] to work in.
    shown: Vec<u8>,
}

/// The layouts that fit all that has been seen.
#[derive(Clone)]
struct Set {
    /// Where the layouts are in [`Search::layouts`].
    layouts: Range<usize>,
    /// The places that are still worth opening: not open yet, and not known to have nothing to
    /// tell.
    living: Mask,
}

#[derive(Clone, Copy)]
struct Known {
    wins: u32,
    /// If this is false, `wins` is only a ceiling.
    is_exact: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(region: &'a Region, ways: usize, steps: usize) -> Self {
        Self {
            around: &region.around,
            ways,
            steps_left: steps,
            layouts: region.layouts.clone(),
            guesses: Vec::new(),
            known: FxHashMap::default(),
            shown: Vec::new(),
        }
    }

    /// Returns the safest of the best places and its wins, or `None` if the steps run out.
    pub(super) fn best_of_all(mut self) -> Option<(usize, u32)> {
        let everything = self.everything();
        let (wins, best) = self.best_guess(everything.clone(), 0);

        // The search passes over a cell that can tell nothing, since none is better than the best.
        // One may be just as good, though, and safer.
        let mines = self.mines_by_place(&everything);
        let most_mines = best.map_or(everything.layouts.len() as u32, |place| mines[place]);
        let mut safer =
            Vec::from_iter(places(everything.living).filter(|&it| mines[it] < most_mines));
        safer.sort_unstable_by_key(|&place| (mines[place], Reverse(place)));
        let as_good = safer.into_iter().find(|&place| {
            best.is_none()
                || !self.can_tell(&everything, place)
                    && self.open(everything.clone(), place, wins - 1) >= wins
        });
        as_good.or(best).filter(|_| self.steps_left > 0).map(|place| (place, wins))
    }

    /// Returns the best of `places` and its wins. If the steps run out, only the places that were
    /// finished by then count.
    pub(super) fn best_of(mut self, places: impl Iterator<Item = usize>) -> Option<(usize, u32)> {
        let mut best = None;
        for place in places {
            let floor = best.map_or(0, |(_, wins)| wins);
            let wins = self.open(self.everything(), place, floor);
            if self.steps_left == 0 {
                break;
            }
            if wins > floor {
                best = Some((place, wins));
            }
        }
        best
    }

    fn everything(&self) -> Set {
        let living = Mask::MAX >> (MOST_CELLS - self.around.len());
        Set { layouts: 0..self.layouts.len(), living }
    }

    /// Returns how many layouts of a set can be won. The result is exact if it is above `floor`,
    /// and otherwise a ceiling.
    fn wins(&mut self, mut set: Set, floor: u32) -> u32 {
        let size = set.layouts.len() as u32;
        if size <= floor.max(1) || self.steps_left == 0 {
            return size;
        }
        let (maybe_mines, sure_mines) = self
            .layouts_of(&set)
            .iter()
            .fold((0, !0), |(any, all), layout| (any | layout, all & layout));
        set.living &= !sure_mines;
        // A safe cell costs nothing to open, so the first one that can tell something is the move.
        for safe in places(set.living & !maybe_mines) {
            if self.around[safe] & maybe_mines & !sure_mines != 0 && self.can_tell(&set, safe) {
                return self.open(set, safe, floor);
            }
            set.living &= !(1 << safe);
        }
        // Two layouts that no safe cell tells apart are a coin toss.
        if size == 2 {
            return 1;
        }
        // A sum does not depend on the order of the layouts.
        let hash =
            self.layouts_of(&set).iter().map(|&layout| scramble(layout)).fold(0, u64::wrapping_add);
        match self.known.get(&hash) {
            Some(known) if known.is_exact || known.wins <= floor => known.wins,
            _ => {
                let (wins, _) = self.best_guess(set, floor);
                self.known.insert(hash, Known { wins, is_exact: wins > floor });
                wins
            }
        }
    }

    /// Tries the guesses in a set, the safest first. Returns the wins as [`Search::wins`] does, and
    /// the best place if any wins more than `floor` and more than one layout.
    fn best_guess(&mut self, mut set: Set, floor: u32) -> (u32, Option<usize>) {
        self.spend(&set);
        let size = set.layouts.len() as u32;
        let mines = self.mines_by_place(&set);
        let first = self.guesses.len();
        self.guesses.extend(places(set.living).map(|place| (size - mines[place], place)));
        self.guesses[first..].sort_by(|a, b| b.cmp(a));

        // Whatever is played, one layout is won.
        let mut best_wins = floor.max(1);
        let mut best_place = None;
        let mut tried = 0;
        for at in first..self.guesses.len() {
            let (safe_in, place) = self.guesses[at];
            // A guess cannot win more layouts than it survives.
            if safe_in <= best_wins || tried == self.ways {
                break;
            }
            if !self.can_tell(&set, place) {
                set.living &= !(1 << place);
                continue;
            }
            tried += 1;
            let wins = self.open(set.clone(), place, best_wins);
            if wins > best_wins {
                best_wins = wins;
                best_place = Some(place);
            }
        }
        self.guesses.truncate(first);
        (best_wins, best_place)
    }

    /// Returns the wins after opening `place`, as [`Search::wins`] gives them.
    fn open(&mut self, set: Set, place: usize, floor: u32) -> u32 {
        self.spend(&set);
        let start = self.layouts.len();
        let living = set.living & !(1 << place);
        let [parts @ .., lost] = self.split(&set, place);
        // Every layout that survives counts as won, until the search of its part shows otherwise.
        let mut ceiling = (set.layouts.len() - lost.len()) as u32;
        for layouts in parts {
            if ceiling > floor && layouts.len() > 1 {
                ceiling -= layouts.len() as u32;
                ceiling += self.wins(Set { layouts, living }, floor.saturating_sub(ceiling));
            }
        }
        self.layouts.truncate(start);
        ceiling
    }

    /// Copies a set's layouts to the top of the stack, sorted by what `place` shows, and returns
    /// the range of each part. This is a counting sort.
    fn split(&mut self, set: &Set, place: usize) -> [Range<usize>; MINE as usize + 1] {
        let around = self.around[place];
        let layouts = self.layouts[set.layouts.clone()].iter();
        self.shown.clear();
        self.shown.extend(layouts.map(|&layout| shown(layout, place, around)));
        let mut sizes = [0; MINE as usize + 1];
        self.shown.iter().for_each(|&shown| sizes[usize::from(shown)] += 1);
        let mut end = self.layouts.len();
        let mut parts = sizes.map(|size| {
            end += size;
            end - size..end - size
        });
        self.layouts.resize(end, 0);
        for (at, &shown) in set.layouts.clone().zip(&self.shown) {
            let part = &mut parts[usize::from(shown)];
            self.layouts[part.end] = self.layouts[at];
            part.end += 1;
        }
        parts
    }

    /// Returns true if `place` can show more than one number.
    fn can_tell(&self, set: &Set, place: usize) -> bool {
        let shown =
            self.layouts_of(set).iter().map(|&layout| shown(layout, place, self.around[place]));
        let mut numbers = shown.filter(|&shown| shown != MINE);
        let first = numbers.next();
        numbers.any(|number| Some(number) != first)
    }

    /// Counts, for each living place, the layouts in which it has a mine.
    ///
    /// For speed, each `u64` holds eight counts of a byte each, so layouts are taken 255 at a time.
    fn mines_by_place(&self, set: &Set) -> [u32; MOST_CELLS] {
        let mut mines = [0; MOST_CELLS];
        for layouts in self.layouts_of(set).chunks(u8::MAX.into()) {
            let words = layouts.iter().fold([0; 8], |words, layout| {
                array::from_fn(|bit| words[bit] + (layout >> bit & 0x0101_0101_0101_0101))
            });
            for place in places(set.living) {
                mines[place] += u32::from(words[place % 8].to_le_bytes()[place / 8]);
            }
        }
        mines
    }

    fn layouts_of(&self, set: &Set) -> &[Mask] {
        &self.layouts[set.layouts.clone()]
    }

    /// Pays for a look at a set. Even a set of two costs as much as a look at several layouts.
    fn spend(&mut self, set: &Set) {
        self.steps_left = self.steps_left.saturating_sub(set.layouts.len() + 4);
    }
}

/// Returns what opening `place` shows in `layout`.
fn shown(layout: Mask, place: usize, around: Mask) -> u8 {
    if layout >> place & 1 == 1 { MINE } else { (layout & around).count_ones() as u8 }
}

/// Returns the places in `mask`, from the lowest.
fn places(mut mask: Mask) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let place = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(place)
    })
}

/// Hashes a layout well enough that a sum of such hashes can stand for a set.
fn scramble(layout: Mask) -> u64 {
    (0..3).fold(!layout, |word, _| (word ^ word >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{collection, prelude::*};

    use super::*;

    const CELLS: usize = 6;

    /// Counts the wins of perfect play with nothing skipped: every cell is tried, in every order.
    fn plain_wins(region: &Region, layouts: &[Mask], opened: Mask) -> u32 {
        let covered = (0..CELLS).filter(|place| opened >> place & 1 == 0);
        match layouts {
            [_] => 1,
            _ => covered.map(|it| plain_wins_from(region, layouts, opened, it)).max().unwrap_or(0),
        }
    }

    fn plain_wins_from(region: &Region, layouts: &[Mask], opened: Mask, place: usize) -> u32 {
        let mut by_number = BTreeMap::<u32, Vec<Mask>>::new();
        for &layout in layouts.iter().filter(|&layout| layout >> place & 1 == 0) {
            by_number.entry((layout & region.around[place]).count_ones()).or_default().push(layout);
        }
        by_number.values().map(|part| plain_wins(region, part, opened | 1 << place)).sum()
    }

    /// Any cells may touch, and any layouts of three mines may be left.
    fn regions() -> impl Strategy<Value = Region> {
        let all = Vec::from_iter((0..1 << CELLS).filter(|it: &Mask| it.count_ones() == 3));
        let around = collection::vec(0..(1 as Mask) << CELLS, CELLS);
        (around, proptest::sample::subsequence(all, 2..=20)).prop_map(|(around, layouts)| Region {
            cells: Vec::new(),
            around,
            layouts,
        })
    }

    proptest! {
        #![proptest_config(harness::seeded(300))]

        #[test]
        fn the_whole_search_plays_perfectly_and_a_narrow_one_claims_no_more(region in regions()) {
            let from = |place| plain_wins_from(&region, &region.layouts, 0, place);
            let perfect = plain_wins(&region, &region.layouts, 0);
            let (place, wins) = Search::new(&region, usize::MAX, 1 << 30).best_of_all().unwrap();
            prop_assert_eq!((wins, from(place)), (perfect, perfect));
            let mines = |place| region.layouts.iter().filter(|&layout| layout >> place & 1 == 1).count();
            let as_good = (0..CELLS).filter(|&other| from(other) == perfect);
            prop_assert_eq!(as_good.map(mines).min(), Some(mines(place)));

            let (_, wins) = Search::new(&region, usize::MAX, 1 << 30).best_of(0..CELLS).unwrap();
            prop_assert_eq!(wins, perfect);
            let (place, wins) = Search::new(&region, 1, 1 << 30).best_of(0..CELLS).unwrap();
            prop_assert!(wins <= from(place));
        }

        #[test]
        fn a_search_that_is_cut_short_gives_only_what_it_finished(region in regions(), steps in 0..200_usize) {
            let cut_short = || Search::new(&region, usize::MAX, steps);
            for (place, wins) in [cut_short().best_of_all(), cut_short().best_of(0..CELLS)].into_iter().flatten() {
                prop_assert_eq!(wins, plain_wins_from(&region, &region.layouts, 0, place));
            }
        }
    }
}
