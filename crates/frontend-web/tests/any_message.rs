//! Seeded streams of messages, sensible and absurd. None may panic, and every frame must be whole.

use std::{rc::Rc, time::Duration};

use engine::{Dice, Seed};
use levels::Shelf;
use lovesweeper_frontend_web::Bridge;
use midend::{
    App, Home, Profile,
    host::{Host, MemoryHost},
};
use serde_json::{Value, json};

const LEVELS: &str = r#"[
    (name: "<b>Small</b>", width: 6, height: 6, mines: 5),
    (name: "Round", width: 6, height: 4, mines: 4, grid: Hex, wrap: true),
    (name: "Huge", width: 150, height: 150, mines: 5000),
]"#;
const KEYS: &[&str] = &[
    "Enter", "Esc", "Esc", "Down", "Right", "e", "w", "b", "s", "t", "v", ".", "F3", "F4", "", "爱",
];
const TEXTS: &[&str] =
    &["", "7", "[BuiltIn]", "(", "lovesweeper games 1\n=== a.game", "\u{1b}[2J", "💗"];

struct Stranger(Dice);

impl Stranger {
    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.0.below(all.len())].clone()
    }

    fn number(&mut self) -> Value {
        match self.0.below(12) {
            0 => self.pick(&[json!(-1), json!(0.5), json!(1e30), json!(u64::MAX), json!(u32::MAX)]),
            1..=3 => json!(self.0.below(200)),
            _ => json!(self.0.below(7)),
        }
    }

    /// Returns a message with every field that any kind of message takes.
    fn message(&mut self, handles: &[Value]) -> Value {
        let kinds = "device key key key tap tap hold at hover press release click click click seek \
                     text file fileTooLarge nextPiece paste copied focus cardColumns cellSize \
                     fittedCellSize look \
                     minimap";
        let handle = if handles.is_empty() { self.number() } else { self.pick(handles) };
        let place = json!([self.number(), self.number()]);
        let mut message = json!({
            "type": self.pick(&Vec::from_iter(kinds.split_whitespace())),
            "key": self.pick(KEYS),
            "target": self.pick(&[json!(null), json!({ "place": place }), json!({ "handle": handle })]),
            "button": self.pick(&["left", "middle", "right"]),
            "place": place,
            "handle": handle,
            "region": {},
        });
        for field in ["dark", "touch", "first", "last", "done", "focused", "shown"] {
            message[field] = json!(self.0.below(4) > 0);
        }
        for field in ["text", "piece", "name"] {
            message[field] = json!(self.pick(TEXTS));
        }
        for field in ["x", "y", "along", "columns", "size"] {
            message[field] = self.number();
        }
        for field in ["column", "row", "columns", "rows"] {
            message["region"][field] = self.number();
        }
        message
    }
}

fn check_board(board: &Value) {
    let (places, faces) = (board["places"].as_array().unwrap(), board["faces"].as_array().unwrap());
    let side = |name: &str| board["region"][name].as_u64().unwrap() as usize;
    assert_eq!(places.len(), side("columns") * side("rows"));
    assert!(places.len() <= 20_000);
    assert!(places.iter().all(|face| (-1..faces.len() as i64).contains(&face.as_i64().unwrap())));
}

#[test]
fn no_stream_of_messages_breaks_the_bridge() {
    let (mut refused, mut boards) = (0, 0);
    for seed in (0..6).map(Seed) {
        let (host, home) = (Rc::new(MemoryHost::new(seed).sealed()), Home::at("home"));
        let shelf = Shelf::new(home.levels_file(), LEVELS);
        let mut app = App::new(Profile::on(host.clone(), home, None), shelf).unwrap();
        let (mut bridge, mut stranger) = (Bridge::default(), Stranger(Dice::new(seed)));
        let mut handles = Vec::new();
        for _ in 0..500 {
            let message = stranger.message(&handles).to_string();
            refused += usize::from(bridge.hear(&mut app, &message, host.now()).is_err());
            host.advance(Duration::from_millis(40));
            host.run_jobs();
            let Some(frame) = bridge.frame(&mut app, host.now()) else { continue };
            let view = serde_json::from_str::<Value>(&frame).unwrap()["view"].take();
            if view["board"].is_object() {
                check_board(&view["board"]);
                boards += 1;
            }
            let lists = [&view["buttons"], &view["page"]["rows"]].map(Value::as_array);
            let controls = lists.into_iter().flatten().flatten().chain([&view["document"]]);
            let stays = |control: &&Value| control.is_object() && control["icon"] != "quit";
            handles = controls.filter(stays).map(|control| control["handle"].clone()).collect();
        }
    }
    assert!(refused > 20 && boards > 200, "{refused} refused, and {boards} boards");
}

#[test]
fn a_message_that_is_too_long_or_no_message_is_refused() {
    let (host, home) = (Rc::new(MemoryHost::default()), Home::at("home"));
    let shelf = Shelf::new(home.levels_file(), LEVELS);
    let mut app = App::new(Profile::on(host.clone(), home, None), shelf).unwrap();
    let long = json!({ "type": "paste", "text": "x".repeat(Bridge::LONGEST_MESSAGE) }).to_string();
    for message in ["", "{}", r#"{"type":"\u001b[2J"}"#, &"[".repeat(100_000), &long] {
        let error = Bridge::default().hear(&mut app, message, host.now()).unwrap_err();
        assert!(error.to_string().len() < 100 && !error.to_string().contains("2J"), "{error}");
    }
}
