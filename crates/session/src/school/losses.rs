//! Finds the deductions that lost games missed. These functions read files or run the solver, so
//! only jobs call them.

use replay::{Log, Origin};
use solver::Solver;
use store::{Entry, Missed, Note, Outcome, Practice, Practised, Store};

use super::{Exercise, exercise::MOST_CELLS, mistakes::Mistake};
use crate::coach::Debrief;

/// Returns the lost games that are small enough to be drilled, the latest first.
pub(super) fn all(store: &Store) -> Vec<Entry> {
    among(store.history().entries)
}

/// Does what [`all`] does for some `games`, which have the earliest first.
pub(super) fn among(games: Vec<Entry>) -> Vec<Entry> {
    let area = |game: &Entry| u64::from(game.size[0]) * u64::from(game.size[1]);
    let games = games.into_iter().rev();
    games.filter(|game| game.outcome == Outcome::Lost && area(game) <= MOST_CELLS as u64).collect()
}

/// Reads the notes that are not among the `known` ones, which must be sorted. A mistake that cannot
/// be drilled is left out, since it would be due for ever. Finding that out takes a proof, which is
/// why the known notes are skipped.
pub(super) fn new_practice(store: &Store, known: &[Note]) -> Practice {
    let mut practice = store.practice();
    practice.notes.retain(|note| known.binary_search(note).is_err() && is_usable(note));
    practice
}

fn is_usable(note: &Note) -> bool {
    Mistake::of(&note.what).is_none_or(|mistake| mistake.exercise().is_some())
}

/// Reviews some lost games, and returns a note for each that can be read. A note carries its game's
/// date, so that two machines write the same note.
pub(super) fn search(losses: &[Entry], store: &Store, solver: &mut Solver) -> Vec<Note> {
    let mut notes = Vec::new();
    for game in losses {
        let Ok(log) = store.load(&game.id) else { continue };
        let missed = missed_in(&log, solver);
        notes.push(Note::new(game.dealt_ms, Practised::Mistake { game: game.id.clone(), missed }));
    }
    notes
}

fn missed_in(log: &Log, solver: &mut Solver) -> Option<Missed> {
    // Another program's replay is most likely of another player.
    if log.origin == Origin::Import {
        return None;
    }
    let debrief = Debrief::of(log, solver);
    let miss = debrief.miss()?;
    let exercise = Exercise::drill_at(miss.drill_position(solver)?, miss.cell())?;
    Some(Missed::new(exercise.position(), miss.cell(), debrief.fatal()?.cell, log.layout.as_ref()?))
}

#[cfg(test)]
mod tests {
    use engine::{Move, Tile};
    use proptest::prelude::*;
    use replay::Playback;

    use super::*;
    use crate::host::{Host, MemoryHost};

    #[test]
    fn only_new_mistakes_that_can_be_drilled_are_read() {
        let lost = |game: &str, position: &str| {
            let missed = Missed { position: position.into(), cell: 2, fatal: 2, layout: 7 };
            Note::new(1, Practised::Mistake { game: game.into(), missed: Some(missed) })
        };
        let notes = [
            lost("known", "3x1x1\n01H"),
            lost("new", "3x1x1\n01H"),
            lost("unprovable", "3x1x1\nH1H"),
        ];
        let store = Store::on(MemoryHost::default().storage(), "home");
        store.add_practice(&notes).unwrap();

        assert_eq!(new_practice(&store, &[]).notes, notes[..2]);
        assert_eq!(new_practice(&store, &notes[..1]).notes, notes[1..2]);
    }

    proptest! {
        #![proptest_config(harness::seeded(600))]

        #[test]
        fn a_mistakes_drill_accepts_exactly_the_moves_that_the_game_could_prove(
            log in harness::games(harness::layouts(5, 4, false))
        ) {
            let (Some(fatal), Some(missed)) = (log.fatal_move(), missed_in(&log, &mut Solver::new()))
            else {
                return Ok(());
            };
            let before = Playback::end(&log.take_back(fatal));
            let layouts = harness::fitting_layouts(before.game().position());
            let note = Practised::Mistake { game: "lost".into(), missed: Some(missed) };
            let mistake = Mistake::of(&note).unwrap();
            let drill = mistake.exercise().unwrap();

            for cell in log.rules.topology().cells() {
                let mined = layouts.iter().filter(|mines| mines.contains(&cell)).count();
                let accepts = |next| {
                    let mut drill = mistake.exercise().unwrap();
                    drill.play(next);
                    drill.is_solved()
                };
                match drill.position().tile(cell) {
                    Tile::Covered => {
                        prop_assert_eq!(accepts(Move::Open(cell)), mined == 0);
                        prop_assert_eq!(accepts(Move::Flag(cell)), mined == layouts.len());
                    }
                    Tile::Flag => prop_assert_eq!(mined, layouts.len()),
                    tile => prop_assert_eq!(tile, before.game().position().tile(cell)),
                }
            }
        }
    }
}
