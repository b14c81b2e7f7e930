//! The menu: one obvious thing to do, and the list of levels.

mod cards;
mod continuing;
mod level_list;
mod pack;

use continuing::Continue;
use engine::{Guesses, Rules};
use level_list::Entry;
use levels::{Level, Source, VariantName};
pub(super) use pack::PackScreen;
use session::Launch;
use store::RulesKey;
use view::{Action, Arrangement, ButtonKind, Card, CardStyle, Icon, Line, Tone, View};

use super::{
    custom::Custom,
    deal_over, launch_pasted, learn,
    levels_editor::LevelsEditor,
    more::More,
    move_games::{self, MoveGames},
    open_file::OpenFile,
    race::{JoinForm, Lobby, RaceQuestion},
    shell::{
        Caption, Extra, InputContext, List, ListEvent, Next, Offer, Offers, Role, ViewContext,
        paragraphs,
    },
    solver::SolverScreen,
};
use crate::{
    context::Context,
    words::{ShownRules, say},
};

pub(super) struct Menu;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    /// The first row is one of these three.
    BackToRace,
    ContinueLatest(Continue),
    /// The level at this place in the list.
    Play(usize),
    /// A game that no level's card leads to.
    Continue(Continue),
    UnfinishedHeading,
    Listed(Entry),
}

/// The place of the card that leads to the level at `index`.
pub(super) fn place_of(index: usize, context: &Context) -> usize {
    let card = Row::Listed(Entry::leading_to(index, context));
    rows(context).into_iter().position(|row| row == card).unwrap_or(0)
}

pub(super) fn rules_key(row: Row, context: &Context) -> Option<RulesKey> {
    level_of(row, context).map(|(_, rules)| RulesKey::of(rules))
}

fn rows(context: &Context) -> Vec<Row> {
    let mut unfinished = Continue::all(context).into_iter();
    let mut rows = vec![if context.session.is_in_a_room() {
        Row::BackToRace
    } else if let Some(game) = unfinished.next() {
        Row::ContinueLatest(game)
    } else {
        Row::Play(level_to_play(context))
    }];
    rows.extend(Entry::all(context).into_iter().map(Row::Listed));
    if unfinished.len() > 0 && !context.session.is_in_a_room() {
        rows.push(Row::UnfinishedHeading);
        rows.extend(unfinished.map(Row::Continue));
    }
    rows
}

/// The level that was played last. A puzzle that is solved leads on to the next. With neither, this
/// is the first level that deals boards, so that no newcomer begins with a puzzle.
fn level_to_play(context: &Context) -> usize {
    let levels = &context.level_list().levels;
    let last = &context.profile.settings().last_level;
    let chosen = match levels.iter().position(|level| level.name() == last) {
        Some(index) if context.is_solved(index) => context.next_puzzle(index),
        last => last,
    };
    chosen.or_else(|| levels.iter().position(|level| level.rules().puzzle().is_none())).unwrap_or(0)
}

/// The name and the rules of the level that a row leads to.
fn level_of(row: Row, context: &Context) -> Option<(&str, &Rules)> {
    match row {
        Row::ContinueLatest(game) | Row::Continue(game) => Some(game.level(context)),
        Row::Play(index) | Row::Listed(Entry::Level(index)) => {
            context.level_list().levels.get(index).map(|level| (level.name(), level.rules()))
        }
        Row::BackToRace | Row::UnfinishedHeading | Row::Listed(_) => None,
    }
}

fn shown_rules(row: Row, context: &Context) -> Option<ShownRules<'_>> {
    match row {
        Row::ContinueLatest(game) | Row::Continue(game) => Some(game.shown_rules(context)),
        _ => level_of(row, context).map(|(_, rules)| context.shown_rules(rules)),
    }
}

