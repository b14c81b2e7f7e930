//! Keeping other people's text from acting as terminal codes, or as RON.

/// Returns true if `symbol` only draws itself: it neither controls a terminal, breaks the line, nor
/// reorders the text around it.
pub fn is_printable(symbol: char) -> bool {
    !symbol.is_control()
        && !matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns the first `limit` printable characters of `text`, with no space at either end.
pub fn printable(text: &str, limit: usize) -> String {
    let kept: String = text.trim().chars().filter(|&c| is_printable(c)).take(limit).collect();
    kept.trim().to_owned()
}

/// Returns `text` as a string in RON. The text should be [printable](is_printable) already.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// Returns a path as messages show it: [`printable`], and at most 1,000 characters.
pub fn printable_path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy(), 1000)
}
