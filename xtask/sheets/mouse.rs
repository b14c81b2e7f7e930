//! Plays with a mouse at a human pace, so that replays and charts have something to show.

use engine::{Button, Cell, Dice, Seed, State, Tile};
use midend::{Input, Target, host::Host};
use player::Player;
use solver::{Claim, Hint, Solver};

/// Returns the cell that was clicked last, or else the middle one.
fn pointer(player: &Player) -> Cell {
    player.board().follow.unwrap_or(player.position().topology().middle())
}

/// Moves the pointer to `cell` along a slight curve, and clicks.
fn reach(player: &mut Player, cell: Cell, button: Button, milliseconds: u64) {
    const STEPS: u64 = 4;
    /// `Input::PointerAt` counts in this many parts of a cell.
    const PARTS: f32 = 16.0;
    let board = player.position().topology();
    let from = board.coord(pointer(player));
    let to = board.coord(cell);
    for step in 1..=STEPS {
        let share = step as f32 / STEPS as f32;
        let between = |from: usize, to: usize| {
            PARTS * (from as f32 + (to as f32 - from as f32) * share) + PARTS / 2.0
        };
        let x = between(from.column, to.column);
        let y = between(from.row, to.row) - 30.0 * share * (1.0 - share);
        player.wait_ms(milliseconds / STEPS).send(Input::PointerAt(x as i32, y as i32));
    }
    player.click_on(button, Target::Cell(cell));
}

/// Returns the solver's next move, unless the game is over.
fn hint(player: &Player) -> Option<Hint> {
    if player.state().is_over() {
        return None;
    }
    Solver::new().hint(player.position(), pointer(player)).ok()?
}

/// Makes the solver's moves, at most `moves` of them, each after about `pace_ms`.
pub(crate) fn play(player: &mut Player, moves: usize, pace_ms: u64) -> &mut Player {
    let mut dice = Dice::new(Seed(player.host.date_ms()));
    for _ in 0..moves {
        let Some(hint) = hint(player) else { break };
        let cell = match player.state() {
            State::Ready => player.position().topology().middle(),
            _ => hint.cell(),
        };
        let button = if hint.claim() == Some(Claim::Mine) { Button::Right } else { Button::Left };
        let hesitation = if dice.below(25) == 0 { 8 * pace_ms } else { 0 };
        let milliseconds = pace_ms / 2 + dice.below(pace_ms as usize) as u64 + hesitation;
        reach(player, cell, button, milliseconds);
    }
    player
}

/// Makes the solver's moves until the game is over.
pub(crate) fn finish(player: &mut Player, pace_ms: u64) -> &mut Player {
    play(player, usize::MAX, pace_ms)
}

/// Plays on until the next hint rests on several numbers, or the game is over.
pub(crate) fn play_until_hard(player: &mut Player) -> &mut Player {
    while let Some(hint) = hint(player) {
        if hint.deduction().is_some_and(|deduction| deduction.clues.len() > 1) {
            break;
        }
        play(player, 1, 300);
    }
    player
}

/// Opens cells beside numbers with no thought, until one loses. A review can explain such a loss.
pub(crate) fn lose(player: &mut Player) -> &mut Player {
    while !player.state().is_over() {
        let position = player.position();
        let board = position.topology();
        let is_number = |cell: &Cell| matches!(position.tile(*cell), Tile::Open(_));
        let covered = board.cells().filter(|&cell| position.tile(cell) == Tile::Covered);
        let cell = covered.max_by_key(|&cell| board.neighbours(cell).iter().any(is_number));
        reach(player, cell.expect("an unfinished board has a covered cell"), Button::Left, 400);
    }
    player
}
