//! Batches of trials: positions, each with several guesses that were played to the end.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use engine::{Cell, Seed};
use rayon::prelude::*;
use solver::{Solver, study::Trial};

use crate::{
    FOLDER,
    boards::Board::{self, Classic, Hexagons, Intermediate, Modern},
};

const EXTENSION: &str = "trials";
/// The games take these boards in turn, so that the weights suit more than Expert.
const MIX: [Board; 10] =
    [Classic, Modern, Classic, Classic, Modern, Classic, Modern, Classic, Intermediate, Hexagons];
/// A batch's seed is this plus its number.
const FIRST_SEED: u64 = 1000;
/// This many games are written at a time, so that a batch that is cut short is still of use.
const GAMES_PER_WRITE: usize = 2000;

pub(crate) fn gather(batch: u16, games: u64) -> Result<()> {
    let path = Path::new(FOLDER).join(format!("{batch}.{EXTENSION}"));
    ensure!(
        !path.exists(),
        "{} is there already: give another number, or delete it",
        path.display()
    );
    let mut file = BufWriter::new(File::create(&path)?);
    let seed = Seed(FIRST_SEED + u64::from(batch));
    let play = |solver: &mut Solver, &game: &u64| {
        let (rules, first) = MIX[game as usize % MIX.len()].rules();
        solver.trials(&rules, first, seed.nth(game))
    };
    let mut gathered = 0;
    for some in Vec::from_iter(0..games).chunks(GAMES_PER_WRITE) {
        eprint!("{} of {games} games\r", some[0]);
        let trials: Vec<Trial> =
            some.par_iter().map_init(Solver::new, play).flatten_iter().collect();
        trials.iter().try_for_each(|trial| writeln!(file, "{}", line(trial)))?;
        file.flush()?;
        gathered += trials.len();
    }
    println!("Wrote {gathered} trials to {}", path.display());
    Ok(())
}

/// Returns what `digest` makes of each trial of every batch.
pub(crate) fn digest_all<T: Send>(
    digest: impl Fn(&mut Solver, Trial) -> Option<T> + Sync,
) -> Result<Vec<T>> {
    let mut paths =
        fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    paths.sort();
    let mut all = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let digests = text
            .par_lines()
            .map_init(Solver::new, |solver, line| Some(digest(solver, parse(line)?)));
        let digests: Option<Vec<_>> = digests.collect();
        let digests = digests.with_context(|| format!("{} is damaged", path.display()))?;
        all.extend(digests.into_iter().flatten());
    }
    Ok(all)
}

/// Writes a trial as one line: its guesses, such as `0,0.412 29,0.398`, then a tab, and then the
/// position with `/` between its lines.
fn line(Trial { position, guesses }: &Trial) -> String {
    let guesses = guesses.iter().map(|(cell, chance)| format!("{},{chance:.5}", cell.index()));
    let guesses = Vec::from_iter(guesses).join(" ");
    let position = position.to_string().trim_end().replace('\n', "/");
    format!("{guesses}\t{position}")
}

fn parse(line: &str) -> Option<Trial> {
    let (guesses, position) = line.split_once('\t')?;
    let guess = |text: &str| {
        let (cell, chance) = text.split_once(',')?;
        Some((Cell::new(cell.parse().ok()?), chance.parse().ok()?))
    };
    let guesses = guesses.split(' ').map(guess).collect::<Option<_>>()?;
    Some(Trial { position: position.replace('/', "\n").parse().ok()?, guesses })
}
