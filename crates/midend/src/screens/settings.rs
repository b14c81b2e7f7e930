//! The settings screen, whose rows come from the table of settings.

use view::{Item, Tone, View};

use super::{
    keys::Keys,
    shell::{Caption, InputContext, List, ListEvent, Next, Role, ViewContext, paragraphs},
};
use crate::{
    profile::settings::{
        Control,
        table::{Offer, SECTIONS, Shown},
    },
    words::say,
};

pub(super) struct Settings;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    /// Holds the key of the heading's message.
    Heading(&'static str),
    Switch(&'static Offer),
    Stepper(&'static Offer),
    /// The keys have a screen of their own.
    Keys(&'static Offer),
}

impl Row {
    fn of(offer: &'static Offer, cx: ViewContext<'_>) -> Self {
        match control(offer, cx) {
            Some(Control::Switch { .. }) => Self::Switch(offer),
            Some(Control::Stepper { .. }) => Self::Stepper(offer),
            None => Self::Keys(offer),
        }
    }

    fn offer(self) -> Option<&'static Offer> {
        match self {
            Self::Heading(_) => None,
            Self::Switch(offer) | Self::Stepper(offer) | Self::Keys(offer) => Some(offer),
        }
    }
}

fn is_shown(offer: &Offer, cx: ViewContext<'_>) -> bool {
    let abilities = cx.abilities();
    let has_motion = abilities.animates || abilities.runs_motions;
    match offer.shown {
        Shown::Always => true,
        Shown::WithZoom => abilities.zoom,
        Shown::WithMotion => has_motion,
        Shown::WithoutMotion => !has_motion,
        Shown::WithSound => abilities.cues,
        Shown::WithBuzz => abilities.cues && abilities.touch,
        Shown::WithTouch => abilities.touch,
        Shown::WithoutTouch => !abilities.touch,
        // A host with no files has no command line either.
        Shown::WithCommandLine => cx.context.host().opens_files(),
    }
}

fn control(offer: &Offer, cx: ViewContext<'_>) -> Option<Control> {
    (offer.setting.value)(cx.settings()).control(cx.words())
}

/// A setting's label and its present value.
pub(super) fn setting_caption(offer: &Offer, cx: ViewContext<'_>) -> Caption {
    let caption = cx.caption(offer.label);
    match control(offer, cx) {
        Some(Control::Switch { is_on }) => caption.on(is_on),
        Some(Control::Stepper { text }) => caption.value(text),
        None => caption,
    }
}

fn explanation(offer: &Offer, cx: ViewContext<'_>) -> String {
    say!(cx.words(), &format!("{}-explained", offer.label))
}

pub(super) fn step_setting(offer: &Offer, by: isize, cx: &mut InputContext<'_>) {
    let fitted = cx.fitted_cell_size();
    cx.context.change_settings(|settings| offer.step(settings, by, fitted));
}

impl List for Settings {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "button-settings")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let mut rows = Vec::new();
        for section in SECTIONS {
            let offers = Vec::from_iter(section.offers.iter().filter(|offer| is_shown(offer, cx)));
            if !offers.is_empty() {
                rows.push(Row::Heading(section.heading));
            }
            rows.extend(offers.into_iter().map(|offer| Row::of(offer, cx)));
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Heading(_) => Role::Heading,
            Row::Switch(_) => Role::Switch,
            Row::Stepper(_) => Role::Stepper,
            Row::Keys(_) => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Heading(label) => cx.caption(label),
            Row::Switch(offer) | Row::Stepper(offer) | Row::Keys(offer) => {
                let caption = setting_caption(offer, cx);
                // A finger cannot rest on a row without changing it, so each row explains itself.
                if cx.abilities().touch { caption.detail(explanation(offer, cx)) } else { caption }
            }
        }
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<Row>, cx: ViewContext<'_>) {
        if let Some(offer) = chosen.and_then(Row::offer).filter(|_| !cx.abilities().touch) {
            view.panel.push(Item::Heading(cx.line(Tone::Plain, offer.label)));
            view.panel.push(Item::Note(Tone::Plain.line(explanation(offer, cx))));
        }
        say_where_saved(view, cx);
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Keys(_)) => return Next::open_list(Keys::default()),
            ListEvent::Activate(Row::Switch(offer)) => step_setting(offer, 1, cx),
            ListEvent::Step(Row::Stepper(offer), by) => step_setting(offer, by, cx),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }
}

/// Says where the settings are saved, or why they are not.
pub(super) fn say_where_saved(view: &mut View<'_>, cx: ViewContext<'_>) {
    let profile = &cx.context.profile;
    if let Some(warning) = cx.context.not_saving() {
        view.message.push(Tone::Bad.line(warning));
    } else if let Some(complaint) = profile.complaint() {
        view.message.extend(paragraphs(Tone::Bad, &complaint));
        view.message.push(cx.line(Tone::Plain, "settings-not-saved"));
    } else if cx.context.host().opens_files() {
        let text = say!(cx.words(), "settings-file", file = profile.file_name());
        view.message.push(Tone::Dim.line(text));
    }
}
