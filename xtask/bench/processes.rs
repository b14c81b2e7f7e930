//! Measures the real binary from outside, as Linux sees it.

use std::{fs, thread, time::Duration};

use anyhow::{Context, Result};
use harness::{Display, Pty, Sandbox, Talk};

use crate::{
    keeping::fill_history,
    measure::{median, median_of, report, time},
    sandbox,
    solving::positions_text,
};

pub(crate) fn first_frame_in_terminal(sandbox: &Sandbox) -> f64 {
    time(|| {
        let terminal = Pty::start(sandbox.command(""));
        terminal.expect("Quit");
        // Returning the terminal keeps its closing out of the time.
        terminal
    })
}

/// Returns the processor time that all of a process's threads have used.
fn processor_ms(process: u32) -> Result<f64> {
    let thread_ns = |thread: fs::DirEntry| {
        let schedstat = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        schedstat.split(' ').next()?.parse::<f64>().ok()
    };
    let threads = fs::read_dir(format!("/proc/{process}/task"))?.flatten();
    Ok(threads.filter_map(thread_ns).sum::<f64>() / 1e6)
}

pub(crate) fn start_and_idle() -> Result<()> {
    let sandbox = sandbox();
    let display = Display::start().context("this needs Xvfb")?;
    let in_terminal = median((0..15).map(|_| first_frame_in_terminal(&sandbox)));
    report("start to first frame, terminal", in_terminal, &[]);
    let in_window = median_of(15, || display.open(sandbox.command("--frontend pixel")));
    report("start to first frame, window", in_window, &[]);

    let mut terminal = Pty::start(sandbox.command("--level Expert"));
    let window = display.open(sandbox.command("--level Expert --frontend pixel"));
    terminal.expect("Quit");
    terminal.send(" ");
    window.keys(" ");
    terminal.expect("1 s");
    let processes = [
        ("terminal", terminal.id(), processor_ms(terminal.id())?),
        ("window", window.id(), processor_ms(window.id())?),
    ];
    let waited = time(|| thread::sleep(Duration::from_secs(10)));
    for (frontend, process, before) in processes {
        let percent = 100.0 * (processor_ms(process)? - before) / waited;
        println!("  idle during a game, {frontend}: {percent:.2}% of a core");
    }
    Ok(())
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, peak) = status.split_once("VmHWM:")?;
    let kibibytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

pub(crate) fn memory() -> Result<()> {
    let sandbox = sandbox();
    let mut talk =
        Talk::start(sandbox.command("--frontend text --json --size 1000x1000 --mines 1 --seed 1"));
    talk.hear();
    talk.ask("open 1,1");
    talk.ask("review");
    let peak = peak_megabytes(talk.id()).context("this needs Linux")?;
    println!("  flooding 1000x1000, and reviewing it: {peak:.1} MB");

    let sets = ["expert", "dense-and-large", "lattice"].map(positions_text);
    sandbox.write("all.mine", sets.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n\n"));
    let mut solving =
        sandbox.command("solve all.mine --json").stdout(std::process::Stdio::null()).spawn()?;
    let peak = std::iter::from_fn(|| peak_megabytes(solving.id())).fold(0.0, f64::max);
    solving.wait()?;
    println!("  solving every test position: {peak:.1} MB");
    Ok(())
}

/// Times each job at its usual size, and at ten times that.
pub(crate) fn scaling() -> Result<()> {
    type Prepare = fn(&Sandbox, usize) -> Result<()>;
    let levels: Prepare = |sandbox, scale| {
        let level =
            |number| format!("(name: \"Level {number}\", width: 30, height: 16, mines: 99),\n");
        let levels: String = (0..100 * scale).map(level).collect();
        sandbox.write("levels.ron", format!("[{levels}]"));
        Ok(())
    };
    let history: Prepare = |sandbox, scale| fill_history(&sandbox.path("home"), 10_000 * scale);
    let positions: Prepare = |sandbox, scale| {
        sandbox.write("input", (positions_text("expert")? + "\n\n").repeat(scale));
        Ok(())
    };
    let replay: Prepare = |sandbox, scale| {
        let events = "0.000 mv (1 1)\n".repeat(50_000 * scale);
        sandbox.write("input", format!("Width: 2\nHeight: 1\nBoard:\n0*\n{events}"));
        Ok(())
    };
    let board: Prepare = |sandbox, scale| {
        let width = 100 * scale;
        let mines = 1500 * scale;
        let level = format!("(name: \"L\", width: {width}, height: 100, mines: {mines})");
        sandbox.write("levels.ron", format!("[{level}]"));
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
        let lines = "open 1,1\nnew\n".repeat(games);
        median_of(3, || sandbox().feed("--frontend text --size 2x1 --mines 1", &lines).success())
    };
    report("300 wins in one process", wins(300), &[("ten times that", wins(3000))]);
    Ok(())
}
