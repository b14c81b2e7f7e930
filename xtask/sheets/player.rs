//! A made-up player on a machine in memory, who plays with the mouse and gets better.

use std::{path::Path, rc::Rc, time::Duration};

use engine::{Button, Cell, Dice, Position, Seed, Tile};
use midend::{
    App, Home, Input, Key, Language, Launch, Profile, Target,
    host::{Host, MemoryHost},
    view::{Body, Handle},
};
use solver::{Claim, Hint, Solver};

const HOME: &str = "home";
const HOUR_MS: u64 = 3_600_000;
const DAYS_PLAYED: u64 = 12;

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) host: Rc<MemoryHost>,
    dice: Dice,
    pointer: Cell,
}

impl Player {
    pub(crate) fn new(host: MemoryHost, language: Language) -> Self {
        let (host, home) = (Rc::new(host), Home::at(HOME));
        let shelf = levels::Shelf::new(home.levels_file(), include_str!("../../levels.ron"));
        let profile = Profile::on(host.clone(), home, Some(language));
        let app = App::new(profile, shelf).expect("the shipped levels are sound");
        let mut player = Self { app, host, dice: Dice::new(Seed(1)), pointer: Cell::new(0) };
        player.wait(0);
        player
    }

    /// Lets time pass, and every job end.
    pub(crate) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.host.advance(Duration::from_millis(milliseconds));
        self.app.tick(self.host.now());
        while self.host.pending_jobs() > 0 {
            self.host.run_jobs();
            self.app.tick(self.host.now());
        }
        self
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.host.now());
        self.wait(0)
    }

    /// `<` is Esc, `>` is Enter, and `↓` is the arrow.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '<' => Key::Esc,
                '>' => Key::Enter,
                '↓' => Key::Down,
                other => Key::Char(other),
            }));
        }
        self
    }

    fn click(&mut self, button: Button, target: Target) -> &mut Self {
        self.send(Input::Press(button, target)).send(Input::Release(button, target))
    }

    /// Clicks the row of a page that has this label.
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        let handle: Option<Handle> = match self.app.view().body {
            Body::Page(page) => {
                page.rows.iter().rfind(|row| row.label == label).map(|row| row.handle)
            }
            Body::Board(_) => None,
        };
        self.click(Button::Left, Target::Control(handle.expect("the page has that row")));
        self.send(Input::Hover(Target::Nothing))
    }

    pub(crate) fn start(&mut self, level: &str) -> &mut Self {
        let level = self.app.levels().find(level).expect("it is a shipped level").clone();
        self.app.launch(Launch::Level(level));
        self.wait(0)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.app.board().is_some_and(|(state, ..)| state.is_over())
    }

    fn position(&self) -> Position {
        self.app.board().expect("there is a game").2.clone()
    }

    /// Moves the pointer to `cell` along a slight curve, and clicks.
    fn reach(&mut self, cell: Cell, button: Button, milliseconds: u64) {
        const STEPS: u64 = 4;
        let board = self.position().topology().clone();
        let (from, to) = (board.coord(self.pointer), board.coord(cell));
        for step in 1..=STEPS {
            let share = step as f32 / STEPS as f32;
            let between = |from: usize, to: usize| {
                16.0 * (from as f32 + (to as f32 - from as f32) * share) + 8.0
            };
            let (x, y) = (between(from.column, to.column), between(from.row, to.row));
            self.wait(milliseconds / STEPS)
                .send(Input::PointerAt(x as i32, (y - 30.0 * share * (1.0 - share)) as i32));
        }
        self.pointer = cell;
        self.click(button, Target::Cell(cell));
    }

    /// Makes up to so many of the solver's `moves`, each after about `pace_ms`.
    pub(crate) fn play(&mut self, moves: usize, pace_ms: u64) -> &mut Self {
        let mut solver = Solver::new();
        for _ in 0..moves {
            let position = self.position();
            let is_fresh = position.tiles().iter().all(|tile| !matches!(tile, Tile::Open(_)));
            let hint = solver.hint(&position, self.pointer).ok().flatten();
            let Some(hint) = hint.filter(|_| !self.is_over()) else { break };
            let cell = if is_fresh { position.topology().middle() } else { hint.cell() };
            let button =
                if hint.claim() == Some(Claim::Mine) { Button::Right } else { Button::Left };
            let hesitation = if self.dice.below(25) == 0 { 8 * pace_ms } else { 0 };
            let milliseconds = pace_ms / 2 + self.dice.below(pace_ms as usize) as u64 + hesitation;
            self.reach(cell, button, milliseconds);
        }
        self
    }

    /// Plays on until the next hint rests on at least so many numbers, or the game is over.
    pub(crate) fn play_until_clues(&mut self, clues: usize) -> &mut Self {
        let mut solver = Solver::new();
        while !self.is_over() {
            let hint = solver.hint(&self.position(), self.pointer).ok().flatten();
            if hint.as_ref().and_then(Hint::deduction).is_some_and(|it| it.clues.len() >= clues) {
                break;
            }
            self.play(1, 300);
        }
        self
    }

    /// Opens cells beside numbers with no thought, until one loses.
    pub(crate) fn blunder(&mut self) -> &mut Self {
        while !self.is_over() {
            let position = self.position();
            let board = position.topology();
            let is_number = |cell: &Cell| matches!(position.tile(*cell), Tile::Open(_));
            let covered = board.cells().filter(|&cell| position.tile(cell) == Tile::Covered);
            let cell = covered.max_by_key(|&cell| board.neighbours(cell).iter().any(is_number));
            self.reach(cell.expect("an unfinished board has a covered cell"), Button::Left, 400);
        }
        self
    }
}

