//! Games whose mines move, under fair or strict guesses.

use std::fs;

use engine::{Cell, Dice, Guesses, Layout, Move, Position, Seed, Signal, State, Targets};
use lovesweeper_store::{GameFile, Store};
use proptest::prelude::*;
use replay::{Act, Challenge, Event, Log, Playback, Score, Spot};
use solver::Arbiter;

/// A game, with its file and each position that the player saw.
struct Played {
    log: Log,
    file: Vec<u8>,
    shown: Vec<Position>,
}

/// Opens cells at random until the game ends, and saves each move as the session does.
fn play(layout: &Layout, guesses: Guesses, lives: usize, seed: Seed) -> Played {
    let rules = layout.rules().with_guesses(guesses).unwrap().with_lives(lives).unwrap();
    let mut log = Log::new(rules, Default::default());
    log.layout = Some(layout.clone());
    let folder = tempfile::tempdir().unwrap();
    let mut journal = Store::at(folder.path()).begin(&log, seed);
    let mut playback = Playback::start(&log);
    let mut shown = vec![playback.game().position().clone()];
    let mut arbiter = Arbiter::new(seed);
    let mut dice = Dice::new(seed);
    while !playback.game().state().is_over() {
        let position = playback.game().position();
        let cells = position.topology().cells();
        let covered: Vec<Cell> = cells.filter(|&cell| position.tile(cell).is_openable()).collect();
        let cell = covered[dice.below(covered.len())];
        let ruling = arbiter.rule(playback.game(), Move::Open(cell), &[]);
        if let Some(moved) = ruling.and_then(|ruling| ruling.layout) {
            playback.move_mines(moved.clone());
            log.move_mines(moved);
        }
        let act = Act::Input(Signal::Open, Spot::of(layout.topology(), Some(cell)));
        log.events.push(Event { time_ms: 0, act });
        playback.apply(Event { time_ms: 0, act });
        journal.append(&log).unwrap();
        shown.push(playback.game().position().clone());
    }
    let file = fs::read(folder.path().join(format!("playing/{}.game", journal.id()))).unwrap();
    Played { log, file, shown }
}

fn read(bytes: &[u8]) -> Log {
    GameFile::read("any.game".as_ref(), bytes).unwrap().into_whole().unwrap()
}

proptest! {
    #![proptest_config(harness::seeded(150))]

    #[test]
    fn a_kill_at_any_byte_resumes_with_the_same_numbers(
        layout in harness::layouts(5, 3, false),
        rules in prop_oneof![Just((Guesses::Fair, 1)), Just((Guesses::Fair, 3)), Just((Guesses::Strict, 1))],
        seed: u64,
    ) {
        let Played { log, file, shown } = play(&layout, rules.0, rules.1, Seed(seed));
        prop_assert_eq!(&read(&file), &log);
        prop_assert_eq!(&read(&GameFile::write(&log)), &log);

        let head: usize = file.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
        for length in head..file.len() {
            let resumed = read(&file[..length]);
            let end = Playback::end(&resumed);
            prop_assert_eq!(end.game().position(), &shown[resumed.events.len()]);
        }
    }
}

#[test]
fn the_fixtures_open_as_they_were_played() {
    for (name, state, rows) in [
        ("fair", State::Won, "001F 1243 1FXX"),
        ("strict", State::Lost, "HHHHHH HHHXHH **HHHH 2211*H 0001H*"),
    ] {
        let bytes = fs::read(format!("tests/fixtures/version-4/{name}.game")).unwrap();
        let log = read(&bytes);
        let end = Playback::end(&log);
        assert_eq!(
            (end.game().state(), end.game().position().rows().join(" ")),
            (state, rows.into())
        );
    }
}

#[test]
fn a_strict_game_is_scored_undone_and_shared_on_the_board_that_was_dealt() {
    let log = read(include_bytes!("fixtures/version-4/strict.game"));
    assert_ne!(log.last_layout(), log.layout.as_ref());
    let dealt = Targets::of(log.layout.as_ref().unwrap()).bbbv();
    assert_ne!(dealt, Targets::of(log.last_layout().unwrap()).bbbv());
    assert_eq!(Score::of(&Playback::end(&log)).bbbv, dealt);
    let undone = log.take_back(log.fatal_move().unwrap());
    assert_eq!(Playback::end(&undone).game().layout(), log.layout.as_ref());
    let shared = Challenge::of(&log, &Playback::end(&log)).unwrap();
    assert_eq!(Some(&shared.board().layout), log.layout.as_ref());
}
