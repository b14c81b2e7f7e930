//! What the operating system says when it cannot read or write a file.

use std::io::{self, ErrorKind};

use super::{Words, say};

/// Those that a player is likely to meet. `AlreadyExists` comes of making a folder where a file is.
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
    pub(crate) fn system_error(&self, error: &io::Error) -> String {
        // A file that could be read, but not as text, may be reported as an error of its storage.
        if let Some(problem) = error.get_ref().and_then(|cause| cause.downcast_ref()) {
            return self.form_problem(problem);
        }
        self.system_error_of_kind(Some(error.kind()), error.to_string())
    }

    /// For an error of which only the text was kept.
    pub(super) fn system_message(&self, message: &str) -> String {
        self.system_error_of_kind(kind_in(message), message.to_owned())
    }

    fn system_error_of_kind(&self, kind: Option<ErrorKind>, english: String) -> String {
        match COMMON.iter().find(|&&(common, _)| Some(common) == kind) {
            Some((_, key)) => say!(self, key, english = english),
            None => english,
        }
    }
}

/// An error's text has the system's number for it, or else is the name of its kind.
fn kind_in(message: &str) -> Option<ErrorKind> {
    let Some((_, rest)) = message.split_once("(os error ") else {
        return COMMON.iter().map(|&(kind, _)| kind).find(|kind| kind.to_string() == message);
    };
    let (number, _) = rest.split_once(')')?;
    Some(io::Error::from_raw_os_error(number.parse().ok()?).kind())
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::words::Language;
    use session::host::MemoryHost;

    #[test]
    fn common_errors_are_chinese_even_when_only_their_text_is_left() {
        let words = Words::on(Rc::new(MemoryHost::default()), Language::Chinese);
        // This number is "not found" on every system.
        let numbered = io::Error::from_raw_os_error(2);
        for error in COMMON.map(|(kind, _)| io::Error::from(kind)).into_iter().chain([numbered]) {
            let said = words.system_error(&error);
            assert!(!said.contains(|letter: char| letter.is_ascii_alphabetic()), "{said}");
            assert_eq!(words.system_message(&error.to_string()), said);
        }
        assert_eq!(words.system_message("something rare"), "something rare");
    }
}
