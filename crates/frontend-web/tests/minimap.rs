//! The minimap that the bridge sends to a page.

use std::{rc::Rc, time::Duration};

use levels::Shelf;
use lovesweeper_frontend_web::Bridge;
use midend::{
    App, Home, Launch, Profile,
    host::{Host, MemoryHost},
};
use serde_json::{Value, json};

const LEVELS: &str = r#"[(name: "Small", width: 6, height: 6, mines: 5)]"#;

/// A page that has opened the top left corner of a board, which shows a 1.
struct Page {
    host: Rc<MemoryHost>,
    app: App,
    bridge: Bridge,
    /// The board of the latest frame.
    board: Value,
}

impl Page {
    fn new() -> Self {
        let host = Rc::new(MemoryHost::default());
        let home = Home::at("home");
        let shelf = Shelf::new(home.levels_file(), LEVELS);
        let mut app = App::new(Profile::on(host.clone(), home, None), shelf).unwrap();
        app.launch(Launch::from_text("....*\n.*...\n.....\n..*.*\n").unwrap());

        let mut page = Self { host, app, bridge: Bridge::default(), board: Value::Null };
        page.send(json!({ "type": "device", "dark": false, "touch": false }));
        page.send(json!({ "type": "tap", "place": [0, 0] }));
        page
    }

    /// Sends a message, and takes frames until the work that it starts is done.
    fn send(&mut self, message: Value) {
        self.bridge.hear(&mut self.app, &message.to_string(), self.host.now()).unwrap();
        for _ in 0..3 {
            self.host.advance(Duration::from_secs(1));
            self.host.run_jobs();
            if let Some(frame) = self.bridge.frame(&mut self.app, self.host.now()) {
                self.board = serde_json::from_str::<Value>(&frame).unwrap()["view"]["board"].take();
            }
        }
    }
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

#[test]
fn a_frame_has_a_minimap_only_while_the_page_shows_one() {
    let mut page = Page::new();
    assert_eq!(page.board.get("minimap"), Some(&Value::Null));

    page.send(json!({ "type": "minimap", "shown": true }));
    assert!(page.board["minimap"].is_object());

    page.send(json!({ "type": "minimap", "shown": false }));
    page.send(json!({ "type": "hold", "place": [1, 1] }));
    assert_eq!(page.board.get("minimap"), Some(&Value::Null));
}

#[test]
fn the_minimap_has_the_tint_of_each_cell_that_shows_its_odds() {
    let mut page = Page::new();
    page.send(json!({ "type": "minimap", "shown": true }));
    page.send(json!({ "type": "key", "key": "o" }));

    let board = &page.board;
    let minimap = &board["minimap"];
    let columns = index(&board["columns"]);
    let mut tinted = Vec::new();
    for (place, face) in board["places"].as_array().unwrap().iter().enumerate() {
        let face = &board["faces"][index(face)];
        if face["symbol"] == "percent" {
            let dot = &minimap["rows"][place / columns][place % columns];
            assert_eq!(minimap["colours"][index(dot)], face["paper"], "place {place}");
            tinted.push(place);
        }
    }
    assert_eq!(tinted, [1, 5, 6], "the cells beside the 1 show their odds");
}
