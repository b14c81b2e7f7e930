//! Watching the solver play.

use super::{
    more::More,
    shell::{
        Activity, InputContext, Next, OddsOverlay, Offer, Offers, Screen, ScreenEvent, ViewContext,
    },
};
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
        let words = cx.words();
        let show = &self.show;
        if let Some(reason) = show.reason() {
            let text = words.in_brief(reason.explanation()).unwrap_or_else(|| words.stage(reason));
            return Tone::Plain.line(text);
        }
        match show.game().state() {
            State::Won => {
                let won = say!(words, "demo-won", guesses = show.guesses());
                Tone::Good
                    .line(words.passage([won].into_iter().chain(words.lives_spent(show.game()))))
            }
            State::Lost => cx.line(Tone::Bad, "demo-lost"),
            _ if show.has_no_board() => match show.game().rules().grade() {
                Some(grade) => Tone::Bad.line(words.no_board_of(grade)),
                None => cx.line(Tone::Bad, "demo-no-board"),
            },
            State::Ready | State::Playing => cx.line(Tone::Dim, "thinking"),
        }
    }

    fn offers(&self, cx: ViewContext<'_>) -> Offers {
        let offers = vec![
            Offer::labelled(Action::New, "button-deal"),
            Offer::mode(Action::Odds, self.odds.reading().is_some()),
            Action::Help.into(),
            Action::Quit.into(),
        ];
        Offers::for_board(cx.context.level_title(self.level.name()), offers)
    }

    fn perform(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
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
            Action::More => return More::open(self.offers(cx.viewing()), cx.viewing()),
            Action::New | Action::Deal => {
                return Self::open_at(show.pace, as_it_now_is(&self.level, cx.context), cx.context);
            }
            _ => {}
        }
        Next::Stay
    }
}

/// Returns a listed level with any change that its file has had since. Other levels stay as they are.
fn as_it_now_is(level: &Level, context: &mut Context) -> Level {
    let is_listed = context.level_list().levels.contains(level);
    context.levels.refresh();
    context.level_list().find(level.name()).filter(|_| is_listed).unwrap_or(level).clone()
}

impl Screen for SolverScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let show = &self.show;
        let mut board = cx.board(show.game(), show.game().position(), show.time_ms());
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

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ScreenEvent::Action(action) => return self.perform(action, cx),
            // The speed button is the only one here that no key stands for.
            ScreenEvent::Choose(_) => self.show.pace.cycle(),
            ScreenEvent::TimePassed(passed) => {
                if self.show.advance(passed) {
                    cx.redraw();
                }
            }
            ScreenEvent::Poll => {
                let has_moved = self.show.poll();
                if self.odds.follow(self.show.game(), &**cx.context.host()) || has_moved {
                    cx.redraw();
                }
            }
            ScreenEvent::Hidden => self.odds.switch_off(),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        let is_busy = self.show.is_busy() || self.odds.is_busy();
        Activity { is_busy, is_animated: self.show.is_playing(), ..Activity::default() }
    }
}
