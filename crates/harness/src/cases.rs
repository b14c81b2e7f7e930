//! Inputs for property tests.

use engine::{Button, Cell, GestureRules, Grid, Layout, Signal, State, Tile, Topology};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use replay::{Act, Event, Log, Playback, Spot};

/// Whether a gesture makes sense on a tile, given whether it hides a mine.
type Suits = fn(Tile, bool) -> bool;

/// Returns settings under which a property test tries the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Generates boards of up to `side` cells each way, on which one cell in `sparseness` is a mine.
/// Unless they are `plain`, they may be hexagonal, wrapped and holed.
pub fn layouts(side: usize, sparseness: u8, plain: bool) -> impl Strategy<Value = Layout> {
    let places = vec((0..8_u8, 0..sparseness), side * side);
    (1..=side, 1..=side, any::<[bool; 3]>(), places).prop_filter_map(
        "an impossible board",
        move |(width, height, twists, places)| {
            let [hex, wrap, holes] = twists.map(|twist| twist && !plain);
            let grid = if hex { Grid::Hex } else { Grid::Square };
            let board = Topology::new(width, height).ok()?.with_grid(grid, wrap).ok()?;
            let (is_hole, is_mine): (Vec<bool>, Vec<bool>) =
                places.iter().map(|&(hole, mine)| (holes && hole == 0, mine == 0)).unzip();
            let board = board.with_holes(|at| is_hole[at.row * width + at.column]).ok()?;
            Layout::new(board.clone(), board.cells().filter(|cell| is_mine[cell.index()])).ok()
        },
    )
}

/// Generates games by mouse and keyboard under any gesture rules. Most of their moves are sensible,
/// and a few are careless.
pub fn games(layouts: impl Strategy<Value = Layout>) -> impl Strategy<Value = Log> {
    let turns = vec((0..9_usize, any::<Index>(), 0..25_u8, 0..900_u64), 1..60);
    (layouts, any::<[bool; 3]>(), turns).prop_map(
        |(layout, [clicks_chord, marks, last_flag], turns)| {
            let gestures = GestureRules {
                single_click_chords: clicks_chord,
                question_marks: marks,
                ..GestureRules::default()
            };
            let mut log = Log::new(layout.rules().with_last_flag_ends(last_flag), gestures);
            log.layout = Some(layout.clone());
            let mut playback = Playback::start(&log);
            for (gesture, pick, care, wait_ms) in turns {
                let [left, right] = [Button::Left, Button::Right]
                    .map(|button| [Signal::Press(button), Signal::Release(button)]);
                let both = [left[0], right[0], right[1], left[1]];
                let (signals, suits): (&[Signal], Suits) = match gesture {
                    0..=2 => (&left, |tile, mine| tile.is_openable() && !mine),
                    3 => (&[Signal::Open], |tile, mine| tile.is_openable() && !mine),
                    4 => (&right, |_, mine| mine),
                    5 => (&[Signal::Flag], |tile, mine| mine && tile != Tile::Flag),
                    6 => (&left, |tile, _| !tile.is_closed()),
                    7 => (&both, |tile, _| !tile.is_closed()),
                    _ => (&[Signal::Chord], |tile, _| !tile.is_closed()),
                };
                let game = playback.game();
                let board = layout.topology();
                let fits = |&cell: &Cell| {
                    care == 0 || suits(game.position().tile(cell), layout.is_mine(cell))
                };
                let cells: Vec<Cell> = board.cells().filter(fits).collect();
                let spot = Spot::of(board, (!cells.is_empty()).then(|| *pick.get(&cells)));
                let time_ms =
                    if game.state() == State::Ready { 0 } else { playback.time_ms() + wait_ms };
                for &signal in signals {
                    if !playback.game().state().is_over() {
                        let event = Event { time_ms, act: Act::Input(signal, spot) };
                        log.events.push(event);
                        playback.apply(event);
                    }
                }
            }
            log
        },
    )
}

/// Generates copies of `bytes` in which a few are changed.
pub fn mangled(bytes: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<(Index, u8)>(), 1..4).prop_map(move |changes| {
        let mut bytes = bytes.clone();
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes
    })
}
