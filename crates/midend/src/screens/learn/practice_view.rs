//! What is shown during a lesson or a drill.

use engine::{Cell, Tile};
use session::school::{Course, Goal, Sitting, Slip, lessons};
use view::{
    Action, BoardView, Body, Button, ButtonKind, Icon, Item, Key, Line, Mark, Mood, Tone, View,
};

use super::practice::PracticeScreen;
use crate::{
    marks::paint_stage,
    screens::shell::ViewContext,
    words::{HowTo, say},
};

pub(super) fn view<'a>(screen: &'a PracticeScreen, cx: ViewContext<'a>) -> View<'a> {
    let words = cx.words();
    let sitting = &screen.sitting;
    let mut view =
        cx.view(words.subject(sitting.subject()), Body::Board(Box::new(board(screen, cx))));
    if let Course::Lesson { lesson, .. } = *sitting.course() {
        view.title = words.lesson_title(lesson);
        view.subtitle =
            say!(words, "learn-lesson-of", number = lesson + 1, count = lessons().len());
    }
    view.message = message(screen, cx);
    if cx.context.school.failure().is_some() {
        view.message.extend(super::problems(cx));
    }
    view.panel = panel(sitting, cx);
    view.buttons = buttons(screen, cx);
    view
}

fn board<'a>(screen: &'a PracticeScreen, cx: ViewContext<'a>) -> BoardView<'a> {
    let sitting = &screen.sitting;
    let cursor = screen.controls.cursor;
    let exercise = sitting.exercise();
    let feedback = sitting.exercise().feedback();
    let mut board = BoardView::still(feedback.example().unwrap_or(exercise.position()));
    board.counter = exercise.mines_left();
    // The face deals in a game. Here that would give up a drill, so it only starts the board over.
    let (action, label) = match exercise.is_solved() {
        true => (Action::Deal, "mood-go-on"),
        false => (Action::Retry, "mood-start-over"),
    };
    board.mood_handle = action.into();
    board.mood_label = Some(say!(cx.words(), label));
    if sitting.scene().is_none() {
        board.clock = say!(cx.words(), "seconds", time = sitting.time_ms() / 1000);
    }
    if screen.is_covered(cx) {
        board.cover = Some(say!(cx.words(), "paused"));
        return board;
    }
    if !exercise.is_solved() {
        board.follow = cursor.is_drawn.then_some(cursor.cell);
        board.cursor = board.follow.filter(|_| cx.needs_cursor());
        board.hover = cursor.pointer;
        if screen.controls.is_pressing() {
            board.mood = Mood::Tense;
            let pressed = cursor.pointer.filter(|&cell| board.position.tile(cell).is_openable());
            board.pressed.extend(pressed);
        }
    }
    match &feedback.proof {
        Some(proof) => paint_stage(proof, &mut board),
        None => board.mark(marks(sitting)),
    }
    // The sentences speak of the marked cell.
    if let Some((cell, _)) = feedback.slip {
        board.cursor = Some(cell);
        board.subject = Some(cell);
    }
    board
}

/// The marks that the board has while no proof is on show.
fn marks(sitting: &Sitting) -> Vec<(Cell, Mark)> {
    let exercise = sitting.exercise();
    let clues = exercise.proof().map_or_else(|| sitting.clues(), |proof| proof.clues.clone());
    let mut marks = Vec::from_iter(clues.into_iter().map(|cell| (cell, Mark::Clue)));
    if let Some((cell, Slip::Unproven { opens, .. })) = exercise.feedback().slip {
        marks.push((cell, if opens { Mark::Mine } else { Mark::Safe }));
    } else if let Some(cell) = exercise.answer() {
        marks.extend(match (exercise.goal(), exercise.position().tile(cell)) {
            (Goal::Guess, _) => Some((cell, Mark::Guess)),
            (Goal::Prove, Tile::Flag) => Some((cell, Mark::Mine)),
            (Goal::Prove, _) => Some((cell, Mark::Safe)),
            _ => None,
        });
    }
    marks
}

/// The first paragraph of the message has all that matters, since a small screen may have room for
/// no other.
fn message(screen: &PracticeScreen, cx: ViewContext<'_>) -> Vec<Line> {
    let words = cx.words();
    let sitting = &screen.sitting;
    let how = how_to(screen, cx);
    let feedback = sitting.exercise().feedback();
    if sitting.exercise().is_solved() {
        return vec![Tone::Good.line(words.moral(sitting, &how))];
    }
    let mut sentences = Vec::new();
    if let Some((_, slip)) = &feedback.slip {
        sentences.push(words.slip(slip, &say!(words, "slip-that-cell"), &how));
    }
    if feedback.example().is_some() {
        sentences.extend([say!(words, "slip-example"), how.hint.clone()]);
    }
    sentences.extend(feedback.proof.as_ref().map(|proof| words.stage(proof)));
    let is_answered = feedback.proof.as_ref().is_some_and(|proof| proof.is_at_answer());
    if is_answered && sitting.exercise().goal() == Goal::Chord {
        sentences.push(say!(words, "learn-chord-them", how = how.chord.as_str()));
    }
    if sentences.is_empty() {
        return vec![Tone::Plain.line(words.task(sitting, &how))];
    }
    let tone = if feedback.slip.is_some() { Tone::Bad } else { Tone::Plain };
    let mut lines = vec![tone.line(words.passage(sentences))];
    match &feedback.proof {
        Some(_) if cx.abilities().touch && sitting.scene().is_some() => {
            lines.extend(reminder(sitting, cx))
        }
        Some(proof) => lines.extend(cx.way_on(proof)),
        None if feedback.example().is_none() => {
            lines.push(Tone::Dim.line(words.task(sitting, &how)))
        }
        None => {}
    }
    lines
}

