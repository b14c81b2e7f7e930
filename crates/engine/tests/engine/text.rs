use lovesweeper_engine::{Board, Position};

#[test]
fn boards_and_positions_round_trip() {
    let board = "# grid=hex wrap first=1,1\n..-\n.*.\n...\n-.*\n";
    assert_eq!(board.parse::<Board>().unwrap().to_string(), board);
    let position = "# grid=hex\n3x2x1\n1F-\n1HH\n";
    assert_eq!(position.parse::<Position>().unwrap().to_string(), position);
}

#[test]
fn boards_read_the_same_as_people_type_them() {
    let clean: Board = "*.\n..".parse().unwrap();
    for typed in ["\u{feff}*.\r\n..\r\n", "\n# mine\n * .\n . . \n\n", "*1\n11"] {
        assert_eq!(typed.parse(), Ok(clean.clone()), "{typed:?}");
    }
    assert_eq!(Board::parse_all("*.\n\n.*\n").count(), 2);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let board = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    let position = |text: &str| text.parse::<Position>().unwrap_err().to_string();
    for (message, expected) in [
        (board(""), "line 1: there is no board"),
        (board("..\n*"), "line 2: this row has 1 cells"),
        (board("..\n*\u{1b}"), r"line 2: '\u{1b}' is not a cell"),
        (board("**"), "line 1: 2 mines leave no safe cell"),
        (board("*.\n\n.*"), "line 3: a second board"),
        (board("# first=1,1\n*."), "line 2: the first click"),
        (board("# grid=tri\n*."), "line 1: \"grid=tri\" is not an option"),
        (position("HH"), "line 1: a position starts with"),
        (position("2x2x1\nHH"), "line 1: the board is 2 high"),
        (position("99999x1x1\nH"), "line 1: a board of 99999x1"),
    ] {
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_row_with_a_mine_that_went_off_is_not_taken_for_a_header() {
    for (text, rows) in [
        ("001X\nHHHH", ["001X", "HHHH"]),
        ("1X2X1\nHHHHH", ["1X2X1", "HHHHH"]),
        ("1X1 HHH", ["1X1", "HHH"]),
        ("#XX\n#2#", ["HXX", "H2H"]),
        ("5X2X2\n1X2X1\nHHHHH", ["1X2X1", "HHHHH"]),
    ] {
        let position = Position::parse_all_with_mines(text, Some(2)).next().unwrap();
        assert_eq!(position.expect(text).rows(), rows);
    }
}
