//! Carries out fair and strict guesses: judges each move before it is played, and moves the mines
//! where those rules call for it.
//!
//! | The move | Fair | Strict |
//! |---|---|---|
//! | Opens a certain mine | Loses | Loses |
//! | Is a forced guess | Is safe | Goes as dealt, and arises only on a board from elsewhere |
//! | Is a needless guess | Goes as dealt | Loses |
//! | Is too hard to judge | Is safe, if such a layout is found | Goes as dealt |
//!
//! A last flag that ends the game claims that every other cell is safe. To make all of that come true
//! would win a whole board with one guess, so fair guesses do it only for true 50/50s, and otherwise
//! hold the flag back.

use engine::{Cell, Dice, Effect, Game, Guesses, Layout, Move, Seed, State};

use crate::{
    Judgement, Solver,
    facts::{Facts, Kind},
    redraw,
};

/// The keeper of one game's [`Guesses`].
pub struct Arbiter {
    solver: Solver,
    dice: Dice,
}

/// What the arbiter says of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// The guess was forced, and was safe as the mines lay.
    Forced,
    /// The guess was forced, and the mines have moved out of its way.
    Saved,
    /// The move was too hard to judge, and the mines have moved out of its way.
    BenefitOfDoubt,
    /// The guess was needless, and the mines have moved into its way.
    Punished,
    /// The move is a last flag that would guess at the rest of the board, and must not be played.
    HeldBack,
}

impl Call {
    /// Whether the move was proved to be a forced guess.
    pub fn is_forced_guess(self) -> bool {
        matches!(self, Self::Forced | Self::Saved)
    }
}

/// The arbiter's decision on a move that does not simply go as dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// What the player is to be told.
    pub call: Call,
    /// The layout to play the move on, if the mines must [move](Game::move_mines).
    pub layout: Option<Layout>,
}

impl Arbiter {
    /// Makes an arbiter whose draws follow from `seed`, which may be the one that dealt the board.
    pub fn new(seed: Seed) -> Self {
        Self { solver: Solver::new(), dice: redraw::dice_for(seed) }
    }

    /// Rules on `next`, moves the mines if need be, and plays it unless it is held back.
    pub fn play(&mut self, game: &mut Game, next: Move) -> (Effect, Option<Call>) {
        let ruling = self.rule(game, next, &[]);
        let call = ruling.as_ref().map(|ruling| ruling.call);
        if let Some(layout) = ruling.and_then(|ruling| ruling.layout) {
            game.move_mines(layout);
        }
        (if call == Some(Call::HeldBack) { Effect::Nothing } else { game.play(next) }, call)
    }

    /// Rules on a move that is about to be played, or returns `None` if it goes as dealt. A chord or
    /// a last flag is judged as one move.
    ///
    /// `seen` are mines that the player saw before they took a move back. These stay where they are,
    /// unless the move cannot be safe otherwise.
    pub fn rule(&mut self, game: &Game, next: Move, seen: &[Cell]) -> Option<Ruling> {
        let guesses = game.rules().guesses();
        let layout = game.layout().filter(|_| guesses != Guesses::Chance)?;
        let cells = game.cells_taken_for_safe(next);
        if cells.is_empty() {
            return None;
        }
        let mut facts = self.solver.facts(game.position());
        facts.settle().expect("true numbers agree");
        // Most moves follow from a single number, and need no count.
        if cells.iter().all(|&cell| facts.kind(cell) == Kind::Safe) {
            return None;
        }
        let analysis = self.solver.analyse_facts(&mut facts).expect("the game's own layout fits");
        let judgement = self.solver.judge_given(game.position(), &analysis, &cells);

        let hits_mine = cells.iter().any(|&cell| layout.is_mine(cell));
        let (call, drawn) = match (guesses, judgement, hits_mine) {
            (
                Guesses::Fair,
                Judgement::Forced { toss: None, .. } | Judgement::TooHard { .. },
                _,
            ) if game.places_flag(next) => {
                return Some(Ruling { call: Call::HeldBack, layout: None });
            }
            // The first click is a guess too, but every game has one, so it is not remarked on.
            (Guesses::Fair, Judgement::Forced { .. }, false) if game.state() == State::Playing => {
                return Some(Ruling { call: Call::Forced, layout: None });
            }
            (Guesses::Fair, Judgement::Forced { .. }, true) => {
                (Call::Saved, self.rescue(facts, &cells, seen, layout)?)
            }
            (Guesses::Fair, Judgement::TooHard { .. }, true) => {
                (Call::BenefitOfDoubt, self.rescue(facts, &cells, seen, layout)?)
            }
            (Guesses::Strict, Judgement::Needless { .. }, false) => {
                (Call::Punished, self.solver.redraw_fatal(facts, &cells, &mut self.dice)?)
            }
            _ => return None,
        };
        Some(Ruling { call, layout: Some(drawn.opening_each_piece(layout.opens_each_piece())) })
    }

    fn rescue(
        &mut self,
        facts: Facts,
        cells: &[Cell],
        seen: &[Cell],
        present: &Layout,
    ) -> Option<Layout> {
        if !seen.is_empty() {
            let mut with_seen = facts.clone();
            for &mine in seen {
                if with_seen.is_unknown(mine) && present.is_mine(mine) {
                    with_seen.decide(mine, true);
                }
            }
            if let Some(layout) = self.solver.redraw_safe(with_seen, cells, present, &mut self.dice)
            {
                return Some(layout);
            }
        }
        self.solver.redraw_safe(facts, cells, present, &mut self.dice)
    }
}
