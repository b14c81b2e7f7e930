//! Playing by typed lines and spoken answers.

mod narration;

use std::time::Instant;

use engine::{Cell, Coord, Position, Signal, State};

use crate::{App, input::narrow, play::Play, words::say};

/// The reply to one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Short sentences, fit to be read aloud.
    pub sentences: Vec<String>,
    /// The line asked for something that the board alone does not show.
    pub informs: bool,
    pub lists_levels: bool,
}

impl Answer {
    fn account(sentences: Vec<String>) -> Self {
        Self { sentences, ..Self::default() }
    }

    fn information(sentences: Vec<String>) -> Self {
        Self { informs: true, ..Self::account(sentences) }
    }
}

impl App {
    /// What the player sees of the game: its state, the mines minus the flags, and the board.
    pub fn board(&self) -> Option<(State, i64, &Position)> {
        self.game().map(|game| (game.state(), game.mines_left(), game.position()))
    }

    /// What to say before the first line.
    pub fn greet(&mut self, now: Instant) -> Answer {
        self.advance(now);
        let mut sentences = match &self.play {
            Some(play) => self.introduce(play),
            None => self.list_levels(),
        };
        sentences.push(say!(self.words(), "talk-greeting"));
        Answer::account(sentences)
    }

    /// Carries out one line, or says why it cannot be used and changes nothing.
    pub fn converse(&mut self, line: &str, now: Instant) -> Result<Answer, String> {
        self.advance(now);
        let line = line.trim_start_matches('\u{feff}').trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let verb = verb.chars().map(narrow).collect::<String>().to_lowercase();
        let answer = self.obey(&verb, rest.trim());
        self.advance(now);
        answer
    }

    fn obey(&mut self, verb: &str, rest: &str) -> Result<Answer, String> {
        Ok(match (verb, rest) {
            ("open", at) => self.spoken_move(Signal::Open, at)?,
            ("flag", at) => self.spoken_move(Signal::Flag, at)?,
            ("chord", at) => self.spoken_move(Signal::Chord, at)?,
            ("around", at) => {
                let play = self.playing()?;
                Answer::information(self.around(play.game().position(), self.cell_named(at)?))
            }
            ("row" | "column", number) => Answer::information(vec![self.read_line(verb, number)?]),
            ("show", "") => Answer::account(match &self.play {
                Some(play) => self.read_board(play),
                None => self.list_levels(),
            }),
            ("status", "") => Answer::information(vec![self.status(self.playing()?)]),
            ("levels", "") => {
                self.levels.refresh();
                Answer { lists_levels: true, ..Answer::information(self.list_levels()) }
            }
            ("level", name) if !name.is_empty() => {
                self.levels.refresh();
                let list = &self.levels.list;
                let level =
                    list.find(name).ok_or_else(|| self.words().unknown_level(name, list))?;
                self.deal_level(&level.clone());
                Answer::account(self.introduce(self.playing()?))
            }
            ("new" | "retry", "") => {
                if verb == "new" {
                    self.deal_again()
                } else {
                    self.retry()
                }
                Answer::account(self.introduce(self.playing()?))
            }
            ("help", "") => Answer::information(
                say!(self.words(), "talk-help").lines().map(String::from).collect(),
            ),
            ("quit", "") => {
                self.done = true;
                Answer::account(vec![say!(self.words(), "talk-goodbye")])
            }
            _ => {
                let line = textfile::printable(&format!("{verb} {rest}"), 60);
                return Err(say!(self.words(), "talk-unknown", line = line));
            }
        })
    }

    fn spoken_move(&mut self, signal: Signal, at: &str) -> Result<Answer, String> {
        let cell = self.cell_named(at)?;
        let before = self.playing()?.game().position().clone();
        self.signal(signal, Some(cell));
        Ok(Answer::account(self.account(self.playing()?, &before, signal, cell)))
    }

    fn playing(&self) -> Result<&Play, String> {
        self.play.as_ref().ok_or_else(|| say!(self.words(), "talk-no-game"))
    }

    fn cell_named(&self, text: &str) -> Result<Cell, String> {
        let (words, board) = (self.words(), self.playing()?.log.rules.topology());
        let at: Coord = text.parse().map_err(|_| say!(words, "talk-cell-format"))?;
        let (width, height) = (board.width(), board.height());
        board.cell_at(at).ok_or_else(|| match at.column < width && at.row < height {
            true => say!(words, "talk-hole", cell = at.to_string()),
            false => {
                say!(words, "talk-outside", cell = at.to_string(), width = width, height = height)
            }
        })
    }

    fn read_line(&self, kind: &str, number: &str) -> Result<String, String> {
        let position = self.playing()?.game().position();
        let is_row = kind == "row";
        let count = if is_row { position.topology().height() } else { position.topology().width() };
        let number = number.parse().ok().filter(|number| (1..=count).contains(number));
        let number: usize =
            number.ok_or_else(|| say!(self.words(), "talk-line-range", most = count))?;
        Ok(self.line_of(position, is_row, number - 1))
    }
}
