//! The lines that say what to press, click or tap, in the words of the device that is in use.

use engine::{State, Tile};
use session::Play;
use solver::{Claim, Hint};
use view::{Action, Line, Tone};

use super::touch;
use crate::{
    screens::shell::{Touch, ViewContext},
    words::say,
};

/// Tells a newcomer what the game is about, until they have begun. Under the rule that the last flag
/// ends the game, opening every cell is not the only goal, and the game's title says so.
pub(super) fn goal(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    let is_new = !cx.settings().knows_controls && play.state() == State::Ready;
    (is_new && !play.rules().options().last_flag_ends).then(|| cx.line(Tone::Plain, "game-goal"))
}

/// Says how to open and flag. A player who knows that is told only of flag mode, which changes it.
pub(super) fn how_to_play(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    let words = cx.words();
    let is_flag_mode = is_flag_mode(play);
    if cx.settings().knows_controls && !is_flag_mode {
        return None;
    }
    if cx.abilities().touch {
        return Some(match touch::that_opens(play, cx.settings()) {
            Touch::Tap => cx.line(Tone::Dim, "tap-opens"),
            Touch::Hold => cx.line(Tone::Dim, "tap-flags"),
        });
    }
    let [open, flag, mode] =
        [Action::Open, Action::Flag, Action::FlagMode].map(|action| cx.key_of(action));
    if is_flag_mode {
        let text = say!(words, &cx.for_device("flag-mode-keys"), open = open, mode = mode);
        return Some(Tone::Plain.line(text));
    }
    let has_quit_key = cx.can(Action::Quit) && cx.key_of(Action::Quit).is_some();
    Some(Tone::Dim.line(say!(
        words,
        &cx.for_device(if has_quit_key { "game-keys" } else { "game-keys-no-quit" }),
        keys = cx.movement_keys(),
        open = open,
        flag = flag,
        help = cx.key_of(Action::Help),
        quit = cx.key_of(Action::Quit)
    )))
}

/// Names the key, click or touch that acts on a hint. A key is named only while the cursor is on
/// the hint's cell, because anywhere else that key could lose the game.
pub(super) fn how_to_follow(hint: &Hint, play: &Play, cx: ViewContext<'_>) -> Option<String> {
    let words = cx.words();
    let (then, action) = match hint.claim() {
        Some(Claim::Mine) => ("hint-then-flag", Action::Flag),
        _ if play.position().tile(hint.cell()) == Tile::Flag => ("hint-then-unflag", Action::Flag),
        Some(Claim::Safe) | None => ("hint-then-open", Action::Open),
    };
    if cx.abilities().touch {
        let tap_opens = touch::that_opens(play, cx.settings()) == Touch::Tap;
        let gesture =
            if tap_opens == (action == Action::Open) { "touch-tap" } else { "touch-hold" };
        return Some(say!(words, &cx.for_device(then), gesture = say!(words, gesture)));
    }
    let key = cx.key_of(action);
    if !cx.is_using_pointer() && key.is_some() {
        return (play.cursor().cell == hint.cell()).then(|| say!(words, then, key = key));
    }
    let is_mode_in_the_way = action == Action::Open && is_flag_mode(play);
    let first = is_mode_in_the_way.then(|| say!(words, "how-to-leave-flag-mode-keyless"));
    Some(words.passage(first.into_iter().chain([say!(words, &format!("{then}-keyless"))])))
}

fn is_flag_mode(play: &Play) -> bool {
    play.playback().gestures().flag_mode()
}
