//! Packs of puzzles: their cards and ticks, a puzzle's screen, and Next.

use std::rc::Rc;

use engine::State;
use lovesweeper_midend::{Input, Language, view::Icon};
use player::{PACK, Player, Setup};

const MINE_OF_CORNER: usize = 3;
const SAFE_IN_CORNER: usize = 12;

fn at_menu() -> Player {
    Player::with_file("levels.ron", PACK)
}

fn labels(player: &Player) -> Vec<String> {
    player.page().rows.into_iter().map(|row| row.label).collect()
}

fn ticked(player: &Player) -> Vec<String> {
    let rows = player.page().rows.into_iter();
    rows.filter(|row| row.icon == Some(Icon::Tick)).map(|row| row.label).collect()
}

#[track_caller]
fn check_no_speed(text: &str) {
    for figure in ["3BV", "IOE", "Best", "unranked", "Seconds", " s:", " s.", "Est."] {
        assert!(!text.contains(figure), "{figure:?} is in:\n{text}");
    }
}

#[test]
fn a_pack_is_one_card_that_opens_at_its_first_unsolved_puzzle() {
    let mut player = at_menu();
    assert_eq!(labels(player.open_all_levels()), ["Lunch", "Alone", "Puzzle packs", "Warm-up"]);
    assert_eq!(player.row("Warm-up").detail, "0 of 3 solved");
    assert_eq!(player.card("Warm-up").progress, None);

    player.start_level("Corner").win(100).start_level("Step").win(100);
    let mut player = player.restart();
    player.settle();
    assert_eq!(player.row("Warm-up").detail, "2 of 3 solved");
    assert_eq!(labels(&player)[0], "Play Wall");
    player.choose("Warm-up");
    assert_eq!(ticked(&player), ["1. Corner", "3. Step"]);
    assert_eq!(player.selected(), "2. Wall");
}

