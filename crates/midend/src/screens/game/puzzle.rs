//! What a puzzle's screen has in place of the clock and the figures, and where it leads.

use engine::State;
use session::Play;
use view::{Headline, Item, Line, Tone};

use crate::{
    context::{Context, Pack},
    screens::{
        deal_over,
        shell::{InputContext, Next, ViewContext},
    },
    words::say,
};

pub(super) fn pack(play: &Play, context: &Context) -> Option<Pack> {
    context.pack_of(context.puzzle_of(play)?)
}

/// Returns the listed puzzle that has just been won, which is when Next takes the place of New.
pub(super) fn just_solved(play: &Play, context: &Context) -> Option<usize> {
    context.puzzle_of(play).filter(|_| play.state() == State::Won)
}

/// Plays the next unsolved puzzle. If there is none, this goes back to the card of the `solved` one.
pub(super) fn go_on(solved: usize, cx: &mut InputContext<'_>) -> Next {
    match cx.context.next_puzzle(solved) {
        Some(next) => deal_over::play_listed(next, cx),
        None => to_card(solved, cx.context),
    }
}

/// Goes back to the puzzle's pack, if it is in one. The focus is on what there is to play.
pub(super) fn back_to_pack(play: &Play, context: &Context) -> Option<Next> {
    let puzzle = context.puzzle_of(play)?;
    context.pack_of(puzzle)?;
    let next = just_solved(play, context).and_then(|solved| context.next_puzzle(solved));
    Some(to_card(next.unwrap_or(puzzle), context))
}

fn to_card(puzzle: usize, context: &Context) -> Next {
    Next::ToLevel(context.level_list().levels[puzzle].name().into())
}

/// Such as `First steps, 3 of 8`.
pub(super) fn place(play: &Play, cx: ViewContext<'_>) -> Option<String> {
    let puzzle = cx.context.puzzle_of(play)?;
    let pack = cx.context.pack_of(puzzle)?;
    let number = pack.place_of(puzzle) + 1;
    let count = pack.puzzles.len();
    Some(say!(cx.words(), "puzzle-place", pack = pack.title, number = number, count = count))
}

pub(super) fn description(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    let level = &cx.context.level_list().levels[cx.context.puzzle_of(play)?];
    cx.words().description(level).map(|description| Tone::Plain.line(description))
}

/// The headline of a solved puzzle. Its figure is how far the pack has got, or else what was found.
pub(super) fn headline(play: &Play, cx: ViewContext<'_>) -> Headline {
    let words = cx.words();
    let headline = |caption, figure: usize, unit| Headline {
        caption,
        figure: figure.to_string(),
        unit,
        notes: Vec::new(),
        is_festive: false,
    };
    let Some(pack) = pack(play, cx.context) else {
        let mines = play.rules().mines();
        let unit = say!(words, "puzzle-mines-found", count = mines);
        return headline(cx.line(Tone::Good, "puzzle-won"), mines, unit);
    };
    let caption = cx.line(Tone::Good, if pack.is_done() { "pack-won" } else { "puzzle-won" });
    let unit = say!(words, "pack-of-count", count = pack.puzzles.len());
    Headline { is_festive: pack.is_done(), ..headline(caption, pack.solved, unit) }
}

pub(super) fn panel(play: &Play, cx: ViewContext<'_>) -> Vec<Item> {
    if play.is_over() {
        let grade = play.grade().filter(|_| play.state() == State::Won);
        Vec::from_iter(grade.map(|grade| cx.fact("fact-grade", cx.words().grade(grade))))
    } else {
        vec![cx.cleared_meter(play.game())]
    }
}

/// Says that the pack is done, if this game has won its last puzzle.
pub(super) fn news_of_pack(play: &Play, cx: ViewContext<'_>) -> Option<String> {
    let pack = cx.context.pack_of(just_solved(play, cx.context)?)?;
    pack.is_done().then(|| say!(cx.words(), "pack-done"))
}
