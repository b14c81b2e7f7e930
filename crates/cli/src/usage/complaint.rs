//! This module reports a wrong command line in the player's language.

use std::{
    error::Error,
    ffi::OsString,
    io::{self, Write},
    num::ParseIntError,
    process,
};

use clap::{
    CommandFactory,
    error::{ContextKind, ContextValue, ErrorKind},
};
use files::printable;
use midend::{Home, Language, Profile, Words};
use replay::NotADay;

use super::{help, stray_word};
use crate::{args::Args, commands::autoplay::MOST_THREADS, shared::Mistake};

/// The exit status for a wrong command line, which is the same as clap's.
const USAGE_STATUS: i32 = 2;
/// A word from the command line is cut to this length when it is quoted.
const LONGEST_WORD: usize = 200;
/// A suggested correction is cut to this length.
const LONGEST_SUGGESTION: usize = 1000;

/// Ends the program over a mistake that a command found in its arguments.
pub(crate) fn exit_after_mistake(mistake: &Mistake, words: &Words) -> ! {
    if words.language() == Language::English {
        Args::command().error(ErrorKind::ValueValidation, mistake).exit();
    }
    exit_saying(&mistake.0, Vec::new(), words)
}

/// Ends the program once the parser has stopped at `line`. Prints the help that the line asks for,
/// or else the parser's `error`.
pub(crate) fn exit_after_parsing(error: &clap::Error, line: impl Iterator<Item = OsString>) -> ! {
    // The parser stops at the first `--help`, and `help` takes no options at all.
    let (language, line) = take_language(line);
    let profile = Profile::load(Home::find(), language);
    let words = profile.words();
    if let Err(page) = help::command(words).try_get_matches_from(&line)
        && let ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =
            page.kind()
    {
        page.exit();
    }
    if let Some(word) = refused_word(error)
        && let Some(meant) = stray_word::correction(word, &line, words)
    {
        let problem = words.command_line("stray-word", &[("word", &printable(word, LONGEST_WORD))]);
        let advice = words
            .command_line("did-you-mean", &[("meant", &printable(&meant, LONGEST_SUGGESTION))]);
        exit_saying(&problem, vec![advice], words);
    }
    match problem(error, words) {
        Some(problem) => exit_saying(&problem, advice(error, words), words),
        None => error.exit(),
    }
}

/// Returns the word that the parser could take neither for a command nor for an argument.
fn refused_word(error: &clap::Error) -> Option<&str> {
    let kind = match error.kind() {
        ErrorKind::InvalidSubcommand => ContextKind::InvalidSubcommand,
        ErrorKind::UnknownArgument => ContextKind::InvalidArg,
        _ => return None,
    };
    match error.get(kind)? {
        ContextValue::String(word) => Some(word),
        _ => None,
    }
}

/// Returns the language that `--lang` names, wherever it stands, and the line without it.
fn take_language(line: impl Iterator<Item = OsString>) -> (Option<Language>, Vec<OsString>) {
    let mut line = line.peekable();
    let mut language = None;
    let mut rest = Vec::new();

    let language_of = |tag: &OsString| Language::from_tag(tag.to_str()?);
    while let Some(word) = line.next_if(|word| word != "--") {
        let joined = word.to_str().and_then(|word| word.strip_prefix("--lang="));
        if let Some(named) = joined.and_then(Language::from_tag) {
            language = Some(named);
        } else if word == "--lang"
            && let Some(named) = line.peek().and_then(language_of)
        {
            language = Some(named);
            line.next();
        } else {
            rest.push(word);
        }
    }
    rest.extend(line);
    (language, rest)
}

fn exit_saying(problem: &str, advice: Vec<String>, words: &Words) -> ! {
    let mut lines = vec![words.command_line("error", &[("problem", problem)])];
    lines.extend(advice);
    lines.push(words.command_line("try-help", &[]));
    _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    process::exit(USAGE_STATUS)
}

