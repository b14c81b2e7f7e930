//! Boards and moves in sentences.

use engine::{Cell, Coord, Effect, Position, Signal, State, Tile};

use crate::{App, describe::ratio, play::Play, words::say};

/// A move that opens more cells than this is summed up, not listed.
const LISTED_CELLS: usize = 8;

impl App {
    pub(super) fn list_levels(&self) -> Vec<String> {
        let (words, list) = (self.words(), &self.levels.list);
        let mut sentences =
            Vec::from_iter(self.levels.error.iter().map(|error| words.levels_error(error)));
        sentences.push(words.source(list));
        sentences.extend(list.levels.iter().map(|level| words.level(level)));
        sentences.push(say!(words, "talk-choose"));
        sentences
    }

    pub(crate) fn introduce(&self, play: &Play) -> Vec<String> {
        let (words, rules) = (self.words(), &play.log.rules);
        let (width, height) = (rules.topology().width(), rules.topology().height());
        let name = self.title_of(&play.log.level);
        let mut sentences = vec![say!(
            words,
            "talk-level",
            name = name,
            width = width,
            height = height,
            mines = rules.mines()
        )];
        if play.log.layout.is_none() || play.game().state() != State::Ready {
            sentences.extend(words.rule_sentences(rules));
        }
        if play.game().state() != State::Ready {
            sentences.extend(self.read_board(play));
        }
        sentences
    }

    pub(super) fn read_board(&self, play: &Play) -> Vec<String> {
        self.read_rows(play.game().position()).chain([self.status(play)]).collect()
    }

    pub(super) fn read_rows(&self, position: &Position) -> impl Iterator<Item = String> {
        (0..position.topology().height()).map(|row| self.line_of(position, true, row))
    }

    pub(super) fn status(&self, play: &Play) -> String {
        let (words, game) = (self.words(), play.game());
        match &play.score {
            Some(score) => say!(
                words,
                "talk-result",
                ending = self.ending(play),
                solved = score.solved,
                bbbv = score.bbbv.total,
                speed = ratio(score.speed())
            ),
            None => say!(
                words,
                "talk-status",
                mines = game.mines_left(),
                cells = game.cells_left(),
                seconds = play.time_ms(self.now) / 1000
            ),
        }
    }

    /// A row or column, with each run of like cells said once.
    pub(super) fn line_of(&self, position: &Position, is_row: bool, index: usize) -> String {
        let (words, board) = (self.words(), position.topology());
        let at = |along| if is_row { Coord::new(along, index) } else { Coord::new(index, along) };
        let tile = |along| board.cell_at(at(along)).map_or(Tile::Hole, |cell| position.tile(cell));
        let tiles: Vec<_> =
            (0..if is_row { board.width() } else { board.height() }).map(tile).collect();
        let mut last = 0;
        let runs = tiles.chunk_by(PartialEq::eq).map(|run| {
            let (first, what) = (last + 1, self.tile_name(run[0]));
            last += run.len();
            match run.len() {
                1 => say!(words, "talk-is", place = first, what = what),
                _ => say!(words, "talk-run", first = first, last = last, what = what),
            }
        });
        let key = if is_row { "talk-row" } else { "talk-column" };
        say!(words, key, number = index + 1, cells = self.spoken_list(runs))
    }

    pub(super) fn around(&self, position: &Position, cell: Cell) -> Vec<String> {
        let neighbours = position.topology().neighbours(cell);
        let cells = self.spoken_list(neighbours.iter().map(|&cell| self.cell_is(position, cell)));
        let count = neighbours.len();
        vec![say!(
            self.words(),
            "talk-around",
            cell = self.cell_is(position, cell),
            count = count,
            cells = cells
        )]
    }

