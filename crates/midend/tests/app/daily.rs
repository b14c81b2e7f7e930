//! The daily board: which try counts, the streak, and the calendar.

use engine::{State, Tile};
use lovesweeper_midend::{Key, Request, view::Arrangement};
use player::Player;

/// The machine in memory starts at noon on this Saturday.
const TODAY: &str = "2026-02-14";
const DAY_IN_SECONDS: u64 = 24 * 60 * 60;

fn open_calendar(player: &mut Player) -> &mut Player {
    while !player.app.is_at_menu() {
        player.keys("<");
    }
    player.keys("t").choose("Daily boards")
}

/// Returns what the calendar says of today, and the streak.
fn today_and_streak(player: &mut Player) -> (String, String) {
    let page = open_calendar(player).page();
    (page.rows[page.focus].value.clone(), player.app.view().headline.unwrap().figure)
}

fn flag_a_cell(player: &mut Player) -> &mut Player {
    let covered = player.drawn_as(Tile::Covered)[0];
    player.right_click(covered).right_click(covered)
}

/// Wins the game in hand, so many seconds after a first move.
fn win_in(player: &mut Player, seconds: u64) -> &mut Player {
    flag_a_cell(player).wait(seconds).win(0)
}

#[track_caller]
fn check_today(play: impl Fn(Player) -> Player, state: &str, streak: &str) {
    let mut player = Player::at_menu();
    player.start_daily(TODAY);
    let mut player = play(player);
    assert_eq!(today_and_streak(&mut player), (state.into(), streak.into()));
    assert_eq!(today_and_streak(&mut player.restart()), (state.into(), streak.into()));
}

#[test]
fn a_faster_second_try_does_not_count() {
    let play = |mut player: Player| {
        win_in(&mut player, 30).start_daily(TODAY);
        win_in(&mut player, 10);
        player
    };
    check_today(play, "Cleared in 30.0 s", "1");
}

#[test]
fn undo_and_retry_do_not_mend_a_loss() {
    for command in ["undo", "retry", "daily"] {
        let mut player = Player::at_menu();
        player.start_daily(TODAY).blunder().say(command).unwrap();
        player.win(0);
        let (state, streak) = today_and_streak(&mut player);
        assert!(state.starts_with("Lost after") && streak == "0", "{command}: {state}");
    }
}

#[test]
fn starting_again_gives_the_day_up() {
    let play = |mut player: Player| {
        flag_a_cell(&mut player).keys("r").win(0);
        player
    };
    check_today(play, "Given up", "0");
}

#[test]
fn looking_and_leaving_costs_nothing() {
    let play = |mut player: Player| {
        player.keys("<");
        let mut player = player.restart();
        win_in(player.start_daily(TODAY).keys("r"), 5);
        player
    };
    check_today(play, "Cleared in 5.0 s", "1");
}

#[test]
fn help_before_the_first_move_is_not_forgotten_by_leaving() {
    for keys in ["e", "o"] {
        let play = |mut player: Player| {
            player.keys(keys).start_level("Easy");
            let mut player = player.restart();
            player.start_daily(TODAY).keys("p").win(0);
            player
        };
        check_today(play, "Cleared with help", "0");
    }
}

#[test]
fn quitting_keeps_the_first_try_and_its_clock() {
    let play = |mut player: Player| {
        flag_a_cell(&mut player).wait(20);
        let mut player = player.restart();
        assert_eq!(today_and_streak(&mut player).0, "Not finished yet");
        player.press_button("Finish today's").keys("p").wait(3).win(0);
        player
    };
    check_today(play, "Cleared in 23.0 s", "1");
}

#[test]
fn new_leads_to_the_last_level_and_keeps_the_first_try() {
    let mut player = Player::at_menu();
    flag_a_cell(player.start_level("Tiny").start_daily(TODAY)).keys("n");
    assert_eq!(player.app.view().title, "Tiny");
    player.click(0);
    assert_eq!(today_and_streak(&mut player).0, "Not finished yet");
}

#[test]
fn a_second_copy_cannot_begin_a_board_that_the_first_has_on_screen() {
    let mut player = Player::at_menu();
    flag_a_cell(player.start_daily(TODAY));
    let mut other = player.other_copy();
    assert!(other.app.play_daily(None).is_err());

    win_in(&mut player, 7);
    other.start_daily(TODAY).blunder();
    assert_eq!(today_and_streak(&mut other).0, "Cleared in 7.0 s");
}

#[test]
fn a_streak_grows_each_day_and_a_late_day_does_not_mend_it() {
    let mut player = Player::at_menu();
    for date in [TODAY, "2026-02-15"] {
        player.start_daily(date).win(0).wait(DAY_IN_SECONDS);
    }
    assert_eq!(today_and_streak(&mut player), ("Not played yet".into(), "2".into()));

    player.wait(DAY_IN_SECONDS).press_button("Play today's").win(0);
    open_calendar(&mut player).choose("Monday 16 February").win(0);
    assert_eq!(today_and_streak(&mut player).1, "1");
    player.still_sees("Monday 16 February Cleared late, in 0.0 s");
    player.still_sees("Best streak 2\nDays cleared 4");
}

