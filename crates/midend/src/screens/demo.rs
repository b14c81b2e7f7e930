//! Watching the solver play.

use engine::{Rules, State};

use super::Screen;
use crate::{
    App,
    demo::Demo,
    evidence,
    keymap::Command,
    pace::Pace,
    view::{BoardView, Button, Item, Tone, View},
    words::say,
};

impl App {
    pub(super) fn start_demo(&mut self, level: String, rules: Rules) {
        let pace = self.demo.as_ref().map(|demo| demo.pace).unwrap_or_default();
        self.demo = Some(Demo::new(level, rules, self.next_seed(), pace));
        self.go(Screen::Demo);
    }

    pub(crate) fn demo_command(&mut self, command: Command) {
        let Some(demo) = &mut self.demo else { return };
        match command {
            Command::Pause | Command::Open => demo.pace.paused ^= true,
            Command::Slower => demo.pace.change(-1),
            Command::Faster => demo.pace.change(1),
            Command::Right => {
                demo.pace.paused = true;
                demo.step();
            }
            Command::Odds => self.toggle_odds(),
            Command::New | Command::Deal => {
                let (level, rules) = (demo.level.clone(), demo.game.rules().clone());
                self.start_demo(level, rules);
            }
            _ => {}
        }
    }

    pub(super) fn demo_view<'a>(&'a self, demo: &'a Demo) -> View<'a> {
        let words = self.words();
        let mut board = BoardView::of(&demo.game, demo.time_ms as u64, words);
        board.follow = Some(demo.cursor);
        board.marks = demo.hint.as_ref().map(evidence::of_hint).unwrap_or_default();
        let mut view =
            self.board_screen(say!(words, "demo-title", level = self.title_of(&demo.level)), board);
        view.message.push(match (&demo.hint, demo.game.state()) {
            (Some(hint), _) => Tone::Plain.line(words.hint(demo.game.position(), hint)),
            (_, State::Won) => Tone::Good.line(say!(words, "demo-won", guesses = demo.guesses)),
            (_, State::Lost) => Tone::Bad.line(say!(words, "demo-lost")),
            _ if demo.no_board => Tone::Bad.line(say!(words, "demo-no-board")),
            _ => Tone::Dim.line(say!(words, "thinking")),
        });
        view.panel = vec![
            self.cleared_meter(&demo.game),
            self.fact("fact-steps", demo.steps),
            self.fact("fact-guesses", demo.guesses),
            self.pace_fact(demo.pace),
        ];
        view.buttons = self.pace_buttons(demo.pace);
        view.buttons.extend([
            self.labelled(Command::Right, "button-step"),
            self.odds_button(),
            self.deal_button("button-deal"),
        ]);
        view.buttons.extend(self.zoom_buttons(&demo.game));
        view.buttons.extend(self.buttons(&[Command::Back, Command::Quit]));
        view
    }

    pub(super) fn pace_fact(&self, pace: Pace) -> Item {
        self.fact("fact-pace", format!("{}x", pace.speed()))
    }

    pub(super) fn pace_buttons(&self, pace: Pace) -> Vec<Button> {
        let toggle =
            self.labelled(Command::Pause, if pace.paused { "button-play" } else { "button-pause" });
        [toggle].into_iter().chain(self.buttons(&[Command::Slower, Command::Faster])).collect()
    }
}
