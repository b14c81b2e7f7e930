//! Everything that must pass before a change lands.
//!
//! Each step runs as a process of its own, so that steps can run side by side without mixing what
//! they print. A step's output is shown only if the step fails.

mod report;
mod step;

use std::{
    env,
    io::{self, Read},
    process::{Command, Stdio},
    thread,
    time::Instant,
};

use anyhow::{Result, ensure};
use report::Report;
pub(crate) use step::Step;

/// Steps that run one after another.
type Lane = &'static [Step];

/// The lanes of a stage run side by side, because no one step keeps every core busy. A stage needs
/// what the stage before it has built.
const STAGES: [&[Lane]; 2] = [
    &[&[Step::Build], &[Step::Format, Step::Structure, Step::BuildApp]],
    &[
        // The builds of single frontends replace the program that the tests run, so they come after.
        &[Step::Tests, Step::FrontendsAlone],
        &[Step::PageTests],
        &[Step::PageLints, Step::Clippy, Step::Docs],
    ],
];

pub(crate) fn run() -> Result<()> {
    let start = Instant::now();
    let mut reports = Vec::new();
    for lanes in STAGES {
        if reports.iter().any(Report::stops_later_stages) {
            reports.extend(lanes.concat().into_iter().map(Report::not_run));
        } else {
            reports.extend(run_stage(lanes)?);
        }
    }

    eprintln!("\n{}", report::table(&reports, start.elapsed()));
    ensure!(!reports.iter().any(Report::has_failed), "some checks failed: their output is above");
    Ok(())
}

fn run_stage(lanes: &[Lane]) -> Result<Vec<Report>> {
    thread::scope(|scope| {
        let threads: Vec<_> = lanes.iter().map(|lane| scope.spawn(|| run_lane(lane))).collect();
        let mut reports = Vec::new();
        for thread in threads {
            reports.extend(thread.join().expect("a lane only waits for processes")?);
        }
        Ok(reports)
    })
}

fn run_lane(lane: Lane) -> Result<Vec<Report>> {
    lane.iter().map(|&step| run_in_own_process(step)).collect()
}

fn run_in_own_process(step: Step) -> Result<Report> {
    eprintln!("{:>8} {}", "Started", step.title());
    let start = Instant::now();
    let (mut reader, writer) = io::pipe()?;
    let mut child = Command::new(env::current_exe()?)
        .args(["ci-step", &step.argument()])
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut printed = Vec::new();
    reader.read_to_end(&mut printed)?;
    let printed = String::from_utf8_lossy(&printed);

    let report = Report::new(step, child.wait()?.success(), &printed, start.elapsed());
    if report.has_failed() {
        eprintln!("{printed}");
    }
    eprintln!("{}", report.line());
    Ok(report)
}
