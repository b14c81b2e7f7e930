//! The README's pictures, taken from the real frontends.

use std::{fs::File, thread, time::Duration};

use anyhow::{Context, Result};
use harness::{Display, Gui, Sandbox};

use crate::cargo::{self, Metadata, cargo};

/// Lets the solver's hints play part of a game, and leaves it to be resumed.
fn play_a_while(sandbox: &Sandbox, level: &str, moves: usize) {
    let mut talk =
        harness::Talk::start(sandbox.command(&format!("--frontend text --json {level}")));
    talk.hear();
    for _ in 0..moves {
        let hint = talk.ask("hint")["hint"].take();
        let verb = if hint["kind"] == "mine" { "flag" } else { "open" };
        talk.ask(&format!("{verb} {},{}", hint["cell"][0], hint["cell"][1]));
        thread::sleep(Duration::from_millis(100));
    }
    talk.finish();
}

fn save(gui: &Gui<'_>, name: &str) -> Result<()> {
    thread::sleep(Duration::from_secs(1));
    gui.keys("pe");
    thread::sleep(Duration::from_secs(1));
    let (image, path) = (gui.image(), format!("docs/pictures/{name}.png"));
    let mut png = png::Encoder::new(
        File::create(&path)?,
        image.width as u32,
        (image.pixels.len() / image.width) as u32,
    );
    png.set_color(png::ColorType::Rgb);
    png.write_header()?.write_image_data(image.pixels.as_flattened())?;
    eprintln!("Wrote {path}");
    Ok(())
}

pub(crate) fn run() -> Result<()> {
    cargo::run(&mut cargo("build --locked"))?;
    cargo::read(std::process::Command::new("xterm").arg("-version"))
        .context("the terminal's picture needs xterm")?;
    let (binary, display) = (
        Metadata::of_workspace()?.binary("debug"),
        Display::start().context("the pictures need Xvfb")?,
    );
    std::fs::create_dir_all("docs/pictures")?;

    let sandbox = Sandbox::new(&binary);
    play_a_while(&sandbox, "--level Heart --seed 12", 22);
    save(&display.open(sandbox.command("--frontend pixel --resume")), "window")?;

    let sandbox = Sandbox::new(&binary);
    play_a_while(&sandbox, "--level Expert --no-guess --seed 2", 90);
    let xterm = "exec xterm -T lovesweeper -fa 'DejaVu Sans Mono' -fs 13 -bg '#1c1417' -fg gray90 -b 12 -e env COLORTERM=truecolor \"$0\" --resume";
    save(&display.open(sandbox.script(xterm)), "terminal")
}
