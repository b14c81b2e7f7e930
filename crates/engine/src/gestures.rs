//! From presses and releases to moves and click counts, for live play and replays alike.

use serde::{Deserialize, Serialize};

use crate::{Cell, Effect, Game, Move, Position, State, Tile};

/// A second click on the same cell within this time makes a double click.
const DOUBLE_CLICK_MS: u64 = 350;

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The left button opens a cell when it is released.
    Left,
    /// The right button flags a cell when it is pressed.
    Right,
    /// The middle button chords when it is released, if the rules allow.
    Middle,
}

/// One thing that the player's hands did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A button went down.
    Press(Button),
    /// A button came up. It is ignored unless that button was held.
    Release(Button),
    /// A left press with Shift held: its release chords.
    ShiftPress,
    /// Left and right are now both down.
    PressBoth,
    /// The pointer moved, which never makes a move.
    Motion,
    /// An open by key or command, counted as a left click.
    Open,
    /// A flag by key or command, counted as a right click.
    Flag,
    /// A chord by key or command, counted as a double click.
    Chord,
    /// Turns [flag mode](Gestures::flag_mode) on or off.
    ToggleFlagMode,
    /// Turns [`GestureRules::question_marks`] on or off.
    ToggleQuestionMarks,
    /// Every button is up again, and nothing comes of it.
    LetGo,
}

/// Which gestures chord, and whether flags turn into question marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GestureRules {
    /// A left click on a number chords.
    pub single_click_chords: bool,
    /// Two left clicks on a number within 350 ms chord.
    pub double_click_chords: bool,
    /// Releasing the middle button chords.
    pub middle_click_chords: bool,
    /// With left and right both down, releasing either chords.
    pub both_buttons_chord: bool,
    /// Flagging a flag turns it into a question mark, instead of removing it.
    pub question_marks: bool,
}

impl GestureRules {
    /// The rules of the competitive clients, under which their replays were recorded.
    pub const CLASSIC: Self = Self {
        single_click_chords: false,
        double_click_chords: false,
        middle_click_chords: true,
        both_buttons_chord: true,
        question_marks: false,
    };
}

impl Default for GestureRules {
    fn default() -> Self {
        Self { single_click_chords: true, double_click_chords: true, ..Self::CLASSIC }
    }
}

/// How many clicks of each kind were made, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Attempts to open.
    pub left: u32,
    /// Attempts to place or remove a flag or a question mark.
    pub right: u32,
    /// Attempts to chord, by whichever gesture.
    pub double: u32,
}

impl Clicks {
    /// Returns the number of clicks of all three kinds, with a chord as one click.
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// A left click that may turn out to be the first half of a double click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FirstHalf {
    cell: Cell,
    time_ms: u64,
    /// The click opened cells, so a second half is ignored.
    opened: bool,
}

/// The buttons that are down, and what their releases will mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Held {
    left: bool,
    right: bool,
    middle: bool,
    shift: bool,
    /// The left button has already chorded, so its release is no click.
    spent: bool,
    /// The right click flagged nothing, and is taken back if it becomes a chord.
    tentative: bool,
}

/// The state of the player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gestures {
    rules: GestureRules,
    held: Held,
    flag_mode: bool,
    clicks: Clicks,
    first_half: Option<FirstHalf>,
    /// The number of flags and question marks on the board before the first open.
    early_marks: usize,
}

impl Gestures {
    /// Starts with no button held, no click counted, and flag mode off.
    pub fn new(rules: GestureRules) -> Self {
        Self {
            rules,
            held: Held::default(),
            flag_mode: false,
            clicks: Clicks::default(),
            first_half: None,
            early_marks: 0,
        }
    }

    /// Returns the rules in force now, after any [`Signal::ToggleQuestionMarks`].
    pub fn rules(&self) -> GestureRules {
        self.rules
    }

    /// Changes the rules from the next signal on. Held buttons and click counts are kept.
    pub fn set_rules(&mut self, rules: GestureRules) {
        self.rules = rules;
    }

    /// Returns the clicks so far. Before the first open, there are none while the board has no
    /// marks.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// Whether a left click flags instead of opening, and chords on a number.
    pub fn flag_mode(&self) -> bool {
        self.flag_mode
    }

    /// Whether `button` is down, going by the signals so far.
    pub fn is_held(&self, button: Button) -> bool {
        match button {
            Button::Left => self.held.left,
            Button::Right => self.held.right,
            Button::Middle => self.held.middle,
        }
    }

    /// Returns the move that [`Gestures::apply`] would make, without making it.
    pub fn preview(
        &self,
        game: &Game,
        signal: Signal,
        at: Option<Cell>,
        time_ms: u64,
    ) -> Option<Move> {
        let mut copy = *self;
        copy.interpret(game, signal, at, time_ms)
    }

    /// Takes a signal at a cell (`None` is off the board), and plays the move that it completes.
    pub fn apply(
        &mut self,
        game: &mut Game,
        signal: Signal,
        at: Option<Cell>,
        time_ms: u64,
    ) -> Option<(Move, Effect)> {
        let played = self.interpret(game, signal, at, time_ms).map(|next| (next, game.play(next)));
        if let Some((_, Effect::Opened(_))) = played
            && let Some(half) = &mut self.first_half
        {
            half.opened = true;
        }
        if game.state() == State::Ready {
            match played {
                Some((_, Effect::Flagged)) => self.early_marks += 1,
                Some((Move::Flag(_), Effect::Unflagged) | (_, Effect::Unmarked)) => {
                    self.early_marks = self.early_marks.saturating_sub(1);
                }
                _ => {}
            }
            // Fidgeting with an untouched board is not held against the player.
            if self.early_marks == 0 {
                self.clicks = Clicks::default();
            }
        }
        played
    }

