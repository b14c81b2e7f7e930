//! What the machine cannot do: read or write a file, or run a frontend.

use std::io::{self, ErrorKind};

use view::Missing;

use super::translate;
use crate::words::{Words, say};

/// The errors that a player is likely to meet. Making a folder where a file is gives `AlreadyExists`.
const COMMON: [(ErrorKind, &str); 9] = [
    (ErrorKind::NotFound, "system-not-found"),
    (ErrorKind::PermissionDenied, "system-no-permission"),
    (ErrorKind::ReadOnlyFilesystem, "system-read-only"),
    (ErrorKind::StorageFull, "system-no-space"),
    (ErrorKind::QuotaExceeded, "system-no-space"),
    (ErrorKind::FileTooLarge, "system-too-large"),
    (ErrorKind::IsADirectory, "system-is-a-folder"),
    (ErrorKind::NotADirectory, "system-file-in-the-way"),
    (ErrorKind::AlreadyExists, "system-file-in-the-way"),
];

impl Words {
    /// Says why a frontend cannot run here, and which to try.
    pub fn missing(&self, missing: Missing) -> String {
        match missing {
            Missing::Terminal => say!(self, "missing-terminal"),
            Missing::Display => say!(self, "missing-display"),
        }
    }

    pub(crate) fn system_error(&self, error: &io::Error) -> String {
        // A file that could be read, but not as text, may be reported as an error of its storage.
        if let Some(problem) = error.get_ref().and_then(|cause| cause.downcast_ref()) {
            return self.form_problem(problem);
        }
        match COMMON.iter().find(|(kind, _)| *kind == error.kind()) {
            Some((_, key)) => translate!(self, error, key),
            None => error.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::words::Language;

    #[test]
    fn common_errors_are_chinese_alone_and_as_the_problem_of_a_file() {
        let words = Words::new(Language::Chinese);
        // This number is "not found" on every system.
        let numbered = io::Error::from_raw_os_error(2);
        for error in COMMON.map(|(kind, _)| io::Error::from(kind)).into_iter().chain([numbered]) {
            let said = words.system_error(&error);
            assert!(!said.contains(|letter: char| letter.is_ascii_alphabetic()), "{said}");
            assert_eq!(words.form_problem(&error.into()), said);
        }
        assert_eq!(words.system_error(&io::Error::other("something rare")), "something rare");
    }
}
