//! A past game, which has two sides: its review and its replay. Either may open the other over it.

mod replay;
mod review;

use super::{
    more::More,
    replay_saver::ReplaySaver,
    shell::{
        Activity, InputContext, ListScreen, Next, OddsOverlay, Offer, Offers, Screen, ScreenEvent,
        ViewContext,
    },
};
use ::replay::{Challenge, Log, Playback};
use session::{Command, NewGame, Play, coach::ReplayPlayer};
use solver::Finding;
use view::{Action, Icon, Timeline, View};

use crate::context::Context;

/// The review is a list, and the replay is drawn in that list's place.
pub(super) struct PastGameScreen {
    rows: ListScreen<PastGame>,
}

struct PastGame {
    player: ReplayPlayer,
    odds: OddsOverlay,
    saver: ReplaySaver,
    /// The side that the screen was opened at, and so the last that Back leaves.
    first: Side,
    shown: Side,
    /// The player came only to hear why they lost. That is explained as soon as the review has come,
    /// and its end leads back to the game.
    is_asked_why: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Review,
    Replay,
}

/// The game in hand, if `log` is its log.
fn in_hand<'a>(log: &Log, context: &'a Context) -> Option<&'a Play> {
    context.session.play().filter(|play| play.log() == log)
}

impl PastGame {
    fn new(side: Side, log: Log, context: &Context) -> Self {
        let is_shown_already = in_hand(&log, context).is_some_and(|play| !play.is_unspoiled());
        let mut player = ReplayPlayer::new(log, &**context.host());
        if is_shown_already {
            player.show_all();
        }
        Self {
            player,
            odds: OddsOverlay::default(),
            saver: ReplaySaver::default(),
            first: side,
            shown: side,
            is_asked_why: false,
        }
    }

    fn show(&mut self, side: Side) {
        self.shown = side;
        self.odds.switch_off();
    }

    fn explain(&mut self) -> Next {
        let was_explaining = self.player.walkthrough().is_some();
        self.player.explain();
        let has_ended = was_explaining && self.player.walkthrough().is_none();
        if has_ended { self.after_explanation() } else { Next::Stay }
    }

    fn after_explanation(&self) -> Next {
        if self.is_asked_why { Next::Close } else { Next::Stay }
    }

    fn perform(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let log = self.player.log();
        match (action, self.shown) {
            (Action::Open | Action::Right, _) if self.player.walkthrough().is_some() => {
                return self.explain();
            }
            (Action::More, _) => return More::open(self.offers(cx.viewing()), cx.viewing()),
            (Action::Ghost, _) => return cx.start(NewGame::Ghost(log.clone())),
            (Action::PlayOn, _) => return cx.start(NewGame::PlayOn(self.player.branch_here())),
            (Action::Copy, _) => {
                if let Some(code) =
                    Challenge::of(log, &Playback::end(log)).and_then(|board| board.code())
                {
                    cx.copy_code(&code);
                }
            }
            (Action::Save, _) => self.saver.save(log.clone(), cx),
            (Action::ShowAll, _) if self.player.is_unspoiled() => {
                if in_hand(log, cx.context).is_some() {
                    cx.send(Command::ShowAll);
                }
                // The mines are shown only at the end of the game.
                self.player.show_all();
                self.player.rest_at(None);
                self.show(Side::Replay);
            }
            (Action::Hint, _) => return self.explain(),
            (Action::Review, _) => self.show(Side::Review),
            (Action::Replay, _) => {
                self.player.play_from_start();
                self.show(Side::Replay);
            }
            (Action::Odds, Side::Replay) => self.odds.toggle(),
            (_, Side::Replay) => replay::steer(&mut self.player, action),
            (_, Side::Review) => {}
        }
        Next::Stay
    }

