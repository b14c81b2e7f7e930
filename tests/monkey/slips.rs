//! Monkeys that click twice, hold keys down and paste text as keys, on every screen that they reach.
//! Whatever the first input does, the rest of the slip must cost the player nothing.

use std::collections::BTreeSet;

use engine::{Button, Position, State};
use midend::{
    Abilities, Input, Key, Launch, Target,
    host::Host,
    view::{Body, RowKind},
};
use replay::Origin;

use crate::{
    monkey::{CHARACTERS, KEYS, Monkey, at_every_stop, troop},
    seeds,
};

const SLIPS_PER_MONKEY: usize = 250;
/// As keys, these would open cells, deal boards, answer questions and quit.
const PASTED: [&str; 3] = ["love1nfrq.e\n", "see you at noon, ok?\n\n", "j\nj\n.jjj\nquit"];
const OWN_LEVELS: &str = r#"[BuiltIn, (name: "Mine", width: 5, height: 5, mines: 4)]"#;

/// Ways from the menu to screens that few monkeys would find, and that the tours pass by or reach
/// without a page's abilities: some keys, and then a row to click.
const DETOURS: [(&[Key], &str); 3] = [
    (&[Key::Function(3)], ""),
    (&[Key::Function(4)], ""),
    (&[Key::End, Key::Char('c')], "Remove from the menu"),
];

/// A hole that is planted in the gate, by keeping from it what it needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hole {
    DoubleClicks,
    Repeats,
    Pastes,
}

/// All that a slip could cost.
#[derive(Debug, PartialEq)]
struct Possessions {
    game_in_hand: Option<(State, Position)>,
    /// A game that is lost or given up joins these.
    past_games: usize,
    /// A drill that is skipped or missed joins these.
    practice_notes: usize,
    levels: Vec<String>,
    drafts: usize,
    is_in_a_race: bool,
    has_quit: bool,
}

struct Clumsy {
    monkey: Monkey,
    /// A terminal sends repeats and pastes as plain keys. A page says what they are, and has an editor.
    is_at_terminal: bool,
    hole: Option<Hole>,
}

impl Clumsy {
    /// Gives the app its abilities, which a restart loses.
    fn prepare(&mut self) {
        let abilities = Abilities {
            tells_repeats: !self.is_at_terminal || self.hole == Some(Hole::Repeats),
            pastes_as_keys: self.is_at_terminal && self.hole != Some(Hole::Pastes),
            edits_text: !self.is_at_terminal,
            moves_files: !self.is_at_terminal,
            ..Abilities::default()
        };
        self.monkey.player.app.set_abilities(abilities);
    }

    fn send(&mut self, input: Input) {
        self.monkey.player.app.handle(input, self.monkey.player.host.now());
    }

    fn pass(&mut self, milliseconds: u64) {
        self.monkey.player.wait_ms(milliseconds);
    }

    fn draw(&mut self) {
        let view = self.monkey.player.app.view();
        self.monkey.terminal.draw(&view, 80, 24);
        self.monkey.reached.extend([view.title, view.subtitle]);
    }

    fn possessions(&self) -> Possessions {
        let app = &self.monkey.player.app;
        let store = self.monkey.player.store();
        // A race's clock ends countdowns and rounds with no input at all.
        let is_raced = |id: &str| store.load(id).unwrap().origin == Origin::Race;
        let board = app.board().map(|(state, _, position)| (state, position.clone()));
        let past_games = store.history().entries;
        Possessions {
            game_in_hand: board.filter(|(state, _)| *state == State::Playing),
            past_games: past_games.iter().filter(|game| !is_raced(&game.id)).count(),
            practice_notes: store.practice().notes.len(),
            levels: app.levels().levels.iter().map(|level| level.name().into()).collect(),
            drafts: store.drafts().unwrap().len(),
            is_in_a_race: app.is_in_a_race(),
            has_quit: app.is_done(),
        }
    }

