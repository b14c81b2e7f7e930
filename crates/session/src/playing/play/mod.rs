//! The game being played: its log, and everything about it that lasts only while it is in hand.

mod changes;

use std::{rc::Rc, time::Duration};

use engine::{Effect, Game, Grade, Layout, Move, Position, Rules, State};
use replay::{Act, Day, Log, Origin, Playback, Score};
use solver::{Arbiter, Call, Finding, Hint, NoBoard};
use store::RulesKey;
use web_time::Instant;

use super::{
    Placing,
    clock::Clock,
    cursor::Cursor,
    ending::Ending,
    ghost::Ghost,
    hinting::Hinting,
    tracer::{self, Tracer},
};
use crate::{
    coach::{Debrief, Debriefing, Walkthrough},
    host::{Host, Task},
};

/// The game in hand. Only the [`Session`](super::Session) can change it.
pub struct Play {
    host: Rc<dyn Host>,
    log: Log,
    playback: Playback,
    clock: Clock,
    rules_key: RulesKey,
    cursor: Cursor,
    tracer: Tracer,
    is_paused: bool,
    /// Whether some move of the player's has changed the board, now or before the game came to
    /// hand.
    has_been_played: bool,
    /// Whether the board is in sight, and not paused.
    is_live: bool,
    dealing: Dealing,
    /// Only a game with fair or strict guesses has an arbiter.
    arbiter: Option<Box<Arbiter>>,
    /// The hint, which lasts until the next move that changes the board.
    hinting: Hinting,
    /// The review that says why the last move cost a life, if it did. It lasts as long as a hint.
    lost_life: Option<Debriefing>,
    ghost: Option<Ghost>,
    /// The round of the live race that this is, for as long as its moves count.
    round: Option<u32>,
    /// Whether the board was lost in a race, and others are still playing it.
    is_layout_secret: bool,
    /// The moves that were made since the game came to hand.
    moves: Vec<MadeMove>,
    /// How many of those moves the session has taken.
    moves_taken: usize,
    ending: Option<Ending>,
}

/// A move of the game in hand, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeMove {
    /// The move.
    pub made: Move,
    /// What the move did to the board, which may be nothing.
    pub effect: Effect,
    /// What fair or strict guesses said of the move, unless it simply went as dealt.
    pub call: Option<Call>,
}

/// The search for a no-guess board.
enum Dealing {
    Idle,
    Searching {
        task: Task<Result<Layout, NoBoard>>,
        /// What the player has done meanwhile.
        waiting: Vec<Act>,
        since: Instant,
        /// How long the search had taken at the last poll, to the nearest second.
        seconds: u64,
    },
    Failed,
}

impl Play {
    /// Everything that has happened in the game.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// What the game is played under.
    pub fn rules(&self) -> &Rules {
        &self.log.rules
    }

    /// The key under which the history keeps games of these rules.
    pub fn rules_key(&self) -> RulesKey {
        self.rules_key
    }

    /// The moves that were made since the game came to hand.
    pub fn moves(&self) -> &[MadeMove] {
        &self.moves
    }

    /// The game and the state of the buttons, after the whole log.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The game itself. To show it, use [`Play::position`].
    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    /// The board as the player may see it.
    pub fn position(&self) -> &Position {
        if self.is_unspoiled() { self.game().unspoiled() } else { self.full_position() }
    }

    /// The board as [`Command::ShowAll`](super::Command::ShowAll) would leave it: after a loss it has
    /// every mine, unless a race keeps them secret.
    pub fn full_position(&self) -> &Position {
        if self.is_layout_secret { self.game().unspoiled() } else { self.game().position() }
    }

