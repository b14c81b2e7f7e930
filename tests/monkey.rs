//! Random input, resizes and clock jumps through every screen, drawn by both renderers.

use std::{
    collections::BTreeSet,
    panic,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use engine::{Button, Dice, Seed};
use levels::Shelf;
use midend::{App, Home, Hosting, Input, Key, Language, Profile, Target, view::Body};
use replay::Playback;
use store::Store;

const LEVELS: &str = r######"[
    (name: "A", width: 6, height: 5, mines: 4, last_flag_ends: true),
    (name: "B", mines: 4, grid: Hex, wrap: true, no_guess: true, shape: ["#####", "##.##", "#####", "#####"]),
    (name: "C", width: 70, height: 45, mines: 400, start: Any),
    (name: "D", width: 2, height: 1, mines: 1),
]"######;
const CHARACTERS: &str = "        hjklhjklffmpnreouwbygx[]+-ctvas?19心";
const KEYS: [Key; 12] = [
    Key::Esc,
    Key::Esc,
    Key::Esc,
    Key::Enter,
    Key::Tab,
    Key::Backspace,
    Key::Down,
    Key::Down,
    Key::End,
    Key::PageUp,
    Key::Function(2),
    Key::Delete,
];

/// A panic on another thread fails no test by itself, and a job's result is often never asked for.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn watch_for_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        PANICS.lock().unwrap().push(panic.to_string());
        report(panic);
    }));
}

fn take_panics() -> Vec<String> {
    std::mem::take(&mut PANICS.lock().unwrap())
}

struct Monkey {
    dice: Dice,
    app: App,
    now: Instant,
    terminal: frontend_tui::Renderer,
    window: frontend_pixel::Renderer,
    /// In characters. The window has six pixels by twelve to each.
    size: (usize, usize),
    titles: BTreeSet<String>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.below(choices.len())]
    }

    fn target(&mut self) -> Target {
        let (x, y) = (self.dice.below(6 * self.size.0), self.dice.below(12 * self.size.1));
        match self.dice.below(2) {
            0 => self.terminal.target(x as u16 / 6, y as u16 / 12),
            _ => self.window.target(x as i32, y as i32),
        }
    }

    fn inputs(&mut self) -> Vec<Input> {
        let (button, target) = (
            self.pick(&[Button::Left, Button::Left, Button::Right, Button::Middle]),
            self.target(),
        );
        match self.dice.below(40) {
            0 => vec![Input::Focus(self.dice.below(3) > 0)],
            1 => vec![Input::Paste(
                self.pick(&["", "love1aaaa", "\x1b[2J\n心", "99999999999"]).into(),
            )],
            2 => vec![Input::Press(button, target)],
            3 => vec![Input::Hover(target), Input::Release(button, target)],
            4..14 => vec![Input::Press(button, target), Input::Release(button, target)],
            14..22 => vec![Input::Key(self.pick(&KEYS))],
            _ => vec![Input::Key(Key::Char(self.pick(&Vec::from_iter(CHARACTERS.chars()))))],
        }
    }

    /// The race form could reach the network, so there the monkey may do all but submit.
    fn is_allowed(&self, input: &Input) -> bool {
        let view = self.app.view();
        let is_race_form =
            matches!(&view.body, Body::Page(_)) && ["Race", "竞速"].contains(&view.title.as_str());
        let submits = !matches!(
            input,
            Input::Key(Key::Esc | Key::Tab | Key::Backspace) | Input::Paste(_) | Input::Hover(_)
        );
        let quits = matches!(input, Input::Release(_, Target::Control(handle)) if view.buttons.last().is_some_and(|quit| quit.handle == *handle));
        // A key that it had rebound could submit, too.
        let rebinds = ["Key bindings", "按键绑定"].contains(&view.title.as_str())
            && !matches!(input, Input::Key(Key::Esc | Key::Down));
        !(quits || rebinds || (is_race_form && submits))
    }

    fn step(&mut self) {
        match self.dice.below(60) {
            0 => {
                self.size =
                    (self.pick(&[1, 2, 19, 20, 41, 80, 131]), self.pick(&[1, 2, 7, 8, 15, 24, 41]))
            }
            1..5 => self.size = (80, 24),
            5 => self.now += Duration::from_secs([1, 3, 1000, 4_000_000][self.dice.below(4)]),
            _ => self.now += Duration::from_millis(self.dice.below(300) as u64),
        }
        for input in self.inputs() {
            if self.is_allowed(&input) {
                self.app.handle(input, self.now);
            }
        }
        // Waiting for background work keeps a seed's run the same every time.
        self.app.tick(self.now);
        while self.app.is_busy() {
            thread::sleep(Duration::from_micros(200));
            self.app.tick(self.now);
        }
        let (view, (columns, rows)) = (self.app.view(), self.size);
        self.terminal.draw(&view, columns as u16, rows as u16);
        self.terminal.take_changes();
        self.window.draw(&view, (6 * columns - 5).max(1), (12 * rows - 11).max(1));
        self.titles.insert(view.title);
    }
}

fn run(seed: u64, steps: usize) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let shelf = Shelf::new(home.levels_file(), LEVELS);
    let language = if seed % 4 == 3 { Language::Chinese } else { Language::English };
    let mut app = App::new(Profile::load(home, Some(language)), shelf).unwrap();
    app.set_seed(Seed(seed));
    if seed.is_multiple_of(5) {
        let mut hosting = Hosting::new(app.levels().levels[0].clone());
        hosting.listen = "127.0.0.1:0".into();
        app.host(hosting).unwrap();
    }
    let (terminal, window) =
        (frontend_tui::Renderer::from_environment(), frontend_pixel::Renderer::default());
    let mut monkey = Monkey {
        dice: Dice::new(Seed(seed)),
        app,
        now: Instant::now(),
        terminal,
        window,
        size: (80, 24),
        titles: BTreeSet::new(),
    };
    (0..steps).for_each(|_| monkey.step());

    let shown = monkey.app.board().map(|(state, _, position)| (state, position.clone()));
    if monkey.app.close().state.is_some() {
        let store = Store::at(folder.path());
        let unfinished = store.survey().unfinished.pop().map(|(_, log)| log);
        let kept = Playback::end(
            &unfinished.unwrap_or_else(|| midend::find_game(&store, "last".as_ref()).unwrap()),
        );
        assert_eq!(
            Some((kept.game().state(), kept.game().position().clone())),
            shown,
            "seed {seed}"
        );
        assert!(store.history().entries.iter().all(|entry| store.load(&entry.id).is_ok()));
    }
    assert_eq!(take_panics(), [] as [String; 0], "seed {seed}");
    monkey.titles
}

/// `MONKEYS=1000` lets more of them loose.
#[test]
fn nothing_panics_and_the_log_replays_to_what_was_shown() {
    watch_for_panics();
    thread::spawn(|| panic!("a planted panic, to show that one is seen")).join().unwrap_err();
    assert_eq!(take_panics().len(), 1);

    let monkeys = std::env::var("MONKEYS").map_or(16, |count| count.parse().unwrap());
    let titles = Vec::from_iter((0..monkeys).flat_map(|seed| run(seed, 500))).join("\n") + "\n";
    for screen in [
        "lovesweeper\n",
        "Help",
        "Custom",
        "Settings",
        "Key bindings",
        "The solver plays",
        "Records",
        "All games",
        "Review: ",
        "Race\n",
        "Race: ",
    ] {
        assert!(titles.contains(screen), "no monkey reached {screen}");
    }
}
