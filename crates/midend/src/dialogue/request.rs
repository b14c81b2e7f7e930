//! From a typed line to what it asks for.

use engine::Signal;

use crate::frontend::narrow;

/// Cells, numbers and names are still as they were typed: their meaning depends on the game.
#[derive(Clone, Copy)]
pub(super) enum Request<'a> {
    Move(Signal, &'a str),
    Around(&'a str),
    Read(Direction, &'a str),
    Show,
    Status,
    Hint,
    Review,
    /// Through a replay, by so many moves.
    Step(isize),
    Code,
    Levels,
    Level(&'a str),
    New,
    Retry,
    Undo,
    Resume,
    Ordinary,
    NextRound,
    StopRound,
    Standings,
    Help,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Row,
    Column,
}

/// A line, as its first word in plain small letters and the rest as it was.
pub(super) struct Typed<'a> {
    verb: String,
    rest: &'a str,
}

impl<'a> Typed<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Self {
            verb: verb.chars().map(narrow).collect::<String>().to_lowercase(),
            rest: rest.trim(),
        }
    }

    pub(super) fn request(&self) -> Option<Request<'a>> {
        Some(match (self.verb.as_str(), self.rest) {
            ("open", cell) => Request::Move(Signal::Open, cell),
            ("flag", cell) => Request::Move(Signal::Flag, cell),
            ("chord", cell) => Request::Move(Signal::Chord, cell),
            ("around", cell) => Request::Around(cell),
            ("row", number) => Request::Read(Direction::Row, number),
            ("column", number) => Request::Read(Direction::Column, number),
            ("show", "") => Request::Show,
            ("status", "") => Request::Status,
            ("hint", "") => Request::Hint,
            ("review", "") => Request::Review,
            ("next", "") => Request::Step(1),
            ("previous", "") => Request::Step(-1),
            ("code", "") => Request::Code,
            ("levels", "") => Request::Levels,
            ("level", name) if !name.is_empty() => Request::Level(name),
            ("new", "") => Request::New,
            ("retry", "") => Request::Retry,
            ("undo", "") => Request::Undo,
            ("resume", "") => Request::Resume,
            ("ordinary", "") => Request::Ordinary,
            ("start" | "rematch", "") => Request::NextRound,
            ("stop", "") => Request::StopRound,
            ("standings", "") => Request::Standings,
            ("help", "") => Request::Help,
            ("quit", "") => Request::Quit,
            _ => return None,
        })
    }

    /// Short, and safe to say back.
    pub(super) fn echo(&self) -> String {
        textfile::printable(&format!("{} {}", self.verb, self.rest), 60)
    }
}
