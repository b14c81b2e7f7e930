//! How text files are read. One in an old encoding is refused and kept, until `convert` mends it.

use std::{fs, os::unix::fs::PermissionsExt};

use harness::Sandbox;
use serde_json::json;

use crate::sandbox;

const ADVICE: &str = "is not UTF-8 text: save the file as UTF-8, or run `lovesweeper convert";
const BRONZE_IN_GBK: &[u8] = b"\xc7\xe0\xcd\xad";

/// A levels file whose second line has a name of these bytes.
fn levels_named(name: &[u8]) -> Vec<u8> {
    [b"[\r\n(name: \"", name, b"\", width: 9, height: 9, mines: 10)]\r\n"].concat()
}

fn marked_utf16(text: &str) -> impl Iterator<Item = u16> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16())
}

fn bytes_of(sandbox: &Sandbox, file: &str) -> Vec<u8> {
    fs::read(sandbox.path(file)).unwrap()
}

fn first_level(sandbox: &Sandbox) -> serde_json::Value {
    sandbox.run("levels --json").json()[0]["name"].clone()
}

#[test]
fn a_file_is_refused_until_it_is_converted() {
    for (name, label, spelling) in [
        ("青铜", "gbk", BRONZE_IN_GBK),
        ("鑫", "GB2312", b"\xf6\xce"),
        ("💗", "gb18030", b"\x94\x39\xd8\x35"),
        ("Débutant", "windows-1252", b"D\xe9butant"),
        ("초급", "euc-kr", b"\xc3\xca\xb1\xde"),
        ("初級", "big5", b"\xaa\xec\xaf\xc5"),
        ("表", "shift_jis", b"\x95\x5c"),
        ("Łatwy", "windows-1250", b"\xa3atwy"),
    ] {
        let sandbox = sandbox();
        sandbox.write("levels.ron", levels_named(spelling));
        sandbox.run("levels").fails_with(1, &format!("levels.ron: line 2 {ADVICE}"));

        let said = sandbox.run(&format!("convert levels.ron --from {label}")).success();
        assert_eq!(said, "levels.ron is now UTF-8. The old file is kept as levels.ron.bak.\n");
        assert_eq!(first_level(&sandbox), name);
        assert_eq!(bytes_of(&sandbox, "levels.ron"), levels_named(name.as_bytes()));
        assert_eq!(bytes_of(&sandbox, "levels.ron.bak"), levels_named(spelling));
    }
}

#[test]
fn a_converted_file_lists_what_its_utf8_twin_does() {
    let sandbox = sandbox();
    sandbox.write("old.ron", include_bytes!("../../../crates/levels/tests/fixtures/gbk.ron"));
    sandbox
        .write("new.ron", include_bytes!("../../../crates/levels/tests/fixtures/same/plain.ron"));
    sandbox.run("levels --levels old.ron --lang zh").fails_with(1, "lovesweeper convert 文件");
    sandbox.run("convert old.ron --from gbk").success();
    let levels = |file| sandbox.run(&format!("levels --json --levels {file}")).json();
    assert_eq!(levels("old.ron"), levels("new.ron"));
}

#[test]
fn boards_and_positions_get_the_same_advice_and_the_same_cure() {
    let sandbox = sandbox();
    let with_comment = |rows: &str| [b"# ", BRONZE_IN_GBK, b"\n", rows.as_bytes()].concat();
    let unmarked = |rows: &str| Vec::from_iter(rows.encode_utf16().flat_map(u16::to_le_bytes));
    for (command, rows) in [("--frontend text --board", "*..\n...\n"), ("solve", "3x1x1\nH1H\n")] {
        for (label, bytes) in [("gbk", with_comment(rows)), ("utf-16le", unmarked(rows))] {
            sandbox.write("input", bytes);
            sandbox.run(&format!("{command} input")).fails_with(1, &format!("line 1 {ADVICE}"));
            sandbox.run(&format!("convert input --from {label}")).success();
            sandbox.run(&format!("{command} input")).success();
        }
    }
}

