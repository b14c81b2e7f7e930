//! Times `levels report` on levels of each kind, and `levels` on files that are slow to check.

use anyhow::Result;
use harness::Sandbox;

use crate::{
    measure::{children_processor_seconds, report},
    sandbox,
};

/// Processor time is counted in hundredths of a second, so each command runs several times.
const RUNS: u32 = 5;

const LEVELS: [&str; 14] = [
    "width: 9, height: 9, mines: 10",
    "width: 30, height: 16, mines: 99",
    "width: 30, height: 16, mines: 170, guesses: Fair",
    "width: 30, height: 16, mines: 130, lives: 20",
    "width: 30, height: 16, mines: 99, no_guess: true",
    "width: 30, height: 16, mines: 170, no_guess: true",
    "width: 30, height: 16, mines: 240, no_guess: true",
    "width: 30, height: 16, mines: 40, grade: Evil",
    "width: 30, height: 16, mines: 99, grade: Easy",
    "width: 30, height: 16, mines: 99, grade: Evil",
    "width: 30, height: 16, mines: 99, grid: Hex",
    "width: 5, height: 5, mines: 2, grade: Evil",
    "width: 1000, height: 1000, mines: 160000",
    "width: 1000, height: 1000, mines: 160000, no_guess: true",
];

pub(crate) fn run() -> Result<()> {
    let program = sandbox();
    report("checking the shipped levels", processor_ms(&program, "levels")?, &[]);

    let graded = |index| {
        let (width, height) = (20 + index % 40, 16 + index / 40);
        let size = format!("width: {width}, height: {height}");
        format!("(name: \"{index}\", {size}, density: 20, grade: Evil),")
    };
    program.write("levels.ron", format!("[{}]", String::from_iter((0..1000).map(graded))));
    report("checking 1,000 Evil levels", processor_ms(&program, "levels")?, &[]);

    for fields in LEVELS {
        program.write("levels.ron", format!("[(name: \"A\", {fields})]"));
        let boards = program.run("levels report A --json").json().remove(0)["boards"].take();
        let taken = processor_ms(&program, "levels report A")?;
        report(&format!("{fields} ({boards} boards)"), taken, &[]);
    }
    Ok(())
}

/// Returns the mean processor time of a command, over all of its threads.
fn processor_ms(program: &Sandbox, arguments: &str) -> Result<f64> {
    let before = children_processor_seconds()?;
    for _ in 0..RUNS {
        program.run(arguments).success();
    }
    Ok(1000.0 * (children_processor_seconds()? - before) / f64::from(RUNS))
}
