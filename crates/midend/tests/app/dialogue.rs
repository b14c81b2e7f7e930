//! Whole conversations, in both languages.

use std::{fmt::Write, rc::Rc, time::Duration};

use engine::{Board, Cell, GestureRules, Seed, Signal, State};
use lovesweeper_midend::{
    App, Language, Launch,
    host::{Host, MemoryHost},
};
use player::{Player, SMALL, Setup};
use replay::{Act, Challenge, Event, Log, Spot};

const LEVELS: &str = r#"[
    (name: "Easy", names: {"zh": "简单"}, width: 6, height: 5, mines: 4, no_guess: true, last_flag_ends: true),
    (name: "Tiny", width: 2, height: 1, mines: 1),
    (name: "Hopeless", width: 2, height: 2, mines: 2, no_guess: true),
]"#;

pub(crate) fn app_on(host: &Rc<MemoryHost>, language: Language) -> App {
    Player::new(host.clone(), Setup { levels: LEVELS, language }).app
}

fn on_board(rows: &str) -> impl FnOnce(&mut App) {
    move |app| app.launch(Launch::Board(rows.parse().unwrap(), None))
}

/// Says each of the `lines`, which are separated by semicolons, a second after the one before.
pub(crate) fn transcript(
    language: Language,
    prepare: impl FnOnce(&mut App),
    lines: &str,
) -> String {
    let host = Rc::new(MemoryHost::default());
    let mut app = app_on(&host, language);
    prepare(&mut app);
    let mut said = app.greet(host.now()).sentences.join("\n") + "\n";
    for line in lines.split(';') {
        host.advance(Duration::from_secs(1));
        writeln!(said, "> {}", line.trim()).unwrap();
        match app.converse(line, host.now()) {
            Ok(answer) => writeln!(said, "{}", answer.sentences.join("\n")).unwrap(),
            Err(refusal) => writeln!(said, "! {refusal}").unwrap(),
        }
        for bulletin in app.bulletins(host.now()) {
            writeln!(said, "({:?}) {}", bulletin.topic, bulletin.text).unwrap();
        }
    }
    said + &app.close().text + "\n\n"
}

fn lost_game() -> Log {
    let layout = SMALL.parse::<Board>().unwrap().layout;
    let mut log = Log::new(layout.rules(), GestureRules::default());
    for (time_ms, signal, cell) in
        [(0, Signal::Open, 0), (2000, Signal::Flag, 10), (2500, Signal::Open, 3)]
    {
        let act = Act::Input(signal, Spot::of(layout.topology(), Some(Cell::new(cell))));
        log.events.push(Event { time_ms, act });
    }
    log.layout = Some(layout);
    log
}

#[test]
fn a_whole_dialogue() {
    for language in [Language::English, Language::Chinese] {
        let conversations = [
            transcript(
                language,
                |_| {},
                "show; open 1,1; new; retry; undo; ordinary; hint; review; next; code; status; resume; \
                 start; stop; standings; dance; level nowhere; levels; help; level tiny; hint; retry; \
                 open 1,1; new; open 2,1; level hopeless; open 1,1; quit",
            ),
            transcript(
                language,
                on_board(SMALL),
                "open 1,1; open 1,1; open 9,9; open here; row 2; column 9; around 3,2; hint; flag 3,3; \
                 flag 3,3; flag 3,3; chord 3,2; chord 2,2; status; code; review; undo; ordinary; next; open 4,1; \
                 open 4,4; hint; review; code; undo; open 4,2; open 4,3; open 1,4; open 3,4; open 4,4; show; \
                 retry; OPEN 1，1",
            ),
            transcript(
                language,
                |app| app.set_seed(Seed(1)),
                "level easy; flag 1,1; flag 2,1; flag 3,1; flag 4,1; open 4,4; show; level hopeless; \
                 open 1,1; ordinary; open 1,1",
            ),
            transcript(
                language,
                |app| app.launch(Launch::Watch(lost_game())),
                "show; previous; next; next; row 3; numbers; odds; help; review; hint; open 1,1; next; next; odds; undo; next",
            ),
            transcript(
                language,
                |app| app.launch(Launch::Ghost(lost_game())),
                "open 4,2; retry; open 4,2; open 4,3; open 1,4; open 3,4; open 4,4",
            ),
        ];
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!(language.tag(), conversations.concat());
        });
    }
}

