//! The history mends itself.

use std::{path::Path, sync::Arc};

use engine::{Board, Cell, Seed, Signal};
use files::Memory;
use lovesweeper_store::{Bookmark, GameFile, Problem, Store};
use replay::{Act, Event, Log, Spot};

/// On `.*.*.*...`, the first so many safe cells are opened, a second apart. Four win.
fn game(opens: usize, dealt_ms: u64) -> Log {
    let layout = ".*.*.*...".parse::<Board>().unwrap().layout;
    let mut log = Log::new(layout.rules(), Default::default());
    for (second, cell) in (0..).zip([0, 2, 4, 8]).take(opens) {
        let act = Act::Input(Signal::Open, Spot::of(layout.topology(), Some(Cell::new(cell))));
        log.events.push(Event { time_ms: 1000 * second, act });
    }
    (log.layout, log.level, log.dealt_ms) = (Some(layout), "心".into(), dealt_ms);
    log
}

fn store_of(dates: &[u64]) -> Store {
    let store = Store::on(Arc::new(Memory::default()), "");
    dates.iter().for_each(|&date| win(&store, date));
    store
}

fn win(store: &Store, date: u64) {
    let log = game(4, date);
    store.finish(store.begin(&log, Seed(date)), &log).unwrap();
}

fn dates(store: &Store) -> Vec<u64> {
    store.history().entries.iter().map(|entry| entry.dealt_ms).collect()
}

fn text_of(store: &Store, file: &Path) -> String {
    std::io::read_to_string(store.storage().read(file).unwrap()).unwrap()
}

fn change(store: &Store, file: impl AsRef<Path>, how: impl Fn(&str) -> Vec<u8>) {
    let file = file.as_ref();
    store.storage().replace(file, &how(&text_of(store, file))).unwrap();
}

type Change = fn(&str) -> Vec<u8>;

const RESAVINGS: [Change; 5] = [
    |text| format!("\u{feff}{text}").into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
    },
    |text| text.into(),
];

#[test]
fn files_that_an_editor_saved_read_like_clean_ones() {
    for resave in RESAVINGS {
        let store = store_of(&[1, 2]);
        let mut journal = store.begin(&game(2, 9), Seed(9));
        journal.append(&game(2, 9)).unwrap();
        drop(journal);
        change(&store, "history.txt", resave);
        for folder in ["games", "playing"] {
            for file in store.storage().list(folder.as_ref()).unwrap() {
                change(&store, file, resave);
            }
        }
        win(&store, 3);
        let (journal, resumed) = store.survey().unfinished.remove(0);
        store.finish(journal, &resumed).unwrap();

        let history = store.history();
        assert_eq!((history.problems.len(), history.recovered), (0, 0), "{history:?}");
        assert_eq!(dates(&store), [1, 2, 3, 9]);
        assert_eq!(store.load(&history.entries[0].id).unwrap(), game(4, 1));
        assert_eq!(store.load(&history.entries[3].id).unwrap(), resumed);
    }
}

#[test]
fn two_histories_that_were_joined_read_as_one() {
    let (store, other) = (store_of(&[1]), store_of(&[2]));
    let more = text_of(&other, "history.txt".as_ref());
    change(&store, "history.txt", |text| format!("{text}\u{feff}{more}{text}").into());
    assert_eq!((dates(&store), store.history().problems.len()), (vec![1, 2], 0));
}

#[test]
fn whatever_the_index_loses_is_put_back_in_its_place() {
    let losses: [(Change, usize); 3] = [
        (|_| Vec::new(), 3),
        (|text| text.replacen(":20,", ":21,", 1).into(), 1),
        (|text| text[..text.len() - 40].into(), 1),
    ];
    for (lose, lost) in losses {
        let store = store_of(&[10, 20, 30]);
        let whole = text_of(&store, "history.txt".as_ref());
        change(&store, "history.txt", lose);
        assert_eq!(dates(&store), [10, 20, 30]);
        assert_eq!(store.mend_history().recovered, lost);
        assert_eq!(text_of(&store, "history.txt".as_ref()), whole);
    }
}

#[test]
fn a_bookmark_gives_only_new_games_and_survives_a_mending() {
    let (store, mut bookmark) = (store_of(&[1, 2]), Bookmark::default());
    assert_eq!(store.history_since(&mut bookmark).len(), 2);
    win(&store, 3);
    assert_eq!(store.history_since(&mut bookmark).len(), 1);
    change(&store, "history.txt", |_| Vec::new());
    assert_eq!(store.history_since(&mut bookmark).len(), 3);
}

#[test]
fn a_bookmark_misses_no_game_that_was_imported_before_its_place() {
    let (store, mut bookmark) = (store_of(&[2, 3]), Bookmark::default());
    store.history_since(&mut bookmark);
    // Every line is as long as the others, so the bookmark's old place is still the start of one.
    let earlier = text_of(&store_of(&[1]), "history.txt".as_ref());
    change(&store, "history.txt", |text| {
        (earlier.clone() + text.split_once('\n').unwrap().1).into()
    });
    assert!(store.history_since(&mut bookmark).iter().any(|game| game.dealt_ms == 1));
}

#[test]
fn a_damaged_game_keeps_its_moves_up_to_the_damage() {
    let store = store_of(&[1]);
    let mut journal = store.begin(&game(3, 2), Seed(2));
    journal.append(&game(3, 2)).unwrap();
    let (unfinished, finished) = (journal.id().to_owned(), store.history().entries.remove(0).id);
    drop(journal);
    for file in [format!("playing/{unfinished}.game"), format!("games/{finished}.game")] {
        change(&store, file, |text| text.replace("1000o4", "\0\0\0\0\0\0").into());
    }

    let survey = store.survey();
    assert_eq!(survey.unfinished[0].1.events[..2], game(2, 2).events);
    assert!(matches!(survey.problems[0].problem, Problem::CutShort { line: 6 }));
    assert!(text_of(&store, &survey.problems[0].file).contains('\0'));
    drop(survey);
    assert_eq!((store.survey().unfinished.len(), store.survey().problems.len()), (1, 0));

    assert_eq!(store.salvage(&finished).unwrap().log, game(2, 1));
    assert!(matches!(store.load(&finished).unwrap_err().problem, Problem::Damaged { line: 6 }));
}

#[test]
fn an_old_copy_of_a_finished_game_does_not_overwrite_it() {
    let store = store_of(&[1]);
    store.finish(store.begin(&game(2, 1), Seed(1)), &game(2, 1)).unwrap();
    let loaded = store.history().entries.into_iter().map(|entry| store.load(&entry.id).unwrap());
    assert_eq!(Vec::from_iter(loaded), [game(4, 1), game(2, 1)]);
}

#[test]
fn a_restored_backup_does_not_bring_back_a_game_that_has_ended() {
    let store = store_of(&[1]);
    store.begin(&game(2, 1), Seed(1)).append(&game(2, 1)).unwrap();
    assert_eq!((store.survey().unfinished.len(), dates(&store)), (0, vec![1]));
}

#[test]
fn a_folder_that_cannot_be_listed_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("playing"), "in the way").unwrap();
    assert!(Store::at(folder.path()).survey().problems[0].file.ends_with("playing"));
}

#[test]
fn a_game_reads_with_any_line_ends_and_without_the_last() {
    let text = String::from_utf8(GameFile::write(&game(4, 1))).unwrap();
    for text in [text.replace('\n', "\r"), text.trim_end().into(), text + "\n\n"] {
        let file = GameFile::read("a.game".as_ref(), text.as_bytes()).unwrap();
        assert_eq!((file.is_sealed, file.log), (true, game(4, 1)));
    }
}
