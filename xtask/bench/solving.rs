//! Times the engine and the solver beside ms_toollib and Simon Tatham's Mines.

use std::{fs, process::Command};

use anyhow::{Context, Result};
use engine::{Cell, Coord, Dice, Game, Layout, Move, Position, Rules, Seed, Tile, Topology};
use solver::Solver;

use crate::measure::{mean_of, median, median_of, percentile, report, time};

// These stand for a mine and for a covered cell on ms_toollib's boards.
const PEER_MINE: i32 = -1;
const PEER_COVERED: i32 = 10;

fn peer_rows(board: &Topology, value: impl Fn(Cell) -> i32) -> Vec<Vec<i32>> {
    let values = Vec::from_iter(board.cells().map(value));
    values.chunks(board.width()).map(<[i32]>::to_vec).collect()
}

fn peer_layout(layout: &Layout) -> Vec<Vec<i32>> {
    peer_rows(layout.topology(), |cell| layout.number(cell).map_or(PEER_MINE, i32::from))
}

fn peer_position(position: &Position) -> Vec<Vec<i32>> {
    peer_rows(position.topology(), |cell| match position.tile(cell) {
        Tile::Open(number) => number.into(),
        _ => PEER_COVERED,
    })
}

pub(crate) fn flood() -> Result<()> {
    let layout = Layout::new(Topology::new(1000, 1000)?, [Cell::new(999_999)])?;
    let rows = peer_layout(&layout);
    let ours = (0..15)
        .map(|_| Game::on(layout.clone()))
        .map(|mut game| time(|| game.play(Move::Open(Cell::new(0)))));
    let peer = (0..15)
        .map(|_| vec![vec![PEER_COVERED; 1000]; 1000])
        .map(|mut shown| time(|| ms_toollib::refresh_board(&rows, &mut shown, vec![(0, 0)])));
    report("1000x1000 with one mine", median(ours), &[("ms_toollib", median(peer))]);
    Ok(())
}

/// Returns the mean processor time for a board, as Tatham's Mines itself reports it.
fn tatham(parameters: &str, boards: u64) -> Result<f64> {
    let run = |program| {
        Command::new(program)
            .args(["--generate", &boards.to_string(), "--time-generation", parameters])
            .output()
    };
    let output = run("sgt-mines")
        .or_else(|_| run("/usr/games/sgt-mines"))
        .context("this needs Debian's sgt-puzzles")?;
    let seconds = String::from_utf8(output.stdout)?
        .lines()
        .filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok())
        .sum::<f64>();
    Ok(1000.0 * seconds / boards as f64)
}

pub(crate) fn no_guess() -> Result<()> {
    let mut solver = Solver::new();
    for (width, height, mines, boards) in [
        (30, 16, 99, 1000),
        (30, 16, 170, 100),
        (100, 100, 2000, 30),
        (16, 16, 130, 100),
        (16, 16, 150, 100),
        (16, 16, 200, 100),
        (30, 16, 240, 100),
    ] {
        let rules = Rules::new(Topology::new(width, height)?, mines)?.with_no_guess(true);
        let first = rules.topology().cell_at(Coord::new(3, 3)).context("4,4 is on the board")?;
        let ours = mean_of(boards, |seed| solver.deal(&rules, first, Seed(seed)).expect("a board"));
        let mut peers = vec![("Tatham", tatham(&format!("{width}x{height}n{mines}#1"), boards)?)];
        if mines == 99 {
            // ms_toollib's random source is slow in this build, so only its solver is timed.
            let mut dice = Dice::new(Seed(1));
            let tries: Vec<_> = (0..8 * boards)
                .map(|_| peer_layout(&Layout::random(&rules, first, &mut dice)))
                .collect();
            let mut accepted = 0;
            let total = time(|| {
                accepted = tries.iter().filter(|rows| ms_toollib::is_solvable(rows, 3, 3)).count()
            });
            peers.push(("ms_toollib", total / accepted as f64));
        }
        report(&format!("{width}x{height} with {mines}"), ours, &peers);
    }
    Ok(())
}

/// Reads one of the solver's sets of test positions.
pub(crate) fn positions_text(set: &str) -> std::io::Result<String> {
    fs::read_to_string(format!("crates/solver/tests/positions/{set}.mine"))
}

fn positions(set: &str) -> Result<Vec<Position>> {
    Ok(Position::parse_all(&positions_text(set)?).collect::<Result<_, _>>()?)
}

/// Times ms_toollib's `mark_board` and `cal_probability_enum`, which work as a pair.
fn peer_enum_ms(position: &Position, runs: usize) -> f64 {
    median((0..runs).map(|_| {
        let mut rows = peer_position(position);
        time(|| {
            let marks = ms_toollib::mark_board(&mut rows, false);
            (marks, ms_toollib::cal_probability_enum(&rows, position.mines() as f64))
        })
    }))
}

fn peer_onboard_ms(position: &Position, runs: usize) -> f64 {
    let rows = peer_position(position);
    median_of(runs, || ms_toollib::cal_probability_onboard(&rows, position.mines() as f64))
}

pub(crate) fn odds() -> Result<()> {
    const RUNS: usize = 9;
    let mut solver = Solver::new();
    let mut ours = Vec::new();
    let mut peer_enum = Vec::new();
    let mut peer_onboard = Vec::new();
    for position in &positions("expert")? {
        ours.push(median_of(RUNS, || solver.analyse(position)));
        peer_enum.push(peer_enum_ms(position, RUNS));
        peer_onboard.push(peer_onboard_ms(position, RUNS));
    }
    for percent in [50, 99] {
        let of = |times: &[f64]| percentile(times.to_vec(), percent);
        let peers = [("ms_toollib enum", of(&peer_enum)), ("onboard", of(&peer_onboard))];
        report(&format!("Expert, percentile {percent}"), of(&ours), &peers);
    }

    let lattice = positions("lattice")?.pop().context("the largest lattice comes last")?;
    let ours = median_of(RUNS, || solver.analyse(&lattice));
    report("17x17 lattice", ours, &[("ms_toollib onboard", peer_onboard_ms(&lattice, 1))]);
    Ok(())
}
