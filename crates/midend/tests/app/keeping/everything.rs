//! Everything else that is stored has the guarantees that games have. Each thing is stored again
//! and again, with each of its calls to the storage failing in turn.

use std::{io::read_to_string, ops::Range, rc::Rc};

use lovesweeper_midend::{
    Input, Key,
    host::{Host, MemoryHost},
};
use player::Player;
use race::RoomCode;

use super::drafts::open_the_editor;

const LUNCH: &str = r#"[BuiltIn, (name: "Lunch", width: 6, height: 6, mines: 5)]"#;

/// Something that a player does, and what it leaves in a file.
struct Deed {
    /// What the player does first, while the disk works.
    prepare: fn(&mut Player),
    perform: fn(&mut Player),
    file: &'static str,
    /// The text that the file must end up with exactly once.
    trace: &'static str,
}

const DEEDS: [Deed; 9] = [
    Deed {
        prepare: |player| say(player, "lesson 7\nflag 3,2 5,2"),
        perform: |player| say(player, "open 2,2 4,2 6,2"),
        file: "practice.txt",
        trace: r#"{"lesson":"one-two-one"}"#,
    },
    Deed {
        prepare: |player| say(player, "drill 1-2"),
        perform: |player| say(player, "next"),
        file: "practice.txt",
        trace: r#""pattern":"1-2""#,
    },
    Deed {
        prepare: |player| _ = player.keys("s"),
        perform: |player| _ = player.key(Key::Right),
        file: "settings.ron",
        trace: "theme: Classic",
    },
    Deed { prepare: |_| {}, perform: join_a_race, file: "last-join.ron", trace: r#""Ada""# },
    Deed {
        prepare: |player| _ = player.keys("c"),
        perform: |player| _ = player.keys("17"),
        file: "drafts.txt",
        trace: r#""width":"17""#,
    },
    Deed {
        prepare: |player| _ = player.keys("c17"),
        perform: |player| _ = player.choose("Add to the menu"),
        file: "levels.ron",
        trace: "17x9/10",
    },
    Deed {
        prepare: open_the_editor,
        perform: |player| _ = player.edit(LUNCH),
        file: "drafts.txt",
        trace: "Lunch",
    },
    Deed {
        prepare: |player| {
            open_the_editor(player);
            player.edit(LUNCH);
        },
        perform: |player| _ = player.press_button("Save"),
        file: "levels.ron",
        trace: "Lunch",
    },
    Deed {
        prepare: |player| {
            player.write("levels.ron", LUNCH);
            player.wait(1);
            player.open_all_levels().keys("$c");
            player.choose("Remove from the menu");
        },
        perform: |player| _ = player.choose("Yes, remove it"),
        file: "levels.ron",
        trace: "[BuiltIn]",
    },
];

fn say(player: &mut Player, lines: &str) {
    for line in lines.lines() {
        player.say(line).unwrap();
    }
}

fn join_a_race(player: &mut Player) {
    let (address, code) = ("127.0.0.1:15683", "love".parse::<RoomCode>().unwrap());
    let _room = player.host.network().unwrap().host(address, &code, "Host", "Easy").unwrap();
    player.app.join(address, code, Some("Ada")).unwrap();
    player.settle();
    player.keys("<");
}

fn file(host: &MemoryHost, name: &str) -> String {
    let file = host.storage().read(format!("home/{name}").as_ref());
    file.and_then(read_to_string).unwrap_or_default()
}

impl Deed {
    fn prepared(&self) -> Player {
        let mut player = Player::at_menu();
        player.settle();
        (self.prepare)(&mut player);
        player
    }

    /// Returns the numbers of the calls to the storage that the deed makes, as `count` counts them.
    fn calls(&self, count: fn(&files::Memory) -> usize) -> Range<usize> {
        let mut player = self.prepared();
        let first = count(player.host.files());
        (self.perform)(&mut player);
        let calls = first..count(player.host.files());
        assert!(!calls.is_empty(), "{} touches no file", self.trace);
        calls
    }

    fn performed_while_failing(&self, writes: Range<usize>) -> Player {
        let mut player = self.prepared();
        player.host.files().fail_writes(writes);
        (self.perform)(&mut player);
        player
    }

    #[track_caller]
    fn check_is_stored(&self, host: &MemoryHost) {
        let text = file(host, self.file);
        assert_eq!(text.matches(self.trace).count(), 1, "{} in:\n{text}", self.trace);
    }
}

#[test]
fn whichever_writes_fail_everything_is_stored_a_second_after_the_disk_works() {
    for deed in DEEDS {
        for first in deed.calls(files::Memory::writes) {
            for failing in [first..first + 1, first..usize::MAX] {
                let mut player = deed.performed_while_failing(failing);
                player.host.files().fail_writes(0..0);
                player.wait(1);
                deed.check_is_stored(&player.host);
                player.sees_no("Not saving");
            }
        }
    }
}

#[test]
fn whichever_writes_fail_everything_is_stored_on_leaving_if_the_disk_works_by_then() {
    for deed in DEEDS {
        for first in deed.calls(files::Memory::writes) {
            let Player { app, host, .. } = deed.performed_while_failing(first..usize::MAX);
            host.files().fail_writes(0..0);
            assert_eq!(app.close().complaints, [] as [String; 0]);
            deed.check_is_stored(&host);
        }
    }
}

#[test]
fn whichever_read_fails_everything_is_stored() {
    for deed in DEEDS {
        for failing in deed.calls(files::Memory::reads) {
            let mut player = deed.prepared();
            player.host.files().fail_read(Some(failing));
            (deed.perform)(&mut player);
            player.wait(1);
            deed.check_is_stored(&player.host);
            assert_eq!(player.app.close().complaints, [] as [String; 0]);
        }
    }
}

#[test]
fn while_the_disk_fails_the_player_is_told_on_the_screen_and_on_leaving() {
    for deed in DEEDS {
        let mut player = deed.performed_while_failing(0..usize::MAX);
        player.wait(5);
        player.sees("Not saving");
        for claim in ["Added", "Removed", "are saved"] {
            player.sees_no(claim);
        }
        player.keys("<<");
        player.still_sees("Not saving");

        let summary = player.app.close();
        assert!(summary.has_unsaved_changes, "{}", deed.trace);
        assert!(summary.complaints.iter().any(|complaint| complaint.contains(deed.file)));
    }
}

#[test]
fn the_last_level_and_the_window_s_size_are_stored_without_a_clean_exit() {
    let mut player = Player::at_menu();
    player.host.files().fail_writes(0..2);
    player.send(Input::WindowSize(700, 500));
    player.choose("Tiny");
    player.wait(1);

    let after_a_kill = player.other_copy();
    assert_eq!(after_a_kill.app.window_size(), Some((700, 500)));
    after_a_kill.sees("Play Tiny");
}

#[test]
fn a_broken_settings_file_raises_no_alarm_until_a_setting_is_changed() {
    let mut player = Player::with_settings("(theme: Pink)");
    player.choose("Tiny");
    player.keys("<");
    player.sees_no("Not saving");

    player.keys("s");
    player.key(Key::Right);
    player.sees("Not saving");
    player.write("settings.ron", "(ascii: true)");
    player.wait(1);
    assert!(file(&player.host, "settings.ron").contains("theme: Classic"));
    assert_eq!(player.app.close().complaints, [] as [String; 0]);
}

#[test]
fn two_copies_keep_each_other_s_settings_and_keys() {
    let host = Rc::new(MemoryHost::default());
    let (mut first, mut second) = (Player::on(host.clone()), Player::on(host.clone()));
    let change = |copy: &mut Player, switch, tabs, key| {
        copy.keys("s");
        copy.choose(switch);
        copy.choose("Key bindings");
        copy.keys(&("\t".repeat(tabs) + "\n"));
        copy.key(Key::Function(key));
    };
    change(&mut first, "Question marks", 1, 7);
    change(&mut second, "Plain ASCII", 2, 8);

    let settings = file(&host, "settings.ron");
    for trace in ["question_marks: true", "ascii: true", "F7", "F8"] {
        assert!(settings.contains(trace), "{trace} in:\n{settings}");
    }
}

#[test]
fn a_start_removes_the_files_that_a_killed_copy_left_but_not_those_of_a_running_one() {
    let host = Rc::new(MemoryHost::default());
    let leftovers = [
        "home/.lovesweeper-aB3dE9.tmp",
        "home/replays/.lovesweeper-aB3dE9.tmp",
        "home/games/.tmpaB3dE9",
        "home/playing/sf6g87nct.new",
    ];
    for path in leftovers {
        host.storage().replace(path.as_ref(), b"half").unwrap();
    }
    let in_use = "home/games/.lovesweeper-InUse1.tmp";
    let _claim = host.storage().create(in_use.as_ref(), b"half").unwrap();

    Player::on(host.clone()).settle();
    assert!(!leftovers.iter().any(|path| host.storage().exists(path.as_ref())));
    assert!(host.storage().exists(in_use.as_ref()));
}
