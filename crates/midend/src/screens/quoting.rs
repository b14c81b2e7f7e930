//! Warnings and errors put what is to be typed between backticks, as a command line does. A screen
//! shows quotation marks instead.

use view::{Item, Tone, View};

/// Changes every complaint of `view`. Other lines may be the player's own text, and stay as they are.
pub(super) fn replace_backticks(view: &mut View<'_>) {
    let notes = view.panel.iter_mut().filter_map(|item| match item {
        Item::Note(line) => Some(line),
        _ => None,
    });
    let complaints = view.message.iter_mut().chain(notes).filter(|line| line.tone == Tone::Bad);
    let fault = view.document.as_mut().and_then(|document| document.fault.as_mut());
    for text in complaints.map(|line| &mut line.text).chain(fault.map(|fault| &mut fault.text)) {
        if text.contains('`') && !is_an_excerpt(text) {
            *text = text.replace('`', "\"");
        }
    }
}

/// Whether `text` is a line of the player's file, which is shown as `12 | ...`.
fn is_an_excerpt(text: &str) -> bool {
    text.split_once(" |").is_some_and(|(number, _)| number.trim().parse::<usize>().is_ok())
}
