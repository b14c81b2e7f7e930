//! Watching the solver play.

use std::time::Duration;

use super::shell::{InputContext, Next, OddsOverlay, Offer, Offers, Screen, ViewContext};
use engine::State;
use levels::Level;
use session::coach::{Pace, SolverShow};
use view::{Action, ButtonKind, Line, Tone, View};

use crate::{context::Context, marks::paint_stage, words::say};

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
        if let Some(reason) = show.reason() {
            let text = words.in_brief(reason.explanation()).unwrap_or_else(|| words.stage(reason));
            return Tone::Plain.line(text);
        }
        match show.game().state() {
            State::Won => Tone::Good.line(say!(words, "demo-won", guesses = show.guesses())),
            State::Lost => cx.line(Tone::Bad, "demo-lost"),
            _ if show.has_no_board() => match show.game().rules().grade() {
                Some(grade) => Tone::Bad.line(words.no_board_of(grade)),
                None => cx.line(Tone::Bad, "demo-no-board"),
            },
            State::Ready | State::Playing => cx.line(Tone::Dim, "thinking"),
        }
    }
}

impl Screen for SolverScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let show = &self.show;
        let mut board = cx.board(show.game(), show.time_ms());
        board.follow = Some(show.cursor());
        if let Some(reason) = show.reason() {
            paint_stage(reason, &mut board);
        }

        let mut view = cx.board_view(cx.context.level_title(self.level.name()), board, &self.odds);
        view.subtitle = say!(cx.words(), "demo-subtitle");
        view.message.push(self.commentary(cx));
        view.panel = vec![
            cx.cleared_meter(show.game()),
            cx.fact("fact-steps", show.steps()),
            cx.fact("fact-guesses", show.guesses()),
        ];
        view.buttons = vec![
            cx.play_button(show.pace),
            cx.button(Action::Right, "button-step"),
            cx.speed_button(show.pace),
            cx.usual_button(Action::More),
            cx.back_button("button-back"),
        ];
        if show.game().state().is_over() || show.has_no_board() {
            view.buttons[0] = cx.deal_button("button-deal").of_kind(ButtonKind::Primary);
        }
        view
    }

    fn offers(&self, cx: ViewContext<'_>) -> Option<Offers> {
        let offers = vec![
            Offer::labelled(Action::New, "button-deal"),
            Offer::mode(Action::Odds, self.odds.reading().is_some()),
            Action::Help.into(),
            Action::Quit.into(),
        ];
        Some(Offers { title: cx.context.level_title(self.level.name()), offers, has_board: true })
    }

    fn choose(&mut self, _: usize, _: &mut InputContext<'_>) -> Next {
        self.show.pace.cycle();
        Next::Stay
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
