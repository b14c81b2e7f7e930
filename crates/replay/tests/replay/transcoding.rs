//! Files of several games, RAWVF as editors leave it, and what an export says of its game.

use engine::State;
use lovesweeper_replay::{
    Act, Event, Format, ImportError, Log, Origin, Playback, Score, export, import, import_all,
};

const TWO_GAMES: &[u8] = include_bytes!("../fixtures/pasted/two-games.evfs");
const RAWVF: &str = "Program: Other\nTimestamp: 2021-06-05 11:10:39\nMode: UPK\nWidth: 3\nHeight: 1\n\
    Mines: 1\nBoard:\n00*\nEvents:\n0.000 lc 1 1 (8 8)\n0.100 lr 1 1 (8 8)\n";
const FAIR: u8 = 0x20;
const TRANSCODED: u8 = 0x08;

fn evf(log: &Log) -> Vec<u8> {
    export(log, Format::Evf).unwrap().bytes
}

fn start_ms(evf: &[u8]) -> u64 {
    u64::from_be_bytes(evf[18..26].try_into().unwrap()) / 1000
}

#[test]
fn evfs_gives_each_of_its_games() {
    let result = |log: &Log| {
        let score = Score::of(&Playback::end(log));
        (score.state, score.solved, score.bbbv.total)
    };
    let results = Vec::from_iter(import_all(TWO_GAMES).unwrap().iter().map(result));
    assert_eq!(results, [(State::Won, 3, 3), (State::Lost, 1, 3)]);
    assert_eq!(import(TWO_GAMES), Err(ImportError::Several(2)));

    let whole = Vec::from_iter(
        (0..TWO_GAMES.len()).filter(|&length| import_all(&TWO_GAMES[..length]).is_ok()),
    );
    assert_eq!(whole, [210], "only a cut between the games leaves a file");
    assert_eq!(result(&import(&TWO_GAMES[..210]).unwrap()), results[0]);
}

#[test]
fn rawvf_is_read_with_tabs_and_as_utf16() {
    let expected = import(RAWVF.as_bytes()).unwrap();
    let tabs = RAWVF.replace(' ', "\t").replace("00*", "0\t0\t*");
    assert_eq!(import(tabs.as_bytes()).unwrap(), expected);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file = Vec::from_iter(format!("\u{feff}{RAWVF}").encode_utf16().flat_map(order));
        assert_eq!(import(&file).unwrap(), expected);
    }
}

#[test]
fn rawvf_keeps_a_name_that_is_in_a_code_page() {
    for (spelling, name) in [(&b"\xcd\xf5\xbc\xce\xc4\xfe"[..], "王嘉宁"), (b"M\xfcller", "Müller")]
    {
        let file = [b"Player: ", spelling, b"\n", RAWVF.as_bytes()].concat();
        assert_eq!(import(&file).unwrap().player, name);
    }
}

#[test]
fn rawvf_of_an_assisted_game_has_a_mode_that_other_readers_take() {
    let mut log = import(RAWVF.replace("UPK", "Classic").as_bytes()).unwrap();
    log.events.insert(0, Event { time_ms: 0, act: Act::Assist });
    let file = export(&log, Format::Rawvf).unwrap().bytes;
    let text = str::from_utf8(&file).unwrap();
    assert!(text.contains("\nMode: UPK\nAssisted: On\n"), "{text}");
    assert_eq!(import(&file).unwrap().source.unwrap().mode, 2);
}

#[test]
fn evf_says_no_flags_unless_a_mine_was_flagged() {
    const NO_FLAGS: u8 = 0x10;
    let start = "Width: 4\nHeight: 1\nBoard:\n00*0\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n";
    for (clicked, x, expected) in
        [("an open cell", 8, NO_FLAGS), ("a safe cell", 56, NO_FLAGS), ("a mine", 40, 0)]
    {
        let file = format!("{start}0.2 rc ({x} 8)\n0.3 rr ({x} 8)\n");
        assert_eq!(evf(&import(file.as_bytes()).unwrap())[1] & NO_FLAGS, expected, "{clicked}");
    }
}

#[test]
fn rawvf_whose_mines_are_not_as_it_says_is_refused() {
    for (text, reason) in [
        (RAWVF.replace("00*", "00x"), "says 1 mines, but its board has 0"),
        (RAWVF.replace("Mines: 1", "Mines: 2"), "says 2 mines, but its board has 1"),
        (RAWVF.replace("00*", "00x").replace("Mines: 1", ""), "does not draw its mines as *"),
    ] {
        let message = import(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn an_import_keeps_its_date_mode_and_program() {
    let log = import(RAWVF.as_bytes()).unwrap();
    let file = evf(&log);
    assert_eq!(file[1] & (FAIR | TRANSCODED), TRANSCODED);
    assert_eq!(file[8..10], [0, 1]);
    assert_eq!(start_ms(&file), 1_622_891_439_000);
    assert!(file[34..].starts_with(b"Other\0lovesweeper"));
    assert_eq!(import(&file).unwrap().source.unwrap().program, "Other");

    let again = import(&export(&log, Format::Rawvf).unwrap().bytes).unwrap();
    assert_eq!((again.started_ms, again.source.unwrap().mode), (log.started_ms, 1));
}

#[test]
fn our_own_game_starts_at_its_first_click_and_is_fair_only_if_won() {
    for (mut log, fair) in import_all(TWO_GAMES).unwrap().into_iter().zip([FAIR, 0]) {
        (log.origin, log.source) = (Origin::Fresh, None);
        log.dealt_ms = log.started_ms - 60_000;
        let file = evf(&log);
        assert_eq!(file[1] & (FAIR | TRANSCODED), fair);
        assert_eq!(start_ms(&file), log.dealt_ms + 60_000);
    }
}
