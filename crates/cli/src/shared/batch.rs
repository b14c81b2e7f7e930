//! This module spreads a long run over every core, keeps its results in order, and shows progress.

use anyhow::Result;
use rayon::prelude::*;
use solver::Solver;

use super::{Progress, context::Context};

/// The work is done in chunks of about this many cells, which bounds the results held in memory.
const CELLS_PER_CHUNK: usize = 1 << 20;
/// A smaller board counts as this many cells, so that a chunk of tiny boards stays short.
const FEWEST_CELLS: usize = 256;

/// Does `work` for each index below `count`, and hands each result to `take`, in order.
/// `cells` is the size of one piece of work.
pub(crate) fn run<T: Send>(
    context: &Context,
    count: u64,
    cells: usize,
    work: impl Fn(&mut Solver, u64) -> T + Sync,
    mut take: impl FnMut(u64, T) -> Result<()>,
) -> Result<()> {
    let progress = Progress::start(context, count)?;
    let chunk_len = (CELLS_PER_CHUNK / cells.max(FEWEST_CELLS)).max(rayon::current_num_threads());
    for start in (0..count).step_by(chunk_len) {
        let tracked = |solver: &mut Solver, offset: usize| {
            let result = work(solver, start + offset as u64);
            progress.step();
            result
        };
        let offsets = 0..(count - start).min(chunk_len as u64) as usize;
        let results: Vec<T> = offsets.into_par_iter().map_init(Solver::new, tracked).collect();
        progress
            .aside(|| (start..).zip(results).try_for_each(|(index, result)| take(index, result)))?;
    }
    Ok(())
}
