//! What is shown during a game.

use engine::{Button as MouseButton, State, Tile};
use session::Play;
use solver::{Claim, Hint};
use view::{Action, BoardView, Item, Line, Mood, Tone, View};

use super::{GameScreen, controls, puzzle, result, rivals, touch};
use crate::{
    marks::{paint_finding, paint_stage},
    screens::shell::{Touch, ViewContext},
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
        if cx.session().race_board().is_none() {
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
        let best = best.map_or("-".into(), |best| cx.words().time(best.time_ms));
        vec![cx.fact("fact-best", best), cx.cleared_meter(play.game())]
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
    if play.is_puzzle() {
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
        let cursor = board.follow;
        paint_stage(walkthrough, &mut board);
        // From the answer on, the player moves the cursor, and the board must go with it.
        if walkthrough.is_at_answer() {
            board.follow = cursor;
        }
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
    let [open, flag, mode] =
        [Action::Open, Action::Flag, Action::FlagMode].map(|action| cx.key_of(action));
    if let Some((hint, walkthrough)) = play.hint() {
        let mut sentences = vec![words.stage(walkthrough)];
        if play.answered_hint().is_some() {
            sentences.extend(next_key(play, hint, cx));
        }
        lines.push(Tone::Plain.line(words.passage(sentences)));
        lines.extend(cx.way_on(walkthrough));
        return lines;
    }
    if !play.has_just_lost_life() {
        lines.extend(puzzle::description(play, cx));
    }
    lines.push(if play.is_thinking() {
        cx.line(Tone::Dim, "thinking")
    } else if play.has_just_lost_life() {
        let why = play.lost_life().map(|(debrief, finding)| cx.finding(debrief, finding));
        Tone::Plain.line(words.passage([words.lost_life(play.game())].into_iter().chain(why)))
    } else if cx.abilities().touch {
        match touch::that_opens(play, cx.settings()) {
            Touch::Tap => cx.line(Tone::Dim, "tap-opens"),
            Touch::Hold => cx.line(Tone::Dim, "tap-flags"),
        }
    } else if play.playback().gestures().flag_mode() {
        Tone::Plain.line(say!(words, "flag-mode-keys", open = open, mode = mode))
    } else {
        let has_quit_key = cx.can(Action::Quit) && cx.key_of(Action::Quit).is_some();
        Tone::Dim.line(say!(
            words,
            if has_quit_key { "game-keys" } else { "game-keys-no-quit" },
            keys = cx.movement_keys(),
            open = open,
            flag = flag,
            help = cx.key_of(Action::Help),
            quit = cx.key_of(Action::Quit)
        ))
    });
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

/// Names the key or touch that acts on a hint. A key is named only while the cursor is on the
/// hint's cell, because anywhere else that key could lose the game.
fn next_key(play: &Play, hint: &Hint, cx: ViewContext<'_>) -> Option<String> {
    let (then, action) = match hint.claim() {
        Some(Claim::Mine) => ("hint-then-flag", Action::Flag),
        _ if play.position().tile(hint.cell()) == Tile::Flag => ("hint-then-unflag", Action::Flag),
        Some(Claim::Safe) | None => ("hint-then-open", Action::Open),
    };
    if cx.abilities().touch {
        let tap_opens = touch::that_opens(play, cx.settings()) == Touch::Tap;
        let gesture =
            if tap_opens == (action == Action::Open) { "touch-tap" } else { "touch-hold" };
        return Some(say!(cx.words(), &cx.for_device(then), gesture = say!(cx.words(), gesture)));
    }
    (play.cursor().cell == hint.cell()).then(|| say!(cx.words(), then, key = cx.key_of(action)))
}
