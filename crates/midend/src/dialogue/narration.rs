//! Boards and moves in sentences.

use engine::{Cell, Coord, Effect, Position, Signal, State, Tile};

use super::request::Direction;
use crate::{
    context::Context,
    session::Play,
    words::{Words, ratio, say},
};

/// A move that opens more cells than this is summed up, not listed.
const LISTED_CELLS: usize = 8;

pub(super) struct Narrator<'a> {
    context: &'a Context,
    words: &'a Words,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self { context, words: context.words() }
    }

    pub(super) fn list_levels(&self) -> Vec<String> {
        let (words, list) = (self.words, self.context.level_list());
        let mut sentences = Vec::new();
        if let Some(error) = self.context.levels.error() {
            sentences.push(words.levels_error(error));
        }
        sentences.push(words.source(list));
        sentences.extend(words.level_lines(list));
        sentences.push(say!(words, "talk-choose"));
        sentences
    }

    pub(super) fn introduce(&self, play: &Play) -> Vec<String> {
        let rules = play.rules();
        let (width, height, mines) =
            (rules.topology().width(), rules.topology().height(), rules.mines());
        let name = self.context.level_title(&play.log().level);
        let mut sentences = vec![say!(
            self.words,
            "talk-level",
            name = name,
            width = width,
            height = height,
            mines = mines
        )];
        let has_begun = play.state() != State::Ready;
        if play.log().layout.is_none() || has_begun {
            sentences.extend(self.words.rule_sentences(rules));
        }
        if has_begun {
            sentences.extend(self.read_board(play));
        }
        if let Some(warning) = self.context.game_at_stake() {
            sentences
                .push(self.words.passage([warning, say!(self.words, "unfinished-type-resume")]));
        }
        sentences
    }

    pub(super) fn read_board(&self, play: &Play) -> Vec<String> {
        let mut sentences = self.read_rows(play.position());
        sentences.push(self.status(play));
        sentences
    }

    pub(super) fn read_rows(&self, position: &Position) -> Vec<String> {
        let rows = 0..position.topology().height();
        rows.map(|row| self.read_line(position, Direction::Row, row)).collect()
    }

    pub(super) fn status(&self, play: &Play) -> String {
        let words = self.words;
        if let Some(score) = play.score() {
            let (ending, speed) = (words.ending(play), ratio(score.speed()));
            let (solved, bbbv) = (score.solved, score.bbbv.total);
            return say!(
                words,
                "talk-result",
                ending = ending,
                solved = solved,
                bbbv = bbbv,
                speed = speed
            );
        }
        let (mines, cells) = (play.game().mines_left(), play.game().cells_left());
        let seconds = play.time_ms(self.context.session.now()) / 1000;
        say!(words, "talk-status", mines = mines, cells = cells, seconds = seconds)
    }

    /// Each run of like cells is said once.
    pub(super) fn read_line(
        &self,
        position: &Position,
        direction: Direction,
        index: usize,
    ) -> String {
        let (words, board) = (self.words, position.topology());
        let (key, places): (_, Vec<Coord>) = match direction {
            Direction::Row => {
                ("talk-row", (0..board.width()).map(|x| Coord::new(x, index)).collect())
            }
            Direction::Column => {
                ("talk-column", (0..board.height()).map(|y| Coord::new(index, y)).collect())
            }
        };
        let tile = |at| board.cell_at(at).map_or(Tile::Hole, |cell| position.tile(cell));
        let tiles: Vec<Tile> = places.into_iter().map(tile).collect();
        let mut runs = Vec::new();
        let mut first = 1;
        for run in tiles.chunk_by(PartialEq::eq) {
            let (last, what) = (first + run.len() - 1, self.tile_name(run[0]));
            runs.push(if first == last {
                say!(words, "talk-is", place = first, what = what)
            } else {
                say!(words, "talk-run", first = first, last = last, what = what)
            });
            first = last + 1;
        }
        say!(words, key, number = index + 1, cells = words.spoken_list(runs))
    }

    pub(super) fn around(&self, position: &Position, cell: Cell) -> String {
        let neighbours = position.topology().neighbours(cell);
        let (cell, cells) = (self.cell_is(position, cell), self.cells_are(position, &neighbours));
        say!(self.words, "talk-around", cell = cell, count = neighbours.len(), cells = cells)
    }

    /// What a move changed, and what follows from that.
    pub(super) fn account(
        &self,
        play: &Play,
        before: &Position,
        signal: Signal,
        cell: Cell,
        effect: Effect,
    ) -> Vec<String> {
        let words = self.words;
        let mut sentences = vec![self.change(play, before, signal, cell, effect)];
        if effect == Effect::Flagged {
            sentences.extend(words.last_flag_warning(play));
        }
        if play.is_over() {
            sentences.push(self.status(play));
            sentences.extend(words.new_record(play).or_else(|| words.ghost_verdict(play)));
            if play.is_layout_secret() {
                sentences.push(say!(words, "race-layout-secret"));
                sentences.push(say!(words, "talk-watch"));
            } else if play.state() == State::Lost {
                sentences.push(say!(words, "talk-ask-why"));
            }
        } else if let Effect::Opened(_) = effect
            && let Some(lead) = words.ghost_lead(play, self.context.session.now())
        {
            sentences.push(lead.text);
        }
        sentences
    }

    fn change(
        &self,
        play: &Play,
        before: &Position,
        signal: Signal,
        cell: Cell,
        effect: Effect,
    ) -> String {
        let (words, position, mines) = (self.words, play.position(), play.game().mines_left());
        let name = |cell| position.topology().coord(cell).to_string();
        match effect {
            Effect::Opened(_) => self.newly_open(before, position),
            Effect::Exploded => {
                let mut cells = position.topology().cells();
                let blast = cells.find(|&cell| position.tile(cell) == Tile::Exploded);
                say!(words, "talk-exploded", cell = name(blast.unwrap_or(cell)))
            }
            Effect::Flagged => say!(words, "talk-flagged", cell = name(cell), mines = mines),
            Effect::Unflagged | Effect::Unmarked => {
                say!(words, "talk-unflagged", cell = self.cell_is(position, cell), mines = mines)
            }
            Effect::LastFlagRefused => words.last_flag_refused(),
            Effect::Nothing => {
                let key = if signal == Signal::Chord { "talk-no-chord" } else { "talk-nothing" };
                say!(words, key, cell = self.cell_is(position, cell))
            }
        }
    }

    fn newly_open(&self, before: &Position, after: &Position) -> String {
        let (words, board) = (self.words, after.topology());
        let is_new = |&cell: &Cell| {
            before.tile(cell).is_closed() && matches!(after.tile(cell), Tile::Open(_))
        };
        let opened: Vec<Cell> = board.cells().filter(is_new).collect();
        if opened.len() <= LISTED_CELLS {
            return say!(words, "talk-opened", cells = self.cells_are(after, &opened));
        }
        let span = |along: fn(Coord) -> usize| {
            let places = opened.iter().map(|&cell| along(board.coord(cell)) + 1);
            places.fold((usize::MAX, 0), |(least, most), at| (least.min(at), most.max(at)))
        };
        let (left, right) = span(|at| at.column);
        let (top, bottom) = span(|at| at.row);
        let count = opened.len();
        say!(
            words,
            "talk-flooded",
            count = count,
            left = left,
            right = right,
            top = top,
            bottom = bottom
        )
    }

    fn cells_are(&self, position: &Position, cells: &[Cell]) -> String {
        self.words.spoken_list(cells.iter().map(|&cell| self.cell_is(position, cell)))
    }

    fn cell_is(&self, position: &Position, cell: Cell) -> String {
        let place = position.topology().coord(cell).to_string();
        say!(self.words, "talk-is", place = place, what = self.tile_name(position.tile(cell)))
    }

    fn tile_name(&self, tile: Tile) -> String {
        let key = match tile {
            Tile::Open(0) => "tile-blank",
            Tile::Open(number) => return say!(self.words, "tile-number", number = number),
            Tile::Hole => "tile-hole",
            Tile::Covered => "tile-covered",
            Tile::Flag => "tile-flag",
            Tile::Question => "tile-question",
            Tile::Exploded => "tile-exploded",
            Tile::Mine => "tile-mine",
            Tile::WrongFlag => "tile-wrong-flag",
        };
        say!(self.words, key)
    }
}
