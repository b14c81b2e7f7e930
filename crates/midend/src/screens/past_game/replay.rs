//! A game played back.

use crate::{
    marks::{paint_finding, paint_stage},
    screens::shell::{OddsOverlay, ViewContext},
    words::say,
};
use session::coach::{ReplayPlayer, Walkthrough};
use view::{Action, BoardView, Body, Button, ButtonKind, Item, Line, Timeline, Tone, View};

pub(super) fn steer(player: &mut ReplayPlayer, action: Action) {
    let time_ms = player.time_ms() as f64;
    let tenth = player.length_ms() as f64 / 10.0;
    match action {
        Action::Pause | Action::Open => player.toggle(),
        Action::Slower => player.pace.change(-1),
        Action::Faster => player.pace.change(1),
        Action::Left => player.step(-1),
        Action::Right => player.step(1),
        Action::Up => player.seek(time_ms - tenth),
        Action::Down => player.seek(time_ms + tenth),
        Action::NextMistake => player.show_next(),
        _ => {}
    }
}

pub(super) fn view<'a>(
    player: &'a ReplayPlayer,
    odds: &'a OddsOverlay,
    cx: ViewContext<'a>,
) -> View<'a> {
    let words = cx.words();
    let mut view = cx.board_view(cx.context.game_title(player.log()), board(player, cx), odds);
    view.subtitle = say!(words, "button-replay");
    view.message.extend(commentary(player, cx));

    view.panel = vec![
        cx.fact("fact-time", words.time(player.time_ms())),
        cx.fact("fact-move", format!("{}/{}", player.moves_made(), player.moves().len())),
        cx.fact("fact-clicks", player.playback().clicks().total()),
    ];
    if let Some(remark) = player.debrief().and_then(|debrief| words.review_remark(debrief)) {
        view.panel.push(Item::Note(Tone::Dim.line(remark)));
    }

    let onwards = if player.findings().is_empty() {
        cx.button(Action::Right, "button-step")
    } else {
        cx.usual_button(Action::NextMistake)
    };
    view.buttons = vec![
        cx.play_button(player.pace),
        onwards,
        why_button(player, cx).unwrap_or_else(|| cx.speed_button(player.pace)),
        cx.usual_button(Action::More),
        cx.back_button("button-back"),
    ];
    view
}

/// A stage of a finding's explanation, which has the whole screen, as a hint does.
pub(super) fn stage_view<'a>(
    player: &'a ReplayPlayer,
    walkthrough: &Walkthrough,
    cx: ViewContext<'a>,
) -> View<'a> {
    let mut board = cx.board(player.game(), player.position(), player.time_ms());
    board.mood_handle = Action::Hint.into();
    board.mood_label = Some(say!(cx.words(), "mood-next-step"));
    paint_stage(walkthrough, &mut board);
    let mut view = cx.view(cx.context.game_title(player.log()), Body::Board(Box::new(board)));
    view.subtitle = say!(cx.words(), "button-why");
    view.message.push(Tone::Plain.line(cx.words().stage(walkthrough)));
    view.message.extend(cx.way_on(walkthrough));
    let label = if walkthrough.is_at_answer() { "button-done" } else { "button-next-stage" };
    view.buttons = vec![
        cx.button(Action::Hint, label).of_kind(ButtonKind::Primary),
        cx.back_button("button-back"),
    ];
    view
}

/// Describes the finding that is on show, if one is.
pub(super) fn about_finding(player: &ReplayPlayer, cx: ViewContext<'_>) -> Vec<Line> {
    let Some((debrief, finding)) = player.debrief().zip(player.finding()) else {
        return Vec::new();
    };
    let cost = cx.words().cost_of(debrief, finding);
    vec![
        Tone::Plain
            .line(cx.words().passage([cx.finding(debrief, finding)].into_iter().chain(cost))),
    ]
}

/// The Why button, or `None` if there is no explanation to go through.
pub(super) fn why_button(player: &ReplayPlayer, cx: ViewContext<'_>) -> Option<Button> {
    player.explanation().map(|_| cx.button(Action::Hint, "button-why"))
}

fn commentary(player: &ReplayPlayer, cx: ViewContext<'_>) -> Vec<Line> {
    if player.finding().is_some() {
        return about_finding(player, cx);
    }
    let actions = [Action::Left, Action::Right, Action::Up, Action::Down];
    let [left, right, up, down] = actions.map(|action| cx.key_of(action));
    vec![Tone::Dim.line(say!(
        cx.words(),
        &cx.for_device("replay-keys"),
        left = left,
        right = right,
        up = up,
        down = down
    ))]
}

/// The board at this moment, with the evidence of any finding that is on show.
pub(super) fn moment<'a>(player: &'a ReplayPlayer, cx: ViewContext<'a>) -> BoardView<'a> {
    let mut board = cx.board(player.game(), player.position(), player.time_ms());
    if let Some((debrief, finding)) = player.debrief().zip(player.finding()) {
        paint_finding(debrief, finding, &mut board);
        board.cursor = Some(finding.cell);
    }
    board
}

fn board<'a>(player: &'a ReplayPlayer, cx: ViewContext<'a>) -> BoardView<'a> {
    let game = player.game();
    let mut board = moment(player, cx);
    board.mood_handle = Action::Pause.into();
    board.mood_label = Some(say!(cx.words(), "mood-stop-or-go"));

    let along = |time_ms: u64| time_ms as f32 / player.length_ms().max(1) as f32;
    let mistakes =
        player.findings().iter().map(|finding| along(player.moves()[finding.index].time_ms));
    board.timeline =
        Some(Timeline { played: along(player.time_ms()), mistakes: mistakes.collect() });
    if player.finding().is_some() {
        return board;
    }
    board.trail = player.trail();
    if let Some(cell) = player.pointer() {
        board.follow = Some(cell);
        board.cursor = board.trail.is_empty().then_some(cell);
        if !game.state().is_over() {
            board.pressed = player.playback().gestures().pressed(game.position(), cell);
        }
    }
    board
}
