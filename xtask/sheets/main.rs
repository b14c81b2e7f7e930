//! `cargo xtask screenshots --all` pictures every screen, at each size, in each shade and language.

mod mouse;
mod picture;
mod showcase;
mod terminal;
mod window;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use harness::Display;
use midend::{
    Abilities, Language,
    view::{Body, Shade, View},
};
use picture::Picture;
use player::tour::TOURS;
use showcase::SHOWCASE;

const FOLDER: &str = "target/screenshots";
const WINDOWS: [(usize, usize); 3] = [(1200, 720), (400, 800), (3840, 2160)];
const TERMINALS: [(u16, u16); 2] = [(80, 24), (160, 50)];

/// Takes pictures of one frontend at one size.
trait Camera {
    fn abilities(&self) -> Abilities;

    fn shoot(&mut self, view: &View<'_>) -> Result<Picture>;
}

fn main() -> Result<()> {
    let only = Vec::from_iter(std::env::args().skip(1));
    for (width, height) in WINDOWS {
        for (name, shade, language) in wanted(&format!("window-{width}x{height}"), &only) {
            let mut camera = window::Window::new(width, height);
            save(&name, shoot_tours(&mut camera, shade, language)?)?;
        }
    }
    for (columns, rows) in TERMINALS {
        for (name, shade, language) in wanted(&format!("terminal-{columns}x{rows}"), &only) {
            let display = Display::start().context("the terminal's pictures need Xvfb")?;
            let mut camera = terminal::Terminal::open(&display, (columns, rows))?;
            save(&name, shoot_tours(&mut camera, shade, language)?)?;
        }
    }
    Ok(())
}

/// Returns a picture of each stop of each tour, with a name for its file.
fn shoot_tours(
    camera: &mut dyn Camera,
    shade: Shade,
    language: Language,
) -> Result<Vec<(String, Picture)>> {
    let mut shots = Vec::new();
    for (tours, shows_motion) in [(&TOURS[..], false), (&SHOWCASE[..], true)] {
        for tour in tours {
            tour.take(language, camera.abilities(), |title, mut view| {
                pose(&mut view, shade, shows_motion);
                let name =
                    format!("{} {title}", tour.name).replace(|it: char| !it.is_alphanumeric(), "-");
                shots.push(camera.shoot(&view).map(|picture| (name, picture)));
            });
        }
    }
    shots.into_iter().collect()
}

/// Sets the view's shade, and removes its motion unless `shows_motion`. The common tours do not wait
/// for motion to end, so their pictures leave it out.
fn pose(view: &mut View<'_>, shade: Shade, shows_motion: bool) {
    view.look.shade = Some(shade);
    if let Body::Board(board) = &mut view.body
        && !shows_motion
    {
        board.motions.clear();
    }
    if let Some(behind) = &mut view.behind {
        pose(behind, shade, shows_motion);
    }
}

/// Returns those of a device's sheets that have each of the `words` as a part of their name.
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

/// Saves the sheets, and beside them a folder with each picture at its full size.
fn save(name: &str, pictures: Vec<(String, Picture)>) -> Result<()> {
    let folder = Path::new(FOLDER).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for (number, (screen, picture)) in (1..).zip(&pictures) {
        picture.save(&folder.join(format!("{number:03}-{screen}.png")))?;
    }
    let pictures = Vec::from_iter(pictures.into_iter().map(|(_, picture)| picture));
    for (number, sheet) in (1..).zip(picture::sheets(&pictures)) {
        sheet.save(&Path::new(FOLDER).join(format!("{name}-{number}.png")))?;
    }
    eprintln!("Wrote {FOLDER}/{name}-*.png");
    Ok(())
}
