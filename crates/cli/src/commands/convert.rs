//! `lovesweeper convert` rewrites a text file as UTF-8, and keeps a backup.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context as _, Result, anyhow};
use files::{Encoding, FormProblem, Text};
use serde_json::json;
use store::Store;

use crate::shared::{Context, shown};

#[derive(Debug, clap::Args)]
pub(crate) struct ConvertArgs {
    /// A text file, such as levels.ron
    file: PathBuf,
    /// The encoding that the file has now, such as gbk, big5, euc-kr or windows-1252
    #[arg(long, value_name = "ENCODING", value_parser = parse_encoding)]
    from: &'static Encoding,
    /// Convert the file even if it can be read as UTF-8
    #[arg(long)]
    force: bool,
}

/// Why a file is left as it is.
enum Refusal {
    AlreadyUtf8,
    Unreadable(FormProblem),
}

pub(crate) fn run(context: &Context, args: &ConvertArgs) -> Result<()> {
    let file = shown(&args.file);
    // An update makes the file's folder, which must not happen for a mistyped path.
    fs::metadata(&args.file).context(file.clone())?;

    let store = Store::at(context.profile.home().data());
    let outcome = store.storage().update_with_backup(&args.file, |old| args.to_utf8(old));
    match outcome.context(file.clone())? {
        Ok(backup) => report(context, &file, Some(&backup)),
        Err(Refusal::AlreadyUtf8) => report(context, &file, None),
        Err(Refusal::Unreadable(FormProblem::Encoding { line })) => {
            let line = line.to_string();
            let blanks = [("file", &*file), ("line", &line), ("encoding", args.from.name())];
            Err(anyhow!(context.say("convert-misfit", &blanks)))
        }
        Err(Refusal::Unreadable(problem)) => Err(problem).context(file),
    }
}

impl ConvertArgs {
    fn to_utf8(&self, old: &[u8]) -> Result<Vec<u8>, Refusal> {
        // Converting a file for a second time would garble it.
        let is_utf8 = str::from_utf8(old).is_ok() && Text::decode(old.to_vec()).is_ok();
        if is_utf8 && !self.force {
            return Err(Refusal::AlreadyUtf8);
        }
        let text = Text::decode_as(self.from, old).map_err(Refusal::Unreadable)?;
        Ok(text.as_str().into())
    }
}

/// Prints the outcome. A file that needed no change has no `backup`.
fn report(context: &Context, file: &str, backup: Option<&Path>) -> Result<()> {
    let backup = backup.map(shown);
    let json = || json!({ "file": file, "converted": backup.is_some(), "backup": backup });
    context.print(json, || match &backup {
        Some(backup) => context.say("converted", &[("file", file), ("backup", backup)]),
        None => context.say("convert-needless", &[("file", file)]),
    })
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("name an encoding such as gbk, big5, euc-kr, shift_jis, windows-1252 or utf-16le")
}
