//! Games and the history, on a real disk.

use std::{
    fs,
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
};

use engine::{Board, Cell, Grade, Seed, Signal, State};
use lovesweeper_store::{FirstTry, GameFile, Outcome, Problem, RulesKey, Store};
use proptest::{prelude::*, sample::Index};
use replay::{Act, Event, Log, Origin, Playback, Spot};
use tempfile::{TempDir, tempdir};

/// On `.*.`: the left cell is opened, and after `time_ms` the cell at `then`.
fn game(then: Option<usize>, time_ms: u64) -> Log {
    let layout = ".*.".parse::<Board>().unwrap().layout;
    let mut log = Log::new(layout.rules(), Default::default());
    let open = |(time_ms, cell)| Event {
        time_ms,
        act: Act::Input(Signal::Open, Spot::of(layout.topology(), Some(Cell::new(cell)))),
    };
    log.events = [(0, 0)].into_iter().chain(then.map(|cell| (time_ms, cell))).map(open).collect();
    (log.layout, log.level) = (Some(layout), "Tiny".into());
    log
}

fn win(time_ms: u64) -> Log {
    game(Some(2), time_ms)
}

fn fresh() -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

/// Each game needs a seed of its own, since its id is drawn from that.
fn next_seed() -> Seed {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    Seed(NEXT.fetch_add(1, Ordering::Relaxed))
}

fn keep(store: &Store, log: &Log) -> String {
    store.finish(store.begin(log, next_seed()), log).unwrap().unwrap().id
}

/// As a process that is killed would leave it.
fn leave(store: &Store, log: &Log) -> String {
    let mut journal = store.begin(log, next_seed());
    journal.append(log).unwrap();
    format!("playing/{}.game", journal.id())
}

fn rewrite(file: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from));
    fs::write(file, text.replacen(from, to, 1)).unwrap();
}

proptest! {
    #![proptest_config(harness::seeded(60))]

    #[test]
    fn a_game_comes_back_whole(log in harness::games(harness::layouts(9, 7, false))) {
        let (_folder, store) = fresh();
        match store.finish(store.begin(&log, next_seed()), &log).unwrap() {
            Some(entry) => prop_assert_eq!(store.load(&entry.id).unwrap(), log),
            None => prop_assert_eq!(Playback::end(&log).game().state(), State::Ready),
        }
    }

    #[test]
    fn a_torn_journal_keeps_its_whole_moves_and_goes_on(log in harness::games(harness::layouts(9, 4, false)), cut in any::<Index>()) {
        let (folder, store) = fresh();
        let file = folder.path().join(leave(&store, &log));
        let bytes = fs::read(&file).unwrap();
        let head: usize = bytes.split_inclusive(|&byte| byte == b'\n').take(3).map(<[u8]>::len).sum();
        let length = head + cut.index(bytes.len() - head);
        fs::write(&file, &bytes[..length]).unwrap();

        let (mut journal, resumed) = store.survey().unfinished.remove(0);
        let whole = bytes[head..length].iter().filter(|&&byte| byte == b'\n').count();
        prop_assert_eq!(&resumed.events[..whole], &log.events[..whole]);
        journal.append(&resumed).unwrap();
        drop(journal);
        prop_assert_eq!(&store.survey().unfinished[0].1, &resumed);
    }
}

#[test]
fn a_running_game_belongs_to_one_process() {
    let (_folder, store) = fresh();
    let log = game(None, 0);
    let mut journal = store.begin(&log, next_seed());
    journal.append(&log).unwrap();
    journal.note_time(4000);
    assert!(store.survey().unfinished.is_empty());
    drop(journal);
    let taken = store.survey();
    assert_eq!(Playback::end(&taken.unfinished[0].1).time_ms(), 4000);
    assert!(store.survey().unfinished.is_empty());
}

#[test]
fn a_game_that_ended_just_before_a_kill_is_entered_once() {
    let (folder, store) = fresh();
    let playing = folder.path().join(leave(&store, &win(700)));
    let bytes = fs::read(&playing).unwrap();
    assert!(store.survey().unfinished.is_empty());
    fs::write(&playing, bytes).unwrap();
    assert!(store.survey().problems.is_empty());
    assert_eq!(
        store.history().entries.iter().map(|entry| entry.time_ms).collect::<Vec<_>>(),
        [700]
    );
}

