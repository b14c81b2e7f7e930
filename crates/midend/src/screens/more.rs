//! The sheet that a More button opens, with the actions that a screen has no buttons for.

use view::{Action, Arrangement, Icon, Tone, View};

use super::{
    settings::{setting_caption, step_setting},
    shell::{Caption, Extra, InputContext, List, ListEvent, Next, Offers, Role, ViewContext},
};
use crate::profile::settings::table::CELL_SIZE;

pub(super) struct More(Offers);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    /// The number in this variant and the next is a place among the offers.
    Link(usize),
    Mode(usize),
    CellSize,
}

impl More {
    pub(super) fn open(mut offers: Offers, cx: ViewContext<'_>) -> Next {
        offers.offers.retain(|offer| cx.can(offer.action));
        Next::open_list(Self(offers))
    }
}

impl List for More {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Sheet
    }

    fn title(&self, _: ViewContext<'_>) -> String {
        self.0.title.clone()
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let offers = &self.0.offers;
        let row = |place: usize| {
            if offers[place].is_on.is_some() { Row::Mode(place) } else { Row::Link(place) }
        };
        let mut rows = Vec::from_iter((0..offers.len()).map(row));
        if self.0.has_board && cx.abilities().zoom {
            // The size comes after what is done to the board, and before the ways to leave it.
            let leaves = |action| matches!(action, Action::Settings | Action::Help);
            let place = offers.iter().position(|offer| leaves(offer.action));
            rows.insert(place.unwrap_or(rows.len()), Row::CellSize);
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Link(_) => Role::Link,
            Row::Mode(_) => Role::Switch,
            Row::CellSize => Role::Stepper,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let (Row::Link(place) | Row::Mode(place)) = row else {
            return setting_caption(&CELL_SIZE, cx).icon(Icon::Review);
        };
        let offer = &self.0.offers[place];
        let key = cx.key_of(offer.action).filter(|_| !cx.abilities().touch);
        let caption = cx.caption(&offer.label).value(key.unwrap_or_default());
        let extra = if offer.action == Action::Copy { Extra::Copies } else { Extra::None };
        Caption { icon: offer.icon, extra, ..caption.on(offer.is_on == Some(true)) }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.extend(self.0.warnings.iter().map(|warning| Tone::Bad.line(warning)));
        view.buttons.push(cx.back_button("button-close"));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Link(place) | Row::Mode(place)) => {
                Next::Pick(self.0.offers[place].action)
            }
            ListEvent::Step(_, by) => {
                step_setting(&CELL_SIZE, by, cx);
                Next::Stay
            }
            ListEvent::Action(action, _) if works_under_sheet(action) => Next::Pick(action),
            _ => Next::Unhandled,
        }
    }
}

/// A key works whether or not the sheet lists it, unless it would play or give up the hidden board.
/// The arrows belong to the sheet, even where they stand for an offer.
fn works_under_sheet(action: Action) -> bool {
    action.stride().is_none() && !matches!(action, Action::Open | Action::Flag | Action::Deal)
}
