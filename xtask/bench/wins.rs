//! How often the solver wins Expert, and how fast it plays.

use anyhow::{Context, Result};
use engine::Seed;
use harness::Sandbox;
use replay::figures;

use crate::{measure::children_processor_seconds, sandbox};

/// This seed's boards were never used for tuning. Choose another seed if their results ever decide
/// a change to the solver.
const SEED: Seed = Seed(20_261_226);
/// The games are played in batches, so that the benchmark can show its progress.
const BATCHES: u64 = 20;
const GAMES_PER_BATCH: u64 = 50_000;

const STARTS: [(&str, &str); 2] =
    [("classic", "--start safe --first 1,1"), ("modern", "--start opening --first 4,4")];

#[derive(Default)]
struct Tally {
    games: u64,
    won: u64,
    processor_seconds: f64,
}

pub(crate) fn run() -> Result<()> {
    let program = sandbox();
    for (name, start) in STARTS {
        let mut tally = Tally::default();
        for batch in 0..BATCHES {
            eprint!("  {name}: {}%\r", 100 * batch / BATCHES);
            let seed = SEED.nth(batch * GAMES_PER_BATCH);
            tally.play(&program, start, seed, GAMES_PER_BATCH)?;
        }
        let rate = figures::rate(tally.won, tally.games).context("no game was played")?;
        let [low, high] = figures::interval_of_rate(rate, tally.games);
        let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
        println!(
            "  {name}: won {} of {}, {rate:.2}% ({low:.2} to {high:.2})",
            tally.won, tally.games
        );
        println!("    {:.0} games a processor second", tally.speed());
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