#[test]
fn damage_costs_only_itself_and_is_reported() {
    let (folder, store) = fresh();
    let ids = [100, 200, 300].map(|time_ms| keep(&store, &win(time_ms)));
    let history = folder.path().join("history.txt");
    rewrite(&history, ":200,", ":201,");
    fs::write(&history, fs::read_to_string(&history).unwrap() + "0123 {\"torn").unwrap();
    keep(&store, &win(400));
    let found = store.history();
    assert_eq!(
        found.entries.iter().map(|entry| entry.time_ms).collect::<Vec<_>>(),
        [100, 300, 400, 200]
    );
    assert!(matches!(
        found.problems.iter().map(|error| &error.problem).collect::<Vec<_>>()[..],
        [Problem::Damaged { line: 3 }, Problem::Damaged { line: 5 }]
    ));

    rewrite(&folder.path().join(format!("games/{}.game", ids[0])), "100o", "101o");
    assert!(matches!(store.load(&ids[0]).unwrap_err().problem, Problem::Damaged { .. }));
    assert_eq!(store.load(&ids[2]).unwrap(), win(300));
    assert!(matches!(store.load("../history").unwrap_err().problem, Problem::NoSuchGame));

    rewrite(&folder.path().join(leave(&store, &game(None, 0))), "0o0", "0?0");
    assert!(store.survey().problems[0].file.exists());
    assert!(store.survey().problems.is_empty());
}

#[test]
fn newer_files_are_left_untouched() {
    let (folder, store) = fresh();
    keep(&store, &win(100));
    let files =
        [folder.path().join("history.txt"), folder.path().join(leave(&store, &game(None, 0)))];
    rewrite(&files[0], " 2\n", " 99\n");
    rewrite(&files[1], " 4\n", " 99\n");
    let before = files.clone().map(|file| fs::read(file).unwrap());
    assert!(matches!(store.survey().problems[0].problem, Problem::Newer));
    assert!(matches!(store.history().problems[0].problem, Problem::Newer));
    assert!(matches!(
        store.finish(store.begin(&win(1), next_seed()), &win(1)).unwrap_err().problem,
        Problem::Newer
    ));
    assert_eq!(files.map(|file| fs::read(file).unwrap()), before);
}

#[test]
fn a_journal_catches_up_once_the_disk_works() {
    let (folder, store) = fresh();
    let (obstacle, log) = (folder.path().join("playing"), game(None, 0));
    fs::write(&obstacle, "not a folder").unwrap();
    let mut journal = store.begin(&log, next_seed());
    assert!(journal.append(&log).is_err());
    fs::remove_file(obstacle).unwrap();
    let entry = store.finish(journal, &win(5)).unwrap().unwrap();
    assert_eq!(store.load(&entry.id).unwrap(), win(5));
}

#[test]
fn records_count_only_ranked_games_under_the_same_rules() {
    let (_folder, store) = fresh();
    let [mut assisted, mut known, mut renamed, mut other] = [1, 2, 500, 3].map(win);
    assisted.events.insert(1, Event { time_ms: 0, act: Act::Assist });
    (known.origin, renamed.level) = (Origin::Known, "Renamed".into());
    other.rules = other.rules.with_last_flag_ends(true);
    for log in [
        other,
        win(900),
        win(300),
        win(400),
        game(None, 0),
        game(Some(1), 4),
        assisted,
        known,
        renamed,
    ] {
        keep(&store, &log);
    }
    assert_eq!(store.history().entries[4].outcome, Outcome::Abandoned);
    let records = store.history().records();
    let [tiny, _] = &records[..] else { panic!("{records:?}") };
    assert_eq!(
        (tiny.latest.level.as_str(), tiny.played, tiny.won, tiny.streak, tiny.best_streak),
        ("Renamed", 6, 4, 1, 3)
    );
    assert_eq!(
        tiny.best_times.iter().map(|best| best.time_ms).collect::<Vec<_>>(),
        [300, 400, 500, 900]
    );
    assert_eq!(tiny.best_speed.as_ref().unwrap().time_ms, 300);
}

#[test]
fn a_win_by_the_first_click_is_unranked_even_if_an_older_release_ranked_it() {
    let (folder, store) = fresh();
    fs::copy("tests/fixtures/first-click/history.txt", folder.path().join("history.txt")).unwrap();
    let history = store.history();
    assert!(history.problems.is_empty());
    let games = history.entries.iter().map(|game| (game.time_ms > 0, game.ranked));
    assert_eq!(Vec::from_iter(games), [(false, false), (true, true)]);
    assert_eq!(history.records()[0].played, 1);
}

#[test]
fn version_1_still_opens() {
    let (folder, store) = fresh();
    for file in ["history.txt", "games/won.game", "playing/begun.game"] {
        let copy = folder.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(Path::new("tests/fixtures/version-1").join(file), copy).unwrap();
    }
    let (history, won) = (store.history(), store.load("won").unwrap());
    assert!(history.problems.is_empty());
    let end = Playback::end(&won);
    assert_eq!((end.game().state(), end.time_ms()), (State::Won, history.entries[0].time_ms));
    assert_eq!(history.entries[0].rules, RulesKey::of(&won.rules));
    assert_eq!(Playback::end(&store.survey().unfinished[0].1).game().state(), State::Playing);
}

