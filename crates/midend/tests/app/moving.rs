//! All that a player has moves to another device as one file.

use std::{rc::Rc, sync::LazyLock};

use engine::{Board, Cell, State};
use lovesweeper_midend::{
    Input, Key, Request,
    host::{Host, MemoryHost},
    view::Theme,
};
use player::{Player, SMALL, write_file};
use race::RoomCode;
use replay::Challenge;
use store::{Note, Practised};

use crate::in_a_page::in_a_page;

const LEVELS: &str = r#"[
    (name: "Commute", names: {"zh": "通勤"}, width: 6, height: 6, density: 20),
    (name: "Lunch", width: 7, height: 7, mines: 5),
    BuiltIn, // The shipped ones
]"#;
const SETTINGS: &str = "(theme: Classic, hold_ms: 500, sound: false, window_width: 800)";

/// A file of one win, one unfinished game, one lesson, [`LEVELS`] and [`SETTINGS`].
static EVERYTHING: LazyLock<String> = LazyLock::new(|| {
    let mut player = device(&[("settings.ron", SETTINGS)]);
    player.keys("\n");
    player.win(250);
    player.start_board(SMALL);
    player.click(0);
    player.keys("<");
    player.write("levels.ron", LEVELS);
    let lesson = Note::new(1, Practised::Lesson("numbers".into()));
    player.store().add_practice(&[lesson]).unwrap();
    export(&mut player)
});

fn device(files: &[(&str, &str)]) -> Player {
    let host = Rc::new(MemoryHost::new(engine::Seed(files.len() as u64)));
    for (name, text) in files {
        write_file(&host, name, text);
    }
    in_a_page(Player::on(host))
}

/// Makes a file of `count` copies of one win, each under an id of its own.
fn many_games(count: usize) -> String {
    let last_part = EVERYTHING.rsplit("\n=== ").nth(1).unwrap();
    let (_, game) = last_part.split_once('\n').unwrap();
    let id = |number: usize| format!("{number:09b}").replace('0', "b").replace('1', "c");
    let parts: String = (0..count).map(|at| format!("=== {}.game\n{game}\n", id(at))).collect();
    format!("lovesweeper games 2\n{parts}=== end\n")
}

fn open_move_games(player: &mut Player) {
    player.key(Key::Function(4));
}

fn export(player: &mut Player) -> String {
    open_move_games(player);
    player.press(player.row("Save my games as a file").handle);
    let Some(Request::Download { name, text }) = player.app.take_requests().pop() else {
        panic!("no download in {}", player.text())
    };
    assert_eq!(name, "lovesweeper-2026-02-14.games");
    text
}

fn import(player: &mut Player, text: &str) {
    open_move_games(player);
    player.send(Input::File { name: "mine.games".into(), text: text.into() });
}

/// Runs the jobs that are waiting, but not those that they lead to.
fn run_one_round_of_jobs(player: &mut Player) {
    player.host.run_jobs();
    player.app.tick(player.host.now());
}

#[test]
fn everything_moves_and_shows_at_once() {
    let mut player = device(&[]);
    let no_best = player.row("Easy").value;
    import(&mut player, &EVERYTHING);
    player.sees("Added 1 game. Added 1 unfinished game. Added 2 levels. Brought over");
    assert_eq!(player.app.view().look.theme, Theme::Classic);
    assert_eq!(player.app.hold_time().as_millis(), 500);
    assert!(player.read("settings.ron").contains("window_width: 0,"));
    assert_eq!(player.read("levels.ron"), LEVELS);

    player.keys("<");
    assert_ne!(player.row("Easy").value, no_best);
    player.row("Commute");
    player.sees("Continue");
    player.keys("\n");
    assert_eq!(player.state(), State::Playing);
}

#[test]
fn a_game_whose_moves_the_disk_has_refused_moves_with_them() {
    let mut old = device(&[]);
    old.host.files().fail_writes(0..usize::MAX);
    old.start_board(SMALL);
    old.click(0);
    old.keys("<");

    let mut new = device(&[]);
    import(&mut new, &export(&mut old));
    new.sees("Added 1 unfinished game.");
}

