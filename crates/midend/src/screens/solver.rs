//! Watching the solver play.

use std::time::Duration;

use engine::State;
use levels::Level;

use super::shell::{InputContext, Next, Screen, ViewContext};
use crate::{
    coach::{OddsOverlay, Pace, SolverShow, evidence},
    context::Context,
    frontend::{
        Action,
        view::{Line, Tone, View},
    },
    words::say,
};

pub(super) struct SolverScreen {
    level: Level,
    show: SolverShow,
    odds: OddsOverlay,
}

impl SolverScreen {
    pub(super) fn open(level: Level, context: &mut Context) -> Next {
        Self::open_at(Pace::default(), level, context)
    }

    fn open_at(pace: Pace, level: Level, context: &mut Context) -> Next {
        let seed = context.session.next_seed();
        let show = SolverShow::new(context.host().clone(), level.rules().clone(), seed, pace);
        Next::Replace(Box::new(Self { level, show, odds: OddsOverlay::default() }))
    }

    fn commentary(&self, cx: ViewContext<'_>) -> Line {
        let (words, show) = (cx.words(), &self.show);
        if let Some(hint) = show.hint() {
            return Tone::Plain.line(words.hint(show.game().position(), hint));
        }
        match show.game().state() {
            State::Won => Tone::Good.line(say!(words, "demo-won", guesses = show.guesses())),
            State::Lost => cx.line(Tone::Bad, "demo-lost"),
            _ if show.has_no_board() => cx.line(Tone::Bad, "demo-no-board"),
            State::Ready | State::Playing => cx.line(Tone::Dim, "thinking"),
        }
    }
}

impl Screen for SolverScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let show = &self.show;
        let mut board = cx.board(show.game(), show.time_ms());
        board.follow = Some(show.cursor());
        board.marks = show.hint().map(evidence::of_hint).unwrap_or_default();

        let title =
            say!(cx.words(), "demo-title", level = cx.context.level_title(self.level.name()));
        let mut view = cx.board_view(title, board, &self.odds);
        view.message.push(self.commentary(cx));
        view.panel = vec![
            cx.cleared_meter(show.game()),
            cx.fact("fact-steps", show.steps()),
            cx.fact("fact-guesses", show.guesses()),
            cx.pace_fact(show.pace),
        ];
        view.buttons = cx.pace_buttons(show.pace);
        view.buttons.push(cx.button(Action::Right, "button-step"));
        view.buttons.push(cx.odds_button(&self.odds));
        view.buttons.push(cx.deal_button("button-deal"));
        view.buttons.extend(cx.zoom_buttons(show.game()));
        view.buttons.extend(cx.buttons(&[Action::Back, Action::Quit]));
        view
    }

    fn action(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let show = &mut self.show;
        match action {
            Action::Pause | Action::Open => show.pace.paused = !show.pace.paused,
            Action::Slower => show.pace.change(-1),
            Action::Faster => show.pace.change(1),
            Action::Right => {
                show.pace.paused = true;
                show.step();
            }
            Action::Odds => self.odds.toggle(),
            Action::New | Action::Deal => {
                return Self::open_at(show.pace, self.level.clone(), cx.context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, passed: Duration, cx: &mut InputContext<'_>) {
        if self.show.advance(passed) {
            cx.redraw();
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let has_moved = self.show.poll();
        if self.odds.follow(self.show.game(), &**cx.context.host()) || has_moved {
            cx.redraw();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.show.is_busy() || self.odds.is_busy()
    }

    fn is_animated(&self) -> bool {
        self.show.is_playing()
    }

    fn hide(&mut self) {
        self.odds.switch_off();
    }
}
