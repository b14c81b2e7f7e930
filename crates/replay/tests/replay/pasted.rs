//! Boards and positions in the notations that people paste.

use std::{fs, path::Path};

use engine::{Board, Grid, Position};
use harness::mangled;
use lovesweeper_replay::{BoardError, read_board, read_board_file, read_positions};
use proptest::{prelude::*, sample::select};

use crate::board;

const PLAIN: &str = "*.... ..... ...** ...*.";

pub(crate) fn fixtures(folder: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(Path::new("tests/fixtures/pasted").join(folder)).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let mut all = Vec::from_iter(
        paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())),
    );
    all.sort();
    all
}

fn read(text: &str) -> Board {
    read_board(text).unwrap_or_else(|error| panic!("{text}: {error}")).board
}

#[test]
fn every_notation_gives_the_same_board_in_any_encoding() {
    let boards = fixtures("boards");
    assert_eq!(boards.len(), 12);
    for (name, text) in boards {
        let mut expected = board(PLAIN);
        if name.contains("tatham") {
            expected.first = expected.layout.topology().cell_at("5,1".parse().unwrap());
        }
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        for file in [text.as_bytes(), windows.as_bytes(), &utf16] {
            assert_eq!(
                read_board_file(file).map(|known| known.board),
                Ok(expected.clone()),
                "{name}"
            );
        }
    }
    let mbf = [5, 4, 0, 4, 0, 0, 3, 2, 4, 2, 3, 3];
    assert_eq!(read_board_file(&mbf).unwrap().board, board(PLAIN));
    assert_eq!(read_board_file(&mbf[..11]), Err(BoardError::Foreign));
    assert_eq!(read("[[-1, 1], [1, 1]]"), board("*. .."));
    assert_eq!(read("2x2x1\n*.\n.."), board("*. .."));
    assert_eq!(read("<https://example.org/#5x4%3Au80062>"), board(PLAIN));
}

#[test]
fn a_comment_that_says_hex_never_gives_squares() {
    let hexagons = read(include_str!("../fixtures/pasted/hex-comment.txt")).layout;
    assert_eq!(hexagons.topology().grid(), Grid::Hex);
    assert_eq!(
        hexagons.number(hexagons.topology().cell_at("2,2".parse().unwrap()).unwrap()),
        Some(1)
    );
    assert_eq!(read("# not hex\n*."), board("*."));
}

#[test]
fn what_is_ambiguous_or_contradicts_itself_is_refused() {
    let meta = include_str!("../fixtures/pasted/boards/meta.board");
    let save = include_str!("../fixtures/pasted/boards/tatham.sav");
    for (text, reason) in [
        ("# my hex board\n*.", "grid=hex"),
        ("# these edges wrap\n*..\n...\n...", "write # wrap"),
        ("# frist=2,1\n*.", "not an option"),
        ("000\n000", "do not show where the mines are"),
        ("121\n000", "do not show where the mines are"),
        ("920\n110", "do not show where the mines are"),
        ("1..\n...", "do not show where the mines are"),
        ("1010\n0000", "rows of digits, or MBF"),
        ("2x2x2\n*.\n..", "says 2 mines, but the rows have 1"),
        ("# mines=2\n*.", "says 2 mines, but the rows have 1"),
        ("02 02 00 02 00 00 00 00", "says 2 mines, but the board has 1"),
        ("05 04 00 04 00 00", "its length does not match"),
        (&meta.replace("mines: 4", "mines: 5"), "says 5 mines, but the board has 4"),
        (&meta.replace("rows: 4", "rows: 3"), "says 3 rows"),
        (&save.replace("n4", "n9"), "says 9 mines"),
        (&save.replace("5:Mines", "3:Net"), "another puzzle"),
        (":bomb::two:", "the number at 2,1"),
        ("https://example.org/", "holds no board"),
        ("https://example.org/?b=54&m=g03", "3 digits"),
        ("https://example.org/?b=105&m=0000000000", "holds no board"),
        ("https://example.org/#9x9n10%23123", "holds no layout"),
        ("[[1, 10]]", "10 is not a cell"),
    ] {
        let message = read_board(text).unwrap_err().to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}

#[test]
fn every_notation_gives_the_same_position() {
    let expected: Position = "4x3x3\n1HHH\nH2HH\nHHHH".parse().unwrap();
    let positions = fixtures("positions");
    assert_eq!(positions.len(), 5);
    for (name, text) in positions {
        assert_eq!(read_positions(&text, Some(3)), [Ok(expected.clone())], "{name}");
        let has_header = text.starts_with("4x3x3");
        assert_eq!(read_positions(&text, None)[0].is_ok(), has_header, "{name}");
        assert_eq!(read_positions(&text, Some(4))[0].is_err(), has_header, "{name}");
    }
    let view = read_positions(include_str!("../fixtures/pasted/boards/meta.board"), None);
    assert_eq!(view, [Ok("5x4x4\nH1000\n11122\n002HH\n002HH".parse().unwrap())]);
}

#[test]
fn a_hash_is_a_covered_cell_only_in_a_row() {
    let expected: Position = "3x2x1\nH1H\nHHH".parse().unwrap();
    for (text, mines) in [
        ("#1#\n###", Some(1)),
        ("# from a chat\n# 1 #\n# # #", Some(1)),
        ("# 12\n3x2x1\n#1#\n# a note\n###", None),
        ("#####\n\n3x2x1\nH1H\n###\nHHH", None),
    ] {
        assert_eq!(read_positions(text, mines), [Ok(expected.clone())], "{text}");
    }
    let message = read_positions("1##\n#Z#\n###", Some(1)).remove(0).unwrap_err().to_string();
    assert!(message.starts_with("line 2: 'Z' is not a cell"), "{message}");
}

#[test]
fn a_file_of_something_else_is_given_up() {
    let outcomes = read_positions(&"words\n\n".repeat(5000), None);
    assert_eq!(outcomes[1000..], [Err(BoardError::TooManyFaults(1000))]);
}

proptest! {
    #![proptest_config(harness::seeded(1000))]

    #[test]
    fn a_mangled_paste_never_panics(file in select([fixtures("boards"), fixtures("positions")].concat()).prop_flat_map(|(_, text)| mangled(text.into_bytes()))) {
        if let Ok(known) = read_board_file(&file) {
            prop_assert_eq!(known.board.to_string().parse(), Ok(known.board));
        }
        prop_assert!(!read_positions(&String::from_utf8_lossy(&file), Some(3)).is_empty());
    }
}
