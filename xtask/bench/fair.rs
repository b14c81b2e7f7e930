//! Checks that a perfect player wins every game with fair guesses, and times the clicks of such games.

use std::{fs, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use engine::{
    Board, Button, Cell, Game, Grid, Guesses, Layout, Move, Position, Rules, Seed, State, Topology,
};
use midend::{App, Home, Input, Launch, Target};
use solver::{Arbiter, Solver};
use store::GameFile;

use crate::{
    frames::{self, WINDOW_HEIGHT, WINDOW_WIDTH},
    measure::{median, percentile, time},
};

pub(crate) fn run() -> Result<()> {
    let expert = Topology::new(30, 16)?;
    for (name, board, mines, games) in [
        ("Expert", expert.clone(), 99, 10_000),
        ("hexagons", expert.clone().with_grid(Grid::Hex, false)?, 99, 1000),
        ("wrapped", expert.clone().with_grid(Grid::Square, true)?, 99, 1000),
        ("30x16 with 170", expert.clone(), 170, 1000),
    ] {
        count_wins(name, &Rules::new(board, mines)?.with_guesses(Guesses::Fair)?, games)?;
    }

    for (board, mines, games) in [(expert, 99, 200), (Topology::new(100, 100)?, 2062, 3)] {
        let size = format!("{}x{}", board.width(), board.height());
        let rules = Rules::new(board, mines)?.with_guesses(Guesses::Fair)?;
        let mut terminal = frontend_tui::Renderer::from_environment();
        let in_terminal = time_clicks(&rules, games, |app| {
            terminal.draw(&app.view(), 80, 24);
            terminal.take_changes();
        })?;
        in_terminal.report(&format!("{size}, terminal"));
        let mut window = frontend_pixel::Renderer::default();
        let draw = |app: &App| window.draw(&app.view(), WINDOW_WIDTH, WINDOW_HEIGHT);
        time_clicks(&rules, games, draw)?.report(&format!("{size}, window"));
    }
    Ok(())
}

/// Returns every safe cell, or else the uncertain one that is likeliest to be a mine.
fn reckless_moves(solver: &mut Solver, position: &Position) -> Result<Vec<Cell>> {
    let analysis = solver.analyse(position)?;
    let safe = analysis.iter().filter(|&(_, chance)| chance == 0.0);
    let mut cells: Vec<Cell> = safe.map(|(cell, _)| cell).collect();
    if cells.is_empty() {
        let uncertain = analysis.iter().filter(|&(_, chance)| chance < 1.0);
        cells.extend(uncertain.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell));
    }
    Ok(cells)
}

fn count_wins(name: &str, rules: &Rules, games: u64) -> Result<()> {
    let mut solver = Solver::new();
    let first = rules.topology().middle();
    let mut won = 0;
    let mut guesses = 0;
    for seed in (0..games).map(Seed) {
        let mut game = Game::new(rules.clone());
        game.lay(solver.deal(rules, first, seed)?);
        game.play(Move::Open(first));
        let mut arbiter = Arbiter::new(seed);
        while !game.state().is_over() {
            for cell in reckless_moves(&mut solver, game.position())? {
                let (_, call) = arbiter.play(&mut game, Move::Open(cell));
                guesses += u64::from(call.is_some());
            }
        }
        won += u64::from(game.state() == State::Won);
    }
    println!("  {name}: won {won} of {games}, with {guesses} guesses");
    ensure!(won == games, "a perfect player lost with fair guesses");
    Ok(())
}

/// The times from a click to its frame.
#[derive(Default)]
struct ClickTimes {
    moving_mines: Vec<f64>,
    others: Vec<f64>,
    /// The same clicks on each game's last layout, with guesses left to chance.
    by_chance: Vec<f64>,
}

impl ClickTimes {
    fn report(self, what: &str) {
        for (kind, times) in [
            ("that move mines", self.moving_mines),
            ("that do not", self.others),
            ("without fair guesses", self.by_chance),
        ] {
            println!(
                "  {what}, {} clicks {kind}: median {:.3} ms, 99th percentile {:.3} ms",
                times.len(),
                median(times.clone()),
                percentile(times, 99),
            );
        }
    }
}

/// Plays reckless games in the real application, with every move saved.
fn time_clicks(rules: &Rules, games: u64, mut draw: impl FnMut(&App)) -> Result<ClickTimes> {
    let mut solver = Solver::new();
    let first = Some(rules.topology().middle());
    let mut times = ClickTimes::default();
    for seed in (0..games).map(Seed) {
        let folder = tempfile::tempdir()?;
        let mut app = frames::app(Home::at(folder.path()))?;
        let mut layout = solver.deal(rules, rules.topology().middle(), seed)?;
        app.launch(Launch::Board(Board { layout: layout.clone(), first }, Some(rules.clone())));
        draw(&app);
        let mut clicked = Vec::new();
        while let Some((State::Playing, _, position)) = app.board() {
            for cell in reckless_moves(&mut solver, position)? {
                let Some(taken) = click(&mut app, cell, &mut draw) else { continue };
                clicked.push(cell);
                if layout.is_mine(cell) {
                    times.moving_mines.push(taken);
                    layout = saved_layout(folder.path()).unwrap_or(layout);
                } else {
                    times.others.push(taken);
                }
            }
        }
        ensure!(matches!(app.board(), Some((State::Won, ..))), "a game was not won");

        app.launch(Launch::BoardAfresh(Board { layout, first }, None));
        draw(&app);
        times.by_chance.extend(clicked.iter().filter_map(|&cell| click(&mut app, cell, &mut draw)));
        app.close();
    }
    Ok(times)
}

/// Clicks a cell unless it is open already, and returns the time until the frame is drawn.
fn click(app: &mut App, cell: Cell, draw: &mut impl FnMut(&App)) -> Option<f64> {
    app.board().filter(|(.., position)| position.tile(cell).is_openable())?;
    Some(time(|| {
        app.handle(Input::Press(Button::Left, Target::Cell(cell)), Instant::now());
        app.handle(Input::Release(Button::Left, Target::Cell(cell)), Instant::now());
        app.tick(Instant::now());
        draw(app);
    }))
}

/// Returns where the mines are now in the one unfinished game. This fails once that game has ended.
fn saved_layout(home: &Path) -> Result<Layout> {
    let mut paths = fs::read_dir(home.join("playing"))?.flatten().map(|entry| entry.path());
    let path = paths.find(|path| path.extension() == Some("game".as_ref())).context("no game")?;
    GameFile::read(&path, &fs::read(&path)?)?.log.layout.context("no mines")
}