#[test]
fn packs_share_a_heading_and_leave_other_levels_their_cards() {
    let puzzle = |name, group| format!(r##"(name: "{name}", group: "{group}", puzzle: ["o*#"]),"##);
    let puzzles = [("A", "One"), ("B", "One"), ("C", "Two"), ("D", "Two"), ("E", "Mixed")];
    let mut file = String::from_iter(puzzles.map(|(name, group)| puzzle(name, group)));
    file += r#"(name: "Dealt", group: "Mixed", width: 5, height: 5, mines: 3),"#;
    file += &(puzzle("F", "Mixed") + &puzzle("G", "Single"));
    let mut player = Player::with_file("levels.ron", &format!("[{file}]"));
    assert_eq!(player.selected(), "Play Dealt");
    let expected = "Puzzle packs|One|Two|Mixed|Mixed|Dealt|Single|G";
    assert_eq!(labels(player.open_all_levels()).join("|"), expected);
}

#[test]
fn next_goes_round_the_unsolved_puzzles_and_then_says_that_the_pack_is_done() {
    let mut player = at_menu();
    player.start_level("Wall").win(100).sees("Solved! 1");
    assert_eq!(player.controls(), ["Next", "Review", "Share", "More"]);
    player.press_button("Next").sees("Warm-up, 3 of 3");
    player.win(100).keys("\n").sees("Warm-up, 1 of 3");
    player.win(100).sees("Pack done!");
    player.press_button("Next").still_sees("You solved the whole pack!");
    assert_eq!(ticked(&player).len(), 3);
    player.keys("<");
    assert_eq!(player.selected(), "Warm-up");
    assert_eq!(ticked(&player), ["Warm-up"]);
    assert_eq!(labels(&player)[0], "Play Lunch");
}

#[test]
fn a_lone_puzzle_is_ticked_and_never_says_0_percent() {
    let mut player = at_menu();
    player.choose("Alone").right_click(2).keys("<");
    assert_eq!(player.card("Alone").progress, None);
    player.sees_no("0%");
    player.choose("Alone").win(100).press_button("Next");
    assert_eq!(player.selected(), "Alone");
    assert_eq!(ticked(&player), ["Alone"]);
}

#[test]
fn a_win_after_undo_and_a_hint_ticks_a_puzzle_but_a_loss_does_not() {
    let mut player = at_menu();
    player.start_level("Corner").click(MINE_OF_CORNER);
    assert_eq!(player.other_copy().settle().row("Warm-up").detail, "0 of 3 solved");
    player.keys("ue").win(100);
    assert_eq!(player.restart().settle().row("Warm-up").detail, "1 of 3 solved");
}

#[test]
fn a_tick_follows_the_board_and_not_the_name() {
    let mut player = at_menu();
    player.start_level("Step").win(100).keys("<");
    player.wait(1).write("levels.ron", &PACK.replace("Step", "Stair"));
    assert_eq!(ticked(player.wait(1)), ["3. Stair"]);
    player.write("levels.ron", &PACK.replace(r##""#*#"]"##, r##""*##"]"##));
    assert!(ticked(player.wait(1)).is_empty());
}

#[test]
fn a_puzzle_has_its_description_and_one_way_to_start_again_but_no_speed() {
    let mut player = Player::with_settings("(live_figures: true)");
    player.write("levels.ron", PACK);
    player.wait(1).start_level("Corner").sees("Begin with the 1 at the top.");
    let check = |player: &mut Player, controls: &[&str]| {
        check_no_speed(&player.text());
        assert_eq!(player.board().clock, "");
        assert_eq!(player.controls(), controls);
        player.keys(".").sees_no("Retry");
        player.keys("<");
    };
    check(player.wait(2).click(SAFE_IN_CORNER), &["Retry", "Flag mode", "Hint", "More"]);
    check(player.click(MINE_OF_CORNER), &["Retry", "Undo", "Why?", "More"]);
    check(player.keys("*"), &["Retry", "Undo", "Why?", "More"]);
    player.press_button("Retry").win(500);
    check_no_speed(&player.text());
    assert!(player.app.view().chart.is_none());
    player.keys(".").choose("Retry this board");
    assert_eq!(player.state(), State::Playing);
    player.win(500);
    check_no_speed(&player.app.close().text);
}

#[test]
fn a_puzzle_that_was_left_goes_on_from_its_card() {
    let mut player = at_menu();
    player.start_level("Corner").click(SAFE_IN_CORNER).click(MINE_OF_CORNER).keys("u");
    let begun = player.position().rows();
    player.keys("<");
    assert_eq!(player.selected(), "1. Corner");
    player.choose("2. Wall").keys("<").choose("1. Corner");
    assert_eq!(player.position().rows(), begun);
}

#[test]
fn an_own_puzzle_in_a_pack_is_changed_copied_and_removed() {
    let mut player = at_menu();
    player.choose("Warm-up").keys("$.").choose("Change or remove it");
    player.choose("Hexagons").choose("Save the changes");
    assert_eq!(player.selected(), "3. Step");
    assert!(player.read("levels.ron").contains("grid: Hex"));

    player.keys("c");
    player
        .send(Input::Text(player.row("Name").handle, "Stair".into()))
        .choose("Add as a new level");
    assert_eq!(player.selected(), "4. Stair");

    player.keys("c$\n$\n");
    assert!(!player.read("levels.ron").contains("Stair"));
    assert_eq!(player.row("Warm-up").detail, "0 of 3 solved");
}

#[test]
fn an_open_pack_that_leaves_the_file_closes() {
    let mut player = at_menu();
    player.choose("Warm-up").keys("$");
    player.write("levels.ron", r#"[(name: "Lunch", width: 8, height: 8, mines: 10)]"#);
    assert_eq!(labels(player.wait(1))[..2], ["Play Lunch", "Lunch"]);
}

#[test]
fn a_pack_is_played_by_ear() {
    for (language, lines) in [
        (Language::English, ["next", "level warm-up", "status", "levels", "retry"]),
        (Language::Chinese, ["下一题", "关卡 热身", "状态", "关卡", "重玩"]),
    ] {
        let [next, pack, status, levels, retry] = lines;
        let mut player = Player::new(Rc::default(), Setup { levels: PACK, language });
        let mut transcript = String::new();
        let corner = "4,2 4,3 1,4 3,4 4,4";
        for line in [next, pack, status, "4,1", retry, corner, "1,1", levels, next, "1,2", next]
            .into_iter()
            .chain(["1,2 3,2", next, next, "3,2 5,2", next])
        {
            let answer = player.wait(1).say(line).unwrap_or_else(|refusal| format!("! {refusal}"));
            transcript += &format!("> {line}\n{answer}\n");
        }
        check_no_speed(&transcript);
        insta::assert_snapshot!(format!("by_ear_{}", language.tag()), transcript);
    }
}
