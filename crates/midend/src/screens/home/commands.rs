//! What can be done wherever levels are on show: on Home, among all levels, and in a pack.

use engine::Guesses;
use levels::Level;
use session::Launch;
use view::{Action, Line, Tone};

use super::Choice;
use crate::screens::{
    custom::Custom,
    deal_over, launch_pasted, learn,
    levels_editor::LevelsEditor,
    more::More,
    move_games::MoveGames,
    open_file::OpenFile,
    race::{JoinForm, Lobby, RaceQuestion},
    shell::{InputContext, Next, Offer, Offers, ViewContext, paragraphs},
    solver::SolverScreen,
};

/// Carries out `action` for the card that has the focus. Where that is no level or game, the level
/// of Home's big button stands in.
pub(super) fn perform(action: Action, choice: Option<Choice>, cx: &mut InputContext<'_>) -> Next {
    let context = &*cx.context;
    let usual = || context.level_list().levels[context.level_to_play()].clone();
    let level = choice.and_then(|choice| choice.level(context)).unwrap_or_else(usual);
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

/// Joins the race, or starts the board, that was pasted.
pub(super) fn paste(text: &str, cx: &mut InputContext<'_>) -> Next {
    // A link to a board may have a port and a folder too, and so look like an invitation to a race.
    if race::Invitation::find(text).is_some() && Launch::from_text(text).is_err() {
        JoinForm::invited(text, cx)
    } else {
        launch_pasted(text, cx)
    }
}

/// Says what is wrong with the levels file, if anything is.
pub(super) fn level_problems(cx: ViewContext<'_>) -> Vec<Line> {
    let problem = cx.context.levels.error().map(|error| cx.words().levels_error_on_screen(error));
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