#[test]
fn the_calendar_goes_by_days_weeks_and_months_but_never_past_today() {
    let mut player = Player::at_menu();
    open_calendar(&mut player);
    let Arrangement::Calendar(month) = player.page().arrangement else { panic!("no calendar") };
    assert_eq!((month.place(1), month.place(14), month.today), ((6, 0), (5, 2), Some(14)));

    for (key, selected) in [
        (Key::Right, "Saturday 14 February"),
        (Key::Up, "Saturday 7 February"),
        (Key::Right, "Sunday 8 February"),
        (Key::Down, "Saturday 14 February"),
        (Key::PageDown, "Saturday 14 February"),
        (Key::PageUp, "Wednesday 14 January"),
        (Key::End, "Saturday 31 January"),
        (Key::PageDown, "Saturday 14 February"),
        (Key::Home, "Month"),
        (Key::Down, "Sunday 1 February"),
        (Key::Left, "Sunday 1 February"),
    ] {
        assert_eq!(player.key(key).selected(), selected, "{key:?}");
    }
    let tomorrow = player.row("Sunday 15 February").handle;
    assert!(player.press(tomorrow).app.board().is_none());
    assert!(player.say("daily 2026-02-15").is_err());
}

#[test]
fn the_board_is_found_by_a_job_and_comes_with_its_opening() {
    let mut player = Player::at_menu();
    open_calendar(&mut player).holds_jobs = true;
    assert!(player.keys("\n").app.board().is_none());
    player.holds_jobs = false;
    assert_eq!(player.settle().state(), State::Playing);
    assert_eq!(player.app.view().title, "Daily 2026-02-14");
}

#[test]
fn the_shared_line_has_the_result_and_the_streak_and_nothing_of_the_board() {
    let mut player = Player::at_menu();
    player.start_daily(TODAY).win(0).wait(DAY_IN_SECONDS);
    win_in(player.start_daily("2026-02-15"), 83);
    let line = "lovesweeper daily 2026-02-15 (Evil): Cleared in 83.0 s. 2 days in a row!";
    assert_eq!(player.say("share").unwrap(), line);

    open_calendar(&mut player).keys("\n").choose("Share this result");
    assert!(player.app.take_requests().contains(&Request::Copy(line.into())));
    player.choose("Review this game").sees("Won 83.000");
}

#[test]
fn the_result_gives_the_streak_shares_no_code_and_leads_to_the_calendar() {
    let mut player = Player::at_menu();
    player.start_daily(TODAY).sees("Only your first try counts");
    win_in(&mut player, 9).sees("1-day streak");
    player.press_button("Share");
    let line = "lovesweeper daily 2026-02-14 (Hard): Cleared in 9.0 s.";
    assert!(player.app.take_requests().contains(&Request::Copy(line.into())));
    assert_eq!(player.controls()[0], "Calendar");
    assert_eq!(player.keys("\n").selected(), "Saturday 14 February");
    player.keys("\n").choose("Play again, for practice").sees("Just practice");
}

#[test]
fn dailies_are_one_level_in_the_history_and_none_in_the_records() {
    let mut player = Player::at_menu();
    for date in ["2026-02-09", "2026-02-11", TODAY] {
        player.start_daily(date).win(0);
    }
    assert!(player.store().history().records().is_empty());
    player.keys("tt");
    player.choose("Level").sees("Level Daily boards");
    player.still_sees("3 games");
    player.choose("Level").sees("Level All");
}

#[test]
fn the_calendar_can_be_heard() {
    let mut player = Player::at_menu();
    assert!(player.say("daily 2026-02-02").unwrap().contains("won't add to your streak"));
    win_in(&mut player, 12);
    let expected = [
        "Your daily streak is 0 days, and your best is 0.",
        "February 2026:",
        "Monday 2 February, Easy: Cleared late, in 12.0 s.",
        "Saturday 14 February, Hard: Not played yet.",
        "You missed 12 days. To play the latest, type daily 2026-02-13.",
    ];
    assert_eq!(player.say("calendar").unwrap(), expected.join("\n"));
    assert!(player.say("日历 ２０２６－０１").unwrap().contains("You missed 31 days"));
    assert!(player.say("daily 2026-02-30").unwrap_err().contains("such as 2027-01-31"));
}

#[test]
fn a_look_at_a_missed_day_leaves_nothing_to_continue() {
    let mut player = Player::at_menu();
    player.start_daily("2026-02-10");
    while !player.app.is_at_menu() {
        player.keys("<");
    }
    player.sees_no("Continue");
}

#[test]
fn a_day_that_has_not_come_says_so() {
    Player::at_menu().start_daily("2026-02-15").sees("This day hasn't come yet.");
}
