//! Checks that every language has every message, and that the midend fills each message's blanks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result, bail};

use crate::sources;

const MESSAGES: &str = "crates/midend/messages";
const LANGUAGE_LIST: &str = "crates/midend/src/words/language.rs";
const TERM_FILES: [&str; 2] = ["terms/hearts.ftl", "terms/mines.ftl"];
/// The English of these files is in the code, so Chinese is the model for them.
const TRANSLATION_FILES: [&str; 3] = ["zh/errors.ftl", "zh/level_notes.ftl", "zh/usage.ftl"];

/// The text of each message, by its key.
type Catalogue = BTreeMap<String, String>;

/// A call of `say!` or `translate!` whose key is written out.
struct Call {
    key: String,
    filled: BTreeSet<String>,
}

pub(crate) fn check() -> Result<()> {
    let faults = faults_under(Path::new(""))?;
    if !faults.is_empty() {
        bail!("{}", faults.join("\n"));
    }
    Ok(())
}

/// Returns the tag of each language, which is the name of its folder.
pub(crate) fn languages(root: &Path) -> Result<BTreeSet<String>> {
    let mut tags = BTreeSet::new();
    for entry in fs::read_dir(root.join(MESSAGES))? {
        let entry = entry?;
        if entry.path().is_dir() {
            tags.insert(entry.file_name().to_string_lossy().into_owned());
        }
    }
    Ok(tags)
}

fn faults_under(root: &Path) -> Result<Vec<String>> {
    let code = sources::under(&root.join("crates/midend/src"))?;
    let calls = Vec::from_iter(code.iter().flat_map(|(_, code)| calls_in(code)));
    let errors = Vec::from_iter(code.iter().flat_map(|(_, code)| errors_in(code)));
    let english = read_topics(&root.join(MESSAGES).join("en"))?;
    let list = read(&root.join(LANGUAGE_LIST))?;

    let mut to_translate = english.clone();
    for file in TRANSLATION_FILES {
        to_translate.extend(parse(&read(&root.join(MESSAGES).join(file))?));
    }

    let mut all_faults = Vec::new();
    for tag in languages(root)? {
        let folder = root.join(MESSAGES).join(&tag);
        let catalogue = read_topics(&folder)?;
        let mut faults = unfilled_blanks(&catalogue, &calls);
        if tag != "en" {
            faults.extend(differences(&catalogue, &to_translate));
            faults.extend(unfilled_blanks(&catalogue, &errors));
        }
        for file in TERM_FILES {
            let terms = parse(&read(&folder.join(file))?);
            let missing = missing_terms(&catalogue, &terms).into_iter();
            faults.extend(missing.map(|term| format!("{file} lacks -{term}")));
        }
        if !list.contains(&format!("({tag:?},")) {
            faults.push(format!("{LANGUAGE_LIST} does not list this language"));
        }
        all_faults.extend(faults.iter().map(|fault| format!("{tag}: {fault}")));
    }
    Ok(all_faults)
}

/// Lists the messages that only one catalogue has, and the blanks that only the translation has.
/// A translation may leave a blank out, as where it says "this cell" for a cell's name.
fn differences(catalogue: &Catalogue, english: &Catalogue) -> Vec<String> {
    let extra = catalogue.keys().filter(|&key| !english.contains_key(key));
    let mut faults = Vec::from_iter(extra.map(|key| format!("{key} is not in English")));
    for (key, original) in english {
        let Some(text) = catalogue.get(key) else {
            faults.push(format!("{key} is missing"));
            continue;
        };
        let own = blanks(text);
        let english_blanks = blanks(original);
        for blank in own.difference(&english_blanks) {
            faults.push(format!("{key} has ${blank}, which the English lacks"));
        }
    }
    faults
}

fn unfilled_blanks(catalogue: &Catalogue, calls: &[Call]) -> Vec<String> {
    let mut faults = Vec::new();
    for Call { key, filled } in calls {
        let Some(text) = catalogue.get(key) else {
            faults.push(format!("the code says {key}, which is missing"));
            continue;
        };
        for blank in blanks(text).difference(filled) {
            faults.push(format!("the code says {key} without ${blank}"));
        }
    }
    faults
}

fn missing_terms(catalogue: &Catalogue, terms: &Catalogue) -> BTreeSet<String> {
    let used = catalogue.values().flat_map(|text| names_after('-', text));
    let is_defined = |id: &str| terms.contains_key(id) || catalogue.contains_key(id);
    used.filter(|term| !is_defined(&format!("-{term}"))).collect()
}

