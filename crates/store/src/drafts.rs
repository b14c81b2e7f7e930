//! `drafts.txt` holds the changes to the levels that the player has typed, and has yet to save.
//!
//! A draft is known by its contents. So if two processes go on from one draft, each adds its own,
//! and neither overwrites the other's.

use engine::RuleOptions;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Problem, Store, encoding,
    error::InFile,
    format::{check_title, json},
};

const TITLE: &str = "lovesweeper drafts";
const VERSION: u32 = 1;

/// Something that the player has changed, and what it was before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Draft {
    /// The levels file, in the editor.
    Levels {
        /// The text that the editor started from.
        original: String,
        /// The text as it has been changed.
        text: String,
    },
    /// The Custom form.
    Form {
        /// The name of the level that the form started from.
        level: String,
        /// What the form held at first.
        original: FormValues,
        /// What the form holds now.
        values: FormValues,
    },
}

/// The boxes and switches of the Custom form. A box may hold anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is named after its row")]
pub struct FormValues {
    pub name: String,
    pub width: String,
    pub height: String,
    pub mines: String,
    /// Whether the new level has the same puzzle as the level that the form started from.
    pub keeps_puzzle: bool,
    /// Whether the new level has the same holes as the level that the form started from.
    pub keeps_shape: bool,
    #[serde(flatten)]
    pub options: RuleOptions,
    pub is_hex: bool,
    pub wraps: bool,
}

/// A draft that begins, changes or ends.
#[derive(Clone, Debug)]
pub struct DraftChange {
    /// The draft to remove, if it is there.
    pub old: Option<Draft>,
    /// The draft to add.
    pub new: Option<Draft>,
}

impl Store {
    /// Reads the drafts, the latest last. A damaged line loses only its own draft.
    pub fn drafts(&self) -> Result<Vec<Draft>, Error> {
        let path = self.drafts_file();
        let file = self.storage.read_whole(&path).in_file(&path)?;
        let lines = lines_of(file.as_deref()).in_file(&path)?;
        Ok(lines.iter().filter_map(|line| draft_in(line)).collect())
    }

    /// Makes all of `changes`, or none. This waits for the disk.
    pub fn change_drafts(&self, changes: &[DraftChange]) -> Result<(), Error> {
        let path = self.drafts_file();
        let outcome = self.storage.update(&path, |file| {
            let mut lines = lines_of(file)?;
            for DraftChange { old, new } in changes {
                // Any copy of `new` goes too, so that the file holds it once, as the latest draft.
                let is_replaced =
                    |draft: Draft| old.as_ref() == Some(&draft) || new.as_ref() == Some(&draft);
                // A damaged line is kept, for whoever can mend it.
                lines.retain(|line| !draft_in(line).is_some_and(is_replaced));
                lines.extend(new.as_ref().map(json));
            }
            Ok::<_, Problem>(file_of(&lines))
        });
        // The outer error is the disk's. The inner one is a problem with what the file holds.
        let change_outcome = outcome.in_file(&path)?;
        change_outcome.in_file(&path)
    }
}

/// Returns every line but the title, wherever that is, and whatever line endings an editor has left.
/// Fails only if the title is from a newer release.
fn lines_of(file: Option<&[u8]>) -> Result<Vec<String>, Problem> {
    let text = encoding::as_written(file.unwrap_or_default());
    let mut lines = Vec::new();
    for line in String::from_utf8_lossy(&text).lines() {
        match check_title(line.as_bytes(), TITLE, VERSION) {
            Ok(_) => {}
            Err(Problem::Newer) => return Err(Problem::Newer),
            // This line is no title, so it is a draft, whole or damaged.
            Err(_) => lines.push(line.to_owned()),
        }
    }
    Ok(lines)
}

fn file_of(lines: &[String]) -> Vec<u8> {
    let mut text = format!("{TITLE} {VERSION}\n");
    for line in lines {
        text.extend([line, "\n"]);
    }
    text.into_bytes()
}

fn draft_in(line: &str) -> Option<Draft> {
    serde_json::from_str(line).ok()
}
