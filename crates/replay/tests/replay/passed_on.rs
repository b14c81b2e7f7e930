//! Each notation as editors, chat programs and spreadsheets leave it.

use engine::Position;
use lovesweeper_replay::{read_board, read_boards, read_positions};

use crate::{board, pasted::fixtures};

const ROWS: &str = "*.... ...*. ..... .*..*";
const CODE: &str = "love1uo5i2flqsveye6ncacanema";

/// A name for what a program does to a text, and the doing of it.
type Journey = (&'static str, fn(&str) -> String);

const JOURNEYS: [Journey; 15] = [
    ("Notepad", |text| format!("\u{feff}{}", text.replace('\n', "\r\n"))),
    ("an old Mac", |text| text.replace('\n', "\r")),
    ("tmux, from Windows", |text| text.replace("\r\n", "\n").replace(['\r', '\n'], "\r\r")),
    ("DOS", |text| format!("{text}\u{1a}")),
    ("a soft line break", |text| text.replace('\n', "\u{2028}")),
    ("blank lines around it", |text| format!("\n \n{text}\n\n")),
    ("an indented block", |text| each_line(text, "    ", "  ")),
    ("an indent by tabs", |text| each_line(text, "\t", "\t")),
    ("a reply", |text| each_line(text, "> ", "")),
    ("a reply to a fence", |text| each_line(&format!("See:\n```\n{text}\n```"), ">> ", "")),
    ("invisible marks", |text| each_line(text, "\u{200e}", "\u{200b}")),
    ("a web page", |text| text.replace(' ', "\u{a0}")),
    ("a word processor", |text| format!("“{}”", text.trim().replace("...", "…"))),
    ("Markdown", |text| text.replace('*', "\\*")),
    ("a Chinese keyboard", |text| text.chars().map(widened).collect()),
];

fn each_line(text: &str, before: &str, after: &str) -> String {
    text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
}

fn widened(symbol: char) -> char {
    match symbol {
        '!'..='~' => char::from_u32(u32::from(symbol) + 0xfee0).unwrap(),
        other => other,
    }
}

#[test]
fn every_notation_survives_every_journey() {
    for (journey, pass_on) in JOURNEYS {
        for (name, text) in fixtures("boards") {
            let clean = read_board(&text).unwrap();
            assert_eq!(read_board(&pass_on(&text)), Ok(clean), "{name}, by {journey}");
        }
        for (name, text) in fixtures("positions") {
            let text = text.replace("\r\n", "\n");
            let clean = read_positions(&text, Some(3));
            assert_eq!(read_positions(&pass_on(&text), Some(3)), clean, "{name}, by {journey}");
        }
    }
}

#[test]
fn rows_on_one_line_are_still_rows() {
    for text in
        [ROWS, &format!("# mine\n5x4x4 {ROWS}"), &ROWS.replace('*', "＊").replace('.', "。")]
    {
        assert_eq!(read_board(text), Ok(board(ROWS).into()), "{text}");
    }
    assert_eq!(read_board("💣1️⃣ 1️⃣1️⃣"), Ok(board("*. ..").into()));
    assert_eq!(read_board("* . . ."), Ok(board("*...").into()));
}

#[test]
fn a_spreadsheet_gives_the_board_that_it_shows() {
    let sheet = "1,0,0,0,0\n0,0,0,1,0\n0,0,0,0,0\n0,1,0,0,1";
    let stars = sheet.replace('1', "*").replace('0', ".");
    for text in [
        sheet.to_owned(),
        stars.clone(),
        sheet.replace(',', ", "),
        sheet.replace('1', "-1"),
        sheet.replace('0', "0.0").replace('1', "1.00E+00"),
        each_line(&sheet.replace(',', "\",\""), "\"", "\""),
        format!(",,,,,,\n{},,,,,,", each_line(sheet, ",", ",")),
        format!("sep=,\n\"# mine, from work\",,,,\n5x4x4,,,,\n{stars}"),
        each_line(&ROWS.replace(' ', "\n"), "", ",,"),
        "*,1,1,1,1\n1,1,1,*,1\n1,1,2,2,2\n1,*,1,1,*".into(),
        stars.replace('*', "💣"),
    ] {
        for separator in [",", ";", "\t"] {
            let text = text.replace(',', separator);
            assert_eq!(read_board(&text), Ok(board(ROWS).into()), "{text}");
        }
    }
    let two = read_boards(&format!("{sheet}\n,,,,\n*,.,,,"));
    assert_eq!(two, [Ok(board(ROWS)), Ok(board("*."))]);
}

#[test]
fn a_spreadsheet_gives_the_position_that_it_shows() {
    let expected: Position = "4x3x3\n1HHH\nH2HH\nHHHF".parse().unwrap();
    for sheet in [
        "4x3x3,,,\n1,H,H,H\nH,2,H,H\nH,H,H,F",
        "1,#,#,#\n#,2,#,#\n#,#,#,F",
        "1,10,10,10\n10,2,10,10\n10,10,10,11",
    ] {
        for separator in [",", ";", "\t"] {
            let text = sheet.replace(',', separator);
            assert_eq!(read_positions(&text, Some(3)), [Ok(expected.clone())], "{text}");
        }
    }
}

#[test]
fn a_link_or_a_code_is_found_in_whatever_a_chat_puts_around_it() {
    let link_with_code = format!("https://love2play.example/#{CODE}");
    for (shared, expected) in [
        ("https://example.org/?b=54&m=g209", board(ROWS).into()),
        ("https://example.org/#/game/board-editor?b=54&m=g209", board(ROWS).into()),
        ("example.org/?b=0504&amp;m=G209", board(ROWS).into()),
        ("https://example.org/mines.html#5x4%3Au80809", board(ROWS).into()),
        ("5x4:u80809", board(ROWS).into()),
        (&link_with_code, read_board(CODE).unwrap()),
        (CODE, read_board(CODE).unwrap()),
    ] {
        for message in [
            "@",
            "@.",
            "@)",
            "@。",
            "@/",
            "@?from=chat",
            "@&utm_source=chat",
            "(@),",
            "<@>",
            "**@**",
            "'@'",
            "||@||",
            "[a board](@)",
            "[@](@)",
            "<@|a board>",
            "试试这个：@，很难！",
            "At 2:8 I lost @ again",
            "Try this!\n\n@\n\nSent from https://example.org/",
        ] {
            let message = message.replace('@', shared);
            assert_eq!(read_board(&message).as_ref(), Ok(&expected), "{message}");
        }
    }
    let broken = format!("Share code: {}\n{}.", &CODE[..15], &CODE[15..]);
    assert_eq!(read_board(&broken), read_board(CODE));
}

#[test]
fn a_link_may_give_a_height_of_more_digits_than_its_width() {
    let tall = read_board("https://example.org/?b=310&m=g20805");
    assert_eq!(tall, Ok(board("*.. ... ..* ... ... .*. ... ... ... *.*").into()));
    for (size, width, height) in
        [("5100", 5, 100), ("10100", 10, 100), ("100005", 100, 5), ("3008", 30, 8)]
    {
        let link = format!("https://example.org/?b={size}&m={}", "1".repeat(width * height / 5));
        let layout = read_board(&link).unwrap().board.layout;
        assert_eq!((layout.topology().width(), layout.topology().height()), (width, height));
    }
}

#[test]
fn what_cannot_be_read_as_it_was_meant_names_its_cause() {
    for (text, cause) in [
        ("*\t\t.\n.\t\t.", "line 1, column 2: this cell is empty"),
        (
            "1\t\t\n\t0\t\n\t\t0",
            "line 2 has cells in columns 2 to 2, but the first row has them in 1 to 1",
        ),
        ("*,.,.\n.,.,", "line 2 has cells in columns 1 to 2, but the first row has them in 1 to 3"),
        (",0,1\n0,1,0\n1,0,0", "line 2 has cells in columns 1 to 3"),
        ("left,right\n1,0\n0,0", "line 1, column 1: \"left\" is not a cell"),
        ("1,0\n#N/A,0\n0,0", "line 2, column 1: \"#N/A\" is not a cell"),
        ("*,1,,\n1,1,,\n,,,", "the empty fields beside this board may be cells of it"),
        ("*\t1\n1\t1\n\t", "the empty fields beside"),
        (",1,1\n,1,*", "the empty fields beside"),
        ("*.... ...* .....", "line 1: this row has 4 cells, but the board is 5 wide"),
        ("A,B\n1,0\n0,0", "line 1: 'A' is not a cell"),
        ("1,2,3\n*,.,.\n.,.,.", "the number at 2,1 does not count"),
        ("My board\n\n*.\n..", "line 1: 'M' is not a cell"),
        ("Lovely board\n*.\n..", "line 1: 'L' is not a cell"),
        ("*.\n\n..", "line 3: a second board starts here"),
        ("*—.\n....", "line 1: '—' is not a cell"),
        ("https://example.org/?b=54", "holds no board"),
        ("https://example.org/?b=54&m=g2\n09", "has 2 digits of layout"),
        (&format!("See https://example.org/#{}.", &CODE[..20]), "mistyped or incomplete"),
        (&format!("{CODE} or 5x4:u80809"), "more than one board"),
    ] {
        let message = read_board(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
