//! A player who sends random input, resizes the screen and jumps the clock.

use std::{collections::BTreeSet, rc::Rc, time::Duration};

use engine::{Button, Dice, Seed, State};
use midend::{
    Hosting, Input, Key, Language, Target,
    host::{Host, MemoryHost},
};
use player::{HOME, Player, Setup, tour::TOURS};
use replay::{Origin, Playback};
use store::Store;

const LEVELS: &str = r######"[
    (name: "A", width: 6, height: 5, mines: 4, last_flag_ends: true),
    (name: "B", mines: 4, grid: Hex, wrap: true, no_guess: true, shape: ["#####", "##.##", "#####", "#####"]),
    (name: "C", width: 70, height: 45, mines: 400, start: Any),
    (name: "D", width: 2, height: 1, mines: 1),
    (name: "E", width: 7, height: 7, mines: 9, grade: Hard),
    (name: "F", last_flag_ends: true, puzzle: ["o##*", "oo.#", "oo*#", "#*##"]),
]"######;
pub(crate) const CHARACTERS: &str = "        hjklhjklffmpnreouwbygxdi[]+-ctvasz?19.0HJ心";
pub(crate) const KEYS: [Key; 14] = [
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
    Key::ShiftRight,
    Key::BackTab,
];

pub(crate) struct Monkey {
    pub(crate) dice: Dice,
    pub(crate) player: Player,
    pub(crate) terminal: frontend_tui::Renderer,
    window: frontend_pixel::Renderer,
    /// In characters. The window has six pixels by twelve to each.
    pub(crate) size: (usize, usize),
    /// The titles of screens, and the kinds of game.
    pub(crate) reached: BTreeSet<String>,
}

impl Monkey {
    fn new(player: Player, seed: Seed) -> Self {
        Self {
            dice: Dice::new(seed),
            player,
            terminal: frontend_tui::Renderer::from_environment(),
            window: frontend_pixel::Renderer::default(),
            size: (80, 24),
            reached: BTreeSet::new(),
        }
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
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
            4 => vec![Input::PointerAt(
                self.dice.below(2000) as i32 - 50,
                self.dice.below(200) as i32 - 50,
            )],
            5 => vec![
                Input::CardColumns(self.dice.below(5)),
                Input::CellSize(self.pick(&[0, 9, 33, 999])),
            ],
            6..14 => vec![Input::Press(button, target), Input::Release(button, target)],
            14..22 => vec![Input::Key(self.pick(&KEYS))],
            _ => vec![Input::Key(Key::Char(self.pick(&Vec::from_iter(CHARACTERS.chars()))))],
        }
    }

    pub(crate) fn step(&mut self) {
        match self.dice.below(60) {
            0 => {
                self.size =
                    (self.pick(&[1, 2, 19, 20, 41, 80, 131]), self.pick(&[1, 2, 7, 8, 15, 24, 41]))
            }
            1..5 => self.size = (80, 24),
            5 => self
                .player
                .host
                .advance(Duration::from_secs([1, 3, 1000, 4_000_000][self.dice.below(4)])),
            _ => self.player.host.advance(Duration::from_millis(self.dice.below(300) as u64)),
        }
        for input in self.inputs() {
            self.player.app.handle(input, self.player.host.now());
        }
        // Now and then the jobs are slower than the monkey.
        if self.dice.below(4) > 0 {
            self.player.host.run_jobs();
        }
        self.player.app.tick(self.player.host.now());
        if self.player.app.is_done() {
            self.restart();
        }
        let (view, (columns, rows)) = (self.player.app.view(), self.size);
        self.terminal.draw(&view, columns as u16, rows as u16);
        self.terminal.take_changes();
        self.window.draw(&view, (6 * columns - 5).max(1), (12 * rows - 11).max(1));
        self.reached.extend([view.title, view.subtitle]);
    }

    /// Leaves, checks that the game on show was kept as it was shown, and comes back.
    pub(crate) fn restart(&mut self) {
        self.player.host.run_jobs();
        self.player.app.tick(self.player.host.now());
        let shown = self.player.app.board().map(|(state, _, position)| (state, position.clone()));
        let Player { app, host, setup, .. } =
            std::mem::replace(&mut self.player, Player::at_menu());
        let summary = app.close();
        assert_eq!(summary.complaints, [] as [String; 0]);

        let store = Store::on(host.storage(), HOME);
        let mut logs = Vec::from_iter(store.survey().unfinished.into_iter().map(|(_, log)| log));
        for entry in store.history().entries {
            let log = store.load(&entry.id).unwrap();
            self.reached.extend(entry.ranked.then(|| "a ranked game".into()));
            self.reached.extend((log.origin == Origin::Race).then(|| "a race's game".into()));
            logs.push(log);
        }
        // A game that nothing was done in is not kept, and a race may hide where the mines were.
        let is_touched = (summary.text.contains("--resume") && summary.time_ms > 0)
            || summary.state.is_some_and(State::is_over);
        let is_hidden = summary.state == Some(State::Lost) && summary.code.is_none();
        if is_touched && !is_hidden {
            let is_it = |log| {
                let end = Playback::end(log);
                Some((end.game().state(), end.game().position().clone())) == shown
            };
            assert!(logs.iter().any(is_it), "{shown:?}");
        }
        self.player = Player::new(host, setup);
    }
}

/// A quarter of the monkeys read Chinese.
fn language(seed: u64) -> Language {
    if seed % 4 == 3 { Language::Chinese } else { Language::English }
}

/// One monkey at the menu, or two in a race.
pub(crate) fn troop(seed: u64) -> Vec<Monkey> {
    println!("seed {seed}");
    let setup = Setup { levels: LEVELS, language: language(seed) };
    let monkey_on = |host: MemoryHost| {
        let seed = host.seed();
        Monkey::new(Player::new(Rc::new(host), setup), seed)
    };
    let mut monkeys = vec![monkey_on(MemoryHost::new(Seed(seed)))];
    if seed.is_multiple_of(5) {
        let first = &mut monkeys[0].player;
        let mut hosting = Hosting::on(&*first.host, first.app.levels().levels[0].clone());
        hosting.players = Some(2);
        let mut rival = monkey_on(first.host.neighbour());
        let room = hosting.room.clone();
        first.app.host(hosting).unwrap();
        rival.player.app.join("127.0.0.1", room, Some("Rival")).unwrap();
        monkeys.push(rival);
    }
    monkeys
}

/// A monkey at each stop of each tour, since few would find their own way to every screen.
pub(crate) fn at_every_stop() -> impl Iterator<Item = Monkey> {
    let last_seed = crate::seeds().end;
    TOURS.iter().flat_map(move |tour| {
        (0..).map_while(move |stop| {
            let seed = last_seed + stop as u64;
            let player = tour.player_at(stop, language(seed))?;
            println!("stop {stop} of the tour called {}", tour.name);
            Some(Monkey::new(player, Seed(seed)))
        })
    })
}
