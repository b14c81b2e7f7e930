//! Every command takes these options. The comments on their fields are their `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use midend::{FRONTEND_ALIASES, FRONTEND_NAMES, Language};

pub(crate) const GLOBAL_HEADING: &str = "Options for every command";

#[derive(Debug, clap::Args)]
#[command(next_help_heading = GLOBAL_HEADING)]
pub(crate) struct GlobalArgs {
    /// Where to play: tui is the terminal, pixel a window, and web a browser [default: tui on a terminal, else pixel]
    #[arg(long, global = true, ignore_case = true, value_parser = frontend_parser())]
    pub(crate) frontend: Option<String>,
    /// With the web frontend, print its address and open no browser
    #[arg(long, global = true)]
    pub(crate) no_open: bool,
    /// Take the levels from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) levels: Option<PathBuf>,
    /// Speak en (English) or zh (Simplified Chinese)
    #[arg(long, global = true, value_parser = parse_language)]
    pub(crate) lang: Option<Language>,
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

/// Returns a parser that accepts a frontend's name or one of its aliases, and gives the name.
fn frontend_parser() -> impl TypedValueParser<Value = String> {
    let with_aliases = |&name: &&'static str| {
        let aliases = FRONTEND_ALIASES.iter().filter(|&&(_, meant)| meant == name);
        PossibleValue::new(name).aliases(aliases.map(|&(alias, _)| alias))
    };
    PossibleValuesParser::new(FRONTEND_NAMES.iter().map(with_aliases)).map(|word| {
        let word = word.to_lowercase();
        let found = FRONTEND_ALIASES.iter().find(|&&(alias, _)| alias == word);
        found.map_or(word, |&(_, name)| name.into())
    })
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en and zh")
}
