//! Joining modules into one script, in which each is a function that returns its exports.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::statement::{self, Statement};

type Read<'a> = &'a dyn Fn(&Path) -> Result<String>;

/// The module at `entry`, after all that it imports.
pub(super) fn of(entry: &Path, read: Read<'_>) -> Result<String> {
    let script = String::from("\"use strict\";\n");
    let mut bundle = Bundle { read, script, added: Vec::new(), importers: Vec::new() };
    bundle.add(entry)?;
    Ok(bundle.script)
}

struct Bundle<'a> {
    read: Read<'a>,
    script: String,
    added: Vec<PathBuf>,
    /// The modules that are waiting for the one in hand.
    importers: Vec<PathBuf>,
}

impl Bundle<'_> {
    /// Gives the number of the constant that holds its exports.
    fn add(&mut self, path: &Path) -> Result<usize> {
        if let Some(number) = self.added.iter().position(|added| added == path) {
            return Ok(number);
        }
        let is_circular = self.importers.iter().any(|importer| importer == path);
        ensure!(!is_circular, "{} imports itself, by way of others", path.display());

        self.importers.push(path.into());
        let body = self.body_of(path).with_context(|| format!("in {}", path.display()))?;
        self.importers.pop();

        let number = self.added.len();
        self.added.push(path.into());
        self.script += &format!("const $module{number} = (() => {{\n{body}\n}})();\n");
        Ok(number)
    }

    fn body_of(&mut self, path: &Path) -> Result<String> {
        let source = (self.read)(path)?;
        let (mut body, mut exports) = (String::new(), Vec::new());
        let mut rest = source.as_str();
        while !rest.is_empty() {
            if let Some((statement, after)) = statement::read(rest)? {
                match statement {
                    Statement::Import { pattern, from } => {
                        let number = self.add(&beside(path, from)?)?;
                        body += &format!("const {pattern} = $module{number};");
                    }
                    Statement::Export { name } => exports.push(name),
                    Statement::ExportList { names } => exports.extend(names),
                }
                rest = after;
            }
            let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
            body.extend([line, "\n"]);
            rest = after;
        }
        Ok(body + &format!("return {{ {} }};", exports.join(", ")))
    }
}

/// The one spelling of the path that `importer` calls `relative`.
fn beside(importer: &Path, relative: &str) -> Result<PathBuf> {
    ensure!(relative.starts_with('.'), "`{relative}` is not a relative path");
    let mut path = importer.with_file_name("");
    for step in Path::new(relative).components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir => _ = path.pop(),
            name => path.push(name),
        }
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(files: &[(&str, &str)]) -> Result<String> {
        of(Path::new(files[0].0), &|path| {
            let file = files.iter().find(|(name, _)| Path::new(name) == path);
            Ok(file.context("there is no such file")?.1.into())
        })
    }

    #[test]
    fn each_module_comes_once_and_before_its_importers() {
        let script = bundle(&[
            (
                "main.js",
                "import * as b from \"./in/b.js\";\nimport {\n  one as uno,\n} from \"./a.js\";",
            ),
            ("a.js", "export const one = 1;"),
            ("in/b.js", "import { one } from \"../a.js\";\nexport { one };"),
        ]);
        let expected = "\"use strict\";
const $module0 = (() => {\nconst one = 1;\nreturn { one };\n})();
const $module1 = (() => {\nconst { one } = $module0;\n\nreturn { one };\n})();
const $module2 = (() => {\nconst b = $module1;\nconst {\n  one: uno,\n} = $module0;\nreturn {  };\n})();
";
        assert_eq!(script.unwrap(), expected);
    }

    #[test]
    fn what_would_change_its_meaning_is_refused() {
        for (source, complaint) in [
            ("import { a } from \"./main.js\";", "imports itself"),
            ("import { a } from \"library\";", "not a relative path"),
            ("import a from \"./a.js\";", "only named exports"),
            ("export let count = 0;", "only a named constant"),
            ("export { a } from \"./a.js\";", "own names"),
        ] {
            let error = bundle(&[("main.js", source)]).unwrap_err();
            assert!(format!("{error:#}").contains(complaint), "{source}: {error:#}");
        }
    }
}
