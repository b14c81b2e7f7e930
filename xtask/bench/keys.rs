//! Times a key from going down until the game has it, under a window manager and each input method.

use anyhow::{Context, Result};
use harness::{Display, Gui, InputMethod, Sandbox};

use crate::{
    measure::{percentile, report, time},
    sandbox,
};

const KEYS: usize = 200;

pub(crate) fn run() -> Result<()> {
    type Start = fn(&Display, &Sandbox) -> Option<InputMethod>;
    for (name, start) in [("ibus", InputMethod::ibus as Start), ("fcitx5", InputMethod::fcitx)] {
        let sandbox = sandbox().logging();
        let display = Display::with_openbox(&sandbox).context("this needs Xvfb and openbox")?;
        let input_method =
            start(&display, &sandbox).with_context(|| format!("this needs {name}"))?;
        let open = |arguments| display.open(input_method.serve(sandbox.command(arguments)));

        let game = open("--frontend pixel --level Expert");
        report(&format!("{name}, in a game, percentile 99"), delay(&game, &sandbox, 'm'), &[]);
        drop(game);
        // These keys lead to the box for a level's name. An input method passes digits on unchanged.
        let form = open("--frontend pixel");
        form.keys("cjjjjjjjjjjjj");
        sandbox.expect_logged("the input method has the keys", 1);
        report(&format!("{name}, in a box, percentile 99"), delay(&form, &sandbox, '7'), &[]);
    }
    Ok(())
}

fn delay(gui: &Gui<'_>, sandbox: &Sandbox, key: char) -> f64 {
    // The log does not say which character went into a box, so every key is counted.
    let log = std::fs::read_to_string(sandbox.path("log.txt")).unwrap_or_default();
    let keys_before = log.matches("Key(").count();
    let press = |count| {
        std::thread::sleep(std::time::Duration::from_millis(30));
        time(|| {
            gui.keys(&key.to_string());
            sandbox.expect_logged("Key(", keys_before + count);
        })
    };
    percentile((1..=KEYS).map(press), 99)
}
