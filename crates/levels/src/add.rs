//! Adding one entry to a levels file, and touching nothing else in it.

use engine::{Grid, Start};
use textfile::{Document, FormProblem, Text, quoted};

use crate::{Error, Level, MAX_FILE_BYTES, Problem, parse};

/// The bytes of `text` with `level` as its last entry.
pub(crate) fn with_level(file: &str, text: &Text, level: &Level) -> Result<Vec<u8>, Error> {
    let source = text.as_str();
    let known = parse(file, source)?;
    if let Some(name) = level.all_names().find(|name| known.iter().any(|old| old.answers_to(name)))
    {
        return Err(Error::new(file, Problem::NameTaken(name.clone())));
    }

    let document = Document::new(file, source)?;
    let bracket = document.tidied().rfind(']').expect("the file parsed as a list");
    let entries = document.tidied()[..bracket].trim_end();
    // A full-width bracket is longer in the source than in the tidied text.
    let comma =
        (source.ceil_char_boundary(entries.len()), if entries.ends_with(',') { "" } else { "," });

    let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let line_start = source[..bracket].trim_end_matches([' ', '\t']);
    let lead = if line_start.ends_with('\n') { "" } else { newline };
    let line = format!("{lead}    {},{newline}", entry(level));
    let bytes = text.with_insertions(&[comma, (line_start.len(), &line)]);

    // The result may be past a limit; a file that would not load is never written.
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::new(file, FormProblem::TooLarge { mebibytes: MAX_FILE_BYTES >> 20 }));
    }
    parse(file, Text::decode(bytes.clone()).map_err(|error| Error::new(file, error))?.as_str())?;
    Ok(bytes)
}

fn entry(level: &Level) -> String {
    let (rules, board) = (level.rules(), level.rules().topology());
    let names: Vec<_> = level
        .names()
        .iter()
        .map(|(tag, name)| format!("{}: {}", quoted(tag), quoted(name)))
        .collect();
    let size = format!("width: {}, height: {}", board.width(), board.height());
    let fields = [
        Some(format!("name: {}", quoted(level.name()))),
        (!names.is_empty()).then(|| format!("names: {{{}}}", names.join(", "))),
        Some(level.shape().map_or(size, |rows| format!("shape: {rows:?}"))),
        Some(format!("mines: {}", rules.mines())),
        (rules.start() != Start::Opening).then(|| format!("start: {:?}", rules.start())),
        rules.no_guess().then(|| "no_guess: true".into()),
        rules.last_flag_ends().then(|| "last_flag_ends: true".into()),
        (board.grid() == Grid::Hex).then(|| "grid: Hex".into()),
        board.wraps().then(|| "wrap: true".into()),
    ];
    format!("({})", fields.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
