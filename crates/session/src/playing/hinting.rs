//! The hint of the game in hand: thought of in the background, and then shown in stages.

use engine::{Cell, Game, Tile};
use replay::Playback;
use solver::{Claim, Hint, SharedGuess, Solver};

use crate::{
    coach::{Explanation, Walkthrough},
    host::{Host, Task},
};

/// A player who has opened cells with this many clicks, and has no flag down, plays without flags.
const CLICKS_WITHOUT_FLAG: u32 = 4;

/// Whether a hint that names a mine would be of no use to the player.
/// `passed_over` is the hint that they have just asked past, without acting on it.
fn does_not_flag(playback: &Playback, passed_over: Option<&Hint>) -> bool {
    let has_flag = playback.game().position().tiles().contains(&Tile::Flag);
    let has_declined = passed_over.is_some_and(|hint| hint.claim() == Some(Claim::Mine));
    !has_flag && (has_declined || playback.clicks().left >= CLICKS_WITHOUT_FLAG)
}

#[derive(Default)]
pub(super) struct Hinting {
    thinking: Task<Option<(Hint, Explanation)>>,
    /// How often the player asked again while the solver was thinking. Each time is worth a stage.
    asks_waiting: usize,
    shown: Option<(Hint, Walkthrough)>,
    /// Where the cursor was when the hint was first asked for.
    asked_at: Cell,
    guess: SharedGuess,
    /// The job that works out the `guess` for this position, once that has been started.
    thinking_ahead: Option<Task<()>>,
}

impl Hinting {
    /// Drops the hint, because a move has made it stale.
    pub(super) fn forget(&mut self) {
        *self = Self { guess: self.guess.clone(), ..Self::default() };
    }

    /// Starts on the guess that the game's position may need, so that a hint never has to wait for it.
    pub(super) fn think_ahead(&mut self, host: &dyn Host, game: &Game) {
        let rules = game.rules();
        if self.thinking_ahead.is_some()
            || rules.no_guess()
            || !SharedGuess::is_worthwhile(rules.topology())
        {
            return;
        }
        let (position, guess) = (game.position().clone(), self.guess.clone());
        let think = move |solver: &mut Solver| solver.share_guess(guess).think_ahead(&position);
        self.thinking_ahead = Some(Task::think(host, think));
    }

    /// Goes on to the next stage, or else starts on the hint that is nearest the `cursor`.
    pub(super) fn ask(&mut self, host: &dyn Host, playback: &Playback, cursor: Cell) {
        if self.thinking.is_running() {
            self.asks_waiting += 1;
            return;
        }
        if let Some((hint, walkthrough)) = &mut self.shown {
            if !walkthrough.is_at_answer() {
                walkthrough.advance();
                return;
            }
            // There is nothing in a single step to go over again.
            let is_one_step = hint.cell() == cursor && walkthrough.explanation().steps.len() < 2;
            if is_one_step && !does_not_flag(playback, Some(hint)) {
                return;
            }
        }
        let game = playback.game();
        let does_not_flag = does_not_flag(playback, self.answer());
        let position = game.position().clone();
        let guesses = game.rules().guesses();
        let guess = self.guess.clone();
        self.thinking = Task::think(host, move |solver| {
            let think = if does_not_flag { Solver::hint_without_flags } else { Solver::hint };
            let hint = think(solver.share_guess(guess), &position, cursor).ok()??;
            let explanation = Explanation::of_hint(&position, &hint).under(guesses);
            Some((hint, explanation))
        });
        self.asks_waiting = 0;
        self.shown = None;
        self.asked_at = cursor;
    }

    /// Returns true if the thinking has just ended.
    pub(super) fn poll(&mut self) -> bool {
        let Some(thought) = self.thinking.take() else { return false };
        self.shown = thought.map(|(hint, explanation)| {
            let mut walkthrough = Walkthrough::new(explanation);
            for _ in 0..self.asks_waiting {
                walkthrough.advance();
            }
            (hint, walkthrough)
        });
        true
    }

    pub(super) fn wait(&mut self, host: &dyn Host) {
        self.thinking.wait(host, None);
        self.poll();
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_running()
    }

    pub(super) fn shown(&self) -> Option<(&Hint, &Walkthrough)> {
        self.shown.as_ref().map(|(hint, walkthrough)| (hint, walkthrough))
    }

    /// Whether the player has only been reading, with the answer still to come.
    pub(super) fn is_being_read(&self, cursor: Cell) -> bool {
        self.shown.is_some() && self.answer().is_none() && cursor == self.asked_at
    }

    /// The hint, once its answer is on show.
    pub(super) fn answer(&self) -> Option<&Hint> {
        self.shown().filter(|(_, walkthrough)| walkthrough.is_at_answer()).map(|(hint, _)| hint)
    }
}
