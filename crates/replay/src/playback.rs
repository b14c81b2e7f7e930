//! The state that a log's events lead to. Live play and replays both go through it.

use engine::{Cell, Clicks, Effect, Game, Gestures, Layout, Move, Signal, State};

use crate::{Act, Event, Log};

/// A game at one moment of its log. It only goes forwards: clone it to keep a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    game: Game,
    gestures: Gestures,
    first: Option<Cell>,
    time_ms: u64,
    assisted: bool,
    has_taken_back: bool,
    ended_by_flag: bool,
    won_by_first_click: bool,
}

impl Playback {
    /// The game before any of the log's events.
    pub fn start(log: &Log) -> Self {
        let mut game = Game::new(log.rules.clone());
        if let Some(layout) = &log.layout {
            game.lay(layout.clone());
        }
        let gestures = Gestures::new(log.gestures);
        Self {
            game,
            gestures,
            first: None,
            time_ms: 0,
            assisted: false,
            has_taken_back: false,
            ended_by_flag: false,
            won_by_first_click: false,
        }
    }

    /// The game after all of the log's events.
    pub fn end(log: &Log) -> Self {
        let mut playback = Self::start(log);
        log.events.iter().for_each(|&event| _ = playback.apply(event));
        playback
    }

    /// The move that `event` would make.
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

    /// See [`Game::lay`].
    pub fn lay(&mut self, layout: Layout) {
        self.game.lay(layout);
    }

    /// Plays one event. Once the game is over, events change nothing.
    pub fn apply(&mut self, event: Event) -> Option<(Move, Effect)> {
        if self.game.state().is_over() {
            return None;
        }
        let was_ready = self.game.state() == State::Ready;
        let (game, gestures) = (&mut self.game, &mut self.gestures);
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
        self.has_taken_back |= matches!(event.act, Act::TakenBack(_));
        self.ended_by_flag = game.state().is_over() && matches!(played, Some((_, Effect::Flagged)));
        self.won_by_first_click = was_ready && game.state() == State::Won;
        played
    }

    /// The board after the events so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The player's hands after the events so far.
    pub fn gestures(&self) -> &Gestures {
        &self.gestures
    }

    /// Those made so far. An [`Act::Opening`] is not one.
    pub fn clicks(&self) -> Clicks {
        self.gestures.clicks()
    }

    /// Whether the player has clicked, if only to make a move that was then taken back.
    pub fn is_touched(&self) -> bool {
        self.clicks().total() > 0 || self.has_taken_back
    }

    /// The cell that was opened first. The cells that a puzzle starts with are not counted.
    pub fn first(&self) -> Option<Cell> {
        self.first
    }

    /// The time of the deciding event, or of the latest one while the game is undecided.
    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }

    /// Whether the game was won or lost by its last flag.
    pub fn ended_by_flag(&self) -> bool {
        self.ended_by_flag
    }

    /// Whether the move that opened the first cell also won the game.
    pub fn won_by_first_click(&self) -> bool {
        self.won_by_first_click
    }

    /// Whether the player has taken a hint or looked at the odds before the game ended.
    pub fn assisted(&self) -> bool {
        self.assisted
    }
}
