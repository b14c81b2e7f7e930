//! Starting and resuming games.

use engine::{Board, Cell, Rules, Seed, Start, State};
use levels::LevelList;
use replay::{Act, Challenge, Log, Origin, Playback};

use super::{
    Event, HasGame, NewGame, Play, Refusal, Session, Setup, autosave::Leaving, ghost::Ghost,
    lineage::RulesFrom,
};
use crate::coach::effective_moves;

/// Returns the name of the listed level with these rules, or else one made from the rules.
pub fn name_for(levels: &LevelList, rules: &Rules) -> String {
    match levels.with_rules(rules) {
        Some(level) => level.name().into(),
        None => levels::name_of_rules(rules),
    }
}

/// Returns the name of a game's level. Another program's replay has none, and is named by its
/// rules.
fn level_of(log: &Log, levels: &LevelList) -> String {
    if log.level.is_empty() { name_for(levels, &log.rules) } else { log.level.clone() }
}

fn empty_log(level: String, rules: Rules, origin: Origin, setup: Setup<'_>) -> Log {
    let mut log = Log::new(rules, setup.gestures);
    log.level = level;
    log.origin = origin;
    log
}

pub(super) fn log_on_board(
    level: String,
    rules: Rules,
    board: Board,
    origin: Origin,
    setup: Setup<'_>,
) -> Log {
    let mut log = empty_log(level, rules, origin, setup);
    log.layout = Some(board.layout);
    if let Some(first) = board.first {
        log.events.push(replay::Event { time_ms: 0, act: Act::Opening(first) });
    }
    log
}

impl Session {
    /// Deals this run's boards from `seed`, so that they can be dealt again.
    pub fn set_seed(&mut self, seed: Seed) {
        self.seed = Some(seed);
    }

    /// Returns the next seed in the player's series if they gave a seed, and otherwise a random
    /// one.
    pub fn next_seed(&mut self) -> Seed {
        let Some(seed) = self.seed else { return self.host.seed() };
        self.seed = Some(seed.nth(1));
        seed
    }

    /// Refuses while the player is in a race's room.
    pub fn may_start_game(&self) -> Result<(), Refusal> {
        if self.is_in_a_room() { Err(Refusal::InARoom) } else { Ok(()) }
    }

    /// Starts or resumes a game. `leaving` is what becomes of the game in hand, if the new game is
    /// made from it. Any other new game puts the game in hand aside.
    pub(super) fn start(
        &mut self,
        game: NewGame,
        leaving: Leaving,
        setup: Setup<'_>,
    ) -> Result<(), Refusal> {
        self.may_start_game()?;
        self.wanted_daily = None;
        let leaving = match game {
            NewGame::Another | NewGame::Ordinary | NewGame::Retry | NewGame::Undo => leaving,
            NewGame::Level(_)
            | NewGame::Board(..)
            | NewGame::PlayOn(_)
            | NewGame::Ghost(_)
            | NewGame::Resume
            | NewGame::Saved(_) => Leaving::PutAside,
        };
        let rules_from = match game {
            NewGame::Another | NewGame::Retry | NewGame::Undo => Some(self.lineage.in_hand),
            NewGame::Board(..) => Some(RulesFrom::Elsewhere),
            _ => None,
        };
        let mut ghost = None;
        let mut cursor = None;
        let log = match game {
            NewGame::Resume => {
                self.autosave.look_for_saved();
                let game = self.autosave.at_stake().or(self.autosave.saved().first());
                let id = game.ok_or_else(|| self.autosave.why_not_resumed(None))?.id.clone();
                return self.resume(&id, setup);
            }
            NewGame::Saved(id) => return self.resume(&id, setup),
            NewGame::Level(level) => {
                self.fresh_log(level.name().into(), level.rules().clone(), setup)
            }
            NewGame::Another => {
                let log = self.play().ok_or(Refusal::NoGame)?.log();
                let rules = self.lineage.next_rules(log, setup.levels);
                self.fresh_log(log.level.clone(), rules, setup)
            }
            NewGame::Ordinary => {
                let play = self.play_mut()?;
                if !play.has_no_board() {
                    return Err(Refusal::BoardWasFound);
                }
                let rules = play.rules().clone().with_no_guess(false);
                self.fresh_log(name_for(setup.levels, &rules), rules, setup)
            }
            NewGame::Board(board, rules) => known_log(board, rules, setup),
            NewGame::Retry => {
                let play = self.play_mut()?;
                let Some(log) = retried_log(play, setup) else { return Ok(()) };
                ghost = play.take_ghost();
                log
            }
            NewGame::Undo => {
                let (log, fatal) = undone_log(self.play_mut()?)?;
                cursor = Some(fatal);
                log
            }
            NewGame::PlayOn(mut branch) => {
                branch.level = level_of(&branch, setup.levels);
                branch
            }
            NewGame::Ghost(replay) => {
                let Some(log) = ghost_race_log(&replay, setup) else { return Ok(()) };
                ghost = Ghost::of(&replay);
                log
            }
        };
        self.leave_race();
        let rules_from = rules_from
            .unwrap_or_else(|| RulesFrom::of_new_game(&log.level, &log.rules, setup.levels));
        let play = self.begin_leaving(log, rules_from, leaving, setup);
        play.set_ghost(ghost);
        if let Some(cell) = cursor {
            play.place_cursor(cell);
        }
        self.events.push(Event::GameBegan(HasGame(())));
        Ok(())
    }