    fn take_detour(&mut self) {
        let (keys, label) = self.monkey.pick(&DETOURS);
        for &key in [Key::Esc; 4].iter().chain(keys) {
            self.send(Input::Key(key));
            self.pass(2000);
        }
        let Body::Page(page) = self.monkey.player.app.view().body else { return };
        if let Some(row) = page.rows.iter().find(|row| row.label == label) {
            self.send(Input::Press(Button::Left, Target::Control(row.handle)));
            self.send(Input::Release(Button::Left, Target::Control(row.handle)));
        }
    }

    /// Makes one slip. The error says what it cost.
    fn slip(&mut self) -> Result<(), String> {
        self.prepare();
        if self.monkey.dice.below(40) == 0 {
            self.take_detour();
        }
        self.pass(2000);
        self.draw();
        let screen = self.monkey.player.app.view().title;
        if let Some(handle) = self.monkey.player.app.view().document.map(|document| document.handle)
        {
            self.send(Input::Text(handle, format!("{OWN_LEVELS} // {screen}")));
        }
        let (slip, before) = match self.monkey.dice.below(10) {
            0 if self.is_at_terminal => ("paste", Some(self.paste())),
            0..2 => ("double stroke", self.strike_twice()),
            2..5 => ("held key", Some(self.hold_key())),
            _ => ("double click", self.double_click()),
        };
        self.pass(200);
        let after = self.possessions();
        let begins_round =
            |before: &Possessions| before.is_in_a_race && before.game_in_hand.is_none();
        if let Some(mut before) = before {
            if begins_round(&before) {
                before.game_in_hand.clone_from(&after.game_in_hand);
            }
            // A paste or a repeat may type into a form, and so begin a draft.
            before.drafts = before.drafts.max(after.drafts);
            if before != after {
                return Err(format!("a {slip} on {screen:?} turned {before:?} into {after:?}"));
            }
        }
        if self.monkey.player.app.is_done() {
            self.monkey.restart();
        }
        Ok(())
    }

    /// Each of the slips returns what the player had before the part that was not meant.
    fn paste(&mut self) -> Possessions {
        let before = self.possessions();
        for symbol in self.monkey.pick(&PASTED).chars() {
            self.send(Input::Key(if symbol == '\n' { Key::Enter } else { Key::Char(symbol) }));
        }
        before
    }

    fn hold_key(&mut self) -> Possessions {
        let key = match self.monkey.dice.below(8) {
            0 => Key::Function(3),
            1..4 => self.monkey.pick(&KEYS),
            _ => Key::Char(self.monkey.pick(&Vec::from_iter(CHARACTERS.chars()))),
        };
        self.send(Input::Key(key));
        self.pass(30);
        let mut before = self.possessions();
        // A held arrow is meant to step a value, and may step it round to where there is no draft.
        if self.is_on_a_stepper() && matches!(key, Key::Left | Key::Right | Key::Char('h' | 'l')) {
            before.drafts = before.drafts.saturating_sub(1);
        }
        self.pass(630);
        for _ in 0..8 {
            let is_told = !self.is_at_terminal && self.hole != Some(Hole::Repeats);
            self.send(if is_told { Input::Repeat(key) } else { Input::Key(key) });
            self.pass(40);
        }
        before
    }

    /// Returns nothing unless the first stroke brought up a board. Anywhere else, both may be meant.
    fn strike_twice(&mut self) -> Option<Possessions> {
        let key = self.monkey.pick(&[Key::Enter, Key::Char(' ')]);
        let had_board = self.has_board_in_sight();
        self.send(Input::Key(key));
        self.pass(30);
        let before = (!had_board && self.has_board_in_sight()).then(|| self.possessions());
        self.pass(100);
        self.send(Input::Key(key));
        before
    }

    fn is_on_a_stepper(&self) -> bool {
        let Body::Page(page) = self.monkey.player.app.view().body else { return false };
        page.rows.get(page.focus).is_some_and(|row| matches!(row.kind, RowKind::Stepper { .. }))
    }

    fn has_board_in_sight(&self) -> bool {
        matches!(self.monkey.player.app.view().body, Body::Board(board) if board.cover.is_none())
    }

