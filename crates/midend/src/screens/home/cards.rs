//! What the menu's cards say.

use view::{Icon, Tone};

use super::Continue;
use crate::{
    screens::{
        deal_over::GameProgress,
        shell::{Caption, ViewContext},
    },
    words::{ShownRules, say},
};

/// A card with a board's shape, its size and its unusual rules.
fn board_card(title: String, shown: ShownRules<'_>, cx: ViewContext<'_>) -> Caption {
    let rules = shown.rules;
    Caption {
        shape: Some(rules.topology().clone()),
        badges: cx.words().rule_badges(shown),
        ..Caption::new(title).detail(cx.words().size(rules))
    }
}

pub(super) fn level(index: usize, cx: ViewContext<'_>) -> Caption {
    let words = cx.words();
    let level = &cx.context.level_list().levels[index];
    let mut card = board_card(level.title(words.language().tag()).into(), level.rules().into(), cx);
    card.has_more = true;
    if let Some(best) = cx.session().autosave().fastest(cx.context.levels.key(index)) {
        card.value = words.time(best.time_ms);
        card.icon = Some(Icon::Records);
    }
    if let Some(game) = cx.session().unfinished_of(level.rules()) {
        card.badges.push(Tone::Plain.line(say!(words, "unfinished-mark")));
        card.progress =
            GameProgress::of(&game, cx.session()).map(|progress| progress.cleared as f32);
    }
    card
}

pub(super) fn call_to_play(index: usize, cx: ViewContext<'_>) -> Caption {
    let card = level(index, cx);
    let label = say!(cx.words(), "menu-play", level = card.label.as_str());
    Caption { label, value: String::new(), has_more: false, ..card.icon(Icon::Play) }
}

pub(super) fn unfinished(game: Continue, cx: ViewContext<'_>) -> Caption {
    let (name, _) = game.level(cx.context);
    let mut card = board_card(cx.context.level_title(name), game.shown_rules(cx.context), cx);
    let progress = GameProgress::of(&game.continuation(cx.context), cx.session());
    if let Some(progress) = progress.filter(|progress| progress.cleared > 0.0) {
        card.detail = progress.describe(cx.words());
        card.progress = Some(progress.cleared as f32);
    }
    card
}

pub(super) fn call_to_continue(game: Continue, cx: ViewContext<'_>) -> Caption {
    let card = unfinished(game, cx);
    Caption {
        label: say!(cx.words(), "menu-continue", level = card.label.as_str()),
        ..card.icon(Icon::Play)
    }
}
