//! A no-guess shape in several pieces, through each way in which a board is kept or passed on.

use serde_json::Value;

use crate::sandbox;

const LEVELS: &str = r######"[(name: "Isles", mines: 12, no_guess: true, shape: [
    "#####.#####.#####",
    "#####.#####.#####",
    "#####.#####.#####",
    "#####.#####.#####",
    "#####.#####.#####",
])]"######;

/// Returns the rows that the text frontend shows last, after `lines`.
fn rows_after(sandbox: &harness::Sandbox, arguments: &str, lines: &str) -> Value {
    let arguments = format!("--frontend text --json --levels isles.ron {arguments}");
    sandbox.feed(&arguments, lines).json().pop().unwrap()["rows"].clone()
}

#[test]
fn each_piece_opens_at_the_first_click_however_the_board_comes() {
    let sandbox = sandbox();
    sandbox.write("isles.ron", LEVELS);
    let rows = rows_after(&sandbox, "--level Isles --seed 3", "1,1\n");
    let middle_row = rows[2].as_str().unwrap().as_bytes();
    assert_eq!([middle_row[8], middle_row[14]], *b"00", "{rows}");
    assert_eq!(rows_after(&sandbox, "--resume", "status\n"), rows);

    let generate = "--levels isles.ron generate --level Isles --seed 3 --first 1,1";
    sandbox.write("board.txt", sandbox.run(generate).success());
    assert_eq!(rows_after(&sandbox, "--board board.txt", ""), rows);
    assert_eq!(sandbox.run("autoplay --board board.txt --json").json()[0]["won"], 1);

    let dealt = sandbox.run(&format!("{generate} --json")).json().remove(0);
    let code = dealt["code"].as_str().unwrap();
    assert_eq!(rows_after(&sandbox, &format!("--board {code}"), "retry\n"), rows);
}