/// The level that a row leads to, even if that is a game on a board that the list does not have.
fn selected_level(row: Option<Row>, context: &Context) -> Level {
    let list = context.level_list();
    let of_row = || {
        let (name, rules) = level_of(row?, context)?;
        match list.find(name) {
            Some(level) if level.rules() == rules => Some(level.clone()),
            None if !VariantName::parse(name).twists.is_empty() => {
                Level::new(name, rules.clone()).ok()
            }
            _ => Level::unnamed(rules.clone()).ok(),
        }
    };
    of_row().unwrap_or_else(|| list.levels[level_to_play(context)].clone())
}

/// What the level's author says of it, and its rules.
fn about(row: Row, cx: ViewContext<'_>) -> Option<Line> {
    let words = cx.words();
    if let Row::Listed(Entry::Pack(_)) = row {
        return Some(cx.line(Tone::Plain, "pack-explained"));
    }
    let (name, rules) = level_of(row, cx.context)?;
    let listed = cx.context.level_list().find(name).filter(|level| level.rules() == rules);
    let description = listed.and_then(|level| words.description(level));
    let sentences = words.passage(words.rule_sentences(shown_rules(row, cx.context)?));
    Some(Tone::Plain.line(match description {
        Some(description) => {
            say!(words, "menu-described", description = description, rules = sentences)
        }
        None => sentences,
    }))
}

/// Says what is wrong with the levels file, if anything is.
fn level_problems(cx: ViewContext<'_>) -> Vec<Line> {
    let problem = cx.context.levels.error().map(|error| cx.words().levels_error(error));
    problem.iter().flat_map(|problem| paragraphs(Tone::Bad, problem)).collect()
}

fn offers(level: &Level, cx: ViewContext<'_>) -> Offers {
    let list = cx.context.level_list();
    let is_own = list.is_own(level);
    let can_be_made_fair =
        level.rules().guesses() != Guesses::Fair && list.fair_variant(level).is_ok();
    let mut offers = Vec::from_iter(can_be_made_fair.then(|| Action::FairGuesses.into()));
    offers.extend([
        Offer::labelled(Action::Custom, if is_own { "offer-change" } else { "offer-custom" }),
        Offer::labelled(Action::Solver, "offer-solver"),
        Offer::labelled(Action::Records, "offer-records"),
        Action::EditLevels.into(),
        Action::MoveGames.into(),
        Action::OpenFile.into(),
        Action::Help.into(),
        Action::Quit.into(),
    ]);
    let title = cx.context.level_title(level.name());
    Offers { title, offers, has_board: false, warnings: cx.context.warnings_of(level) }
}

/// The action's key works on every card, so the player may have to be told why it cannot.
fn play_with_fair_guesses(level: &Level, cx: &mut InputContext<'_>) -> Next {
    match cx.context.level_list().fair_variant(level) {
        Ok(fair) => deal_over::play(fair, cx),
        Err(problem) => {
            cx.tell(Tone::Bad, cx.words().level_problem(&problem));
            Next::Stay
        }
    }
}

fn perform(action: Action, level: Level, cx: &mut InputContext<'_>) -> Next {
    match action {
        Action::More => More::open(offers(&level, cx.viewing()), cx.viewing()),
        Action::FairGuesses => play_with_fair_guesses(&level, cx),
        Action::Custom => Custom::open(level, cx),
        Action::OpenFile => OpenFile::open(cx),
        Action::EditLevels if cx.viewing().can(action) => LevelsEditor::open(cx),
        Action::MoveGames if cx.viewing().can(action) => MoveGames::open(cx),
        Action::Learn => learn::from_menu(cx),
        Action::Solver => SolverScreen::open(level, cx.context),
        Action::Race if cx.context.session.is_in_a_room() => Lobby::open(cx.context),
        Action::Race => RaceQuestion::open(&level, cx.context),
        _ => Next::Stay,
    }
}

/// A link to a board may have a port and a folder too, and so look like an invitation to a race.
fn is_invitation(text: &str) -> bool {
    race::Invitation::find(text).is_some() && Launch::from_text(text).is_err()
}

