//! The one thing that is worth aiming for next.

use levels::{Level, LevelList};

/// With this many ranked wins at a level, a player is ready for the next one.
const WINS_TO_MOVE_UP: usize = 3;
/// Until a level is won, fewer mistakes than this are not worth the detour.
const MISTAKES_BEFORE_A_WIN: usize = 3;

/// Something to aim for. Each `level` is a place in the list of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To practise so many mistakes, which are due.
    Mistakes(usize),
    /// To win a level for the first time.
    FirstWin {
        /// The level.
        level: usize,
    },
    /// To win with no help a level whose wins have all been unranked.
    UnaidedWin {
        /// The level.
        level: usize,
    },
    /// To play a harder level for the first time.
    Try {
        /// The harder level.
        level: usize,
    },
    /// To win a level in less than a round time.
    Under {
        /// The level.
        level: usize,
        /// The time to beat.
        seconds: u64,
    },
}

/// How the player has done at one level.
#[derive(Clone, Copy, Default)]
pub(super) struct LevelForm {
    pub(super) is_tried: bool,
    pub(super) is_won: bool,
    pub(super) ranked_wins: usize,
    pub(super) best_ms: Option<u64>,
}

impl Goal {
    /// Chooses the goal of someone who is playing the level at the place `level`.
    pub(super) fn next(
        list: &LevelList,
        level: usize,
        mistakes_due: usize,
        form_of: impl Fn(&Level) -> LevelForm,
    ) -> Option<Self> {
        let form = form_of(&list.levels[level]);
        if mistakes_due >= if form.is_won { 1 } else { MISTAKES_BEFORE_A_WIN } {
            return Some(Self::Mistakes(mistakes_due));
        }
        // A puzzle has no clock, and its pack says what comes next.
        if list.levels[level].rules().puzzle().is_some() {
            return None;
        }
        if !form.is_won {
            return Some(Self::FirstWin { level });
        }
        let Some(best_ms) = form.best_ms else { return Some(Self::UnaidedWin { level }) };
        let harder = next_harder(list, level).filter(|_| form.ranked_wins >= WINS_TO_MOVE_UP);
        match harder.filter(|&harder| !form_of(&list.levels[harder]).is_tried) {
            Some(level) => Some(Self::Try { level }),
            None => Some(Self::Under { level, seconds: round_time_under(best_ms)? }),
        }
    }
}

/// Returns the featured level that is the next step up in mines.
fn next_harder(list: &LevelList, level: usize) -> Option<usize> {
    let mines = |&place: &usize| list.levels[place].rules().mines();
    list.featured().iter().copied().filter(|other| mines(other) > mines(&level)).min_by_key(mines)
}

/// Returns the first round number of seconds that `best_ms` has not beaten, unless that is zero.
pub(super) fn round_time_under(best_ms: u64) -> Option<u64> {
    let whole_seconds = best_ms / 1000;
    let step = match whole_seconds {
        ..15 => 1,
        15..60 => 5,
        60..200 => 10,
        200..600 => 20,
        600.. => 60,
    };
    Some(whole_seconds / step * step).filter(|&seconds| seconds > 0)
}
