//! How often the solver wins Expert, and how fast it plays beside the released one.

use std::{env, fs};

use anyhow::{Context, Result};
use engine::Seed;
use harness::Sandbox;

use crate::sandbox;

/// Its series was never used for tuning. Choose another if a change was chosen by its results.
const SEED: Seed = Seed(20_261_226);
/// The two solvers take turns, so that a change in the machine's load slows both alike.
const TURNS: u64 = 20;
const GAMES_PER_TURN: u64 = 50_000;
const RELEASED_GAMES_PER_TURN: u64 = 2_000;

const STARTS: [(&str, &str); 2] =
    [("classic", "--start safe --first 1,1"), ("modern", "--start opening --first 4,4")];

#[derive(Default)]
struct Tally {
    games: u64,
    won: u64,
    processor_seconds: f64,
}

pub(crate) fn run() -> Result<()> {
    let released = env::var_os("LOVESWEEPER_RELEASED").context("this needs the git history")?;
    let (today, released) = (sandbox(), Sandbox::new(released));
    for (name, start) in STARTS {
        let (mut ours, mut theirs) = (Tally::default(), Tally::default());
        for turn in 0..TURNS {
            eprint!("  {name}: {}%\r", 100 * turn / TURNS);
            let seed = SEED.nth(turn * GAMES_PER_TURN);
            ours.play(&today, start, seed, GAMES_PER_TURN)?;
            theirs.play(&released, start, seed, RELEASED_GAMES_PER_TURN)?;
        }
        let rate = ours.won as f64 / ours.games as f64;
        let margin = 1.96 * (rate * (1.0 - rate) / ours.games as f64).sqrt();
        let [rate, low, high] = [rate, rate - margin, rate + margin].map(|it| 100.0 * it);
        println!(
            "  {name}: won {} of {}, {rate:.2}% ({low:.2} to {high:.2})",
            ours.won, ours.games
        );
        let (speed, released_speed) = (ours.speed(), theirs.speed());
        println!(
            "    {speed:.0} games a processor second; the release {released_speed:.0} ({:.2}x)",
            speed / released_speed
        );
    }
    Ok(())
}

impl Tally {
    fn play(&mut self, program: &Sandbox, start: &str, seed: Seed, games: u64) -> Result<()> {
        let before = children_processor_seconds()?;
        let expert = "autoplay --json --size 30x16 --mines 99";
        let said = program.run(&format!("{expert} {start} --games {games} --seed {}", seed.0));
        self.processor_seconds += children_processor_seconds()? - before;
        self.won += said.json()[0]["won"].as_u64().context("autoplay gave no count")?;
        self.games += games;
        Ok(())
    }

    fn speed(&self) -> f64 {
        self.games as f64 / self.processor_seconds
    }
}

/// What all the programs that have been waited for have used: `cutime` and `cstime` in proc(5).
fn children_processor_seconds() -> Result<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = fs::read_to_string("/proc/self/stat").context("this needs Linux")?;
    let (_, after_name) = stat.rsplit_once(')').context("/proc/self/stat has no name")?;
    let ticks = after_name.split_whitespace().skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}