#[test]
fn a_second_conversion_garbles_nothing_and_loses_no_backup() {
    let sandbox = sandbox();
    let convert =
        |more| sandbox.run(&format!("convert levels.ron --from gbk --json {more}")).json();
    sandbox.write("levels.ron.bak", "an earlier backup");
    sandbox.write("levels.ron", levels_named(BRONZE_IN_GBK));

    assert_eq!(convert("")[0]["backup"], "levels.ron.2.bak");
    assert_eq!(convert(""), [json!({"file": "levels.ron", "converted": false, "backup": null})]);
    assert_eq!(first_level(&sandbox), "青铜");

    // These bytes of GBK are valid UTF-8 by chance.
    sandbox.write("levels.ron", levels_named(b"\xd2\xbb"));
    assert_eq!(convert("--force")[0]["backup"], "levels.ron.3.bak");
    assert_eq!(first_level(&sandbox), "一");
    assert_eq!(sandbox.read("levels.ron.bak"), "an earlier backup");
    assert_eq!(bytes_of(&sandbox, "levels.ron.2.bak"), levels_named(BRONZE_IN_GBK));
}

#[test]
fn an_error_changes_nothing() {
    let sandbox = sandbox();
    let old = levels_named(b"Caf\xe9");
    sandbox.write("mine/a.ron", &old);
    fs::set_permissions(sandbox.path("mine/a.ron"), fs::Permissions::from_mode(0o444)).unwrap();
    for (arguments, status, complaint) in [
        ("mine/a.ron --from gbk", 1, "mine/a.ron: line 2 is not GBK text"),
        ("mine/a.ron --from gbk --lang zh", 1, "第 2 行不是 GBK 编码"),
        ("mine/a.ron --from latin1", 1, "permission denied"),
        ("mine/a.ron --from ansi", 2, "name an encoding such as gbk"),
        ("mine/a.ron", 2, "--from"),
        ("mine/no/a.ron --from gbk", 1, "No such file"),
        ("mine --from gbk", 1, "this is a folder"),
    ] {
        sandbox.run(&format!("convert {arguments}")).fails_with(status, complaint);
        assert_eq!(bytes_of(&sandbox, "mine/a.ron"), old, "{arguments}");
        assert_eq!(fs::read_dir(sandbox.path("mine")).unwrap().count(), 1, "{arguments}");
    }
}

#[test]
fn refused_levels_and_settings_outlast_every_save_export_and_import() {
    let sandbox = sandbox().with("EDITOR", "true");
    let levels = levels_named(BRONZE_IN_GBK);
    let settings = [b"// ", BRONZE_IN_GBK, b"\n(theme: Classic)"].concat();
    sandbox.write("home/levels.ron", &levels);
    sandbox.write("home/settings.ron", &settings);
    sandbox.write("other/levels.ron", levels_named(b"Tea"));
    sandbox.write("other/settings.ron", "(rulers: true)");

    // Choosing a level notes it in the settings.
    let played = sandbox.feed("--frontend text", "level Gold\nopen 1,1");
    played.fails_with(0, &format!("settings.ron: line 1 {ADVICE}"));
    sandbox.run("levels edit").fails_with(1, &format!("levels.ron: line 2 {ADVICE}"));
    sandbox.run("import other").fails_with(1, &format!("levels.ron: line 2 {ADVICE}"));
    sandbox.run("export all a.games --lang zh").fails_with(1, "levels.ron：第 2 行不是 UTF-8");
    assert_eq!(bytes_of(&sandbox, "home/levels.ron"), levels);
    assert_eq!(bytes_of(&sandbox, "home/settings.ron"), settings);

    sandbox.run("convert home/levels.ron --from gbk").success();
    sandbox.run("convert home/settings.ron --from gbk").success();
    let imported = sandbox.run("import other --json").json();
    assert_eq!([&imported[0]["levels"], &imported[0]["settings"]], [1, 1]);
}

#[test]
fn levels_and_settings_read_the_same_however_an_editor_saves_them() {
    type Save = fn(&str) -> Vec<u8>;
    let editors: [(&str, Save); 8] = [
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("mixed line ends", |text| text.replacen('\n', "\r\n", 2).into()),
        ("no last line end", |text| text.trim_end().into()),
        ("spare spaces and lines", |text| text.replace('\n', " \n  \n").into()),
        ("UTF-8 with a mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16LE", |text| marked_utf16(text).flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", |text| marked_utf16(text).flat_map(u16::to_be_bytes).collect()),
    ];
    let levels = "// 我的\n[\n    (name: \"Café\", width: 9, height: 9, mines: 10),\n]\n";
    let settings = "// 我的\n(\n    theme: Classic,\n)\n";
    for (editor, save) in editors {
        let sandbox = sandbox();
        sandbox.write("home/levels.ron", save(levels));
        sandbox.write("home/settings.ron", save(settings));
        let listed = sandbox.run("levels").success();
        assert!(listed.contains("Café: 9x9, 10 mines"), "{editor}: {listed}");
    }
}
