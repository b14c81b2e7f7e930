//! What is recorded of a game.

use engine::{
    Cell, Coord, Effect, GestureRules, Guesses, Layout, Move, Rules, Seed, Signal, State, Topology,
};
use serde::{Deserialize, Serialize};

use crate::{Day, Playback};

/// A place on or off the board, in sixteenths of a cell from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The distance to the right, which is negative to the left of the board.
    pub x: i32,
    /// The distance downwards, which is negative above the board.
    pub y: i32,
}

impl Spot {
    /// A cell is this many units wide.
    pub const CELL: i32 = 16;
    /// This spot is just outside the top left corner, and so on no cell of any board.
    pub const OFF_BOARD: Self = Self { x: -1, y: -1 };

    /// Returns the middle of `cell`, or a spot off the board if there is no cell.
    pub fn of(board: &Topology, cell: Option<Cell>) -> Self {
        let middle = |index: usize| index as i32 * Self::CELL + Self::CELL / 2;
        let at = cell.map(|cell| board.coord(cell));
        at.map_or(Self::OFF_BOARD, |at| Self { x: middle(at.column), y: middle(at.row) })
    }

    /// Returns the cell under the spot, unless that is a hole or off the board.
    pub fn cell(self, board: &Topology) -> Option<Cell> {
        let index = |units: i32| usize::try_from(units.div_euclid(Self::CELL)).ok();
        board.cell_at(Coord::new(index(self.x)?, index(self.y)?))
    }
}

/// What happened in an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// What the player's hands did, and where.
    Input(Signal, Spot),
    /// The board came with this cell open. An opening starts the clock, but counts as no click.
    Opening(Cell),
    /// The clock stopped, and any held button was let go.
    Pause,
    /// The player took a hint or looked at the odds.
    Assist,
    /// The player changed which gestures chord.
    Gestures(GestureRules),
    /// The player made this move, lost by it, and took it back. The board is as it was, and any
    /// held button was let go.
    TakenBack(Move),
}

/// One thing that happened in a game, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The time on the game's clock, which stands still before the first open and during pauses.
    pub time_ms: u64,
    /// What happened, which need not make a move.
    pub act: Act,
}

/// A move, and the event that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The event's index in [`Log::events`].
    pub event: usize,
    /// The event's time, on the game's clock.
    pub time_ms: u64,
    /// The move that the gesture made.
    pub made: Move,
    /// What the move did to the board, which may be nothing.
    pub effect: Effect,
    /// The move lost the game and was [taken back](Act::TakenBack), so that it has no effect.
    pub is_taken_back: bool,
}

/// Where a game's board came from. Only a fresh one can be ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The board was dealt at random, and had never been seen before.
    #[default]
    Fresh,
    /// The board came from a seed, a file or a share code.
    Known,
    /// The board of an earlier game was played again from the start.
    Retry,
    /// The game was played on from a moment of another game.
    Branch,
    /// The board of a replay was played against that replay.
    Ghost,
    /// The board was dealt by the host of a race.
    Race,
    /// The game was played in another program, and read from its replay.
    Import,
    /// The game was the player's first try at a [daily](Log::daily) board.
    Daily,
}

/// Which daily board a game is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// The day that the board belongs to.
    pub day: Day,
    /// That day had passed when the board was dealt. This is kept, and not worked out from the
    /// game's date, because the game may move to a device in another time zone.
    pub late: bool,
}

/// What another program's replay says of itself, kept so that an export can say the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// The program that recorded the replay. The name is empty if the file does not say.
    pub program: String,
    /// The mode, as EVF numbers it: 0 is the standard game, 1 a known board, and 2 a game with aids.
    pub mode: u16,
    /// The file does not vouch that no aids were used.
    pub unfair: bool,
}

/// A log holds all that is needed to play a game back, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    /// The rules that the game is played under.
    pub rules: Rules,
    /// The mines, once they are laid. The layout must fit the rules. Fair guesses replace it, each
    /// time with one that agrees with all that was shown, so the latest serves for the whole game.
    pub layout: Option<Layout>,
    /// The layout in which a guess lost the game under strict guesses, if the mines had to move for
    /// that. [`Log::layout`] stays as it was dealt, because another try needs the no-guess board.
    pub fatal_layout: Option<Layout>,
    /// The seed that decides the mines that are still to be laid, if the player gave one.
    pub seed: Option<Seed>,
    /// The gesture rules at the start.
    pub gestures: GestureRules,
    /// The events, in the order in which they happened.
    pub events: Vec<Event>,
    /// Where the board came from, which [`Log::is_ranked`] depends on.
    pub origin: Origin,
    /// The name that the level had when it was played. The name is empty for an imported game.
    pub level: String,
    /// The player's name, which is empty unless an imported file gives one.
    pub player: String,
    /// When the board was dealt, in milliseconds since 1970, or 0 if that is not known.
    pub dealt_ms: u64,
    /// When the first cell was opened, in milliseconds since 1970, or 0 if that is not known.
    pub started_ms: u64,
    /// What the game's replay said of itself, if the game was imported.
    pub source: Option<Source>,
    /// The daily board that the game is on, whether as the first try or as a later one.
    pub daily: Option<Daily>,
}