    /// What a move changed.
    pub(super) fn account(
        &self,
        play: &Play,
        before: &Position,
        signal: Signal,
        cell: Cell,
    ) -> Vec<String> {
        let (words, game) = (self.words(), play.game());
        let position = game.position();
        let at = position.topology().coord(cell).to_string();
        let mut sentences = vec![match play.played.map(|(_, effect)| effect) {
            None => say!(words, "talk-over"),
            Some(Effect::Opened(_)) => self.newly_open(before, position),
            Some(Effect::Exploded) => {
                let blast =
                    position.topology().cells().find(|&cell| position.tile(cell) == Tile::Exploded);
                say!(
                    words,
                    "talk-exploded",
                    cell = position.topology().coord(blast.unwrap_or(cell)).to_string()
                )
            }
            Some(Effect::Flagged) => {
                say!(words, "talk-flagged", cell = at, mines = game.mines_left())
            }
            Some(Effect::Unflagged | Effect::Unmarked) => {
                say!(
                    words,
                    "talk-unflagged",
                    cell = self.cell_is(position, cell),
                    mines = game.mines_left()
                )
            }
            Some(Effect::LastFlagRefused) => say!(words, "last-flag-refused"),
            Some(Effect::Nothing) => {
                let key = if signal == Signal::Chord { "talk-no-chord" } else { "talk-nothing" };
                say!(words, key, cell = self.cell_is(position, cell))
            }
        }];
        if let Some((_, Effect::Flagged)) = play.played {
            sentences.extend(self.last_flag_warning(play));
        }
        if play.is_over() && play.played.is_some() {
            sentences.push(self.status(play));
            sentences.extend(self.celebration(play).or_else(|| self.ghost_verdict(play)));
            sentences.extend((game.state() == State::Lost).then(|| say!(words, "talk-ask-why")));
        } else if let Some((_, Effect::Opened(_))) = play.played {
            sentences.extend(self.ghost_lead(play).map(|lead| lead.text));
        }
        sentences
    }

    fn newly_open(&self, before: &Position, after: &Position) -> String {
        let (words, board) = (self.words(), after.topology());
        let is_new = |&cell: &Cell| {
            before.tile(cell).is_closed() && matches!(after.tile(cell), Tile::Open(_))
        };
        let opened: Vec<_> = board.cells().filter(is_new).collect();
        if opened.len() <= LISTED_CELLS {
            let cells = self.spoken_list(opened.iter().map(|&cell| self.cell_is(after, cell)));
            return say!(words, "talk-opened", cells = cells);
        }
        let span = |along: fn(Coord) -> usize| {
            let places = opened.iter().map(|&cell| along(board.coord(cell)) + 1);
            places.fold((usize::MAX, 0), |(least, most), at| (least.min(at), most.max(at)))
        };
        let ((left, right), (top, bottom)) = (span(|at| at.column), span(|at| at.row));
        say!(
            words,
            "talk-flooded",
            count = opened.len(),
            left = left,
            right = right,
            top = top,
            bottom = bottom
        )
    }

    fn cell_is(&self, position: &Position, cell: Cell) -> String {
        let place = position.topology().coord(cell).to_string();
        say!(self.words(), "talk-is", place = place, what = self.tile_name(position.tile(cell)))
    }

    /// Semicolons, because the cells' own names have commas in them.
    fn spoken_list(&self, parts: impl Iterator<Item = String>) -> String {
        parts.collect::<Vec<_>>().join(&say!(self.words(), "talk-separator"))
    }

    fn tile_name(&self, tile: Tile) -> String {
        let key = match tile {
            Tile::Open(0) => "tile-blank",
            Tile::Open(number) => return say!(self.words(), "tile-number", number = number),
            Tile::Hole => "tile-hole",
            Tile::Covered => "tile-covered",
            Tile::Flag => "tile-flag",
            Tile::Question => "tile-question",
            Tile::Exploded => "tile-exploded",
            Tile::Mine => "tile-mine",
            Tile::WrongFlag => "tile-wrong-flag",
        };
        say!(self.words(), key)
    }
}
