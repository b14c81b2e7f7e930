//! Timing work, and reporting the figures. Every time is in milliseconds.

use std::{fs, hint::black_box, time::Instant};

use anyhow::{Context, Result};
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

/// Returns the processor time of every child that has been waited for: `cutime` and `cstime` in proc(5).
pub(crate) fn children_processor_seconds() -> Result<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = fs::read_to_string("/proc/self/stat").context("this needs Linux")?;
    let (_, after_name) = stat.rsplit_once(')').context("/proc/self/stat has no name")?;
    let ticks = after_name.split_whitespace().skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}
