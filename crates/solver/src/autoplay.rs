//! The solver as a player: its first click, its next move, and whole games.

use engine::{Board, Cell, Coord, Game, Guesses, Layout, Position, Rules, Seed, Start};

use crate::{Analysis, Impossible, Solver, count::Progress, facts::Facts, redraw};

impl Solver {
    /// Returns the solver's first click. That is a corner, which is the likeliest cell to be blank.
    /// If the rules promise an opening, it is up to three cells in from a corner, or the middle of
    /// a board that has holes.
    pub fn first_cell(rules: &Rules) -> Cell {
        let board = rules.topology();
        if rules.start() == Start::Opening {
            let inset = |side: usize| ((side - 1) / 3).min(3);
            let cell = board.cell_at(Coord::new(inset(board.width()), inset(board.height())));
            return cell.filter(|_| !board.has_holes()).unwrap_or_else(|| board.middle());
        }
        let corner = board.cells().min_by_key(|&cell| board.neighbours(cell).len());
        corner.expect("a board has a cell")
    }

    /// Returns a safe cell, or else the guess that is likeliest to win the game. Returns `None` if
    /// every covered cell is a mine.
    pub fn best_move(&mut self, position: &Position) -> Result<Option<Cell>, Impossible> {
        let analysis = self.analyse(position)?;
        Ok(self.best_move_given(position, &analysis))
    }

    /// Does what [`Solver::best_move`] does, for a position that has been analysed already.
    pub(crate) fn best_move_given(
        &mut self,
        position: &Position,
        analysis: &Analysis,
    ) -> Option<Cell> {
        let (safest, chance) = analysis.safest()?;
        if chance == 1.0 {
            return None;
        }
        if chance == 0.0 || !analysis.is_exact() {
            return Some(safest);
        }
        let mut facts = self.with_certain_mines(position, analysis);
        Some(self.guess(&mut facts))
    }

    /// Plays `layout` from `first` to the end, and returns true if the game is won. The solver
    /// learns of a cell only by opening it.
    pub fn play(&mut self, layout: &Layout, first: Cell) -> bool {
        self.play_under(&layout.rules(), layout, Some(first), Seed(0))
    }

    /// Plays as [`Solver::play_under`] does, from the board's first click or the cells that start
    /// open. If the board has neither, the solver chooses a first click.
    pub fn play_board(&mut self, rules: &Rules, Board { layout, first }: &Board) -> bool {
        // The mines are laid already, so no start protects the first click.
        let own_choice = layout.open_cells().is_empty().then(|| Self::first_cell(&layout.rules()));
        self.play_under(rules, layout, first.or(own_choice), Seed(0))
    }

    /// Plays as [`Solver::play`] does, with the lives and the fair guesses of `rules`. Where mines
    /// move, `seed` decides how. With no `first` click, play begins from the cells that start open.
    pub fn play_under(
        &mut self,
        rules: &Rules,
        layout: &Layout,
        first: Option<Cell>,
        seed: Seed,
    ) -> bool {
        let mut layout = layout.clone();
        let mut lives = rules.lives().get();
        let mut fair_dice = (rules.guesses() == Guesses::Fair).then(|| redraw::dice_for(seed));
        let mut facts = self.facts(Game::on(layout.clone()).position());
        let mut next = first.filter(|&cell| !layout.starts_open(cell));
        if let Some(first) = next {
            facts.decide_other_openings(&layout, first);
        }
        loop {
            if let Some(cell) = next {
                // The solver guesses only when nothing is certain, so each of its guesses is forced.
                if let Some(dice) = fair_dice.as_mut().filter(|_| layout.is_mine(cell)) {
                    layout =
                        self.redraw_safe(facts.clone(), &[cell], &layout, dice).unwrap_or(layout);
                }
                match layout.number(cell) {
                    Some(number) => facts.open(cell, number),
                    None if lives == 1 => return false,
                    None => {
                        lives -= 1;
                        facts.decide(cell, true);
                    }
                }
            }
            if self.clear_by_logic(&mut facts, |cell| layout.number(cell).expect("it is safe")) {
                return true;
            }
            next = Some(self.guess(&mut facts));
        }
    }

    /// Opens all that is certain, asking `number` what each cell shows. Returns true if that clears
    /// the board.
    pub(crate) fn clear_by_logic(
        &mut self,
        facts: &mut Facts,
        number: impl Fn(Cell) -> u8,
    ) -> bool {
        loop {
            facts.open_all(&number);
            if facts.unknown == 0 {
                return true;
            }
            if self.counter.decide(facts).expect("true numbers agree") == Progress::Stuck {
                return false;
            }
        }
    }
}
