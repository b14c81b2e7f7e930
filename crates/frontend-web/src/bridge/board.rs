//! A board, as JSON: each different face once, and an index into those for each place.

use engine::Grid;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json, value::RawValue};
use view::{BoardView, Face, Mood, Motion};

use super::frame::Writer;

/// In one frame. A larger board is sent a region at a time.
const MOST_PLACES: usize = 20_000;
/// The side of the region that a page gets before it has asked for one.
const FIRST_SIDE: usize = 100;

/// A rectangle of places.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(super) struct Region {
    column: usize,
    row: usize,
    columns: usize,
    rows: usize,
}

/// What the page is looking at, and what it has seen already.
#[derive(Default)]
pub(super) struct Sight {
    wanted: Option<Region>,
    /// The motions that were running at the last frame.
    sent: Vec<Motion>,
}

impl Sight {
    pub(super) fn look_at(&mut self, region: Region) {
        self.wanted = Some(region);
    }

    /// As much of what is wanted as lies on the board, and fits in a frame.
    fn region(&self, (columns, rows): (usize, usize)) -> Region {
        if columns * rows <= MOST_PLACES {
            return Region { column: 0, row: 0, columns, rows };
        }
        let wanted = self.wanted.unwrap_or(Region {
            column: columns.saturating_sub(FIRST_SIDE) / 2,
            row: rows.saturating_sub(FIRST_SIDE) / 2,
            columns: FIRST_SIDE,
            rows: FIRST_SIDE,
        });
        let (column, row) = (wanted.column.min(columns - 1), wanted.row.min(rows - 1));
        let columns = wanted.columns.clamp(1, columns - column);
        Region {
            column,
            row,
            columns,
            rows: wanted.rows.min(rows - row).min(MOST_PLACES / columns),
        }
    }

    /// Those of `running` that the page has not been told of.
    fn new_motions<'a>(&mut self, running: &'a [Motion]) -> Vec<&'a Motion> {
        // Each game counts its motions from the start, so an id alone does not tell.
        let is_sent = |motion: &Motion| {
            self.sent.iter().any(|sent| sent.id == motion.id && sent.cells == motion.cells)
        };
        let new = running.iter().filter(|motion| !is_sent(motion)).collect();
        self.sent = running.to_vec();
        new
    }
}

/// Its two large parts are written straight out, which a [`Value`] is too slow for.
#[derive(Serialize)]
pub(super) struct BoardJson {
    faces: Vec<Box<RawValue>>,
    places: Vec<i32>,
    #[serde(flatten)]
    rest: Value,
}

pub(super) fn board(
    board: &BoardView<'_>,
    sight: &mut Sight,
    writer: &mut Writer<'_>,
) -> BoardJson {
    let (columns, rows) = board.size();
    let region = sight.region((columns, rows));
    let (faces, places) = faces_and_places(board, region);
    let mood = match board.mood {
        Mood::Calm => "calm",
        Mood::Tense => "tense",
        Mood::Won => "won",
        Mood::Lost => "lost",
    };
    let motions = sight.new_motions(&board.motions).into_iter().map(|one| motion(one, board));
    let timeline = board.timeline.as_ref();
    let faces = faces.into_iter().map(|face| writer.style.face(face, writer.words)).collect();
    let rest = json!({
        "columns": columns,
        "rows": rows,
        "margin": board.margin(),
        "hex": board.position.topology().grid() == Grid::Hex,
        "region": region,
        "cover": board.cover,
        "countdown": board.countdown,
        "counter": board.counter,
        "clock": board.clock,
        "mood": mood,
        "moodHandle": writer.handles.number(board.mood_handle),
        "follow": board.follow.map(|cell| board.place_of(cell)),
        "marked": Vec::from_iter(board.marked().into_iter().map(|cell| board.place_of(cell))),
        "explaining": board.is_explaining,
        "trail": board.trail,
        "ghost": board.ghost,
        "motions": Vec::from_iter(motions),
        "timeline": timeline.map(|line| json!({ "played": line.played, "mistakes": line.mistakes })),
    });
    BoardJson { faces, places, rest }
}

fn faces_and_places(board: &BoardView<'_>, region: Region) -> (Vec<Face>, Vec<i32>) {
    let mut faces = Vec::new();
    let mut indices = FxHashMap::default();
    let mut places = Vec::with_capacity(region.columns * region.rows);
    for row in region.row..region.row + region.rows {
        for column in region.column..region.column + region.columns {
            places.push(board.face(column, row).map_or(-1, |(_, face)| {
                *indices.entry(face).or_insert_with(|| {
                    faces.push(face);
                    faces.len() as i32 - 1
                })
            }));
        }
    }
    (faces, places)
}

fn motion(motion: &Motion, board: &BoardView<'_>) -> Value {
    let places = motion.cells.iter().map(|&(cell, delay_ms)| {
        let (column, row) = board.place_of(cell);
        (column, row, delay_ms)
    });
    json!({
        "kind": motion.kind.name(),
        "origin": board.place_of(motion.origin),
        "places": Vec::from_iter(places),
        "placeMs": motion.kind.cell_ms(),
    })
}
