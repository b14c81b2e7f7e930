//! Timing work, and reporting the figures. Every time is in milliseconds.

use std::{hint::black_box, time::Instant};

use replay::figures;

/// Returns how long `work` takes. Dropping its result is not counted.
pub(crate) fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let result = black_box(work());
    let taken = start.elapsed();
    drop(result);
    taken.as_secs_f64() * 1000.0
}

pub(crate) fn percentile(times: impl IntoIterator<Item = f64>, percent: u8) -> f64 {
    figures::percentile(times, percent).expect("something was timed")
}

pub(crate) fn median(times: impl IntoIterator<Item = f64>) -> f64 {
    percentile(times, 50)
}

pub(crate) fn median_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    median((0..runs).map(|_| time(&mut work)))
}

pub(crate) fn mean_of<T>(runs: u64, mut work: impl FnMut(u64) -> T) -> f64 {
    figures::mean((0..runs).map(|run| time(|| work(run)))).expect("something was timed")
}

pub(crate) fn report(what: &str, ours_ms: f64, peers: &[(&str, f64)]) {
    let peers =
        peers.iter().map(|(peer, ms)| format!("; {peer} {ms:.3} ms ({:.1}x)", ms / ours_ms));
    println!("  {what}: {ours_ms:.3} ms{}", peers.collect::<String>());
}
