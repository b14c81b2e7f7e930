//! Levels, boards and cells in sentences.

use engine::{Cell, Coord, Position, State, Tile, Topology};
use session::Play;

use super::{nearness::sort_by_nearness, request::Direction};
use crate::{
    context::Context,
    words::{ShownRules, Words, ratio, say},
};

/// How many cells of a list are named. This many is enough for all of a number's neighbours.
const NAMED_CELLS: usize = 8;

/// Describes things in sentences, and changes nothing.
pub(super) struct Narrator<'a> {
    pub(super) context: &'a Context,
    pub(super) words: &'a Words,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self { context, words: context.words() }
    }

    pub(super) fn list_levels(&self) -> Vec<String> {
        let words = self.words;
        let list = self.context.level_list();
        let mut sentences = vec![words.source(list)];
        sentences.extend(words.level_lines(list, |level| self.tick(level)));
        sentences.extend(self.context.packs().iter().map(|pack| self.tally(pack)));
        sentences.push(say!(words, "talk-choose"));
        if self.context.last_level().is_none() {
            let first = words.title_of(&list.levels[list.for_a_newcomer()]);
            sentences.push(say!(words, "menu-talk-first", level = first));
        }
        sentences
    }

    pub(super) fn introduce(&self, play: &Play) -> Vec<String> {
        let words = self.words;
        let rules = play.rules();
        let name = self.context.level_title(&play.log().level);
        let size = self.size(rules.topology());
        let mut sentences =
            vec![say!(words, "talk-level", name = name, size = size, mines = rules.mines())];
        sentences.extend(self.context.stale_level(play));
        sentences.extend(self.about_puzzle(play));
        sentences.extend(self.context.daily_terms(play));
        let has_begun = play.state() != State::Ready;
        if play.log().layout.is_none() || has_begun || rules.has_guesses_or_lives() {
            sentences.extend(words.rule_sentences(ShownRules::of_game(play)));
        }
        if has_begun {
            sentences.extend(self.read_board(play));
        }
        if let Some(warning) = self.context.game_at_stake() {
            sentences.push(words.passage([warning, say!(words, "talk-type-resume")]));
        }
        sentences
    }

    pub(super) fn size(&self, board: &Topology) -> String {
        say!(self.words, "talk-size", width = board.width(), height = board.height())
    }

    pub(super) fn read_board(&self, play: &Play) -> Vec<String> {
        let mut sentences = self.read_rows(play.position());
        sentences.push(self.status(play));
        if play.is_unspoiled() && !play.is_layout_secret() {
            sentences.push(self.what_stays_hidden(play));
        }
        sentences
    }

    pub(super) fn read_rows(&self, position: &Position) -> Vec<String> {
        let rows = 0..position.topology().height();
        rows.map(|row| self.read_line(position, Direction::Row, row)).collect()
    }

    pub(super) fn status(&self, play: &Play) -> String {
        let words = self.words;
        if let Some(score) = play.score() {
            // A game that took no time has no speed. A race is timed by its host, and a speed by
            // this clock would not agree with that time.
            let has_speed = score.speed().is_some() && play.log().origin != replay::Origin::Race;
            let key = if has_speed { "talk-score" } else { "talk-score-untimed" };
            let score = say!(
                words,
                key,
                solved = score.solved,
                bbbv = score.bbbv.total,
                speed = ratio(score.speed())
            );
            let lives = self.lives_left(play).filter(|_| play.state() == State::Won);
            let guesses = play.debrief().and_then(|debrief| words.guesses_made(debrief));
            let outcome = [words.ending(play)].into_iter().chain(lives).chain(guesses);
            let sentences = outcome.chain((!play.is_puzzle()).then_some(score));
            return words.passage(sentences.chain(words.grade_of_game(play)));
        }
        let cells = play.game().cells_left();
        let seconds = play.time_ms(self.context.session.now()) / 1000;
        let key = if play.is_puzzle() { "talk-puzzle-progress" } else { "talk-progress" };
        let progress = say!(words, key, cells = cells, seconds = seconds);
        let counts = [self.mines_left(play)].into_iter().chain(self.lives_left(play));
        words.passage(counts.chain([progress]))
    }

    /// Says how many lives are left, if the game began with several.
    pub(super) fn lives_left(&self, play: &Play) -> Option<String> {
        let count = play.game().lives_left();
        play.rules()
            .lives()
            .are_several()
            .then(|| say!(self.words, "talk-lives-left", count = count))
    }

    /// Says how many mines are left. Too many flags get a sentence of their own, since a screen
    /// reader may skip a minus sign.
    pub(super) fn mines_left(&self, play: &Play) -> String {
        let mines = play.game().mines_left();
        let key = if mines < 0 { "talk-spare-flags" } else { "talk-mines-left" };
        say!(self.words, key, count = mines.abs())
    }

    /// Reads out one row or column. Each run of like cells is said once.
    pub(super) fn read_line(
        &self,
        position: &Position,
        direction: Direction,
        index: usize,
    ) -> String {
        let words = self.words;
        let board = position.topology();
        let (line_key, run_key, places): (_, _, Vec<Coord>) = match direction {
            Direction::Row => {
                let places = (0..board.width()).map(|column| Coord::new(column, index));
                ("talk-row", "talk-run-in-row", places.collect())
            }
            Direction::Column => {
                let places = (0..board.height()).map(|row| Coord::new(index, row));
                ("talk-column", "talk-run-in-column", places.collect())
            }
        };
        let tile = |at| board.cell_at(at).map_or(Tile::Hole, |cell| position.tile(cell));
        let tiles: Vec<Tile> = places.into_iter().map(tile).collect();
        let mut runs = Vec::new();
        let mut first = 1;
        for run in tiles.chunk_by(PartialEq::eq) {
            let count = run.len();
            let last = first + count - 1;
            let what = self.tiles_are(run[0], count);
            runs.push(say!(words, run_key, first = first, last = last, count = count, what = what));
            first = last + 1;
        }
        say!(words, line_key, number = index + 1, cells = words.spoken_list(runs))
    }

    pub(super) fn around(&self, position: &Position, cell: Cell) -> String {
        let neighbours = position.topology().neighbours(cell);
        let fact = self.cell_is(position, cell, position.tile(cell));
        let cells = self.cells_are(position, &neighbours);
        say!(self.words, "talk-around", fact = fact, count = neighbours.len(), cells = cells)
    }

    pub(super) fn name(&self, position: &Position, cell: Cell) -> String {
        position.topology().coord(cell).to_string()
    }

    /// Names the first few `cells`, and says how many others there are.
    pub(super) fn names(&self, position: &Position, cells: &[Cell]) -> String {
        let (named, others) = cells.split_at(NAMED_CELLS.min(cells.len()));
        let list = self.words.spoken_list(named.iter().map(|&cell| self.name(position, cell)));
        if others.is_empty() {
            return list;
        }
        say!(self.words, "talk-and-others", cells = list, count = others.len())
    }

    /// Names the few `cells` that are nearest to `focus`, in reading order, and says how many
    /// others there are.
    pub(super) fn names_near(
        &self,
        position: &Position,
        mut cells: Vec<Cell>,
        focus: Cell,
    ) -> String {
        sort_by_nearness(&mut cells, focus, position.topology());
        let named = NAMED_CELLS.min(cells.len());
        cells[..named].sort_by_key(|cell| cell.index());
        self.names(position, &cells)
    }

    pub(super) fn cells_are(&self, position: &Position, cells: &[Cell]) -> String {
        let facts = cells.iter().map(|&cell| self.cell_is(position, cell, position.tile(cell)));
        self.words.spoken_list(facts)
    }

    pub(super) fn cell_is(&self, position: &Position, cell: Cell, tile: Tile) -> String {
        say!(
            self.words,
            "talk-cell",
            cell = self.name(position, cell),
            what = self.tiles_are(tile, 1)
        )
    }

    /// Returns a phrase such as "is a flag". The phrase includes its verb, since Chinese uses a
    /// different verb for some tiles.
    fn tiles_are(&self, tile: Tile, count: usize) -> String {
        let (kind, number) = match tile {
            Tile::Open(0) => ("blank", 0),
            Tile::Open(number) => ("number", number),
            Tile::Hole => ("hole", 0),
            Tile::Covered => ("covered", 0),
            Tile::Flag => ("flag", 0),
            Tile::Question => ("question", 0),
            Tile::Exploded => ("exploded", 0),
            Tile::Mine => ("mine", 0),
            Tile::WrongFlag => ("wrong-flag", 0),
        };
        let key = if count == 1 { "talk-tile-is" } else { "talk-tiles-are" };
        say!(self.words, key, kind = kind, number = number)
    }
}
