//! The `import` and `export` statements that the page uses. Each must begin a line.

use anyhow::{Context, Result, bail};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Statement<'a> {
    /// `pattern` binds the same names from the object of a module's exports.
    Import { pattern: String, from: &'a str },
    /// What follows the word `export` declares `name`.
    Export { name: &'a str },
    /// `export { a, b };`
    ExportList { names: Vec<&'a str> },
}

/// The statement that `text` begins with, if any, and the text that is left once it is taken out.
pub(super) fn read(text: &str) -> Result<Option<(Statement<'_>, &str)>> {
    if let Some(rest) = text.strip_prefix("import ") {
        import(rest).map(Some)
    } else if let Some(rest) = text.strip_prefix("export ") {
        export(rest).map(Some)
    } else {
        Ok(None)
    }
}

fn import(text: &str) -> Result<(Statement<'_>, &str)> {
    let (statement, rest) = text.split_once(';').context("an import needs its semicolon")?;
    let (names, from) = statement.split_once("from \"").context("an import needs `from \"`")?;
    let pattern = match names.trim().strip_prefix("* as ") {
        Some(name) => name.into(),
        None if names.starts_with('{') => names.trim().replace(" as ", ": "),
        None => bail!("only named exports can be imported"),
    };
    Ok((Statement::Import { pattern, from: from.trim_end_matches('"') }, rest))
}

fn export(text: &str) -> Result<(Statement<'_>, &str)> {
    if let Some(list) = text.strip_prefix('{') {
        let (names, rest) = list.split_once('}').context("a list of exports has no end")?;
        let Some(rest) = rest.strip_prefix(';').filter(|_| !names.contains(" as ")) else {
            bail!("a list of exports may hold only the module's own names");
        };
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
        return Ok((Statement::ExportList { names }, rest));
    }
    // An importer gets a copy of each export, so a `let` would not stay in step.
    let kinds =
        ["const ", "class ", "function ", "function* ", "async function ", "async function* "];
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let declared = kinds.iter().find_map(|kind| text.strip_prefix(kind));
    match declared.and_then(|declared| declared.split(|letter| !is_in_name(letter)).next()) {
        None | Some("") => bail!("only a named constant, class or function can be exported"),
        Some(name) => Ok((Statement::Export { name }, text)),
    }
}
