//! The pieces that the screens with a board share.

use engine::Game;

use super::ViewContext;
use crate::{
    coach::{OddsOverlay, Pace},
    frontend::{
        Action,
        view::{BoardView, Body, Button, Item, Tone, View},
    },
    words::{percent, say},
};

/// A board with more columns or rows than these is offered zooming.
const LARGEST_UNZOOMED: (usize, usize) = (36, 22);

impl<'a> ViewContext<'a> {
    pub(crate) fn board(self, game: &'a Game, time_ms: u64) -> BoardView<'a> {
        BoardView::of(game, say!(self.words(), "seconds", time = time_ms / 1000))
    }

    /// A board, with the odds on it if they are switched on and it is not covered.
    pub(crate) fn board_view(
        self,
        title: String,
        mut board: BoardView<'a>,
        odds: &'a OddsOverlay,
    ) -> View<'a> {
        let reading = odds.reading().filter(|_| board.cover.is_none());
        board.odds = reading.map(|reading| &reading.odds[..]);
        let mut view = self.view(title, Body::Board(Box::new(board)));
        if let Some(reading) = reading {
            if let Some(chance) = reading.elsewhere {
                let sentence = say!(self.words(), "odds-elsewhere", risk = percent(chance));
                view.message.push(Tone::Plain.line(sentence));
            }
            if reading.is_estimate {
                view.message.push(self.line(Tone::Plain, "odds-estimate"));
            }
        }
        view
    }

    pub(crate) fn cleared_meter(self, game: &Game) -> Item {
        let safe = game.rules().topology().cell_count() - game.rules().mines();
        let open = safe - game.cells_left();
        Item::Meter {
            label: say!(self.words(), "fact-cleared"),
            value: format!("{}%", 100 * open / safe),
            filled: open as f32 / safe as f32,
            tone: Tone::Plain,
        }
    }

    pub(crate) fn odds_button(self, odds: &OddsOverlay) -> Button {
        self.switch(Action::Odds, "button-odds", odds.reading().is_some())
    }

    /// It shows the key that asks twice, and itself deals at once.
    pub(crate) fn deal_button(self, label: &str) -> Button {
        self.button_for(Action::Deal.into(), label, self.first_key(Action::New).unwrap_or_default())
    }

    pub(crate) fn zoom_buttons(self, game: &Game) -> Vec<Button> {
        let board = game.rules().topology();
        let is_large = board.width() > LARGEST_UNZOOMED.0 || board.height() > LARGEST_UNZOOMED.1;
        if self.abilities().zoom && is_large {
            self.buttons(&[Action::ZoomIn, Action::ZoomOut])
        } else {
            Vec::new()
        }
    }

    pub(crate) fn pace_fact(self, pace: Pace) -> Item {
        self.fact("fact-pace", format!("{}x", pace.speed()))
    }

    pub(crate) fn pace_buttons(self, pace: Pace) -> Vec<Button> {
        let label = if pace.paused { "button-play" } else { "button-pause" };
        let mut buttons = vec![self.button(Action::Pause, label)];
        buttons.extend(self.buttons(&[Action::Slower, Action::Faster]));
        buttons
    }
}
