//! Better advice for the mistakes that people make in a level than RON alone can give.

use files::{FormProblem, Wanted};

use crate::{Error, Problem};

/// The example that an error gives of a text.
pub(crate) const IN_QUOTES: &str = r#""Mine", in quotes"#;

/// Each field, and what else people call it, in lower case and without underscores.
const OTHER_NAMES: &[(&str, &[&str])] = &[
    ("mines", &["hearts", "heart", "bombs", "bomb", "count", "minecount", "nummines", "雷数"]),
    ("density", &["percent", "percentage", "ratio", "密度"]),
    ("width", &["w", "columns", "cols", "宽", "宽度"]),
    ("height", &["h", "rows", "高", "高度"]),
    ("name", &["title", "label", "level", "名称", "名字"]),
    ("group", &["category", "section", "heading"]),
    ("description", &["desc", "about", "note", "comment"]),
    ("base", &["from", "extends", "inherits", "parent", "basedon", "like", "基于"]),
    ("grid", &["hex", "hexagons"]),
    ("wrap", &["torus", "wraparound"]),
    ("shape", &["mask"]),
    ("no_guess", &["ng", "noguessing", "solvable"]),
    ("grade", &["difficulty", "难度"]),
    ("guesses", &["guess", "guessing", "fair", "fairguesses", "strict", "luck", "猜测"]),
    ("lives", &["life", "hp", "health", "tries", "mistakes", "生命"]),
    ("puzzle", &["board", "layout", "map", "谜题", "残局"]),
];

/// Returns `error` with better advice, if there is any for the field that it is about.
pub(crate) fn advised(mut error: Error) -> Error {
    let better = match &error.problem {
        Problem::Form(
            FormProblem::UnknownField { found, .. } | FormProblem::MisspeltField { found, .. },
        ) if is_size(found) => {
            let rest_of_line = error.excerpt.as_ref().map_or("", |excerpt| &excerpt.after);
            Some(size_as_two_fields(rest_of_line.trim_start_matches(char::is_alphabetic)))
        }
        Problem::Form(FormProblem::NotAValue { field, found }) if is_size(field) => {
            Some(size_as_two_fields(found))
        }
        Problem::Form(
            FormProblem::UnknownField { found, .. } | FormProblem::MisspeltField { found, .. },
        ) => misnamed_field(found),
        Problem::Form(FormProblem::NotAValue { field, found }) if found.ends_with('%') => {
            wrong_value(field, found)
        }
        Problem::Form(FormProblem::NotAValue { field, found }) => {
            misnamed_field(field).or_else(|| wrong_value(field, found))
        }
        _ => None,
    };
    if let Some(problem) = better {
        error.problem = problem;
    }
    error
}

/// Returns the advice for a count of mines that is written as `value`, if that is a percentage.
pub(crate) fn mines_in_percent(value: &str) -> Option<Problem> {
    let number = value.trim_matches('"').strip_suffix('%')?.replace(' ', "").replace(',', ".");
    let is_a_number = number.len() <= 20 && number.parse::<f64>().is_ok();
    is_a_number.then_some(Problem::MinesInPercent(number))
}

fn is_size(field: &str) -> bool {
    ["size", "dimensions", "尺寸", "大小"].contains(&&*field.to_lowercase())
}

/// Returns the advice for a size such as `"30x16"`, `(30, 16)` or `9`, with which `text` begins.
fn size_as_two_fields(text: &str) -> Problem {
    let is_past_the_size = |symbol: char| symbol.is_alphabetic() && !matches!(symbol, 'x' | 'X');
    let size = text.split(is_past_the_size).next().unwrap_or_default();
    let mut numbers = size.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse);
    match (numbers.next(), numbers.next()) {
        (Some(width), height) => Problem::SizeAsOneField { width, height: height.unwrap_or(width) },
        (None, _) => Problem::SizeAsOneField { width: 30, height: 16 },
    }
}

/// Returns the advice for `found`, if that is what people call one of the fields.
fn misnamed_field(found: &str) -> Option<Problem> {
    let meant = field_meant_by(found)?;
    Some(FormProblem::MisspeltField { found: found.into(), meant }.into())
}

fn field_meant_by(found: &str) -> Option<&'static str> {
    let word = found.to_lowercase().replace('_', "");
    OTHER_NAMES.iter().find(|(_, others)| others.contains(&&*word)).map(|&(field, _)| field)
}

/// Returns the advice that says what kind of value `field` takes in place of `found`.
fn wrong_value(field: &str, found: &str) -> Option<Problem> {
    let (field, wanted) = match field_meant_by(field).unwrap_or(field) {
        "mines" if let Some(problem) = mines_in_percent(found) => return Some(problem),
        "mines" => ("mines", Wanted::WholeNumber),
        "width" => ("width", Wanted::WholeNumber),
        "height" => ("height", Wanted::WholeNumber),
        "lives" => ("lives", Wanted::WholeNumber),
        "density" => ("density", Wanted::Like("18.5")),
        "name" => ("name", Wanted::Like(IN_QUOTES)),
        "group" => ("group", Wanted::Like(IN_QUOTES)),
        "description" => ("description", Wanted::Like(IN_QUOTES)),
        _ => return None,
    };
    Some(FormProblem::Value { field, wanted }.into())
}
