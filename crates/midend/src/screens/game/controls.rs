//! The few controls that stand beside the board, and the rest that are one step away.

use engine::State;
use session::Play;
use view::{Action, Button, ButtonKind, Icon, Key};

use super::{GameScreen, daily, experience, puzzle};
use crate::screens::shell::{Offer, Offers, ViewContext};

/// The buttons beside the board. New is always the first and More follows the others, so that
/// neither moves when the game ends.
pub(super) fn buttons(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> Vec<Button> {
    let may_start = cx.session().may_start_game().is_ok();
    let mut buttons = vec![first_button(play, cx)];
    buttons.extend(if play.is_over() { of_result(play, cx) } else { during_play(play, cx) });
    buttons.push(cx.usual_button(Action::More));
    if may_start || buttons[0].handle != Action::Back.into() {
        buttons.push(cx.back_button(way_back(screen, play, cx)));
    }
    buttons
}

fn during_play(play: &Play, cx: ViewContext<'_>) -> Vec<Button> {
    if play.is_paused() {
        let resume = cx.button(Action::Pause, "button-resume").with_icon(Icon::Play);
        return vec![resume.of_kind(ButtonKind::Primary)];
    }
    let may_help = cx.session().may_help().is_ok();
    let mut buttons = vec![cx.switch(Action::FlagMode, play.playback().gestures().flag_mode())];
    if play.has_no_board() {
        buttons.push(cx.button(Action::PlayOn, "button-ordinary").with_icon(Icon::Play));
    } else if may_help {
        let is_midway = play.hint().is_some() && play.answered_hint().is_none();
        let label = if is_midway { "button-next-stage" } else { "button-hint" };
        buttons.push(cx.button(Action::Hint, label));
    }
    if may_help && !play.is_puzzle() {
        buttons.push(cx.usual_button(Action::Pause).of_kind(ButtonKind::Pause));
    }
    buttons
}

fn of_result(play: &Play, cx: ViewContext<'_>) -> Vec<Button> {
    let may_start = cx.session().may_start_game().is_ok();
    let mut buttons = Vec::new();
    if play.is_layout_secret() {
        return buttons;
    }
    if play.state() == State::Lost {
        buttons.extend(may_start.then(|| cx.button(Action::PlayOn, "button-undo")));
        buttons.push(cx.button(Action::Hint, "button-why"));
    } else {
        buttons.push(cx.usual_button(Action::Review));
        buttons.extend(play.code().map(|_| cx.usual_button(Action::Copy)));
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
            daily::first_button(play, cx).unwrap_or_else(|| cx.deal_button("button-deal"))
        }
    } else if !session.is_racing() && session.race().is_some_and(|race| race.is_between_rounds()) {
        if session.race().and_then(|race| race.me()).is_some_and(|me| me.ready) {
            return Button { on: true, ..cx.deal_button("button-ready").with_icon(Icon::Race) };
        }
        cx.deal_button("button-rematch")
    } else {
        return cx.button(Action::Back, "button-standings").with_icon(Icon::List);
    };
    if play.is_over() { button.of_kind(ButtonKind::Primary) } else { button }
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

/// What More has. A result's other commands, such as saving its replay, are in its review, and
/// their keys work here too.
pub(super) fn offers(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> Offers {
    let may_start = cx.session().may_start_game().is_ok();
    let may_retry = may_start && play.log().layout.is_some() && !starts_with_retry(play, cx);
    let mut offers =
        Vec::from_iter(may_retry.then(|| Offer::labelled(Action::Retry, "offer-retry")));
    if play.is_over() {
        offers.extend(offers_of_result(play, cx));
    } else if cx.session().may_help().is_ok() {
        offers.push(Offer::mode(Action::Odds, screen.odds.reading().is_some()));
        if play.state() == State::Playing {
            offers.push(Offer::labelled(Action::Copy, "position-copy"));
        }
    }
    offers.extend([Action::Settings, Action::Help].map(Offer::from));
    if !play.is_over() {
        offers.push(Action::Quit.into());
    }
    let title = cx.context.level_title(&play.log().level);
    // The size of the cells matters only while they are being played.
    Offers { has_board: !play.is_over(), ..Offers::for_board(title, offers) }
}

fn offers_of_result(play: &Play, cx: ViewContext<'_>) -> Vec<Offer> {
    let mut offers = Vec::new();
    if play.is_layout_secret() {
        return offers;
    }
    let is_against_the_clock = !play.is_puzzle() && cx.session().race_board().is_none();
    if play.state() == State::Lost {
        offers.extend(play.is_unspoiled().then(|| Action::ShowAll.into()));
        offers.push(Action::Review.into());
        offers.extend(play.code().map(|_| Action::Copy.into()));
    } else {
        offers.push(Offer::labelled(Action::Replay, "offer-replay"));
        if is_against_the_clock {
            offers.push(Offer::labelled(Action::Ghost, "offer-ghost"));
            offers.push(Action::Records.into());
        }
    }
    if is_against_the_clock && play.ghost().is_none() {
        offers.push(Offer::mode(Action::Figures, experience::shows_figures(cx)));
    }
    offers
}
