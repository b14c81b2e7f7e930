//! The secret is the first folder of a URL, which only those who are welcome know.

use std::hint::black_box;

use midend::host::Invitation;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// A secret's letter case does not matter, because a room code may be typed by hand.
pub(super) struct Secret(String);

impl Secret {
    pub(super) fn random() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    pub(super) fn chosen(text: String) -> Self {
        // A browser would take a folder of nothing but dots for a step up.
        let is_dots = text.chars().all(|symbol| symbol == '.');
        Self(if is_dots { format!("-{text}") } else { text })
    }

    /// Returns the secret as it is written in a URL.
    pub(super) fn folder(&self) -> String {
        utf8_percent_encode(&self.0, NON_ALPHANUMERIC).to_string()
    }

    /// Returns whether `value`, as a form sends it, is the secret or an invitation that holds it.
    /// Spaces do not matter in a room code.
    pub(super) fn is_typed_as(&self, value: &str) -> bool {
        let value = value.replace('+', " ");
        let typed = percent_decode_str(&value).decode_utf8_lossy();
        let is_code = |code: String| !code.is_empty() && self.is(&Self::chosen(code).folder());
        is_code(typed.split_whitespace().collect())
            || Invitation::find(&typed).is_some_and(|found| is_code(found.room.to_string()))
    }

    /// Returns whether `folder` is the secret, in a time that does not depend on how much of it is
    /// right. The length is no secret.
    pub(super) fn is(&self, folder: &str) -> bool {
        let guess = percent_decode_str(folder).decode_utf8_lossy().to_uppercase();
        let secret = self.0.to_uppercase();
        let pairs = secret.bytes().zip(guess.bytes());
        let difference =
            pairs.fold(0, |so_far, (ours, theirs)| black_box(so_far | (ours ^ theirs)));
        guess.len() == secret.len() && difference == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_secret_will_do() {
        let secret = Secret::chosen("C0FFEE".into());
        assert!(secret.is("C0FFEE") && secret.is("c0ffee"));
        for guess in ["", "c0ffe", "c0ffee0", "d0ffee", "c0ffef"] {
            assert!(!secret.is(guess), "{guess}");
        }
        assert!(!Secret::random().is(&Secret::random().folder()));
    }

    #[test]
    fn a_room_code_stays_one_folder_whatever_it_holds() {
        for code in ["爱心", "A/B?C#D", "\"><B>", "..", "100%"] {
            let secret = Secret::chosen(code.into());
            let folder = secret.folder();
            assert!(folder.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '%'));
            assert!(secret.is(&folder), "{code}");
            let typed = utf8_percent_encode(code, NON_ALPHANUMERIC);
            assert!(secret.is_typed_as(&format!("{typed}+")), "{code}");
        }
    }
}
