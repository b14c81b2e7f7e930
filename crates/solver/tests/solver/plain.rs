//! A slow solver that shares nothing with the real one.

use std::collections::BTreeSet;

use engine::{Cell, Game, Layout, Move, Position, State, Tile};

/// So many mines among these cells.
pub(crate) type Constraint = (BTreeSet<Cell>, usize);

pub(crate) fn covered(position: &Position) -> Vec<Cell> {
    position.topology().cells().filter(|&cell| position.tile(cell).is_closed()).collect()
}

pub(crate) fn exploded(position: &Position) -> Vec<Cell> {
    position.topology().cells().filter(|&cell| position.tile(cell) == Tile::Exploded).collect()
}

pub(crate) fn clue(position: &Position, cell: Cell) -> Option<Constraint> {
    let Tile::Open(number) = position.tile(cell) else { return None };
    let around = position.topology().neighbours(cell).into_iter();
    Some((around.filter(|&other| position.tile(other).is_closed()).collect(), number.into()))
}

pub(crate) fn count(position: &Position) -> Constraint {
    (covered(position).into_iter().collect(), position.mines())
}

pub(crate) fn constraints(position: &Position) -> Vec<Constraint> {
    let clues = position.topology().cells().filter_map(|cell| clue(position, cell));
    let known = exploded(position).into_iter().map(|mine| ([mine].into(), 1));
    clues.chain(known).chain([count(position)]).collect()
}

/// What is left of the constraints once `cell` is decided.
fn assume(constraints: &[Constraint], cell: Cell, mine: bool) -> Option<Vec<Constraint>> {
    let mut left = Vec::new();
    for (mut cells, need) in constraints.iter().cloned() {
        let need = need
            .checked_sub(usize::from(cells.remove(&cell) && mine))
            .filter(|&need| need <= cells.len())?;
        if !cells.is_empty() {
            left.push((cells, need));
        }
    }
    Some(left)
}

fn tightest(constraints: &[Constraint]) -> Option<Cell> {
    let slack = |(cells, need): &&Constraint| (*need.min(&(cells.len() - need)), cells.len());
    constraints.iter().filter(|(cells, _)| !cells.is_empty()).min_by_key(slack)?.0.first().copied()
}

fn is_satisfiable(constraints: &[Constraint]) -> bool {
    let Some(cell) = tightest(constraints).filter(|_| constraints.len() > 1) else { return true };
    [false, true]
        .into_iter()
        .any(|mine| assume(constraints, cell, mine).is_some_and(|rest| is_satisfiable(&rest)))
}

pub(crate) fn proves(constraints: &[Constraint], cell: Cell, mine: bool) -> bool {
    !assume(constraints, cell, !mine).is_some_and(|rest| is_satisfiable(&rest))
}

/// Every set of mines that meets the constraints.
pub(crate) fn layouts(constraints: &[Constraint]) -> Vec<BTreeSet<Cell>> {
    let Some(cell) = tightest(constraints) else { return vec![BTreeSet::new()] };
    let with =
        |mine| assume(constraints, cell, mine).map(|rest| layouts(&rest)).unwrap_or_default();
    let mut mined = with(true);
    mined.iter_mut().for_each(|layout| _ = layout.insert(cell));
    [with(false), mined].concat()
}

/// Whether opening only provably safe cells wins. Cheap proofs are tried first.
pub(crate) fn clears(layout: &Layout, first: Cell) -> bool {
    let mut game = Game::on(layout.clone());
    game.play(Move::Open(first));
    let mut mines = Vec::new();
    while game.state() == State::Playing {
        let all = mines
            .iter()
            .fold(constraints(game.position()), |all, &mine| assume(&all, mine, true).unwrap());
        let (count, clues) = all.split_last().unwrap();
        let near = |cell: Cell, rings: usize| {
            let (mut cells, mut found) = (BTreeSet::from([cell]), Vec::new());
            for _ in 0..rings {
                found = clues.iter().filter(|clue| !clue.0.is_disjoint(&cells)).cloned().collect();
                cells.extend(found.iter().flat_map(|clue: &Constraint| clue.0.iter().copied()));
            }
            if rings == 0 { all.clone() } else { found }
        };
        let decided = [1, 2, 4, 40, 0].into_iter().find_map(|rings| {
            let verdict = |&cell: &Cell| {
                let known = near(cell, rings);
                [false, true]
                    .into_iter()
                    .find(|&mine| proves(&known, cell, mine))
                    .map(|mine| (cell, mine))
            };
            Some(count.0.iter().filter_map(verdict).collect::<Vec<_>>())
                .filter(|found| !found.is_empty())
        });
        let Some(decided) = decided else { return false };
        for (cell, mine) in decided {
            if mine { mines.push(cell) } else { _ = game.play(Move::Open(cell)) }
        }
    }
    game.state() == State::Won
}