#[test]
fn a_game_that_version_1_began_goes_on_in_version_1() {
    let (folder, store) = fresh();
    let begun = fs::read_to_string("tests/fixtures/version-1/playing/begun.game").unwrap();
    let path = folder.path().join("playing/begun.game");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, &begun).unwrap();

    let (mut journal, mut log) = store.survey().unfinished.remove(0);
    log.started_ms = 5;
    log.events.push(Event { time_ms: Playback::end(&log).time_ms() + 1000, act: Act::Assist });
    journal.append(&log).unwrap();
    drop(journal);

    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(&begun) && !text.contains("started"), "{text}");
    assert_eq!(GameFile::read(&path, text.as_bytes()).unwrap().log.events, log.events);
}

/// Checks that `log` is written as the `old` file has it, but for the title and so the checksum.
fn assert_written_as_the_newest(log: &Log, old: &[u8]) {
    let new = String::from_utf8(GameFile::write(log)).unwrap();
    let new = Vec::from_iter(new.lines());
    let old = Vec::from_iter(str::from_utf8(old).unwrap().lines());
    assert_eq!(new[0], "lovesweeper game 4");
    assert_eq!(new[1..new.len() - 1], old[1..old.len() - 1]);
}

#[test]
fn version_2_opens_and_is_written_as_the_newest() {
    let bytes = include_bytes!("fixtures/version-2/imported.game");
    let log = GameFile::read("imported.game".as_ref(), bytes).unwrap().into_whole().unwrap();
    assert_eq!(Playback::end(&log).game().state(), State::Won);
    assert!(log.started_ms > 0 && log.source.is_some() && !log.player.is_empty(), "{log:?}");
    assert_written_as_the_newest(&log, bytes);
}

#[test]
fn version_3_opens_with_a_grade_or_a_puzzle() {
    let read = |bytes: &[u8]| {
        let log = GameFile::read("a.game".as_ref(), bytes).unwrap().into_whole().unwrap();
        assert_eq!(Playback::end(&log).game().state(), State::Won);
        assert_written_as_the_newest(&log, bytes);
        log.rules
    };
    assert_eq!(read(include_bytes!("fixtures/version-3/graded.game")).grade(), Some(Grade::Easy));
    let rules = read(include_bytes!("fixtures/version-3/puzzle.game"));
    assert_eq!(rules.puzzle().unwrap().rows(), ["ooo*", "ooo.", "oo*.", ".*.."]);
}

#[test]
fn each_grade_and_each_puzzle_has_a_key_of_its_own() {
    let rules_of = |text: &str| text.parse::<Board>().unwrap().layout.rules();
    let plain = rules_of("...*");
    let mut all = vec![plain.clone(), plain.clone().with_no_guess(true)];
    all.extend(Grade::ALL.map(|grade| plain.clone().with_grade(Some(grade))));
    all.extend(["# puzzle\no..*", "# puzzle\n.o.*", "# puzzle\no.*."].map(rules_of));
    let keys = std::collections::HashSet::<RulesKey>::from_iter(all.iter().map(RulesKey::of));
    assert_eq!(keys.len(), all.len());
}

#[test]
fn version_2_of_the_index_says_what_the_games_file_says_of_flags_and_of_a_daily() {
    let (listed_folder, listed) = fresh();
    fs::copy("tests/fixtures/history-2/history.txt", listed_folder.path().join("history.txt"))
        .unwrap();
    let entries = listed.history().entries;
    let first_try = FirstTry { day: "2026-12-28".parse().unwrap(), late: true, helped: true };
    assert_eq!((entries[0].no_flags, entries[0].daily), (Some(false), Some(first_try)));

    let (folder, unlisted) = fresh();
    let game = "games/hdmfw2p82.game";
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::copy(Path::new("tests/fixtures/history-2").join(game), folder.path().join(game)).unwrap();
    assert_eq!(unlisted.history().entries, entries);
}

#[test]
fn adding_to_version_1_of_the_index_raises_its_title_and_reads_no_old_game() {
    let (folder, store) = fresh();
    let index = folder.path().join("history.txt");
    fs::copy("tests/fixtures/version-1/history.txt", &index).unwrap();
    keep(&store, &win(100));

    assert!(fs::read_to_string(index).unwrap().starts_with("lovesweeper history 2\n"));
    let no_flags = store.history().entries.into_iter().map(|game| game.no_flags);
    assert_eq!(Vec::from_iter(no_flags), [None, Some(true)]);
}
