//! Keys and clicks during a game.

use engine::{Button, Cell, Effect, Signal, Start, State, Tile};

use super::Screen;
use crate::{
    App, Copied, Request,
    keymap::Command,
    play::Play,
    task::Task,
    view::{Cursor, Tone},
    words::say,
};

impl App {
    pub(crate) fn game_command(&mut self, command: Command) {
        let in_a_room = self.is_in_a_room();
        let Some(play) = &mut self.play else { return };
        let under_cursor = play.game().position().tile(play.cursor);
        match command {
            Command::Deal | Command::New
                if in_a_room && (play.is_over() || play.race.is_none()) =>
            {
                self.next_round()
            }
            Command::Deal | Command::New | Command::Retry | Command::Ghost if in_a_room => {
                self.tell(Tone::Bad, say!(self.words(), "race-leave-first"));
            }
            Command::Pause | Command::Hint | Command::Odds
                if play.race.is_some() && !play.is_over() =>
            {
                self.tell(Tone::Bad, say!(self.words(), "race-no-help"));
            }
            Command::Deal => self.deal_again(),
            Command::New | Command::Retry => self.start_over(command),
            Command::PlayOn if play.no_board => self.deal_ordinary(),
            Command::PlayOn if play.game().state() == State::Lost => self.undo(),
            Command::Review | Command::Hint | Command::Replay if play.is_over() => {
                let (log, screen) = (
                    play.log.clone(),
                    if command == Command::Replay { Screen::Replay } else { Screen::Review },
                );
                self.view_game(log, screen);
            }
            Command::Ghost if play.is_over() => {
                let log = play.log.clone();
                self.race_ghost(&log);
            }
            Command::Copy => {
                let code = play.code.clone();
                self.copy(code);
            }
            Command::Pause | Command::Open if play.paused => play.paused = false,
            Command::Pause => play.paused = !play.is_over(),
            _ if play.paused => {}
            Command::Hint => self.ask_for_hint(),
            Command::Odds => {
                play.mark_assisted(self.now);
                self.toggle_odds();
            }
            Command::FlagMode => play.signal(Signal::ToggleFlagMode, None, self.now),
            Command::Open if matches!(under_cursor, Tile::Open(_)) => self.at_cursor(Signal::Chord),
            Command::Open if play.playback.gestures().flag_mode() => self.at_cursor(Signal::Flag),
            Command::Open => self.at_cursor(Signal::Open),
            Command::Flag => self.at_cursor(Signal::Flag),
            _ => {
                if let Some((across, down)) = command.direction() {
                    play.cursor = play.log.rules.topology().step(play.cursor, across, down);
                    play.cursor_by = Some(Cursor::Keys);
                }
            }
        }
    }

    pub(super) fn copy(&mut self, text: Option<String>) {
        if let Some(text) = text {
            self.copying = Some(text.clone());
            self.requests.push(Request::Copy(text));
            if !self.abilities.confirms_copy {
                self.report_copy(Copied::Yes);
            }
        }
    }

    pub(crate) fn report_copy(&mut self, copied: Copied) {
        let (tone, message) = match copied {
            Copied::Yes => (Tone::Good, "copied"),
            Copied::ToTmux => (Tone::Good, "copied-to-tmux"),
            Copied::Unconfirmed => (Tone::Plain, "copied-unconfirmed"),
            Copied::No => (Tone::Bad, "copied-not"),
        };
        // What may not have been copied stays in sight, to be selected or read out.
        let text = self.copying.take().unwrap_or_default();
        self.tell(tone, say!(self.words(), message, text = text));
    }

    pub(crate) fn ask_for_hint(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.mark_assisted(self.now);
        if play.log.layout.is_none() && play.log.rules.start() != Start::Any {
            return self.tell(Tone::Plain, say!(self.words(), "hint-first"));
        }
        let (position, near) = (play.game().position().clone(), play.cursor);
        play.hint = Task::spawn(move |solver| solver.hint(&position, near).ok()?);
    }

    /// In mid-game, a slip of one key must not throw the game away.
    fn start_over(&mut self, command: Command) {
        let under_way = self.game().is_some_and(|game| game.state() == State::Playing);
        if under_way && self.hands.to_confirm.take() != Some(command) {
            self.hands.to_confirm = Some(command);
            let message = format!("confirm-{}", command.name());
            self.tell(Tone::Bad, say!(self.words(), &message, key = self.key_of(command)));
        } else if command == Command::Retry {
            self.retry();
        } else {
            self.deal_again();
        }
    }

    fn at_cursor(&mut self, signal: Signal) {
        let Some(play) = &mut self.play else { return };
        play.cursor_by.get_or_insert(Cursor::Keys);
        let cursor = play.cursor;
        self.signal(signal, Some(cursor));
    }

    pub(crate) fn point_at(&mut self, cell: Option<Cell>) {
        let Some(play) = &mut self.play else { return };
        match cell.filter(|&cell| play.log.rules.topology().contains(cell)) {
            Some(cell) => (play.cursor, play.cursor_by) = (cell, Some(Cursor::Pointer)),
            None => _ = play.cursor_by.take_if(|by| *by == Cursor::Pointer),
        }
    }

    pub(crate) fn board_press(&mut self, button: Button, cell: Option<Cell>) {
        let Some(play) = self.play.as_mut().filter(|_| cell.is_some()) else { return };
        if !std::mem::take(&mut play.paused) {
            self.point_at(cell);
            self.signal(Signal::Press(button), cell);
        }
    }

    pub(crate) fn board_release(&mut self, button: Button, cell: Option<Cell>) {
        // While the mines are being laid, the press may still be waiting its turn.
        if self
            .play
            .as_ref()
            .is_some_and(|play| play.is_laying() || play.playback.gestures().is_held(button))
        {
            self.signal(Signal::Release(button), cell);
        }
    }

    pub(crate) fn signal(&mut self, signal: Signal, cell: Option<Cell>) {
        let Some(play) = &mut self.play else { return };
        play.signal(signal, cell, self.now);
        if let Play { played: Some((_, Effect::LastFlagRefused)), .. } = play {
            self.tell(Tone::Bad, say!(self.words(), "last-flag-refused"));
        }
    }
}
