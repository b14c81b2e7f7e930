//! Undoes what editors, mail and chat programs do to any text that passes through them.

use super::fence;

/// Returns the text as it was typed. Lines keep their numbers, for the errors.
pub(super) fn tidied(text: &str) -> String {
    // A file that was converted to CRLF twice has two CRs.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    // tmux pastes each LF as a CR, and so each CRLF as two. If any line ends in another way, then
    // two CRs are a blank line instead, and stay.
    let has_other_endings = text.replace("\r\r", "").contains(['\r', '\n']);
    let text = if has_other_endings { text } else { text.replace("\r\r", "\n") };
    // Markdown escapes a star, and word processors turn three dots into one character.
    let text = text.replace("\\*", "*").replace('…', "...");
    let text: String = text.chars().filter_map(plain).collect();
    let text: String = text.split_inclusive('\n').map(unquoted).collect();
    // A chat or a forum puts Markdown's code fences round a board.
    fence::unfenced(text)
}

/// Returns the character that `symbol` stands for, or `None` if it means nothing in any notation.
fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Quotation marks come from spreadsheets and from sentences.
        '"' | '“' | '”' => None,
        // These characters are invisible.
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{a0}' | '\u{3000}' => Some(' '),
        '−' => Some('-'),
        // A Chinese keyboard types these wide forms of ASCII.
        '。' => Some('.'),
        '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!')),
        _ => Some(symbol),
    }
}

/// Takes off the `>` that a reply puts before each line.
fn unquoted(line: &str) -> &str {
    let rest = line.trim_start_matches(' ');
    if rest.starts_with('>') { rest.trim_start_matches(['>', ' ']) } else { line }
}
