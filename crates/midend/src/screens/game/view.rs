//! What is shown during a game.

use engine::{Button as MouseButton, State};
use solver::{Claim, Hint};

use super::{GameScreen, result, rivals};
use crate::{
    coach::evidence,
    frontend::{
        Action,
        view::{BoardView, Button, Cursor, Line, Mood, Tone, View},
    },
    screens::shell::ViewContext,
    session::Play,
    words::say,
};

pub(super) fn view<'a>(screen: &'a GameScreen, play: &'a Play, cx: ViewContext<'a>) -> View<'a> {
    let title = cx.context.level_title(&play.log().level);
    let mut view = cx.board_view(title, board(play, cx), &screen.odds);
    view.message.extend(rivals::race_news(cx));
    if let Some(score) = play.score() {
        view.panel = result::panel(play, score, cx);
        view.message.extend(result::message(play, cx));
    } else {
        view.panel = rivals::panel(play, cx).unwrap_or_else(|| {
            [cx.cleared_meter(play.game())]
                .into_iter()
                .chain(result::unranked_note(play, cx))
                .collect()
        });
        view.message.extend(cx.context.game_at_stake().map(|text| Tone::Bad.line(text)));
        view.message.extend(message(play, cx));
    }
    if let Some(complaint) = cx.context.not_saving() {
        let first_dim = view.message.iter().position(|line| line.tone == Tone::Dim);
        view.message.insert(first_dim.unwrap_or(view.message.len()), Tone::Bad.line(complaint));
    }
    view.buttons = buttons(screen, play, cx);
    view
}

fn board<'a>(play: &'a Play, cx: ViewContext<'a>) -> BoardView<'a> {
    let (game, gestures) = (play.game(), play.playback().gestures());
    let mut board = cx.board(game, play.time_ms(cx.session().now()));
    board.position = play.position();
    if play.is_paused() || (cx.is_away() && play.state() == State::Playing) {
        board.cover =
            Some(say!(cx.words(), if play.is_in_round() { "race-away" } else { "paused" }));
        return board;
    }
    board.cursor = play.cursor_by().map(|by| (play.cursor(), by));
    match play.cursor_by() {
        Some(Cursor::Keys) => board.follow = Some(play.cursor()),
        Some(Cursor::Pointer) if !play.is_over() => {
            board.pressed = gestures.pressed(game.position(), play.cursor())
        }
        Some(Cursor::Pointer) | None => {}
    }
    if !play.is_over() && gestures.is_held(MouseButton::Left) {
        board.mood = Mood::Tense;
    }
    if let Some(hint) = play.hint() {
        board.marks = evidence::of_hint(hint);
    } else if let Some(fatal) = play.debrief().and_then(|debrief| debrief.fatal()) {
        board.marks = evidence::of_finding(fatal);
    }
    board
}

fn message(play: &Play, cx: ViewContext<'_>) -> Vec<Line> {
    let words = cx.words();
    if play.is_paused() {
        return vec![Tone::Plain.line(say!(words, "paused-keys", key = cx.key_of(Action::Pause)))];
    }
    if play.has_no_board() {
        return vec![Tone::Bad.line(say!(words, "no-board", key = cx.key_of(Action::PlayOn)))];
    }
    let mut lines = Vec::from_iter(words.last_flag_warning(play).map(|text| Tone::Bad.line(text)));
    let [open, flag, mode] =
        [Action::Open, Action::Flag, Action::FlagMode].map(|action| cx.key_of(action));
    lines.push(if let Some(hint) = play.hint() {
        // The cursor is on the hint's cell, where the wrong key could lose the game.
        let (then, key) = match hint.claim() {
            _ if matches!(hint, Hint::WrongFlag(_)) => ("hint-then-unflag", flag),
            Some(Claim::Mine) => ("hint-then-flag", flag),
            Some(Claim::Safe) | None => ("hint-then-open", open),
        };
        Tone::Plain.line(
            words.passage([words.hint(play.game().position(), hint), say!(words, then, key = key)]),
        )
    } else if play.is_thinking() {
        cx.line(Tone::Dim, "thinking")
    } else if play.playback().gestures().flag_mode() {
        Tone::Plain.line(say!(words, "flag-mode-keys", open = open, mode = mode))
    } else {
        Tone::Dim.line(say!(
            words,
            "game-keys",
            keys = cx.movement_keys(),
            open = open,
            flag = flag
        ))
    });
    lines
}

fn buttons(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> Vec<Button> {
    let session = cx.session();
    let may_start = session.may_start_game().is_ok();
    let is_racing = session.may_help().is_err();
    let mut buttons = Vec::new();
    if may_start {
        buttons.push(cx.deal_button("button-deal"));
        buttons.push(cx.button(Action::Retry, "button-retry"));
    } else if !is_racing && session.race().is_some_and(|race| race.is_between_rounds()) {
        buttons.push(cx.deal_button("button-rematch"));
    }
    if play.has_no_board() {
        buttons.push(cx.button(Action::PlayOn, "button-ordinary"));
    }
    if play.is_over() {
        buttons.extend(result::buttons(play, may_start, cx));
    } else {
        let is_flagging = play.playback().gestures().flag_mode();
        buttons.push(cx.switch(Action::FlagMode, "button-flag_mode", is_flagging));
        if !is_racing {
            buttons.push(cx.switch(Action::Pause, "button-pause", play.is_paused()));
            buttons.push(cx.button(Action::Hint, "button-hint"));
            buttons.push(cx.odds_button(&screen.odds));
        }
    }
    buttons.extend(cx.zoom_buttons(play.game()));
    buttons.push(cx.button(
        Action::Back,
        if screen.is_over_lobby { "button-standings" } else { "button-menu" },
    ));
    buttons.extend(cx.buttons(&[Action::Help, Action::Quit]));
    buttons
}
