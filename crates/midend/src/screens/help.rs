//! How to play, and the keys in force.

use crate::{
    App,
    keymap::Command,
    view::{Item, Row, Tone, View},
    words::say,
};

impl App {
    pub(super) fn help_view(&self) -> View<'_> {
        let (words, settings) = (self.words(), &self.profile.settings);
        let gestures = settings.gestures;
        let mouse = [
            (true, "help-open", "gesture-left"),
            (true, "help-flag", "gesture-right"),
            (gestures.single_click_chords, "help-chord", "gesture-single"),
            (gestures.double_click_chords, "help-chord", "gesture-double"),
            (gestures.middle_click_chords, "help-chord", "gesture-middle"),
            (gestures.both_buttons_chord, "help-chord", "gesture-both"),
            (self.abilities.zoom, "help-zoom", "gesture-control-wheel"),
            (true, "help-scroll", "gesture-wheel"),
        ];
        let mut rows = vec![Row::heading(say!(words, "help-keys"))];
        rows.extend(
            self.offered_commands()
                .map(|command| Row::text(self.meaning(command)).value(self.all_keys(command))),
        );
        rows.push(Row::heading(say!(words, "help-mouse")));
        for (_, effect, gesture) in mouse.into_iter().filter(|&(in_force, ..)| in_force) {
            rows.push(Row::text(say!(words, effect)).value(say!(words, gesture)));
        }

        let mut view = self.page_view(say!(words, "help-title"), rows);
        view.panel.push(Item::Heading(Tone::Plain.line(say!(words, "help-rules"))));
        let rules = ["help-goal", "help-numbers", "help-chording", "help-bbbv"];
        view.panel.extend(rules.map(|key| Item::Note(Tone::Plain.line(say!(words, key)))));
        view
    }

    /// The commands that do something in this frontend.
    pub(super) fn offered_commands(&self) -> impl Iterator<Item = Command> {
        let zooms = self.abilities.zoom;
        Command::all()
            .filter(move |command| zooms || !matches!(command, Command::ZoomIn | Command::ZoomOut))
    }

    pub(super) fn meaning(&self, command: Command) -> String {
        say!(self.words(), &format!("command-{}", command.name()))
    }
}
