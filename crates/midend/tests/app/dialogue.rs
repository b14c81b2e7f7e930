//! A whole conversation, in both languages.

use std::{fmt::Write, rc::Rc, time::Duration};

use engine::{Board, Cell, GestureRules, Seed, Signal};
use levels::Shelf;
use lovesweeper_midend::{
    App, Home, Language, Launch, Profile,
    host::{Host, MemoryHost},
};
use replay::{Act, Event, Log, Spot};

use crate::player::SMALL;

const LEVELS: &str = r#"[
    (name: "Easy", names: {"zh": "简单"}, width: 6, height: 5, mines: 4, no_guess: true, last_flag_ends: true),
    (name: "Tiny", width: 2, height: 1, mines: 1),
    (name: "Hopeless", width: 2, height: 2, mines: 2, no_guess: true),
]"#;

/// Says each of the `lines`, which semicolons part, a second after the one before.
fn transcript(language: Language, prepare: impl FnOnce(&mut App), lines: &str) -> String {
    let (host, home) = (Rc::new(MemoryHost::default()), Home::at("home"));
    let shelf = Shelf::new(home.levels_file(), LEVELS);
    let mut app = App::new(Profile::on(host.clone(), home, Some(language)), shelf).unwrap();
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
        let small = |app: &mut App| app.launch(Launch::Board(SMALL.parse().unwrap(), None));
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
                small,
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
                "show; previous; next; next; row 3; review; hint; open 1,1; next; next; undo; next",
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