#[test]
fn a_game_that_was_finished_on_the_other_device_comes_home_finished() {
    let mut home = device(&[]);
    home.start_board(SMALL);
    home.click(0);
    home.keys("<").sees("Continue");
    let mut away = device(&[]);
    import(&mut away, &export(&mut home));
    away.app.resume().unwrap();
    away.keys("p");
    away.click(3);
    assert_eq!(away.state(), State::Lost);
    let mut away = in_a_page(away.restart());

    import(&mut home, &export(&mut away));
    home.sees("Added 1 game.");
    home.keys("<");
    home.wait(1);
    home.sees_no("Continue");
    assert!(home.store().glance().unfinished.is_empty());
}

#[test]
fn a_saved_replay_that_comes_home_from_another_device_is_there_once() {
    let mut home = device(&[]);
    home.start_board(SMALL);
    home.click(0);
    home.wait(3);
    home.click(3);
    home.keys("d<");
    let storage = home.host.storage();
    let saved = storage.list("home/replays".as_ref()).unwrap().remove(0);
    let replay = String::from_utf8(storage.read_whole(&saved).unwrap().unwrap()).unwrap();

    let mut away = device(&[]);
    import(&mut away, &format!("lovesweeper games 2\n=== saved.game\n{replay}=== end\n"));
    away.sees("Added 1 game.");
    import(&mut home, &export(&mut away));
    home.sees("1 game was here already.");
}

#[test]
fn imported_practice_is_no_first_run() {
    let learn = |player: &mut Player| player.press_button("Learn").text();
    let practice = EVERYTHING.split("=== ").find(|part| part.starts_with("practice")).unwrap();
    let mut player = device(&[]);
    import(&mut player, &format!("lovesweeper games 2\n=== {practice}=== end\n"));
    player.keys("<");

    let at_once = learn(&mut player);
    assert_ne!(at_once, learn(&mut device(&[])));
    assert_eq!(at_once, learn(&mut in_a_page(player.restart())));
}

#[test]
fn a_second_import_changes_nothing() {
    let mut player = device(&[]);
    import(&mut player, &EVERYTHING);
    player.keys("<");
    let before = export(&mut player);
    import(&mut player, &EVERYTHING);
    assert!(player.text().contains("\n2 games were here already.\n"), "{}", player.text());
    assert_eq!(export(&mut player), before);
}

