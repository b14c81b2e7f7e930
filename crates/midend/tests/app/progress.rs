//! Results, records and the history.

use std::{collections::HashSet, rc::Rc};

use engine::{Board, Rules, Start, State, Tile, Topology};
use levels::Level;
use lovesweeper_midend::{Launch, host::Host, view::RowKind, view::Stroke};
use player::{Player, SMALL, tour::released_machine};

/// Wins a fresh board of the first level in just so many seconds.
fn win_in(player: &mut Player, seconds: u64) {
    player.keys("<\n ");
    player.wait(seconds);
    player.win(0);
}

fn lose_at_once(player: &mut Player) {
    player.keys("<\n ");
    let position = player.position().clone();
    let proofs = solver::Solver::new().deductions(&position).unwrap();
    player.click(
        proofs.iter().find(|proof| proof.claim == solver::Claim::Mine).unwrap().cells[0].index(),
    );
    assert!(player.board().position.tiles().contains(&Tile::Exploded));
}

fn column(player: &Player, title: &str) -> Vec<String> {
    let page = player.page();
    let place = player.columns().iter().position(|column| column.title == title).unwrap();
    page.rows.iter().filter_map(|row| row.cells().get(place).cloned()).collect()
}

#[test]
fn a_result_has_its_rank_its_gap_and_the_pace_of_the_best_before_it() {
    let mut player = Player::with_settings("(figures: Shown)");
    for (seconds, seen, is_festive) in [
        (30, "First win! 30.000", true),
        (20, "New record! 20.000\n10.000 s faster\nRank 1 of 2", true),
        (25, "You won! 25.000\n5.000 s off best\nRank 2 of 3", false),
        (20, "You won! 20.000\nEquals your best\nRank 2 of 4", false),
    ] {
        win_in(&mut player, seconds);
        player.sees(seen);
        assert_eq!(player.app.view().headline.unwrap().is_festive, is_festive);
    }
    win_in(&mut player, 10);
    let series = player.app.view().chart.unwrap().series;
    let ends =
        Vec::from_iter(series.iter().map(|series| (series.stroke, *series.points.last().unwrap())));
    assert_eq!(ends, [(Stroke::Dashes, (1.0, 1.0)), (Stroke::Line, (0.5, 1.0))]);

    player = player.restart();
    player.settle();
    assert_eq!(player.row("Easy").value, "10.000 s");
    player.keys("\n");
    player.sees("Best 10.000 s");
}

#[test]
fn live_figures_are_an_option() {
    for (settings, are_shown) in [("()", false), ("(live_figures: true)", true)] {
        let mut player = Player::with_settings(settings);
        player.start_board(SMALL);
        player.click(0);
        player.wait(4);
        assert_eq!(
            player.text().contains("3BV/s 0.25\nEst. time 24 s"),
            are_shown,
            "{}",
            player.text()
        );
    }
}

#[test]
fn progress_compares_the_latest_games_with_those_before_and_says_how_they_were_lost() {
    let mut player = Player::at_menu();
    for seconds in [40, 50] {
        win_in(&mut player, seconds);
    }
    lose_at_once(&mut player);
    for seconds in [30, 20, 25] {
        win_in(&mut player, seconds);
    }
    player.keys("t");
    player.sees("Won 100% up from 67%\nTime 25.0 s down from 45.0 s");
    player.sees("Overlooked heart 1");
    let chart = player.app.view().chart.unwrap();
    assert_eq!(Vec::from_iter(chart.series.iter().map(|series| series.points.len())), [5, 5, 3]);
    // The average of all five is 33 s, on an axis from 20 s to 60 s.
    assert_eq!(chart.series[1].points[4], (1.0, 0.325));
}