    fn fresh_log(&mut self, level: String, rules: Rules, setup: Setup<'_>) -> Log {
        if let Some(layout) = rules.puzzle().cloned() {
            return log_on_board(level, rules, Board { layout, first: None }, Origin::Known, setup);
        }
        if self.seed.is_none() {
            return empty_log(level, rules, Origin::Fresh, setup);
        }
        let mut log = empty_log(level, rules, Origin::Known, setup);
        log.seed = Some(self.next_seed());
        log
    }

    pub(super) fn resume(&mut self, id: &str, setup: Setup<'_>) -> Result<(), Refusal> {
        let claimed = self.autosave.claim_saved(id);
        let (file, log) = claimed.ok_or_else(|| self.autosave.why_not_resumed(Some(id)))?;
        self.leave_game(Leaving::PutAside);
        self.autosave.resume(file, &log);
        self.lineage.resume(id, &log, setup.levels);
        let play = self.make_current(log, setup);
        if play.state() == State::Playing {
            play.set_paused(true);
        }
        self.events.push(Event::GameBegan(HasGame(())));
        if self.autosave.was_cut_short(id) {
            self.events.push(Event::ResumedCutShort);
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, log: Log, setup: Setup<'_>) -> &mut Play {
        self.begin_leaving(log, RulesFrom::Elsewhere, Leaving::PutAside, setup)
    }

    fn begin_leaving(
        &mut self,
        mut log: Log,
        rules_from: RulesFrom,
        leaving: Leaving,
        setup: Setup<'_>,
    ) -> &mut Play {
        let left = self.leave_game(leaving);
        log.dealt_ms = self.host.date_ms();
        self.autosave.begin(&log, left);
        self.lineage.begin(self.autosave.held_id(), rules_from);
        self.make_current(log, setup)
    }

    /// Takes the game out of hand, and returns the id of any game that the next one will replace.
    /// The caller must bring another game to hand at once.
    fn leave_game(&mut self, leaving: Leaving) -> Option<String> {
        self.set_in_sight(false);
        self.save();
        let play = self.play.take()?;
        // A race's board means nothing once its round has gone.
        let is_race = play.log().origin == Origin::Race;
        self.autosave.leave(play, if is_race { Leaving::GiveUp } else { leaving })
    }

    fn make_current(&mut self, log: Log, setup: Setup<'_>) -> &mut Play {
        let mut play = Play::new(self.host.clone(), log);
        if play.playback().gestures().rules() != setup.gestures {
            play.record(Act::Gestures(setup.gestures), self.now);
        }
        self.play.insert(play)
    }
}

fn known_log(board: Board, rules: Option<Rules>, setup: Setup<'_>) -> Log {
    let rules = match rules {
        Some(rules) if board.layout.fits(&rules) => rules,
        // The start rule matters only to the boards that are dealt after this one.
        _ => board.layout.rules().with_start(Start::Opening),
    };
    log_on_board(name_for(setup.levels, &rules), rules, board, Origin::Known, setup)
}

/// Returns the log of a fresh try at the same board, or `None` if no mines have been laid yet.
fn retried_log(play: &Play, setup: Setup<'_>) -> Option<Log> {
    let log = play.log();
    // The old opening shows that this is no new board, on which the first click would be safe.
    let mut board = Challenge::of(log, play.playback())?.board().clone();
    // An opening that won the game by itself would leave nothing to play.
    if play.state() == State::Won && effective_moves(log).len() == 1 {
        board.first = None;
    }
    // A first try in which nothing was done is not kept, so it is still to come.
    let is_first_try = log.origin == Origin::Daily && play.is_unplayed();
    let origin = if is_first_try { Origin::Daily } else { Origin::Retry };
    let retried = log_on_board(log.level.clone(), log.rules.clone(), board, origin, setup);
    Some(Log { daily: log.daily, ..retried })
}

/// Returns the game as it was before its fatal move, and the cell of that move.
fn undone_log(play: &Play) -> Result<(Log, Cell), Refusal> {
    let fatal = play.log().fatal_move().ok_or(Refusal::NotLost)?;
    Ok((play.log().take_back(fatal), fatal.made.cell()))
}

/// Returns the log of a new game on a replay's board, or `None` if its mines were never laid.
fn ghost_race_log(replay: &Log, setup: Setup<'_>) -> Option<Log> {
    let board = Challenge::of(replay, &Playback::end(replay))?.board().clone();
    let level = level_of(replay, setup.levels);
    let log = log_on_board(level, replay.rules.clone(), board, Origin::Ghost, setup);
    Some(Log { daily: replay.daily, ..log })
}
