//! `lovesweeper levels`, and its subcommands

mod report;
mod warnings;

use std::{env, process::Command};

use anyhow::{Context as _, Result, anyhow};
use engine::RuleOptions;
use levels::{Level, LevelList, Phrase};
use serde_json::{Value, json};
use solver::Solver;

use self::warnings::Warnings;
use crate::shared::{BUILT_IN_LEVELS, Context, notice, place, print};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum LevelsAction {
    /// Open the levels file in your editor, then check it
    Edit,
    /// Print the shipped levels.ron
    Default,
    /// Deal and play a sample of a level, and say how it plays
    Report {
        /// A level, by any of its names
        name: String,
    },
}

pub(crate) fn run(context: &Context, action: Option<LevelsAction>) -> Result<()> {
    match action {
        None => list(context),
        Some(LevelsAction::Edit) => edit(context),
        Some(LevelsAction::Default) => print_shipped(context),
        Some(LevelsAction::Report { name }) => report::run(context, &name),
    }
}

fn list(context: &Context) -> Result<()> {
    let list = context.levels()?;
    let words = context.words();
    if context.json {
        notice(words.source(&list));
        return print_json(context, &list);
    }
    print(words.source(&list))?;
    let verdict = |level: &Level| {
        let puzzle = level.rules().puzzle()?;
        Some(words.puzzle_check(puzzle, &mut Solver::new()))
    };
    words.level_lines(&list, verdict).into_iter().try_for_each(print)?;
    // The warnings come last, where a long list does not push them out of sight.
    Warnings::find(context, &list).tell();
    Ok(())
}

fn print_json(context: &Context, list: &LevelList) -> Result<()> {
    let warnings = Warnings::find(context, list);
    warnings.tell();
    list.levels.iter().try_for_each(|level| print(fields(level, warnings.of(level))))
}

fn print_shipped(context: &Context) -> Result<()> {
    if context.json {
        return print_json(context, &context.shelf.built_in()?);
    }
    print(BUILT_IN_LEVELS.strip_suffix('\n').unwrap_or(BUILT_IN_LEVELS))
}

fn fields(level: &Level, warnings: Vec<String>) -> Value {
    let rules = level.rules();
    let board = rules.topology();
    let (grade, needs_guess) = match rules.puzzle().map(|puzzle| Solver::new().grade(puzzle, None))
    {
        None => (rules.grade(), None),
        Some(Ok(grade)) => (Some(grade), None),
        Some(Err(needs_guess)) => (None, Some(needs_guess.cells)),
    };
    let places = |cells: Vec<_>| Vec::from_iter(cells.into_iter().map(|cell| place(board, cell)));
    let heading = json!({
        "name": level.name(),
        "names": level.names(),
        "group": level.group().map(Phrase::plain),
        "groups": translations(level.group()),
        "description": level.description().map(Phrase::plain),
        "descriptions": translations(level.description()),
        "width": board.width(),
        "height": board.height(),
        "mines": rules.mines(),
    });
    let options = json!(RuleOptions { grade, ..rules.options() });
    let outline = json!({
        "shape": level.shape(),
        "puzzle": level.puzzle(),
        "needs_guess": needs_guess.map(places),
        "grid": board.grid(),
        "wrap": board.wraps(),
        "warnings": warnings,
    });
    joined([heading, options, outline])
}

/// Returns one JSON object with the fields of all of `objects`, in order.
fn joined(objects: [Value; 3]) -> Value {
    objects.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}

fn translations(phrase: Option<&Phrase>) -> Value {
    phrase.map_or(json!({}), |phrase| json!(phrase.translations()))
}

fn edit(context: &Context) -> Result<()> {
    let file = context
        .shelf
        .editable_file()
        .map_err(|error| anyhow!(context.words().levels_error(&error)))?;
    let chosen = ["VISUAL", "EDITOR"]
        .iter()
        .find_map(|name| env::var(name).ok().filter(|text| !text.trim().is_empty()));
    let editor = chosen.unwrap_or_else(|| if cfg!(windows) { "notepad" } else { "vi" }.into());
    // No shell runs, and an absolute path cannot pass for an option.
    let words = match std::path::Path::new(&editor).is_file() {
        true => vec![editor.clone()],
        false => shlex::split(&editor).unwrap_or_default(),
    };
    let say = |name, editor: &str| context.say(name, &[("editor", &format!("{editor:?}"))]);
    let (program, options) =
        words.split_first().with_context(|| say("editor-unreadable", &editor))?;
    let status = (Command::new(program).args(options).arg(std::path::absolute(file)?).status())
        .with_context(|| say("editor-missing", program))?;
    if !status.success() {
        return Err(anyhow!(status).context(say("editor-failed", program)));
    }
    list(context)
}