impl List for Menu {
    type Row = Row;

    const IS_FIRST: bool = true;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Cards(CardStyle::Levels)
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "menu-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        rows(cx.context)
    }

    fn role(row: Row) -> Role {
        match row {
            Row::BackToRace | Row::ContinueLatest(_) | Row::Play(_) => Role::Primary,
            Row::UnfinishedHeading => Role::Heading,
            Row::Continue(_) => Role::Link,
            Row::Listed(entry) => entry.role(),
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::BackToRace => cx
                .caption("race-back")
                .icon(Icon::Race)
                .detail(say!(cx.words(), "race-still-in"))
                .extra(Extra::Card(Card::default())),
            Row::ContinueLatest(game) => cards::call_to_continue(game, cx),
            Row::Play(index) => cards::call_to_play(index, cx),
            Row::Continue(game) => cards::unfinished(game, cx),
            Row::UnfinishedHeading => cx.caption("menu-unfinished"),
            Row::Listed(entry) => entry.caption(cx),
        }
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<Row>, cx: ViewContext<'_>) {
        let words = cx.words();
        let context = cx.context;
        view.message.extend(level_problems(cx));
        let mut problems = Vec::from_iter(context.profile.complaint());
        problems.extend(context.not_saving());
        problems.extend(context.damage());
        for problem in problems {
            view.message.extend(paragraphs(Tone::Bad, &problem));
        }
        if context.levels.error().is_some() && cx.can(Action::EditLevels) {
            view.message.push(cx.line(Tone::Plain, "editor-has-the-mistake"));
        }
        view.message.extend(move_games::import_status(cx));
        if let Some(refusal) = context.session.autosave().game_elsewhere() {
            view.message.push(Tone::Plain.line(words.refusal(refusal)));
        }
        let warnings = match chosen {
            Some(Row::Play(index) | Row::Listed(Entry::Level(index))) => {
                context.warnings_of(&context.level_list().levels[index])
            }
            _ => Vec::new(),
        };
        view.message.extend(warnings.iter().map(|warning| Tone::Bad.line(warning)));
        learn::invite(view, cx);
        // A finger plays a card without choosing it first, so there is none to explain.
        if cx.needs_cursor() && warnings.is_empty() {
            view.message.extend(chosen.and_then(|row| about(row, cx)));
        }
        // A page has an editor of its own, and the offline app has no path worth telling.
        let is_built_in = context.level_list().source == Source::BuiltIn;
        if context.host().opens_files() && !(is_built_in && cx.can(Action::EditLevels)) {
            view.message.push(Tone::Dim.line(words.source(context.level_list())));
        }
        if let Some(rules) = chosen.and_then(|row| shown_rules(row, context)) {
            view.panel = cx.level_panel(rules);
        }

        view.buttons = vec![
            learn::button(cx),
            cx.usual_button(Action::Records),
            cx.switch(Action::Race, cx.session().is_in_a_room()),
            cx.usual_button(Action::Settings),
            cx.usual_button(Action::More),
        ];
        for action in [Action::Custom, Action::Help, Action::Quit] {
            if cx.can(action) {
                view.buttons.push(cx.usual_button(action).of_kind(ButtonKind::Quiet));
            }
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::BackToRace) => Lobby::open(cx.context),
            ListEvent::Activate(Row::ContinueLatest(game) | Row::Continue(game)) => {
                game.activate(cx)
            }
            ListEvent::Activate(Row::Play(index)) => deal_over::play_listed(index, cx),
            ListEvent::Activate(Row::Listed(entry)) => entry.activate(cx),
            ListEvent::Action(action, focused) => {
                perform(action, selected_level(focused, cx.context), cx)
            }
            ListEvent::Paste(text) if is_invitation(text) => JoinForm::invited(text, cx),
            ListEvent::Paste(text) => launch_pasted(text, cx),
            _ => Next::Unhandled,
        }
    }
}