#[test]
fn a_level_with_a_base_moves_with_the_rules_that_it_had() {
    let levels = r#"[
    (name: "Lunch", base: "Easy", mines: 20),
    (name: "Long lunch", base: "Lunch", lives: 2),
    (name: "Kind", base: "Easy", lives: 3),
]"#;
    let mut old = device(&[("levels.ron", levels)]);
    let own_levels = r#"[BuiltIn, (name: "Lunch", width: 5, height: 5, mines: 3)]"#;
    let mut player = device(&[("levels.ron", own_levels)]);
    import(&mut player, &export(&mut old));
    player.sees("Added 2 levels.");

    for name in ["Long lunch", "Kind"] {
        assert_eq!(player.app.levels().find(name), old.app.levels().find(name));
    }
    assert!(player.read("levels.ron").contains(r#"(name: "Kind", base: "Easy", lives: 3)"#));
}

#[test]
fn what_was_chosen_here_stays() {
    let own_levels = r#"[BuiltIn, (name: "LUNCH", width: 5, height: 5, mines: 3)] // Mine"#;
    let own_settings = "(theme: Contrast, sound: true)";
    let mut player = device(&[("levels.ron", own_levels), ("settings.ron", own_settings)]);
    import(&mut player, &EVERYTHING);
    player.sees("Added 1 level.");
    player.sees("Left out 1 level whose name is taken here: Lunch.");

    assert_eq!(player.app.levels().find("lunch").unwrap().rules().mines(), 3);
    assert_eq!(player.app.levels().find("通勤").unwrap().rules().mines(), 7);
    assert!(player.read("levels.ron").ends_with("// Mine"));
    let settings = player.read("settings.ron");
    assert!(settings.contains("theme: Contrast, sound: true") && settings.contains("hold_ms: 500"));
}

#[test]
fn an_imported_setting_that_was_put_back_stays_so() {
    let mut player = device(&[]);
    import(&mut player, &EVERYTHING);
    assert_eq!(player.app.view().look.theme, Theme::Classic);
    player.write("settings.ron", &player.read("settings.ron").replace(": Classic", ": Hearts"));

    let mut player = in_a_page(player.restart());
    import(&mut player, &EVERYTHING);
    player.sees("2 games were here already.");
    player.sees_no("Brought over");
    assert_eq!(player.app.view().look.theme, Theme::Hearts);
}

#[test]
fn a_setting_that_was_changed_here_and_back_stays_so() {
    let mut player = device(&[]);
    player.keys("s");
    player.choose("Rulers");
    player.choose("Rulers");
    player.keys("<");
    let noted = "lovesweeper changed settings 1\nrulers\n";
    assert_eq!(player.read("changed-settings.txt"), noted);

    import(
        &mut player,
        "lovesweeper games 2\n=== settings.ron\n|(motion: false, rulers: true)\n=== end\n",
    );
    let look = player.app.view().look;
    assert!(!look.motion && !look.rulers);
}

#[test]
fn the_editor_s_draft_moves_and_hides_none_that_was_typed_here() {
    let editor = |player: &mut Player| {
        player.key(Key::Function(3));
        player.app.view().document.unwrap().text.to_string()
    };
    let with_draft = |note: &str| {
        let mut player = device(&[("levels.ron", LEVELS)]);
        let text = editor(&mut player) + note;
        player.send(Input::Text(player.app.view().document.unwrap().handle, text));
        player.keys("<");
        player
    };
    let file = export(&mut with_draft(" // There"));

    for (mut player, note) in [(device(&[]), " // There"), (with_draft(" // Here"), " // Here")] {
        import(&mut player, &file);
        player.sees("Added your unsaved changes to the levels.");
        player.keys("<");
        assert_eq!(editor(&mut player), format!("{LEVELS}{note}"));
    }
}

#[test]
fn a_long_import_shows_progress_and_goes_on_behind_a_game() {
    let mut player = device(&[]);
    player.holds_jobs = true;
    import(&mut player, &many_games(200));
    run_one_round_of_jobs(&mut player);
    run_one_round_of_jobs(&mut player);
    player.sees("New games so far: 50.");
    assert_eq!(player.store().history().entries.len(), 50);
    import(&mut player, &EVERYTHING);
    player.sees("Another file is still being read.");

    // A game that is lost now is in the history before the import has ended.
    player.start_board(SMALL);
    player.click(0);
    player.click(3);
    run_one_round_of_jobs(&mut player);
    assert_eq!(player.store().history().entries.len(), 101);

    player.holds_jobs = false;
    player.settle();
    player.sees("Added 200 games.");
    let history = player.store().history();
    assert_eq!((history.entries.len(), history.recovered), (201, 0));
}

#[test]
fn whichever_call_fails_the_counts_are_true_and_a_second_import_completes_it() {
    type Failure = fn(&files::Memory, usize);
    let disk_fills: Failure = |files, at| files.fail_writes(files.writes() + at..usize::MAX);
    let write_fails: Failure = |files, at| {
        files.fail_writes(files.writes() + at..files.writes() + at + 1);
    };
    let read_fails: Failure = |files, at| files.fail_read(Some(files.reads() + at));

    let mut whole = device(&[]);
    import(&mut whole, &EVERYTHING);
    let (writes, reads) = (whole.host.files().writes(), whole.host.files().reads());
    let expected = export(&mut whole);
    // Levels that are added one at a time are laid out differently.
    let after_levels = |file: &str| file[file.find("=== settings.ron").unwrap()..].to_owned();

    for (fail, calls) in [(disk_fills, writes), (write_fails, writes), (read_fails, reads)] {
        for call in 0..calls {
            let mut player = device(&[]);
            open_move_games(&mut player);
            fail(player.host.files(), call);
            import(&mut player, &EVERYTHING);
            player.host.files().fail_writes(0..0);
            player.host.files().fail_read(None);
            player.wait(2);

            let said = player.text();
            let own_levels = player.read("levels.ron");
            let levels = own_levels.lines().filter(|line| line.starts_with("    (name")).count();
            let store = player.store();
            let games = store.history().entries.len();
            assert_eq!(said.contains(&format!("Added {games} game")), games > 0, "{said}");
            assert_eq!(said.contains("1 unfinished"), store.glance().unfinished.len() == 1);
            assert_eq!(said.contains("lessons and drills was"), store.practice().notes.len() == 1);
            assert_eq!(said.contains(&format!("Added {levels} level")), levels > 0, "{said}");
            assert_eq!(said.contains("Brought"), player.read("settings.ron").contains(": Classic"));

            import(&mut player, &EVERYTHING);
            assert_eq!(player.app.levels().levels, whole.app.levels().levels, "call {call}");
            assert_eq!(after_levels(&export(&mut player)), after_levels(&expected), "call {call}");
        }
    }
}

#[test]
fn an_import_waits_for_a_full_disk_which_can_still_be_backed_up() {
    let mut player = device(&[]);
    player.host.files().fail_writes(20..usize::MAX);
    import(&mut player, &many_games(100));
    let stored = player.store().history().entries.len();
    assert!((1..100).contains(&stored));
    player.sees(&format!("New games so far: {stored}."));
    player.sees("Not saving");

    let writes = player.host.files().writes();
    assert_eq!(export(&mut player).matches(".game\n").count(), stored);
    assert_eq!(player.host.files().writes(), writes);

    player.host.files().fail_writes(0..0);
    player.wait(2);
    player.sees("Added 100 games.");
    player.sees_no("Not saving");
    assert_eq!(player.store().history().entries.len(), 100);
}

#[test]
fn an_import_that_was_cut_off_is_told_of_until_it_is_made_again() {
    const WARNING: &str = "Only part of the last file was added.";
    let mut player = device(&[]);
    open_move_games(&mut player);
    player.holds_jobs = true;
    player.send(Input::File { name: "mine.games".into(), text: many_games(200) });
    for _ in 0..2 {
        player.host.run_jobs();
        player.settle();
    }
    assert!(!in_a_page(player.other_copy()).text().contains(WARNING));

    let mut player = in_a_page(player.restart());
    player.settle();
    assert!(player.store().history().entries.len() < 200);
    let mut player = in_a_page(player.restart());
    player.sees(WARNING);
    import(&mut player, &many_games(200));
    assert_eq!(player.store().history().entries.len(), 200);
    assert!(!in_a_page(player.restart()).text().contains(WARNING));
}

#[test]
fn a_round_that_is_being_raced_is_not_given_away() {
    const ADDRESS: &str = "127.0.0.1:15683";
    let mut guest = device(&[]);
    let room: RoomCode = "love".parse().unwrap();
    let host = guest.host.network().unwrap().host(ADDRESS, &room, "Host", "Small").unwrap();
    guest.app.join(ADDRESS, room, Some("Ada")).unwrap();
    guest.settle();
    let board = Board { first: Some(Cell::new(0)), ..SMALL.parse().unwrap() };
    host.deal(Challenge::new(board.layout.rules(), board).unwrap()).unwrap();
    guest.wait(3);
    guest.wait(3);
    assert_eq!(guest.state(), State::Playing);

    guest.app.take_requests();
    guest.app.save_games();
    guest.settle();
    guest.sees("Others are still playing this board.");
    assert_eq!(guest.app.take_requests(), []);
}

#[test]
fn what_cannot_be_moved_is_explained() {
    let mut player = device(&[]);
    player.app.save_games();
    player.settle();
    player.sees("nothing to save");

    player.send(Input::File { name: "cat\u{1b}.jpg".into(), text: "JFIF".into() });
    player.sees("is not a file of games");
    assert!(!player.text().contains('\u{1b}'));
    player.send(Input::FileTooLarge("film.mp4".into()));
    player.sees("film.mp4 is too large: a file of games can be at most 256 MB");
    import(&mut player, "lovesweeper games 2\n=== end\n");
    player.sees("Nothing was added.");
    import(&mut player, "lovesweeper games 3\n");
    player.sees("mine.games: it is from a newer lovesweeper");

    import(&mut player, &EVERYTHING.replace("mines: 5", "mines: 500"));
    player.sees("levels.ron:3:");
    player.sees("Added 1 game.");
}

#[test]
fn a_refused_file_hides_what_the_one_before_it_added() {
    let mut player = device(&[]);
    import(&mut player, &EVERYTHING);
    player.send(Input::File { name: "holiday.jpg".into(), text: "JFIF".into() });
    player.sees("holiday.jpg is not a file of games");
    player.sees_no("Added 1 game");
}
