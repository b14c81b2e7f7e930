//! The settings.

use view::{Item, Tone, View};

use super::{
    keys::Keys,
    shell::{Caption, InputContext, List, Next, Role, ViewContext, paragraphs},
};
use crate::{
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
    CellSize,
    HoldTime,
    /// By the key of its message.
    Heading(&'static str),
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
    Motion,
    Rulers,
    LiveFigures,
    DimFinished,
    TapFlags,
    Sound,
    Buzz,
    NumbersFlag,
    CursorMovesOn,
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
    fn label(self) -> &'static str {
        match self {
            Self::Ascii => "setting-ascii",
            Self::Motion => "setting-motion",
            Self::Rulers => "setting-rulers",
            Self::LiveFigures => "setting-live-figures",
            Self::DimFinished => "setting-dim-finished",
            Self::TapFlags => "setting-tap-flags",
            Self::Sound => "setting-sound",
            Self::Buzz => "setting-buzz",
            Self::NumbersFlag => "setting-numbers-flag",
            Self::CursorMovesOn => "setting-cursor-moves-on",
            Self::QuestionMarks => "setting-question-marks",
            Self::SingleClick => "gesture-single",
            Self::DoubleClick => "gesture-double",
            Self::MiddleClick => "gesture-middle",
            Self::BothButtons => "gesture-both",
        }
    }

    fn field(self, settings: &mut profile::Settings) -> &mut bool {
        match self {
            Self::Ascii => &mut settings.look.ascii,
            Self::Motion => &mut settings.look.still,
            Self::Rulers => &mut settings.look.rulers,
            Self::LiveFigures => &mut settings.live_figures,
            Self::DimFinished => &mut settings.dim_finished,
            Self::TapFlags => &mut settings.touch.tap_flags,
            Self::Sound => &mut settings.touch.sound,
            Self::Buzz => &mut settings.touch.buzz,
            Self::NumbersFlag => &mut settings.numbers_flag,
            Self::CursorMovesOn => &mut settings.cursor_moves_on,
            Self::QuestionMarks => &mut settings.gestures.question_marks,
            Self::SingleClick => &mut settings.gestures.single_click_chords,
            Self::DoubleClick => &mut settings.gestures.double_click_chords,
            Self::MiddleClick => &mut settings.gestures.middle_click_chords,
            Self::BothButtons => &mut settings.gestures.both_buttons_chord,
        }
    }

    fn is_on(self, settings: &profile::Settings) -> bool {
        // That field says that there is no motion.
        *self.field(&mut settings.clone()) != (self == Self::Motion)
    }
}

pub(super) fn cell_size_caption(cx: ViewContext<'_>) -> Caption {
    let size = cx.settings().look.cell_size;
    cx.caption("setting-cell-size")
        .value(size.map_or_else(|| say!(cx.words(), "choice-fit"), |size| size.to_string()))
}

/// Zooming may have left it between two of the sizes. Fitting lies past both ends.
pub(super) fn step_cell_size(size: &mut Option<u16>, by: isize) {
    const SIZES: [u16; 9] = [16, 20, 24, 28, 32, 40, 48, 64, 80];
    *size = if by > 0 {
        SIZES.into_iter().find(|&next| size.is_none_or(|size| next > size))
    } else {
        SIZES.into_iter().rfind(|&next| size.is_none_or(|size| next < size))
    };
}

impl List for Settings {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "button-settings")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let abilities = cx.abilities();
        let mut rows = vec![
            Row::Heading("setting-look"),
            Row::Choice(Choice::Theme),
            Row::Choice(Choice::Shade),
            Row::Choice(Choice::Language),
        ];
        rows.extend(abilities.zoom.then_some(Row::CellSize));
        let has_motion = abilities.animates || abilities.runs_motions;
        rows.push(Row::Switch(if has_motion { Switch::Motion } else { Switch::Ascii }));
        rows.extend(abilities.cues.then_some(Row::Switch(Switch::Sound)));
        rows.push(Row::Switch(Switch::Rulers));
        // With no files, there is no command line to start another frontend from.
        rows.extend(cx.context.host().opens_files().then_some(Row::Choice(Choice::Frontend)));
        if abilities.touch {
            rows.extend([
                Row::Heading("setting-touch"),
                Row::Switch(Switch::TapFlags),
                Row::HoldTime,
            ]);
            rows.extend(abilities.cues.then_some(Row::Switch(Switch::Buzz)));
        }
        rows.extend([
            Row::Heading("setting-playing"),
            Row::Switch(Switch::LiveFigures),
            Row::Switch(Switch::DimFinished),
            Row::Switch(Switch::NumbersFlag),
        ]);
        if abilities.touch {
            rows.push(Row::Switch(Switch::QuestionMarks));
            return rows;
        }
        rows.extend([
            Row::Switch(Switch::CursorMovesOn),
            Row::Switch(Switch::QuestionMarks),
            Row::Keys,
            Row::Heading("setting-chords"),
            Row::Switch(Switch::SingleClick),
            Row::Switch(Switch::DoubleClick),
            Row::Switch(Switch::MiddleClick),
            Row::Switch(Switch::BothButtons),
        ]);
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Choice(_) | Row::CellSize | Row::HoldTime => Role::Stepper,
            Row::Switch(_) => Role::Switch,
            Row::Keys => Role::Link,
            Row::Heading(_) => Role::Heading,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Choice(choice) => {
                let (label, word) = choice.read(cx.settings());
                cx.caption(label)
                    .value(say!(cx.words(), &format!("choice-{}", word.to_lowercase())))
            }
            Row::Switch(switch) => cx.caption(switch.label()).on(switch.is_on(cx.settings())),
            Row::CellSize => cell_size_caption(cx),
            Row::HoldTime => {
                let time = cx.settings().touch.hold_ms;
                cx.caption("setting-hold").value(say!(cx.words(), "milliseconds", time = time))
            }
            Row::Keys => cx.caption("keys-title"),
            Row::Heading(label) => cx.caption(label),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let label = match focused {
            Some(Row::Choice(choice)) => choice.read(cx.settings()).0,
            Some(Row::Switch(switch)) => switch.label(),
            Some(Row::CellSize) => "setting-cell-size",
            Some(Row::HoldTime) => "setting-hold",
            Some(Row::Keys | Row::Heading(_)) | None => "keys-title",
        };
        view.panel.push(Item::Heading(cx.line(Tone::Plain, label)));
        view.panel.push(Item::Note(cx.line(Tone::Plain, &format!("{label}-explained"))));
        say_where_saved(view, cx);
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Keys => return Next::open_list(Keys::default()),
            Row::Switch(switch) => cx.context.change_settings(|settings| {
                let field = switch.field(settings);
                *field = !*field;
            }),
            Row::Choice(_) | Row::CellSize | Row::HoldTime | Row::Heading(_) => {}
        }
        Next::Stay
    }

    fn step(&mut self, row: Row, by: isize, cx: &mut InputContext<'_>) {
        cx.context.change_settings(|settings| match row {
            Row::Choice(choice) => choice.step(settings, by),
            Row::HoldTime => settings.touch.step_hold(by),
            _ => step_cell_size(&mut settings.look.cell_size, by),
        });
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
        view.message.push(Tone::Dim.line(say!(
            cx.words(),
            "settings-file",
            file = profile.file_name()
        )));
    }
}
