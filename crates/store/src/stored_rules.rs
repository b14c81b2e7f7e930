//! Rules as a game's file holds them.

use data_encoding::BASE64_NOPAD;
use engine::{Grade, Grid, Layout, Rules, Start, Topology};
use replay::bitmap;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredRules {
    width: usize,
    height: usize,
    mines: usize,
    grid: Grid,
    wrap: bool,
    holes: Option<String>,
    start: Start,
    no_guess: bool,
    last_flag_ends: bool,
    // Records are keyed by a hash of all this, so a later field is left out at its default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<StoredPuzzle>,
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    mines: String,
    open: String,
}

impl StoredPuzzle {
    fn of(layout: &Layout) -> Self {
        Self {
            mines: BASE64_NOPAD.encode(&bitmap::of_mines(layout)),
            open: BASE64_NOPAD.encode(&bitmap::of_open(layout)),
        }
    }

    fn layout(&self, board: &Topology) -> Option<Layout> {
        let open = BASE64_NOPAD.decode(self.open.as_bytes()).ok()?;
        bitmap::with_open(read_mines(&self.mines, board)?, &open).ok()
    }
}

pub(crate) fn read_mines(text: &str, board: &Topology) -> Option<Layout> {
    bitmap::to_layout(board, &BASE64_NOPAD.decode(text.as_bytes()).ok()?).ok()
}

impl StoredRules {
    pub(crate) fn of(rules: &Rules) -> Self {
        let board = rules.topology();
        Self {
            width: board.width(),
            height: board.height(),
            mines: rules.mines(),
            grid: board.grid(),
            wrap: board.wraps(),
            holes: board.has_holes().then(|| BASE64_NOPAD.encode(&bitmap::of_holes(board))),
            start: rules.start(),
            no_guess: rules.no_guess(),
            last_flag_ends: rules.last_flag_ends(),
            grade: rules.grade(),
            puzzle: rules.puzzle().map(StoredPuzzle::of),
        }
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        let mut board =
            Topology::new(self.width, self.height).ok()?.with_grid(self.grid, self.wrap).ok()?;
        if let Some(holes) = &self.holes {
            board = bitmap::with_holes(board, &BASE64_NOPAD.decode(holes.as_bytes()).ok()?).ok()?;
        }
        let rules = match &self.puzzle {
            Some(puzzle) => Rules::of_puzzle(puzzle.layout(&board)?),
            None => Rules::new(board, self.mines).ok()?,
        };
        let rules = rules.with_start(self.start).with_no_guess(self.no_guess);
        Some(rules.with_grade(self.grade).with_last_flag_ends(self.last_flag_ends))
    }
}
