//! `PARSER` names the parser. `SCRATCH` is a folder for those that read files.
#![no_main]

use std::{env, fs, path::PathBuf, rc::Rc, sync::LazyLock, time::Duration};

use engine::{Board, Cell, Position};
use midend::host::{Host, MemoryHost};
use replay::{Challenge, Format, Log, Playback, Score};

static PARSER: LazyLock<String> = LazyLock::new(|| env::var("PARSER").unwrap());
static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| env::var("SCRATCH").unwrap().into());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match PARSER.as_str() {
        "levels" => levels(bytes),
        "settings" => settings(bytes),
        "board-text" => Board::parse_all(&text).map_while(Result::ok).for_each(|board| {
            assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        }),
        "positions" => {
            Position::parse_all(&text).map_while(Result::ok).for_each(|position| solve(&position))
        }
        "share-code" => share_code(&text, bytes),
        "game-id" => _ = (replay::from_game_id(&text), replay::from_mbf(bytes)),
        "pasted-board" => pasted_board(bytes),
        "pasted-positions" => {
            let mines = bytes.first().map(|&byte| usize::from(byte % 8)).filter(|&mines| mines > 0);
            replay::read_positions(&text, mines).iter().flatten().for_each(solve)
        }
        "evfs" => replay::import_all(bytes).iter().flatten().for_each(use_game),
        "store" => store(bytes),
        "bundle" => bundle(bytes),
        #[cfg(fuzzing)]
        "race" => race::hear(bytes),
        #[cfg(fuzzing)]
        "web-request" => frontend_web::hear_request(bytes),
        "web-messages" => web_messages(&text),
        _ => replay::import(bytes).iter().for_each(use_game),
    }
});

fn assert_printable(message: &str) {
    assert!(
        message.chars().all(|symbol| symbol == '\n' || files::is_printable(symbol)),
        "{message:?}"
    );
}

fn levels(bytes: &[u8]) {
    if let Ok(text) = files::Text::decode(bytes.to_vec()) {
        match levels::parse("levels.ron", text.as_str()) {
            Ok(levels) => levels.iter().for_each(|level| assert_printable(level.name())),
            Err(error) => assert_printable(&error.to_string()),
        }
    }
}

fn settings(bytes: &[u8]) {
    fs::write(SCRATCH.join("settings.ron"), bytes).unwrap();
    let profile = midend::Profile::load(midend::Home::at(&*SCRATCH), None);
    assert_printable(&profile.complaint().unwrap_or_default());
}

fn pasted_board(bytes: &[u8]) {
    match replay::read_board_file(bytes) {
        Ok(known) => assert_eq!(known.board.to_string().parse(), Ok(known.board)),
        Err(error) => assert_printable(&error.to_string()),
    }
}

fn solve(position: &Position) {
    let mut solver = solver::Solver::new();
    if position.tiles().len() <= 100
        && let Ok(analysis) = solver.analyse(position)
    {
        assert!(analysis.iter().all(|(_, chance)| (0.0..=1.0).contains(&chance)));
        solver.hint(position, Cell::new(0)).unwrap();
        solver.deductions(position).unwrap();
    }
}

/// Random bytes would never get past the checksum, so they are also tried with a right one.
fn share_code(text: &str, bytes: &[u8]) {
    let sum = crc32fast::hash(&[b"1", bytes].concat()).to_le_bytes();
    let signed = format!("love1{}", data_encoding::BASE32_NOPAD.encode(&[bytes, &sum].concat()));
    for challenge in [text, &signed].into_iter().filter_map(|code| code.parse::<Challenge>().ok()) {
        assert_eq!(challenge.code().unwrap().parse(), Ok(challenge));
    }
}

fn store(bytes: &[u8]) {
    for folder in ["playing", "games"] {
        fs::create_dir_all(SCRATCH.join(folder)).unwrap();
    }
    for file in ["history.txt", "playing/a.game", "games/b.game"] {
        fs::write(SCRATCH.join(file), bytes).unwrap();
    }
    let store = store::Store::at(&*SCRATCH);
    store.survey().unfinished.iter().for_each(|(_, log)| use_game(log));
    store.load("b").iter().for_each(use_game);
    store.history().records();
}

/// Whatever is imported must be exported again, and read back, without complaint.
fn bundle(bytes: &[u8]) {
    let home = midend::Home::at("home");
    let built_in = r#"[(name: "Tiny", width: 4, height: 4, mines: 2)]"#;
    let shelf = levels::Shelf::new(home.levels_file(), built_in);
    let profile = midend::Profile::on(Rc::new(MemoryHost::default()), home, None);
    let belongings = midend::Belongings::new(&profile, &shelf);
    let import = |bytes: Vec<u8>| {
        let mut import = midend::Import::new(belongings.clone());
        import.take_bundle("fuzz.games".as_ref(), bytes, |_| {});
        import.finish().take_complaints(profile.words())
    };

    import(bytes.to_vec()).iter().for_each(|complaint| assert_printable(complaint));
    assert_eq!(import(belongings.pack(None).text.into_bytes()), Vec::<String>::new());
}

/// Each line is a message from the page. A bad one is skipped, so that the rest are tried too.
fn web_messages(text: &str) {
    let (host, home) = (Rc::new(MemoryHost::default()), midend::Home::at("home"));
    let built_in = r#"[(name: "Tiny", width: 4, height: 4, mines: 2, wrap: true)]"#;
    let shelf = levels::Shelf::new(home.levels_file(), built_in);
    let mut app = midend::App::new(midend::Profile::on(host.clone(), home, None), shelf).unwrap();
    let mut bridge = frontend_web::Bridge::default();
    let mut now = host.now();
    for message in text.lines() {
        now += Duration::from_millis(100);
        _ = bridge.hear(&mut app, message, now);
        host.run_jobs();
        bridge.frame(&mut app, now);
    }
}

fn use_game(log: &Log) {
    let score = Score::of(&Playback::end(log));
    if log.rules.topology().area() <= 500 && score.time_ms < 1 << 24 {
        midend::Debrief::of(log, &mut solver::Solver::new());
        for file in [Format::Evf, Format::Rawvf]
            .into_iter()
            .filter_map(|format| replay::export(log, format).ok())
        {
            let again = Score::of(&Playback::end(&replay::import(&file.bytes).unwrap()));
            assert!(file.left_unfinished || again.solved == score.solved);
        }
    }
}
