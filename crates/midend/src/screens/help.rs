//! How to play, and the keys in force.

use super::shell::{Caption, List, Role, ViewContext};
use crate::{
    frontend::{
        Action,
        view::{Item, Tone, View},
    },
    words::say,
};

pub(super) struct Help;

/// Each text is the key of a message.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Heading(&'static str),
    Key(Action),
    Gesture { effect: &'static str, gesture: &'static str },
}

impl List for Help {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "help-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let (gestures, zooms) = (cx.settings().gestures, cx.abilities().zoom);
        let mut rows = vec![Row::Heading("help-keys")];
        let is_offered = |action: &Action| match action {
            Action::ZoomIn | Action::ZoomOut => zooms,
            Action::Save | Action::OpenFile => cx.context.host().opens_files(),
            _ => true,
        };
        rows.extend(Action::all().filter(is_offered).map(Row::Key));
        rows.push(Row::Heading("help-mouse"));
        for (is_in_force, effect, gesture) in [
            (true, "help-open", "gesture-left"),
            (true, "help-flag", "gesture-right"),
            (gestures.single_click_chords, "help-chord", "gesture-single"),
            (gestures.double_click_chords, "help-chord", "gesture-double"),
            (gestures.middle_click_chords, "help-chord", "gesture-middle"),
            (gestures.both_buttons_chord, "help-chord", "gesture-both"),
            (zooms, "help-zoom", "gesture-control-wheel"),
            (true, "help-scroll", "gesture-wheel"),
        ] {
            if is_in_force {
                rows.push(Row::Gesture { effect, gesture });
            }
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Heading(_) => Role::Heading,
            Row::Key(_) | Row::Gesture { .. } => Role::Text,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Heading(label) => cx.caption(label),
            Row::Key(action) => cx.binding(action),
            Row::Gesture { effect, gesture } => cx.caption(effect).value(say!(cx.words(), gesture)),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.panel.push(Item::Heading(cx.line(Tone::Plain, "help-rules")));
        for rule in ["help-goal", "help-numbers", "help-chording", "help-bbbv"] {
            view.panel.push(Item::Note(cx.line(Tone::Plain, rule)));
        }
    }
}
