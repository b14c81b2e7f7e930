//! Counts the layouts that a guess wins. Opening a cell splits a set of layouts by the number that
//! it shows, and a set of one is won.

use std::{array, iter, ops::Range};

use rustc_hash::FxHashMap;

use super::region::{MOST_CELLS, Mask, Region};

/// What a cell can show is 0 to 8, or this.
const MINE: u8 = 9;

pub(super) struct Search<'a> {
    around: &'a [Mask],
    /// How many guesses are tried each time, the safest first.
    ways: usize,
    /// A step is a look at one layout.
    steps_left: usize,
    /// The region's, and after them those of each set that is being searched.
    layouts: Vec<Mask>,
    /// Likewise the guesses in each, with the number of layouts in which they are safe.
    guesses: Vec<(u32, usize)>,
    /// By a hash of the set. Many orders of moves lead to the same one.
    known: FxHashMap<u64, Known>,
    /// Room for [`Search::split`] to work in.
    shown: Vec<u8>,
}

/// The layouts that fit all that has been seen.
#[derive(Clone)]
struct Set {
    layouts: Range<usize>,
    /// The places that are not yet open, or known to have nothing to tell.
    living: Mask,
}

#[derive(Clone, Copy)]
struct Known {
    wins: u32,
    /// Otherwise `wins` is only a ceiling.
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

    /// The best place, and its wins. `None` if the steps run out.
    pub(super) fn best_of_all(mut self) -> Option<(usize, u32)> {
        let everything = self.everything();
        let (wins, best) = self.best_guess(everything.clone(), 0);
        // If no cell can tell anything, none is better than the safest.
        let mines = self.mines_by_place(&everything);
        let safest = (0..self.around.len()).rev().min_by_key(|&place| mines[place]);
        best.or(safest).filter(|_| self.steps_left > 0).map(|place| (place, wins))
    }

    /// The same among `places`, or those of them that were finished before the steps ran out.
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

    /// How many of a set can be won. Exact if above `floor`; otherwise a ceiling.
    fn wins(&mut self, mut set: Set, floor: u32) -> u32 {
        let size = set.layouts.len() as u32;
        if size <= floor.max(1) || self.steps_left == 0 {
            return size;
        }
        let (maybe_mines, sure_mines) =
            self.of(&set).iter().fold((0, !0), |(any, all), layout| (any | layout, all & layout));
        set.living &= !sure_mines;
        for safe in places(set.living & !maybe_mines) {
            if self.around[safe] & maybe_mines & !sure_mines != 0 && self.can_tell(&set, safe) {
                return self.open(set, safe, floor);
            }
            set.living &= !(1 << safe);
        }
        if size == 2 {
            return 1;
        }
        let hash = self.of(&set).iter().map(|&layout| scramble(layout)).fold(0, u64::wrapping_add);
        match self.known.get(&hash) {
            Some(known) if known.is_exact || known.wins <= floor => known.wins,
            _ => {
                let (wins, _) = self.best_guess(set, floor);
                self.known.insert(hash, Known { wins, is_exact: wins > floor });
                wins
            }
        }
    }

    fn best_guess(&mut self, mut set: Set, floor: u32) -> (u32, Option<usize>) {
        self.spend(&set);
        let (size, mines) = (set.layouts.len() as u32, self.mines_by_place(&set));
        let first = self.guesses.len();
        self.guesses.extend(places(set.living).map(|place| (size - mines[place], place)));
        self.guesses[first..].sort_by(|a, b| b.cmp(a));

        // Whatever is played, one layout is won.
        let (mut best, mut tried) = ((floor.max(1), None), 0);
        for at in first..self.guesses.len() {
            let (safe_in, place) = self.guesses[at];
            if safe_in <= best.0 || tried == self.ways {
                break;
            }
            if !self.can_tell(&set, place) {
                set.living &= !(1 << place);
                continue;
            }
            tried += 1;
            let wins = self.open(set.clone(), place, best.0);
            if wins > best.0 {
                best = (wins, Some(place));
            }
        }
        self.guesses.truncate(first);
        best
    }

    /// The wins after opening a cell, as [`Search::wins`] gives them.
    fn open(&mut self, set: Set, place: usize, floor: u32) -> u32 {
        self.spend(&set);
        let (start, living) = (self.layouts.len(), set.living & !(1 << place));
        let [parts @ .., lost] = self.split(&set, place);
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

    /// Copies a set's layouts to the end, in order of what a cell shows.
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

    /// Whether a cell can show more than one number.
    fn can_tell(&self, set: &Set, place: usize) -> bool {
        let shown = self.of(set).iter().map(|&layout| shown(layout, place, self.around[place]));
        let mut numbers = shown.filter(|&shown| shown != MINE);
        let first = numbers.next();
        numbers.any(|number| Some(number) != first)
    }

    /// In how many layouts each place has a mine. A word holds eight counts, each in a byte.
    fn mines_by_place(&self, set: &Set) -> [u32; MOST_CELLS] {
        let mut mines = [0; MOST_CELLS];
        for layouts in self.of(set).chunks(u8::MAX.into()) {
            let words = layouts.iter().fold([0; 8], |words, layout| {
                array::from_fn(|bit| words[bit] + (layout >> bit & 0x0101_0101_0101_0101))
            });
            for place in places(set.living) {
                mines[place] += u32::from(words[place % 8].to_le_bytes()[place / 8]);
            }
        }
        mines
    }

    fn of(&self, set: &Set) -> &[Mask] {
        &self.layouts[set.layouts.clone()]
    }

    /// Even a set of two costs as much as a look at several layouts.
    fn spend(&mut self, set: &Set) {
        self.steps_left = self.steps_left.saturating_sub(set.layouts.len() + 4);
    }
}

fn shown(layout: Mask, place: usize, around: Mask) -> u8 {
    if layout >> place & 1 == 1 { MINE } else { (layout & around).count_ones() as u8 }
}

fn places(mut mask: Mask) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(place)
    })
}

fn scramble(layout: Mask) -> u64 {
    (0..3).fold(!layout, |word, _| (word ^ word >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{collection, prelude::*};

    use super::*;

    const CELLS: usize = 6;

    /// Perfect play, with nothing skipped: every cell is tried, in every order.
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