#[test]
fn the_history_sorts_filters_marks_pauses_and_folds_restarts() {
    let mut player = Player::at_menu();
    win_in(&mut player, 20);
    player.keys("<\n p");
    player.wait(100);
    player.keys("p");
    player.wait(30);
    player.win(0);
    for _ in 0..3 {
        player.wait(1);
        lose_at_once(&mut player);
    }
    player.keys("t");
    player.press_button("History");
    let folded = column(&player, "Result");
    assert_eq!(folded[folded.len() - 2..], ["Won", "Won"]);
    assert!(folded[0].ends_with("restarts"), "{folded:?}");
    assert_eq!(column(&player, "Notes")[folded.len() - 2..], ["paused", ""]);
    player.keys("\n");
    assert_eq!(column(&player, "Result"), ["Lost", "Lost", "Lost", "Won", "Won"]);

    let by_time = player.columns().iter().find(|column| column.title == "Time").unwrap().handle;
    player.press(by_time.unwrap());
    assert_eq!(column(&player, "Time")[..2], ["20.000 s", "30.000 s"]);
    player.choose("Show");
    assert_eq!(column(&player, "Result"), ["Won", "Won"]);
    player.keys("jj\n");
    player.sees("Won 20.000");
}

#[test]
fn a_win_by_flags_shows_how_much_of_the_3bv_its_rates_are_of() {
    let mut player = Player::at_menu();
    let board: Board = SMALL.parse().unwrap();
    let rules = board.layout.rules().with_last_flag_ends(true);
    player.app.launch(Launch::Board(board, Some(rules)));
    player.click(0);
    player.wait(4);
    for mine in [3, 10, 13] {
        player.right_click(mine);
    }
    assert_eq!(player.state(), State::Won);
    player.keys("#").sees("3BV 1/6\n3BV/s 0.25");

    player.keys("t");
    player.press_button("History");
    assert_eq!(column(&player, "3BV"), ["1/6"]);
}

/// Wins a fresh board of the first level with the help of a hint.
fn win_with_a_hint(player: &mut Player) {
    player.keys("<\n e");
    player.wait(5);
    player.win(0);
}

#[test]
fn the_first_note_on_a_hinted_win_is_that_it_is_unranked() {
    let mut player = Player::at_menu();
    win_in(&mut player, 20);
    win_with_a_hint(&mut player);
    player.sees("You won! 5.000\nWith help: won't count\nBest 20.000 s");
}

#[test]
fn the_sorted_column_is_never_dropped_and_the_word_unranked_is_the_last_to_go() {
    let mut player = Player::at_menu();
    win_with_a_hint(&mut player);
    player.keys("t");
    player.press_button("History");
    let RowKind::Cells { badges, .. } = &player.page().rows[3].kind else { panic!("no cells") };
    assert_eq!(Vec::from_iter(badges.iter().map(|badge| &badge.text)), ["Won", "unranked"]);

    for title in ["IOE", "3BV/s", "Time", "Date"] {
        let column = player.columns().into_iter().find(|column| column.title == title);
        player.press(column.unwrap().handle.unwrap());
        let mut columns = player.columns();
        assert_eq!(columns.iter().find(|column| column.is_sorted).unwrap().rank, 0, "{title}");
        columns.retain(|column| column.rank > 0);
        assert_eq!(columns.iter().min_by_key(|column| column.rank).unwrap().title, "Notes");
    }
}

#[test]
fn losses_with_a_win_between_them_are_not_folded() {
    let mut player = Player::at_menu();
    let mut play = |cells: &[usize]| {
        player.start_board(SMALL);
        for &cell in cells {
            player.click(cell);
        }
        player.wait(1);
    };
    let (loss, win) = (&[0, 10], &[0, 7, 11, 12, 14, 15]);
    play(loss);
    play(win);
    play(loss);
    play(loss);
    player.keys("t");
    player.press_button("History");
    player.choose("Show");
    player.choose("Show");
    assert_eq!(player.row("Show").value, "Losses");
    assert_eq!(column(&player, "Result"), ["2 restarts", "Lost"]);
}

#[test]
fn the_records_by_ear_have_the_best_time_and_the_streaks() {
    let mut player = Player::at_menu();
    win_in(&mut player, 30);
    win_in(&mut player, 20);
    lose_at_once(&mut player);
    win_in(&mut player, 25);
    let said = player.app.converse("records", player.host.now()).unwrap().sentences.concat();
    assert!(said.starts_with("Easy: won 3 of 4. Best time: 20.000 seconds."), "{said}");
    assert!(said.ends_with("Streak: 1. Best streak: 2."), "{said}");
}

