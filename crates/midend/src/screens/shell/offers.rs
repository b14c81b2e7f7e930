//! What a screen keeps one step away, behind its More button.

use view::{Action, Icon};

pub(crate) struct Offers {
    pub(crate) title: String,
    pub(crate) offers: Vec<Offer>,
    /// The screen has a board, and so the size of its cells is offered too.
    pub(crate) has_board: bool,
    /// What is wrong with the thing that the offers are for.
    pub(crate) warnings: Vec<String>,
}

impl Offers {
    pub(crate) fn for_board(title: String, offers: Vec<Offer>) -> Self {
        Self { title, offers, has_board: true, warnings: Vec::new() }
    }
}

pub(crate) struct Offer {
    pub(crate) action: Action,
    /// The key of a message.
    pub(crate) label: String,
    pub(crate) icon: Option<Icon>,
    /// Whether the mode is on, or `None` if the offer is not a mode.
    pub(crate) is_on: Option<bool>,
}

impl Offer {
    pub(crate) fn labelled(action: Action, label: &str) -> Self {
        Self { action, label: label.into(), icon: action.icon(), is_on: None }
    }

    pub(crate) fn mode(action: Action, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..action.into() }
    }
}

/// Offers an action under its usual label.
impl From<Action> for Offer {
    fn from(action: Action) -> Self {
        Self::labelled(action, &format!("button-{}", action.name()))
    }
}
