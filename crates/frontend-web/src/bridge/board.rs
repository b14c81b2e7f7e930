//! A board in a frame: each different face once, and an index into those for each place.

use engine::Grid;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::RawValue;
use view::{BoardView, HintFrame, LifeGauge, Mood, Timeline};

use super::{frame::Writer, handles::HandleId, minimap::Minimap, motion::Motion, region::Region};

/// A column and a row of places.
pub(super) type Place = (usize, usize);

/// A board is drawn in places. One that wraps has a margin of places that echo its far side.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Board<'a> {
    /// The number of places across, the margin included.
    columns: usize,
    rows: usize,
    margin: usize,
    /// On a hexagonal board, a row is half a cell to the right when `row + margin` is odd.
    hex: bool,
    /// The part of the board that `places` holds, which is all of it unless the board is huge.
    region: Region,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<super::face::Face>"))]
    faces: Vec<Box<RawValue>>,
    /// Row by row, an index into `faces`, or -1 where there is no cell.
    places: Vec<i32>,
    /// A frame has a minimap only while the page says that it shows one.
    minimap: Option<Minimap>,
    /// Words to show over the cells.
    cover: Option<&'a str>,
    countdown: Option<u8>,
    counter: i64,
    lives: Option<&'a LifeGauge>,
    clock: &'a str,
    mood: Mood,
    mood_handle: HandleId,
    /// What a click on the face does, unless it starts a new game.
    mood_label: Option<&'a str>,
    /// The place to bring into sight whenever it changes.
    follow: Option<Place>,
    /// The places that a sentence points at.
    marked: Vec<Place>,
    /// What to bring into sight whenever the marked places change.
    hint_frame: Option<HintFrame>,
    /// The pointer's path in cells, without the margin or a row's shift.
    trail: &'a [(f32, f32)],
    /// Where the ghost is, measured as the trail is.
    ghost: Option<(f32, f32)>,
    /// Each motion is sent once, as it starts.
    motions: Vec<Motion>,
    timeline: Option<&'a Timeline>,
}

impl<'a> Board<'a> {
    pub(super) fn new(board: &'a BoardView<'_>, writer: &mut Writer<'_>) -> Self {
        let (columns, rows) = board.size();
        let region = Region::to_send(writer.wanted_region, columns, rows);
        let (faces, places) = faces_and_places(board, region);
        Self {
            columns,
            rows,
            margin: board.margin(),
            hex: board.position.topology().grid() == Grid::Hex,
            region,
            faces: faces.into_iter().map(|face| writer.style.face(face, writer.words)).collect(),
            places,
            minimap: writer.wants_minimap.then(|| Minimap::new(board, &writer.style.palette)),
            cover: board.cover.as_deref(),
            countdown: board.countdown,
            counter: board.counter,
            lives: board.lives.as_ref(),
            clock: &board.clock,
            mood: board.mood,
            mood_handle: writer.handles.id(board.mood_handle),
            mood_label: board.mood_label.as_deref(),
            follow: board.follow.map(|cell| board.place_of(cell)),
            marked: board.marked().into_iter().map(|cell| board.place_of(cell)).collect(),
            hint_frame: HintFrame::of(board),
            trail: &board.trail,
            ghost: board.ghost,
            motions: writer.sent_motions.take_new(board),
            timeline: board.timeline.as_ref(),
        }
    }
}

fn faces_and_places(board: &BoardView<'_>, region: Region) -> (Vec<view::Face>, Vec<i32>) {
    let mut faces = Vec::new();
    let mut indices = FxHashMap::default();
    let mut places = Vec::with_capacity(region.columns * region.rows);
    for row in region.row..region.row + region.rows {
        for column in region.column..region.column + region.columns {
            let Some((_, face)) = board.face(column, row) else {
                places.push(-1);
                continue;
            };
            let index = indices.entry(face).or_insert_with(|| {
                faces.push(face);
                faces.len() as i32 - 1
            });
            places.push(*index);
        }
    }
    (faces, places)
}
