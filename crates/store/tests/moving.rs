//! Games go from one store to another, and are there once.

use std::sync::Arc;

use engine::{Board, Cell, Seed, Signal, State};
use files::Memory;
use harness::{games, layouts, seeded};
use lovesweeper_store::{GameFile, Imported, NamedGame, Part, Problem, Store, Unpacker};
use proptest::prelude::*;
use replay::{Act, Event, Format, Log, MAX_EVENTS, Playback, Spot};

const DATE_MS: u64 = 1_771_070_400_000;
const ID: &str = "bcdfghjkm";
const OTHER_ID: &str = "npqrstvwx";
/// The safe cells of [`game`], which win it.
const WIN: &[usize] = &[0, 2, 4, 8];

/// On `.*.*.*...`, these cells are opened a second apart.
fn game(cells: &[usize]) -> Log {
    let layout = ".*.*.*...".parse::<Board>().unwrap().layout;
    let mut log = Log::new(layout.rules(), Default::default());
    for (second, &cell) in (0..).zip(cells) {
        let act = Act::Input(Signal::Open, Spot::of(layout.topology(), Some(Cell::new(cell))));
        log.events.push(Event { time_ms: 1000 * second, act });
    }
    log.layout = Some(layout);
    log.dealt_ms = DATE_MS;
    log.started_ms = DATE_MS + 500;
    log
}

fn empty_store() -> Store {
    Store::on(Arc::new(Memory::default()), "")
}

fn import(store: &Store, part: Part) -> Imported {
    let mut importer = store.importer(&store.history().entries);
    let outcome = match part {
        Part::Finished(game) => importer.add(&game.log, &game.name),
        Part::Unfinished(game) => importer.add_unfinished(&game.log, &game.name),
        other => panic!("{other:?} is no game"),
    };
    importer.finish().unwrap();
    outcome.unwrap()
}

fn add(store: &Store, log: &Log, name: &str) -> Imported {
    import(store, Part::Finished(NamedGame { name: name.into(), log: log.clone() }))
}

fn add_unfinished(store: &Store, cells: &[usize], name: &str) -> Imported {
    import(store, Part::Unfinished(NamedGame { name: name.into(), log: game(cells) }))
}

fn parts_of(store: &Store) -> Vec<Part> {
    let mut packer = store.packer();
    packer.add_unfinished(None);
    let parts = Unpacker::new("all.games".as_ref(), packer.finish().text.into_bytes());
    parts.unwrap().map(Result::unwrap).collect()
}

fn move_all(from: &Store, to: &Store) -> Vec<Imported> {
    parts_of(from).into_iter().map(|part| import(to, part)).collect()
}

fn ids(store: &Store) -> Vec<String> {
    let history = store.history();
    assert_eq!((history.recovered, history.problems.len()), (0, 0));
    history.entries.into_iter().map(|entry| entry.id).collect()
}

/// The cells that have been opened in each unfinished game.
fn unfinished(store: &Store) -> Vec<Vec<usize>> {
    let cells_of = |log: &Log| log.moves().map(|played| played.made.cell().index()).collect();
    store.survey().unfinished.iter().map(|(_, log)| cells_of(log)).collect()
}

fn through(format: Format, log: &Log) -> Log {
    replay::import(&replay::export(log, format).unwrap().bytes).unwrap()
}

#[test]
fn a_game_is_imported_once_whatever_its_file_is_called() {
    let store = empty_store();
    assert_eq!(add(&store, &game(WIN), ID), Imported::Added);
    for name in [ID, "copy"] {
        assert_eq!(add(&store, &game(WIN), name), Imported::AlreadyThere, "{name}");
    }
    assert_eq!(add(&store, &game(&[]), "empty"), Imported::NotBegun);
    assert_eq!(ids(&store), [ID]);
}

#[test]
fn imported_games_take_their_places_by_date() {
    let store = empty_store();
    for date_ms in [10, 30, 20, 5] {
        let mut log = game(WIN);
        log.dealt_ms = date_ms;
        assert_eq!(add(&store, &log, "saved"), Imported::Added);
    }
    let dates = Vec::from_iter(store.history().entries.iter().map(|entry| entry.dealt_ms));
    assert_eq!(dates, [5, 10, 20, 30]);
}

