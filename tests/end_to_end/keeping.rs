mod disks;

use std::thread;

use engine::{Coord, Dice, Seed, Topology};
use harness::{Display, Sandbox};
use serde_json::Value;

use crate::{
    players::{AtTerminal, Player, Typist, dealt, winning_clicks},
    sandbox,
};

const TEXT: &str = "--frontend text --json";

fn column(sandbox: &Sandbox, field: &str) -> Vec<Value> {
    sandbox.run("history --json").json().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn every_move_that_was_shown_survives_a_kill() {
    let (mut dice, level) = (Dice::new(Seed(1)), "--level Intermediate --seed 3");
    let clicks = winning_clicks(&dealt(&sandbox(), level));
    for _ in 0..12 {
        let sandbox = sandbox();
        let Typist(mut talk) = Typist::start(&sandbox, level);
        clicks.iter().for_each(|at| talk.say(&format!("open {at}")));
        let heard = (0..=dice.below(clicks.len())).map(|_| talk.hear()).last();
        let unread = talk.kill().iter().rev().find_map(|line| serde_json::from_str(line).ok());
        let shown: Value = unread.or(heard).unwrap();

        if column(&sandbox, "state").is_empty() {
            let resumed = sandbox.run(&format!("{TEXT} --resume")).json().remove(0);
            let cells = |board: &Value| board["rows"].to_string().into_bytes();
            assert!(
                cells(&shown)
                    .iter()
                    .zip(cells(&resumed))
                    .all(|(&was, is)| was == is || was == b'H')
            );
        } else {
            assert_eq!(column(&sandbox, "state"), ["won"]);
        }
    }
}

#[test]
fn two_writers_that_are_killed_lose_no_finished_game() {
    let sandbox = sandbox();
    let write = |seed| {
        let mut dice = Dice::new(Seed(seed));
        let rounds = (0..5).map(|_| {
            let Typist(mut talk) = Typist::start(&sandbox, "--size 2x1 --mines 1 --seed 1");
            (0..10).for_each(|_| talk.say("open 1,1\nnew"));
            let mut lines: Vec<String> =
                (0..dice.below(20)).map(|_| talk.hear().to_string()).collect();
            lines.extend(talk.kill());
            lines.iter().filter(|line| line.contains("won")).count()
        });
        rounds.sum::<usize>()
    };
    let shown: usize = thread::scope(|scope| {
        [1, 2].map(|seed| scope.spawn(move || write(seed))).map(|writer| writer.join().unwrap())
    })
    .iter()
    .sum();
    let ids = column(&sandbox, "id");
    // A game may be saved, and its process killed before it could say so.
    assert!((shown..=shown + 10).contains(&ids.len()), "{} kept of {shown}", ids.len());
    let all = Vec::from_iter(ids.iter().map(|id| id.as_str().unwrap())).join(" ");
    assert!(
        sandbox.run(&format!("review --json {all}")).json().iter().all(|game| game["won"] == true)
    );
}

#[test]
fn a_game_begun_in_the_terminal_is_finished_in_the_window() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let mut terminal =
        AtTerminal::start(&sandbox, "--board small.txt", &Topology::new(4, 4).unwrap());
    [(0, 0), (3, 1), (3, 2), (2, 3), (3, 3)]
        .into_iter()
        .for_each(|(x, y)| terminal.open(Coord::new(x, y)));
    terminal.pty.expect("92%");
    sandbox.run(&format!("{TEXT} --resume")).fails_with(1, "open in a terminal");
    harness::signal(terminal.pty.id(), "KILL");
    terminal.pty.wait();

    let window = display.open(sandbox.command("--frontend pixel --json --resume"));
    // The cursor is where the last click was.
    window.keys("phhh ");
    let summary = window.quit();
    assert_eq!((&summary["state"], &summary["left"]), (&"won".into(), &6.into()));
    assert_eq!(column(&sandbox, "state"), ["won"]);
}

#[test]
fn abandoned_games_count_as_losses_and_known_boards_are_unranked() {
    let (sandbox, level) = (sandbox(), "--size 30x16 --mines 200");
    sandbox.feed(&format!("{TEXT} {level}"), "open 5,5\nnew\nnew\nopen 5,5").success();
    sandbox.feed(&format!("{TEXT} --board small.txt"), "open 4,1\nretry\nopen 4,1").success();
    sandbox.run(&format!("{TEXT} {level}")).success();
    assert_eq!(
        column(&sandbox, "state"),
        ["abandoned", "lost", "lost"],
        "only a move in a new game of its own level abandons a saved one"
    );
    sandbox.feed(&format!("{TEXT} {level}"), "open 5,5").success();
    assert_eq!(column(&sandbox, "state"), ["abandoned", "lost", "lost", "abandoned"]);
    assert_eq!(column(&sandbox, "ranked"), [true, false, false, true]);
    let records = sandbox.run("records --json").json();
    assert_eq!(
        (records.len(), &records[0]["games"], &records[0]["won"]),
        (1, &2.into(), &0.into())
    );
}

