//! Parsing a typed line into the request that it makes.

use engine::Signal;
use view::narrow;

use super::vocabulary::{Verb, readings};

/// What a line asks for. Cells, numbers and names are still as they were typed, since their meaning
/// depends on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request<'a> {
    Move(Signal, &'a str),
    /// Read the unfinished numbers near this cell, or else near the last move.
    Numbers(&'a str),
    MoreNumbers,
    Around(&'a str),
    Read(Direction, &'a str),
    Show,
    /// Show every mine of a lost board that has kept them hidden.
    ShowAll,
    Position,
    Status,
    Hint,
    /// Give the odds of these cells, or else of the board.
    Odds(&'a str),
    Pause,
    /// Say why the latest life, or the game, was lost.
    Why,
    Review,
    /// Go forwards or backwards through a replay by this many moves. Elsewhere, one step forwards
    /// leads to the next exercise or puzzle.
    Step(isize),
    Code,
    Levels,
    Level(&'a str),
    /// Read the record of this level, or else of the latest few.
    Records(&'a str),
    /// Play the daily board of this date, or else of today.
    Daily(&'a str),
    /// Read the results of this month's daily boards, or of the month that is named.
    Calendar(&'a str),
    New,
    Retry,
    Undo,
    Resume,
    Ordinary,
    Learn(Study<'a>),
    NextRound,
    StopRound,
    Standings,
    Help,
    Quit,
}

/// What is asked of the school.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Study<'a> {
    Overview,
    Lessons,
    /// Begin the lesson of this number, or else the next one.
    Lesson(&'a str),
    Drills,
    /// Drill this pattern, or else the one that most needs it.
    Drill(&'a str),
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Row,
    Column,
}

impl<'a> Request<'a> {
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let mut readings = readings(line).into_iter();
        let with_verb = readings.find_map(|(verb, rest)| Self::with_verb(verb, rest));
        with_verb.or_else(|| Self::without_verb(without_full_stop(line)))
    }

    fn with_verb(verb: Verb, name: &'a str) -> Option<Self> {
        Some(match (verb, without_full_stop(name)) {
            (Verb::Open, cells) => Self::Move(Signal::Open, cells),
            (Verb::Flag, cells) => Self::Move(Signal::Flag, cells),
            (Verb::Chord, cells) => Self::Move(Signal::Chord, cells),
            (Verb::Numbers, cell) => Self::Numbers(cell),
            (Verb::More, "") => Self::MoreNumbers,
            (Verb::Around, cells) => Self::Around(cells),
            (Verb::Row, number) => Self::Read(Direction::Row, number),
            (Verb::Column, number) => Self::Read(Direction::Column, number),
            (Verb::Show, "") => Self::Show,
            (Verb::ShowAll, "") => Self::ShowAll,
            (Verb::Position, "") => Self::Position,
            (Verb::Status, "") => Self::Status,
            (Verb::Hint, "") => Self::Hint,
            (Verb::Odds, cells) => Self::Odds(cells),
            (Verb::Pause, "") => Self::Pause,
            (Verb::Why, "") => Self::Why,
            (Verb::Review, "") => Self::Review,
            (Verb::Next, "") => Self::Step(1),
            (Verb::Previous, "") => Self::Step(-1),
            (Verb::Code, "") => Self::Code,
            (Verb::Levels, "") => Self::Levels,
            // A full stop may be part of a level's name.
            (Verb::Level, _) if !name.is_empty() => Self::Level(name),
            (Verb::Records, "") => Self::Records(""),
            (Verb::Records, _) => Self::Records(name),
            (Verb::Daily, date) => Self::Daily(date),
            (Verb::Calendar, month) => Self::Calendar(month),
            (Verb::New, "") => Self::New,
            (Verb::Retry, "") => Self::Retry,
            (Verb::Undo, "") => Self::Undo,
            (Verb::Resume, "") => Self::Resume,
            (Verb::Ordinary, "") => Self::Ordinary,
            (Verb::Learn, "") => Self::Learn(Study::Overview),
            (Verb::Lessons, "") => Self::Learn(Study::Lessons),
            (Verb::Lesson, number) => Self::Learn(Study::Lesson(number)),
            (Verb::Drills, "") => Self::Learn(Study::Drills),
            (Verb::Drill, pattern) => Self::Learn(Study::Drill(pattern)),
            (Verb::Mistakes, "") => Self::Learn(Study::Mistakes),
            (Verb::Start, "") => Self::NextRound,
            (Verb::Stop, "") => Self::StopRound,
            (Verb::Standings, "") => Self::Standings,
            (Verb::Help, "") => Self::Help,
            (Verb::Quit, "") => Self::Quit,
            _ => return None,
        })
    }

    /// Parses a line that has no verb. Cells alone are opened, and Chinese names a row as in `第3行`.
    fn without_verb(line: &'a str) -> Option<Self> {
        for (ending, direction) in [('行', Direction::Row), ('列', Direction::Column)] {
            if let Some(number) = line.strip_suffix(ending) {
                return Some(Self::Read(direction, number.trim_start_matches('第').trim()));
            }
        }
        let is_cells = line.starts_with(|symbol| narrow(symbol).is_ascii_digit());
        is_cells.then_some(Self::Move(Signal::Open, line))
    }

    /// Whether the request reads or changes the board, which is never done with the clock stopped.
    pub(super) fn is_about_board(self) -> bool {
        matches!(
            self,
            Self::Move(..)
                | Self::Numbers(_)
                | Self::MoreNumbers
                | Self::Around(_)
                | Self::Read(..)
                | Self::Show
                | Self::Position
                | Self::Hint
                | Self::Why
                | Self::Odds(_)
        )
    }
}

/// Strips the one closing mark with which dictation and input methods end a line. Of three dots,
/// which mean that the line was cut short, two remain.
pub(super) fn without_full_stop(text: &str) -> &str {
    let is_stop = |symbol| matches!(narrow(symbol), '.' | '!' | '?');
    text.strip_suffix(is_stop).unwrap_or(text).trim_end()
}

/// Parses a number from 1 to `count`, and returns it as an index from 0.
pub(super) fn index_in(number: &str, count: usize) -> Option<usize> {
    let number: usize = String::from_iter(number.chars().map(narrow)).parse().ok()?;
    (1..=count).contains(&number).then(|| number - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_has_many_spellings() {
        let open = Request::Move(Signal::Open, "3,4");
        for (request, lines) in [
            (open, "open 3,4|OPEN3,4|o 3,4|o3,4|ｏ\u{3000}3,4|3,4|翻开 3,4|翻开3,4。|翻开：3,4"),
            (Request::Move(Signal::Chord, "３，４"), "c ３，４|双击３，４"),
            (Request::Read(Direction::Row, "3"), "row 3|r3|行3|第3行|第 3 行|3行"),
            (Request::Read(Direction::Column, "3"), "column 3|col 3|列 3|第3列"),
            (Request::ShowAll, "show all|Show All.|显示全部|全部显示。"),
            (Request::Why, "why|why?|为什么？|原因"),
            (Request::Levels, "levels|关卡|关卡。|关卡列表"),
            (Request::Level("初级"), "level 初级|level初级|关卡初级|关卡：初级"),
            (Request::Level("No. 1!"), "level No. 1!"),
            (Request::Help, "\u{feff}help|?|？|帮助！"),
        ] {
            for line in lines.split('|') {
                assert_eq!(Request::of(line), Some(request), "{line}");
            }
        }
    }

    #[test]
    fn a_word_that_only_begins_like_a_command_is_none() {
        for line in ["", "opener 3,4", "news", "new 3,4", "level", "提示一下", "quit ...", "fo"]
        {
            assert_eq!(Request::of(line), None, "{line}");
        }
    }
}