#[test]
fn a_game_by_ear() {
    for language in [Language::English, Language::Chinese] {
        let wide = format!("{}\n{}\n{}", ".".repeat(14), ".".repeat(14), "*..".repeat(4) + "*.");
        let conversations = [
            transcript(
                language,
                on_board(SMALL),
                "n; p; 1,1; n; c 4,4 1,1 3,2; f 3,3 4,2 4,3; c 3,2 2,2; n; odds; odds 4,2 3,3 4,1 1,4 1,1; \
                 f 4,2 4,3 1,1 2,1 3,1 1,2 2,2; o 4,2 9,9; o 4,2 4; p; s; o 9,9; s; resume; p; a 4,4; s; \
                 4,2 4,1 4,3 4,4; n; p; odds",
            ),
            transcript(
                language,
                on_board(SMALL),
                "翻开１，１。; 插旗3，3、2，4; 数字; 第3行; 列 ２; 双击1,3 2,3; 暂停; 继续; 周围 4,4; 概率; \
                 提示; 状态; 4，2 4，3 4，4; 复盘; 分享码; 重玩; 棋盘; 关卡：简单。; 新局; 退出",
            ),
            transcript(language, on_board(&wide), "more; 1,1; n; f 13,3; m; m; n 14,1; odds"),
            transcript(
                language,
                on_board("***.*.\n*.***.\n***..."),
                "2,2; odds; f 1,1 2,1 3,1 1,2 3,2 1,3 2,3 3,3; n; f 4,1 5,1 6,1 4,2 5,2 6,2 4,3 5,3 6,3; n",
            ),
            transcript(
                language,
                |_| {},
                "records; level tiny; odds; 1,1; new; 1,1; records; records easy; records nowhere; \
                 level easy; 1,1; odds 1,1; odds 6,5; odds 6,5",
            ),
        ];
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!(format!("by_ear_{}", language.tag()), conversations.concat());
        });
    }
}

#[test]
fn a_line_with_one_bad_cell_changes_nothing() {
    let mut player = Player::begun();
    let before = player.position().clone();
    for line in ["o 4,2 5,1", "f 3,3 4", "4,2 4,3 x", "c 2,2 0,0", "odds 4,2 9,9"] {
        player.say(line).unwrap_err();
        assert_eq!(player.position(), &before, "{line}");
    }
    assert_eq!(player.app.close().clicks.total(), 1);
}

#[test]
fn a_cell_that_its_own_line_has_opened_costs_no_click() {
    let mut player = Player::on_board(SMALL);
    let said = player.say("o 1,1 2,2 1,1 4,2").unwrap();
    assert!(said.starts_with("Opened") && said.lines().count() == 1, "{said}");
    assert_eq!(player.app.close().clicks.total(), 2);
}

#[test]
fn the_clock_stands_still_from_a_pause_until_the_board_is_next_heard() {
    let mut player = Player::begun();
    player.wait(2);
    player.say("pause").unwrap();
    for line in ["help", "records", "status", "dance", "open 9,9", "row 9"] {
        _ = player.say(line);
        player.wait(10);
        assert!(player.app.is_paused(), "{line}");
    }
    player.say("row 1").unwrap();
    player.wait(3);
    assert_eq!(player.app.close().time_ms, 5000);
}

#[test]
fn the_odds_cost_a_game_its_record_and_the_numbers_do_not() {
    for (line, is_ranked) in [("numbers", true), ("pause", true), ("odds", false)] {
        let mut player = Player::at_menu();
        for line in ["level easy", "odds", "5,5", line, "new"] {
            player.say(line).unwrap();
        }
        let records = player.say("records").unwrap();
        assert_eq!(records.contains("Easy: won 0 of 1"), is_ranked, "{line}: {records}");
    }
}

#[test]
fn a_huge_board_is_heard_a_little_at_a_time() {
    let row = |cells: &str| cells.repeat(500) + "\n";
    let rows = row("..").repeat(2) + &row("*.").repeat(2);
    let mut player = Player::at_menu();
    on_board(&rows)(&mut player.app);
    player.say("700,1").unwrap();
    let numbers = player.say("numbers").unwrap();
    assert!(numbers.starts_with("1000 numbers") && numbers.contains("at 700,2"), "{numbers}");
    for said in [numbers, player.say("more").unwrap(), player.say("odds").unwrap()] {
        assert!(said.len() < 800, "{said}");
    }
    player.say("level tiny").unwrap();
    player.say("more").unwrap_err();
}

#[test]
fn in_a_race_no_answer_suggests_what_would_be_refused() {
    let (machine, address) = (Rc::new(MemoryHost::default()), "127.0.0.1:15683");
    let code = "love".parse().unwrap();
    let link = machine.network().unwrap().host(address, &code, "Host", "Small").unwrap();
    let mut ada = Player::on(machine);
    ada.app.join(address, code, Some("Ada")).unwrap();
    ada.settle();
    assert!(ada.say("1,1").unwrap_err().contains("until the next round"));
    assert!(ada.say("help").unwrap().contains("standings"));

    let board = Board { first: Some(Cell::new(0)), ..SMALL.parse().unwrap() };
    link.deal(Challenge::new(board.layout.rules(), board).unwrap()).unwrap();
    ada.wait(3);
    for line in ["odds", "odds 4,1", "pause", "hint"] {
        assert!(ada.say(line).unwrap_err().contains("off in a race"), "{line}");
    }
    ada.say("numbers").unwrap();

    let hears_only_of = |ada: &mut Player, advice: &str| {
        for line in ["4,1", "hint", "numbers", "odds", "pause"] {
            let (Ok(said) | Err(said)) = ada.say(line);
            assert!(said.contains(advice), "{line}: {said}");
            assert!(!said.contains("new") && !said.contains("undo"), "{line}: {said}");
        }
        assert_eq!(ada.state(), State::Lost);
    };
    hears_only_of(&mut ada, "Type standings");
    link.stop_round();
    ada.settle();
    hears_only_of(&mut ada, "Type start");
    ada.say("start").unwrap();
}
