//! The level menu.

use engine::{Rules, State};

use super::{Screen, paragraphs};
use crate::{
    App,
    action::Action,
    keymap::Command,
    play::Play,
    view::{Button, Item, Row, Tone, View},
    words::say,
};

impl App {
    pub(super) fn menu_view(&self) -> View<'_> {
        let (words, list) = (self.words(), &self.levels.list);
        let continued = self.continuable().map(|(action, level, rules)| {
            (Row::link(say!(words, "menu-continue"), action).value(self.title_of(level)), rules)
        });
        let levels = list.levels.iter().enumerate().map(|(index, level)| {
            let row = Row::link(level.title(words.language().tag()).into(), Action::Deal(index));
            (row.value(words.size(level.rules())), level.rules())
        });
        let (rows, rules): (Vec<_>, Vec<_>) = continued.into_iter().chain(levels).unzip();

        let mut view = self.page_view(say!(words, "menu-title"), rows);
        view.panel = self.level_panel(rules[view.focus()]);
        let problems = self.levels.error.iter().map(|error| words.levels_error(error));
        for problem in
            problems.chain(self.profile.complaint()).chain(self.not_saving()).chain(self.damage())
        {
            view.message.extend(paragraphs(Tone::Bad, &problem));
        }
        if self.is_in_a_room() {
            view.message.push(Tone::Good.line(say!(
                words,
                "race-still-in",
                key = self.key_of(Command::Race)
            )));
        }
        let (keys, open) = (self.movement_keys(), self.key_of(Command::Open));
        view.message.push(Tone::Dim.line(say!(words, "menu-keys", keys = keys, open = open)));
        view.message.push(Tone::Dim.line(words.source(list)));
        let race =
            Button { on: self.is_in_a_room(), ..self.labelled(Command::Race, "button-race") };
        view.buttons = self.buttons(&[Command::Custom, Command::Records, Command::Demo]);
        view.buttons.push(race);
        view.buttons.extend(self.buttons(&[Command::Settings, Command::Help, Command::Quit]));
        view
    }

    pub(crate) fn menu_command(&mut self, command: Command) {
        let levels = &self.levels.list.levels;
        let focused = self
            .place()
            .focus
            .saturating_sub(self.continuable().is_some().into())
            .min(levels.len() - 1);
        match command {
            Command::Custom => self.go(Screen::Custom),
            Command::Demo => {
                self.start_demo(levels[focused].name().into(), levels[focused].rules().clone())
            }
            Command::Race if self.is_in_a_room() => self.show_lobby(),
            Command::Race => self.open_race_form(focused),
            _ => {}
        }
    }

    pub(super) fn level_panel(&self, rules: &Rules) -> Vec<Item> {
        let (words, board) = (self.words(), rules.topology());
        let mut panel = vec![
            Item::Preview(board.clone()),
            self.fact("fact-size", format!("{}x{}", board.width(), board.height())),
            self.fact("fact-mines", rules.mines()),
            self.fact("fact-density", words.density(rules)),
        ];
        let sentences = words.rule_sentences(rules).into_iter();
        panel.extend(sentences.map(|sentence| Item::Note(Tone::Plain.line(sentence))));
        panel
    }

    /// Puts the menu's focus on "Continue", or else on the level that was played last.
    pub(crate) fn focus_menu(&mut self) {
        let last = &self.profile.settings.last_level;
        let listed = self.levels.list.levels.iter().position(|level| level.name() == last);
        self.places[0].focus = listed.filter(|_| self.continuable().is_none()).unwrap_or(0);
    }

    /// This run's game if it is under way, or else one that an earlier run left.
    fn continuable(&self) -> Option<(Action, &str, &Rules)> {
        let begun = |play: &&Play| match play.game().state() {
            State::Ready => play.playback.clicks().total() > 0,
            state => state == State::Playing,
        };
        let own = self
            .play
            .as_ref()
            .filter(begun)
            .map(|play| (Action::Go(Screen::Game), &*play.log.level, &play.log.rules));
        own.or_else(|| {
            self.keeper
                .saved
                .as_ref()
                .filter(|_| !self.is_in_a_room())
                .map(|(level, rules)| (Action::Resume, &**level, rules))
        })
    }
}
