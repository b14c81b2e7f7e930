//! The form for a level of one's own.

use std::path::PathBuf;

use engine::{Grid, MAX_SIDE, Rules, Start, Topology};
use levels::{Level, Source};

use super::shell::{Caption, InputContext, List, Next, Role, TextBox, ViewContext};
use crate::{
    frontend::{
        Input,
        view::{Tone, View},
    },
    host::Task,
    profile::settings::{Choices, cycle, word_for},
    session::NewGame,
    words::{Words, say},
};

const STARTS: Choices<Start> =
    &[("rule-opening", Start::Opening), ("rule-safe", Start::Safe), ("rule-any", Start::Any)];
/// Enough for a mine in every cell of the largest board.
const MOST_DIGITS: usize = 7;

pub(super) struct Custom {
    form: Form,
    saving: Option<Saving>,
}

struct Saving {
    name: String,
    task: Task<Result<PathBuf, levels::Error>>,
}

struct Form {
    width: TextBox,
    height: TextBox,
    mines: TextBox,
    name: TextBox,
    start: Start,
    no_guess: bool,
    last_flag_ends: bool,
    is_hex: bool,
    wraps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Width,
    Height,
    Mines,
    Start,
    NoGuess,
    LastFlag,
    Hex,
    Wrap,
    Play,
    KeepHeading,
    Name,
    Save,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            width: TextBox::new("20", MOST_DIGITS),
            height: TextBox::new("12", MOST_DIGITS),
            mines: TextBox::new("40", MOST_DIGITS),
            name: TextBox::new("", levels::MAX_NAME_LENGTH),
            start: Start::Opening,
            no_guess: false,
            last_flag_ends: false,
            is_hex: false,
            wraps: false,
        }
    }
}

impl Form {
    /// The level that it describes, or what is wrong with it.
    fn level(&self, words: &Words) -> Result<Level, String> {
        let number = |label, typed: &TextBox| {
            typed
                .text()
                .parse()
                .map_err(|_| say!(words, "custom-number", field = say!(words, label)))
        };
        let width = number("custom-width", &self.width)?;
        let height = number("custom-height", &self.height)?;
        let mines = number("fact-mines", &self.mines)?;
        self.sized_level(width, height, mines).map_err(|problem| words.level_problem(&problem))
    }

    fn sized_level(
        &self,
        width: usize,
        height: usize,
        mines: usize,
    ) -> Result<Level, levels::Problem> {
        let grid = if self.is_hex { Grid::Hex } else { Grid::Square };
        let board = Topology::new(width, height)?.with_grid(grid, self.wraps)?;
        let rules = Rules::new(board, mines)?
            .with_start(self.start)
            .with_no_guess(self.no_guess)
            .with_last_flag_ends(self.last_flag_ends);
        match self.name.text().trim() {
            "" => Level::unnamed(rules),
            name => Level::new(name, rules),
        }
    }
}

impl Custom {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        Next::open_list(Self { form: cx.take_draft().unwrap_or_default(), saving: None })
    }

    fn save(&mut self, cx: &InputContext<'_>) {
        if let Ok(level) = self.form.level(cx.words()) {
            let name = level.name().into();
            self.saving =
                Some(Saving { name, task: cx.context.levels.add(level, &**cx.context.host()) });
        }
    }
}

impl List for Custom {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "custom-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        use Row::*;
        vec![
            Width,
            Height,
            Mines,
            Start,
            NoGuess,
            LastFlag,
            Hex,
            Wrap,
            Play,
            KeepHeading,
            Name,
            Save,
        ]
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Width | Row::Height | Row::Mines => Role::Number,
            Row::Start => Role::Stepper,
            Row::NoGuess | Row::LastFlag | Row::Hex | Row::Wrap => Role::Switch,
            Row::Play | Row::Save => Role::Link,
            Row::KeepHeading => Role::Heading,
            Row::Name => Role::Words,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let form = &self.form;
        match row {
            Row::Width => cx.caption("custom-width").value(form.width.shown()),
            Row::Height => cx.caption("custom-height").value(form.height.shown()),
            Row::Mines => cx.caption("fact-mines").value(form.mines.shown()),
            Row::Start => {
                let start = if form.no_guess { Start::Opening } else { form.start };
                cx.caption("custom-start").value(say!(cx.words(), word_for(STARTS, start)))
            }
            Row::NoGuess => cx.caption("custom-no-guess").on(form.no_guess),
            Row::LastFlag => cx.caption("custom-last-flag").on(form.last_flag_ends),
            Row::Hex => cx.caption("custom-hex").on(form.is_hex),
            Row::Wrap => cx.caption("custom-wrap").on(form.wraps),
            Row::Play => cx.caption("custom-play"),
            Row::KeepHeading => cx.caption("custom-keep"),
            Row::Name => cx.caption("custom-name").value(form.name.shown()),
            Row::Save => cx.caption("custom-save"),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        match self.form.level(cx.words()) {
            Ok(level) => {
                view.panel = cx.level_panel(level.rules());
                view.message.push(cx.line(Tone::Dim, "custom-keys"));
            }
            Err(problem) => view.message.push(Tone::Bad.line(problem)),
        }
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        let form = &mut self.form;
        match row {
            Row::NoGuess => form.no_guess = !form.no_guess,
            Row::LastFlag => form.last_flag_ends = !form.last_flag_ends,
            Row::Hex => form.is_hex = !form.is_hex,
            Row::Wrap => form.wraps = !form.wraps,
            Row::Width | Row::Height | Row::Mines | Row::Play => {
                if let Ok(level) = form.level(cx.words()) {
                    return cx.start(NewGame::Level(level));
                }
            }
            Row::Name | Row::Save => self.save(cx),
            Row::Start | Row::KeepHeading => {}
        }
        Next::Stay
    }

    fn step(&mut self, row: Row, by: isize, _: &mut InputContext<'_>) {
        if row == Row::Start {
            cycle(STARTS, &mut self.form.start, by);
            self.form.no_guess = false;
        } else if let Some(typed) = self.text_box(row) {
            let most = if row == Row::Mines { MAX_SIDE * MAX_SIDE } else { MAX_SIDE };
            let number = typed.text().parse::<usize>().unwrap_or(0).saturating_add_signed(by);
            typed.set(&number.clamp(1, most).to_string());
        }
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        match row {
            Row::Width => Some(&mut self.form.width),
            Row::Height => Some(&mut self.form.height),
            Row::Mines => Some(&mut self.form.mines),
            Row::Name => Some(&mut self.form.name),
            _ => None,
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let Some(saving) = &mut self.saving else { return Next::Stay };
        let outcome = saving.task.take();
        if saving.task.is_running() {
            return Next::Stay;
        }
        let name = std::mem::take(&mut saving.name);
        self.saving = None;
        match outcome {
            Some(Ok(file)) => {
                cx.context.levels.refresh();
                self.form.name.clear();
                let file = Source::File(file).to_string();
                cx.tell(Tone::Good, say!(cx.words(), "custom-saved", name = name, file = file));
                return Next::ToLastLevel;
            }
            Some(Err(error)) => cx.tell(Tone::Bad, cx.words().levels_error(&error)),
            None => {}
        }
        Next::Stay
    }

    fn defers(&self, _: &Input) -> bool {
        self.saving.is_some()
    }

    fn is_busy(&self) -> bool {
        self.saving.is_some()
    }

    fn close(self, cx: &mut InputContext<'_>) {
        cx.keep_draft(self.form);
    }
}
