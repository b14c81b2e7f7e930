//! A game played back.

use crate::{
    coach::{OddsOverlay, ReplayPlayer, evidence},
    frontend::{
        Action,
        view::{BoardView, Item, Line, Timeline, Tone, View},
    },
    screens::shell::ViewContext,
    words::say,
};

pub(super) fn steer(player: &mut ReplayPlayer, action: Action) {
    let (time_ms, tenth) = (player.time_ms() as f64, player.length_ms() as f64 / 10.0);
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
    view.message.push(commentary(player, cx));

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
        cx.speed_button(player.pace),
        cx.usual_button(Action::More),
        cx.back_button("button-back"),
    ];
    view
}

fn commentary(player: &ReplayPlayer, cx: ViewContext<'_>) -> Line {
    if let (Some(debrief), Some(finding)) = (player.debrief(), player.finding()) {
        return Tone::Plain.line(cx.finding(debrief, finding));
    }
    let actions = [Action::Left, Action::Right, Action::Up, Action::Down];
    let [left, right, up, down] = actions.map(|action| cx.key_of(action));
    Tone::Dim.line(say!(
        cx.words(),
        &cx.for_device("replay-keys"),
        left = left,
        right = right,
        up = up,
        down = down
    ))
}

/// The board at this moment, with the evidence of any finding that is on show.
pub(super) fn moment<'a>(player: &'a ReplayPlayer, cx: ViewContext<'a>) -> BoardView<'a> {
    let mut board = cx.board(player.game(), player.time_ms());
    if let Some(finding) = player.finding() {
        board.marks = evidence::of_finding(finding);
        board.follow = Some(finding.cell);
        board.cursor = Some(finding.cell);
    }
    board
}

fn board<'a>(player: &'a ReplayPlayer, cx: ViewContext<'a>) -> BoardView<'a> {
    let (game, mut board) = (player.game(), moment(player, cx));
    board.mood_handle = Action::Pause.into();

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
