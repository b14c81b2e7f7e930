//! The numbers that still have covered neighbours: all that a listener needs of a board.

use std::cmp::Ordering;

use engine::{Cell, Position, Tile};
use session::coach::frontier::is_unfinished;

use super::{
    Answer, Conversation, narration::Narrator, nearness::sort_by_nearness, objection::Reply,
};
use crate::words::say;

/// How many numbers are read out at a time.
const PAGE: usize = 8;

/// An open number, and the flags around it. A mine that went off counts as a flag.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) cell: Cell,
    pub(super) shows: usize,
    pub(super) flags: usize,
    /// How many of those flags are mines that went off.
    exploded: usize,
}

impl Number {
    pub(super) fn at(position: &Position, cell: Cell) -> Option<Self> {
        let Tile::Open(shows @ 1..) = position.tile(cell) else { return None };
        let neighbours = position.topology().neighbours(cell);
        let flags = neighbours.iter().filter(|&&next| position.tile(next).counts_as_flag()).count();
        let exploded =
            neighbours.iter().filter(|&&next| position.tile(next) == Tile::Exploded).count();
        Some(Self { cell, shows: shows.into(), flags, exploded })
    }
}

impl Conversation<'_> {
    pub(super) fn numbers(&mut self, near: &str) -> Reply {
        let words = self.words();
        let position = self.undecided_position()?;
        let board = position.topology();
        let focus = if near.is_empty() { self.focus(board) } else { self.cells_named(near)?[0] };
        let mut numbers = Vec::from_iter(board.cells().filter(|&at| is_unfinished(position, at)));
        sort_by_nearness(&mut numbers, focus, board);

        let mut sentences = Vec::new();
        if numbers.is_empty() {
            sentences.push(self.narrator().no_numbers(position, focus));
        } else if numbers.len() > PAGE {
            let cell = self.narrator().name(position, focus);
            sentences.push(say!(words, "talk-numbers-near", count = numbers.len(), cell = cell));
        }
        self.read_page(numbers, sentences)
    }

    /// Reads the next page, without any numbers that the player has finished since the last.
    pub(super) fn more_numbers(&mut self) -> Reply {
        let position = self.undecided_position()?;
        let mut numbers = self.memory.unheard_numbers.clone();
        numbers.retain(|&cell| position.topology().contains(cell) && is_unfinished(position, cell));
        if numbers.is_empty() {
            return Err(say!(self.words(), "talk-no-more").into());
        }
        self.read_page(numbers, Vec::new())
    }

    fn read_page(&mut self, mut page: Vec<Cell>, mut sentences: Vec<String>) -> Reply {
        let narrator = self.narrator();
        let position = self.position()?;
        let unheard = page.split_off(PAGE.min(page.len()));
        // In reading order, numbers that share cells are heard one after another.
        page.sort_by_key(|cell| cell.index());
        let numbers = page.into_iter().filter_map(|cell| Number::at(position, cell));
        sentences.extend(numbers.map(|number| narrator.needs(position, number)));
        if !unheard.is_empty() {
            sentences.push(say!(self.words(), "talk-numbers-more", count = unheard.len()));
        }
        self.memory.unheard_numbers = unheard;
        Ok(Answer::information(sentences))
    }
}

impl Narrator<'_> {
    /// Says how many more mines a number needs, and which cells around it are covered.
    pub(super) fn needs(&self, position: &Position, number: Number) -> String {
        let mut covered = position.topology().neighbours(number.cell).to_vec();
        covered.retain(|&cell| position.tile(cell).is_openable());
        let key = match number.flags.cmp(&number.shows) {
            Ordering::Less => "talk-number-needs",
            Ordering::Equal => "talk-number-full",
            Ordering::Greater => "talk-number-over",
        };
        say!(
            self.words,
            key,
            cell = self.name(position, number.cell),
            number = number.shows,
            count = number.shows.abs_diff(number.flags),
            cells = self.names(position, &covered)
        )
    }

    /// Says why a chord on `number` opened nothing.
    pub(super) fn why_no_chord(&self, position: &Position, number: Number) -> String {
        let words = self.words;
        let cell = self.name(position, number.cell);
        let key = match number.flags.cmp(&number.shows) {
            Ordering::Less => "talk-chord-too-few",
            Ordering::Greater => "talk-chord-too-many",
            Ordering::Equal => "talk-chord-nothing-left",
        };
        let why = say!(words, key, cell = cell, number = number.shows, flags = number.flags);
        if number.exploded == 0 || number.flags == number.shows {
            return why;
        }
        // Otherwise the player would hear of more flags than they have placed.
        words.passage([why, say!(words, "talk-chord-counts-exploded", count = number.exploded)])
    }

    /// Says why there are no numbers to read. Any covered cells are named, since flags can wall
    /// them in where they would be hard to find by ear.
    fn no_numbers(&self, position: &Position, focus: Cell) -> String {
        let words = self.words;
        let board = position.topology();
        if !position.tiles().iter().any(|tile| matches!(tile, Tile::Open(_))) {
            return say!(words, "talk-nothing-open");
        }
        let covered = Vec::from_iter(board.cells().filter(|&at| position.tile(at).is_openable()));
        if covered.is_empty() {
            return say!(words, "talk-all-flagged");
        }
        say!(words, "talk-no-numbers", cells = self.names_near(position, covered, focus))
    }
}
