//! All that a player has moves to another device as one file.

use std::{rc::Rc, sync::LazyLock};

use engine::{Board, Cell, State};
use lovesweeper_midend::{
    Input, Key, Request,
    host::{Host, MemoryHost},
    view::Theme,
};
use race::RoomCode;
use replay::Challenge;
use store::{Note, Practised, Store};

use crate::{
    in_a_page::in_a_page,
    player::{Player, SMALL},
};

const LEVELS: &str = r#"[
    BuiltIn, // The shipped ones
    (name: "Commute", names: {"zh": "通勤"}, width: 6, height: 6, density: 20),
    (name: "Lunch", width: 7, height: 7, mines: 5),
]"#;
const SETTINGS: &str = "(theme: Classic, hold_ms: 500, sound: false, window_width: 800)";

/// A file of one win, one unfinished game, one lesson, [`LEVELS`] and [`SETTINGS`].
static EVERYTHING: LazyLock<String> = LazyLock::new(|| {
    let mut player = device(&[("settings.ron", SETTINGS)]);
    player.keys("\n");
    player.win(250);
    player.start_small_board();
    player.click(0);
    player.keys("<");
    player.write("levels.ron", LEVELS);
    let lesson = Note::new(1, Practised::Lesson("numbers".into()));
    player.store().add_practice(&[lesson]).unwrap();
    player.export()
});

fn device(files: &[(&str, &str)]) -> Player {
    let host = Rc::new(MemoryHost::new(engine::Seed(files.len() as u64)));
    for (name, text) in files {
        host.storage().replace(format!("home/{name}").as_ref(), text.as_bytes()).unwrap();
    }
    in_a_page(Player::on(host))
}

/// A file of so many copies of one win, each under an id of its own.
fn many_games(count: usize) -> String {
    let last_part = EVERYTHING.rsplit("\n=== ").nth(1).unwrap();
    let (_, game) = last_part.split_once('\n').unwrap();
    let id = |number: usize| format!("{number:09b}").replace('0', "b").replace('1', "c");
    let parts: String = (0..count).map(|at| format!("=== {}.game\n{game}\n", id(at))).collect();
    format!("lovesweeper games 2\n{parts}=== end\n")
}

impl Player {
    fn store(&self) -> Store {
        Store::on(self.host.storage(), "home")
    }

    fn write(&self, name: &str, text: &str) {
        self.host.storage().replace(format!("home/{name}").as_ref(), text.as_bytes()).unwrap();
    }

    fn read(&self, name: &str) -> String {
        let bytes = self.host.storage().read_whole(format!("home/{name}").as_ref()).unwrap();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }

    fn open_move_games(&mut self) {
        self.send(Input::Key(Key::Function(4)));
    }

    fn export(&mut self) -> String {
        self.open_move_games();
        self.choose("Save my games as a file");
        let Some(Request::Download { name, text }) = self.app.take_requests().pop() else {
            panic!("no download in {}", self.text())
        };
        assert_eq!(name, "lovesweeper-2026-02-14.games");
        text
    }

    fn import(&mut self, text: &str) {
        self.open_move_games();
        self.send(Input::File { name: "mine.games".into(), text: text.into() });
    }

    /// Runs the jobs that are waiting, but not those that they lead to.
    fn run_one_round_of_jobs(&mut self) {
        self.host.run_jobs();
        self.app.tick(self.host.now());
    }
}

#[test]
fn everything_moves_and_shows_at_once() {
    let mut player = device(&[]);
    let no_best = player.row("Easy").value;
    player.import(&EVERYTHING);
    player.sees(
        "Added 1 game. 1 unfinished game can now be continued. Progress in lessons and drills was \
         added too. Added 2 levels. Took",
    );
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
    old.start_small_board();
    old.click(0);
    old.keys("<");

    let mut new = device(&[]);
    new.import(&old.export());
    new.sees("1 unfinished game can now be continued.");
}

