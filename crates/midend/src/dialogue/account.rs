//! What a line of moves changed, why any of them did nothing, and what follows.

use engine::{Cell, Coord, Effect, Position, Signal, State, Tile};
use session::{Event, Play};
use solver::Call;

use super::{narration::Narrator, numbers::Number};
use crate::words::say;

/// A move that opens more cells than this is summed up, not listed. A line of several moves may
/// list twice as many.
const LISTED_CELLS: usize = 8;
/// How many of a line's idle moves are explained.
const EXPLAINED: usize = 3;

/// The moves of one line.
pub(super) struct Turn {
    signal: Signal,
    /// The position before the line's first move.
    pub(super) before: Position,
    /// The moves that had an effect.
    made: Vec<(Cell, Effect)>,
    idle: Vec<Idle>,
    /// What fair or strict guesses said of the moves, with the cell of each.
    pub(super) calls: Vec<(Cell, Call)>,
    /// The cells that came after the one that ended the game, or cost a life.
    pub(super) unplayed: Vec<Cell>,
}

/// A move that did nothing, with what it found there. A later move of the same line may change the
/// cell, so the final position cannot explain it.
enum Idle {
    Tile(Cell, Tile),
    Chord(Number),
}

impl Turn {
    pub(super) fn new(signal: Signal, before: Position) -> Self {
        Self {
            signal,
            before,
            made: Vec::new(),
            idle: Vec::new(),
            calls: Vec::new(),
            unplayed: Vec::new(),
        }
    }

    pub(super) fn note(&mut self, cell: Cell, effect: Effect, position: &Position) {
        match (effect, Number::at(position, cell)) {
            (Effect::Nothing, Some(number)) if self.signal == Signal::Chord => {
                self.idle.push(Idle::Chord(number));
            }
            (Effect::Nothing, _) => self.idle.push(Idle::Tile(cell, position.tile(cell))),
            _ => self.made.push((cell, effect)),
        }
    }

    fn cells_with(&self, wanted: Effect) -> Vec<Cell> {
        self.made.iter().filter(|&&(_, effect)| effect == wanted).map(|&(cell, _)| cell).collect()
    }

    pub(super) fn had(&self, effect: Effect) -> bool {
        self.made.iter().any(|&(_, other)| other == effect)
    }

    /// Returns the cells that the line has opened, and that are now tiles of this `kind`.
    fn uncovered(&self, after: &Position, kind: fn(Tile) -> bool) -> Vec<Cell> {
        let is_new = |&cell: &Cell| !kind(self.before.tile(cell)) && kind(after.tile(cell));
        after.topology().cells().filter(is_new).collect()
    }

    fn has_opened(&self) -> bool {
        self.made.iter().any(|(_, effect)| matches!(effect, Effect::Opened(_) | Effect::LostLife))
    }
}