/// Repeats a lesson's task while a proof has its place, since the proof is only a step towards it. A
/// phone has no side for the panel, so there the reminder follows the proof.
fn reminder(sitting: &Sitting, cx: ViewContext<'_>) -> Option<Line> {
    sitting.scene().and(sitting.exercise().feedback().proof.as_ref())?;
    let task = cx.words().task(sitting, &HowTo::default());
    Some(Tone::Dim.line(say!(cx.words(), "learn-task-was", task = task.trim_end())))
}

fn how_to(screen: &PracticeScreen, cx: ViewContext<'_>) -> HowTo {
    let words = cx.words();
    let flag_mode = screen.controls.flag_mode;
    let tap_opens = cx.settings().touch.tap_flags == flag_mode;
    let sentence = |label: &str, action, by_tap: bool| {
        let gesture = say!(words, if by_tap { "touch-tap" } else { "touch-hold" });
        let key = cx.key_of(action);
        let keys = cx.movement_keys();
        say!(words, &cx.for_device(label), key = key, keys = keys, gesture = gesture)
    };
    let open = if flag_mode && !cx.abilities().touch {
        sentence("how-to-leave-flag-mode", Action::FlagMode, true)
    } else {
        sentence("how-to-open", Action::Open, tap_opens)
    };
    HowTo {
        open,
        flag: sentence("how-to-flag", Action::Flag, !tap_opens),
        chord: sentence("how-to-chord", Action::Open, true),
        hint: sentence("how-to-hint", Action::Hint, true),
    }
}

fn panel(sitting: &Sitting, cx: ViewContext<'_>) -> Vec<Item> {
    let words = cx.words();
    let school = &cx.context.school;
    let out_of =
        |done: usize, count: usize| say!(words, "learn-out-of", done = done, count = count);
    let (right, scored) = sitting.tally();
    let tally = cx.fact("learn-fact-tally", out_of(right, scored));
    match *sitting.course() {
        Course::Lesson { lesson, scene } => {
            let count = lessons()[lesson].scenes.len();
            let exercise = sitting.exercise();
            let mut panel = vec![Item::Meter {
                label: say!(words, "learn-fact-part"),
                value: out_of(scene + 1, count),
                filled: (scene + usize::from(exercise.is_solved())) as f32 / count as f32,
                tone: Tone::Plain,
            }];
            if exercise.goal() != Goal::Guess {
                panel.push(cx.fact("learn-fact-left", exercise.targets_left()));
            }
            panel.extend(reminder(sitting, cx).filter(|_| !cx.abilities().touch).map(Item::Note));
            panel
        }
        Course::Drill(pattern) => {
            let form = school.progress().form(pattern);
            let [accuracy, time] = words.form_figures(&form);
            // The tally is of this sitting, so the accuracy must say which drills it is of.
            let label = match form.accuracy {
                Some(_) => say!(words, "learn-fact-latest", counted = form.counted),
                None => say!(words, "learn-column-accuracy"),
            };
            vec![tally, Item::Fact { label, value: accuracy }, cx.fact("learn-fact-time", time)]
        }
        Course::Mistake(_) => {
            vec![tally, cx.fact("learn-fact-due", school.progress().due(school.date_ms()).count())]
        }
    }
}

/// The button that goes on is always the first, and More and Back are the last.
fn buttons(screen: &PracticeScreen, cx: ViewContext<'_>) -> Vec<Button> {
    let sitting = &screen.sitting;
    let feedback = screen.sitting.exercise().feedback();
    let go_on = |label| cx.deal_button(label).with_icon(Icon::Step);
    let mut buttons = Vec::new();
    if sitting.exercise().is_solved() {
        if screen.way_on() == Action::PlayOn {
            buttons.push(cx.button(Action::PlayOn, "button-play-a-game").with_icon(Icon::Play));
        }
        buttons.push(go_on(match sitting.finished_lesson() {
            Some(lesson) if lesson + 1 == lessons().len() => "button-close",
            Some(_) => "button-next-lesson",
            None => "button-next",
        }));
        buttons
            .extend(sitting.pattern_to_drill().map(|_| cx.button(Action::Retry, "button-drill")));
        buttons[0].kind = ButtonKind::Primary;
        if matches!(cx.settings().keys.action(Key::Enter), None | Some(Action::Open)) {
            buttons[0].key = cx.words().key_name(Key::Enter);
        }
    } else {
        buttons.push(match feedback.slip {
            Some(_) => cx.button(Action::Retry, "button-try-again"),
            None => go_on("button-skip"),
        });
        buttons.push(cx.switch(Action::FlagMode, screen.controls.flag_mode));
        buttons.push(if feedback.has_more_steps() {
            cx.button(Action::Hint, "button-next-stage").of_kind(ButtonKind::Primary)
        } else {
            cx.usual_button(Action::Hint)
        });
    }
    buttons.extend([cx.usual_button(Action::More), cx.back_button("button-back")]);
    buttons
}