impl Log {
    /// Makes a fresh game with no mines, events, names or date yet.
    pub fn new(rules: Rules, gestures: GestureRules) -> Self {
        Self {
            rules,
            layout: None,
            fatal_layout: None,
            seed: None,
            gestures,
            events: Vec::new(),
            origin: Origin::Fresh,
            level: String::new(),
            player: String::new(),
            dealt_ms: 0,
            started_ms: 0,
            source: None,
            daily: None,
        }
    }

    /// Notes that the mines have moved, just before the next event.
    pub fn move_mines(&mut self, layout: Layout) {
        match self.rules.guesses() {
            Guesses::Strict => self.fatal_layout = Some(layout),
            Guesses::Fair | Guesses::Chance => self.layout = Some(layout),
        }
    }

    /// Returns the layout that the events are played on.
    pub fn last_layout(&self) -> Option<&Layout> {
        self.fatal_layout.as_ref().or(self.layout.as_ref())
    }

    /// Returns whether the game counts in the records: its board is fresh, it was played without
    /// help, and its first click did not win it. `end` is the playback of the whole log.
    pub fn is_ranked(&self, end: &Playback) -> bool {
        self.origin == Origin::Fresh
            && self.rules.puzzle().is_none()
            && !end.assisted()
            && !end.won_by_first_click()
    }

    /// Returns whether the board was dealt for this game, and did not come from a code, a replay
    /// or another game. A puzzle counts as dealt, since its rules allow only one board.
    pub fn is_dealt(&self) -> bool {
        let follows_from_rules = self.seed.is_some() || self.rules.puzzle().is_some();
        self.origin == Origin::Fresh || (self.origin == Origin::Known && follows_from_rules)
    }

    /// Returns every move, even those that had no effect.
    pub fn moves(&self) -> impl Iterator<Item = Played> + '_ {
        self.moves_and_states().map(|(played, _)| played)
    }

    /// Plays the log back, and returns each move with the state that it left the game in.
    fn moves_and_states(&self) -> impl Iterator<Item = (Played, State)> + '_ {
        let mut playback = Playback::start(self);
        self.events.iter().enumerate().filter_map(move |(event, &next)| {
            let played = playback.apply(next);
            let (made, effect, is_taken_back) = match (next.act, played) {
                (Act::TakenBack(made), _) => (made, Effect::Nothing, true),
                (_, Some((made, effect))) => (made, effect, false),
                (_, None) => return None,
            };
            let played = Played { event, time_ms: next.time_ms, made, effect, is_taken_back };
            Some((played, playback.game().state()))
        })
    }

    /// Returns the move that lost the game, if it was lost.
    pub fn fatal_move(&self) -> Option<Played> {
        let (fatal, _) = self.moves_and_states().find(|&(_, state)| state == State::Lost)?;
        Some(fatal)
    }

    /// Returns a new game that goes on from the moment after the first `kept` events of this one.
    ///
    /// If the next move lost the game, it is [taken back](Log::take_back).
    pub fn branch(&self, kept: usize) -> Self {
        let next = self
            .moves_and_states()
            .find(|(played, _)| played.event >= kept && played.effect != Effect::Nothing);
        match next {
            Some((fatal, State::Lost)) => self.cut(kept, Some(fatal)),
            _ => self.cut(kept, None),
        }
    }

    /// Returns a new game that goes on from just before `fatal`, which is [`Log::fatal_move`].
    ///
    /// The new game remembers the move, and its clock goes on from the time of the loss.
    pub fn take_back(&self, fatal: Played) -> Self {
        self.cut(fatal.event, Some(fatal))
    }

    /// Returns a paused branch with the first `kept` events, and without the pointer's path.
    fn cut(&self, kept: usize, taken_back: Option<Played>) -> Self {
        let mut events = self.events[..kept.min(self.events.len())].to_vec();
        events.retain(|event| !matches!(event.act, Act::Input(Signal::Motion, _)));
        if let Some(fatal) = taken_back {
            events.push(Event { time_ms: fatal.time_ms, act: Act::TakenBack(fatal.made) });
        }
        let time_ms = events.last().map_or(0, |event| event.time_ms);
        events.push(Event { time_ms, act: Act::Pause });
        Self {
            events,
            fatal_layout: None,
            origin: Origin::Branch,
            player: String::new(),
            started_ms: 0,
            source: None,
            ..self.clone()
        }
    }
}