impl Narrator<'_> {
    /// Tells what the moves of one line did, and how the game ended if it has.
    pub(super) fn account(&self, play: &Play, turn: &Turn) -> Vec<String> {
        let words = self.words;
        let position = play.position();
        let mut sentences = Vec::new();
        if turn.has_opened() && !turn.had(Effect::Exploded) {
            sentences.extend(self.newly_open(turn, position));
        }
        if turn.had(Effect::Exploded) || turn.had(Effect::LostLife) {
            sentences.push(self.explosion(play, turn));
        }
        sentences.extend(self.flag_changes(play, turn));
        sentences.extend(self.calls(turn));
        if turn.had(Effect::LostLife) {
            sentences.extend(self.brief_reason(play));
        }
        if turn.had(Effect::LastFlagRefused) {
            sentences.push(words.last_flag_refused());
        } else if turn.had(Effect::Flagged) {
            sentences.extend(words.last_flag_warning(play));
        }
        sentences.extend(turn.idle.iter().take(EXPLAINED).map(|idle| self.why_idle(turn, idle)));
        if turn.idle.len() > EXPLAINED {
            sentences.push(say!(words, "talk-more-idle", count = turn.idle.len() - EXPLAINED));
        }
        sentences.extend(self.unplayed(play, turn));

        if play.is_over() {
            sentences.extend(self.ending(play));
        } else if turn.has_opened() {
            let lead = words.ghost_lead(play, self.context.session.now());
            sentences.extend(lead.map(|lead| lead.text));
        }
        sentences
    }

    fn ending(&self, play: &Play) -> Vec<String> {
        let words = self.words;
        let mut sentences = vec![self.status(play)];
        sentences.extend(words.new_record(play).or_else(|| words.ghost_verdict(play)));
        sentences.extend(self.after_daily(play));
        if play.is_layout_secret() {
            sentences.push(say!(words, "talk-watch"));
        } else if play.is_unspoiled() {
            sentences.extend(self.brief_reason(play));
            sentences.push(self.what_stays_hidden(play));
        } else if play.is_puzzle() {
            sentences.push(self.after_puzzle(play));
        } else if play.state() == State::Lost {
            let can_undo = self.context.session.may_start_game().is_ok();
            sentences.push(say!(words, if can_undo { "talk-ask-why" } else { "talk-ask-review" }));
        }
        sentences
    }

    /// Names the mines that the line set off. Those of earlier lines are on the board too.
    fn explosion(&self, play: &Play, turn: &Turn) -> String {
        let words = self.words;
        let position = play.position();
        let mines = turn.uncovered(position, |tile| tile == Tile::Exploded);
        let count = mines.len();
        let cells = self.names(position, &mines);
        let explosion = say!(words, "talk-exploded", cells = cells, count = count);
        if play.is_over() {
            return explosion;
        }
        let cost = say!(words, "talk-lives-lost", count = count);
        let outlook = self.lives_left(play).into_iter().chain(words.no_last_flag(play.game()));
        words.passage([explosion, cost].into_iter().chain(outlook))
    }

    /// Says which moves were guesses that the rules decided. Only a line of several moves needs to
    /// name their cells.
    fn calls(&self, turn: &Turn) -> Vec<String> {
        let tell = |&(cell, call): &(Cell, Call)| {
            let text = self.words.notice(&Event::Ruled(call))?.text;
            if turn.made.len() == usize::from(call != Call::HeldBack) {
                return Some(text);
            }
            let cell = self.name(&turn.before, cell);
            Some(say!(self.words, "talk-at-cell", cell = cell, text = text))
        };
        // A punished guess has lost the game, and the reason for that says so.
        turn.calls.iter().filter(|(_, call)| *call != Call::Punished).filter_map(tell).collect()
    }

    /// Says that a line was cut short. If the game goes on, the player needs to know just where.
    fn unplayed(&self, play: &Play, turn: &Turn) -> Option<String> {
        let words = self.words;
        match play.state() {
            _ if turn.unplayed.is_empty() => None,
            State::Won => None,
            State::Lost => Some(say!(words, "talk-unplayed", count = turn.unplayed.len())),
            State::Ready | State::Playing => {
                let played = Vec::from_iter(turn.made.iter().map(|&(cell, _)| cell));
                let played = self.names(&turn.before, &played);
                let unplayed = self.names(&turn.before, &turn.unplayed);
                Some(say!(words, "talk-line-stopped", played = played, unplayed = unplayed))
            }
        }
    }

    fn flag_changes(&self, play: &Play, turn: &Turn) -> Option<String> {
        let words = self.words;
        let position = play.position();
        let flagged = turn.cells_with(Effect::Flagged);
        let (marked, unflagged) = turn
            .cells_with(Effect::Unflagged)
            .into_iter()
            .partition(|&cell| position.tile(cell) == Tile::Question);
        let unmarked = turn.cells_with(Effect::Unmarked);
        let changes = [
            ("talk-flagged", flagged),
            ("talk-unflagged", unflagged),
            ("talk-marked", marked),
            ("talk-unmarked", unmarked),
        ];
        let mut sentences = Vec::new();
        for (key, cells) in changes.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            sentences.push(say!(words, key, cells = self.names(position, &cells)));
        }
        if sentences.is_empty() {
            return None;
        }
        sentences.push(self.mines_left(play));
        Some(words.passage(sentences))
    }

    fn why_idle(&self, turn: &Turn, idle: &Idle) -> String {
        let position = &turn.before;
        match *idle {
            Idle::Chord(number) => self.why_no_chord(position, number),
            Idle::Tile(cell, tile) => {
                let is_chord = turn.signal == Signal::Chord;
                let key = if is_chord { "talk-chord-no-number" } else { "talk-nothing" };
                say!(self.words, key, fact = self.cell_is(position, cell, tile))
            }
        }
    }

    fn newly_open(&self, turn: &Turn, after: &Position) -> Option<String> {
        let words = self.words;
        let board = after.topology();
        let opened = turn.uncovered(after, |tile| matches!(tile, Tile::Open(_)));
        if opened.is_empty() {
            return None;
        }
        if opened.len() <= LISTED_CELLS * turn.made.len().min(2) {
            return Some(say!(words, "talk-opened", cells = self.cells_are(after, &opened)));
        }
        let span = |key, along: fn(Coord) -> usize| {
            let places = opened.iter().map(|&cell| along(board.coord(cell)) + 1);
            let first = places.clone().min().unwrap_or_default();
            let last = places.max().unwrap_or_default();
            say!(words, key, first = first, last = last, count = last - first + 1)
        };
        let columns = span("talk-columns", |at| at.column);
        let rows = span("talk-rows", |at| at.row);
        Some(say!(words, "talk-flooded", count = opened.len(), columns = columns, rows = rows))
    }
}
