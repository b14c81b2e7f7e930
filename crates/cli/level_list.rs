//! `lovesweeper levels` and `lovesweeper levels edit`

use std::{env, process::Command};

use anyhow::{Context as _, Result, anyhow, ensure};
use levels::Level;
use serde_json::{Value, json};

use crate::context::{Context, notice, print};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum LevelsAction {
    /// Open the levels file in your editor, then check it
    Edit,
}

pub(crate) fn run(context: &Context, action: Option<LevelsAction>) -> Result<()> {
    match action {
        None => list(context),
        Some(LevelsAction::Edit) => edit(context),
    }
}

fn list(context: &Context) -> Result<()> {
    let (list, words) = (context.levels()?, context.words());
    if context.json {
        notice(words.source(&list))
    } else {
        print(words.source(&list))?
    }
    list.levels.iter().try_for_each(|level| context.print(|| fields(level), || words.level(level)))
}

fn fields(level: &Level) -> Value {
    let (rules, board) = (level.rules(), level.rules().topology());
    json!({
        "name": level.name(),
        "names": level.names(),
        "width": board.width(),
        "height": board.height(),
        "mines": rules.mines(),
        "start": rules.start(),
        "no_guess": rules.no_guess(),
        "last_flag_ends": rules.last_flag_ends(),
        "shape": level.shape(),
        "grid": board.grid(),
        "wrap": board.wraps(),
    })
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
    let (program, options) =
        words.split_first().with_context(|| format!("cannot read the editor {editor:?}"))?;
    let status = (Command::new(program).args(options).arg(std::path::absolute(file)?).status())
        .with_context(|| format!("cannot run the editor {program:?} (set EDITOR to yours)"))?;
    ensure!(status.success(), "the editor {program:?} failed: {status}");
    list(context)
}
