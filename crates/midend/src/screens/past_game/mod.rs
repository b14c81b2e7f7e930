//! A past game, which has two sides: its review and its replay. Either may open the other over it.

mod replay;
mod review;

use std::time::Duration;

use super::{
    replay_saver::ReplaySaver,
    shell::{
        InputContext, ListScreen, Next, OddsOverlay, Offer, Offers, Pointer, Screen, ViewContext,
    },
};
use ::replay::{Challenge, Log, Playback};
use session::{NewGame, coach::ReplayPlayer};
use solver::Finding;
use view::{Action, Icon, Key, RowHandle, Timeline, View};

use crate::context::Context;

/// The review is its list, and the replay is drawn in the list's place.
pub(super) struct PastGameScreen(ListScreen<PastGame>);

struct PastGame {
    player: ReplayPlayer,
    odds: OddsOverlay,
    saver: ReplaySaver,
    /// The side that it was opened at, and so the last that Back leaves.
    first: Side,
    shown: Side,
    /// The loss is to be explained as soon as the review has come.
    is_asked_why: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Review,
    Replay,
}

impl PastGame {
    fn new(side: Side, log: Log, context: &Context) -> Self {
        Self {
            player: ReplayPlayer::new(log, &**context.host()),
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
}

impl PastGameScreen {
    pub(super) fn review(log: Log, context: &Context) -> Next {
        Self::open(PastGame::new(Side::Review, log, context))
    }

    /// The review, at the first step of why the game was lost, if that has steps.
    pub(super) fn explain_loss(log: Log, context: &Context) -> Next {
        Self::open(PastGame { is_asked_why: true, ..PastGame::new(Side::Review, log, context) })
    }

    pub(super) fn replay(log: Log, context: &Context) -> Next {
        Self::open(PastGame::new(Side::Replay, log, context))
    }

    fn open(game: PastGame) -> Next {
        Next::Replace(Box::new(Self(ListScreen::new(game))))
    }

    pub(super) fn player(&self) -> &ReplayPlayer {
        &self.0.list.player
    }

    pub(super) fn player_mut(&mut self) -> &mut ReplayPlayer {
        &mut self.0.list.player
    }

    /// The list, while it is the side on show.
    fn review_side(&mut self) -> Option<&mut ListScreen<PastGame>> {
        let is_explaining = self.player().walkthrough().is_some();
        (self.0.list.shown == Side::Review && !is_explaining).then_some(&mut self.0)
    }
}

impl Screen for PastGameScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let game = &self.0.list;
        match (game.player.walkthrough(), game.shown) {
            (Some(walkthrough), _) => replay::stage_view(&game.player, walkthrough, cx),
            (None, Side::Review) => self.0.view(cx),
            (None, Side::Replay) => replay::view(&game.player, &game.odds, cx),
        }
    }

    fn key(&mut self, key: Key, action: Option<Action>, cx: &mut InputContext<'_>) -> Option<Next> {
        self.review_side()?.key(key, action, cx)
    }

    fn action(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let game = &mut self.0.list;
        let log = game.player.log();
        match (action, game.shown) {
            (Action::Open | Action::Right, _) if game.player.walkthrough().is_some() => {
                game.player.explain()
            }
            (Action::Ghost, _) => return cx.start(NewGame::Ghost(log.clone())),
            (Action::PlayOn, _) => return cx.start(NewGame::PlayOn(game.player.branch_here())),
            (Action::Copy, _) => {
                if let Some(code) =
                    Challenge::of(log, &Playback::end(log)).and_then(|board| board.code())
                {
                    cx.copy_code(&code);
                }
            }
            (Action::Save, _) => game.saver.save(log.clone(), cx),
            (Action::Hint, _) => game.player.explain(),
            (Action::Review, _) => game.show(Side::Review),
            (Action::Replay, _) => {
                game.player.play_from_start();
                game.show(Side::Replay);
            }
            (Action::Odds, Side::Replay) => game.odds.toggle(),
            (_, Side::Replay) => replay::steer(&mut game.player, action),
            (_, Side::Review) => {}
        }
        Next::Stay
    }

    fn offers(&self, cx: ViewContext<'_>) -> Option<Offers> {
        let game = &self.0.list;
        let mut offers = Vec::new();
        if game.shown == Side::Replay {
            offers.extend([
                Offer {
                    icon: Some(Icon::Back),
                    ..Offer::labelled(Action::Left, "button-step-back")
                },
                Offer::labelled(Action::Right, "button-step"),
                Offer::mode(Action::Odds, game.odds.reading().is_some()),
                Action::Review.into(),
            ]);
        }
        offers.extend([
            Offer::labelled(Action::PlayOn, "offer-play-on"),
            Offer::labelled(Action::Ghost, "offer-ghost"),
            Action::Copy.into(),
            Offer::labelled(Action::Save, "offer-save"),
            Action::Help.into(),
            Action::Quit.into(),
        ]);
        Some(Offers { title: cx.context.game_title(game.player.log()), offers, has_board: true })
    }

    fn choose(&mut self, _: usize, _: &mut InputContext<'_>) -> Next {
        self.player_mut().pace.cycle();
        Next::Stay
    }

    fn back(&mut self, _: &mut InputContext<'_>) -> Next {
        let game = &mut self.0.list;
        if game.player.stop_explaining() {
            return Next::Stay;
        }
        if game.shown == game.first {
            return Next::Close;
        }
        game.show(game.first);
        Next::Stay
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut InputContext<'_>) {
        if let Some(review) = self.review_side() {
            review.pointer(pointer, cx);
        }
    }

    fn click_row(&mut self, row: RowHandle, cx: &mut InputContext<'_>) -> Next {
        self.review_side().map_or(Next::Stay, |review| review.click_row(row, cx))
    }

    fn seek(&mut self, step: u16) {
        let player = self.player_mut();
        player.seek(player.length_ms() as f64 * f64::from(step) / f64::from(Timeline::STEPS));
    }

    fn advance(&mut self, passed: Duration, cx: &mut InputContext<'_>) {
        if self.is_animated() {
            self.player_mut().advance(passed);
            cx.redraw();
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let game = &mut self.0.list;
        game.saver.poll(cx);
        let has_debrief = game.player.poll();
        if game.shown == Side::Review {
            let finding = self.0.focused(cx.viewing()).and_then(review::Row::finding);
            self.player_mut().rest_at(finding);
        }
        let game = &mut self.0.list;
        if has_debrief && game.is_asked_why && game.player.finding().is_some_and(Finding::is_fatal)
        {
            game.player.explain();
        }
        if game.odds.follow(game.player.game(), &**cx.context.host()) || has_debrief {
            cx.redraw();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.player().is_busy() || self.0.list.odds.is_busy() || self.0.list.saver.is_busy()
    }

    fn is_animated(&self) -> bool {
        self.0.list.shown == Side::Replay && !self.player().pace.paused
    }

    fn hide(&mut self) {
        self.0.list.odds.switch_off();
    }
}
