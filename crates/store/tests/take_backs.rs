//! Games in which a loss was taken back, which version 4 of a game's file can hold.

use engine::{Cell, Move, State};
use lovesweeper_store::GameFile;
use proptest::prelude::*;
use replay::{Log, Playback};

fn read(bytes: &[u8]) -> Log {
    GameFile::read("any.game".as_ref(), bytes).unwrap().into_whole().unwrap()
}

#[test]
fn a_game_of_version_4_is_read_and_written_alike() {
    let bytes = include_bytes!("fixtures/version-4/taken-back.game");
    let log = read(bytes);
    let taken_back = log.moves().find(|played| played.is_taken_back).unwrap();
    assert_eq!(taken_back.made, Move::Open(Cell::new(2)));
    assert_eq!(Playback::end(&log).game().state(), State::Won);
    assert_eq!(GameFile::write(&log), bytes);
}

proptest! {
    #![proptest_config(harness::seeded(200))]

    #[test]
    fn a_loss_that_is_taken_back_keeps_its_time_and_its_cell(
        log in harness::games(harness::layouts(6, 4, false))
    ) {
        let Some(fatal) = log.fatal_move() else { return Ok(()) };
        let stored = read(&GameFile::write(&log.branch(fatal.event)));

        let last = stored.moves().last().unwrap();
        prop_assert!(last.is_taken_back);
        prop_assert_eq!((last.time_ms, last.made.cell()), (fatal.time_ms, fatal.made.cell()));
        let end = Playback::end(&stored);
        prop_assert!(!end.game().state().is_over());
        prop_assert_eq!(end.time_ms(), Playback::end(&log).time_ms());
    }
}
