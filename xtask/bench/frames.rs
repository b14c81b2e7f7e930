//! Times the way from an input to the finished frame, with the move saved, in both renderers.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use engine::{Board, Button, Cell, Dice, Layout, Rules, Seed, Tile, Topology};
use midend::{
    Abilities, App, Home, Input, Key, Launch, Profile, Target,
    view::{Body, MotionKind},
};

use crate::measure::{percentile, report, time};

const FRAME: Duration = Duration::from_millis(16);
pub(crate) const WINDOW_WIDTH: usize = 1200;
pub(crate) const WINDOW_HEIGHT: usize = 720;

pub(crate) fn app(home: Home) -> Result<App> {
    let shelf = levels::Shelf::new(home.levels_file(), include_str!("../../levels.ron"));
    Ok(App::new(Profile::load(home, None), shelf)?)
}

pub(crate) fn run() -> Result<()> {
    for (width, height, mines) in [(30, 16, 99), (1000, 1000, 206_250)] {
        let rules = Rules::new(Topology::new(width, height)?, mines)?;
        let mut terminal = frontend_tui::Renderer::from_environment();
        let in_terminal = play(&rules, |app| {
            terminal.draw(&app.view(), 80, 24);
            terminal.take_changes();
        })?;
        let mut window = frontend_pixel::Renderer::default();
        let in_window = play(&rules, |app| window.draw(&app.view(), WINDOW_WIDTH, WINDOW_HEIGHT))?;
        for (frontend, times) in [("terminal", in_terminal), ("window", in_window)] {
            let what = format!("{width}x{height}, {frontend}, percentile 99");
            report(&what, percentile(times, 99), &[]);
        }
        let board = rules.topology();
        for (motion, times) in [("ripple", ripples(board)?), ("burst", bursts(board)?)] {
            let what = format!("{width}x{height}, window in mid-{motion}, percentile 99");
            report(&what, percentile(times, 99), &[]);
        }
    }
    Ok(())
}

/// Moves the cursor, points, opens and flags around the middle of five boards.
fn play(rules: &Rules, mut draw: impl FnMut(&App)) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let mut app = app(Home::at(folder.path()))?;
    let board = rules.topology();
    let first = board.middle();
    let mut times = Vec::new();
    for seed in 0..5 {
        let layout = Layout::random(rules, first, &mut Dice::new(Seed(seed)));
        app.launch(Launch::Board(Board { layout: layout.clone(), first: Some(first) }, None));
        draw(&app);
        for cell in board.cells().filter(|&cell| board.squared_distance(cell, first) < 64) {
            let button = if layout.is_mine(cell) { Button::Right } else { Button::Left };
            let target = Target::Cell(cell);
            for input in [
                Input::Key(Key::Right),
                Input::Hover(target),
                Input::Press(button, target),
                Input::Release(button, target),
            ] {
                times.push(time(|| {
                    app.handle(input, Instant::now());
                    app.tick(Instant::now());
                    draw(&app);
                }));
            }
        }
    }
    app.close();
    Ok(times)
}

/// Times ripples, on boards with so few mines that the first click floods all that is in sight.
fn ripples(board: &Topology) -> Result<Vec<f64>> {
    let rules = Rules::new(board.clone(), board.cell_count() / 50)?;
    let layout = |seed| Ok(Layout::random(&rules, board.middle(), &mut Dice::new(Seed(seed))));
    animate(MotionKind::Ripple, layout, |_| vec![board.middle()])
}

/// Times the burst of a win. The mines are as dense as Expert's where they are in sight, and there
/// are none beyond, so that a huge board is soon won.
fn bursts(board: &Topology) -> Result<Vec<f64>> {
    let distance = |cell| board.squared_distance(cell, board.middle());
    let layout = |seed| {
        let mut dice = Dice::new(Seed(seed));
        let mut picture = String::new();
        for cell in board.cells() {
            let is_mine = (1..400).contains(&distance(cell)) && dice.below(5) == 0;
            picture.push(if is_mine { '*' } else { '.' });
            if board.coord(cell).column + 1 == board.width() {
                picture.push('\n');
            }
        }
        Ok(picture.parse::<Board>()?.layout)
    };
    animate(MotionKind::Burst, layout, |layout| {
        let mut safe = Vec::from_iter(board.cells().filter(|&cell| !layout.is_mine(cell)));
        safe.sort_by_key(|&cell| std::cmp::Reverse(distance(cell)));
        safe
    })
}

/// Opens the `clicks` on five boards, and then moves the pointer in each frame of the motion.
fn animate(
    kind: MotionKind,
    layout: impl Fn(u64) -> Result<Layout>,
    clicks: impl Fn(&Layout) -> Vec<Cell>,
) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let mut app = app(Home::at(folder.path()))?;
    app.set_abilities(Abilities { animates: true, ..Abilities::default() });
    let mut window = frontend_pixel::Renderer::default();
    let mut times = Vec::new();
    let is_moving = |app: &App| match app.view().body {
        Body::Board(board) => board.motions.iter().any(|motion| motion.kind == kind),
        Body::Page(_) => false,
    };
    let mut now = Instant::now();
    for seed in 0..5 {
        let layout = layout(seed)?;
        app.launch(Launch::Board(Board { layout: layout.clone(), first: None }, None));
        window.draw(&app.view(), WINDOW_WIDTH, WINDOW_HEIGHT);
        for cell in clicks(&layout) {
            if app.board().is_some_and(|(.., position)| position.tile(cell) == Tile::Covered) {
                now += 10 * FRAME;
                app.handle(Input::Press(Button::Left, Target::Cell(cell)), now);
                app.handle(Input::Release(Button::Left, Target::Cell(cell)), now);
            }
        }
        ensure!(is_moving(&app), "there is no {}", kind.name());
        // The frames run on a made-up clock, so background jobs are left to finish before them.
        while app.is_busy() {
            std::thread::sleep(FRAME);
            app.tick(now);
        }
        while is_moving(&app) {
            now += FRAME;
            let target = window.target(200 + times.len() as i32 * 31 % 600, 360);
            times.push(time(|| {
                app.handle(Input::Hover(target), now);
                app.tick(now);
                window.draw(&app.view(), WINDOW_WIDTH, WINDOW_HEIGHT);
            }));
        }
    }
    app.close();
    Ok(times)
}