    /// Returns nothing if both clicks were on a board in play, or on one switch or stepper. There,
    /// each click is meant.
    fn double_click(&mut self) -> Option<Possessions> {
        // Most of a screen answers no click, so the monkey looks for a while.
        let wants_cell = self.monkey.dice.below(3) == 0;
        let mut place = (0, 0);
        for _ in 0..200 {
            place = (self.monkey.dice.below(80) as u16, self.monkey.dice.below(24) as u16);
            match self.monkey.terminal.target(place.0, place.1) {
                Target::Control(_) if !wants_cell => break,
                Target::Cell(_) if wants_cell => break,
                _ => {}
            }
        }
        let is_in_sight = self.has_board_in_sight();
        let first = self.click(place);
        let gap = 80 + self.monkey.dice.below(170) as u64;
        self.pass(0);
        self.draw();
        let before = self.possessions();
        self.pass(gap);
        let second = self.click(place);
        let are_cells = matches!((first, second), (Target::Cell(_), Target::Cell(_)));
        let is_meant =
            (is_in_sight && are_cells) || (first == second && self.changes_a_value(first));
        (!is_meant).then_some(before)
    }

    fn changes_a_value(&self, target: Target) -> bool {
        let (Target::Control(handle), Body::Page(page)) =
            (target, self.monkey.player.app.view().body)
        else {
            return false;
        };
        page.rows.iter().any(|row| match row.kind {
            RowKind::Switch { .. } => handle == row.handle,
            RowKind::Stepper { less, more, .. } => [less, more, row.handle].contains(&handle),
            _ => false,
        })
    }

    fn click(&mut self, (column, row): (u16, u16)) -> Target {
        let target = self.monkey.terminal.target(column, row);
        if self.hole != Some(Hole::DoubleClicks) {
            self.send(Input::Aim(8 * i32::from(column), 16 * i32::from(row)));
        }
        self.send(Input::Press(Button::Left, target));
        self.send(Input::Release(Button::Left, target));
        target
    }
}

/// Returns the screens that were reached, or else the first slip that cost something.
fn run(seed: u64, hole: Option<Hole>) -> Result<BTreeSet<String>, String> {
    let is_at_terminal = !seed.is_multiple_of(3);
    let clumsy = |monkey| Clumsy { monkey, is_at_terminal, hole };
    let mut troop = Vec::from_iter(troop(seed).into_iter().map(clumsy));
    for Clumsy { monkey, .. } in &mut troop {
        monkey.player.write("levels.ron", OWN_LEVELS);
        if seed % 10 > 5 {
            monkey.player.app.launch(Launch::Level(monkey.player.app.levels().levels[2].clone()));
        }
    }
    for _ in 0..SLIPS_PER_MONKEY {
        troop.iter_mut().try_for_each(Clumsy::slip)?;
    }
    Ok(troop.into_iter().flat_map(|clumsy| clumsy.monkey.reached).collect())
}

#[test]
fn no_slip_costs_a_game_a_level_a_draft_or_a_drill() {
    let reached = seeds().flat_map(|seed| run(seed, None).unwrap_or_else(|cost| panic!("{cost}")));
    let reached = Vec::from_iter(BTreeSet::from_iter(reached)).join("\n") + "\n";
    let places = ["Edit levels", "Discard your", "Move games", "Remove ", "End this round?"];
    let missed = Vec::from_iter(places.iter().filter(|&place| !reached.contains(place)));
    assert!(missed.is_empty(), "no monkey slipped on {missed:?}");
}

#[test]
fn no_slip_costs_anything_at_any_stop_of_the_tours() {
    for mut monkey in at_every_stop() {
        let is_at_terminal = monkey.pick(&[true, true, false]);
        let mut clumsy = Clumsy { monkey, is_at_terminal, hole: None };
        for _ in 0..4 {
            clumsy.slip().unwrap();
        }
    }
}

#[test]
fn a_hole_in_the_gate_is_found() {
    for hole in [Hole::DoubleClicks, Hole::Repeats, Hole::Pastes] {
        assert!(seeds().any(|seed| run(seed, Some(hole)).is_err()), "{hole:?}");
    }
}
