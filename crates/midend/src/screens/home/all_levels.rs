//! Every level and pack, and the unfinished games that none of them leads to.

use levels::Source;
use store::RulesKey;
use view::{Action, Arrangement, CardStyle, Line, Tone, View};

use super::{Choice, Continue, Entry, cards, commands};
use crate::{
    context::Context,
    screens::shell::{
        Caption, InputContext, List, ListEvent, ListScreen, Next, Role, Screen, ViewContext,
    },
    words::say,
};

pub(in crate::screens) struct AllLevels;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Row {
    Listed(Entry),
    UnfinishedHeading,
    /// A game that no level's card leads to.
    Continue(Continue),
}

impl Row {
    fn choice(self) -> Option<Choice> {
        match self {
            Self::Listed(entry) => entry.choice(),
            Self::UnfinishedHeading => None,
            Self::Continue(game) => Some(Choice::Game(game)),
        }
    }

    pub(in crate::screens) fn rules_key(self, context: &Context) -> Option<RulesKey> {
        Some(self.choice()?.rules_key(context))
    }
}

impl AllLevels {
    /// Opens the screen at the first featured level, which is the plainest start for Custom.
    pub(super) fn open(context: &Context) -> Next {
        let first = context.level_list().featured().first();
        Next::Open(Self::at(first.copied().unwrap_or(0), context))
    }

    /// Makes the screen, with the focus on the card that leads to the level at `index`.
    pub(in crate::screens) fn at(index: usize, context: &Context) -> Box<dyn Screen> {
        let card = Entry::leading_to(index, context);
        let place = Entry::all(context).into_iter().position(|entry| entry == card);
        Box::new(ListScreen::at(Self, place.unwrap_or(0)))
    }
}

/// What the level's author says of it, and its rules.
fn about(row: Row, cx: ViewContext<'_>) -> Option<Line> {
    let words = cx.words();
    if let Row::Listed(Entry::Pack(_)) = row {
        return Some(cx.line(Tone::Plain, "pack-explained"));
    }
    let choice = row.choice()?;
    let (name, rules) = choice.name_and_rules(cx.context);
    let listed = cx.context.level_list().find(name).filter(|level| level.rules() == rules);
    let description = listed.and_then(|level| words.description(level));
    let sentences = words.passage(words.rule_sentences(choice.shown_rules(cx.context)));
    Some(Tone::Plain.line(match description {
        Some(description) => {
            say!(words, "menu-described", description = description, rules = sentences)
        }
        None => sentences,
    }))
}

impl List for AllLevels {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Cards(CardStyle::Levels)
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "all-levels")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let mut rows = Vec::from_iter(Entry::all(cx.context).into_iter().map(Row::Listed));
        let mut unfinished = Continue::all(cx.context);
        unfinished.retain(|game| !game.is_under_a_level(cx.context));
        if !unfinished.is_empty() && !cx.session().is_in_a_room() {
            rows.push(Row::UnfinishedHeading);
            rows.extend(unfinished.into_iter().map(Row::Continue));
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Listed(entry) => entry.role(),
            Row::UnfinishedHeading => Role::Heading,
            Row::Continue(_) => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Listed(Entry::Level(index)) => cards::in_whole_list(index, cx),
            Row::Listed(entry) => entry.caption(cx),
            Row::UnfinishedHeading => cx.caption("menu-unfinished"),
            Row::Continue(game) => cards::unfinished(game, cx),
        }
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<Row>, cx: ViewContext<'_>) {
        let context = cx.context;
        let choice = chosen.and_then(Row::choice);
        view.message.extend(commands::level_problems(cx));
        view.message.extend(context.not_saving().map(|warning| Tone::Bad.line(warning)));
        let warnings = choice.map_or_else(Vec::new, |choice| choice.warnings(cx));
        // A finger plays a card without choosing it first, so there is none to explain.
        if cx.needs_cursor() && warnings.is_empty() {
            view.message.extend(chosen.and_then(|row| about(row, cx)));
        }
        view.message.extend(warnings);
        // A page has an editor of its own, and the offline app has no path worth telling.
        let is_built_in = context.level_list().source == Source::BuiltIn;
        if context.host().opens_files() && !(is_built_in && cx.can(Action::EditLevels)) {
            view.message.push(Tone::Dim.line(cx.words().source(context.level_list())));
        }
        if let Some(choice) = choice {
            view.panel = cx.level_panel(choice.shown_rules(context));
        }

        view.buttons.push(cx.usual_button(Action::Custom));
        if cx.can(Action::EditLevels) {
            view.buttons.push(cx.usual_button(Action::EditLevels));
        }
        // Each card has a More of its own, so this button is only there to name the key.
        if cx.needs_cursor() {
            view.buttons.push(cx.usual_button(Action::More));
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Listed(entry)) => entry.activate(cx),
            ListEvent::Activate(Row::Continue(game)) => game.activate(cx),
            ListEvent::Action(action, focused) => {
                commands::perform(action, focused.and_then(Row::choice), cx)
            }
            ListEvent::Paste(text) => commands::paste(text, cx),
            _ => Next::Unhandled,
        }
    }
}