#[test]
fn a_streak_moves_unchanged_after_the_clock_was_set_back() {
    const LOSS: &[usize] = &[0, 1];
    let (from, to) = (empty_store(), empty_store());
    let play = |games: &[(u64, &[usize])]| {
        for &(date_ms, cells) in games {
            let mut log = game(cells);
            log.dealt_ms = date_ms;
            from.finish(from.begin(&log, Seed(date_ms)), &log).unwrap();
        }
    };
    let move_games = || {
        let bundle = from.packer().finish().text.into_bytes();
        let parts = Unpacker::new("all.games".as_ref(), bundle).unwrap();
        let mut importer = to.importer(&to.history().entries);
        importer.keep_order(parts.order_of_games());
        for part in parts {
            let Ok(Part::Finished(game)) = part else { panic!("{part:?} is no past game") };
            importer.add(&game.log, &game.name).unwrap();
            // The player may look at the records while an import runs.
            to.mend_history();
        }
        importer.finish().unwrap();
        assert_eq!(ids(&to), ids(&from));
    };

    play(&[(900, WIN), (100, LOSS), (200, WIN), (300, WIN)]);
    move_games();
    play(&[(50, WIN)]);
    move_games();
    assert_eq!(to.history().records()[0].streak, 3);
}

#[test]
fn a_saved_replay_that_comes_home_in_a_bundle_is_there_once() {
    let (home, away) = (empty_store(), empty_store());
    add(&home, &game(WIN), ID);
    add(&away, &game(WIN), "2026-02-14_1200_9x1_3");

    assert_eq!(move_all(&away, &home), [Imported::AlreadyThere]);
    assert_eq!(move_all(&home, &away), [Imported::AlreadyThere]);
    // Stores hold such ids, and a game without an id of its own is known by them.
    assert_eq!(ids(&away), ["spg6k3fmm"]);
}

#[test]
fn games_that_only_look_alike_are_all_kept() {
    let store = empty_store();
    add(&store, &game(WIN), ID);
    assert_eq!(add(&store, &game(WIN), OTHER_ID), Imported::Added, "a twin with its own id");

    let mut later = game(WIN);
    later.started_ms += 1;
    let mut rival = game(WIN);
    rival.player = "Bo".into();
    for log in [game(&[0, 4, 2, 8]), later, rival] {
        assert_eq!(add(&store, &through(Format::Evf, &log), ""), Imported::Added);
    }
}

#[test]
fn a_game_takes_the_place_of_its_copy_in_another_format() {
    let store = empty_store();
    add(&store, &through(Format::Evf, &game(WIN)), "");
    assert_eq!(add(&store, &game(WIN), ID), Imported::AlreadyThere);
    assert_eq!(ids(&store), [ID]);
    assert!(store.history().entries[0].ranked);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_knows_its_own_export(mut log in games(layouts(6, 5, true))) {
        prop_assume!(Playback::end(&log).game().state() != State::Ready);
        log.dealt_ms = DATE_MS;
        log.started_ms = DATE_MS + 1234;
        let store = empty_store();
        add(&store, &log, ID);
        for format in [Format::Evf, Format::Rawvf] {
            prop_assert_eq!(add(&store, &through(format, &log), ""), Imported::AlreadyThere);
        }
    }
}

#[test]
fn an_unfinished_game_moves_with_its_clock() {
    let (from, to) = (empty_store(), empty_store());
    let mut journal = from.begin(&game(&[0, 2]), Seed(1));
    journal.append(&game(&[0, 2])).unwrap();
    journal.note_time(7000);
    drop(journal);

    assert_eq!(move_all(&from, &to), [Imported::Added]);
    assert_eq!(to.glance().unfinished[0].progress, Some((7000, 4)));
    assert_eq!(move_all(&from, &to), [Imported::AlreadyThere]);
    assert_eq!(move_all(&to, &from), [Imported::AlreadyThere]);
}