    /// Returns the cells that look pushed in while the pointer is over `at`.
    pub fn pressed(&self, position: &Position, at: Cell) -> Vec<Cell> {
        let Self { held, rules, .. } = *self;
        let clicking = held.left && !held.spent;
        let chording = (held.middle && rules.middle_click_chords)
            || (held.left && (held.shift || (held.right && rules.both_buttons_chord)))
            || (clicking && self.click_chords() && !position.tile(at).is_closed());
        let mut cells = if clicking || chording { vec![at] } else { vec![] };
        if chording {
            cells.extend(position.topology().neighbours(at));
        }
        cells.retain(|&cell| position.tile(cell).is_openable());
        cells
    }

    /// Whether a single left click on a number chords.
    fn click_chords(&self) -> bool {
        self.rules.single_click_chords || self.flag_mode
    }

    /// Notes a signal, counts the click that it completes, and returns that click's move.
    fn interpret(
        &mut self,
        game: &Game,
        signal: Signal,
        at: Option<Cell>,
        time_ms: u64,
    ) -> Option<Move> {
        if game.state().is_over() {
            return None;
        }
        let at = at.filter(|&cell| game.position().topology().contains(cell));
        let on_closed = at.is_some_and(|cell| game.position().tile(cell).is_closed());
        let first_half = match signal {
            Signal::Motion | Signal::Press(Button::Left) => None,
            _ => self.first_half.take(),
        };
        let both_chord = self.rules.both_buttons_chord;
        let held = &mut self.held;
        match signal {
            Signal::Press(Button::Left) | Signal::ShiftPress => {
                held.left = true;
                held.shift = signal == Signal::ShiftPress;
            }
            Signal::PressBoth => {
                held.left = true;
                held.right = true;
            }
            Signal::Press(Button::Middle) => held.middle = true,
            Signal::Press(Button::Right) if !held.right => {
                held.right = true;
                if !(held.left && both_chord) {
                    held.tentative |= !on_closed && both_chord;
                    return self.flag(at);
                }
            }
            Signal::Release(Button::Left) if held.left => {
                let chords = held.shift || (held.right && both_chord);
                let spent = held.spent;
                *held = Held { left: false, shift: false, spent: false, ..*held };
                if chords {
                    return self.chord(at);
                } else if !spent {
                    return self.click(game.position(), at, time_ms, first_half);
                }
            }
            Signal::Release(Button::Right) if held.right => {
                held.right = false;
                if held.left && both_chord {
                    held.spent = true;
                    return self.chord(at);
                }
                held.tentative = false;
            }
            Signal::Release(Button::Middle) if held.middle => {
                held.middle = false;
                if self.rules.middle_click_chords && game.state() == State::Playing {
                    return self.chord(at);
                }
            }
            Signal::Open => return self.open(at),
            Signal::Flag => return self.flag(at),
            Signal::Chord => return self.chord(at),
            Signal::ToggleFlagMode => self.flag_mode = !self.flag_mode,
            Signal::ToggleQuestionMarks => self.rules.question_marks = !self.rules.question_marks,
            Signal::LetGo => *held = Held::default(),
            Signal::Press(Button::Right) | Signal::Release(_) | Signal::Motion => {}
        }
        None
    }

    /// Interprets a plain left click, whose meaning depends on the rules and on the click before
    /// it.
    fn click(
        &mut self,
        position: &Position,
        at: Option<Cell>,
        time_ms: u64,
        first_half: Option<FirstHalf>,
    ) -> Option<Move> {
        let Some(cell) = at else { return self.open(None) };
        let on_number = matches!(position.tile(cell), Tile::Open(_));
        let tracks_double_clicks = self.rules.double_click_chords || self.click_chords();
        let first_half = first_half.filter(|half| {
            tracks_double_clicks
                && half.cell == cell
                && time_ms.saturating_sub(half.time_ms) <= DOUBLE_CLICK_MS
        });
        if first_half.is_some_and(|half| half.opened) {
            return None;
        }
        if on_number && first_half.is_some() && !self.click_chords() {
            // The two halves together are one double click.
            self.clicks.left = self.clicks.left.saturating_sub(1);
            return self.chord(at);
        }
        self.first_half = Some(FirstHalf { cell, time_ms, opened: false });
        if on_number && self.click_chords() {
            self.chord(at)
        } else if self.flag_mode {
            self.flag(at)
        } else {
            self.open(at)
        }
    }

    fn open(&mut self, at: Option<Cell>) -> Option<Move> {
        self.clicks.left += 1;
        at.map(Move::Open)
    }

    fn flag(&mut self, at: Option<Cell>) -> Option<Move> {
        self.clicks.right += 1;
        at.map(if self.rules.question_marks { Move::Mark } else { Move::Flag })
    }

    fn chord(&mut self, at: Option<Cell>) -> Option<Move> {
        if std::mem::take(&mut self.held.tentative) {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        // Unlike the other clicks, a chord off the board is not counted.
        let cell = at?;
        self.clicks.double += 1;
        Some(Move::Chord(cell))
    }
}
