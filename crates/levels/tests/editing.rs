//! Changing one level of a file leaves every other byte as it was.

use std::{fs, path::PathBuf, thread};

use engine::{Board, Grade, Grid, Guesses, Rules, Topology};
use lovesweeper_levels::{Level, Problem, Shelf};
use tempfile::TempDir;

struct File {
    _folder: TempDir,
    path: PathBuf,
    shelf: Shelf,
}

impl File {
    fn of(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("levels.ron");
        fs::write(&path, bytes).unwrap();
        let shelf = Shelf::new(path.clone(), r#"[(name: "One", width: 3, height: 3, mines: 1)]"#);
        Self { _folder: folder, path, shelf }
    }

    fn level(&self, name: &str) -> Level {
        self.shelf.load().unwrap().find(name).unwrap().clone()
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}

fn rules(width: usize, height: usize, mines: usize) -> Rules {
    Rules::new(Topology::new(width, height).unwrap(), mines).unwrap()
}

#[track_caller]
fn check_change(before: &str, rules: Rules, after: &str) {
    let file = File::of(format!("[(name: 'A', {before})]"));
    let old = file.level("A");
    let new = old.with_rules(rules).unwrap();
    file.shelf.replace(&old, &new).unwrap();
    assert_eq!(file.text(), format!("[(name: 'A', {after})]"));
    assert_eq!(file.level("A"), new);
}

/// `@` stands for the entry that goes.
#[track_caller]
fn check_removal(before: &str, after: &str) {
    let file =
        File::of(before.replace('@', "(name: \"A\", // x\n width: 3, height: 3, mines: 1）"));
    file.shelf.remove(&file.level("A")).unwrap();
    assert_eq!(file.text(), after);
}

#[test]
fn only_the_fields_that_differ_are_rewritten() {
    let hexagons = Topology::new(4, 4).unwrap().with_grid(Grid::Hex, false).unwrap();
    let hexagons = Rules::new(hexagons, 2).unwrap();
    check_change(
        "width:４ /* w */, height: 4.0, mines: ２ // m\n",
        rules(4, 4, 3),
        "width:４ /* w */, height: 4.0, mines: 3 // m\n",
    );
    check_change(
        "width: 4, height: 4, mines: 2, no_guess: true, wrap: true",
        hexagons,
        "width: 4, height: 4, mines: 2, grid: Hex,",
    );
    check_change(
        "start: Safe, no_guess: true, width: 4, height: 4, mines: 2",
        rules(4, 4, 2),
        "width: 4, height: 4, mines: 2",
    );
    for shape in [r####"["###", ".#."]"####, r####"["###", "###"]"####] {
        let before = format!("shape: {shape}, mines: 2");
        check_change(&before, rules(3, 5, 2), "mines: 2, width: 3, height: 5");
    }
}

#[test]
fn a_grade_takes_the_place_of_no_guess_and_gives_it_back() {
    let (size, logical) = ("width: 4, height: 4, mines: 2", rules(4, 4, 2).with_no_guess(true));
    let hard = logical.clone().with_grade(Some(Grade::Hard));
    check_change(&format!("no_guess: true, {size}"), hard, &format!("{size}, grade: Hard"));
    check_change(&format!("grade: Hard, {size}"), logical, &format!("{size}, no_guess: true"));
    check_change(&format!("grade: Hard, no_guess: true, {size}"), rules(4, 4, 2), size);
}

#[test]
fn a_puzzle_stays_as_it_was_drawn_until_it_is_given_up() {
    let drawn = "puzzle: ['O#*', '##']";
    let puzzle = "# puzzle\no.*\n..-".parse::<Board>().unwrap().layout.rules();
    let hexagons = puzzle.clone().with_grid(Grid::Hex, false).unwrap();
    check_change(drawn, hexagons, &format!("{drawn}, grid: Hex"));
    let dealt = rules(3, 2, 1).with_last_flag_ends(true);
    let after = "last_flag_ends: true, width: 3, height: 2, mines: 1";
    check_change(&format!("{drawn}, last_flag_ends: true"), dealt, after);

    let file = File::of("[BuiltIn]");
    let level = Level::new("A", puzzle).unwrap();
    file.shelf.add(&level).unwrap();
    assert_eq!(file.level("A"), level);
}

#[test]
fn guesses_and_lives_are_written_and_take_away_the_fields_that_they_would_clash_with() {
    let size = "width: 4, height: 4, mines: 2";
    let guessing = |guesses| rules(4, 4, 2).with_guesses(guesses).unwrap();
    let forgiving = guessing(Guesses::Fair).with_lives(3).unwrap();
    check_change(size, forgiving, &format!("{size}, guesses: Fair, lives: 3"));
    check_change(&format!("lives: 3, guesses: Fair, {size}"), rules(4, 4, 2), size);

    let strict = format!("{size}, guesses: Strict");
    for clashing in ["no_guess: false", "no_guess: true, start: Any", "lives: 2"] {
        check_change(&format!("{clashing}, {size}"), guessing(Guesses::Strict), &strict);
    }
    let logical = rules(4, 4, 2).with_no_guess(true);
    check_change(&strict, logical, &format!("{size}, no_guess: true"));
}

#[test]
fn a_density_stays_while_it_gives_the_right_count() {
    let before = "width: 10, height: 10, density: 20%";
    check_change(before, rules(20, 10, 40), "width: 20, height: 10, density: 20%");
    check_change(before, rules(20, 10, 20), "width: 20, height: 10, mines: 20");
    let logical = rules(10, 10, 20).with_no_guess(true);
    check_change(before, logical, &format!("{before}, no_guess: true"));
}

#[test]
fn removing_takes_the_entry_and_its_comma_and_leaves_comments() {
    check_removal("[\n  // mine\n  @,\n  BuiltIn,\n]", "[\n  // mine\n  BuiltIn,\n]");
    check_removal("[\n  BuiltIn,\n  @， // old\n]", "[\n  BuiltIn,\n  // old\n]");
    check_removal("[@ /* a */ , BuiltIn]", "[/* a */  BuiltIn]");
    check_removal("[BuiltIn, @]", "[BuiltIn]");
}

#[test]
fn the_encoding_and_the_line_ends_stay() {
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [Encode; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        for line_end in ["\n", "\r\n", "\r"] {
            let saved = |entry: &str| {
                encode(
                    &format!("// ¤\n[\n    BuiltIn, // ¤\n{entry}] // ¤").replace('\n', line_end),
                )
            };
            let file = File::of(saved(""));
            let old = Level::new("A", rules(4, 4, 2)).unwrap();
            file.shelf.add(&old).unwrap();
            assert_eq!(file.bytes(), saved("    (name: \"A\", width: 4, height: 4, mines: 2),\n"));
            let new = Level::new("B", rules(4, 14, 2)).unwrap();
            file.shelf.replace(&old, &new).unwrap();
            assert_eq!(file.bytes(), saved("    (name: \"B\", width: 4, height: 14, mines: 2),\n"));

            let foreign = new.renamed("爱 é").unwrap();
            file.shelf.replace(&new, &foreign).unwrap();
            file.shelf.remove(&file.level("爱 é")).unwrap();
            assert_eq!(file.bytes(), saved(""));
        }
    }
}

#[test]
fn a_change_that_would_do_harm_is_refused() {
    let text = r#"[BuiltIn, (name: "A", width: 4, height: 4, mines: 2)]"#;
    let file = File::of(text);
    let level = file.level("A");
    let refusal = file.shelf.replace(&level, &level.renamed("one").unwrap()).unwrap_err();
    assert_eq!(refusal.problem, Problem::NameTaken("one".into()));
    let refusal = file.shelf.remove(&file.level("One")).unwrap_err();
    assert_eq!(refusal.problem, Problem::NotInFile("One".into()));
    let stale = level.with_rules(rules(4, 4, 3)).unwrap();
    assert_eq!(file.shelf.remove(&stale).unwrap_err().problem, Problem::NotInFile("A".into()));
    assert_eq!(file.text(), text);

    let alone = File::of(text.replace("BuiltIn, ", ""));
    assert_eq!(alone.shelf.remove(&level).unwrap_err().problem, Problem::OnlyLevel);
}

#[test]
fn levels_that_are_added_at_the_same_moment_are_all_kept() {
    let file = File::of("[BuiltIn]");
    let levels = Vec::from_iter((0..8).map(|number| format!("Level {number}")));
    thread::scope(|scope| {
        for name in &levels {
            let (level, shelf) = (file.level("One").renamed(name).unwrap(), &file.shelf);
            scope.spawn(move || shelf.add(&level).unwrap());
        }
    });
    assert_eq!(file.shelf.load().unwrap().levels.len(), 1 + levels.len());
}
