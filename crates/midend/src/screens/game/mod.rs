//! The game in hand: its keys and clicks.

mod result;
mod rivals;
mod view;

use engine::{Button, Cell, Signal, State, Tile};

use super::{
    past_game::PastGameScreen,
    replay_saver::ReplaySaver,
    shell::{InputContext, Next, Pointer, Screen, ViewContext},
};
use crate::{
    coach::OddsOverlay,
    frontend::{
        Action, Key,
        view::{Tone, View},
    },
    session::{Command, InHand, NewGame, Play, Refusal},
    words::say,
};

pub(super) struct GameScreen {
    game: InHand,
    /// Back leads to a race's standings, and not to the menu.
    is_over_lobby: bool,
    odds: OddsOverlay,
    saver: ReplaySaver,
    /// The action that waits for a second press.
    to_confirm: Option<Action>,
}

impl GameScreen {
    pub(super) fn over_menu(game: InHand) -> Next {
        Self::open(game, false)
    }

    pub(super) fn over_lobby(game: InHand) -> Next {
        Self::open(game, true)
    }

    fn open(game: InHand, is_over_lobby: bool) -> Next {
        Next::Open(Box::new(Self {
            game,
            is_over_lobby,
            odds: OddsOverlay::default(),
            saver: ReplaySaver::default(),
            to_confirm: None,
        }))
    }

    fn play<'a>(&self, cx: &'a InputContext<'_>) -> &'a Play {
        cx.context.session.play_in(self.game)
    }

    /// For New, Deal, Retry and Ghost.
    fn start_over(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let play = self.play(cx);
        if let Err(refusal) = cx.context.session.may_start_game() {
            if matches!(action, Action::New | Action::Deal) && !cx.context.session.is_racing() {
                return cx.run(Command::NextRound);
            }
            cx.refuse(refusal);
            return Next::Stay;
        }
        // In mid-game, a slip of one key must not throw the game away.
        let needs_confirming =
            matches!(action, Action::New | Action::Retry) && play.state() == State::Playing;
        if needs_confirming && self.to_confirm.take() != Some(action) {
            self.to_confirm = Some(action);
            let key = cx.viewing().key_of(action);
            cx.tell(Tone::Bad, say!(cx.words(), &format!("confirm-{}", action.name()), key = key));
            return Next::Stay;
        }
        match action {
            Action::Retry => cx.start(NewGame::Retry),
            Action::Ghost if play.is_over() => cx.start(NewGame::Ghost(play.log().clone())),
            Action::Ghost => Next::Stay,
            _ => cx.start(NewGame::Another),
        }
    }

    /// For the actions that need the board in sight.
    fn act_on_board(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let play = self.play(cx);
        let is_on_number = matches!(play.game().position().tile(play.cursor()), Tile::Open(_));
        let is_flagging = play.playback().gestures().flag_mode();
        cx.run(match action {
            Action::Pause => Command::Pause,
            Action::Hint => Command::Hint,
            Action::Odds => {
                match cx.context.run(Command::UseOdds) {
                    Ok(()) => self.odds.toggle(),
                    Err(refusal) => cx.refuse(refusal),
                }
                return Next::Stay;
            }
            Action::FlagMode => Command::Signal(Signal::ToggleFlagMode, None),
            Action::Open if is_on_number => Command::SignalAtCursor(Signal::Chord),
            Action::Open if is_flagging => Command::SignalAtCursor(Signal::Flag),
            Action::Open => Command::SignalAtCursor(Signal::Open),
            Action::Flag => Command::SignalAtCursor(Signal::Flag),
            _ => match action.direction() {
                Some((across, down)) => Command::MoveCursor(across, down),
                None => return Next::Stay,
            },
        })
    }

    fn press(&self, button: Button, cell: Cell, cx: &mut InputContext<'_>) {
        if self.play(cx).is_paused() {
            cx.send(Command::Unpause);
        } else {
            cx.send(Command::PointAt(Some(cell)));
            cx.send(Command::Signal(Signal::Press(button), Some(cell)));
        }
    }

    fn release(&self, button: Button, cell: Option<Cell>, cx: &mut InputContext<'_>) {
        let play = self.play(cx);
        // While the mines are being laid, the press may still be waiting its turn.
        if play.is_dealing() || play.playback().gestures().is_held(button) {
            cx.send(Command::Signal(Signal::Release(button), cell));
        }
    }
}

impl Screen for GameScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        view::view(self, cx.session().play_in(self.game), cx)
    }

    fn key(&mut self, _: Key, action: Option<Action>, _: &mut InputContext<'_>) -> Option<Next> {
        if self.to_confirm != action {
            self.to_confirm = None;
        }
        None
    }

    fn action(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let play = self.play(cx);
        match action {
            Action::Deal | Action::New | Action::Retry | Action::Ghost => {
                self.start_over(action, cx)
            }
            Action::PlayOn if play.has_no_board() => cx.start(NewGame::Ordinary),
            Action::PlayOn => cx.start(NewGame::Undo),
            Action::Review | Action::Hint | Action::Replay | Action::Copy | Action::Save
                if play.is_layout_secret() =>
            {
                cx.refuse(Refusal::LayoutIsSecret);
                Next::Stay
            }
            Action::Review | Action::Hint if play.is_over() => {
                PastGameScreen::review(play.log().clone(), cx.context)
            }
            Action::Replay if play.is_over() => {
                PastGameScreen::replay(play.log().clone(), cx.context)
            }
            Action::Save if play.is_over() => {
                self.saver.save(play.log().clone(), cx);
                Next::Stay
            }
            Action::Copy => {
                if let Some(code) = play.code() {
                    cx.copy(code.into());
                }
                Next::Stay
            }
            Action::Pause | Action::Open if play.is_paused() => cx.run(Command::Unpause),
            _ => self.act_on_board(action, cx),
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut InputContext<'_>) {
        if let Pointer::Press { .. } = pointer {
            self.to_confirm = None;
        }
        match pointer {
            Pointer::Hover(target) => cx.send(Command::PointAt(target.cell())),
            Pointer::Press { button, cell: Some(cell), brought_focus: false } => {
                self.press(button, cell, cx)
            }
            Pointer::Press { .. } => {}
            Pointer::Release { button, cell } => self.release(button, cell, cx),
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        self.saver.poll(cx);
        if self.odds.follow(self.play(cx).game(), &**cx.context.host()) {
            cx.redraw();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.odds.is_busy() || self.saver.is_busy()
    }

    fn hide(&mut self) {
        self.odds.switch_off();
    }
}
