//! Keys and clicks during a game.

use engine::{Button, Cell, Effect, Signal, State, Tile};

use crate::{
    App, Request,
    keymap::Command,
    play::Play,
    view::{Cursor, Tone},
    words::say,
};

impl App {
    pub(crate) fn game_command(&mut self, command: Command) {
        let Some(play) = &mut self.play else { return };
        let under_cursor = play.game().position().tile(play.cursor);
        match command {
            Command::Deal => self.deal_again(),
            Command::New | Command::Retry => self.start_over(command),
            Command::ZoomIn => self.requests.push(Request::Zoom(1)),
            Command::ZoomOut => self.requests.push(Request::Zoom(-1)),
            Command::Pause | Command::Open if play.paused => play.paused = false,
            Command::Pause => play.paused = !play.is_over(),
            _ if play.paused => {}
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
        if self.play.as_ref().is_some_and(|play| play.playback.gestures().is_held(button)) {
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
