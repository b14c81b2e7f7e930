//! The command line's help and errors, in Chinese.

use harness::Sandbox;

use crate::sandbox;

#[test]
fn help_is_in_the_language_of_the_line_or_the_settings_or_the_system() {
    let sandbox = sandbox();
    for arguments in [
        "--lang zh race host --help",
        "race host -h --lang zh",
        "race --lang=zh help host",
        "help race host --lang zh",
    ] {
        let page = sandbox.run(arguments).success();
        assert!(page.contains("用法：") && page.contains("凑够这么多人"), "{arguments}: {page}");
    }
    sandbox.run("race --lang zh").fails_with(2, "创建房间");
    assert!(sandbox.run("--help").success().contains("Usage:"));

    let sandbox = sandbox.with("LANG", "zh_CN.UTF-8");
    assert!(sandbox.run("generate --help").success().contains("[默认：1]"));
    assert!(sandbox.run("--help --lang en").success().contains("Usage:"));
    assert!(sandbox.run("--version").success().starts_with("lovesweeper 0."));
    for arguments in ["man", "completions fish"] {
        assert!(sandbox.run(arguments).success().is_ascii());
    }
    sandbox.write("home/settings.ron", "(language: En)");
    assert!(sandbox.run("--help").success().contains("Usage:"));
}

#[test]
fn mistakes_are_named_and_keep_their_exit_status() {
    let sandbox = sandbox().with("LANG", "zh_CN.UTF-8").with("EDITOR", "no-such-editor");
    sandbox.write("empty/notes.txt", "");
    sandbox.feed("--frontend text --level 蜂巢 --seed 1", "5,5\n新局").success();
    for (arguments, status, complaint) in [
        ("--levle Gold", 2, "是想写 --level 吗"),
        ("histroy", 2, "是想写 history 吗"),
        ("--level", 2, "需要一个值"),
        ("--start sfae", 2, "opening、safe、any"),
        ("--size 9", 2, "每边 1 到 1000"),
        ("--size 9x9", 2, "缺少必需的参数：--mines"),
        ("--seed many", 2, "正整数"),
        ("--lang fr", 2, "只有 en 和 zh"),
        ("--wrap=yes", 2, "多了“yes”"),
        ("--resume --resume", 2, "只能写一次"),
        ("--level Gold --resume", 2, "不能与"),
        ("race --json", 2, "还需要一个命令"),
        ("race host --players 9", 2, "2 到 8"),
        ("race host --room ' '", 2, "1 到 64"),
        ("autoplay --games 0", 2, "大于 0"),
        ("autoplay --games 1 --threads 0", 2, "1 到 1024"),
        ("generate --first 0", 2, "列,行"),
        ("generate", 2, "请给出 --level"),
        ("generate --level Heart --first 1,1", 2, "不是这个 17x15 棋盘上的格子"),
        ("--size 9x9 --mines 81", 2, "最多 80 颗"),
        ("--size 9x9 --mines 0", 2, "至少要有 1 颗"),
        ("--wrap", 2, "要搭配 --level"),
        ("--level Gold levels", 2, "命令前面只能写"),
        ("history --csv --json", 2, "只能选一个"),
        ("export last x.png", 2, "文件名请以"),
        ("export last x.evf", 1, "x.evf：这种格式不支持六边形棋盘"),
        ("export last small.txt/x.txt", 1, "该是文件夹"),
        ("generate --size 2x2 --mines 2 --no-guess", 1, "没找到无猜棋盘"),
        ("--board missing.txt", 1, "没有这个文件"),
        ("--levels missing.ron levels", 1, "没有这个文件"),
        ("solve missing.txt", 1, "没有这个文件"),
        ("solve home", 1, "这是文件夹"),
        ("review home nothing", 1, "2 局中有 2 局无法读取"),
        ("import empty", 1, "没有对局"),
        ("levels edit", 1, "无法运行编辑器"),
    ] {
        let outcome = sandbox.run(arguments);
        outcome.fails_with(status, complaint);
        for english in ["error", "Usage", " the ", " is ", " not "] {
            assert!(!outcome.err.contains(english), "{arguments}: {}", outcome.err);
        }
    }
    assert!(!sandbox.run("--start '\x1b[2J'").err.contains('\x1b'));
}

#[test]
fn a_game_that_is_not_being_saved_says_why_and_that_it_keeps_trying() {
    for (obstacle, language, complaints) in [
        ("echo > home", "en", ["keeps trying", "is a file, where a folder is needed"]),
        ("echo > home", "zh", ["一直重试", "该是文件夹，却是个文件"]),
        ("ulimit -f 0", "zh", ["一直重试", "超出了系统的限制"]),
    ] {
        let play = format!("exec \"$0\" --frontend text --board small.txt --lang {language}");
        let outcome = Sandbox::finish(sandbox().script(&format!("{obstacle}; {play}")), "1,1");
        for complaint in complaints {
            assert!(outcome.out.contains(complaint), "{outcome:?}");
        }
        assert!(!outcome.err.contains("os error"), "{outcome:?}");
    }
}
