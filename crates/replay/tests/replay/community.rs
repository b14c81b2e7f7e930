//! Public replays, which are other people's work and so are not part of the project.

use std::{collections::HashMap, env, fs, path::PathBuf};

use engine::State;
use lovesweeper_replay::{Format, Playback, Score, export, import, zini};

/// A replay for each way in which a name is stored.
const NAMES: [(&str, &str); 6] = [
    ("avf-13.avf", "王嘉宁"),
    ("avf-16.avf", "中文_English"),
    ("evf-05.evf", "匿"),
    ("mvf-09.mvf", "Kamil Murañski"),
    ("rmv-07.rmv", "aaȑaa Kolar"),
    ("rawvf-03.rawvf", "双击设置姓名"),
];

#[test]
fn public_replays_give_their_known_values() {
    let Some(folder) = env::var_os("LOVESWEEPER_REPLAYS").map(PathBuf::from) else {
        return harness::note_skip(
            "set LOVESWEEPER_REPLAYS to a folder of replays with an expected.csv",
        );
    };
    let mut table = csv::Reader::from_path(folder.join("expected.csv")).unwrap();
    let rows: Vec<HashMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    let mut wrong = Vec::new();
    for row in rows {
        let (file, bytes) = (&row["file"], fs::read(folder.join(&row["file"])).unwrap());
        let log = import(&bytes).unwrap_or_else(|error| panic!("{file}: {error}"));
        let (score, board) = (Score::of(&Playback::end(&log)), log.rules.topology());
        let found = [
            ("width", board.width()),
            ("height", board.height()),
            ("mines", log.rules.mines()),
            ("won", (score.state == State::Won).into()),
            ("time_ms", score.time_ms as usize),
            ("bbbv", score.bbbv.total),
            ("bbbv_solved", score.solved),
            ("openings", score.bbbv.openings),
            ("islands", score.bbbv.islands),
            ("left", score.clicks.left as usize),
            ("right", score.clicks.right as usize),
            ("double", score.clicks.double as usize),
            ("zini", zini(log.layout.as_ref().unwrap())),
        ];
        let differing = found.iter().filter(|(column, value)| row[*column] != value.to_string());
        wrong.extend(
            differing.map(|(column, value)| {
                format!("{file}: {column} is {value}, not {}", row[*column])
            }),
        );

        if let Some(&(_, name)) = NAMES.iter().find(|(named, _)| named == file) {
            assert_eq!(log.player, name, "{file}");
        }

        for format in [Format::Evf, Format::Rawvf] {
            let again =
                Score::of(&Playback::end(&import(&export(&log, format).unwrap().bytes).unwrap()));
            assert_eq!(
                (again.state, again.time_ms, again.solved),
                (score.state, score.time_ms, score.solved),
                "{file}"
            );
        }
        let is_text = file.ends_with("rawvf");
        assert!(
            is_text || import(&bytes[..bytes.len() * 2 / 3]).is_err(),
            "{file} was cut, and still read"
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
