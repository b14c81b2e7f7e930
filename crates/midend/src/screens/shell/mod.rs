//! What every screen is built from.

mod board;
mod buttons;
mod caption;
mod copying;
mod focus;
mod input_context;
mod list;
mod list_screen;
mod list_view;
mod odds_overlay;
mod offers;
mod screen;
mod text_box;
mod view_context;

use std::any::Any;

pub(super) use board::cleared_share;
pub(super) use caption::{Caption, Extra};
pub(super) use input_context::InputContext;
pub(super) use list::{List, ListEvent, Role};
pub(super) use list_screen::ListScreen;
pub(super) use odds_overlay::OddsOverlay;
pub(super) use offers::{Offer, Offers};
pub(super) use screen::{Activity, Deferred, Next, Phase, Pointer, Screen, ScreenEvent, Touch};
pub(super) use text_box::TextBox;
pub(super) use view_context::{ViewContext, facts, paragraphs};

use copying::Copying;
use view::{Abilities, Handle, Line, Request, Target};

/// Until a board has been drawn, Fit is taken to give cells of this size.
const USUAL_CELL_SIZE: u16 = 36;

/// The state that outlasts any one screen.
pub(super) struct Shell {
    pub(super) input: InputState,
    /// A message that is shown until the next key or click.
    notice: Option<Line>,
    abilities: Abilities,
    /// How many cards the frontend draws on a line.
    card_columns: usize,
    /// The size of cell at which the last board filled its room.
    fitted_cell_size: u16,
    requests: Vec<Request>,
    /// What the frontend has been asked to copy.
    copying: Copying,
    /// What was typed into forms that have been closed. No two drafts have the same type.
    drafts: Vec<Box<dyn Any>>,
    has_changed: bool,
}

/// The state of the player's pointer, keyboard and device.
#[derive(Debug, Default)]
pub(super) struct InputState {
    pub(super) over: Target,
    /// The control that the main button went down on.
    pub(super) pressed: Option<Handle>,
    /// Another program has the keyboard's focus.
    pub(super) is_away: bool,
    /// What the player used last, or `None` before they have used anything.
    pub(super) tool: Option<Tool>,
    /// The page that showed the game has gone.
    pub(super) is_disconnected: bool,
}

/// What a player gives their input with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Keys,
    /// A mouse or a finger.
    Pointer,
}

impl Shell {
    pub(super) fn new() -> Self {
        Self {
            input: InputState::default(),
            notice: None,
            abilities: Abilities::default(),
            card_columns: 1,
            fitted_cell_size: USUAL_CELL_SIZE,
            requests: Vec::new(),
            copying: Copying::Position,
            drafts: Vec::new(),
            has_changed: true,
        }
    }

    pub(super) fn notice(&self) -> Option<&Line> {
        self.notice.as_ref()
    }

    pub(super) fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub(super) fn set_abilities(&mut self, abilities: Abilities) {
        self.abilities = abilities;
        self.has_changed = true;
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }
}
