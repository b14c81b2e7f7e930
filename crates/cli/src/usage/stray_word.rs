//! This module suggests the option or command that a word lacks, as in `lovesweeper expert`.

use std::{ffi::OsString, path::Path};

use clap::{CommandFactory, Parser, error::ErrorKind};
use midend::{Launch, Words};
use store::GameFile;

use crate::{
    args::Args,
    shared::{known_board, parse_size, read, shelf},
};

/// Returns what to write in place of `word`, which the parser has refused in `line`.
pub(crate) fn correction(word: &str, line: &[OsString], words: &Words) -> Option<String> {
    let place = line.iter().position(|typed| typed == word)?;
    let (prefix, value) = prefix_and_value(word, line, words)?;

    // Not every command takes every option. A `--mines` that is still missing is asked for later.
    let mut mended = line.to_vec();
    mended.splice(place..=place, [prefix.into(), OsString::from(&value)]);
    if Args::try_parse_from(mended)
        .is_err_and(|error| error.kind() != ErrorKind::MissingRequiredArgument)
    {
        return None;
    }

    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_.:,/\\".contains(symbol);
    if value.chars().all(is_plain) {
        Some(format!("{prefix} {value}"))
    } else {
        Some(format!("{prefix} \"{value}\""))
    }
}

/// Returns the option or command that takes `word`, and the best spelling of `word`.
fn prefix_and_value(
    word: &str,
    line: &[OsString],
    words: &Words,
) -> Option<(&'static str, String)> {
    if let Some(name) = level_name(word, line) {
        return Some(("--level", name));
    }
    let is_file = Path::new(word).is_file();
    let prefix = if parse_size(word).is_ok() {
        "--size"
    } else if Args::try_parse_from(["lovesweeper", "--frontend", word]).is_ok() {
        "--frontend"
    } else if is_file && read(word.as_ref()).is_ok_and(|bytes| is_single_replay(&bytes)) {
        "watch"
    } else if (is_file || Launch::from_text(word).is_ok())
        && known_board(word.as_ref(), words).is_ok()
    {
        "--board"
    } else {
        return None;
    };
    Some((prefix, word.into()))
}

fn is_single_replay(bytes: &[u8]) -> bool {
    GameFile::is_one(bytes) || replay::import(bytes).is_ok()
}

fn level_name(word: &str, line: &[OsString]) -> Option<String> {
    let options = Args::command().ignore_errors(true).try_get_matches_from(line).ok()?;
    let list = shelf(options.get_one("levels").cloned()).load().ok()?;
    Some(list.find(word)?.name().into())
}