#[test]
fn a_game_that_was_finished_on_the_other_device_comes_home_finished() {
    let mut home = device(&[]);
    home.start_small_board();
    home.click(0);
    home.keys("<");
    let mut away = device(&[]);
    away.import(&home.export());
    away.app.resume().unwrap();
    away.keys("p");
    away.click(3);
    assert_eq!(away.state(), State::Lost);
    let mut away = in_a_page(away.restart());

    home.import(&away.export());
    home.sees("Added 1 game.");
    home.keys("<");
    home.wait(1);
    assert!(!home.text().contains("Continue"), "{}", home.text());
    assert!(home.store().glance().unfinished.is_empty());
}

#[test]
fn a_saved_replay_that_comes_home_from_another_device_is_there_once() {
    let mut home = device(&[]);
    home.start_small_board();
    home.click(0);
    home.wait(3);
    home.click(3);
    home.keys("d<");
    let storage = home.host.storage();
    let saved = storage.list("home/replays".as_ref()).unwrap().remove(0);
    let replay = String::from_utf8(storage.read_whole(&saved).unwrap().unwrap()).unwrap();

    let mut away = device(&[]);
    away.import(&format!("lovesweeper games 2\n=== saved.game\n{replay}=== end\n"));
    away.sees("Added 1 game.");
    home.import(&away.export());
    home.sees("Added 0 games. 1 was here already.");
}

#[test]
fn imported_practice_is_no_first_run() {
    let learn = |player: &mut Player| {
        let buttons = player.app.view().buttons;
        player.press(buttons.iter().find(|button| button.label == "Learn").unwrap().handle);
        player.text()
    };
    let practice = EVERYTHING.split("=== ").find(|part| part.starts_with("practice")).unwrap();
    let mut player = device(&[]);
    player.import(&format!("lovesweeper games 2\n=== {practice}=== end\n"));
    player.keys("<");

    let at_once = learn(&mut player);
    assert_ne!(at_once, learn(&mut device(&[])));
    assert_eq!(at_once, learn(&mut in_a_page(player.restart())));
}

#[test]
fn a_second_import_changes_nothing() {
    let mut player = device(&[]);
    player.import(&EVERYTHING);
    player.keys("<");
    let before = player.export();
    player.import(&EVERYTHING);
    assert!(player.text().contains("\nAdded 0 games. 2 were here already.\n"), "{}", player.text());
    assert_eq!(player.export(), before);
}

#[test]
fn what_was_chosen_here_stays() {
    let own_levels = r#"[BuiltIn, (name: "LUNCH", width: 5, height: 5, mines: 3)] // Mine"#;
    let own_settings = "(theme: Contrast, sound: true)";
    let mut player = device(&[("levels.ron", own_levels), ("settings.ron", own_settings)]);
    player.import(&EVERYTHING);
    player.sees("Added 1 level.");
    player.sees("1 level was left out, because another level here has its name: Lunch.");

    assert_eq!(player.app.levels().find("lunch").unwrap().rules().mines(), 3);
    assert_eq!(player.app.levels().find("通勤").unwrap().rules().mines(), 7);
    assert!(player.read("levels.ron").ends_with("// Mine"));
    let settings = player.read("settings.ron");
    assert!(settings.contains("theme: Contrast, sound: true") && settings.contains("hold_ms: 500"));
}

#[test]
fn an_imported_setting_that_was_put_back_stays_so() {
    let mut player = device(&[]);
    player.import(&EVERYTHING);
    player.write("settings.ron", &player.read("settings.ron").replace(": Classic", ": Hearts"));

    let mut player = in_a_page(player.restart());
    player.import(&EVERYTHING);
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

    player
        .import("lovesweeper games 2\n=== settings.ron\n|(motion: false, rulers: true)\n=== end\n");
    let look = player.app.view().look;
    assert!(!look.motion && !look.rulers);
}

#[test]
fn the_editor_s_draft_moves_and_hides_none_that_was_typed_here() {
    let editor = |player: &mut Player| {
        player.send(Input::Key(Key::Function(3)));
        player.app.view().document.unwrap().text.to_string()
    };
    let with_draft = |note: &str| {
        let mut player = device(&[("levels.ron", LEVELS)]);
        let text = editor(&mut player) + note;
        player.send(Input::Text(player.app.view().document.unwrap().handle, text));
        player.keys("<");
        player
    };
    let file = with_draft(" // There").export();

    for (mut player, note) in [(device(&[]), " // There"), (with_draft(" // Here"), " // Here")] {
        player.import(&file);
        player.sees("Unsaved changes to the levels came too.");
        player.keys("<");
        assert_eq!(editor(&mut player), format!("{LEVELS}{note}"));
    }
}

