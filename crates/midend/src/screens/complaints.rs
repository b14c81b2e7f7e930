//! Warnings and errors are worded for a command line: they start in lower case, and put what is to
//! be typed between backticks. A screen shows a capital letter and quotation marks instead.

use view::{Item, Tone, View};

/// Changes every complaint of `view`. Other lines may be the player's own text, and stay as they are.
pub(super) fn make_sentences(view: &mut View<'_>) {
    let notes = view.panel.iter_mut().filter_map(|item| match item {
        Item::Note(line) => Some(line),
        _ => None,
    });
    let complaints = view.message.iter_mut().chain(notes).filter(|line| line.tone == Tone::Bad);
    let fault = view.document.as_mut().and_then(|document| document.fault.as_mut());
    for text in complaints.map(|line| &mut line.text).chain(fault.map(|fault| &mut fault.text)) {
        if !is_an_excerpt(text) {
            capitalise(text);
            *text = text.replace('`', "\"");
        }
    }
}

/// Whether `text` is a line of the player's file, which is shown as `12 | ...`.
fn is_an_excerpt(text: &str) -> bool {
    text.split_once(" |").is_some_and(|(number, _)| number.trim().parse::<usize>().is_ok())
}

/// Text that starts with a name, such as a file's or a key's, is left as it is.
fn capitalise(text: &mut str) {
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_ordinary = first_word.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_a_key = first_word.len() < 2 && first_word != "a";
    if is_ordinary && !is_a_key && first_word != "lovesweeper" {
        text[..1].make_ascii_uppercase();
    }
}
