//! The real binary, as Linux sees it from outside.

use std::{fs, thread, time::Duration};

use anyhow::{Context, Result};
use harness::{Display, Pty, Sandbox, Talk};

use crate::{
    keeping::fill_history,
    measure::{median_of, percentile, report, time},
    sandbox,
};

pub(crate) fn first_frame_in_terminal(sandbox: &Sandbox, arguments: &str) -> f64 {
    time(|| Some(Pty::start(sandbox.command(arguments))).inspect(|pty| _ = pty.expect("Quit")))
}

/// Over all of a process's threads.
fn processor_ms(process: u32) -> Result<f64> {
    let thread_ns = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<f64>()
            .ok()
    };
    Ok(fs::read_dir(format!("/proc/{process}/task"))?.flatten().filter_map(thread_ns).sum::<f64>()
        / 1e6)
}

pub(crate) fn start_and_idle() -> Result<()> {
    let (sandbox, display) = (sandbox(), Display::start().context("this needs Xvfb")?);
    report(
        "start to first frame, terminal",
        percentile((0..15).map(|_| first_frame_in_terminal(&sandbox, "")).collect(), 50),
        &[],
    );
    report(
        "start to first frame, window",
        median_of(15, || display.open(sandbox.command("--frontend pixel"))),
        &[],
    );

    let mut terminal = Pty::start(sandbox.command("--level Expert"));
    let window = display.open(sandbox.command("--level Expert --frontend pixel"));
    terminal.expect("Quit");
    terminal.send(" ");
    window.keys(" ");
    terminal.expect("1 s");
    let before = [processor_ms(terminal.id())?, processor_ms(window.id())?];
    let waited = time(|| thread::sleep(Duration::from_secs(10)));
    for ((frontend, process), before) in
        [("terminal", terminal.id()), ("window", window.id())].into_iter().zip(before)
    {
        println!(
            "  idle during a game, {frontend}: {:.2}% of a core",
            100.0 * (processor_ms(process)? - before) / waited
        );
    }
    Ok(())
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(
        status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0
            / 1e6,
    )
}

pub(crate) fn memory() -> Result<()> {
    let sandbox = sandbox();
    let mut talk =
        Talk::start(sandbox.command("--frontend text --json --size 1000x1000 --mines 1 --seed 1"));
    talk.hear();
    talk.ask("open 1,1");
    talk.ask("review");
    println!(
        "  flooding 1000x1000, and reviewing it: {:.1} MB",
        peak_megabytes(talk.id()).context("this needs Linux")?
    );

    let sets = ["expert", "dense-and-large", "lattice"]
        .map(|set| fs::read_to_string(format!("crates/solver/tests/positions/{set}.mine")));
    sandbox.write("all.mine", sets.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n\n"));
    let mut solving =
        sandbox.command("solve all.mine --json").stdout(std::process::Stdio::null()).spawn()?;
    let peak = std::iter::from_fn(|| peak_megabytes(solving.id())).fold(0.0, f64::max);
    solving.wait()?;
    println!("  solving every test position: {peak:.1} MB");
    Ok(())
}

/// Each job at its usual size, and at ten times that.
pub(crate) fn scaling() -> Result<()> {
    type Prepare = fn(&Sandbox, usize) -> Result<()>;
    let levels: Prepare = |sandbox, scale| {
        let level =
            |number| format!("(name: \"Level {number}\", width: 30, height: 16, mines: 99),\n");
        sandbox
            .write("levels.ron", format!("[{}]", (0..100 * scale).map(level).collect::<String>()));
        Ok(())
    };
    let history: Prepare = |sandbox, scale| fill_history(&sandbox.path("home"), 10_000 * scale);
    let positions: Prepare = |sandbox, scale| {
        sandbox.write(
            "input",
            (fs::read_to_string("crates/solver/tests/positions/expert.mine")? + "\n\n")
                .repeat(scale),
        );
        Ok(())
    };
    let replay: Prepare = |sandbox, scale| {
        sandbox.write(
            "input",
            "Width: 2\nHeight: 1\nBoard:\n0*\n".to_owned()
                + &"0.000 mv (1 1)\n".repeat(50_000 * scale),
        );
        Ok(())
    };
    let board: Prepare = |sandbox, scale| {
        sandbox.write(
            "levels.ron",
            format!(
                "[(name: \"L\", width: {}, height: 100, mines: {})]",
                100 * scale,
                1500 * scale
            ),
        );
        Ok(())
    };
    let jobs = [
        ("100 levels", "levels", levels),
        ("10,000 games", "records", history),
        ("200 positions", "solve input --json", positions),
        ("50,000 events", "review input", replay),
        (
            "no-guess boards of 10,000 cells",
            "generate --level L --no-guess --count 4 --seed 1",
            board,
        ),
        ("playing 10,000 cells", "autoplay --level L --games 4 --seed 1", board),
    ];
    for (usual, arguments, prepare) in jobs {
        let cost = |scale| {
            let sandbox = sandbox().with("RAYON_NUM_THREADS", "1");
            prepare(&sandbox, scale).map(|()| median_of(3, || sandbox.run(arguments).success()))
        };
        report(usual, cost(1)?, &[("ten times that", cost(10)?)]);
    }
    let wins = |games| {
        let (lines, play) =
            ("open 1,1\nnew\n".repeat(games), "--frontend text --size 2x1 --mines 1");
        median_of(3, || sandbox().feed(play, &lines).success())
    };
    report("300 wins in one process", wins(300), &[("ten times that", wins(3000))]);
    Ok(())
}
