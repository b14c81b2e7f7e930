//! The level menu.

use engine::Rules;
use levels::Level;

use super::{
    continuing::Continue,
    custom::Custom,
    deal_over,
    lobby::Lobby,
    open_file::OpenFile,
    race_form::RaceForm,
    shell::{Caption, InputContext, List, Next, Role, ViewContext, paragraphs},
    solver::SolverScreen,
};
use crate::{
    context::Context,
    frontend::{
        Action,
        view::{Item, Tone, View},
    },
    words::say,
};

pub(super) struct Menu;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Continue(Continue),
    /// By its place in the list.
    Level(usize),
    /// The heading over the level at this place.
    Group(usize),
}

/// On "Continue", or else on the level that was played last.
pub(super) fn usual_focus(context: &Context) -> usize {
    if !Continue::all(context).is_empty() {
        return 0;
    }
    let last = &context.profile.settings().last_level;
    let levels = &context.level_list().levels;
    let is_last = |row| matches!(row, Row::Level(index) if levels[index].name() == last);
    level_rows(context).into_iter().position(is_last).unwrap_or(0)
}

/// The levels, under their headings.
fn level_rows(context: &Context) -> Vec<Row> {
    let list = context.level_list();
    let mut rows = Vec::new();
    for index in 0..list.levels.len() {
        if list.starts_a_group(index) {
            rows.push(Row::Group(index));
        }
        rows.push(Row::Level(index));
    }
    rows
}

/// The name and the rules of the level that a row leads to.
fn level_of(row: Row, context: &Context) -> Option<(&str, &Rules)> {
    match row {
        Row::Continue(game) => Some(game.level(context)),
        Row::Level(index) => {
            context.level_list().levels.get(index).map(|level| (level.name(), level.rules()))
        }
        Row::Group(_) => None,
    }
}

/// The level that a row leads to, even if that is a game on a board that the list does not have.
fn selected_level(row: Row, context: &Context) -> Option<Level> {
    let (name, rules) = level_of(row, context)?;
    match context.level_list().find(name) {
        Some(level) if level.rules() == rules => Some(level.clone()),
        _ => Level::unnamed(rules.clone()).ok(),
    }
}

impl List for Menu {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "menu-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        Continue::all(cx.context)
            .into_iter()
            .map(Row::Continue)
            .chain(level_rows(cx.context))
            .collect()
    }

    fn role(row: Row) -> Role {
        if matches!(row, Row::Group(_)) { Role::Heading } else { Role::Link }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        if let Row::Group(index) = row {
            return Caption::new(cx.words().group_title(cx.context.level_list(), index));
        }
        if let Row::Level(index) = row {
            let (words, level) = (cx.words(), &cx.context.level_list().levels[index]);
            let value = match cx.session().unfinished_of(level.rules()) {
                Some(_) => say!(words, "unfinished-mark"),
                None => words.size(level.rules()),
            };
            return Caption::new(level.title(words.language().tag()).into()).value(value);
        }
        let title = level_of(row, cx.context).map(|(name, _)| cx.context.level_title(name));
        cx.caption("menu-continue").value(title.unwrap_or_default())
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let (words, context) = (cx.words(), cx.context);
        if let Some((_, rules)) = focused.and_then(|row| level_of(row, context)) {
            view.panel = cx.level_panel(rules);
        }
        if let Some(Row::Level(index)) = focused
            && let Some(description) = words.description(&context.level_list().levels[index])
        {
            // Under the outline, where a short panel still has room for it.
            view.panel.insert(1, Item::Note(Tone::Plain.line(description)));
        }

        let mut problems =
            Vec::from_iter(context.levels.error().map(|error| words.levels_error(error)));
        problems.extend(context.profile.complaint());
        problems.extend(context.not_saving());
        problems.extend(context.damage());
        for problem in problems {
            view.message.extend(paragraphs(Tone::Bad, &problem));
        }
        let is_in_a_room = cx.session().is_in_a_room();
        if is_in_a_room {
            view.message.push(Tone::Good.line(say!(
                words,
                "race-still-in",
                key = cx.key_of(Action::Race)
            )));
        }
        let (keys, open) = (cx.movement_keys(), cx.key_of(Action::Open));
        view.message.push(Tone::Dim.line(say!(words, "menu-keys", keys = keys, open = open)));
        view.message.push(Tone::Dim.line(words.source(context.level_list())));

        view.buttons = cx.buttons(&[Action::Custom, Action::Records, Action::Solver]);
        view.buttons.push(cx.switch(Action::Race, "button-race", is_in_a_room));
        view.buttons.extend(cx.buttons(&[Action::Settings, Action::Help, Action::Quit]));
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Continue(game) => game.activate(cx),
            Row::Level(index) => deal_over::play(cx.context.level_list().levels[index].clone(), cx),
            Row::Group(_) => Next::Stay,
        }
    }

    fn action(&mut self, action: Action, focused: Option<Row>, cx: &mut InputContext<'_>) -> Next {
        let index = if let Some(Row::Level(index)) = focused { index } else { 0 };
        match action {
            Action::Custom => {
                let selected = focused.and_then(|row| selected_level(row, cx.context));
                let first = || cx.context.level_list().levels[0].clone();
                Custom::open(selected.unwrap_or_else(first), cx)
            }
            Action::OpenFile => OpenFile::open(cx),
            Action::Solver => {
                SolverScreen::open(cx.context.level_list().levels[index].clone(), cx.context)
            }
            Action::Race if cx.context.session.is_in_a_room() => Lobby::open(cx.context),
            Action::Race => RaceForm::open(index, cx),
            _ => Next::Stay,
        }
    }
}
