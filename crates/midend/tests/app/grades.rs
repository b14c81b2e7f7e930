//! Graded levels and puzzles, on the screens and by ear.

use engine::State;
use lovesweeper_midend::{Hosting, Key, Launch};
use player::Player;

const LEVELS: &str = r####"[
    (name: "Knot", width: 9, height: 9, mines: 14, grade: Hard),
    (name: "Hopeless", width: 3, height: 3, mines: 1, grade: Evil),
    (name: "Corner", puzzle: ["ooo*", "ooo#", "oo*#", "#*##"]),
    (name: "Any", width: 9, height: 9, mines: 14, no_guess: true),
]"####;
const CORNER: [&str; 4] = ["001H", "012H", "12HH", "HHHH"];
const MINE: usize = 3;

fn at_menu() -> Player {
    Player::with_file("levels.ron", LEVELS)
}

fn playing(level: &str) -> Player {
    let mut player = at_menu();
    player.open_all_levels().choose(level);
    player
}

fn rows(player: &Player) -> Vec<String> {
    player.position().rows()
}

fn say(player: &mut Player, line: &str) -> String {
    player.say(line).unwrap_or_else(|refusal| refusal)
}

#[test]
fn the_result_and_the_review_give_the_grade_and_the_record_is_the_level_s_own() {
    let mut player = playing("Knot");
    assert!(player.app.view().subtitle.contains("hard logic"));
    player.win(100);
    player.sees("Grade Hard");
    player.keys("w").sees("Review: Knot");
    player.still_sees("Grade Hard");

    let mut player = player.restart();
    player.settle();
    assert!(!player.row("Knot").value.is_empty() && player.row("Any").value.is_empty());
}

#[test]
fn any_no_guess_board_has_a_grade_and_an_ordinary_one_has_none() {
    let mut player = playing("Any");
    player.win(100);
    player.sees("Grade ");

    let mut player = Player::begun();
    player.win(100);
    player.sees_no("Grade");
}

#[test]
fn a_grade_that_cannot_be_dealt_is_said_so_with_what_to_change() {
    let mut player = playing("Hopeless");
    player.click(0);
    assert_eq!(player.state(), State::Ready);
    player.sees("No Evil board was found. Try an easier grade, or about one heart in five");
    let answer = say(&mut player, "open 1,1");
    assert!(answer.starts_with("No Evil board") && answer.contains("type ordinary"), "{answer}");
    say(&mut player, "ordinary");
    player.click(0);
    assert_ne!(player.state(), State::Ready);
}

#[test]
fn the_form_asks_for_a_grade_and_saves_it() {
    let mut player = at_menu();
    player.keys("c\t\t\t\t\t\t");
    player.key(Key::Right);
    player.sees("Grade Evil");
    player.choose("Save the changes");
    assert_eq!(player.read("levels.ron"), LEVELS.replace("Hard", "Evil"));

    player.keys("c");
    player.choose("No guessing");
    player.sees("Grade Any");
}

#[test]
fn the_form_keeps_a_puzzle() {
    let mut player = playing("Corner");
    player.keys("<c");
    player.sees_no("Width");
    player.choose("Hexagons");
    player.choose("Save the changes");
    assert_eq!(
        player.read("levels.ron"),
        LEVELS.replace(r###""#*##"])"###, r###""#*##"], grid: Hex)"###)
    );
}

#[test]
fn a_puzzle_is_saved_resumed_retried_and_shared() {
    let mut player = playing("Corner");
    assert_eq!(rows(&player), CORNER);
    player.sees("Cleared 0%");
    player.click(12);
    let begun = rows(&player);

    let mut player = player.restart();
    player.choose("Continue Corner");
    player.keys("p");
    assert_eq!(rows(&player), begun);
    player.click(MINE);
    assert_eq!(player.state(), State::Lost);
    player.keys("r");
    assert_eq!(rows(&player), CORNER);
    player.win(100).sees("Solved!");
    player.sees("Grade ");

    let code = player.app.close().code.unwrap();
    let mut friend = Player::at_menu();
    friend.paste(&code);
    assert_eq!(rows(&friend), CORNER);
}

#[test]
fn a_puzzle_is_read_aloud_replayed_and_raced_as_a_ghost() {
    let mut player = at_menu();
    let introduction = say(&mut player, "level Corner");
    assert!(introduction.contains("same board every time") && introduction.contains("Row 3"));
    player.wait(1);
    let ending = say(&mut player, "open 4,2 4,3 1,4 3,4 4,4");
    assert!(ending.contains("This board's grade is"), "{ending}");
    player.settle();

    let store = player.store();
    let log = store.load(&store.history().entries[0].id).unwrap();
    let mut player = player.restart();
    player.app.launch(Launch::Watch(log.clone()));
    assert_eq!(player.board().position.rows()[2], "12HH");
    player.wait(5);
    assert_eq!(player.board().position.rows()[2], "12F1");
    player.app.launch(Launch::Ghost(log));
    assert_eq!(rows(&player), CORNER);
    player.win(100);
    player.sees("The ghost was");
}

#[test]
fn a_race_deals_at_its_grade_and_refuses_a_puzzle() {
    let mut host = at_menu();
    let hosting = |host: &Player, level| {
        Hosting::on(&*host.host, host.app.levels().find(level).unwrap().clone())
    };
    let refusal = host.app.host(hosting(&host, "Corner")).unwrap_err();
    assert!(refusal.contains("a puzzle cannot be raced"), "{refusal}");

    let hopeless = hosting(&host, "Hopeless");
    let room = hopeless.room.clone();
    host.app.host(hopeless).unwrap();
    let mut guest = host.neighbour();
    guest.app.join("127.0.0.1:15683", room, Some("Ada")).unwrap();
    guest.settle();
    host.settle();
    host.keys("n");
    host.sees("No Evil board was found");

    assert!(say(&mut host, "level Corner").contains("a puzzle cannot be raced"));
    say(&mut host, "level Knot");
    say(&mut host, "start");
    host.settle();
    host.wait(3);
    guest.settle();
    guest.win(100);
    guest.sees("Grade Hard");
    assert!(say(&mut guest, "status").contains("grade is Hard"));
}
