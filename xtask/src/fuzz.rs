//! Runs cargo-fuzz on each parser, starting from the project's own fixtures.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use replay::{Challenge, Format, Playback};

use crate::cargo::{self, cargo};

const FOLDER: &str = "tests/fuzz";

const RACE: &str = r#"{"type":"hello","version":1,"room":"love","name":"A"}
{"type":"hello","version":1,"room":"love","name":"A"}
{"type":"start","round":1,"code":"CODE"}
{"type":"move","round":1,"kind":"open","cell":0}
{"type":"ready"}
{"type":"room","level":"L","round":1,"phase":{"countdown":3},"bbbv":1,"winner":0,"players":[{"seat":0,"name":"A","status":"lost","solved":1,"time_ms":1,"score":1,"ready":true,"gone":false}]}"#;

const WEB_REQUEST: &str = "GET /0123/socket?page=1&again HTTP/1.1\r\nHost: 127.0.0.1:4000\r\n\
    Origin: http://127.0.0.1:4000\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2V5\r\n\r\n";

const WEB_MESSAGES: &str = r#"{"type":"device","dark":true,"touch":true}
{"type":"cardColumns","columns":2}
{"type":"key","key":"Enter"}
{"type":"look","region":{"column":1,"row":1,"columns":3,"rows":3}}
{"type":"minimap","shown":true}
{"type":"tap","place":[1,1]}
{"type":"hold","place":[4,4]}
{"type":"at","x":1.5,"y":2.5}
{"type":"hover","target":{"place":[2,3]}}
{"type":"press","button":"left","target":{"place":[2,3]}}
{"type":"release","button":"left","target":null}
{"type":"cellSize","size":40}
{"type":"focus","focused":false}
{"type":"click","handle":1}
{"type":"seek","along":0.5}
{"type":"text","handle":2,"text":"9"}
{"type":"paste","text":"..*"}
{"type":"copied","done":true}"#;

/// A share code starts with `LOVE` and one digit for its version.
const CODE_PREFIX_LENGTH: usize = 5;
/// A share code's bytes end with a checksum of this length.
const CODE_CHECKSUM_LENGTH: usize = 4;

type Files = Vec<Vec<u8>>;

/// Returns each parser's name, with the inputs that its fuzzing starts from.
fn seeds() -> Result<Vec<(&'static str, Files)>> {
    let [avf, rmv1, rmv2, mvf, evf3] = harness::replays().map(|(_, file)| file);
    let oldest_mvf =
        [&[8, 8, 0, 10][..], &Vec::from_iter((0..20).map(|at| at % 7)), &[0; 200]].concat();
    let log = replay::import(&avf)?;
    let exported = |format| anyhow::Ok(replay::export(&log, format)?.bytes);

    let challenge = Challenge::of(&log, &Playback::end(&log));
    let code = challenge.and_then(|board| board.code()).context("the game has no share code")?;
    let base32 = code[CODE_PREFIX_LENGTH..].to_uppercase();
    let mut code_body = data_encoding::BASE32_NOPAD.decode(base32.as_bytes())?;
    code_body.truncate(code_body.len() - CODE_CHECKSUM_LENGTH);

    let all_positions = fs::read_to_string("crates/solver/tests/positions/dense-and-large.mine")?;
    let small_positions = all_positions.split("\n\n").filter(|position| position.len() < 200);
    let mut positions: Files = small_positions.map(Into::into).collect();
    positions.push("# grid=hex wrap\n3x4x2\nH1H\n-FH\nHHH\nH1H".into());

    let settings = fs::read("crates/midend/src/profile/settings/template.ron")?;
    let hex_board = "# grid=hex wrap first=1,1\n..-\n.*.\n...\n...\n\n.*";
    let pasted = |name| files(Path::new("crates/replay/tests/fixtures/pasted").join(name));
    Ok(vec![
        ("avf", vec![avf]),
        ("rmv", vec![rmv1, rmv2]),
        ("mvf", vec![mvf, oldest_mvf]),
        ("evf", vec![evf3, exported(Format::Evf)?]),
        ("rawvf", vec![exported(Format::Rawvf)?]),
        ("positions", positions),
        ("store", files("crates/store/tests/fixtures")?),
        ("bundle", files("tests/fixtures/bundle-2.games")?),
        ("levels", [files("crates/levels/tests/fixtures")?, files("levels.ron")?].concat()),
        ("settings", vec![settings, br#"(keys: {"flag": ["d", "Tab"]})"#.into()]),
        ("board-text", vec![exported(Format::BoardText)?, hex_board.into()]),
        ("share-code", vec![code.clone().into(), code_body]),
        ("game-id", vec!["9x9:4,4,mb071b49fbd1cb6a0d5868".into(), exported(Format::Mbf)?]),
        ("pasted-board", [pasted("boards")?, pasted("hex-comment.txt")?].concat()),
        ("pasted-positions", [pasted("positions")?, pasted("boards/meta.board")?].concat()),
        ("evfs", pasted("two-games.evfs")?),
        ("race", vec![RACE.replace("CODE", &code).into()]),
        ("web-request", vec![WEB_REQUEST.into()]),
        ("web-messages", vec![WEB_MESSAGES.into()]),
    ])
}

/// Reads one file, or every file under a folder.
fn files(path: impl AsRef<Path>) -> Result<Files> {
    let path = path.as_ref();
    if path.is_file() {
        return Ok(vec![fs::read(path)?]);
    }
    let nested: Result<Vec<_>> = fs::read_dir(path)?.map(|entry| files(entry?.path())).collect();
    Ok(nested?.concat())
}

pub(crate) fn run(only: &[String], seconds: u32) -> Result<()> {
    let mut failed = Vec::new();
    let mut seeds = seeds()?;
    let known: Vec<&str> = seeds.iter().map(|(parser, _)| *parser).collect();
    ensure!(
        only.iter().all(|name| known.contains(&name.as_str())),
        "the parsers are {}",
        known.join(", ")
    );
    seeds.retain(|(parser, _)| only.is_empty() || only.iter().any(|name| name == parser));
    for (parser, inputs) in seeds {
        let corpus = format!("{FOLDER}/corpus/{parser}");
        let scratch = tempfile::tempdir()?;
        fs::create_dir_all(&corpus)?;
        for (index, input) in inputs.iter().enumerate() {
            fs::write(format!("{corpus}/seed-{index}"), input)?;
        }
        // No parser has unsafe code, so a sanitizer adds little, and without one stable Rust will do.
        let mut fuzz = cargo(&format!(
            "fuzz run --fuzz-dir {FOLDER} --features fuzzer,libfuzzer-sys/link_libfuzzer \
             --sanitizer none parsers {corpus} -- -max_total_time={seconds} -timeout=10"
        ));
        if cargo::run(fuzz.env("PARSER", parser).env("SCRATCH", scratch.path())).is_err() {
            failed.push(parser);
        }
    }
    ensure!(
        failed.is_empty(),
        "failed: {}. Fuzzing needs `cargo install cargo-fuzz`; any input at fault is in {FOLDER}/artifacts",
        failed.join(", ")
    );
    Ok(())
}
