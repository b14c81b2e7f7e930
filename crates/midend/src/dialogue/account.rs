//! What a line of moves changed, why any of them did nothing, and what follows.

use std::cmp::Ordering;

use engine::{Cell, Coord, Effect, Position, Signal, State, Tile};
use session::Play;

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
    /// How many cells came after the one that ended the game.
    pub(super) unplayed: usize,
}

/// A move that did nothing, with what it found there. A later move of the same line may change the
/// cell, so the final position cannot explain it.
enum Idle {
    Tile(Cell, Tile),
    Chord(Number),
}

impl Turn {
    pub(super) fn new(signal: Signal, before: Position) -> Self {
        Self { signal, before, made: Vec::new(), idle: Vec::new(), unplayed: 0 }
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

    fn had(&self, effect: Effect) -> bool {
        self.made.iter().any(|&(_, other)| other == effect)
    }

    fn has_opened(&self) -> bool {
        self.made.iter().any(|(_, effect)| matches!(effect, Effect::Opened(_)))
    }
}

impl Narrator<'_> {
    /// Tells what the moves of one line did, and how the game ended if it has.
    pub(super) fn account(&self, play: &Play, turn: &Turn) -> Vec<String> {
        let words = self.words;
        let position = play.position();
        let mut sentences = Vec::new();
        if turn.had(Effect::Exploded) {
            sentences.extend(self.explosion(position));
        } else if turn.has_opened() {
            sentences.push(self.newly_open(turn, position));
        }
        sentences.extend(self.flag_changes(play, turn));
        if turn.had(Effect::LastFlagRefused) {
            sentences.push(words.last_flag_refused());
        } else if turn.had(Effect::Flagged) {
            sentences.extend(words.last_flag_warning(play));
        }
        sentences.extend(turn.idle.iter().take(EXPLAINED).map(|idle| self.why_idle(turn, idle)));
        if turn.idle.len() > EXPLAINED {
            sentences.push(say!(words, "talk-more-idle", count = turn.idle.len() - EXPLAINED));
        }
        if turn.unplayed > 0 && play.state() == State::Lost {
            sentences.push(say!(words, "talk-unplayed", count = turn.unplayed));
        }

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
        if play.is_layout_secret() {
            sentences.push(say!(words, "talk-watch"));
        } else if play.state() == State::Lost {
            let can_undo = self.context.session.may_start_game().is_ok();
            sentences.push(say!(words, if can_undo { "talk-ask-why" } else { "talk-ask-review" }));
        }
        sentences
    }

    fn explosion(&self, position: &Position) -> Option<String> {
        let mut cells = position.topology().cells();
        let blast = cells.find(|&cell| position.tile(cell) == Tile::Exploded)?;
        Some(say!(self.words, "talk-exploded", cell = self.name(position, blast)))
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
        let words = self.words;
        let position = &turn.before;
        let number = match *idle {
            Idle::Chord(number) => number,
            Idle::Tile(cell, tile) => {
                let is_chord = turn.signal == Signal::Chord;
                let key = if is_chord { "talk-chord-no-number" } else { "talk-nothing" };
                return say!(words, key, fact = self.cell_is(position, cell, tile));
            }
        };
        let key = match number.flags.cmp(&number.shows) {
            Ordering::Less => "talk-chord-too-few",
            Ordering::Greater => "talk-chord-too-many",
            Ordering::Equal => "talk-chord-nothing-left",
        };
        let cell = self.name(position, number.cell);
        say!(words, key, cell = cell, number = number.shows, flags = number.flags)
    }

    fn newly_open(&self, turn: &Turn, after: &Position) -> String {
        let words = self.words;
        let board = after.topology();
        let is_new = |&cell: &Cell| {
            turn.before.tile(cell).is_closed() && matches!(after.tile(cell), Tile::Open(_))
        };
        let opened: Vec<Cell> = board.cells().filter(is_new).collect();
        if opened.len() <= LISTED_CELLS * turn.made.len().min(2) {
            return say!(words, "talk-opened", cells = self.cells_are(after, &opened));
        }
        let span = |key, along: fn(Coord) -> usize| {
            let places = opened.iter().map(|&cell| along(board.coord(cell)) + 1);
            let first = places.clone().min().unwrap_or_default();
            let last = places.max().unwrap_or_default();
            say!(words, key, first = first, last = last, count = last - first + 1)
        };
        let columns = span("talk-columns", |at| at.column);
        let rows = span("talk-rows", |at| at.row);
        say!(words, "talk-flooded", count = opened.len(), columns = columns, rows = rows)
    }
}
