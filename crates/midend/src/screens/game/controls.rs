//! The few controls that stand beside the board, and the rest that are one step away.

use engine::State;
use session::Play;
use view::{Action, Button, ButtonKind, Icon, Key};

use super::{GameScreen, puzzle};
use crate::screens::shell::{Offer, Offers, ViewContext};

/// The buttons beside the board. New is always the first and More follows the others, so that
/// neither moves when the game ends.
pub(super) fn buttons(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> Vec<Button> {
    let may_start = cx.session().may_start_game().is_ok();
    let mut buttons = vec![first_button(play, cx)];
    if !play.is_over() {
        buttons.push(cx.switch(Action::FlagMode, play.playback().gestures().flag_mode()));
        if play.has_no_board() {
            buttons.push(cx.button(Action::PlayOn, "button-ordinary").with_icon(Icon::Play));
        } else if cx.session().may_help().is_ok() {
            let is_midway = play.hint().is_some() && play.answered_hint().is_none();
            let label = if is_midway { "button-next-stage" } else { "button-hint" };
            buttons.push(cx.button(Action::Hint, label));
        }
    } else if play.is_unspoiled() {
        buttons.extend(may_start.then(|| cx.button(Action::PlayOn, "button-undo")));
        buttons.push(cx.usual_button(Action::ShowAll));
    } else if !play.is_layout_secret() {
        buttons.push(cx.usual_button(Action::Review));
        if may_start {
            let shares = play.state() == State::Won && play.code().is_some();
            if shares {
                buttons.push(cx.usual_button(Action::Copy));
            } else if !starts_with_retry(play, cx) {
                buttons.push(cx.usual_button(Action::Retry));
            }
        }
    }
    buttons.push(cx.usual_button(Action::More));
    if may_start || buttons[0].handle != Action::Back.into() {
        buttons.push(cx.back_button(way_back(screen, play, cx)));
    }
    buttons
}

/// A puzzle has no new board to deal, so Retry stands in the place of New until Next does.
fn starts_with_retry(play: &Play, cx: ViewContext<'_>) -> bool {
    play.is_puzzle() && puzzle::just_solved(play, cx.context).is_none()
}

fn first_button(play: &Play, cx: ViewContext<'_>) -> Button {
    let session = cx.session();
    let button = if session.may_start_game().is_ok() {
        if starts_with_retry(play, cx) {
            cx.usual_button(Action::Retry)
        } else if play.is_puzzle() {
            cx.deal_button("button-next-puzzle").with_icon(Icon::Forward)
        } else {
            cx.deal_button("button-deal")
        }
    } else if !session.is_racing() && session.race().is_some_and(|race| race.is_between_rounds()) {
        if session.race().and_then(|race| race.me()).is_some_and(|me| me.ready) {
            return Button { on: true, ..cx.deal_button("button-ready").with_icon(Icon::Race) };
        }
        cx.deal_button("button-rematch")
    } else {
        return cx.button(Action::Back, "button-standings").with_icon(Icon::List);
    };
    if !play.is_over() {
        return button;
    }
    let key = if takes_enter(cx) { cx.words().key_name(Key::Enter) } else { button.key.clone() };
    Button { key, ..button.of_kind(ButtonKind::Primary) }
}

/// Enter deals once a game is over, unless the player has given it another job.
pub(super) fn takes_enter(cx: ViewContext<'_>) -> bool {
    matches!(cx.settings().keys.action(Key::Enter), None | Some(Action::Open))
}

fn way_back(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> &'static str {
    if cx.session().autosave().at_stake().is_some() {
        "button-old-game"
    } else if screen.is_over_lobby {
        "button-standings"
    } else if puzzle::pack(play, cx.context).is_some() {
        "button-pack"
    } else {
        "button-menu"
    }
}

pub(super) fn offers(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> Offers {
    let may_start = cx.session().may_start_game().is_ok();
    let mut offers: Vec<Offer> = Vec::new();
    if !play.is_over() && cx.session().may_help().is_ok() {
        let label = if play.is_paused() { "offer-go-on" } else { "button-pause" };
        offers.push(Offer::labelled(Action::Pause, label));
        offers.push(Offer::mode(Action::Odds, screen.odds.reading().is_some()));
        if play.state() == State::Playing {
            offers.push(Offer::labelled(Action::Copy, "position-copy"));
        }
    }
    // After a loss, Undo and Review trade places between the buttons and this sheet.
    if play.is_unspoiled() {
        offers.push(Action::Review.into());
    } else if may_start && play.state() == State::Lost {
        offers.push(Offer::labelled(Action::PlayOn, "offer-undo"));
    }
    if may_start && play.log().layout.is_some() && !starts_with_retry(play, cx) {
        offers.push(Offer::labelled(Action::Retry, "offer-retry"));
    }
    if play.is_over() && !play.is_layout_secret() {
        offers.push(Offer::labelled(Action::Replay, "offer-replay"));
        offers.extend(may_start.then(|| Offer::labelled(Action::Ghost, "offer-ghost")));
        offers.extend(play.code().map(|_| Action::Copy.into()));
        offers.push(Offer::labelled(Action::Save, "offer-save"));
        offers.push(Action::Records.into());
    }
    offers.push(Offer {
        icon: Some(Icon::Home),
        ..Offer::labelled(Action::Back, way_back(screen, play, cx))
    });
    offers.extend([Action::Settings, Action::Help, Action::Quit].map(Offer::from));
    Offers::for_board(cx.context.level_title(&play.log().level), offers)
}
