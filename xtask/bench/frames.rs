//! From an input to the finished frame, with the move saved, in both renderers.

use std::time::Instant;

use anyhow::Result;
use engine::{Board, Button, Dice, Layout, Rules, Seed, Topology};
use midend::{App, Home, Input, Key, Launch, Profile, Target};

use crate::measure::{percentile, report, time};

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
        let in_window = play(&rules, |app| window.draw(&app.view(), 1200, 720))?;
        for (frontend, times) in [("terminal", in_terminal), ("window", in_window)] {
            report(
                &format!("{width}x{height}, {frontend}, percentile 99"),
                percentile(times, 99),
                &[],
            );
        }
    }
    Ok(())
}

/// Moves the cursor, points, opens and flags around the middle of five boards.
fn play(rules: &Rules, mut draw: impl FnMut(&App)) -> Result<Vec<f64>> {
    let (folder, board, mut times) = (tempfile::tempdir()?, rules.topology(), Vec::new());
    let (mut app, first) = (app(Home::at(folder.path()))?, board.middle());
    for seed in 0..5 {
        let layout = Layout::random(rules, first, &mut Dice::new(Seed(seed)));
        app.launch(Launch::Board(Board { layout: layout.clone(), first: Some(first) }, None));
        draw(&app);
        for cell in board.cells().filter(|&cell| board.squared_distance(cell, first) < 64) {
            let (button, target) = (
                if layout.is_mine(cell) { Button::Right } else { Button::Left },
                Target::Cell(cell),
            );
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