    /// Whether the game is lost, and hides its other mines until the player asks to see them.
    pub fn is_unspoiled(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.debrief.is_unspoiled())
    }

    /// Whether the mines are a secret, so that nothing may be shown that gives them away, such as a
    /// replay.
    pub fn is_layout_secret(&self) -> bool {
        self.is_layout_secret
    }

    /// Whether the board came with an opening, from a link, a retry or a race, and the player has
    /// done nothing with it. Such a game is not kept, so that no link and no host can fill a
    /// history.
    pub fn is_unplayed(&self) -> bool {
        self.is_unplayed_round() || (self.state() == State::Playing && !self.has_been_played)
    }

    fn is_unplayed_round(&self) -> bool {
        let is_input = |event: &replay::Event| {
            matches!(event.act, Act::Input(..)) && !tracer::is_motion(event.act)
        };
        self.log.origin == Origin::Race && !self.log.events.iter().any(is_input)
    }

    /// Whether the game is yet to begin, under way, won or lost.
    pub fn state(&self) -> State {
        self.game().state()
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// Whether the game is under way, or has at least been clicked, as for a flag.
    pub(crate) fn is_worth_continuing(&self) -> bool {
        match self.state() {
            State::Ready => self.playback.is_touched(),
            State::Playing => true,
            State::Won | State::Lost => false,
        }
    }

    /// Whether the game counts in the records.
    pub fn is_ranked(&self) -> bool {
        self.log.is_ranked(&self.playback)
    }

    /// Whether the game is a puzzle that is played for its own sake, and not against a ghost's time.
    pub fn is_puzzle(&self) -> bool {
        self.rules().puzzle().is_some() && self.ghost.is_none()
    }

    /// The day whose daily board the game is on, if it is on one.
    pub fn day(&self) -> Option<Day> {
        self.log.daily.map(|daily| daily.day)
    }

    /// Whether the game is the try at a daily board that counts.
    pub fn is_first_try(&self) -> bool {
        self.log.origin == Origin::Daily
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the game's moves count in a live race.
    pub fn is_in_round(&self) -> bool {
        self.round.is_some()
    }

    /// Whether a board that needs no guess is being searched for.
    pub fn is_dealing(&self) -> bool {
        matches!(self.dealing, Dealing::Searching { .. })
    }

    /// How many seconds the search for a board has taken, once that is long enough to mention.
    pub fn seconds_of_dealing(&self) -> Option<u64> {
        match self.dealing {
            Dealing::Searching { seconds, .. } if seconds > 0 => Some(seconds),
            _ => None,
        }
    }

    /// Whether the last search for a no-guess board found none.
    pub fn has_no_board(&self) -> bool {
        matches!(self.dealing, Dealing::Failed)
    }

    /// Whether the player is waiting for a board or a hint.
    pub fn is_thinking(&self) -> bool {
        self.is_dealing() || self.hinting.is_thinking()
    }

    /// Whether the next flag will end the game.
    pub fn is_at_last_flag(&self) -> bool {
        self.game().is_next_flag_last() && !self.is_over()
    }

    /// The time on the game's clock.
    pub fn time_ms(&self, now: Instant) -> u64 {
        self.clock.time_ms(now)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// How long until the clock shows another second, if it is running.
    pub fn until_next_second(&self, now: Instant) -> Option<Duration> {
        self.clock.is_running().then(|| Duration::from_millis(1000 - self.time_ms(now) % 1000))
    }

    /// Where keys act, and where the pointer is.
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The hint that is on show, at whatever stage it has reached.
    pub fn hint(&self) -> Option<(&Hint, &Walkthrough)> {
        self.hinting.shown()
    }

    /// The hint, once it has come to its answer.
    pub fn answered_hint(&self) -> Option<&Hint> {
        self.hinting.answer()
    }

    /// Whether the last move that changed the board cost a life, and the game goes on.
    pub fn has_just_lost_life(&self) -> bool {
        self.lost_life.is_some()
    }

    /// Why that life was lost, once it has been worked out.
    pub fn lost_life(&self) -> Option<(&Debrief, &Finding)> {
        let debrief = self.lost_life.as_ref()?.get()?;
        Some((debrief, debrief.last_lost_life()?))
    }

    /// Whether the cursor should be hidden while a hint is read. An idle cursor on a number would
    /// pass for one of the hint's marks.
    pub fn is_cursor_in_the_way(&self) -> bool {
        let cell = self.cursor.cell;
        self.hinting.is_being_read(cell) && !self.position().tile(cell).is_openable()
    }

    /// The replay that is being raced, if one is.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// The game's time, clicks and 3BV, once it is over.
    pub fn score(&self) -> Option<&Score> {
        self.ending.as_ref().map(|ending| &ending.score)
    }

    /// The board's share code, once the game is over, if the board has one and is no secret.
    pub fn code(&self) -> Option<&str> {
        self.ending.as_ref()?.code.as_deref().filter(|_| !self.is_layout_secret())
    }

    /// The board's grade, once the game is over, if the board is a graded one.
    pub fn grade(&self) -> Option<Grade> {
        *self.ending.as_ref()?.grade.get()?
    }

    /// The review of a game that is over, once it is ready and gives no secret away. It is
    /// unspoiled for as long as the board is.
    pub fn debrief(&self) -> Option<&Debrief> {
        self.ending.as_ref()?.debrief.get().filter(|_| !self.is_layout_secret())
    }

    /// Where the game stands among the level's wins, if it is a ranked win.
    pub fn placing(&self) -> Option<Placing> {
        *self.ending.as_ref()?.placing.get()?
    }
}
