//! Fitting text into a width.

use crate::{Line, Tone};

/// Breaks `text` into lines no wider than `room`, in English and Chinese alike.
pub fn wrap(text: &str, room: i32, mut width_of: impl FnMut(&str) -> i32) -> Vec<&str> {
    let mut lines = Vec::new();
    // The line so far is `text[start..end]`, and its width is `used`.
    let (mut start, mut end) = (0, 0);
    let mut used = 0;
    // A path on Windows may break after each folder, as it does elsewhere.
    let with_slashes = text.replace('\\', "/");
    for (next, _) in unicode_linebreak::linebreaks(&with_slashes) {
        // An option such as `--room` would be typed wrongly if a line ended in its dashes.
        if next < text.len() && text[end..next].bytes().all(|byte| byte == b'-') {
            continue;
        }
        let word = width_of(text[end..next].trim_end());
        if end > start && used + word > room && word <= room {
            lines.push(text[start..end].trim_end());
            start = end;
            used = 0;
        }
        // A word wider than the line, such as a share code, breaks anywhere.
        for (offset, symbol) in text[end..next].char_indices() {
            let at = end + offset;
            let width = width_of(&text[at..at + symbol.len_utf8()]);
            if at > start && used + width > room && !symbol.is_whitespace() {
                lines.push(&text[start..at]);
                start = at;
                used = 0;
            }
            used += width;
        }
        end = next;
    }
    lines.push(text[start..].trim_end());
    lines
}

/// Returns `text`, or as much of it as fits in `room` with `...` after it.
pub fn shorten(text: &str, room: i32, mut width_of: impl FnMut(&str) -> i32) -> String {
    if width_of(text) <= room {
        return text.to_owned();
    }
    let mut used = width_of("...");
    let dots = if used <= room { "..." } else { "" };
    let kept = text.chars().take_while(|symbol| {
        used += width_of(symbol.encode_utf8(&mut [0; 4]));
        used <= room
    });
    kept.chain(dots.chars()).collect()
}

/// Returns as much of the end of `text` as fits in `room`.
pub fn tail(text: &str, room: i32, mut width_of: impl FnMut(&str) -> i32) -> &str {
    let mut used = 0;
    let kept = text.char_indices().rev().take_while(|&(at, symbol)| {
        used += width_of(&text[at..at + symbol.len_utf8()]);
        used <= room
    });
    kept.last().map_or("", |(start, _)| &text[start..])
}

/// Wraps paragraphs into no more than `most` lines. A paragraph that is cut short ends in `...`.
pub fn wrap_message(
    message: &[Line],
    room: i32,
    most: i32,
    mut width_of: impl FnMut(&str) -> i32,
) -> Vec<(String, Tone)> {
    let mut lines = Vec::new();
    for paragraph in message {
        let wrapped = wrap(&paragraph.text, room, &mut width_of);
        let left = (most.max(0) as usize).saturating_sub(lines.len());
        for (index, &line) in wrapped.iter().enumerate().take(left) {
            let text = match index + 1 == left && wrapped.len() > left {
                true => shorten(&format!("{line} ..."), room, &mut width_of),
                false => line.into(),
            };
            lines.push((text, paragraph.tone));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(text: &str) -> i32 {
        text.chars().count() as i32
    }

    #[test]
    fn lines_break_between_words_and_inside_long_ones() {
        assert_eq!(wrap("one two three", 7, count), ["one two", "three"]);
        assert_eq!(wrap("a bcdefghij", 4, count), ["a bc", "defg", "hij"]);
        assert_eq!(wrap("一二三。四", 3, count), ["一二", "三。四"]);
        assert_eq!(wrap(r"in home\levels", 9, count), [r"in home\", "levels"]);
        assert_eq!(wrap("join --room A", 8, count), ["join", "--room A"]);
        assert_eq!(shorten("Intermediate", 8, count), "Inter...");
    }
}
