//! This module translates `--help`. clap takes the English from the comments on the arguments.

use clap::{Arg, Command, CommandFactory};
use midend::{Language, Words};

use crate::{args::Args, shared::GLOBAL_HEADING};

/// Returns clap's description of the command line, with its help in the language of `words`.
pub(crate) fn command(words: &Words) -> Command {
    let mut command = Args::command();
    if words.language() == Language::English {
        return command;
    }
    // Building adds `help`, `--help` and `--version`, which need translating like the rest.
    command.build();
    let environment = words.command_line("help-environment", &[]);
    translated(command.after_help(environment), words)
}

/// Puts into the player's language the headings and placeholders that clap has built in.
pub(crate) fn with_translated_phrases(mut text: String, words: &Words) -> String {
    let global_heading = format!("{GLOBAL_HEADING}:");
    for (english, item) in [
        ("Usage:", "usage"),
        ("Commands:", "commands"),
        ("Arguments:", "arguments"),
        ("Options:", "options"),
        (&global_heading, "global-options"),
        ("[OPTIONS]", "any-options"),
        ("[COMMAND]", "any-command"),
        ("<COMMAND>", "a-command"),
    ] {
        if let Some(phrase) = words.usage("help-phrase", item, &[]) {
            text = text.replace(english, &phrase);
        }
    }
    text
}

/// Returns a note such as `[possible values: a, b]`.
pub(crate) fn values_note(values: &[String], words: &Words) -> String {
    let values = values.join(&words.command_line("comma", &[]));
    words.command_line("help-values", &[("values", &values)])
}

fn translated(mut command: Command, words: &Words) -> Command {
    let name = command.get_name().to_owned();
    if let Some(about) = words.usage("help-command", &name, &[]) {
        command = command.about(about);
    }
    let mut command = command
        .mut_args(|argument| translated_argument(argument, &name, words))
        .mut_subcommands(|subcommand| translated(subcommand, words));
    let page = command.render_help().ansi().to_string();
    command.override_help(with_translated_phrases(page, words))
}

fn translated_argument(argument: Arg, command: &str, words: &Words) -> Arg {
    let Some(meaning) = meaning_of(&argument, command, words) else { return argument };
    if !argument.get_action().takes_values() {
        return argument.help(meaning);
    }
    let mut parts = vec![meaning];
    if let Some(default) = argument.get_default_values().first() {
        parts.push(words.command_line("help-default", &[("value", &default.to_string_lossy())]));
    }
    let explained = |value: &str| match meaning_of_value(&argument, value, words) {
        Some(meaning) => {
            words.command_line("help-explained-value", &[("value", value), ("meaning", &meaning)])
        }
        None => value.to_owned(),
    };
    let values = argument.get_possible_values();
    let values = Vec::from_iter(values.iter().map(|value| explained(value.get_name())));
    if !values.is_empty() {
        parts.push(values_note(&values, words));
    }
    argument.help(parts.join(" ")).hide_default_value(true).hide_possible_values(true)
}

fn meaning_of(argument: &Arg, command: &str, words: &Words) -> Option<String> {
    let name = argument.get_id().as_str();
    words
        .usage("help-argument", &format!("{command}-{name}"), &[])
        .or_else(|| words.usage("help-argument", name, &[]))
}

fn meaning_of_value(argument: &Arg, value: &str, words: &Words) -> Option<String> {
    words.usage("help-value", &format!("{}-{value}", argument.get_id()), &[])
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn with_descendants(command: &Command) -> Vec<&Command> {
        [command].into_iter().chain(command.get_subcommands().flat_map(with_descendants)).collect()
    }

    #[test]
    fn every_command_argument_and_value_has_its_own_chinese() {
        let words = Words::new(Language::Chinese);
        let mut root = Args::command();
        root.build();
        // A new argument must not borrow the Chinese of another that has the same name.
        let mut english_of = HashMap::new();
        for command in with_descendants(&root) {
            let name = command.get_name();
            assert!(words.usage("help-command", name, &[]).is_some(), "{name}");
            for argument in command.get_arguments() {
                let id = argument.get_id();
                let chinese = meaning_of(argument, name, &words);
                let chinese = chinese.unwrap_or_else(|| panic!("{name} {id} has no Chinese"));
                if id != "help" {
                    let english = argument.get_help();
                    assert_eq!(*english_of.entry(chinese).or_insert(english), english, "{name}");
                }
                for value in argument.get_possible_values() {
                    let chinese = meaning_of_value(argument, value.get_name(), &words);
                    assert!(value.get_help().is_none() || chinese.is_some(), "{id} {value:?}");
                }
            }
        }
    }

    #[test]
    fn no_english_is_left_on_any_page() {
        let root = command(&Words::new(Language::Chinese));
        for command in with_descendants(&root) {
            let page = command.clone().render_long_help().to_string();
            for line in page.lines().filter(|line| !line.is_empty()) {
                assert!(!line.is_ascii(), "{line}");
            }
            for english in ["Usage", "OPTIONS", "COMMAND", "default:", "ossible values"] {
                assert!(!page.contains(english), "{page}");
            }
        }
    }
}
