//! The form for a level of one's own.

use engine::{Grid, MAX_SIDE, Rules, Start, Topology};
use levels::Level;

use crate::{
    App,
    action::{Action, Field},
    settings::{Choices, cycle, word_for},
    view::{Row, Tone, View},
    words::say,
};

const STARTS: Choices<Start> =
    &[("rule-opening", Start::Opening), ("rule-safe", Start::Safe), ("rule-any", Start::Any)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CustomAction {
    Step(Field, isize),
    Start(isize),
    NoGuess,
    LastFlag,
    Hex,
    Wrap,
    Play,
    Save,
}

#[derive(Clone, Debug)]
pub(crate) struct CustomForm {
    pub(crate) width: String,
    pub(crate) height: String,
    pub(crate) mines: String,
    pub(crate) name: String,
    start: Start,
    no_guess: bool,
    last_flag_ends: bool,
    hex: bool,
    wrap: bool,
}

impl Default for CustomForm {
    fn default() -> Self {
        let [width, height, mines, name] = ["20", "12", "40", ""].map(String::from);
        let (no_guess, last_flag_ends, hex, wrap) = Default::default();
        Self {
            width,
            height,
            mines,
            name,
            start: Start::Opening,
            no_guess,
            last_flag_ends,
            hex,
            wrap,
        }
    }
}

impl App {
    pub(super) fn custom_view(&self) -> View<'_> {
        let (words, form) = (self.words(), &self.custom);
        let [play, save] = [CustomAction::Play, CustomAction::Save].map(Action::Custom);
        let number = |label, field, text: &String| {
            let step = |by| Action::Custom(CustomAction::Step(field, by));
            Row::stepper(say!(words, label), step).typed(field, play).value(text)
        };
        let switch =
            |label, on, action| Row::switch(say!(words, label), on, Action::Custom(action));
        let start = if form.no_guess { Start::Opening } else { form.start };
        let rows = vec![
            number("custom-width", Field::Width, &form.width),
            number("custom-height", Field::Height, &form.height),
            number("fact-mines", Field::Mines, &form.mines),
            Row::stepper(say!(words, "custom-start"), |by| Action::Custom(CustomAction::Start(by)))
                .value(say!(words, word_for(STARTS, start))),
            switch("custom-no-guess", form.no_guess, CustomAction::NoGuess),
            switch("custom-last-flag", form.last_flag_ends, CustomAction::LastFlag),
            switch("custom-hex", form.hex, CustomAction::Hex),
            switch("custom-wrap", form.wrap, CustomAction::Wrap),
            Row::link(say!(words, "custom-play"), play),
            Row::heading(say!(words, "custom-keep")),
            Row::entry(say!(words, "custom-name"), Field::LevelName, save).value(&form.name),
            Row::link(say!(words, "custom-save"), save),
        ];
        let mut view = self.page_view(say!(words, "custom-title"), rows);
        match self.custom_level() {
            Ok(level) => {
                view.panel = self.level_panel(level.rules());
                view.message.push(Tone::Dim.line(say!(words, "custom-keys")));
            }
            Err(problem) => view.message.push(Tone::Bad.line(problem)),
        }
        view
    }

    pub(crate) fn custom_action(&mut self, action: CustomAction) {
        let form = &mut self.custom;
        match action {
            CustomAction::Step(field, by) => {
                let most = if field == Field::Mines { MAX_SIDE * MAX_SIDE } else { MAX_SIDE };
                let text = self.field(field);
                let number = text.parse::<usize>().unwrap_or(0).saturating_add_signed(by);
                *text = number.clamp(1, most).to_string();
            }
            CustomAction::Start(by) => {
                cycle(STARTS, &mut form.start, by);
                form.no_guess = false;
            }
            CustomAction::NoGuess => form.no_guess ^= true,
            CustomAction::LastFlag => form.last_flag_ends ^= true,
            CustomAction::Hex => form.hex ^= true,
            CustomAction::Wrap => form.wrap ^= true,
            CustomAction::Play => {
                self.custom_level().iter().for_each(|level| self.deal_level(level))
            }
            CustomAction::Save => {
                self.custom_level().iter().for_each(|level| self.save_level(level))
            }
        }
    }

    fn save_level(&mut self, level: &Level) {
        match self.levels.shelf.add(level) {
            Ok(file) => {
                self.levels.refresh();
                self.custom.name.clear();
                self.back();
                self.set_focus(usize::MAX);
                let file = levels::Source::File(file).to_string();
                let saved = say!(self.words(), "custom-saved", name = level.name(), file = file);
                self.tell(Tone::Good, saved);
            }
            Err(error) => self.tell(Tone::Bad, self.words().levels_error(&error)),
        }
    }

    /// The level that the form describes, or what is wrong with it.
    fn custom_level(&self) -> Result<Level, String> {
        let (words, form) = (self.words(), &self.custom);
        let number = |label, text: &String| {
            text.parse().map_err(|_| say!(words, "custom-number", field = say!(words, label)))
        };
        let (width, height) =
            (number("custom-width", &form.width)?, number("custom-height", &form.height)?);
        let mines = number("fact-mines", &form.mines)?;
        let level = || {
            let grid = if form.hex { Grid::Hex } else { Grid::Square };
            let rules =
                Rules::new(Topology::new(width, height)?.with_grid(grid, form.wrap)?, mines)?
                    .with_start(form.start)
                    .with_no_guess(form.no_guess)
                    .with_last_flag_ends(form.last_flag_ends);
            match form.name.trim() {
                "" => Level::unnamed(rules),
                name => Level::new(name, rules),
            }
        };
        level().map_err(|problem| words.level_problem(&problem))
    }
}
