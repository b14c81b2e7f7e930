//! Removes Markdown's code fences, which come along when a board is copied from a chat or a forum.

const FENCES: [&str; 2] = ["```", "~~~"];

/// Returns only what is inside the fences, if there are any. Lines keep their numbers, for errors.
pub(super) fn unfenced(text: String) -> String {
    let begins_a_line = |fence: &&str| text.lines().any(|line| line.trim().starts_with(fence));
    let Some(fence) = FENCES.into_iter().find(begins_a_line) else {
        let inline = text.trim().strip_prefix('`').and_then(|code| code.strip_suffix('`'));
        return inline.map(String::from).unwrap_or(text);
    };
    let mut kept = String::new();
    for (index, part) in text.split(fence).enumerate() {
        let is_inside = index % 2 == 1;
        if is_inside {
            // A fence may be longer than three characters.
            kept.push_str(without_language(part.trim_start_matches(['`', '~'])));
        } else {
            kept.extend(part.matches('\n'));
        }
    }
    kept
}

/// Removes a name such as `text` after the opening fence. In a chat, the first row may stand there.
fn without_language(block: &str) -> &str {
    let Some((first, _)) = block.split_once('\n') else { return block };
    let name = first.trim();
    let is_name = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "+-_".contains(symbol));
    let is_row = name.chars().all(|symbol| "HhFf012345678-".contains(symbol));
    let is_code = crate::code::starts(name).next() == Some(0);
    if is_name && !is_row && !is_code { &block[first.len()..] } else { block }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_fenced_is_kept_and_on_its_own_lines() {
        for (text, inside) in [
            ("```\n*.\n..\n```", "\n*.\n..\n"),
            ("Try this:\n```text\n*.\n```\nGood luck", "\n\n*.\n\n"),
            ("~~~~ txt\n*.\n~~~~", "\n*.\n"),
            ("```*.\n..```", "*.\n.."),
            ("```H1H\nHHH```", "H1H\nHHH"),
            ("```love1abc\n```", "love1abc\n"),
            ("```\n*.", "\n*."),
            ("```\nH1\n```\n```\n1H\n```", "\nH1\n\n\n1H\n"),
            (" `love1abc`\n", "love1abc"),
            ("# not ``` a fence\n*.", "# not ``` a fence\n*."),
        ] {
            assert_eq!(unfenced(text.into()), inside, "{text}");
        }
    }
}
