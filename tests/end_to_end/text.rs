use serde_json::json;

use crate::sandbox;

#[test]
fn each_line_gets_one_object() {
    let lines = "open 1,1\nflag 3,3\nopen 3,3\nopen 9,9\n\nchord 2,2\nOPEN 4,1\r\nflag 1,4\n";
    let replies = sandbox().feed("--frontend text --json --board small.txt", lines).json();
    let flagged =
        json!({"state": "playing", "mines_left": 2, "rows": ["001H", "012H", "12FH", "HHHH"]});
    let lost = json!({"state": "lost", "mines_left": 2, "rows": ["001X", "012H", "12FH", "H*HH"]});
    assert_eq!(replies.len(), 9);
    assert_eq!(
        replies[0],
        json!({"state": "ready", "mines_left": 3, "rows": ["HHHH", "HHHH", "HHHH", "HHHH"]})
    );
    assert_eq!([&replies[2], &replies[3], &replies[6]], [&flagged; 3]);
    assert!(replies[4]["error"].as_str().unwrap().contains("off the board"));
    assert!(replies[5]["error"].is_string());
    assert_eq!([&replies[7], &replies[8]], [&lost; 2]);
}

#[test]
fn a_level_is_chosen_from_the_menu() {
    let replies = sandbox()
        .feed("--frontend text --json", "open 1,1\nlevels\nlevel nope\nlevel 青铜\n")
        .json();
    assert_eq!(replies[0], json!({"state": "menu"}));
    assert!(replies[1]["error"].is_string());
    assert_eq!(replies[2]["levels"][0], "Bronze");
    assert!(replies[3]["error"].as_str().unwrap().contains("Bronze, Gold"));
    assert_eq!(replies[4]["mines_left"], 10);
}

#[test]
fn a_game_can_be_played_by_ear() {
    let lines = "open 1,1\nrow 3\naround 1,3\nflag 2,4\nchord 1,3\nchord 3,2\n";
    let said = sandbox().feed("--frontend text --board small.txt", lines).success();
    let expected = [
        "Opened: 1,1 is blank; 2,1 is blank; 3,1 is a 1; 1,2 is blank; 2,2 is a 1; 3,2 is a 2; 1,3 is a 1; 2,3 is a 2.",
        "Row 3: 1 is a 1; 2 is a 2; 3 and 4 are covered.",
        "1,3 is a 1. It touches 5 cells: 1,2 is blank; 2,2 is a 1; 2,3 is a 2; 1,4 is covered; 2,4 is covered.",
        "Flagged 2,4. Hearts left: 2.",
        "Opened: 1,4 is a 1.",
    ];
    assert_eq!(said.lines().skip(2).take(5).collect::<Vec<_>>(), expected);
    assert!(
        sandbox()
            .feed("--frontend text --lang zh --board small.txt", lines)
            .success()
            .contains("插了旗：2,4")
    );
}

#[test]
fn junk_is_answered_and_never_echoed_raw() {
    let junk = [b"\x1b[2J\xff\n".as_slice(), &vec![b'x'; 1 << 20], b"\nopen 1,1"].concat();
    let said = sandbox().feed("--frontend text --board small.txt", junk).success();
    assert_eq!(said.matches("is not a command").count(), 1);
    assert_eq!(said.matches("That line is too long").count(), 1);
    assert!(said.contains("Opened") && !said.contains('\x1b'));
}

#[test]
fn crowded_and_empty_boards_start_at_once() {
    for mines in 73..=80 {
        let replies = sandbox()
            .feed(&format!("--frontend text --json --size 9x9 --mines {mines}"), "open 5,5")
            .json();
        assert!(matches!(replies[1]["state"].as_str(), Some("playing" | "won")), "{}", replies[1]);
    }
    let replies = sandbox()
        .feed("--frontend text --json --size 1000x1000 --mines 1 --seed 1", "open 1,1")
        .json();
    assert_eq!(replies[1]["state"], "won");
}

#[test]
fn a_line_of_several_cells_gets_one_object_and_stops_where_the_game_ends() {
    let lines = "1,1\n插旗３，３　２，４\no 4,2 9,9\npause\nn\no 4,2 4,1 4,3\n";
    let replies = sandbox().feed("--frontend text --json --board small.txt", lines).json();
    assert_eq!(replies.len(), 7);
    let rows = json!(["001H", "012H", "12FH", "HFHH"]);
    assert_eq!(replies[2], json!({"state": "playing", "mines_left": 1, "rows": rows}));
    assert!(replies[3]["error"].as_str().unwrap().contains("9,9"));
    assert_eq!([&replies[4]["paused"], &replies[4]["rows"]], [&json!(true), &rows]);
    assert!(replies[5]["paused"].is_null());
    assert!(replies[5]["text"].as_str().unwrap().contains("The 1 at 3,1 needs 1 more"));
    assert_eq!(replies[6]["rows"], json!(["001X", "0122", "12FH", "HFHH"]));
}

#[test]
fn a_line_that_is_too_long_to_be_read_whole_is_not_played_in_part() {
    let line = format!("open 1,1{}4,2\nshow", " ".repeat(1 << 16));
    let replies = sandbox().feed("--frontend text --json --board small.txt", line).json();
    assert!(replies[1]["error"].is_string() && replies[2]["state"] == "ready");
}
