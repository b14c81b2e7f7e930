//! From keys, buttons and fingers to moves. There is no game here, and so no click is counted.

use std::time::Duration;

use engine::{Button, Cell, Move, Position, Tile};
use session::{Cursor, coach::frontier, school::Sitting};
use web_time::Instant;

use crate::screens::shell::{Pointer, Touch};

/// The second half of a double click or tap must not chord the number that the first has opened.
const DOUBLE_CLICK: Duration = Duration::from_millis(350);

pub(super) struct Controls {
    pub(super) cursor: Cursor,
    pub(super) flag_mode: bool,
    left: Option<Press>,
    is_right_down: bool,
    last_opened: Option<(Cell, Instant)>,
}

/// What the left button will do when it comes up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    Click,
    Chord,
}

impl Controls {
    /// The cursor starts on a number, where it gives nothing away. In a lesson it is drawn only
    /// once it moves, or it would be taken for the mark that the task speaks of.
    pub(super) fn on(sitting: &Sitting, flag_mode: bool) -> Self {
        let position = sitting.exercise().position();
        let board = position.topology();
        // A lost game's board may be larger than the screen, which follows the cursor.
        let missed = sitting.clues().first().copied().filter(|_| sitting.scene().is_none());
        let middle = missed.unwrap_or_else(|| board.middle());
        let numbers = board.cells().filter(|&cell| frontier::is_unfinished(position, cell));
        let nearest = numbers.min_by_key(|&cell| board.squared_distance(cell, middle));
        let cursor =
            Cursor { is_drawn: sitting.scene().is_none(), ..Cursor::at(nearest.unwrap_or(middle)) };
        Self { cursor, flag_mode, left: None, is_right_down: false, last_opened: None }
    }

    pub(super) fn is_pressing(&self) -> bool {
        self.left.is_some()
    }

    /// The move that the Open key or a left click makes on `cell`.
    pub(super) fn main_move(&self, cell: Cell, position: &Position) -> Move {
        main_move(cell, position, self.flag_mode)
    }

    /// Follows the pointer, and returns any move that it has made. `tap_flags` is the player's
    /// setting.
    pub(super) fn pointer(
        &mut self,
        pointer: Pointer,
        position: &Position,
        tap_flags: bool,
        now: Instant,
    ) -> Option<Move> {
        let on_board = |cell: Option<Cell>| cell.filter(|&at| position.topology().contains(at));
        match pointer {
            Pointer::Hover(target) => self.cursor.point_at(on_board(target.cell()), false),
            Pointer::Press { button, cell } => {
                return self.press(button, on_board(cell)?);
            }
            Pointer::Release { button, cell } => {
                return self.release(button, on_board(cell), position, now);
            }
            Pointer::Touch(touch, cell) => {
                self.cursor = Cursor { is_drawn: false, ..Cursor::at(on_board(Some(cell))?) };
                // Flag mode swaps what a tap and a hold do.
                let flagging_touch =
                    if tap_flags == self.flag_mode { Touch::Hold } else { Touch::Tap };
                let flags = touch == flagging_touch;
                return self.unless_doubled(main_move(cell, position, flags), now);
            }
            Pointer::At(_) => {}
        }
        None
    }

    fn press(&mut self, button: Button, cell: Cell) -> Option<Move> {
        self.cursor.point_at(Some(cell), false);
        match button {
            Button::Left if self.is_right_down => self.left = Some(Press::Chord),
            Button::Left => self.left = Some(Press::Click),
            Button::Right if self.left.is_some() => self.left = Some(Press::Chord),
            Button::Right => {
                self.is_right_down = true;
                return Some(Move::Flag(cell));
            }
            Button::Middle => {}
        }
        None
    }

    fn release(
        &mut self,
        button: Button,
        cell: Option<Cell>,
        position: &Position,
        now: Instant,
    ) -> Option<Move> {
        let press = match button {
            Button::Left => self.left.take()?,
            Button::Middle => Press::Chord,
            Button::Right => {
                self.is_right_down = false;
                return None;
            }
        };
        let cell = cell?;
        if press == Press::Chord {
            return Some(Move::Chord(cell));
        }
        self.unless_doubled(self.main_move(cell, position), now)
    }

    /// Returns `None` for a chord on the number that was opened a moment ago.
    fn unless_doubled(&mut self, next: Move, now: Instant) -> Option<Move> {
        if let Some((cell, then)) = self.last_opened.take()
            && next == Move::Chord(cell)
            && now < then + DOUBLE_CLICK
        {
            return None;
        }
        if let Move::Open(cell) = next {
            self.last_opened = Some((cell, now));
        }
        Some(next)
    }
}

fn main_move(cell: Cell, position: &Position, flags: bool) -> Move {
    match position.tile(cell) {
        Tile::Open(_) => Move::Chord(cell),
        _ if flags => Move::Flag(cell),
        _ => Move::Open(cell),
    }
}
