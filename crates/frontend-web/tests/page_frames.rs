//! Writes the frame of every stop of every tour, as a phone gets it. The page's test of its layout
//! and its contact sheets both draw these frames.
//!
//! This program is a test target so that it shares the tests' build.

use std::{fs, io, path::Path};

use lovesweeper_frontend_web::Bridge;
use midend::Language;
use player::tour::{PAGE_TOUR, TOURS};
use serde::Serialize;
use serde_json::value::RawValue;
use view::Shade;

/// Cargo runs a test in the folder of its crate, so this path starts there.
const FOLDER: &str = "generated";

#[derive(Serialize)]
struct Stop {
    name: String,
    light: Box<RawValue>,
    dark: Box<RawValue>,
}

fn main() -> io::Result<()> {
    fs::create_dir_all(FOLDER)?;
    for language in [Language::English, Language::Chinese] {
        let path = Path::new(FOLDER).join(format!("tours-{}.json", language.tag()));
        // CI runs the tests beside the browser, which must not find the file half written.
        files::save(&path, &serde_json::to_vec(&stops(language))?)?;
    }
    Ok(())
}

fn stops(language: Language) -> Vec<Stop> {
    let mut stops = Vec::new();
    for tour in TOURS.iter().chain([&PAGE_TOUR]) {
        tour.follow(language, Bridge::abilities_of_a_phone(), |title, app| {
            let frame = |shade| RawValue::from_string(Bridge::first_frame(app, shade)).unwrap();
            let name = format!("{}: {title}", tour.name);
            stops.push(Stop { name, light: frame(Shade::Light), dark: frame(Shade::Dark) });
        });
    }
    stops
}
