//! Random input, resizes and clock jumps through every screen, drawn by both renderers.
//!
//! The machine is in memory, so a monkey can harm nothing, a seed's run is the same every time,
//! and a panic in a job fails the test like any other.

mod monkey;
mod slips;

use std::collections::BTreeSet;

use monkey::{Monkey, at_every_stop, troop};

/// The seeds to run. `MONKEYS=1000` lets more monkeys loose.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("MONKEYS").map_or(16, |count| count.parse().unwrap())
}

fn run(seed: u64, steps: usize) -> BTreeSet<String> {
    let mut monkeys = troop(seed);
    for _ in 0..steps {
        monkeys.iter_mut().for_each(Monkey::step);
    }
    monkeys.iter_mut().for_each(Monkey::restart);
    monkeys.into_iter().flat_map(|monkey| monkey.reached).collect()
}

#[test]
fn nothing_panics_and_the_log_replays_to_what_was_shown() {
    let reached = BTreeSet::from_iter(seeds().flat_map(|seed| run(seed, 500)));
    for game in ["a ranked game", "a race's game"] {
        assert!(reached.contains(game), "no monkey played {game}");
    }
}

#[test]
fn nothing_panics_at_any_stop_of_the_tours() {
    for mut monkey in at_every_stop() {
        for _ in 0..10 {
            monkey.step();
        }
        monkey.restart();
    }
}
