//! The settings screen, and the screen of key bindings behind it.

use replay::Act;

use super::{Screen, paragraphs};
use crate::{
    App, Key, Language, Words,
    action::Action,
    keymap::{Command, Keymap},
    settings::{FRONTENDS, LANGUAGES, SHADES, THEMES, cycle, word_for},
    view::{Item, Row, Tone, View},
    words::say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingsAction {
    Theme(isize),
    Shade(isize),
    Language(isize),
    Frontend(isize),
    Ascii,
    QuestionMarks,
    SingleClick,
    DoubleClick,
    MiddleClick,
    BothButtons,
    Rebind(Command),
    ResetKeys,
}

impl App {
    pub(super) fn settings_view(&self) -> View<'_> {
        use SettingsAction as Change;
        let (words, settings) = (self.words(), &self.profile.settings);
        let (look, gestures) = (settings.look, settings.gestures);
        let choice = |label, word: &str, change: fn(isize) -> Change| {
            Row::stepper(say!(words, label), |by| Action::Settings(change(by)))
                .value(say!(words, &format!("choice-{}", word.to_lowercase())))
        };
        let switch =
            |label, on, change| Row::switch(say!(words, label), on, Action::Settings(change));
        let rows = vec![
            choice("setting-theme", word_for(THEMES, look.theme), Change::Theme),
            choice("setting-shade", word_for(SHADES, look.shade), Change::Shade),
            switch("setting-ascii", look.ascii, Change::Ascii),
            choice("setting-language", word_for(LANGUAGES, settings.language), Change::Language),
            choice("setting-frontend", word_for(FRONTENDS, settings.frontend), Change::Frontend),
            switch("setting-question-marks", gestures.question_marks, Change::QuestionMarks),
            Row::link(say!(words, "keys-title"), Action::Go(Screen::Keys)),
            Row::heading(say!(words, "setting-chords")),
            switch("gesture-single", gestures.single_click_chords, Change::SingleClick),
            switch("gesture-double", gestures.double_click_chords, Change::DoubleClick),
            switch("gesture-middle", gestures.middle_click_chords, Change::MiddleClick),
            switch("gesture-both", gestures.both_buttons_chord, Change::BothButtons),
        ];
        let mut view = self.page_view(say!(words, "button-settings"), rows);
        view.panel = vec![Item::Note(Tone::Plain.line(say!(words, "help-chording")))];
        self.say_where_saved(&mut view);
        view
    }

    pub(super) fn keys_view(&self) -> View<'_> {
        let words = self.words();
        let binding = |command| {
            let row =
                Row::link(self.meaning(command), Action::Settings(SettingsAction::Rebind(command)));
            row.value(match self.rebinding == Some(command) {
                true => say!(words, "keys-waiting"),
                false => self.all_keys(command),
            })
        };
        let mut rows: Vec<_> = Command::all().map(binding).collect();
        rows.push(Row::link(
            say!(words, "keys-reset"),
            Action::Settings(SettingsAction::ResetKeys),
        ));
        let mut view = self.page_view(say!(words, "keys-title"), rows);
        view.panel = vec![Item::Note(Tone::Plain.line(say!(words, "keys-explained")))];
        self.say_where_saved(&mut view);
        view
    }

    fn say_where_saved(&self, view: &mut View<'_>) {
        let (words, file) = (self.words(), self.profile.file_name());
        match self.profile.complaint() {
            Some(complaint) => {
                view.message.extend(paragraphs(Tone::Bad, &complaint));
                view.message.push(Tone::Plain.line(say!(words, "settings-not-saved")));
            }
            None => view.message.push(Tone::Dim.line(say!(words, "settings-file", file = file))),
        }
    }

    pub(crate) fn settings_action(&mut self, action: SettingsAction) {
        let settings = &mut self.profile.settings;
        let (before, gestures) = (settings.gestures, &mut settings.gestures);
        match action {
            SettingsAction::Theme(by) => cycle(THEMES, &mut settings.look.theme, by),
            SettingsAction::Shade(by) => cycle(SHADES, &mut settings.look.shade, by),
            SettingsAction::Frontend(by) => cycle(FRONTENDS, &mut settings.frontend, by),
            SettingsAction::Language(by) => {
                cycle(LANGUAGES, &mut settings.language, by);
                self.profile.words =
                    Words::new(settings.language.unwrap_or_else(Language::of_system));
            }
            SettingsAction::Ascii => settings.look.ascii ^= true,
            SettingsAction::QuestionMarks => gestures.question_marks ^= true,
            SettingsAction::SingleClick => gestures.single_click_chords ^= true,
            SettingsAction::DoubleClick => gestures.double_click_chords ^= true,
            SettingsAction::MiddleClick => gestures.middle_click_chords ^= true,
            SettingsAction::BothButtons => gestures.both_buttons_chord ^= true,
            SettingsAction::Rebind(command) => return self.rebinding = Some(command),
            SettingsAction::ResetKeys => settings.keys = Keymap::default(),
        }
        if let Some(play) = self.play.as_mut().filter(|_| *gestures != before) {
            play.record(Act::Gestures(*gestures), self.now);
        }
        self.profile.save();
    }

    pub(crate) fn rebind(&mut self, command: Command, key: Key) {
        // Esc cancels, and a key that the file could not name is no use.
        if key == Key::Esc || Key::named(&key.to_string()) != Some(key) {
            return;
        }
        match self.profile.settings.keys.rebind(command, key) {
            Ok(()) => self.profile.save(),
            Err(conflict) => {
                let (key, holder) = (key.to_string(), self.meaning(conflict.held_by));
                self.tell(Tone::Bad, say!(self.words(), "keys-taken", key = key, command = holder));
            }
        }
    }
}