#[test]
fn without_a_disk_it_plays_on_and_says_so() {
    let play = "exec \"$0\" --frontend text --json --size 2x1 --mines 1";
    for obstacle in ["ulimit -f 0", "echo > home"] {
        let outcome = Sandbox::finish(sandbox().script(&format!("{obstacle}; {play}")), "open 1,1");
        assert!(outcome.out.contains(r#""state":"won""#), "{outcome:?}");
        outcome.fails_with(1, "Not saving");
    }
}

#[test]
fn records_follow_a_renamed_level_and_csv_is_safe() {
    let sandbox = sandbox();
    let name = |name: &str| {
        sandbox.write("levels.ron", format!("[(name: {name:?}, width: 9, height: 9, mines: 40)]"))
    };
    name("=1+\"1\";@x");
    sandbox.feed(TEXT, "level =1+\"1\";@x\nopen 1,1\nnew").success();
    assert!(
        sandbox.run("history --csv").success().contains(",\"'=1+\"\"1\"\";@x\",\"abandoned\",")
    );
    name("Renamed");
    assert!(sandbox.run("records").success().starts_with("Renamed: Best time -"));
}

#[test]
fn quick_play_needs_few_descriptors() {
    let sandbox = sandbox();
    let play = "ulimit -n 32; exec \"$0\" --frontend text --json --size 30x16 --mines 200";
    Sandbox::finish(sandbox.script(play), "open 5,5\nnew\n".repeat(500)).success();
    assert_eq!(column(&sandbox, "id").len(), 500);
}

#[test]
fn a_deleted_history_is_mended_and_the_player_is_told_once() {
    let sandbox = sandbox();
    sandbox.feed(&format!("{TEXT} --size 9x9 --mines 40"), "open 1,1\nnew\n".repeat(2)).success();
    std::fs::remove_file(sandbox.path("home/history.txt")).unwrap();
    let records = sandbox.run("records --json");
    assert!(records.err.contains("2 games were missing from the history"), "{records:?}");
    assert_eq!(records.json()[0]["games"], 2);
    assert_eq!(sandbox.run("records --json").err, "");

    let id = column(&sandbox, "id").remove(0);
    let review = sandbox.run(&format!("review --json home/games/{}.game", id.as_str().unwrap()));
    assert_eq!(review.json()[0]["mines"], 40);
}

#[test]
fn another_machine_s_games_and_other_programs_replays_are_imported_once() {
    let sandbox = sandbox();
    // Either end of this board may win, and both games are ranked.
    sandbox.feed(&format!("{TEXT} --size 3x1 --mines 1"), "open 2,1\nopen 1,1").success();
    sandbox
        .feed(&format!("{TEXT} --board small.txt"), "open 1,1\nopen 4,1\nretry\nopen 4,2")
        .success();
    sandbox.run("export last lost.evf").success();
    let ids = column(&sandbox, "id");
    let states = column(&sandbox, "state");
    std::fs::rename(sandbox.path("home"), sandbox.path("laptop")).unwrap();

    let tally = |paths: &str| {
        let tally = sandbox.run(&format!("import --json {paths}")).json().remove(0);
        ["added", "skipped", "unfinished"].map(|field| tally[field].as_u64().unwrap())
    };
    assert_eq!(tally("laptop"), [2, 0, 1]);
    assert_eq!(column(&sandbox, "id"), ids);
    assert_eq!(tally("laptop/games lost.evf lost.evf"), [0, 4, 0]);
    assert_eq!(column(&sandbox, "ranked").iter().filter(|&ranked| ranked == true).count(), 1);
    assert_eq!(column(&sandbox, "state"), states);
    sandbox.run("import nowhere lost.evf").fails_with(1, "nowhere");
}

#[test]
fn a_game_s_file_says_when_its_first_cell_was_opened() {
    let sandbox = sandbox();
    sandbox.feed(&format!("{TEXT} --size 2x1 --mines 1"), "open 1,1").success();
    let id = column(&sandbox, "id").remove(0);
    assert!(
        sandbox.read(&format!("home/games/{}.game", id.as_str().unwrap())).contains("\nstarted 1")
    );
}

#[test]
fn resume_brings_back_the_game_of_the_level_that_was_chosen() {
    let sandbox = sandbox();
    for level in ["--size 30x16 --mines 200", "--size 20x16 --mines 150"] {
        sandbox.feed(&format!("{TEXT} {level}"), "open 5,5").success();
    }
    let said = sandbox.feed("--frontend text --size 30x16 --mines 200", "resume").success();
    assert!(said.contains("Type resume") && said.matches("30 columns").count() == 2, "{said}");
}
