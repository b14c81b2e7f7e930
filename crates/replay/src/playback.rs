//! A playback is the state that a log's events lead to. Live play and replays both go through it.

use engine::{Cell, Clicks, Effect, Game, Gestures, Guesses, Layout, Move, Signal, State};

use crate::{Act, Event, Log, Origin};

/// A game at one moment of its log. A playback only goes forwards, so clone it to keep a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    game: Game,
    /// Under strict guesses, the layout as it was dealt, if the mines have since moved.
    dealt: Option<Layout>,
    gestures: Gestures,
    first: Option<Cell>,
    time_ms: u64,
    assisted: bool,
    /// Help uses up the first try at a daily board, even if it comes before any click.
    is_help_a_touch: bool,
    has_flagged: bool,
    has_taken_back: bool,
    mines_seen: Vec<Cell>,
    ended_by_flag: bool,
    won_by_first_click: bool,
}

impl Playback {
    /// Returns the game as it was before any of the log's events.
    pub fn start(log: &Log) -> Self {
        let mut game = Game::new(log.rules.clone());
        if let Some(layout) = log.last_layout() {
            game.lay(layout.clone());
        }
        let gestures = Gestures::new(log.gestures);
        Self {
            game,
            dealt: log.fatal_layout.as_ref().and(log.layout.clone()),
            gestures,
            first: None,
            time_ms: 0,
            assisted: false,
            is_help_a_touch: log.origin == Origin::Daily,
            has_flagged: false,
            has_taken_back: false,
            mines_seen: Vec::new(),
            ended_by_flag: false,
            won_by_first_click: false,
        }
    }

    /// Returns the game as it is after all of the log's events.
    pub fn end(log: &Log) -> Self {
        let mut playback = Self::start(log);
        for &event in &log.events {
            playback.apply(event);
        }
        playback
    }

    /// Returns the move that `event` would make, without making it.
    pub fn preview(&self, event: Event) -> Option<Move> {
        match event.act {
            Act::Input(signal, spot) => {
                let at = spot.cell(self.game.rules().topology());
                self.gestures.preview(&self.game, signal, at, event.time_ms)
            }
            Act::Opening(cell) => Some(Move::Open(cell)),
            Act::Pause | Act::Assist | Act::Gestures(_) | Act::TakenBack(_) => None,
        }
    }

    /// Lays the mines, as [`Game::lay`] does.
    pub fn lay(&mut self, layout: Layout) {
        self.game.lay(layout);
    }

    /// Moves the mines, as [`Game::move_mines`] does.
    pub fn move_mines(&mut self, layout: Layout) {
        if self.game.rules().guesses() == Guesses::Strict {
            self.dealt = self.game.layout().cloned();
        }
        self.game.move_mines(layout);
    }

    /// Returns the board that the game's figures are of, which is [`Log::layout`].
    pub fn layout(&self) -> Option<&Layout> {
        self.dealt.as_ref().or(self.game.layout())
    }

    /// Plays one event. Once the game is over, events change nothing.
    pub fn apply(&mut self, event: Event) -> Option<(Move, Effect)> {
        if self.game.state().is_over() {
            return None;
        }
        let was_ready = self.game.state() == State::Ready;
        if let Act::TakenBack(fatal) = event.act {
            self.note_taken_back(fatal);
        }
        let Self { game, gestures, .. } = self;
        let played = match event.act {
            Act::Input(signal, spot) => {
                gestures.apply(game, signal, spot.cell(game.rules().topology()), event.time_ms)
            }
            Act::Opening(cell) => Some((Move::Open(cell), game.play(Move::Open(cell)))),
            Act::Pause | Act::TakenBack(_) => {
                gestures.apply(game, Signal::LetGo, None, event.time_ms)
            }
            Act::Assist => {
                self.assisted = true;
                None
            }
            Act::Gestures(rules) => {
                gestures.set_rules(rules);
                None
            }
        };
        if game.state() != State::Ready {
            if was_ready || matches!(event.act, Act::Opening(_)) {
                self.first = self.first.or(played.map(|(first, _)| first.cell()));
            }
            self.time_ms = event.time_ms;
        }
        let is_flag = matches!(played, Some((_, Effect::Flagged)));
        self.has_flagged |= is_flag;
        self.ended_by_flag = game.state().is_over() && is_flag;
        self.won_by_first_click = was_ready && game.state() == State::Won;
        played
    }

    fn note_taken_back(&mut self, fatal: Move) {
        self.has_taken_back = true;
        self.has_flagged |= matches!(fatal, Move::Flag(_));
        if let (Move::Open(_) | Move::Chord(_), Some(layout)) = (fatal, self.game.layout()) {
            let opened = self.game.cells_taken_for_safe(fatal);
            self.mines_seen.extend(opened.into_iter().filter(|&cell| layout.is_mine(cell)));
        }
    }

    /// Returns the mines that went off in moves which were then taken back.
    pub fn mines_seen(&self) -> &[Cell] {
        &self.mines_seen
    }

    /// Returns the board after the events so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the state of the player's buttons after the events so far.
    pub fn gestures(&self) -> &Gestures {
        &self.gestures
    }

    /// Returns the clicks that have been made so far. An [`Act::Opening`] is not a click.
    pub fn clicks(&self) -> Clicks {
        self.gestures.clicks()
    }

    /// Returns whether the player has clicked, if only to make a move that was then taken back.
    /// On the first try at a daily board, taking help counts too.
    pub fn is_touched(&self) -> bool {
        self.clicks().total() > 0 || self.has_taken_back || (self.assisted && self.is_help_a_touch)
    }

    /// Returns whether the player has ever placed a flag, even one that they then took away.
    pub fn has_flagged(&self) -> bool {
        self.has_flagged
    }

    /// Returns the cell that was opened first. The cells that a puzzle starts with are not counted.
    pub fn first(&self) -> Option<Cell> {
        self.first
    }

    /// Returns the time of the deciding event, or of the latest one while the game is undecided.
    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }

    /// Returns whether the game was won or lost by its last flag.
    pub fn ended_by_flag(&self) -> bool {
        self.ended_by_flag
    }

    /// Returns whether the move that opened the first cell also won the game.
    pub fn won_by_first_click(&self) -> bool {
        self.won_by_first_click
    }

    /// Returns whether the player took a hint or looked at the odds before the game ended.
    pub fn assisted(&self) -> bool {
        self.assisted
    }
}
