//! What is shown during a game.

use engine::{Button as MouseButton, State};
use session::Play;
use view::{Action, BoardView, Item, Line, Mood, Tone, View};

use super::{GameScreen, controls, daily, experience, instructions, puzzle, result, rivals};
use crate::{
    marks::{paint_finding, paint_stage},
    screens::shell::ViewContext,
    words::{ShownRules, say},
};

pub(super) fn view<'a>(screen: &'a GameScreen, play: &'a Play, cx: ViewContext<'a>) -> View<'a> {
    let title = cx.context.level_title(&play.log().level);
    let mut view = cx.board_view(title, board(screen, play, cx), &screen.odds);
    let mut badges = cx.words().rule_badges(ShownRules::of_game(play));
    // A level that is played under other rules than its own names them in its title.
    badges.retain(|badge| !view.title.contains(&badge.text));
    let mut traits = Vec::from_iter(badges.into_iter().map(|badge| badge.text));
    if let Some(place) = puzzle::place(play, cx) {
        traits.retain(|text| *text != say!(cx.words(), "rule-puzzle"));
        traits.insert(0, place);
    }
    view.subtitle = cx.words().list(traits);
    let mut asides = std::mem::take(&mut view.message);
    view.message.extend(rivals::race_news(cx));
    if let Some(score) = play.score() {
        view.headline = Some(result::headline(play, score, cx));
        view.panel = result::panel(play, score, cx);
        if cx.session().race_board().is_none() && experience::shows_figures(cx) {
            view.chart = screen.paces.as_ref().and_then(|paces| paces.chart(play, cx.words()));
        }
        // The news of a race says who has won it, and in what time.
        if score.state == State::Lost || rivals::race_news(cx).is_none() {
            view.message.extend(result::message(play, cx));
        }
    } else {
        view.panel = panel(screen, play, cx);
        view.message.extend(warning_of_stake(cx));
        view.message.extend(cx.context.stale_level(play).map(|warning| Tone::Bad.line(warning)));
        if !screen.is_counting_down() {
            view.message.extend(message(play, cx));
        }
    }
    // What is said of the odds, or of saving, must not crowd out a hint.
    asides.extend(cx.context.not_saving().map(|complaint| Tone::Bad.line(complaint)));
    let first_dim = view.message.iter().position(|line| line.tone == Tone::Dim);
    let place = first_dim.unwrap_or(view.message.len());
    view.message.splice(place..place, asides);
    view.buttons = controls::buttons(screen, play, cx);
    view
}

/// Says what the first move here will cost, and how to go back.
fn warning_of_stake(cx: ViewContext<'_>) -> Option<Line> {
    let cost = match cx.session().autosave().games_at_stake().len() {
        2.. => say!(cx.words(), "unfinished-two-at-stake"),
        _ => cx.context.game_at_stake()?,
    };
    let way_back =
        say!(cx.words(), &cx.for_device("stake-way-back"), key = cx.key_of(Action::Back));
    Some(Tone::Bad.line(cx.words().passage([cost, way_back])))
}

fn panel(screen: &GameScreen, play: &Play, cx: ViewContext<'_>) -> Vec<Item> {
    if play.is_puzzle() {
        return puzzle::panel(play, cx);
    }
    let mut panel = rivals::panel(play, cx).unwrap_or_else(|| {
        let best = cx.session().autosave().fastest(play.rules_key());
        let best = best.map(|best| cx.fact("fact-best", cx.words().time(best.time_ms)));
        best.into_iter().chain([cx.cleared_meter(play.game())]).collect()
    });
    if cx.settings().live_figures {
        panel.extend(screen.live.facts(play.time_ms(cx.session().now()), cx));
    }
    panel.extend(result::unranked_note(play, cx).map(Item::Note));
    panel
}

