//! Times dealing at each grade, giving hints, and reviewing games.

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use engine::{Board, Button, Cell, Game, Grade, Layout, Move, Rules, Seed, Tile, Topology};
use midend::{App, Home, Input, Key, Launch, Target};
use solver::{Claim, Solver, Turn};

use crate::{
    frames,
    measure::{median, median_of, percentile, report, time},
};

const HINTED_GAMES: u64 = 300;
/// No player sees that they are stuck, and asks for a hint, sooner than this.
const QUICKEST_ASKING: Duration = Duration::from_millis(50);

pub(crate) fn grades() -> Result<()> {
    let mut solver = Solver::new();
    for (width, height, mines, boards) in
        [(30, 16, 99, 300), (30, 16, 170, 100), (100, 100, 2000, 30)]
    {
        for grade in Grade::ALL {
            let rules = Rules::new(Topology::new(width, height)?, mines)?.with_grade(Some(grade));
            let first = rules.topology().middle();
            let mut dealt = 0;
            let total = time(|| {
                let seeds = (0..boards).map(Seed);
                dealt = seeds.filter(|&seed| solver.deal(&rules, first, seed).is_ok()).count();
            });
            let what =
                format!("{width}x{height} with {mines}, {grade:?}, {dealt} of {boards} dealt");
            report(&what, total / boards as f64, &[]);
        }
    }
    Ok(())
}

/// Times each hint of whole Expert games, in which every move follows the hint just given.
pub(crate) fn hints() -> Result<()> {
    let rules = Rules::new(Topology::new(30, 16)?, 99)?;
    let mut times = Vec::new();
    let mut guess_times = Vec::new();
    for seed in (0..HINTED_GAMES).map(Seed) {
        let mut near = rules.topology().middle();
        let mut game = Game::on(Solver::new().deal(&rules, near, seed)?);
        game.play(Move::Open(near));
        while !game.state().is_over() {
            // The real game also makes a new solver for each hint.
            let mut hint = Ok(None);
            let taken = time(|| hint = Solver::new().hint(game.position(), near));
            let Some(hint) = hint? else { break };
            near = hint.cell();
            times.push(taken);
            if hint.claim().is_none() {
                guess_times.push(taken);
            }
            let is_flagged = game.position().tile(near) == Tile::Flag;
            let is_mine = hint.claim() == Some(Claim::Mine);
            anyhow::ensure!(!is_flagged, "a hint names a cell that is already flagged");
            game.play(if is_mine { Move::Flag(near) } else { Move::Open(near) });
        }
    }
    let in_game = ("guesses, from the key to the terminal's frame", guesses_in_the_game(&rules)?);
    for (what, times) in [("hints", times), ("guesses among them", guess_times), in_game] {
        println!(
            "  {} {what}: median {:.3} ms, 99th percentile {:.3} ms, slowest {:.3} ms",
            times.len(),
            median(times.clone()),
            percentile(times.clone(), 99),
            percentile(times, 100),
        );
    }
    Ok(())
}

/// Plays in the real game, and times a hint wherever nothing is safe.
fn guesses_in_the_game(rules: &Rules) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let mut app = frames::app(Home::at(folder.path()))?;
    let mut terminal = frontend_tui::Renderer::from_environment();
    let first = rules.topology().middle();
    let mut times = Vec::new();
    for seed in (0..HINTED_GAMES / 2).map(Seed) {
        let layout = Solver::new().deal(rules, first, seed)?;
        app.launch(Launch::Board(Board { layout: layout.clone(), first: Some(first) }, None));
        for Opening { cell, is_guess } in careful_play(&layout, first)? {
            if is_guess {
                thread::sleep(QUICKEST_ASKING);
                times.push(time(|| {
                    send(&mut app, Input::Key(Key::Char('e')));
                    while app.is_busy() {
                        thread::sleep(app.patience());
                        app.tick(Instant::now());
                    }
                    terminal.draw(&app.view(), 80, 24);
                }));
            }
            send(&mut app, Input::Press(Button::Left, Target::Cell(cell)));
            send(&mut app, Input::Release(Button::Left, Target::Cell(cell)));
        }
    }
    app.close();
    Ok(times)
}

fn send(app: &mut App, input: Input) {
    app.handle(input, Instant::now());
    app.tick(Instant::now());
}

/// Times the review of a won game, and of one on ten times as many cells.
pub(crate) fn reviews() -> Result<()> {
    for (kind, percent, no_guess) in
        [("no-guess", 20, true), ("with 15% mines", 15, false), ("with 20% mines", 20, false)]
    {
        let cost = |side: usize| -> Result<f64> {
            let rules = Rules::new(Topology::new(side, side)?, side * side * percent / 100)?;
            let rules = rules.with_no_guess(no_guess);
            let first = rules.topology().middle();
            let layout = Solver::new().deal(&rules, first, Seed(27))?;
            let later = careful_play(&layout, first)?.into_iter().map(|opening| opening.cell);
            let turn = |cell| Turn { time_ms: 0, made: Move::Open(cell), is_taken_back: false };
            let turns = Vec::from_iter([first].into_iter().chain(later).map(turn));
            Ok(median_of(3, || Solver::new().review(&rules, &layout, &turns)))
        };
        report(&format!("100x100, {kind}"), cost(100)?, &[("316x316", cost(316)?)]);
    }
    Ok(())
}

struct Opening {
    cell: Cell,
    is_guess: bool,
}

/// Returns the moves after the `first` of a player who opens all that is safe, and is lucky when nothing is.
fn careful_play(layout: &Layout, first: Cell) -> Result<Vec<Opening>> {
    let mut solver = Solver::new();
    let mut game = Game::on(layout.clone());
    game.play(Move::Open(first));
    let mut openings = Vec::new();
    while !game.state().is_over() {
        let analysis = solver.analyse(game.position())?;
        let unmined = || analysis.iter().filter(|&(cell, _)| !layout.is_mine(cell));
        let safest = unmined().min_by(|a, b| a.1.total_cmp(&b.1)).context("no cell is left")?;
        for (cell, risk) in unmined().filter(|&chance| chance.1 == 0.0 || chance == safest) {
            if game.position().tile(cell) == Tile::Covered {
                game.play(Move::Open(cell));
                openings.push(Opening { cell, is_guess: risk > 0.0 });
            }
        }
    }
    Ok(openings)
}
