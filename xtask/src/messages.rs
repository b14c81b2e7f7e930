//! Both languages have every message, and every message that the midend names exists.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Result, bail};

use crate::sources;

pub(crate) fn check() -> Result<()> {
    let english = catalogue("en")?;
    let chinese = catalogue("zh")?;
    let (english, chinese) = (defined(&english), defined(&chinese));
    if let Some(key) = english.symmetric_difference(&chinese).next() {
        bail!("the message {key} is in only one language");
    }
    for (path, code) in sources::under(Path::new("crates/midend/src"))? {
        if let Some(key) = said(&code).find(|key| !english.contains(key)) {
            bail!("{}: there is no message {key}", path.display());
        }
    }
    Ok(())
}

fn catalogue(language: &str) -> Result<String> {
    let topics = fs::read_dir(Path::new("crates/midend/messages").join(language))?;
    let files = topics.flatten().map(|topic| topic.path()).filter(|path| path.is_file());
    files.map(|file| Ok(fs::read_to_string(file)?)).collect()
}

fn defined(catalogue: &str) -> BTreeSet<&str> {
    let entries = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    entries.filter_map(|line| line.split(" =").next()).collect()
}

/// The keys that are written out in calls of `say!`.
fn said(code: &str) -> impl Iterator<Item = &str> {
    let second_arguments = code.split("say!(").skip(1).filter_map(|call| call.split(',').nth(1));
    let keys = second_arguments.filter_map(|key| key.trim().strip_prefix('"')?.split('"').next());
    // The macro's own documentation has that one.
    keys.filter(|&key| key != "key")
}

#[test]
fn keys_are_found_in_catalogues_and_in_code() {
    assert_eq!(defined("# note\nwon = You won\n    and more\nlost =\n"), ["lost", "won"].into());
    let code = r#"say!(words, "won", time = 1); say!(words, chosen); say!(self.words(), "lost")"#;
    assert_eq!(Vec::from_iter(said(code)), ["won", "lost"]);
}
