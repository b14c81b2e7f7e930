//! The settings.

use super::{
    keys::Keys,
    shell::{Caption, InputContext, List, Next, Role, ViewContext, paragraphs},
};
use crate::{
    frontend::view::{Item, Tone, View},
    profile::{
        self,
        settings::{LANGUAGES, SHADES, THEMES, cycle, frontends, word_for},
    },
    words::say,
};

pub(super) struct Settings;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Choice(Choice),
    Switch(Switch),
    Keys,
    ChordsHeading,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Choice {
    Theme,
    Shade,
    Language,
    Frontend,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Switch {
    Ascii,
    QuestionMarks,
    SingleClick,
    DoubleClick,
    MiddleClick,
    BothButtons,
}

impl Choice {
    /// Its label, and the word for its value.
    fn read(self, settings: &profile::Settings) -> (&'static str, &'static str) {
        match self {
            Self::Theme => ("setting-theme", word_for(THEMES, settings.look.theme)),
            Self::Shade => ("setting-shade", word_for(SHADES, settings.look.shade)),
            Self::Language => ("setting-language", word_for(LANGUAGES, settings.language)),
            Self::Frontend => ("setting-frontend", word_for(frontends(), settings.frontend)),
        }
    }

    fn step(self, settings: &mut profile::Settings, by: isize) {
        match self {
            Self::Theme => cycle(THEMES, &mut settings.look.theme, by),
            Self::Shade => cycle(SHADES, &mut settings.look.shade, by),
            Self::Language => cycle(LANGUAGES, &mut settings.language, by),
            Self::Frontend => cycle(frontends(), &mut settings.frontend, by),
        }
    }
}

impl Switch {
    /// Its label, and its value.
    fn find(self, settings: &mut profile::Settings) -> (&'static str, &mut bool) {
        let gestures = &mut settings.gestures;
        match self {
            Self::Ascii => ("setting-ascii", &mut settings.look.ascii),
            Self::QuestionMarks => ("setting-question-marks", &mut gestures.question_marks),
            Self::SingleClick => ("gesture-single", &mut gestures.single_click_chords),
            Self::DoubleClick => ("gesture-double", &mut gestures.double_click_chords),
            Self::MiddleClick => ("gesture-middle", &mut gestures.middle_click_chords),
            Self::BothButtons => ("gesture-both", &mut gestures.both_buttons_chord),
        }
    }
}

impl List for Settings {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "button-settings")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![
            Row::Choice(Choice::Theme),
            Row::Choice(Choice::Shade),
            Row::Switch(Switch::Ascii),
            Row::Choice(Choice::Language),
            Row::Choice(Choice::Frontend),
            Row::Switch(Switch::QuestionMarks),
            Row::Keys,
            Row::ChordsHeading,
            Row::Switch(Switch::SingleClick),
            Row::Switch(Switch::DoubleClick),
            Row::Switch(Switch::MiddleClick),
            Row::Switch(Switch::BothButtons),
        ]
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Choice(_) => Role::Stepper,
            Row::Switch(_) => Role::Switch,
            Row::Keys => Role::Link,
            Row::ChordsHeading => Role::Heading,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Choice(choice) => {
                let (label, word) = choice.read(cx.settings());
                cx.caption(label)
                    .value(say!(cx.words(), &format!("choice-{}", word.to_lowercase())))
            }
            Row::Switch(switch) => {
                let mut settings = cx.settings().clone();
                let (label, is_on) = switch.find(&mut settings);
                cx.caption(label).on(*is_on)
            }
            Row::Keys => cx.caption("keys-title"),
            Row::ChordsHeading => cx.caption("setting-chords"),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.panel.push(Item::Note(cx.line(Tone::Plain, "help-chording")));
        say_where_saved(view, cx);
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Keys => return Next::open_list(Keys::default()),
            Row::Switch(switch) => cx.context.change_settings(|settings| {
                let (_, is_on) = switch.find(settings);
                *is_on = !*is_on;
            }),
            Row::Choice(_) | Row::ChordsHeading => {}
        }
        Next::Stay
    }

    fn step(&mut self, row: Row, by: isize, cx: &mut InputContext<'_>) {
        if let Row::Choice(choice) = row {
            cx.context.change_settings(|settings| choice.step(settings, by));
        }
    }
}

/// Or why they are not.
pub(super) fn say_where_saved(view: &mut View<'_>, cx: ViewContext<'_>) {
    let profile = &cx.context.profile;
    if let Some(complaint) = profile.complaint() {
        view.message.extend(paragraphs(Tone::Bad, &complaint));
        view.message.push(cx.line(Tone::Plain, "settings-not-saved"));
    } else {
        view.message.push(Tone::Dim.line(say!(
            cx.words(),
            "settings-file",
            file = profile.file_name()
        )));
    }
}