    fn offers(&self, cx: ViewContext<'_>) -> Offers {
        let mut offers = Vec::new();
        if self.shown == Side::Replay {
            offers.extend([
                Offer {
                    icon: Some(Icon::Back),
                    ..Offer::labelled(Action::Left, "button-step-back")
                },
                Offer::labelled(Action::Right, "button-step"),
                Offer::mode(Action::Odds, self.odds.reading().is_some()),
                Action::Review.into(),
            ]);
        }
        offers.extend(self.player.is_unspoiled().then(|| Action::ShowAll.into()));
        offers.push(Offer::labelled(Action::PlayOn, "offer-play-on"));
        if self.shown == Side::Review {
            offers.extend([
                Offer::labelled(Action::Ghost, "offer-ghost"),
                Action::Copy.into(),
                Offer::labelled(Action::Save, "offer-save"),
                Action::Help.into(),
            ]);
        }
        Offers::for_board(cx.context.game_title(self.player.log()), offers)
    }

    fn back(&mut self) -> Next {
        if self.player.stop_explaining() {
            return self.after_explanation();
        }
        if self.shown == self.first {
            return Next::Close;
        }
        self.show(self.first);
        Next::Stay
    }
}

impl PastGameScreen {
    pub(super) fn review(log: Log, context: &Context) -> Next {
        Self::open(PastGame::new(Side::Review, log, context))
    }

    /// Opens the review at the first step of why the game was lost, if that has steps.
    pub(super) fn explain_loss(log: Log, context: &Context) -> Next {
        Self::open(PastGame { is_asked_why: true, ..PastGame::new(Side::Review, log, context) })
    }

    pub(super) fn replay(log: Log, context: &Context) -> Next {
        Self::open(PastGame::new(Side::Replay, log, context))
    }

    fn open(game: PastGame) -> Next {
        Next::Replace(Box::new(Self { rows: ListScreen::new(game) }))
    }

    pub(super) fn player(&self) -> &ReplayPlayer {
        &self.rows.list.player
    }

    pub(super) fn player_mut(&mut self) -> &mut ReplayPlayer {
        &mut self.rows.list.player
    }

    /// Whether the review's rows are on show, and not the replay or an explanation.
    fn shows_rows(&self) -> bool {
        self.rows.list.shown == Side::Review && self.player().walkthrough().is_none()
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) {
        let game = &mut self.rows.list;
        game.saver.poll(cx);
        let has_debrief = game.player.poll();
        if game.shown == Side::Review {
            let finding = self.rows.focused(cx.viewing()).and_then(review::Row::finding);
            self.player_mut().rest_at(finding);
        }
        let game = &mut self.rows.list;
        if has_debrief && game.is_asked_why {
            if game.player.finding().is_some_and(Finding::is_fatal) {
                game.player.explain();
            }
            // A loss that has no steps is answered by the review itself.
            game.is_asked_why = game.player.walkthrough().is_some();
        }
        if game.odds.follow(game.player.game(), &**cx.context.host()) || has_debrief {
            cx.redraw();
        }
    }
}

impl Screen for PastGameScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let game = &self.rows.list;
        match (game.player.walkthrough(), game.shown) {
            (Some(walkthrough), _) => replay::stage_view(&game.player, walkthrough, cx),
            (None, Side::Review) => self.rows.view(cx),
            (None, Side::Replay) => replay::view(&game.player, &game.odds, cx),
        }
    }

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ScreenEvent::Key(..) | ScreenEvent::Pointer(_) | ScreenEvent::ClickRow(_)
                if self.shows_rows() =>
            {
                return self.rows.handle(event, cx);
            }
            ScreenEvent::Action(action) => return self.rows.list.perform(action, cx),
            ScreenEvent::Back => return self.rows.list.back(),
            // The speed button is the only one here that no key stands for.
            ScreenEvent::Choose(_) => self.player_mut().pace.cycle(),
            ScreenEvent::Seek(step) => {
                let player = self.player_mut();
                player
                    .seek(player.length_ms() as f64 * f64::from(step) / f64::from(Timeline::STEPS));
            }
            ScreenEvent::TimePassed(passed) if self.activity().is_animated => {
                self.player_mut().advance(passed);
                cx.redraw();
            }
            ScreenEvent::Poll => self.poll(cx),
            ScreenEvent::Hidden => self.rows.list.odds.switch_off(),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        let game = &self.rows.list;
        Activity {
            is_busy: game.player.is_busy() || game.odds.is_busy() || game.saver.is_busy(),
            is_animated: game.shown == Side::Replay && !game.player.pace.paused,
            ..Activity::default()
        }
    }
}
