//! Finds a share code, a game ID or a link, among whatever a message has put around it.

use super::{KnownBoard, link};
use crate::{BoardError, Challenge, CodeError, code, from_game_id};

/// A message with more words than this is not searched to its end.
const MOST_WORDS: usize = 1000;
/// What a sentence or Markdown may leave at either end of a word.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', '/', '_', '~'];

type Outcome = Result<KnownBoard, BoardError>;

/// Returns `None` if nothing in `text` looks like a code, an ID or a link.
pub(super) fn board(text: &str) -> Option<Outcome> {
    let whole = whole_code_or_id(text);
    let mut found = None;
    let mut first_error = None;
    for outcome in words(text).filter_map(board_in_word) {
        match outcome {
            Ok(board) if found.as_ref().is_some_and(|earlier| *earlier != board) => {
                return Some(Err(BoardError::SeveralInMessage));
            }
            Ok(board) => found = Some(board),
            // Among several lines, a link that holds no board is likely to be beside the point.
            Err(BoardError::Link) if text.contains('\n') => {}
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    found.map(Ok).or(whole).or(first_error.map(Err))
}

/// Reads a code that may have been broken over lines, or an ID that stands alone.
fn whole_code_or_id(text: &str) -> Option<Outcome> {
    let start = code::starts(text).filter(|&start| text[..start].ends_with([' ', ':', '#'])).last();
    let code = text[start.unwrap_or(0)..].trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
    match (code.parse::<Challenge>(), from_game_id(text)) {
        (Ok(challenge), _) => Some(Ok(challenge.into())),
        (_, Ok(board)) => Some(Ok(board.into())),
        (Err(CodeError::NotACode), Err(BoardError::NotAGameId)) => None,
        // Several lines with no code in them are a drawn board, even if its title begins with "love".
        _ if text.contains('\n') && code::starts(text).next().is_none() => None,
        (Err(CodeError::NotACode), Err(_)) if text.contains('\n') => None,
        (Err(CodeError::NotACode), Err(error)) => Some(Err(error)),
        (Err(error), _) => Some(Err(error.into())),
    }
}

/// Returns the stretches of `text` that could be a link, but none from a comment in board text.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends_a_word =
        |symbol: char| !symbol.is_ascii_graphic() || "<>()[]{}|'*`\\".contains(symbol);
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("# "));
    let words = lines.flat_map(move |line| line.split(ends_a_word));
    words
        .map(|word| word.trim_matches(PUNCTUATION))
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
}

fn board_in_word(word: &str) -> Option<Outcome> {
    let word = link::unescaped(word);
    let parts = word.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let codes = parts.filter(|part| code::starts(part).next() == Some(0));
    let mut mistyped = None;
    for code in codes {
        match code.parse::<Challenge>() {
            Ok(challenge) => return Some(Ok(challenge.into())),
            Err(error) => mistyped = Some(Err(error.into())),
        }
    }

    let board = if link::recognises(&word) {
        link::board(&word)
    } else {
        // Without its `x`, a game ID could be a time of day.
        let id = word.split(['?', '&', '/']).next().filter(|id| id.contains('x'));
        id.and_then(|id| from_game_id(id).ok()).ok_or(BoardError::NotAGameId)
    };
    match board {
        Err(BoardError::NotAGameId) => mistyped,
        Err(BoardError::Link) if mistyped.is_some() => mistyped,
        board => Some(board.map(KnownBoard::from)),
    }
}