/// A machine that has some weeks of games on it.
pub(crate) fn past_games() -> Rc<MemoryHost> {
    let mut player = Player::new(MemoryHost::default(), Language::English);
    for day in 0..DAYS_PLAYED {
        let pace_ms = 900 - 35 * day;
        for (game, level) in
            ["Beginner", "Intermediate", "Intermediate", "Intermediate"].into_iter().enumerate()
        {
            player.start(level).play(20, pace_ms);
            if (day + game as u64).is_multiple_of(3 + day / 4) {
                player.blunder();
            }
            player.play(usize::MAX, pace_ms).wait(30_000);
        }
        player.wait(47 * HOUR_MS);
    }
    player.start("No-guess Expert").play(usize::MAX, 500);
    for _ in 0..4 {
        player.start("Intermediate").play(1, 500).blunder();
    }
    player
        .start("Intermediate")
        .play(30, 500)
        .keys("p")
        .wait(HOUR_MS)
        .keys("p")
        .play(usize::MAX, 500);
    player.app.close();
    player.host
}

/// Another machine, with the same games and the same date.
pub(crate) fn copy_of(past: &MemoryHost, settings: &str) -> MemoryHost {
    fn copy(from: &MemoryHost, to: &MemoryHost, path: &Path) -> std::io::Result<()> {
        if from.storage().inspect(path)?.is_folder {
            return from.storage().list(path)?.iter().try_for_each(|item| copy(from, to, item));
        }
        let mut bytes = Vec::new();
        from.storage().read(path)?.read_to_end(&mut bytes)?;
        to.storage().replace(path, &bytes)
    }
    let host = with_settings(settings);
    for name in ["games", "history.txt"] {
        copy(past, &host, &Path::new(HOME).join(name)).expect("memory does not fail");
    }
    host.advance(Duration::from_millis(past.date_ms() - host.date_ms() + HOUR_MS));
    host
}

pub(crate) fn with_settings(settings: &str) -> MemoryHost {
    let host = MemoryHost::new(Seed(7));
    host.storage()
        .replace(&Path::new(HOME).join("settings.ron"), settings.as_bytes())
        .expect("memory does not fail");
    host
}
