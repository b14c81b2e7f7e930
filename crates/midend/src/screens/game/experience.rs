//! What the player has shown that they know, which decides how much the screen tells them.

use engine::{Move, State};
use session::HasGame;

use crate::screens::shell::{InputContext, ViewContext};

/// Whoever has won a board with this many mines, as Expert has, is no beginner.
const EXPERT_MINES: usize = 99;

/// Whether a result has the figures that only practised players know: 3BV, IOE and the pace.
pub(super) fn shows_figures(cx: ViewContext<'_>) -> bool {
    let settings = cx.settings();
    settings.figures.unwrap_or_else(|| settings.live_figures || has_won_a_large_board(cx))
}

fn has_won_a_large_board(cx: ViewContext<'_>) -> bool {
    cx.context.level_list().levels.iter().enumerate().any(|(index, level)| {
        level.rules().mines() >= EXPERT_MINES
            && cx.session().autosave().fastest(cx.context.levels.key(index)).is_some()
    })
}

/// Remembers that the player knows the controls, once they have both opened and flagged, or have
/// won without a flag.
pub(super) fn note_controls(game: HasGame, cx: &mut InputContext<'_>) {
    if cx.context.profile.settings().knows_controls {
        return;
    }
    let play = cx.context.session.play_in(game);
    let has_flagged =
        play.moves().iter().any(|made| matches!(made.made, Move::Flag(_) | Move::Mark(_)));
    if play.state() == State::Won || (play.state() == State::Playing && has_flagged) {
        cx.context.profile.remember(|settings| settings.knows_controls = true);
    }
}
