//! Deals fresh positions in which to practise one pattern.
//!
//! Small random boards are played until single clues prove nothing. If the pattern is then the
//! only easy way on, that is the drill; if not, play goes on.

use engine::{Cell, Dice, Layout, Position, Rules, Seed, Start, Topology};

use crate::{
    Pattern, Proof, Solver,
    count::Progress,
    evidence::Search,
    facts::{Facts, Kind},
    pattern,
};

/// The columns, rows and mines of the boards, from the barest to the most cluttered.
const BOARDS: [(usize, usize, usize); 4] = [(6, 5, 6), (8, 6, 10), (10, 7, 15), (11, 8, 19)];
/// With fewer open cells, the same few positions would come up again and again.
const FEWEST_OPEN: usize = 8;
/// The search gives up after this many boards, which is many times what the rarest pattern takes on
/// average.
const MOST_BOARDS: usize = 2_000_000;

impl Solver {
    /// Deals a position in which single clues prove nothing, and `pattern` is the simplest way on.
    /// The position's flags are provably right. `clutter`, from 0 to 2, makes the board larger.
    ///
    /// Returns `None` if the pattern is not one of [`Pattern::DRILLED`], or if the solver is
    /// stopped.
    pub fn drill(&mut self, pattern: Pattern, seed: Seed, clutter: u8) -> Option<Position> {
        if !Pattern::DRILLED.contains(&pattern) {
            return None;
        }
        // The barest board has room for only a few positions with a 2-2-2 corner.
        let barest = usize::from(pattern == Pattern::TwoTwoTwoCorner);
        let (width, height, mines) = BOARDS[barest + usize::from(clutter.min(2))];
        let board = Topology::new(width, height).expect("a small board");
        let rules = Rules::new(board.clone(), mines).expect("they fit").with_start(Start::Opening);
        let covered = self.facts(&Position::covered(board.clone(), mines));
        let mut facts = covered.clone();
        let mut dice = Dice::new(seed);
        for _ in 0..MOST_BOARDS {
            if self.counter.is_stopped() {
                break;
            }
            let first = Cell::new(dice.below(board.area()));
            let layout = Layout::random(&rules, first, &mut dice);
            facts.reset_to(&covered);
            facts.decide(first, false);
            if self.play_until_needed(pattern, &mut facts, &layout) {
                return Some(facts.position(&layout));
            }
        }
        None
    }

    /// Plays by the quick rules. Returns true if it comes to a position that needs `pattern`.
    fn play_until_needed(&mut self, pattern: Pattern, facts: &mut Facts, layout: &Layout) -> bool {
        loop {
            follow_single_clues(facts, layout);
            // The mine count alone would finish this board.
            if facts.mines_left == 0 || facts.mines_left == facts.unknown as isize {
                return false;
            }
            let open = facts.cells().filter(|&cell| facts.kind(cell) == Kind::Open).count();
            if open >= FEWEST_OPEN && self.is_needed(pattern, facts) {
                return true;
            }
            if !facts.settle_a_pair() {
                return false;
            }
        }
    }

    /// Returns true if `pattern` is the simplest way on from `facts`, where single clues prove
    /// nothing.
    fn is_needed(&mut self, pattern: Pattern, facts: &Facts) -> bool {
        let pairs = proving_pairs(facts);
        let name = |proof| pattern::name_of(facts, proof);
        let wall = |proof| pattern::wall_around(facts, proof);
        let wanted = Some(pattern);
        match pattern {
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne | Pattern::OneTwoOneReduced => {
                // The two 2s of a 1-2-2-1 prove nothing as a pair, so every pair has one of its 1s.
                !pairs.is_empty() && pairs.iter().all(|proof| wall(proof) == wanted)
            }
            Pattern::OneThreeOneCorner | Pattern::TwoTwoTwoCorner => {
                let has_corner = facts.clues().any(|clue| facts.free(clue) == 5);
                pairs.is_empty() && has_corner && self.simplest_pattern(facts) == wanted
            }
            Pattern::Chain | Pattern::Counting => {
                pairs.is_empty() && self.simplest_pattern(facts) == wanted
            }
            _ => {
                !pairs.is_empty()
                    && pairs.iter().all(|proof| name(proof) == wanted && wall(proof).is_none())
            }
        }
    }

    fn simplest_pattern(&mut self, facts: &Facts) -> Option<Pattern> {
        let mut later = facts.clone();
        if self.counter.decide(&mut later).ok()? == Progress::Stuck {
            return None;
        }
        let is_target = |&cell: &Cell| facts.is_unknown(cell) && !later.is_unknown(cell);
        let targets: Vec<Cell> = facts.cells().filter(is_target).collect();
        let found =
            Search { counter: &mut self.counter, facts, wanted: |_| true }.simplest(&targets)?;
        // A proof of more clues is a chore, and teaches no more.
        found.pattern.filter(|_| (1..=4).contains(&found.clues.len()))
    }
}

fn follow_single_clues(facts: &mut Facts, layout: &Layout) {
    loop {
        facts.settle().expect("true numbers agree");
        let Some(cell) = facts.safe.pop() else { return };
        facts.open(cell, layout.number(cell).expect("it is safe"));
    }
}

/// Returns every pair of clues that proves something.
fn proving_pairs(facts: &Facts) -> Vec<Proof> {
    let mut pairs = Vec::new();
    for plus in facts.clues() {
        let cells = facts.around(plus, Kind::Unknown);
        for minus in cells.iter().flat_map(|&cell| facts.around(cell, Kind::Open)) {
            let others = facts.around(minus, Kind::Unknown);
            let shared = cells.iter().filter(|cell| others.contains(cell)).count();
            let (own, others_own) = (cells.len() - shared, others.len() - shared);
            if facts.need(plus) - facts.need(minus) == own as i8 && own + others_own > 0 {
                pairs.push(Proof { plus: vec![plus], minus: vec![minus], count: 0 });
            }
        }
    }
    pairs
}
