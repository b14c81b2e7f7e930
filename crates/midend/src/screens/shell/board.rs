//! The pieces that the screens with a board share.

use engine::{Game, Position, Rules};
use replay::figures::whole_percent;
use session::coach::{Debrief, Pace, Walkthrough, explanation::WalkthroughStage};
use solver::Finding;
use view::{
    Action, BoardView, Body, Button, Handle, Headline, Icon, Item, LifeGauge, Line, Meaning, Odds,
    Tone, View,
};

use super::{OddsOverlay, ViewContext};
use crate::words::{percent, say, seconds};

impl<'a> ViewContext<'a> {
    /// Makes a game's board. The cells come from `shown` and never from the game, whose own position
    /// has every mine once it is lost.
    pub(crate) fn board(self, game: &'a Game, shown: &'a Position, time_ms: u64) -> BoardView<'a> {
        let clock = say!(self.words(), "seconds", time = time_ms / 1000);
        BoardView { position: shown, lives: self.life_gauge(game), ..BoardView::of(game, clock) }
    }

    fn life_gauge(self, game: &Game) -> Option<LifeGauge> {
        let lives = game.rules().lives();
        lives.are_several().then(|| LifeGauge {
            label: say!(self.words(), "gauge-lives"),
            left: game.lives_left(),
            all: lives.get(),
            is_low: game.lives_left() <= 1,
        })
    }

    /// Makes the view of a board. Odds that are switched on are shown, unless the board is covered
    /// or they would give away the answer of an explanation.
    pub(crate) fn board_view(
        self,
        title: String,
        mut board: BoardView<'a>,
        odds: &'a OddsOverlay,
    ) -> View<'a> {
        let reading = odds.reading().filter(|_| board.cover.is_none() && !board.is_explaining);
        board.odds = reading.map(|reading| &reading.odds[..]);
        let chosen =
            board.hover.or(board.cursor).filter(|&cell| board.position.tile(cell).is_openable());
        let mut view = self.view(title, Body::Board(Box::new(board)));
        if let Some(reading) = reading {
            let words = self.words();
            let mut sentences = Vec::new();
            if reading.guessing.are_odds_risks() {
                // A small cell has room for only the tens.
                if let Some(&Some(Odds::Percent(risk))) =
                    chosen.and_then(|cell| reading.odds.get(cell.index()))
                {
                    sentences.push(say!(words, "odds-here", risk = format!("{risk}%")));
                }
                if let Some(risk) = reading.elsewhere {
                    sentences.push(say!(words, "odds-elsewhere", risk = percent(risk)));
                }
            }
            if reading.is_estimate {
                sentences.push(say!(words, "odds-estimate"));
            }
            sentences.extend(words.guessing(reading.guessing));
            if !sentences.is_empty() {
                view.message.push(Tone::Plain.line(words.passage(sentences)));
            }
        }
        view
    }

    pub(crate) fn cleared_meter(self, game: &Game) -> Item {
        let cleared = cleared_share(game.rules(), game.cells_left());
        Item::Meter {
            label: say!(self.words(), "fact-cleared"),
            value: format!("{}%", whole_percent(cleared)),
            filled: cleared as f32,
            tone: Tone::Plain,
        }
    }

    /// Describes a finding. The text refers to highlighted cells, unless there are rulers to read
    /// coordinates from.
    pub(crate) fn finding(self, debrief: &Debrief, finding: &Finding) -> String {
        self.words().shown_finding(debrief, finding, self.settings().look.rulers)
    }

    /// Tells the player how to go on to the walkthrough's next stage, if there is one.
    pub(crate) fn way_on(self, walkthrough: &Walkthrough) -> Option<Line> {
        let label = match walkthrough.next_stage()? {
            WalkthroughStage::Look | WalkthroughStage::Step(0) => "stage-to-steps",
            WalkthroughStage::Step(_) => "stage-to-next",
            WalkthroughStage::Answer => "stage-to-answer",
        };
        let key = self.key_of(Action::Hint);
        Some(Tone::Dim.line(say!(self.words(), &self.for_device(label), key = key)))
    }

    /// Makes a headline that has `caption` over a game's time.
    pub(crate) fn time_headline(self, caption: Line, time_ms: u64) -> Headline {
        let unit = say!(self.words(), "unit-seconds");
        Headline { caption, figure: seconds(time_ms), unit, notes: Vec::new(), is_festive: false }
    }

    pub(crate) fn deal_button(self, label: &str) -> Button {
        self.button(Action::New, label)
    }

    pub(crate) fn play_button(self, pace: Pace) -> Button {
        if pace.paused {
            self.button(Action::Pause, "button-play").with_icon(Icon::Play)
        } else {
            self.usual_button(Action::Pause)
        }
    }

    /// The key of this button goes faster. A click does too, but goes round from the fastest to the
    /// slowest: see [`Pace::cycle`].
    pub(crate) fn speed_button(self, pace: Pace) -> Button {
        let label = say!(self.words(), "button-speed", speed = pace.speed().to_string());
        let key = self.key_of(Action::Faster).unwrap_or_default();
        self.button_for(Handle(Meaning::Choice(0)), label, key).with_icon(Icon::Speed)
    }
}

/// The share, from 0 to 1, that has been opened of the safe cells that start covered.
pub(crate) fn cleared_share(rules: &Rules, cells_left: usize) -> f64 {
    let given = rules.puzzle().map_or(0, |puzzle| puzzle.open_cells().len());
    let safe = rules.topology().cell_count() - rules.mines() - given;
    safe.saturating_sub(cells_left) as f64 / safe as f64
}