#[test]
fn a_long_import_shows_progress_and_goes_on_behind_a_game() {
    let mut player = device(&[]);
    player.holds_jobs = true;
    player.import(&many_games(200));
    player.run_one_round_of_jobs();
    player.run_one_round_of_jobs();
    player.sees("New games so far: 50.");
    assert_eq!(player.store().history().entries.len(), 50);
    player.import(&EVERYTHING);
    player.sees("Another file is still being read.");

    // A game that is lost now is in the history before the import has ended.
    player.start_small_board();
    player.click(0);
    player.click(3);
    player.run_one_round_of_jobs();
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
    whole.import(&EVERYTHING);
    let (writes, reads) = (whole.host.files().writes(), whole.host.files().reads());
    let expected = whole.export();
    // Levels that are added one at a time are laid out differently.
    let after_levels = |file: &str| file[file.find("=== settings.ron").unwrap()..].to_owned();

    for (fail, calls) in [(disk_fills, writes), (write_fails, writes), (read_fails, reads)] {
        for call in 0..calls {
            let mut player = device(&[]);
            player.open_move_games();
            fail(player.host.files(), call);
            player.import(&EVERYTHING);
            player.host.files().fail_writes(0..0);
            player.host.files().fail_read(None);
            player.wait(2);

            let said = player.text();
            let own_levels = player.read("levels.ron");
            let levels = own_levels.lines().filter(|line| line.starts_with("    (name")).count();
            let store = player.store();
            assert!(said.contains(&format!("Added {} game", store.history().entries.len())));
            assert_eq!(said.contains("be continued"), store.glance().unfinished.len() == 1);
            assert_eq!(said.contains("lessons and drills was"), store.practice().notes.len() == 1);
            assert_eq!(said.contains(&format!("Added {levels} level")), levels > 0, "{said}");
            assert_eq!(said.contains("Took"), player.read("settings.ron").contains(": Classic"));

            player.import(&EVERYTHING);
            assert_eq!(player.app.levels().levels, whole.app.levels().levels, "call {call}");
            assert_eq!(after_levels(&player.export()), after_levels(&expected), "call {call}");
        }
    }
}

#[test]
fn an_import_waits_for_a_full_disk_which_can_still_be_backed_up() {
    let mut player = device(&[]);
    player.host.files().fail_writes(20..usize::MAX);
    player.import(&many_games(100));
    let stored = player.store().history().entries.len();
    assert!((1..100).contains(&stored));
    player.sees(&format!("New games so far: {stored}."));
    player.sees("Not saving");

    let writes = player.host.files().writes();
    assert_eq!(player.export().matches(".game\n").count(), stored);
    assert_eq!(player.host.files().writes(), writes);

    player.host.files().fail_writes(0..0);
    player.wait(2);
    player.sees("Added 100 games.");
    assert!(!player.text().contains("Not saving"));
    assert_eq!(player.store().history().entries.len(), 100);
}

#[test]
fn an_import_that_was_cut_off_is_told_of_until_it_is_made_again() {
    const WARNING: &str = "The last file was only partly added.";
    let mut player = device(&[]);
    player.open_move_games();
    player.holds_jobs = true;
    player.send(Input::File { name: "mine.games".into(), text: many_games(200) });
    for _ in 0..2 {
        player.host.run_jobs();
        player.settle();
    }
    assert!(!in_a_page(Player::on(player.host.clone())).text().contains(WARNING));

    let mut player = in_a_page(player.restart());
    player.settle();
    assert!(player.store().history().entries.len() < 200);
    let mut player = in_a_page(player.restart());
    player.sees(WARNING);
    player.import(&many_games(200));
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
    player.sees("film.mp4 is too large: a file of games has at most 256 MB");
    player.import("lovesweeper games 3\n");
    player.sees("mine.games: it is from a newer lovesweeper");

    player.import(&EVERYTHING.replace("mines: 5", "mines: 500"));
    player.sees("levels.ron:4:");
    player.sees("Added 1 game.");
}