#[test]
fn an_unfinished_game_only_ever_gains_moves() {
    for name in [ID, "renamed"] {
        let store = empty_store();
        add_unfinished(&store, &[0], ID);
        assert_eq!(add_unfinished(&store, &[0, 2], name), Imported::Added);
        assert_eq!(add_unfinished(&store, &[0], name), Imported::AlreadyThere);
        assert_eq!(add_unfinished(&store, &[0, 4, 2], ID), Imported::AlreadyThere);
        assert_eq!(unfinished(&store), [[0, 2]]);
    }
}

#[test]
fn a_game_that_has_ended_here_does_not_come_back() {
    for (ended_as, comes_as) in [(ID, ID), (ID, "renamed"), ("saved", ID)] {
        let store = empty_store();
        add(&store, &game(WIN), ended_as);
        assert_eq!(add_unfinished(&store, &[0, 2], comes_as), Imported::AlreadyThere);
        assert!(unfinished(&store).is_empty());
    }
}

#[test]
fn a_game_that_has_ended_elsewhere_ends_here_unless_it_was_played_on() {
    for (cells_here, left) in [([0, 2], vec![]), ([0, 4], vec![[0, 4]])] {
        let store = empty_store();
        add_unfinished(&store, &cells_here, ID);
        // Resuming adds a pause, so the file is no longer the start of the finished game's.
        store.survey().unfinished.iter_mut().for_each(|(file, log)| file.append(log).unwrap());

        assert_eq!(add(&store, &game(WIN), ID), Imported::Added);
        assert_eq!(unfinished(&store), left);
    }
}

#[test]
fn a_game_that_has_ended_in_two_ways_is_kept_both_ways() {
    let (won, lost) = (empty_store(), empty_store());
    add(&won, &game(WIN), ID);
    add(&lost, &game(&[0, 1]), ID);
    for _ in 0..2 {
        move_all(&won, &lost);
        move_all(&lost, &won);
    }
    assert_eq!((ids(&won).len(), ids(&lost).len()), (2, 2));
}

#[test]
fn a_player_s_text_cannot_pass_for_another_part() {
    let text = "/*\n=== end\n=== x.game\n\n| */ []";
    let store = empty_store();
    let mut packer = store.packer();
    packer.add_text("levels.ron", text);
    let file = packer.finish().text;

    let unpack = |file: &str| Unpacker::new("all.games".as_ref(), file.into()).unwrap();
    let parts = Vec::from_iter(unpack(&file));
    assert!(matches!(&parts[..], [Ok(Part::Text(file))] if file.text == text), "{parts:?}");

    let cut = Vec::from_iter(unpack(&file[..file.len() - 20]));
    assert!(matches!(&cut[..], [Err(error)] if matches!(error.problem, Problem::BundleCutShort)));
}

#[test]
fn no_game_may_have_more_events_than_the_limit() {
    let head = String::from_utf8(GameFile::write(&game(&[]))).unwrap();
    let head = &head[..head.rfind("end ").unwrap()];
    let file = format!("lovesweeper games 1\n=== a.game\n{head}{}", "0A\n".repeat(MAX_EVENTS + 1));
    let mut parts = Unpacker::new("huge.games".as_ref(), file.into_bytes()).unwrap();
    assert!(matches!(parts.next().unwrap().unwrap_err().problem, Problem::TooManyEvents));
}

/// Stores hold these ids, so a release that made others would import each game a second time.
#[test]
fn a_game_without_an_id_gets_the_same_one_in_every_release() {
    for (fixture, id) in [
        ("version-1/games/won.game", "d2t8837mp"),
        ("version-2/imported.game", "fh9g3rm5k"),
        ("version-3/graded.game", "tvjpp3p79"),
        ("version-3/puzzle.game", "jqz2msshg"),
        ("version-4/taken-back.game", "rnzhmfwqh"),
    ] {
        let bytes = std::fs::read(format!("tests/fixtures/{fixture}")).unwrap();
        let store = empty_store();
        import(&store, GameFile::read(fixture.as_ref(), &bytes).unwrap().into_part("nameless"));
        assert_eq!(ids(&store), [id], "{fixture}");
    }
}
