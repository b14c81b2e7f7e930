//! The replay viewer.

use replay::{Challenge, Log, Playback};

use super::Screen;
use crate::{
    App,
    action::Action,
    evidence,
    keymap::Command,
    view::{BoardView, Cursor, Item, Timeline, Tone, View},
    viewer::Viewer,
    words::say,
};

impl App {
    /// Opens a game's review, or its replay.
    pub(crate) fn view_game(&mut self, log: Log, screen: Screen) {
        self.viewer = Some(Viewer::new(log));
        self.go(screen);
        self.set_focus(0);
    }

    pub(crate) fn viewer_command(&mut self, command: Command) {
        let is_review = self.screen() == Screen::Review;
        let Some(viewer) = &mut self.viewer else { return };
        let tenth = viewer.length_ms as f64 / 10.0;
        match command {
            Command::Ghost => {
                let log = viewer.log.clone();
                self.race_ghost(&log);
            }
            Command::PlayOn => {
                // A game that is over goes on from before its last move.
                let end =
                    if is_review { Playback::end(&viewer.log) } else { viewer.playback.clone() };
                let here = if is_review { viewer.log.events.len() } else { viewer.played };
                let last = viewer.moves.last().filter(|_| end.game().state().is_over());
                let branch = viewer.log.branch(last.map_or(here, |last| last.event));
                self.play_on(branch);
            }
            Command::Copy => {
                let code = Challenge::of(&viewer.log, &Playback::end(&viewer.log))
                    .and_then(|board| board.code());
                self.copy(code);
            }
            Command::Review => self.go(Screen::Review),
            Command::Replay => {
                viewer.step(isize::MIN);
                viewer.pace.paused = false;
                self.go(Screen::Replay);
            }
            _ if is_review => {}
            Command::Pause | Command::Open => viewer.toggle(),
            Command::Slower => viewer.pace.change(-1),
            Command::Faster => viewer.pace.change(1),
            Command::Left => viewer.step(-1),
            Command::Right => viewer.step(1),
            Command::Up => viewer.seek(viewer.time_ms() as f64 - tenth),
            Command::Down => viewer.seek(viewer.time_ms() as f64 + tenth),
            Command::NextMistake => viewer.show_next(),
            Command::Odds => self.toggle_odds(),
            _ => {}
        }
    }

    pub(crate) fn seek(&mut self, step: u16) {
        if let Some(viewer) = &mut self.viewer {
            viewer.seek(viewer.length_ms as f64 * f64::from(step) / f64::from(Timeline::STEPS));
        }
    }

    pub(crate) fn show_finding(&mut self, index: usize) {
        self.viewer.iter_mut().for_each(|viewer| viewer.show(index));
        self.go(Screen::Replay);
    }

    pub(crate) fn game_title(&self, log: &Log) -> String {
        let level = if log.level.is_empty() {
            self.name_for(&log.rules)
        } else {
            self.title_of(&log.level)
        };
        self.words().list([log.player.clone(), level].into_iter().filter(|part| !part.is_empty()))
    }

    pub(super) fn replay_view<'a>(&'a self, viewer: &'a Viewer) -> View<'a> {
        let (words, game) = (self.words(), viewer.playback.game());
        let mut view = self.board_screen(self.game_title(&viewer.log), self.replay_board(viewer));
        let finding = viewer.debrief.get().zip(viewer.finding());
        view.message.push(match finding {
            Some((debrief, finding)) => Tone::Plain.line(words.finding(debrief, finding)),
            None => {
                let [left, right, up, down] =
                    [Command::Left, Command::Right, Command::Up, Command::Down]
                        .map(|command| self.key_of(command));
                Tone::Dim.line(say!(
                    words,
                    "replay-keys",
                    left = left,
                    right = right,
                    up = up,
                    down = down
                ))
            }
        });
        view.panel = vec![
            self.fact("fact-time", words.time(viewer.time_ms())),
            self.fact("fact-move", format!("{}/{}", viewer.moves_made(), viewer.moves.len())),
            self.fact("fact-clicks", viewer.playback.clicks().total()),
            self.pace_fact(viewer.pace),
        ];
        view.panel.extend(
            viewer
                .debrief
                .get()
                .and_then(|debrief| words.review_remark(debrief))
                .map(|text| Item::Note(Tone::Dim.line(text))),
        );
        view.buttons = self.pace_buttons(viewer.pace);
        view.buttons.extend([
            self.labelled(Command::Left, "button-step-back"),
            self.labelled(Command::Right, "button-step"),
        ]);
        view.buttons.extend(self.buttons(&[Command::NextMistake]));
        view.buttons.push(self.odds_button());
        view.buttons.extend(self.zoom_buttons(game));
        view.buttons.extend(self.buttons(&[
            Command::PlayOn,
            Command::Review,
            Command::Back,
            Command::Quit,
        ]));
        view
    }

    fn replay_board<'a>(&self, viewer: &'a Viewer) -> BoardView<'a> {
        let game = viewer.playback.game();
        let mut board = BoardView::of(game, viewer.time_ms(), self.words());
        let along = |time_ms: u64| time_ms as f32 / viewer.length_ms.max(1) as f32;
        let mistakes =
            viewer.findings().iter().map(|finding| along(viewer.moves[finding.index].time_ms));
        board.timeline =
            Some(Timeline { played: along(viewer.time_ms()), mistakes: mistakes.collect() });
        board.mood_handle = Action::Command(Command::Pause).into();
        if let Some(finding) = viewer.finding() {
            (board.marks, board.follow) = (evidence::of_finding(finding), Some(finding.cell));
        } else {
            (board.trail, board.follow) = (viewer.trail(), viewer.pointer());
            board.cursor = viewer.pointer().map(|cell| (cell, Cursor::Keys));
            let pressed = viewer.pointer().filter(|_| !game.state().is_over());
            board.pressed = pressed.map_or(Vec::new(), |cell| {
                viewer.playback.gestures().pressed(game.position(), cell)
            });
        }
        board
    }
}