/// Says what is wrong. Returns `None` for an error that has only the parser's own English.
fn problem(error: &clap::Error, words: &Words) -> Option<String> {
    let part = |kind| parts(error, kind).join(&words.command_line("comma", &[]));
    let argument = part(ContextKind::InvalidArg);
    let others = part(ContextKind::PriorArg);
    let value = part(ContextKind::InvalidValue);
    let command = part(ContextKind::InvalidSubcommand);

    let item = match error.kind() {
        ErrorKind::UnknownArgument => "unknown-argument",
        ErrorKind::InvalidSubcommand => "unknown-command",
        ErrorKind::MissingSubcommand => "no-command",
        ErrorKind::InvalidValue if value.is_empty() => "no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "bad-value",
        ErrorKind::TooManyValues => "extra-value",
        ErrorKind::MissingRequiredArgument => "missing",
        ErrorKind::ArgumentConflict if argument == others => "repeated",
        ErrorKind::ArgumentConflict if !others.is_empty() => "conflict",
        ErrorKind::InvalidUtf8 => "not-unicode",
        _ => return None,
    };
    let blanks =
        [("argument", &*argument), ("others", &others), ("value", &value), ("command", &command)];
    words.usage("mistake", item, &blanks)
}

/// Returns lines that say what would have been right.
fn advice(error: &clap::Error, words: &Words) -> Vec<String> {
    let mut lines = Vec::from_iter(wanted_value(error, words));
    for kind in [ContextKind::ValidValue, ContextKind::ValidSubcommand] {
        let values = parts(error, kind);
        if !values.is_empty() {
            lines.push(help::values_note(&values, words));
        }
    }
    for kind in
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]
    {
        // clap puts its likeliest suggestion last.
        if let Some(meant) = parts(error, kind).last() {
            lines.push(words.command_line("did-you-mean", &[("meant", meant)]));
        }
    }
    let usage = error.get(ContextKind::Usage).map(ContextValue::to_string);
    lines.extend(usage.map(|usage| help::with_translated_phrases(usage, words)));
    lines
}

/// Says what an option takes, if its own parser has refused a value.
fn wanted_value(error: &clap::Error, words: &Words) -> Option<String> {
    let cause = error.source()?;
    let argument = parts(error, ContextKind::InvalidArg).pop()?;
    let option = match cause.downcast_ref() {
        Some(NotADay::Shape) => "date",
        Some(NotADay::NoSuchDay) => "real-date",
        None => argument.trim_start_matches('-').split(' ').next()?,
    };
    let limits = [
        ("longest_side", engine::MAX_SIDE.to_string()),
        ("longest_code", race::RoomCode::MAX_LENGTH.to_string()),
        ("most_players", race::MAX_PLAYERS.to_string()),
        ("most_threads", MOST_THREADS.to_string()),
    ];
    let limits = Vec::from_iter(limits.iter().map(|(name, limit)| (*name, limit.as_str())));
    if let Some(wanted) = words.usage("wanted", option, &limits) {
        return Some(wanted);
    }
    if cause.is::<ParseIntError>()
        && let Some(wanted) = words.usage("wanted", "number", &[])
    {
        return Some(wanted);
    }
    Some(cause.to_string())
}

/// Returns the error's details of one kind. Some details are raw input, so all are made safe to show.
fn parts(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    let parts = match error.get(kind) {
        Some(ContextValue::String(part)) => std::slice::from_ref(part),
        Some(ContextValue::Strings(parts)) => parts,
        _ => &[],
    };
    parts.iter().map(|part| printable(part, LONGEST_WORD)).collect()
}

#[test]
fn the_language_is_found_anywhere_before_the_end_of_the_options() {
    for (line, language, rest) in [
        ("help --lang zh race", Some(Language::Chinese), "help race"),
        ("-h --lang=zh-CN", Some(Language::Chinese), "-h"),
        ("--lang fr -h", None, "--lang fr -h"),
        ("review -- --lang zh", None, "review -- --lang zh"),
    ] {
        let words = |line: &str| Vec::from_iter(line.split(' ').map(OsString::from));
        assert_eq!(take_language(words(line).into_iter()), (language, words(rest)));
    }
}
