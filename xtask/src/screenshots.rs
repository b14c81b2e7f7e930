//! Takes the README's pictures from the real frontends, and starts the makers of contact sheets.

use std::{fs::File, path, thread, time::Duration};

use anyhow::{Context, Result};
use harness::{Display, Gui, Sandbox};

use crate::{
    cargo::{self, Metadata, cargo},
    node::Node,
};

/// Follows the hints for `moves` moves, and on until a hint needs two numbers. The game is left
/// there, to be resumed.
fn play_a_while(sandbox: &Sandbox, level: &str, moves: usize) {
    let mut talk =
        harness::Talk::start(sandbox.command(&format!("--frontend text --json {level}")));
    talk.hear();
    for played in 0.. {
        let hint = talk.ask("hint")["hint"].take();
        if played >= moves && hint["steps"].as_array().is_some_and(|steps| steps.len() == 3) {
            break;
        }
        let verb = if hint["kind"] == "mine" { "flag" } else { "open" };
        talk.ask(&format!("{verb} {},{}", hint["cell"][0], hint["cell"][1]));
        thread::sleep(Duration::from_millis(100));
    }
    talk.finish();
}

/// Ends the pause, presses the hint key `stage` times, and saves a picture of the window.
fn save(gui: &Gui<'_>, stage: usize, name: &str) -> Result<()> {
    for keys in ["", "pe", &"e".repeat(stage - 1)] {
        gui.keys(keys);
        thread::sleep(Duration::from_secs(1));
    }
    let image = gui.image();
    let height = image.pixels.len() / image.width;
    let path = format!("docs/pictures/{name}.png");
    let mut png = png::Encoder::new(File::create(&path)?, image.width as u32, height as u32);
    png.set_color(png::ColorType::Rgb);
    png.write_header()?.write_image_data(image.pixels.as_flattened())?;
    eprintln!("Wrote {path}");
    Ok(())
}

pub(crate) fn run() -> Result<()> {
    cargo::run(&mut cargo("build --locked"))?;
    cargo::read(std::process::Command::new("xterm").arg("-version"))
        .context("the terminal's picture needs xterm")?;
    let binary = Metadata::of_workspace()?.binary("debug");
    let display = Display::start().context("the pictures need Xvfb")?;
    std::fs::create_dir_all("docs/pictures")?;

    let sandbox = Sandbox::new(&binary);
    play_a_while(&sandbox, "--level Heart --seed 6", 20);
    save(&display.open(sandbox.command("--frontend pixel --resume")), 2, "window")?;

    let sandbox = Sandbox::new(&binary);
    play_a_while(&sandbox, "--level Expert --no-guess --seed 3", 40);
    let xterm = "exec xterm -T lovesweeper -fa 'DejaVu Sans Mono' -fs 13 -bg '#1c1417' -fg gray90 -b 12 -e env COLORTERM=truecolor \"$0\" --resume";
    save(&display.open(sandbox.script(xterm)), 4, "terminal")?;

    Node::prepare()?.context("the phone's picture needs Node")?;
    let sandbox = Sandbox::new(&binary);
    play_a_while(&sandbox, "--level Medium --seed 1", 20);
    let mut phone = sandbox.other("node");
    phone.arg(path::absolute("xtask/assets/phone-picture.js")?).arg(&binary);
    cargo::run(phone.arg(path::absolute("docs/pictures/phone.png")?))
}

/// Makes those contact sheets whose names hold all of the words in `only`.
pub(crate) fn make_sheets(only: &[String]) -> Result<()> {
    let names = |frontend: &str| only.iter().any(|word| word == frontend);
    if !names("page") {
        let mut sheets =
            cargo("run --locked --release --package xtask --bin sheets --features sheets --");
        cargo::run(sheets.args(only))?;
    }
    if !names("window") && !names("terminal") {
        Node::prepare()?.context("the page's pictures need Node")?.make_page_sheets(only)?;
    }
    Ok(())
}
