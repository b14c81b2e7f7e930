//! `cargo xtask screenshots --all`: every screen, at each size, in each shade and language.

mod picture;
mod player;
mod terminal;
mod tour;
mod window;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use harness::Display;
use midend::{Abilities, App, Language, view::Shade};
use picture::Picture;

const FOLDER: &str = "target/screenshots";
const WINDOWS: [(usize, usize); 3] = [(1200, 720), (400, 800), (3840, 2160)];
const TERMINALS: [(u16, u16); 2] = [(80, 24), (160, 50)];

/// One frontend at one size.
trait Camera {
    fn abilities(&self) -> Abilities;

    fn shoot(&mut self, app: &App) -> Result<Picture>;
}

fn main() -> Result<()> {
    let only = Vec::from_iter(std::env::args().skip(1));
    let past = player::past_games();
    for (width, height) in WINDOWS {
        for (name, shade, language) in wanted(&format!("window-{width}x{height}"), &only) {
            let mut camera = window::Window::new(width, height);
            save(&name, tour::take(&past, &mut camera, shade, language)?)?;
        }
    }
    for (columns, rows) in TERMINALS {
        for (name, shade, language) in wanted(&format!("terminal-{columns}x{rows}"), &only) {
            let display = Display::start().context("the terminal's pictures need Xvfb")?;
            let mut camera = terminal::Terminal::open(&display, (columns, rows))?;
            save(&name, tour::take(&past, &mut camera, shade, language)?)?;
        }
    }
    Ok(())
}

/// Those of a device's sheets that have each of the `words` as a part of their name.
fn wanted(device: &str, words: &[String]) -> Vec<(String, Shade, Language)> {
    let mut sheets = Vec::new();
    for (shade, shade_name) in [(Shade::Light, "light"), (Shade::Dark, "dark")] {
        for language in [Language::English, Language::Chinese] {
            let name = format!("{device}-{shade_name}-{}", language.tag());
            if words.iter().all(|word| name.split('-').any(|part| part == word)) {
                sheets.push((name, shade, language));
            }
        }
    }
    sheets
}

/// The sheets, and beside them a folder with each picture at its full size.
fn save(name: &str, pictures: Vec<(&str, Picture)>) -> Result<()> {
    let folder = Path::new(FOLDER).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for (number, (screen, picture)) in (1..).zip(&pictures) {
        picture.save(&folder.join(format!("{number:02}-{screen}.png")))?;
    }
    let pictures = Vec::from_iter(pictures.into_iter().map(|(_, picture)| picture));
    for (number, sheet) in (1..).zip(picture::sheets(&pictures)) {
        sheet.save(&Path::new(FOLDER).join(format!("{name}-{number}.png")))?;
    }
    eprintln!("Wrote {FOLDER}/{name}-*.png");
    Ok(())
}
