//! Home: one obvious thing to do, a few levels, today's board, and the way to all the others.

mod all_levels;
mod cards;
mod choice;
mod commands;
mod continuing;
mod level_list;
mod pack;

pub(super) use all_levels::AllLevels;
use choice::Choice;
use continuing::Continue;
use level_list::Entry;
pub(super) use pack::PackScreen;
use store::RulesKey;
use view::{Action, Arrangement, ButtonKind, Card, CardStyle, Icon, Tone, View};

use super::{
    daily, deal_over, learn,
    more::More,
    move_games,
    race::Lobby,
    shell::{
        Caption, Extra, InputContext, List, ListEvent, Next, Offer, Offers, Role, ViewContext,
        paragraphs,
    },
};
use crate::{context::Context, words::say};

pub(super) struct Menu;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    /// The first row is one of these three.
    BackToRace,
    Continue(Continue),
    /// The level at this place in the list.
    Play(usize),
    Favourite(Entry),
    /// An unfinished game that no other card here leads to.
    Parked(Continue),
    Daily,
    AllLevels,
}

impl Row {
    fn choice(self) -> Option<Choice> {
        match self {
            Self::Continue(game) | Self::Parked(game) => Some(Choice::Game(game)),
            Self::Play(index) => Some(Choice::Level(index)),
            Self::Favourite(entry) => entry.choice(),
            Self::BackToRace | Self::Daily | Self::AllLevels => None,
        }
    }

    pub(super) fn rules_key(self, context: &Context) -> Option<RulesKey> {
        match self {
            Self::Daily => Some(RulesKey::DAILY),
            // The player has not chosen the newcomer's level, and may have records only elsewhere.
            Self::Play(_) if context.last_level().is_none() => None,
            _ => Some(self.choice()?.rules_key(context)),
        }
    }
}

/// Returns the place of the card that leads to the level at `index`, if Home has one.
pub(super) fn place_of(index: usize, context: &Context) -> Option<usize> {
    let card = Row::Favourite(Entry::leading_to(index, context));
    rows(context).into_iter().position(|row| row == card)
}

fn rows(context: &Context) -> Vec<Row> {
    let unfinished = Continue::all(context);
    let first = match unfinished.iter().find(|game| game.was_played_last(context)) {
        _ if context.session.is_in_a_room() => Row::BackToRace,
        Some(&game) => Row::Continue(game),
        None => Row::Play(context.level_to_play()),
    };
    let mut rows = vec![first];
    let favourites = context.favourites().into_iter();
    rows.extend(favourites.map(|index| Row::Favourite(Entry::leading_to(index, context))));

    let has_a_card = |game: Continue| {
        let mut choices = rows.iter().filter_map(|row| row.choice());
        game.is_of_todays_board(context) || choices.any(|choice| choice.leads_to(game, context))
    };
    let parked = unfinished.into_iter().find(|&game| !has_a_card(game));
    rows.extend(parked.filter(|_| first != Row::BackToRace).map(Row::Parked));
    rows.extend([Row::Daily, Row::AllLevels]);
    rows
}

fn offers(cx: ViewContext<'_>) -> Offers {
    let offers = vec![
        Offer::labelled(Action::Custom, "offer-custom"),
        Action::EditLevels.into(),
        Offer::labelled(Action::Solver, "menu-solver"),
        Action::MoveGames.into(),
        Action::OpenFile.into(),
        Action::Help.into(),
        Action::Quit.into(),
    ];
    let title = say!(cx.words(), "button-more");
    Offers { title, offers, has_board: false, warnings: Vec::new() }
}

fn perform(action: Action, focused: Option<Row>, cx: &mut InputContext<'_>) -> Next {
    let context = &*cx.context;
    let choice = match (action, focused) {
        (Action::More, _) => return More::open(offers(cx.viewing()), cx.viewing()),
        // The rules that keep a first game gentle would get in the way of a board of one's own.
        (Action::Custom, Some(Row::Play(_) | Row::Daily | Row::AllLevels))
            if context.last_level().is_none() =>
        {
            context.level_list().featured().first().copied().map(Choice::Level)
        }
        _ => focused.and_then(Row::choice),
    };
    commands::perform(action, choice, cx)
}

impl List for Menu {
    type Row = Row;

    const IS_FIRST: bool = true;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Cards(CardStyle::Home)
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "menu-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        rows(cx.context)
    }

    fn role(row: Row) -> Role {
        match row {
            Row::BackToRace | Row::Continue(_) | Row::Play(_) => Role::Primary,
            Row::Favourite(_) | Row::Parked(_) | Row::Daily | Row::AllLevels => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::BackToRace => cx
                .caption("race-back")
                .icon(Icon::Race)
                .detail(say!(cx.words(), "race-still-in"))
                .extra(Extra::Card(Card::default())),
            Row::Continue(game) => cards::call_to_continue(game, cx),
            Row::Parked(game) => cards::parked(game, cx),
            Row::Play(index) => cards::call_to_play(index, cx),
            Row::Favourite(entry) => Caption { has_more: false, ..entry.caption(cx) },
            Row::Daily => daily::card(cx),
            Row::AllLevels => cx
                .caption("all-levels")
                .icon(Icon::List)
                .detail(say!(cx.words(), "all-levels-detail"))
                .extra(Extra::Card(Card::default())),
        }
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<Row>, cx: ViewContext<'_>) {
        let context = cx.context;
        view.message.extend(commands::level_problems(cx));
        if context.levels.error().is_some() && cx.can(Action::EditLevels) {
            view.message.push(cx.line(Tone::Plain, "editor-has-the-mistake"));
        }
        let mut problems = Vec::from_iter(context.profile.complaint());
        problems.extend(context.not_saving());
        problems.extend(context.damage());
        for problem in problems {
            view.message.extend(paragraphs(Tone::Bad, &problem));
        }
        view.message.extend(move_games::import_status(cx));
        if let Some(refusal) = context.session.autosave().game_elsewhere() {
            view.message.push(Tone::Plain.line(cx.words().refusal(refusal)));
        }
        view.message.extend(
            chosen.and_then(Row::choice).map_or_else(Vec::new, |choice| choice.warnings(cx)),
        );
        learn::invite(view, cx);
        // Trouble needs all of the room.
        if view.message.is_empty() {
            view.message = context.standing(None);
        }

        view.buttons = vec![
            learn::button(cx),
            cx.usual_button(Action::Records),
            cx.switch(Action::Race, cx.session().is_in_a_room()),
            cx.usual_button(Action::More),
            cx.usual_button(Action::Settings).of_kind(ButtonKind::Quiet),
        ];
        // A window has its own way out, and a phone has no room for one outside More.
        if cx.can(Action::Quit) && !cx.abilities().animates && !cx.abilities().touch {
            view.buttons.push(cx.usual_button(Action::Quit).of_kind(ButtonKind::Quiet));
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::BackToRace) => Lobby::open(cx.context),
            ListEvent::Activate(Row::Continue(game) | Row::Parked(game)) => game.activate(cx),
            ListEvent::Activate(Row::Play(index)) => deal_over::play_listed(index, cx),
            ListEvent::Activate(Row::Favourite(entry)) => entry.activate(cx),
            ListEvent::Activate(Row::Daily) => daily::activate(cx),
            ListEvent::Activate(Row::AllLevels) => AllLevels::open(cx.context),
            ListEvent::Action(action, focused) => perform(action, focused, cx),
            ListEvent::Paste(text) => commands::paste(text, cx),
            _ => Next::Unhandled,
        }
    }
}
