//! What the menu's cards say.

use engine::{Rules, Topology};
use replay::figures::whole_percent;
use view::{Card, Icon, Progress, Tone};

use super::Continue;
use crate::{
    context::Pack,
    screens::{
        deal_over::GameProgress,
        shell::{Caption, Extra, ViewContext},
    },
    words::{ShownRules, say},
};

/// Returns the cells that start covered, which is what tells one puzzle from another.
fn picture(rules: &Rules) -> Topology {
    let board = rules.topology();
    let Some(puzzle) = rules.puzzle() else { return board.clone() };
    let is_left_out = |at| board.cell_at(at).is_none_or(|cell| puzzle.starts_open(cell));
    board.clone().with_holes(is_left_out).unwrap_or_else(|_| board.clone())
}

/// A card with a board's shape and its unusual rules.
fn board_card(shown: ShownRules<'_>, cx: ViewContext<'_>) -> Card {
    Card {
        shape: Some(picture(shown.rules)),
        badges: cx.words().rule_badges(shown),
        ..Card::default()
    }
}

fn progress_on_card(GameProgress { cleared, .. }: GameProgress) -> Progress {
    Progress { share: cleared as f32, percent: whole_percent(cleared) }
}

pub(super) fn level(index: usize, cx: ViewContext<'_>) -> Caption {
    let words = cx.words();
    let level = &cx.context.level_list().levels[index];
    let title = words.title_of(level);
    let mut caption = Caption::new(title.into()).detail(words.size(level.rules()));
    if let Some(best) = cx.session().autosave().fastest(cx.context.levels.key(index)) {
        caption = caption.value(words.time(best.time_ms)).icon(Icon::Records);
    }
    if cx.context.is_solved(index) {
        caption = ticked(caption, cx);
    }
    let mut card = board_card(cx.context.shown_rules(level.rules()), cx);
    if cx.context.has_oddity(level) {
        card.badges.insert(0, cx.line(Tone::Bad, "level-has-warning"));
    }
    if let Some(game) = cx.session().unfinished_of(level.rules()) {
        card.badges.push(Tone::Plain.line(say!(words, "unfinished-mark")));
        let progress = GameProgress::of(&game, cx.session()).map(progress_on_card);
        card.progress = progress.filter(|progress| progress.percent > 0);
    }
    Caption { has_more: true, ..caption.extra(Extra::Card(card)) }
}

/// In the whole list, a level with no unusual rule gets a badge too if another level has its size.
pub(super) fn in_whole_list(index: usize, cx: ViewContext<'_>) -> Caption {
    let levels = &cx.context.level_list().levels;
    let rules = levels[index].rules();
    let size = |rules: &Rules| (rules.topology().width(), rules.topology().height(), rules.mines());
    let looks_alike = |other: &Rules| size(other) == size(rules) && other != rules;
    let mut caption = level(index, cx);
    if let Extra::Card(card) = &mut caption.extra
        && card.badges.is_empty()
        && levels.iter().any(|other| looks_alike(other.rules()))
    {
        card.badges.push(cx.line(Tone::Dim, "rule-usual"));
    }
    caption
}

/// The word is there for a frontend that has no icons, and for a screen reader.
fn ticked(caption: Caption, cx: ViewContext<'_>) -> Caption {
    caption.value(say!(cx.words(), "puzzle-solved")).icon(Icon::Tick)
}

/// A puzzle's card in its pack has a number, and need not say that it is a puzzle.
pub(super) fn in_pack(index: usize, cx: ViewContext<'_>) -> Caption {
    let mut caption = level(index, cx);
    if let Some(pack) = cx.context.pack_of(index) {
        caption.label = format!("{}. {}", pack.place_of(index) + 1, caption.label);
    }
    if let Extra::Card(card) = &mut caption.extra {
        let plain_to_see = say!(cx.words(), "rule-puzzle");
        card.badges.retain(|badge| badge.text != plain_to_see);
    }
    caption
}

/// A pack's card has the outline of the puzzle that it would begin with.
pub(super) fn pack(pack: &Pack, cx: ViewContext<'_>) -> Caption {
    let start = &cx.context.level_list().levels[cx.context.start_of(pack)];
    let mut card = Card { shape: Some(picture(start.rules())), ..Card::default() };
    let mut caption = Caption::new(pack.title.clone()).detail(tally(pack, cx));
    if pack.is_done() {
        caption = ticked(caption, cx);
    } else if pack.solved > 0 {
        let share = pack.solved as f64 / pack.puzzles.len() as f64;
        card.progress = Some(Progress { share: share as f32, percent: whole_percent(share) });
    }
    caption.extra(Extra::Card(card))
}

/// Such as `3 of 8 solved`.
pub(super) fn tally(pack: &Pack, cx: ViewContext<'_>) -> String {
    say!(cx.words(), "pack-tally", solved = pack.solved, count = pack.puzzles.len())
}

pub(super) fn call_to_play(index: usize, cx: ViewContext<'_>) -> Caption {
    let card = level(index, cx);
    let is_again = cx.context.last_level() == Some(index);
    let key = if is_again { "menu-play-again" } else { "menu-play" };
    let label = say!(cx.words(), key, level = card.label.as_str());
    Caption { label, value: String::new(), has_more: false, ..card.icon(Icon::Play) }
}

pub(super) fn unfinished(game: Continue, cx: ViewContext<'_>) -> Caption {
    let (name, _) = game.level(cx.context);
    let shown = game.shown_rules(cx.context);
    let mut detail = cx.words().size(shown.rules);
    let mut card = board_card(shown, cx);
    let progress = GameProgress::of(&game.continuation(cx.context), cx.session());
    if let Some(progress) = progress.filter(|progress| progress.cleared > 0.0) {
        detail = progress.describe(cx.words());
        card.progress = Some(progress_on_card(progress));
    }
    Caption::new(cx.context.level_title(name)).detail(detail).extra(Extra::Card(card))
}

pub(super) fn call_to_continue(game: Continue, cx: ViewContext<'_>) -> Caption {
    let card = unfinished(game, cx);
    Caption {
        label: say!(cx.words(), "menu-continue", level = card.label.as_str()),
        ..card.icon(Icon::Play)
    }
}

/// A small card has no room for a long label, so a badge and a bar say how the game stands.
pub(super) fn parked(game: Continue, cx: ViewContext<'_>) -> Caption {
    let (_, rules) = game.level(cx.context);
    let mut caption = unfinished(game, cx).detail(cx.words().size(rules));
    if let Extra::Card(card) = &mut caption.extra {
        card.badges.insert(0, cx.line(Tone::Plain, "unfinished-mark"));
    }
    caption
}
