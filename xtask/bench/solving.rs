//! The engine and the solver beside ms_toollib and Simon Tatham's Mines.

use std::{fs, process::Command};

use anyhow::{Context, Result};
use engine::{Cell, Coord, Dice, Game, Layout, Move, Position, Rules, Seed, Tile, Topology};
use solver::Solver;

use crate::measure::{mean_of, median_of, percentile, report, time};

/// ms_toollib's boards have -1 for a mine, and 10 for a covered cell.
fn peer_rows(board: &Topology, value: impl Fn(Cell) -> i32) -> Vec<Vec<i32>> {
    board
        .cells()
        .map(value)
        .collect::<Vec<_>>()
        .chunks(board.width())
        .map(<[i32]>::to_vec)
        .collect()
}

fn peer_layout(layout: &Layout) -> Vec<Vec<i32>> {
    peer_rows(layout.topology(), |cell| layout.number(cell).map_or(-1, i32::from))
}

pub(crate) fn flood() -> Result<()> {
    let layout = Layout::new(Topology::new(1000, 1000)?, [Cell::new(999_999)])?;
    let rows = peer_layout(&layout);
    let ours = (0..15)
        .map(|_| Game::on(layout.clone()))
        .map(|mut game| time(|| game.play(Move::Open(Cell::new(0)))));
    let peer = (0..15)
        .map(|_| vec![vec![10; 1000]; 1000])
        .map(|mut shown| time(|| ms_toollib::refresh_board(&rows, &mut shown, vec![(0, 0)])));
    report(
        "1000x1000 with one mine",
        percentile(ours.collect(), 50),
        &[("ms_toollib", percentile(peer.collect(), 50))],
    );
    Ok(())
}

/// Its own account of its processor time for each board.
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
    for (width, height, mines, boards) in
        [(30, 16, 99, 1000), (30, 16, 170, 100), (100, 100, 2000, 30)]
    {
        let rules = Rules::new(Topology::new(width, height)?, mines)?.with_no_guess(true);
        let first = rules.topology().cell_at(Coord::new(3, 3)).context("4,4 is on the board")?;
        let ours = mean_of(boards, |seed| solver.deal(&rules, first, Seed(seed)).expect("a board"));
        let mut peers = vec![("Tatham", tatham(&format!("{width}x{height}n{mines}#1"), boards)?)];
        if mines == 99 {
            // Built as it is here, its own random source is slow, so only its solver is timed.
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

pub(crate) fn odds() -> Result<()> {
    let read = |set| {
        anyhow::Ok(
            Position::parse_all(&fs::read_to_string(format!(
                "crates/solver/tests/positions/{set}.mine"
            ))?)
            .collect::<Result<Vec<_>, _>>()?,
        )
    };
    let shown = |position: &Position| {
        peer_rows(position.topology(), |cell| {
            if let Tile::Open(number) = position.tile(cell) { number.into() } else { 10 }
        })
    };
    let enumerating = |position: &Position, runs| {
        let times = (0..runs).map(|_| shown(position)).map(|mut rows| {
            time(|| {
                (
                    ms_toollib::mark_board(&mut rows, false),
                    ms_toollib::cal_probability_enum(&rows, position.mines() as f64),
                )
            })
        });
        percentile(times.collect(), 50)
    };
    let on_board = |position: &Position, runs| {
        let rows = shown(position);
        median_of(runs, || ms_toollib::cal_probability_onboard(&rows, position.mines() as f64))
    };
    let (mut solver, expert) = (Solver::new(), read("expert")?);
    let times: Vec<[f64; 3]> = expert
        .iter()
        .map(|position| {
            [
                median_of(9, || solver.analyse(position)),
                enumerating(position, 9),
                on_board(position, 9),
            ]
        })
        .collect();
    for percent in [50, 99] {
        let [ours, enumerating, on_board] = [0, 1, 2]
            .map(|engine| percentile(times.iter().map(|all| all[engine]).collect(), percent));
        report(
            &format!("Expert, percentile {percent}"),
            ours,
            &[("ms_toollib enum", enumerating), ("onboard", on_board)],
        );
    }
    let lattice = read("lattice")?.pop().context("the largest lattice comes last")?;
    report(
        "17x17 lattice",
        median_of(9, || solver.analyse(&lattice)),
        &[("ms_toollib onboard", on_board(&lattice, 1))],
    );
    Ok(())
}