fn blanks(text: &str) -> BTreeSet<String> {
    names_after('$', text)
}

/// Returns the names that follow `sign` just inside braces, as in `{ $count }` or `{ -heart }`.
fn names_after(sign: char, text: &str) -> BTreeSet<String> {
    let is_in_name = |symbol: &char| symbol.is_ascii_alphanumeric() || "_-".contains(*symbol);
    let placeables = text.split('{').skip(1);
    let named = placeables.filter_map(|inside| inside.trim_start().strip_prefix(sign));
    named.map(|rest| rest.chars().take_while(is_in_name).collect()).collect()
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

fn read_topics(folder: &Path) -> Result<Catalogue> {
    let mut catalogue = Catalogue::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            catalogue.extend(parse(&read(&path)?));
        }
    }
    Ok(with_references_filled(&catalogue))
}

/// Replaces each `{ other-key }` with that message's text, so that its blanks count too.
fn with_references_filled(catalogue: &Catalogue) -> Catalogue {
    let mut filled = catalogue.clone();
    for text in filled.values_mut() {
        let inside_braces = text.split(['{', '}']).skip(1);
        let others =
            Vec::from_iter(inside_braces.filter_map(|id| catalogue.get_key_value(id.trim())));
        for (key, other) in others {
            *text = text.replace(&format!("{{ {key} }}"), other);
        }
    }
    filled
}

/// Splits a file into its messages. The midend's tests check its syntax, with Fluent's own parser.
fn parse(file: &str) -> Catalogue {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        let is_continuation = line.starts_with([' ', '}']);
        if !is_continuation && let Some((key, text)) = line.split_once('=') {
            messages.push((key.trim().into(), text.into()));
        } else if let Some((_, text)) = messages.last_mut() {
            text.push_str(line);
        }
    }
    messages.into_iter().collect()
}

fn calls_in(code: &str) -> Vec<Call> {
    calls_of("say!(", 1, code)
}

/// Returns the calls of `translate!`, which also fills `$english` with the error's own words.
fn errors_in(code: &str) -> Vec<Call> {
    let mut calls = calls_of("translate!(", 2, code);
    for call in &mut calls {
        call.filled.insert("english".into());
    }
    calls
}

fn calls_of(opening: &str, key_index: usize, code: &str) -> Vec<Call> {
    let code = sources::without_comments(code);
    let calls = code.match_indices(opening).filter_map(|(at, name)| {
        let arguments = sources::bracketed_list(&code[at + name.len()..]);
        let key = arguments.get(key_index)?.strip_prefix('"')?.strip_suffix('"')?;
        let filled = arguments.iter().filter_map(|argument| argument.split_once(" ="));
        Some(Call { key: key.into(), filled: filled.map(|(blank, _)| blank.into()).collect() })
    });
    calls.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message_with_the_right_blanks() {
        let faults = faults_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn a_translation_is_compared_with_the_english() {
        let english = parse("# A note\nlost = Lost\nwon =\n    Won in { $time }\n");
        assert_eq!(
            differences(&parse("drew = Remis\nwon = Sieg in { $tiem }\n"), &english),
            ["drew is not in English", "lost is missing", "won has $tiem, which the English lacks",]
        );
    }

    #[test]
    fn the_code_must_fill_every_blank() {
        let catalogue = parse("won = { $name } won in { $time }\n");
        let code =
            r#"say!(words, "won", time = max(1, say!(cx.words(), "lost"))); say!(words, key)"#;
        assert_eq!(
            unfilled_blanks(&catalogue, &calls_in(code)),
            ["the code says won without $name", "the code says lost, which is missing"]
        );
    }

    #[test]
    fn an_error_is_given_its_english_but_must_fill_the_other_blanks() {
        let catalogue = parse("damaged = Zeile { $line } ({ $english })\n");
        let calls = errors_in(r#"translate!(self, error, "damaged")"#);
        assert_eq!(unfilled_blanks(&catalogue, &calls), ["the code says damaged without $line"]);
    }

    #[test]
    fn each_term_must_be_defined() {
        let catalogue = parse("left = One { -heart }, or two { -hearts }\n");
        assert_eq!(missing_terms(&catalogue, &parse("-heart = mine\n")), ["hearts".into()].into());
    }
}
