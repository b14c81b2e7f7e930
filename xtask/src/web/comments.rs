//! Leaving out of scripts and style sheets what only their readers need.

/// Without indentation, blank lines, or the comments that begin a line. Anything later in a line
/// stays, since only a parser could tell a comment there from a string.
pub(super) fn without(source: &str) -> String {
    let mut kept = String::new();
    let mut is_in_template = false;
    let mut rest = source;
    while !rest.is_empty() {
        if !is_in_template {
            rest = after_comments(rest);
        }
        let (line, after) = rest.split_at(rest.find('\n').map_or(rest.len(), |end| end + 1));
        is_in_template ^= line.matches('`').count() % 2 == 1;
        kept += line;
        rest = after;
    }
    kept
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return text,
        };
        text = text[2..].split_once(end).map_or("", |(_, after)| after);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_that_begin_a_line_go() {
        let source = "// One `.\n\n/**\n * Two.\n */\nf(\n  /** @type {T} */ (a),\n);\n// End.";
        assert_eq!(without(source), "f(\n(a),\n);\n");
    }

    #[test]
    fn strings_are_left_whole() {
        let source = "f(\"http://a/*\");\ng(`\n  // text\n\n`);\n";
        assert_eq!(without(source), source);
    }
}
