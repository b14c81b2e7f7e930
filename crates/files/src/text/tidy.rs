//! Rewrites what was plainly meant as RON into RON: curly quotes, full-width punctuation, odd
//! spaces and `#` comments. Every byte offset stays the same, so that errors and edits can point
//! into the original.

use crate::FormProblem;

/// Returns the text without comments, or else the offset of a string or comment that never ends.
pub(crate) fn tidy(source: &str) -> Result<String, (usize, FormProblem)> {
    let mut out = String::with_capacity(source.len());
    let pad_to = |out: &mut String, length: usize| out.extend((out.len()..length).map(|_| ' '));
    let mut at = 0;
    while let Some(symbol) = source[at..].chars().next() {
        let rest = &source[at..];
        let plain = narrow(symbol);
        // A narrowed word or number gets its padding after it, not between its letters.
        if !(plain.is_alphanumeric() || plain == '_' || plain == '.') {
            pad_to(&mut out, at);
        }
        if let Some(length) = raw_string_length(rest) {
            out.push_str(&rest[..length]);
            at += length;
        } else if rest.starts_with("//") || plain == '#' {
            at += rest.find(['\n', '\r']).unwrap_or(rest.len());
        } else if rest.starts_with("/*") {
            at += block_comment_length(rest).ok_or((at, FormProblem::Unclosed("*/")))?;
        } else if let Some(closers) = closing_quotes(symbol) {
            let body = &rest[symbol.len_utf8()..];
            let (length, closer) =
                text_end(body, closers).ok_or((at, FormProblem::Unclosed("\"")))?;
            out.extend(["\"", &body[..length], "\""]);
            at += symbol.len_utf8() + length + closer.len_utf8();
        } else {
            out.push(plain);
            at += symbol.len_utf8();
        }
    }
    pad_to(&mut out, at);
    Ok(out)
}

/// Returns the ASCII that a full-width character or an odd space stands for.
fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Returns the quotes that may end a string, if `opener` begins one.
fn closing_quotes(opener: char) -> Option<&'static [char]> {
    match opener {
        '"' => Some(&['"']),
        '“' | '”' | '„' | '＂' => Some(&['”', '“', '＂', '"']),
        '\'' | '‘' | '’' => Some(&['\'', '’', '‘']),
        _ => None,
    }
}

/// Returns the offset and the quote at which a string ends, which must be on the same line.
fn text_end(body: &str, closers: &[char]) -> Option<(usize, char)> {
    let mut escaped = false;
    for (at, symbol) in body.char_indices().take_while(|&(_, symbol)| symbol != '\n') {
        if !escaped && closers.contains(&symbol) {
            return Some((at, symbol));
        }
        escaped = !escaped && symbol == '\\';
    }
    None
}

/// Returns the length of the raw string, such as `r#"text"#`, if `rest` begins with one.
fn raw_string_length(rest: &str) -> Option<usize> {
    let hashes = rest.strip_prefix('r')?.bytes().take_while(|&byte| byte == b'#').count();
    let body = rest[1 + hashes..].strip_prefix('"')?;
    let closer = format!("\"{}", "#".repeat(hashes));
    Some(body.find(&closer).map_or(rest.len(), |end| 2 + hashes + end + closer.len()))
}

/// Returns the length of the comment that begins `rest`, with any that are nested in it, or `None`
/// if it is never closed.
fn block_comment_length(rest: &str) -> Option<usize> {
    let mut depth = 1;
    let mut at = "/*".len();
    while depth > 0 {
        match rest.as_bytes().get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    Some(at)
}
