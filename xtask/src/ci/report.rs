//! How each step went, and the table that `cargo xtask ci` ends with.

use std::{collections::BTreeMap, time::Duration};

use super::Step;

/// How one step went.
pub(super) struct Report {
    step: Step,
    outcome: Outcome,
    time: Duration,
    /// How many of the step's checks were skipped for each reason.
    skips: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Passed,
    Failed,
    /// A build that the step needs has failed.
    NotRun,
}

impl Report {
    /// Reads the step's skips from what it `printed`.
    pub(super) fn new(step: Step, has_passed: bool, printed: &str, time: Duration) -> Self {
        let mut skips = BTreeMap::new();
        for reason in printed.lines().filter_map(harness::reason_for_skip) {
            *skips.entry(reason.into()).or_default() += 1;
        }
        let outcome = if has_passed { Outcome::Passed } else { Outcome::Failed };
        Self { step, outcome, time, skips }
    }

    pub(super) fn not_run(step: Step) -> Self {
        Self { step, outcome: Outcome::NotRun, time: Duration::ZERO, skips: BTreeMap::new() }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.outcome == Outcome::Failed
    }

    pub(super) fn stops_later_stages(&self) -> bool {
        self.has_failed() && self.step.is_a_build()
    }

    pub(super) fn line(&self) -> String {
        let outcome = match self.outcome {
            Outcome::Passed if self.skips.is_empty() => "Passed",
            Outcome::Passed => "Partly",
            Outcome::Failed => "FAILED",
            Outcome::NotRun => "Not run",
        };
        row(outcome, self.step.title(), self.time)
    }
}

/// Returns a line for each step, with its skips under it, and then the time of the whole run.
pub(super) fn table(reports: &[Report], time: Duration) -> String {
    let mut lines = Vec::new();
    for report in reports {
        lines.push(report.line());
        for (reason, count) in &report.skips {
            lines.push(format!("{:11}{count} skipped: {reason}", ""));
        }
    }
    lines.push(row("", "in all, side by side", time));
    lines.join("\n")
}

fn row(outcome: &str, title: &str, time: Duration) -> String {
    format!("{outcome:>8} {title:<26}{:>4} s", time.as_secs())
}

#[test]
fn the_table_says_what_passed_what_was_skipped_and_why_and_how_long_each_took() {
    let seconds = Duration::from_secs;
    let printed = "test a ... SKIPPED window::a: there is no Xvfb\nok\n\
        SKIPPED window::b: there is no Xvfb\ntest skipped_lines ... ok";
    let reports = [
        Report::new(Step::Format, true, "", seconds(1)),
        Report::new(Step::Tests, true, printed, seconds(120)),
        Report::new(Step::Clippy, false, "error", seconds(30)),
        Report::not_run(Step::Docs),
    ];
    let expected = [
        "  Passed rustfmt                      1 s",
        "  Partly Rust tests                 120 s",
        "           2 skipped: there is no Xvfb",
        "  FAILED clippy                      30 s",
        " Not run rustdoc                      0 s",
        "         in all, side by side       125 s",
    ];
    assert_eq!(table(&reports, seconds(125)), expected.join("\n"));
}
