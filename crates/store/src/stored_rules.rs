//! The rules, in the form in which a game's file holds them.

use data_encoding::BASE64_NOPAD;
use engine::{Grid, Layout, RuleOptions, Rules, Topology};
use replay::bitmap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, json};

/// The options that the first release wrote, in its order.
const FIRST_OPTIONS: [&str; 3] = ["start", "no_guess", "last_flag_ends"];

/// Records are keyed by a hash of this type's JSON, which must therefore never change for the same
/// rules. Whatever the first release lacked is left out while it has its default.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredRules {
    width: usize,
    height: usize,
    mines: usize,
    grid: Grid,
    wrap: bool,
    holes: Option<String>,
    #[serde(flatten, serialize_with = "write_options")]
    options: RuleOptions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<StoredPuzzle>,
}

/// Writes [`FIRST_OPTIONS`], and then each other option that differs from its default.
fn write_options<S: Serializer>(options: &RuleOptions, serializer: S) -> Result<S::Ok, S::Error> {
    let options = json!(options);
    let defaults = json!(RuleOptions::default());
    let mut written = Map::new();
    for name in FIRST_OPTIONS {
        written.insert(name.into(), options[name].clone());
    }
    for (name, value) in options.as_object().expect("a struct is an object") {
        if *value != defaults[name] {
            written.entry(name).or_insert_with(|| value.clone());
        }
    }
    written.serialize(serializer)
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    mines: String,
    open: String,
}

impl StoredPuzzle {
    fn of(layout: &Layout) -> Self {
        Self {
            mines: BASE64_NOPAD.encode(&bitmap::of_mines(layout)),
            open: BASE64_NOPAD.encode(&bitmap::of_open(layout)),
        }
    }

    fn layout(&self, board: &Topology) -> Option<Layout> {
        let open = BASE64_NOPAD.decode(self.open.as_bytes()).ok()?;
        bitmap::with_open(read_mines(&self.mines, board)?, &open).ok()
    }
}

pub(crate) fn read_mines(text: &str, board: &Topology) -> Option<Layout> {
    bitmap::to_layout(board, &BASE64_NOPAD.decode(text.as_bytes()).ok()?).ok()
}

impl StoredRules {
    pub(crate) fn of(rules: &Rules) -> Self {
        let board = rules.topology();
        Self {
            width: board.width(),
            height: board.height(),
            mines: rules.mines(),
            grid: board.grid(),
            wrap: board.wraps(),
            holes: board.has_holes().then(|| BASE64_NOPAD.encode(&bitmap::of_holes(board))),
            options: rules.options(),
            puzzle: rules.puzzle().map(StoredPuzzle::of),
        }
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        let mut board =
            Topology::new(self.width, self.height).ok()?.with_grid(self.grid, self.wrap).ok()?;
        if let Some(holes) = &self.holes {
            board = bitmap::with_holes(board, &BASE64_NOPAD.decode(holes.as_bytes()).ok()?).ok()?;
        }
        let rules = match &self.puzzle {
            Some(puzzle) => Rules::of_puzzle(puzzle.layout(&board)?),
            None => Rules::new(board, self.mines).ok()?,
        };
        Some(rules.with_options(self.options))
    }
}

#[cfg(test)]
mod tests {
    use engine::Grade;

    use super::*;

    fn check(rules: &Rules, options: &str) {
        let board = r#""width":9,"height":9,"mines":10,"grid":"Square","wrap":false,"holes":null"#;
        let text = serde_json::to_string(&StoredRules::of(rules)).unwrap();
        assert_eq!(text, format!("{{{board},{options}}}"));
        let read: StoredRules = serde_json::from_str(&text).unwrap();
        assert_eq!(read.rules().as_ref(), Some(rules));
    }

    #[test]
    fn the_text_that_keys_the_records_never_changes() {
        let plain = Rules::new(Topology::new(9, 9).unwrap(), 10).unwrap();
        check(&plain, r#""start":"Opening","no_guess":false,"last_flag_ends":false"#);
        check(
            &plain.with_grade(Some(Grade::Evil)).with_last_flag_ends(true),
            r#""start":"Opening","no_guess":true,"last_flag_ends":true,"grade":"evil""#,
        );
    }
}