#[test]
fn a_level_with_no_games_shows_its_own_records() {
    let mut player = Player::at_menu();
    win_in(&mut player, 20);
    player.keys("<").open_all_levels();
    player.press(player.card("Tiny").more.unwrap());
    player.choose("Its records");
    assert_eq!(player.row("Level").value, "Tiny");
    player.sees("Best time -\nNo game has counted yet");
    player.sees("1 game in History");

    player.choose("Level");
    assert_eq!(player.row("Level").value, "Easy");
    player.sees("Best time 20.000");

    player.start_board(SMALL);
    player.keys("t");
    assert_eq!(player.row("Level").value, "4x4/3");
}

#[test]
fn a_level_that_was_left_without_a_move_is_played_and_not_continued() {
    let mut player = Player::at_menu();
    player.choose("Tiny");
    player.restart().sees("Play Tiny");

    let mut player = Player::at_menu();
    let puzzle: Board = "# puzzle\noo.*\noo..\n..*.\n".parse().unwrap();
    player.app.launch(Launch::Level(Level::unnamed(puzzle.layout.rules()).unwrap()));
    assert!(player.app.board().is_some());
    player.keys("<");
    assert!(player.page().rows[0].label.starts_with("Play"), "{}", player.text());
}

#[test]
fn a_game_to_continue_promises_nothing_of_its_first_cell() {
    let mut player = Player::at_menu();
    let rules = Rules::new(Topology::new(9, 9).unwrap(), 30).unwrap().with_start(Start::Safe);
    player.app.launch(Launch::Level(Level::unnamed(rules).unwrap()));
    player.right_click(1);
    player = player.restart();
    player.sees("9x9, 30 hearts no free opening");

    player.keys("\n");
    player.click(0);
    player = player.restart();
    player.sees("Continue");
    assert_eq!(player.card("Continue 9x9/30").badges, []);
}

#[test]
fn a_win_by_the_first_click_is_unranked() {
    let mut player = Player::at_menu();
    player.choose("Tiny");
    player.click(0);
    player.sees("You won! 0.000\nOne click: no record");
    player.sees("One click won it, so it doesn't count as a record.");
    player.keys("t");
    player.sees("No game has counted yet");
    player.press_button("History");
    assert_eq!(column(&player, "Notes"), ["unranked"]);
}

#[test]
fn the_best_time_without_flags_leaves_out_a_win_whose_flag_was_taken_away() {
    let mut player = Player::at_menu();
    win_in(&mut player, 30);
    player.start_level("Easy").keys(" ");
    let covered = player.drawn_as(Tile::Covered)[0];
    player.right_click(covered).right_click(covered).wait(20).win(0);
    player.keys("t").sees("Best time 20.000");
    player.still_sees("Best without flags 30.000 s");
    player.still_sees("Most wins in 100 2");
    assert!(player.say("records").unwrap().contains("without flags: 30.000 seconds"));
}

#[test]
fn the_records_are_shown_before_an_old_releases_wins_have_been_read_for_flags() {
    let mut player = Player::on(Rc::new(released_machine()));
    player.settle().holds_jobs = true;
    player.keys("t");
    let unread = |player: &Player| {
        let games = player.store().history().entries;
        games.iter().filter(|game| game.may_be_best_without_flags()).count()
    };
    player.host.run_jobs();
    player.settle().still_sees("Best time");
    assert!(unread(&player) > 0);

    player.holds_jobs = false;
    player.settle();
    assert_eq!(unread(&player), 0);
}

#[test]
fn another_order_or_page_of_the_history_starts_from_its_top() {
    let mut player = Player::at_menu();
    for _ in 0..51 {
        player.start_board("..*").click(0);
    }
    player.keys("tt");
    let mut ids = vec![player.app.view().id];
    ids.push(player.choose("Next page").app.view().id);
    ids.push(player.choose("Sort by").app.view().id);
    let by_speed = player.columns().into_iter().find(|column| column.title == "3BV/s").unwrap();
    ids.push(player.keys("$").press(by_speed.handle.unwrap()).app.view().id);
    assert_eq!(HashSet::<_>::from_iter(ids).len(), 4);
    assert_eq!(player.page().focus, 3);
}

#[test]
fn the_records_open_on_a_board_of_ones_own_if_no_listed_level_has_been_played() {
    let mut player = Player::at_menu();
    player.keys("c40↓1↓1\n").click(20).win(500).keys("<t");
    assert_eq!(player.row("Level").value, "40x1/1");
}