fn board<'a>(screen: &GameScreen, play: &'a Play, cx: ViewContext<'a>) -> BoardView<'a> {
    let game = play.game();
    let gestures = play.playback().gestures();
    let now = cx.session().now();
    let time_ms = cx.session().raced_game(play).map_or(play.time_ms(now), |raced| raced.time_ms);
    let mut board = cx.board(game, play.position(), time_ms);
    board.mood_handle = Action::New.into();
    let is_clock_hidden = cx.settings().hide_clock && !play.is_over() && !play.is_paused();
    if play.is_puzzle() || is_clock_hidden {
        board.clock.clear();
    }
    if let Some(seconds) = screen.seconds_to_go() {
        board.countdown = Some(seconds);
        board.cover = Some(cx.words().countdown(seconds));
        return board;
    }
    let is_out_of_sight = cx.is_away() || cx.is_under_sheet();
    if play.is_paused() || (is_out_of_sight && play.state() == State::Playing) {
        board.cover =
            Some(say!(cx.words(), if play.is_in_round() { "race-away" } else { "paused" }));
        return board;
    }
    board.motions = screen.motions.as_ref().map(|motions| motions.at(now)).unwrap_or_default();
    let cursor = play.cursor();
    board.follow = cursor.is_drawn.then_some(cursor.cell);
    if !play.is_over() {
        let is_wanted = cx.needs_cursor() || play.answered_hint().is_some();
        board.cursor = board.follow.filter(|_| is_wanted && !play.is_cursor_in_the_way());
        board.hover = cursor.pointer;
        board.dims_finished = cx.settings().dim_finished;
        board.pressed =
            cursor.pointer.map(|cell| gestures.pressed(game.position(), cell)).unwrap_or_default();
        board.ghost = play.ghost().and_then(|ghost| ghost.path.at(play.time_ms(now)));
    }
    if !play.is_over() && gestures.is_held(MouseButton::Left) {
        board.mood = Mood::Tense;
    }
    if let Some((_, walkthrough)) = play.hint() {
        paint_stage(walkthrough, &mut board);
    } else if let Some((debrief, finding)) = play.lost_life() {
        paint_finding(debrief, finding, &mut board);
    } else if let Some(debrief) = play.debrief()
        && let Some(fatal) = debrief.fatal()
    {
        paint_finding(debrief, fatal, &mut board);
        board.cursor = Some(fatal.cell);
    }
    board
}

fn message(play: &Play, cx: ViewContext<'_>) -> Vec<Line> {
    let words = cx.words();
    if play.is_paused() {
        let text = say!(words, &cx.for_device("paused-keys"), key = cx.key_of(Action::Pause));
        return vec![Tone::Plain.line(text)];
    }
    if play.has_no_board() {
        return vec![Tone::Bad.line(no_board(play, cx))];
    }
    let mut lines = Vec::from_iter(words.last_flag_warning(play).map(|text| Tone::Bad.line(text)));
    if let Some((hint, walkthrough)) = play.hint() {
        let mut sentences = vec![words.stage(walkthrough)];
        if play.answered_hint().is_some() {
            sentences.extend(instructions::how_to_follow(hint, play, cx));
        }
        lines.push(Tone::Plain.line(words.passage(sentences)));
        lines.extend(cx.way_on(walkthrough));
        return lines;
    }
    lines.extend(daily::terms(play, cx));
    if !play.has_just_lost_life() {
        lines.extend(puzzle::description(play, cx));
    }
    if let Some(seconds) = play.seconds_of_dealing() {
        lines.push(Tone::Plain.line(say!(words, "still-dealing", seconds = seconds)));
    } else if play.is_thinking() {
        lines.push(cx.line(Tone::Dim, "thinking"));
    } else if play.has_just_lost_life() {
        let why = play.lost_life().map(|(debrief, finding)| cx.finding(debrief, finding));
        let sentences = [words.lost_life(play.game())].into_iter().chain(why);
        lines.push(Tone::Plain.line(words.passage(sentences)));
    } else {
        lines.extend(instructions::goal(play, cx));
        lines.extend(instructions::how_to_play(play, cx));
    }
    lines
}

fn no_board(play: &Play, cx: ViewContext<'_>) -> String {
    let words = cx.words();
    let key = cx.key_of(Action::PlayOn);
    let Some(grade) = play.rules().grade() else {
        return say!(words, &cx.for_device("no-board"), key = key);
    };
    let way_out = say!(words, &cx.for_device("no-board-way-out"), key = key);
    words.passage([words.no_board_but(grade, cx.context.game_remedy()), way_out])
}
